use crate::twenty_four::{Op, Step, Value};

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
    #[error("the rules have no {}", .0.symbol())]
    ForbiddenOp(Op),
    #[error("it comes to {0}")]
    WrongValue(Value),
    /// The expression makes the target, but another number follows its equals sign.
    #[error("it comes to {value}, not {claimed}")]
    #[non_exhaustive]
    WrongTotal { value: Value, claimed: String },
    /// An equals sign in the working is false. The texts are its two sides, tidied for a message.
    #[error("{worked} is {value}, not {claimed}")]
    #[non_exhaustive]
    FalseStep { worked: String, value: Value, claimed: String },
    /// The result of an earlier step is used a second time.
    #[error("{0} is already used")]
    UsedUp(Value),
    /// The result of an earlier step is never used.
    #[error("{0} is left over")]
    LeftOver(Value),
    /// At school 2除6 is 6 ÷ 2, and in speech it is 2 ÷ 6.
    #[error("除 can be read either way round, unlike 除以")]
    AmbiguousDivision,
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
