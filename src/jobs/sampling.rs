//! Jobs that simulate.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Context, Job, MOST_SEARCHING_WORKERS, Runner};
use crate::niu::{CategoryExperiment, Seating, TableExperiment};
use crate::questions::{Game, Question, QuestionSampler};
use crate::simulation::{Batch, Experiment, LANES, Sampler, Trials, Words, generator};
use crate::twenty_four::{Deal, Rules, SolvableExperiment};

/// Which experiment to run.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Solvable(Rules, Deal),
    Category(Seating),
    Table(Seating),
    Question(Question),
}

impl Subject {
    /// Gives the rules and the deal, if the game is 24.
    pub fn of_24(&self) -> Option<(Rules, Deal)> {
        match *self {
            Self::Solvable(rules, deal)
            | Self::Question(Question { game: Game::TwentyFour(rules, deal), .. }) => {
                Some((rules, deal))
            }
            Self::Category(_) | Self::Table(_) | Self::Question(_) => None,
        }
    }

    pub fn question(&self) -> Option<&Question> {
        if let Self::Question(question) = self { Some(question) } else { None }
    }

    /// How many workers may simulate it at once.
    pub fn most_workers(&self) -> usize {
        let searches = self.of_24().is_some_and(|(_, deal)| deal.size() > 5);
        if searches { MOST_SEARCHING_WORKERS } else { usize::MAX }
    }

    /// The result is `None` for a question whose condition cannot be met.
    pub fn trials(&self, seed: u64) -> Option<Box<dyn Trials>> {
        let experiment: Box<dyn Experiment> = match self {
            Self::Solvable(rules, deal) => Box::new(SolvableExperiment::new(*rules, *deal)),
            Self::Category(table) => Box::new(CategoryExperiment::of(table)),
            Self::Table(table) => Box::new(TableExperiment::of(table)),
            Self::Question(it) => return Some(Box::new(QuestionSampler::new(it.clone(), seed)?)),
        };
        Some(Box::new(Sampler::new(experiment, seed)))
    }
}

impl Runner {
    /// The last sampler is kept, with the verdicts it has gathered, while the run stays the same.
    fn sampler(&mut self, subject: Subject, seed: u64) -> Option<&mut dyn Trials> {
        let run = (subject, seed);
        self.sampler.take_if(|(kept, _)| *kept != run);
        if self.sampler.is_none() {
            self.sampler = run.0.trials(seed).map(|trials| (run, trials));
        }
        Some(&mut *self.sampler.as_mut()?.1)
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
        let Some(sampler) = worker.runner.sampler(self.subject, self.seed) else { return };
        let batch = Batch::of(sampler, self.trials);
        worker.report(&batch);
    }
}

/// Independent runs, each reported as its hits on `outcomes` at each of the `stops`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ManyRuns {
    pub subject: Subject,
    pub seed: u64,
    /// These numbers of trials ascend.
    pub stops: Vec<u64>,
    pub outcomes: Vec<usize>,
}

impl ManyRuns {
    pub const RUNS: u64 = 100;
    /// Each run is a stretch of the seed's trials, this far from the next and from the main run.
    const SPACING: u64 = 1 << 40;
}

impl Job for ManyRuns {
    type Report = Vec<Vec<u64>>;

    fn run(self, worker: &mut Context<'_, Self>) {
        let mut runs = Vec::new();
        for run in 1..=Self::RUNS {
            let Some(sampler) = worker.runner.sampler(self.subject.clone(), self.seed) else {
                return;
            };
            let (mut dealt, mut hits) = (0, 0);
            let deal_on = |&stop: &u64| {
                let counts = sampler.count(run * Self::SPACING + dealt..run * Self::SPACING + stop);
                dealt = stop;
                hits += self.outcomes.iter().filter_map(|&it| counts.get(it)).sum::<u64>();
                hits
            };
            runs.push(self.stops.iter().map(deal_on).collect());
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
