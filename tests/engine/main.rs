//! The engine against published figures, and its fast paths against plain ones.

mod answers;
mod extra_ops;
mod large_counts;
mod negative_cards;
mod niu_figures;
mod niu_properties;
mod other_rules;
mod parsing;
mod plain;
mod plain_niu;
mod questions;
mod reading;
mod reference_data;
mod serialisation;
mod simulation;
mod six_tiles;
mod solver_properties;
mod spoken;
mod strategies;
mod support;
mod twenty_four_figures;
mod variant_figures;
mod variant_properties;
mod working;
mod working_properties;
