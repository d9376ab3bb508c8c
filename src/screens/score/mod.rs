//! `#/niu/score`: the evening's table, its book, and the other books that the device keeps.

mod books;
mod dealing;
mod dealt;
mod entering;
mod entry;
mod handing_over;
mod history;
mod link;
mod odds;
mod open_book;
mod players;
mod progress;
mod reasons;
mod seats;
mod settling;
mod shelving;
mod state;
mod view;

pub use dealt::{Dealt, Stage};
pub use state::{Action, PLAYERS_PANEL, Remark, Score, Way};
pub use view::View;
