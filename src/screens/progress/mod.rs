//! `#/24/progress`: how one player has done, and what they might practise next.

mod state;
mod view;

pub use state::{Action, Advice, Progress};
pub use view::View;
