//! Jobs that simulate.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Context, Job, MOST_SEARCHING_WORKERS, Runner};
use crate::niu::{CategoryExperiment, Seating, TableExperiment};
use crate::simulation::{Batch, Experiment, LANES, Sampler, Words, generator};
use crate::twenty_four::{Deal, Rules, SolvableExperiment};

/// Which experiment to run.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Solvable(Rules, Deal),
    Category(Seating),
    Table(Seating),
}

impl Subject {
    /// How many workers may simulate it at once.
    pub fn most_workers(&self) -> usize {
        match self {
            Self::Solvable(_, deal) if deal.size() > 5 => MOST_SEARCHING_WORKERS,
            _ => usize::MAX,
        }
    }

    pub fn experiment(&self) -> Box<dyn Experiment> {
        match self {
            Self::Solvable(rules, deal) => Box::new(SolvableExperiment::new(*rules, *deal)),
            Self::Category(table) => Box::new(CategoryExperiment::of(table)),
            Self::Table(table) => Box::new(TableExperiment::of(table)),
        }
    }
}

impl Runner {
    /// The last sampler is kept, with the verdicts it has gathered, while the run stays the same.
    fn sampler(&mut self, subject: Subject, seed: u64) -> &mut Sampler {
        let run = (subject, seed);
        self.sampler.take_if(|(kept, _)| *kept != run);
        let fresh = || (run.clone(), Sampler::new(run.0.experiment(), seed));
        &mut self.sampler.get_or_insert_with(fresh).1
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SampleBatch {
    pub subject: Subject,
    pub seed: u64,
    pub trials: Range<u64>,
}

impl Job for SampleBatch {
    type Report = Batch;

    fn run(self, worker: &mut Context<'_, Self>) {
        let batch = worker.runner.sampler(self.subject, self.seed).batch(self.trials);
        worker.report(&batch);
    }
}

/// Independent runs, each reported as its hits on `outcomes`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ManyRuns {
    pub subject: Subject,
    pub seed: u64,
    pub trials: u64,
    pub outcomes: Vec<usize>,
}

impl ManyRuns {
    pub const RUNS: u64 = 100;
    /// Each run is a stretch of the seed's trials, this far from the next and from the main run.
    const SPACING: u64 = 1 << 40;
}

impl Job for ManyRuns {
    type Report = Vec<u64>;

    fn run(self, worker: &mut Context<'_, Self>) {
        let mut runs = Vec::new();
        for run in 1..=Self::RUNS {
            let sampler = worker.runner.sampler(self.subject.clone(), self.seed);
            let counts = sampler.count(run * Self::SPACING..run * Self::SPACING + self.trials);
            runs.push(self.outcomes.iter().filter_map(|&it| counts.get(it)).sum());
            worker.progress(run as f32 / Self::RUNS as f32);
        }
        worker.report(&runs);
    }
}

/// Draws `count` times 64 random bits and does next to nothing with them: the ceiling on the speed
/// of dealing.
pub fn generate_words(count: u32) -> u64 {
    let (mut words, mut draw) = (Words::new(generator(0, 0)), [0; LANES]);
    (0..count as usize / (LANES / 4)).for_each(|_| words.fill(std::hint::black_box(&mut draw)));
    draw[0].into()
}
