use crate::twenty_four::{NoResult, Op, Step, Value};

/// Why an answer is wrong. Positions count characters from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mistake {
    /// Nothing was written.
    #[error("there is no answer")]
    Empty,
    /// The text is over the limit on length.
    #[error("the answer is too long")]
    TooLong,
    /// There are more than [`MAX_BRACKET_DEPTH`](super::MAX_BRACKET_DEPTH) brackets within each
    /// other.
    #[error("the brackets are nested too deep")]
    TooDeep,
    /// `found` is `None` where the answer ends too soon.
    #[error("there is a mistake at position {position}")]
    Syntax {
        /// The answer goes wrong here.
        position: usize,
        /// This character stands there.
        found: Option<char>,
    },
    /// A bracket is left open.
    #[error("the bracket at position {position} is never closed")]
    Unclosed {
        /// The bracket opens here.
        position: usize,
    },
    /// It uses something that is no part of the game.
    #[error("{0:?} is not allowed")]
    Refused(Refusal),
    /// No card has this number.
    #[error("{0} is not in the hand")]
    NotInHand(String),
    /// This number is cards written side by side, as 12 from 1 and 2.
    #[error("{0} joins the digits of several cards")]
    JoinedDigits(String),
    /// A card is used more often than it is held.
    #[error("{value} is used {used} times, but the hand has {held}")]
    UsedTooOften {
        /// The card has this value.
        value: i16,
        /// It is written so many times.
        used: usize,
        /// The hand has so many of it.
        held: usize,
    },
    /// The cards with these values are not used.
    #[error("{0:?} are left out")]
    LeftOut(Vec<i16>),
    /// Some step divides by zero.
    #[error("it divides by zero")]
    DividesByZero,
    /// Some step with a power, a root or a factorial has no result.
    #[error(transparent)]
    NoResult(NoResult),
    /// It has more roots and factorials than an expression has room for, which is ten or more.
    #[error("it has too many roots and factorials")]
    TooManySteps,
    /// The reader does not know this word, or not in this place.
    #[error("the word {0} is not understood")]
    StrayWord(String),
    /// This card is in the hand, and was used with the other sign.
    #[error("the hand has {0}, with that sign")]
    WrongSign(i16),
    /// In `-2^2` the sign is not part of the base, though whoever wrote it may think so.
    #[error("a negative number needs brackets before a power or a factorial")]
    BareNegative,
    /// It has `≈`.
    #[error("each step must be exact")]
    Approximate,
    /// The rules ask for whole steps, and this is none.
    #[error("the rules forbid the step that gives {}", .0.result)]
    ForbiddenStep(Box<Step>),
    /// The rules lack this operator.
    #[error("the rules have no {}", .0.symbol())]
    ForbiddenOp(Op),
    /// It comes to this, which is not the target.
    #[error("it comes to {0}")]
    WrongValue(Value),
    /// The expression makes the target, but another number follows its equals sign.
    #[error("it comes to {value}, not {claimed}")]
    #[non_exhaustive]
    WrongTotal {
        /// The expression makes this.
        value: Value,
        /// This follows the equals sign.
        claimed: String,
    },
    /// An equals sign in the working is false. The texts are its two sides, tidied for a message.
    #[error("{worked} is {value}, not {claimed}")]
    #[non_exhaustive]
    FalseStep {
        /// The left side.
        worked: String,
        /// The left side comes to this.
        value: Value,
        /// The right side.
        claimed: String,
    },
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

/// Arithmetic that people try, but that these rules do not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It has a power: `2^3`.
    Power,
    /// It has a factorial: `4!`.
    Factorial,
    /// It has a root: `√9`.
    Root,
    /// It has a decimal: `0.5`.
    Decimal,
    /// It has a minus sign with nothing before it.
    Negation,
}
