//! The simulation that every odds page shares: the stage with its chart, then tables and more charts.

mod charts;
mod commentary;
mod convergence;
mod many_runs;
mod outcomes;
mod panel;
mod presenting;
mod stage;
mod tools;

pub use panel::{Surroundings, simulation_panel};
pub use presenting::{free_key, presentation, presenting_key};
