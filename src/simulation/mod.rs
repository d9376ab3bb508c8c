//! A Monte Carlo run deals real cards, and replays exactly from a seed.
//!
//! A seed fixes an endless sequence of trials. Any stretch of it can be dealt by itself, so the
//! tallies do not depend on how the work is cut up or who does it.
//!
//! ```
//! use niu24::simulation::{Estimate, Sampler};
//! use niu24::twenty_four::{Deal, Rules, SolvableExperiment};
//!
//! let experiment = SolvableExperiment::new(Rules::default(), Deal::default());
//! let counts = Sampler::new(Box::new(experiment), 7).count(0..100_000);
//! let estimate = Estimate::new(counts[SolvableExperiment::SOLVABLE], 100_000).unwrap();
//! assert!(estimate.covers(22615.0 / 28561.0));
//! ```

mod experiment;
mod run;
mod sampler;
mod shoe;
mod statistics;
mod words;

pub use experiment::Experiment;
pub(crate) use experiment::Judge;
pub use run::{Precision, Run, Tally};
pub(crate) use sampler::next_checkpoint;
pub use sampler::{Batch, Sampler};
#[doc(hidden)]
pub use sampler::{LastTrial, Trials};
pub(crate) use shoe::{Draw, LANES, generator};
pub use shoe::{Hands, Shoe, shuffle};
pub use statistics::{ChiSquare, Estimate, Z_95, standard_error};
pub(crate) use words::Words;
