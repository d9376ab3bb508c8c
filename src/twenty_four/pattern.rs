//! What a solution comes down to: its last step that matters.
//!
//! `(9 − 6) × (4 + 4)` is 3 × 8. So is `3 × 8 + 7 − 7`, whose last two steps only use up the sevens.

use serde::{Deserialize, Serialize};

use super::expression::Node;
use super::{Expr, Op, Solution, distinct};

/// The kinds of last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Pattern {
    /// The smaller factor first, without signs. A zero makes the other factor 0 too.
    Product(u32, u32),
    /// The last step adds.
    Sum,
    /// It subtracts.
    Difference,
    /// It divides.
    Quotient,
    /// Some step is not whole.
    Fraction,
}

/// The smallest part that is the same solution as the whole.
pub(super) fn without_padding(expr: Expr) -> Expr {
    let Node::Join(left, _, right) = expr.node() else { return expr };
    let (value, mut parts) = (expr.value(), vec![left, right]);
    while let Some(part) = parts.pop() {
        if part.value() == value && distinct::core(part) == distinct::core(expr) {
            return without_padding(part);
        }
        if let Node::Join(left, _, right) = part.node() {
            parts.extend([left, right]);
        }
    }
    expr
}

impl Pattern {
    /// `None` if a card is the target by itself.
    pub fn of(solution: Expr) -> Option<Self> {
        solution.value()?;
        let expr = without_padding(solution);
        let last = expr.steps().pop()?;
        if Solution::new(expr, expr).needs_fractions() {
            return Some(Self::Fraction);
        }
        Some(match last.op {
            Op::Add => Self::Sum,
            Op::Sub => Self::Difference,
            Op::Div => Self::Quotient,
            Op::Mul => match [last.left, last.right]
                .map(|it| u32::try_from(it.numer().unsigned_abs()).ok())
            {
                [Some(0), _] | [_, Some(0)] => Self::Product(0, 0),
                [a, b] => Self::Product(a.min(b)?, a.max(b)?),
            },
        })
    }
}
