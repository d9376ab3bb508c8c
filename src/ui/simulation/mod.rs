//! The simulation panel that every odds page shares: controls, table and charts.

mod charts;
mod controls;
mod many_runs;
mod outcomes;
mod panel;

pub use panel::simulation_panel;
