//! The simulation panel that every odds page shares: controls, table and charts.

mod charts;
mod controls;
mod driver;
mod many_runs;
mod outcomes;
mod panel;
mod pool;
mod rows;

pub use panel::SimulationPanel;
pub use rows::{Row, Section};
