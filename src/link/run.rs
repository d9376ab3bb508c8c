//! The parameters of a simulation.

use super::{Choice, Link, Number, Reader};

pub const RUN: &str = "run";
pub const OUTCOME: &str = "outcome";
const SAMPLER: &str = "sampler";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// About a second for each power of ten.
    #[default]
    Watch,
    Max,
}

impl Choice for Pace {
    const PARAM: &str = "pace";
    const NAMES: &[(Self, &str)] = &[(Self::Watch, "watch"), (Self::Max, "max")];
}

/// How far the 95% interval may reach to each side of the estimate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HalfWidth(pub f64);

impl Choice for Option<HalfWidth> {
    const PARAM: &str = "precision";
    const NAMES: &[(Self, &str)] = &[
        (None, "none"),
        (Some(HalfWidth(0.01)), "0.01"),
        (Some(HalfWidth(0.001)), "0.001"),
        (Some(HalfWidth(0.0001)), "0.0001"),
        (Some(HalfWidth(0.00001)), "0.00001"),
    ];
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RunSettings {
    pub seed: Option<u64>,
    /// The version of the sampler that the seed was chosen under.
    pub sampler: Option<u32>,
    pub trials: Option<u64>,
    /// Stop early at this precision.
    pub precision: Option<HalfWidth>,
    pub pace: Pace,
    pub workers: Option<usize>,
    /// The key of the row to chart.
    pub outcome: Option<String>,
    pub starts_itself: bool,
}

impl RunSettings {
    pub const USUAL_TRIALS: u64 = 1_000_000;
    pub const MAX_TRIALS: u64 = 1_000_000_000_000;

    /// The most trials that the run may take.
    pub fn limit(&self) -> u64 {
        let usual = if self.precision.is_some() { Self::MAX_TRIALS } else { Self::USUAL_TRIALS };
        self.trials.unwrap_or(usual)
    }
}

impl Reader<'_> {
    pub fn seed(&mut self) -> Option<u64> {
        self.number(Number::Seed).map(|seed| seed as u64)
    }

    pub fn run(&mut self) -> RunSettings {
        RunSettings {
            seed: self.seed(),
            sampler: self.integer(SAMPLER, 0..=u32::MAX.into()).map(|it| it as u32),
            trials: self.number(Number::Trials).map(|it| it as u64),
            precision: self.choice().flatten(),
            pace: self.choice().unwrap_or_default(),
            workers: self.number(Number::Workers).map(|it| it as usize),
            outcome: self.link().get(OUTCOME).map(str::to_owned),
            starts_itself: self.switch(RUN),
        }
    }
}

impl Link {
    #[must_use]
    pub fn with_run(self, run: &RunSettings) -> Self {
        self.with_some(Number::Seed.param(), run.seed)
            .with_some(SAMPLER, run.sampler)
            .with_some(Number::Trials.param(), run.trials)
            .with_choice(run.precision)
            .with_choice(run.pace)
            .with_some(Number::Workers.param(), run.workers)
            .with_some(OUTCOME, run.outcome.as_ref())
            .with_switch(RUN, run.starts_itself)
    }
}
