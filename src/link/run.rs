//! The parameters of a simulation.

use super::{Expected, Named, Reader};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// About a second for each power of ten.
    #[default]
    Watch,
    Max,
}

impl Named for Pace {
    const NAMES: &[(Self, &str)] = &[(Self::Watch, "watch"), (Self::Max, "max")];
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunSettings {
    pub seed: Option<u64>,
    pub trials: u64,
    /// Stop once the 95% interval reaches no further than this to each side.
    pub precision: Option<f64>,
    pub pace: Pace,
    pub workers: Option<usize>,
    pub starts_itself: bool,
    /// The version of the sampler that the link was made with.
    pub sampler: Option<u32>,
}

impl RunSettings {
    pub const USUAL_TRIALS: u64 = 1_000_000;
    pub const MAX_TRIALS: u64 = 1_000_000_000_000;
    pub const MAX_WORKERS: usize = 32;
}

impl Reader<'_> {
    pub fn seed(&mut self) -> Option<u64> {
        self.integer("seed", 0..=u64::MAX.into()).map(|seed| seed as u64)
    }

    pub fn run(&mut self) -> RunSettings {
        let share = |text: &str| text.parse().ok().filter(|&it: &f64| it > 0.0 && it < 1.0);
        let precision = self.read("precision", share, Expected::Share);
        let trials = self.integer("trials", 1..=RunSettings::MAX_TRIALS.into());
        let usual =
            if precision.is_some() { RunSettings::MAX_TRIALS } else { RunSettings::USUAL_TRIALS };
        RunSettings {
            seed: self.seed(),
            trials: trials.map_or(usual, |trials| trials as u64),
            precision,
            pace: self.choice("pace").unwrap_or_default(),
            workers: self
                .integer("workers", 1..=RunSettings::MAX_WORKERS as i128)
                .map(|it| it as usize),
            starts_itself: self.switch("run"),
            sampler: self.integer("sampler", 0..=u32::MAX.into()).map(|it| it as u32),
        }
    }
}
