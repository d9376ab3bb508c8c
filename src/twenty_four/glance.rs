//! Settles a small hand by trying every step. It is a fraction of the solver's size, so the page
//! carries it, and has a verdict before its worker has been fetched.

use super::fraction::Narrow;
use super::search::Domain;
use super::{Expr, Hand, Op, Rules, Solution, distinct};

const MOST_CARDS: usize = 4;

/// The simplest solution, if there is one. `None` for a hand that is too large to tell.
pub fn at_a_glance(hand: &Hand, rules: Rules) -> Option<Option<Solution>> {
    let piles = hand.values().iter().map(|&card| (Expr::card(card), Narrow::whole(card.into())));
    let mut found = Vec::new();
    (hand.size() <= MOST_CARDS)
        .then(|| try_steps(&piles.collect::<Vec<_>>(), rules, &mut found))?;
    let solution = |expr| Solution::new(distinct::tidy_within(expr, rules), distinct::core(expr));
    Some(found.into_iter().map(solution).min_by_key(|it| (it.expr().len(), *it)))
}

fn try_steps(piles: &[(Expr, Narrow)], rules: Rules, found: &mut Vec<Expr>) {
    for (first, &(left, a)) in piles.iter().enumerate() {
        if a == Narrow::whole(rules.target().into()) && (piles.len() == 1 || rules.uses_any_cards())
        {
            found.push(left);
        }
        for (second, &(right, b)) in piles.iter().enumerate().filter(|&(it, _)| it != first) {
            for op in Op::ALL {
                let is_possible = rules.ops.has(op) && !(op == Op::Div && b.is_zero());
                if is_possible
                    && (first < second || op.is_inverse())
                    && Domain::new(rules, true).allows(a.apply(op, b))
                {
                    let mut rest = piles.to_vec();
                    rest[first] = (left.join(op, right), a.apply(op, b));
                    rest.swap_remove(second);
                    try_steps(&rest, rules, found);
                }
            }
        }
    }
}
