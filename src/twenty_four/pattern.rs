//! A pattern is what a solution comes down to: its last step that matters.
//!
//! `(9 − 6) × (4 + 4)` is 3 × 8. So is `3 × 8 + 7 − 7`, whose last two steps only use up the
//! sevens.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::expression::Node;
use super::{Expr, Op, Solution, distinct};

/// The kinds of last step.
///
/// JSON holds it as its name, so it can be a key: `"3x8"`, `"sum"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pattern {
    /// The last step multiplies these factors, the smaller first and without signs. A zero makes
    /// the other factor 0 too.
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

/// Returns the smallest part that is the same solution as the whole.
pub(super) fn without_padding(expr: Expr) -> Expr {
    let (Node::Join(left, _, right), false) = (expr.node(), expr.has_extra_ops()) else {
        return expr;
    };
    let value = expr.value();
    let mut parts = vec![left, right];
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
    /// Names a solution's pattern. It has none if a card is the target by itself, or if it ends in
    /// a power, a root or a factorial.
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
            Op::Pow | Op::Root | Op::Fact => return None,
            Op::Mul => match [last.left, last.right]
                .map(|it| u32::try_from(it.numer().unsigned_abs()).ok())
            {
                [Some(0), _] | [_, Some(0)] => Self::Product(0, 0),
                [a, b] => Self::Product(a.min(b)?, a.max(b)?),
            },
        })
    }

    /// Returns its name in links and records: `3x8`, `sum`.
    pub fn name(self) -> String {
        match self {
            Self::Product(smaller, larger) => format!("{smaller}x{larger}"),
            Self::Sum => "sum".into(),
            Self::Difference => "difference".into(),
            Self::Quotient => "quotient".into(),
            Self::Fraction => "fraction".into(),
        }
    }

    /// Reads a [`Self::name`]. The factors of a product may come in either order.
    pub fn from_name(name: &str) -> Option<Self> {
        let Some((first, second)) = name.split_once('x') else {
            let others = [Self::Sum, Self::Difference, Self::Quotient, Self::Fraction];
            return others.into_iter().find(|pattern| pattern.name() == name);
        };
        let first: u32 = first.parse().ok()?;
        let second: u32 = second.parse().ok()?;
        Some(Self::Product(first.min(second), first.max(second)))
    }
}

/// A binary format takes this derived form, which saves making a name for each hand of a catalogue.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Pattern")]
enum BinaryPattern {
    Product(u32, u32),
    Sum,
    Difference,
    Quotient,
    Fraction,
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&self.name())
        } else {
            BinaryPattern::serialize(self, serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return BinaryPattern::deserialize(deserializer);
        }
        let name = String::deserialize(deserializer)?;
        Self::from_name(&name).ok_or_else(|| D::Error::custom(format!("`{name}` is no pattern")))
    }
}
