//! The screens of the 24 game.

mod count;
mod game;
mod hands;
mod odds;
mod play;
mod puzzles;
mod saved_game;
mod scoring;
mod solutions;
mod solve;
mod worksheet;

pub use count::Count;
pub use game::{Game, Judgement, Move};
pub use hands::{HandsAction, HandsScreen, Show, Sort};
pub use odds::OddsScreen;
pub use play::{PlayAction, PlayScreen, Unplayable};
pub use puzzles::{Stock, catalogue, listing};
pub use solutions::{ListAction, SolutionList};
pub use solve::{SolveAction, SolveScreen};
pub use worksheet::{Question, WorksheetScreen};
