//! A score book for a table of named players.
//!
//! A [`Book`] is a log of [`Round`]s, each with the rules that it was played under. Points and the
//! next banker follow from the log. Even the round in hand is part of the book, so every tap is one
//! [`BookEdit`].

mod cards;
mod csv;
mod edit;
mod figures;
mod log;
mod names;
mod round;
mod settling;

pub use edit::BookEdit;
pub use figures::{Ledger, Luck, NoNiuOdds, rule_sets};
pub use log::{Book, PlacedRound, Player, Presence, Succession};
pub use names::{NameProblem, is_same_name};
pub use round::{Play, Question, Round, Settlement, Tiebreak};
pub use settling::{Payment, payments};
