//! In the 24 game a player uses every card once, with + − × ÷, to make the target. [`Rules`] and
//! [`Deal`] vary it.

mod answer;
mod board;
mod bounded;
mod catalogue;
mod conditional;
mod deal;
#[doc(hidden)]
pub mod difficulty;
mod distinct;
mod error;
mod experiment;
mod expression;
mod few_ops;
mod fraction;
mod hand;
mod hint;
mod odds;
mod op;
mod pattern;
mod plain_search;
mod portion;
mod progress;
mod rules;
mod search;
mod solution;
mod solver;
#[doc(hidden)]
pub mod tiles;
mod verdicts;

pub(crate) use answer::claims_no_solution;
pub use answer::{MAX_BRACKET_DEPTH, Mistake, Refusal, judge_answer};
pub use board::Board;
pub use bounded::{BOUND_EXPONENT, NoResult};
pub use catalogue::{Catalogue, Entry, Level};
pub(crate) use conditional::count_deals_where;
pub(crate) use deal::Pile;
pub use deal::{Deal, Decks};
pub use error::{PuzzleError, Undecided};
pub use experiment::SolvableExperiment;
pub use expression::{Expr, Step};
pub use hand::{Hand, ParseHandError};
pub use hint::Hint;
pub(crate) use odds::{Census, odds_by_target_of};
pub use odds::{Odds, odds, odds_by_target};
pub use op::{Op, Value};
pub use pattern::Pattern;
pub(crate) use portion::Partial;
#[doc(hidden)]
pub use portion::Portion;
pub use rules::{Faces, Limit, Rules, Signs, Steps};
pub use solution::Solution;
pub use solver::Solver;
pub use tiles::TileOdds;
