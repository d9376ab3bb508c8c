//! Lists a hand's distinct solutions with only some of the operators, or with negative cards.
//!
//! A core may then need an operator that is not there: with − alone, `9 − (2 − 5)` has the core
//! `5 + 9 − 2`. So this goes through the expressions themselves, and at each part keeps one for
//! each *form*, which is all that is left when order and brackets are set aside.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{core, tidy};
use crate::twenty_four::fraction::Narrow;
use crate::twenty_four::search::{Domain, Operand, Search, Want};
use crate::twenty_four::{Expr, Hand, Rules, Solution, Undecided};

pub struct Forms {
    rules: Rules,
    memory_limit: usize,
    search: Search,
    known: FxHashMap<Operand, Rc<[Expr]>>,
    stored: usize,
}

/// Keeps the simplest of the expressions with the same key.
fn keep_simplest(kept: &mut FxHashMap<Expr, Expr>, key: Expr, expr: Expr) {
    let simplest = kept.entry(key).or_insert(expr);
    if *simplest != expr && Solution::new(expr, key) < Solution::new(*simplest, key) {
        *simplest = expr;
    }
}

impl Forms {
    pub fn new(rules: Rules, memory_limit: usize) -> Self {
        let search = Search::new(Domain::new(rules, rules.target() < 0), memory_limit / 2);
        Self { rules, memory_limit, search, known: FxHashMap::default(), stored: 0 }
    }

    fn bytes(&self) -> usize {
        (self.stored + 4 * self.known.len()) * size_of::<Expr>()
    }

    /// Lists a hand's solutions in no particular order.
    pub fn list(&mut self, hand: &Hand) -> Result<Vec<Solution>, Undecided> {
        if self.search.is_full() || self.bytes() > self.memory_limit / 4 {
            *self = Self::new(self.rules, self.memory_limit);
        }
        let goal = (self.search.part(hand.values()), Narrow::whole(self.rules.target().into()));
        let mut by_core = FxHashMap::default();
        for &expr in self.of(goal)?.iter() {
            keep_simplest(&mut by_core, core(expr), super::tidy_within(expr, self.rules));
        }
        Ok(by_core.into_iter().map(|(core, expr)| Solution::new(expr, core)).collect())
    }

    fn of(&mut self, goal @ (part, value): Operand) -> Result<Rc<[Expr]>, Undecided> {
        if let Some(known) = self.known.get(&goal) {
            return Ok(known.clone());
        }
        let mut by_form = FxHashMap::default();
        if let [card] = *self.search.cards(part) {
            if self.search.makes(part, value)? {
                by_form.insert(Expr::card(card), Expr::card(card));
            }
        } else if self.search.makes(part, value)? {
            for join in self.search.joins(part, value, Want::All)? {
                let rights = self.of(join.right)?;
                for &left in self.of(join.left)?.iter() {
                    for expr in rights.iter().map(|&right| left.join(join.op, right)) {
                        keep_simplest(&mut by_form, tidy(expr, false).unwrap_or(expr), expr);
                    }
                }
            }
        }
        self.stored += by_form.len();
        if self.bytes() > self.memory_limit / 2 {
            return Err(Undecided);
        }
        Ok(self.known.entry(goal).or_insert(by_form.into_values().collect()).clone())
    }
}
