//! `#/24/duel`: two to four people race for each hand, round one device.

mod arena;
mod set_up;
mod state;
mod touches;

pub use set_up::View;
pub use state::{Action, Duels, Who};
