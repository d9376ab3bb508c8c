//! The 24 game: use every card once, with + − × ÷, to make the target.

mod answer;
mod board;
mod catalogue;
mod deal;
#[doc(hidden)]
pub mod difficulty;
mod distinct;
mod error;
mod experiment;
mod expression;
mod fraction;
mod hand;
mod hint;
mod odds;
mod op;
mod rules;
mod search;
mod solution;
mod solver;
mod verdicts;

pub(crate) use answer::claims_no_solution;
pub use answer::{MAX_BRACKET_DEPTH, Mistake, Refusal, judge_answer};
pub use board::Board;
pub use catalogue::{Catalogue, Entry, Level};
pub use deal::{Deal, Decks};
pub use error::{PuzzleError, Undecided};
pub use experiment::SolvableExperiment;
pub use expression::{Expr, Step};
pub use hand::{Hand, ParseHandError};
pub use hint::Hint;
pub(crate) use odds::Census;
pub use odds::{Odds, odds, odds_by_target};
pub use op::{Op, Value};
pub use rules::{Faces, Rules, Steps};
pub use solution::Solution;
pub use solver::Solver;
