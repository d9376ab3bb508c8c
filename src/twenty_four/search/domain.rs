use crate::twenty_four::Steps;
use crate::twenty_four::fraction::Narrow;

/// The values that a search may pass through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Domain {
    Whole,
    /// Enough for any goal of zero or more: turning subtractions round removes every negative
    /// step and keeps the size of the result.
    NonNegative,
    Signed,
}

impl Domain {
    /// The smallest domain that loses no verdict.
    pub fn for_steps(steps: Steps, needs_negatives: bool) -> Self {
        match steps {
            Steps::Whole => Self::Whole,
            Steps::Any if needs_negatives => Self::Signed,
            Steps::Any => Self::NonNegative,
        }
    }

    #[inline]
    pub fn allows(self, value: Narrow) -> bool {
        match self {
            Self::Whole => !value.is_negative() && value.num % value.den == 0,
            Self::NonNegative => !value.is_negative(),
            Self::Signed => true,
        }
    }
}
