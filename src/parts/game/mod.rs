//! A hand of 24 on the felt, for any screen that has it played. How it scores is the screen's affair.

mod felt;
mod message;
mod review;
mod solver;

pub use felt::{GameAction, GameFelt, Operators, Piles, WaitingFelt, key_of};
pub use message::{AnswerOf, clue, verdict};
pub use review::{review, review_skip, review_time_out};
