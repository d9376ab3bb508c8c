//! The first interface to Dou Niu, whose closed types cannot name a joker, a pair or a swap.
//!
//! It has no logic of its own: each item turns its arguments into those of the general engine.

mod category;
mod rules;
mod table;
mod verdict;

pub use category::Category;
pub use rules::{Preset, Rules};
pub use table::{Held, Table};
pub use verdict::{Verdict, duel, judge};
