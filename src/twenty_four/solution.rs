use serde::{Deserialize, Serialize};

use super::fraction::Wide;
use super::{Expr, Op, distinct};

/// One idea for making the target. Simpler solutions sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Solution {
    needs_fractions: bool,
    effort: u16,
    expr: Expr,
    core: Expr,
}

/// A step costs more for a harder operator, and for each binary digit of its result. Any way with
/// fewer powers, roots and factorials is simpler.
#[inline]
pub(super) fn step_effort(op: Op, result: Wide) -> u16 {
    let digits = |n: i128| (128 - n.unsigned_abs().leading_zeros()) as u16;
    [0, 2, 2, 6, 200, 200, 200][op as usize] + digits(result.num).abs_diff(digits(result.den))
}

impl Solution {
    pub(super) fn new(expr: Expr, core: Expr) -> Self {
        let mut solution = Self { needs_fractions: false, effort: 0, expr, core };
        expr.each_step(|_, op, _, result| solution.add_step(op, result));
        solution
    }

    #[inline]
    fn add_step(&mut self, op: Op, result: Wide) {
        self.needs_fractions |= matches!(op, Op::Div | Op::Pow) && !result.is_whole();
        self.effort += step_effort(op, result);
    }

    /// Returns the idea as a person would write it.
    pub fn expr(&self) -> Expr {
        self.expr
    }

    /// Says whether some step is not whole.
    pub fn needs_fractions(&self) -> bool {
        self.needs_fractions
    }

    /// Says whether `expr`, a solution to the same puzzle, is this idea in another arrangement.
    pub fn includes(&self, expr: Expr) -> bool {
        expr.value().is_some() && distinct::core(expr) == self.core
    }

    pub(super) fn core(&self) -> Expr {
        self.core
    }
}
