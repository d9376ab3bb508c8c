//! `#/lessons`: short lessons on where the odds come from. Each is a file in `course`.

mod charts;
mod course;
mod examples;
mod handout;
mod pictures;
mod slide;
mod state;
mod view;

pub use course::{LESSONS, Lesson, Words};
pub use state::{Action, Lessons, Phase, Place};
pub use view::View;
