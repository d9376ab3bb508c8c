//! The parameters of a simulation.

use super::{Named, Reader};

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

/// How far the 95% interval may reach to each side of the estimate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HalfWidth(pub f64);

impl Named for Option<HalfWidth> {
    const NAMES: &[(Self, &str)] = &[
        (None, "none"),
        (Some(HalfWidth(0.01)), "0.01"),
        (Some(HalfWidth(0.001)), "0.001"),
        (Some(HalfWidth(0.0001)), "0.0001"),
        (Some(HalfWidth(0.00001)), "0.00001"),
    ];
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunSettings {
    pub seed: Option<u64>,
    pub trials: u64,
    /// Stop early at this precision.
    pub precision: Option<HalfWidth>,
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
        let precision: Option<HalfWidth> = self.choice("precision").flatten();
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
