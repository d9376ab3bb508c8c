//! The engine against published figures, and its fast paths against plain ones.

mod answers;
mod links;
mod niu_figures;
mod niu_properties;
mod plain;
mod reading;
mod reference_data;
mod released_interface;
mod simulation;
mod solver_properties;
mod support;
mod twenty_four_figures;
mod working;
mod working_properties;
