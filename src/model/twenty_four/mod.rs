//! The screens of the 24 game.

mod clues;
mod count;
mod game;
mod hands;
mod keys;
mod mistakes;
mod odds;
mod play;
mod puzzles;
mod review;
mod round;
mod rounds;
mod saved_game;
mod scoring;
mod solutions;
mod solve;
mod worksheet;

pub use clues::Clue;
pub use count::Count;
pub use game::{Game, Judgement, Move};
pub use hands::{HandsAction, HandsScreen, Show, Sort};
pub use mistakes::{MissedHand, MistakesAction, MistakesScreen};
pub use odds::OddsScreen;
pub use play::{PlayAction, PlayScreen, Unplayable};
pub use puzzles::{Question, Stock, catalogue, listing, patterns};
pub use review::Outcome;
pub use round::Round;
pub use rounds::{RoundAction, RoundScreen};
pub use solutions::{ListAction, SolutionList};
pub use solve::{SolveAction, SolveScreen};
pub use worksheet::WorksheetScreen;
