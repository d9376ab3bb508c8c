//! The stage with its chart, and below it the tools, the tables and more charts.

mod charts;
mod commentary;
mod convergence;
mod ending;
mod figures;
mod many_runs;
mod outcomes;
mod panel;
mod presenting;
mod scene;
mod small_stage;
mod stage;
mod tools;
mod trial;

pub use commentary::GuessField;
pub use convergence::{convergence, trials_axis};
pub use figures::Figures;
pub use many_runs::intervals_plot;
pub use panel::SimulationPanel;
pub use presenting::PresentingBar;
pub use scene::{Scene, SceneProps};
pub use small_stage::SmallStage;
pub use stage::GuessButton;
pub use trial::LastHand;
