//! Tracks what is left to use, part of the way through some working.

use super::number::Number;
use super::term::{Item, Term};
use super::{Mistake, work_out};
use crate::twenty_four::{Expr, Hand, Rules, Value};

#[derive(Clone)]
pub struct Piles {
    pub cards: Vec<i16>,
    /// The latest result is the last.
    pub results: Vec<(Value, Expr)>,
}

/// Where the first operand of a term comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    AnyPile,
    /// It is the latest result, as in a running chain.
    LatestResult,
}

/// Why a term cannot be worked.
pub enum Fault<'a> {
    /// No pile is left for these operands.
    Missing(Vec<&'a Number>),
    Forbidden(Mistake),
}

impl Piles {
    pub fn new(hand: &Hand) -> Self {
        Self { cards: hand.values().to_vec(), results: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.cards.len() + self.results.len()
    }

    pub fn latest(&self) -> Option<Value> {
        self.results.last().map(|&(value, _)| value)
    }

    /// Says whether the same working can follow from both.
    pub fn is_like(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|piles| piles.results.iter().map(|result| result.0));
        self.cards == other.cards && ours.eq(theirs)
    }

    /// Returns the piles once those that the term names have merged into one result.
    pub fn after<'a>(&self, term: &'a Term, start: Start, rules: Rules) -> Result<Self, Fault<'a>> {
        let mut next = self.clone();
        let mut operands = Vec::new();
        let mut missing = Vec::new();
        for (place, number) in term.numbers().enumerate() {
            let operand = if place == 0 && start == Start::LatestResult {
                next.results.pop().map(|(_, expr)| expr)
            } else {
                next.take(number)
            };
            match operand {
                Some(expr) => operands.push(expr),
                None => missing.push(number),
            }
        }
        // Checking the operands first keeps the expression within ten cards.
        if !missing.is_empty() {
            return Err(Fault::Missing(missing));
        }
        let expr = build(&term.postfix, operands).ok_or(Fault::Forbidden(Mistake::TooManySteps))?;
        next.results.push((work_out(expr, rules).map_err(Fault::Forbidden)?, expr));
        Ok(next)
    }

    /// A card goes before a result of the same value, which can do all that the card could later.
    /// But `3.0` is likelier to be a result.
    fn take(&mut self, number: &Number) -> Option<Expr> {
        let card = self.cards.iter().position(|&held| Some(held) == number.card());
        let result = self.results.iter().position(|&(value, _)| Some(value) == number.value);
        match card.filter(|_| result.is_none() || !number.text.contains('.')) {
            Some(place) => Some(Expr::card(self.cards.remove(place))),
            None => Some(self.results.remove(result?).1),
        }
    }

    /// Returns the one pile left, or with any of the cards the latest result, if it makes the
    /// target.
    pub fn solution(&self, rules: Rules) -> Result<Expr, Mistake> {
        let may_leave_cards = rules.uses_any_cards();
        if !may_leave_cards && !self.cards.is_empty() {
            return Err(Mistake::LeftOut(self.cards.clone()));
        }
        let first_that_counts =
            if may_leave_cards { self.results.len().saturating_sub(1) } else { 0 };
        match self.results[first_that_counts..] {
            [] => Err(Mistake::Empty),
            [(value, expr)] if value == Value::from(i128::from(rules.target())) => Ok(expr),
            [(value, _)] => Err(Mistake::WrongValue(value)),
            [(value, _), ..] => Err(Mistake::LeftOver(value)),
        }
    }
}

fn build(postfix: &[Item], operands: Vec<Expr>) -> Option<Expr> {
    let mut operands = operands.into_iter();
    let mut stack = Vec::<Expr>::new();
    for item in postfix {
        let expr = match item {
            Item::Number(_) => operands.next()?,
            Item::Op(op) => {
                let right = stack.pop()?;
                let left = if op.is_unary() { right } else { stack.pop()? };
                left.checked_join(*op, right)?
            }
        };
        stack.push(expr);
    }
    stack.pop()
}
