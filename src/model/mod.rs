//! What the page does, in plain Rust: an [`Event`] goes into the [`App`], and [`Effect`]s come out.
//!
//! There is no browser here and no wording. Time, randomness, storage and workers are all passed
//! in, so a native test can play a whole evening in a moment.
//!
//! Each screen keeps its state while another is shown. After every event the shown one *catches up*:
//! it deals if it has no cards, and asks for the jobs that it needs. Jobs that nobody asks for are
//! stopped, and the address and the session are written from what the screens then hold.

mod app;
mod cards;
mod charts;
mod drafts;
mod event;
pub mod niu;
mod paging;
pub mod records;
mod screen;
mod settings;
pub mod simulation;
pub mod twenty_four;
mod work;
mod world;

pub use app::{App, Device, are_tiles};
pub use cards::{CardEntry, Key, Unread};
pub use charts::{ChartName, Charts, Placement};
pub use drafts::Field;
pub use event::{Action, Effect, Event, Fold, List, Spot};
pub use paging::Paging;
pub use settings::{DealEdit, PracticeEdit, Settings};
pub use work::{JobState, Status, Work, WorkerId};
pub use world::World;
