//! `#/niu/table`: the odds and the outcome of any table. It is outside every book, and stores nothing.

mod details;
mod dock;
mod entering;
mod link;
mod showdown;
mod state;
mod study;
mod view;

pub use showdown::{SeatResult, Showdown};
pub use state::{Action, Seat, Table};
pub use view::View;
