//! The simulation that every odds page has. Its state is here, and its components are in `view`.

mod actions;
mod answer;
mod catch_up;
mod comparison;
mod driver;
mod exact_count;
mod gap;
mod keys;
mod many_runs;
mod picture;
mod pinned;
mod plan;
mod pool;
mod state;
mod studies;
mod study;
mod topic;
mod topic_names;
mod trial;
mod view;
mod watching;
mod window;

pub use actions::RunAction;
pub use answer::Answer;
pub use comparison::{Comparison, natural_rival};
pub use driver::{Driver, Phase};
pub use exact_count::ExactCount;
pub use gap::Gap;
pub use keys::RemoteKey;
pub use many_runs::Intervals;
pub use picture::Picture;
pub use plan::Plan;
pub use state::Simulation;
pub use studies::{Endings, together, without_points};
pub use study::{Heading, Reference, Row, Section, Study};
pub use topic::Topic;
pub use trial::Trial;
pub use view::{
    Figures, GuessButton, GuessField, LastHand, PresentingBar, Scene, SceneProps, SimulationPanel,
    SmallStage, convergence, intervals_plot, trials_axis,
};
pub use window::Window;
