//! Web workers, and running the engine's jobs on them.

mod use_job;
mod worker;

pub use use_job::{JobState, Status, use_job};
pub use worker::Worker;
