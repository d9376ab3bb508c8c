//! Wording, as methods of [`Lang`].
//!
//! The words are in `locales/`, and the build makes a method for each message there: `odds-question`
//! becomes `lang.odds_question(cards, target)`. The modules here choose among messages.

mod argument;
mod cards;
mod catalogue;
mod classroom;
mod common;
mod games;
mod mistakes;
mod niu;
mod niu_rules;
mod niu_table;
mod practice;
mod questions;
mod reading;
mod rounds;
mod score_book;
mod simulation;
mod twenty_four;

use crate::link::Lang;
use argument::Argument;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
