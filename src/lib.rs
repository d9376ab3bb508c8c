//! The engine of Niu24: two Chinese card games and the probability behind them.
//!
//! - [`twenty_four`] solves the 24 game and counts how often a deal is solvable.
//! - [`niu`] judges Dou Niu hands under house rules and counts who wins.
//! - [`simulation`] samples either game, replayably.
//!
//! Verdicts and counts are exact. The engine has no browser code and does no I/O.

pub mod cards;
pub mod niu;
pub mod simulation;
pub mod twenty_four;

// These serve the page and its worker, and are no part of the library's interface.
#[doc(hidden)]
pub mod format;
#[doc(hidden)]
pub mod jobs;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod model;
