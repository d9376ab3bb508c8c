//! `#/24/worksheet`: puzzles to print, which the link's seed fixes.

mod sets;
mod state;
mod view;

pub use state::{Action, Worksheet};
pub use view::View;
