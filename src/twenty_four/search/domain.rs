use crate::twenty_four::fraction::Narrow;
use crate::twenty_four::op::Ops;
use crate::twenty_four::{Op, Rules, Steps};

/// The values that a search may pass through, and the operators that it may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Domain {
    numbers: Numbers,
    pub ops: Ops,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbers {
    Whole,
    Integers,
    /// These are enough for any goal of zero or more: turning subtractions round removes every
    /// negative step and keeps the size of the result. That takes a plus: `5 − (1 − 3)` is
    /// `5 + (3 − 1)`.
    NonNegative,
    Signed,
}

impl Domain {
    /// Returns the smallest domain that loses no verdict.
    pub fn new(rules: Rules, needs_negatives: bool) -> Self {
        let ops = rules.ops;
        let is_whole = rules.steps() == Steps::Whole;
        let has_negatives = rules.is_signed()
            || !is_whole && (needs_negatives || (ops.has(Op::Sub) && !ops.has(Op::Add)));
        let has_fractions = !is_whole && ops.has(Op::Div);
        let numbers = match (has_fractions, has_negatives) {
            (false, false) => Numbers::Whole,
            (false, true) => Numbers::Integers,
            (true, false) => Numbers::NonNegative,
            (true, true) => Numbers::Signed,
        };
        Self { numbers, ops }
    }

    #[inline]
    pub fn allows(self, value: Narrow) -> bool {
        match self.numbers {
            Numbers::Whole => !value.is_negative() && value.num % value.den == 0,
            Numbers::Integers => value.num % value.den == 0,
            Numbers::NonNegative => !value.is_negative(),
            Numbers::Signed => true,
        }
    }
}
