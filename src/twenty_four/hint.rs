//! Finds a way to finish a game that is under way.
//!
//! The search knows only cards, so each pile becomes a stand-in for its value. With the piles 8, 3
//! and `8/3` it finds the plan `a ÷ (b − c)`. The plan's first step is the hint, and putting the
//! piles back in place of the stand-ins gives the whole answer, `8/(3-8/3)`.

use serde::{Deserialize, Serialize};

use super::bounded::Bounded;
use super::expression::Node;
use super::fraction::Narrow;
use super::plain_search::PlainSearch;
use super::search::{Domain, FIRST_STAND_IN, Search};
use super::{Board, Expr, Hand, Op, Pattern, Rules, Solution, Solver, Undecided, Value};

/// A way to finish a game from where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// The whole solution, with the steps already taken. Its last step is the one to aim for.
    pub answer: Expr,
    /// The arguments for the next [`Board::merge`]; `None` if the game is won already.
    pub next: Option<(usize, Op, usize)>,
}

impl Board {
    /// Returns the simplest way on, or `None` if the target can no longer be made.
    pub fn hint(&self) -> Result<Option<Hint>, Undecided> {
        self.hint_towards(None)
    }

    /// Finds a hint as [`Self::hint`] does, but a way of this pattern comes before a simpler one of
    /// another.
    pub(crate) fn hint_towards(&self, pattern: Option<Pattern>) -> Result<Option<Hint>, Undecided> {
        let piles: Vec<_> = self.piles().collect();
        let values: Vec<_> = piles.iter().map(|&(_, _, value)| value).collect();
        let plans = self.plans(&values)?;
        let pile = |stand_in: i16| piles[(stand_in - FIRST_STAND_IN) as usize];
        let hint = |&plan: &Expr| {
            Some(Hint {
                answer: substitute(plan, &|stand_in| pile(stand_in).1)?,
                next: first_step(plan).map(|(left, op, right)| (pile(left).0, op, pile(right).0)),
            })
        };
        let is_off_pattern = |hint: &Hint| pattern.is_some() && Pattern::of(hint.answer) != pattern;
        let hints = plans.iter().filter_map(hint);
        match hints.min_by_key(|it| (is_off_pattern(it), Solution::new(it.answer, it.answer))) {
            None if !plans.is_empty() => Err(Undecided),
            simplest => Ok(simplest),
        }
    }

    /// Returns ways to the target with the fewest piles, in stand-ins for these values.
    fn plans(&self, values: &[Value]) -> Result<Vec<Expr>, Undecided> {
        let rules = self.rules();
        let stand_ins = Hand::unchecked((FIRST_STAND_IN..).take(values.len()));
        let mut plans_for = planner(values, rules).ok_or(Undecided)?;
        let mut plans = Vec::<Expr>::new();
        for cards in if rules.uses_any_cards() { stand_ins.choices() } else { vec![stand_ins] } {
            let is_large = cards.size() > Solver::MAX_EXPRESSIONS_SIZE;
            // No plan with more piles is simpler.
            if plans.first().is_some_and(|plan| is_large || plan.cards().count() < cards.size()) {
                break;
            }
            plans.extend(plans_for(cards)?);
        }
        Ok(plans)
    }
}

type Planner = Box<dyn FnMut(Hand) -> Result<Vec<Expr>, Undecided>>;

/// Returns the search that suits the rules, unless a value is too large for it.
fn planner(values: &[Value], rules: Rules) -> Option<Planner> {
    if rules.has_extra_ops() {
        let values = values.iter().map(|&value| Bounded::from_value(value).ok());
        let mut search = PlainSearch::with_stand_ins(rules, values.collect::<Option<_>>()?);
        return Some(Box::new(move |cards| search.ways(cards, rules.target())));
    }
    let goal = Narrow::whole(rules.target().into());
    let has_negatives = goal.is_negative() || values.iter().any(|value| *value.numer() < 0);
    let values = values.iter().map(|&value| Some(vec![Narrow::from_value(value)?]));
    let domain = Domain::new(rules, has_negatives);
    let mut search = Search::with_stand_ins(domain, values.collect::<Option<_>>()?);
    Some(Box::new(move |cards| {
        let part = search.start(cards.values());
        if cards.size() <= Solver::MAX_EXPRESSIONS_SIZE {
            search.all_trees((part, goal))
        } else {
            Ok(search.first_tree((part, goal))?.into_iter().collect())
        }
    }))
}

/// The result is `None` if it is too long for an expression.
fn substitute(plan: Expr, pile: &dyn Fn(i16) -> Expr) -> Option<Expr> {
    match plan.node() {
        Node::Card(stand_in) => Some(pile(stand_in)),
        Node::Join(left, op, right) => {
            let left = substitute(left, pile)?;
            left.checked_join(op, if op.is_unary() { left } else { substitute(right, pile)? })
        }
    }
}

fn first_step(plan: Expr) -> Option<(i16, Op, i16)> {
    let Node::Join(left, op, right) = plan.node() else { return None };
    match (left.node(), right.node()) {
        (Node::Card(left), Node::Card(right)) => Some((left, op, right)),
        (Node::Card(_), Node::Join(..)) => first_step(right),
        (Node::Join(..), _) => first_step(left),
    }
}
