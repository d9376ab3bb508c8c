//! The engine of Niu24: two Chinese card games and the probability behind them.
//!
//! - [`twenty_four`] solves the 24 game and counts how often a deal is solvable.
//! - [`niu`] judges Dou Niu hands under house rules and counts who wins.
//! - [`simulation`] samples either game, replayably.
//!
//! Verdicts and counts are exact. The engine has no browser code and does no I/O.

// Some of the engine's private items serve only the page.
#![cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]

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
pub mod questions;

#[cfg(feature = "page")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod book;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod browser;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod game;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod link;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod parts;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod screen;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod screens;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod settings;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod store;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod text;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod widgets;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod world;
