//! `#/24/class`: hands for a projector, with their hints and solutions revealed bit by bit.

mod board;
mod reveals;
mod set_up;
mod state;

pub use reveals::Reveals;
pub use set_up::View;
pub use state::{Action, Class};
