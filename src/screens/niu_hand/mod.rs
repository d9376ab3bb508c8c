//! `#/niu`: name one hand, or give the odds of a partly known one and whether to take the bank.

mod advice;
mod standing;
mod state;
mod view;

pub use state::{Action, NiuHand};
pub use view::View;
