//! The whole app: [`App`] is its state, and `shell` runs that in a browser.
//!
//! An [`Event`](crate::world::Event) goes into the [`App`], and effects come out. Time, randomness,
//! storage and workers are all passed in, so a native test can play a whole evening in a moment.

mod address;
mod history;
mod players;
mod session;
mod shell;
mod state;
mod update;
mod version_1;

pub use shell::start;
pub use state::{App, Device};
