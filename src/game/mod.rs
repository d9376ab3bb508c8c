//! One hand of 24 as it is played, a round of such hands, and a duel. All are plain values, which know
//! nothing of screens, storage or workers.

mod clues;
mod duel;
mod keys;
mod moves;
mod puzzle;
mod round;
mod state;

pub use clues::Clue;
pub use duel::{Duel, Duellist, Failure, Phase};
pub use moves::{Move, Turn};
pub use puzzle::Puzzle;
pub use round::{Round, Stage};
pub use state::{Clock, Ending, Game, Judgement, Merge, Outcome, Solvable};
