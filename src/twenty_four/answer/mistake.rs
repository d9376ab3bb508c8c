use crate::twenty_four::{Step, Value};

/// Why an answer is wrong. Positions count characters from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mistake {
    #[error("there is no answer")]
    Empty,
    #[error("the answer is too long")]
    TooLong,
    #[error("the brackets are nested too deep")]
    TooDeep,
    /// `found` is `None` where the answer ends too soon.
    #[error("there is a mistake at position {position}")]
    Syntax { position: usize, found: Option<char> },
    #[error("the bracket at position {position} is never closed")]
    Unclosed { position: usize },
    #[error("{0:?} is not allowed")]
    Refused(Refusal),
    #[error("{0} is not in the hand")]
    NotInHand(String),
    #[error("{0} joins the digits of several cards")]
    JoinedDigits(String),
    #[error("{value} is used {used} times, but the hand has {held}")]
    UsedTooOften { value: u16, used: usize, held: usize },
    #[error("{0:?} are left out")]
    LeftOut(Vec<u16>),
    #[error("it divides by zero")]
    DividesByZero,
    #[error("the rules forbid the step that gives {}", .0.result)]
    ForbiddenStep(Box<Step>),
    #[error("it comes to {0}")]
    WrongValue(Value),
}

/// Arithmetic that people try, but that is not part of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Power,
    Factorial,
    Root,
    Decimal,
    /// A minus sign with nothing before it.
    Negation,
}
