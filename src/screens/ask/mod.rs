//! `#/24/ask` and `#/niu/ask`: a question of one's own, answered exactly and by simulation.

mod details;
mod form;
mod link;
mod sentence;
mod state;
mod view;

pub use sentence::{Form, Given, Sentence, Standing};
pub use state::{Action, Ask};
pub use view::View;
