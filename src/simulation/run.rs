use serde::{Deserialize, Serialize};

use super::{Batch, Estimate, LastTrial, next_checkpoint};
use crate::cards::TypedCard;

/// How often each outcome occurred in the first so many trials.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// There have been so many trials.
    pub trials: u64,
    /// How often each outcome has occurred.
    pub counts: Vec<u64>,
}

impl Tally {
    /// Says how often any of these outcomes, which exclude each other, occurred.
    pub fn hits(&self, outcomes: &[usize]) -> u64 {
        outcomes.iter().filter_map(|&outcome| self.counts.get(outcome)).sum()
    }

    /// Estimates the chance of these outcomes, once there has been a trial.
    pub fn estimate(&self, outcomes: &[usize]) -> Option<Estimate> {
        Estimate::new(self.hits(outcomes), self.trials)
    }
}

/// Ends a run once the 95% interval for some outcomes is narrow enough.
#[derive(Clone, Debug, PartialEq)]
pub struct Precision {
    /// These outcomes count as a hit.
    pub outcomes: Vec<usize>,
    /// The width is a share: 0.01 is one percentage point either way.
    pub half_width: f64,
}

/// Puts batches in order, whatever order they arrive in, and keeps the curve.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    limit: u64,
    precision: Option<Precision>,
    /// A precision is not met before there are so many hits and misses, or else so many trials.
    least_hits: u64,
    trials_that_excuse_few_hits: u64,
    tally: Tally,
    checkpoints: Vec<Tally>,
    last_trial: LastTrial,
    early_batches: Vec<Batch>,
    is_done: bool,
}

impl Run {
    /// Makes a run that ends after `limit` trials, or at the first checkpoint that meets
    /// `precision`.
    pub fn new(limit: u64, precision: Option<Precision>) -> Self {
        Self {
            limit,
            precision,
            least_hits: 0,
            trials_that_excuse_few_hits: 0,
            tally: Tally::default(),
            checkpoints: Vec::new(),
            last_trial: LastTrial::default(),
            early_batches: Vec::new(),
            is_done: limit == 0,
        }
    }

    /// An interval about no hits is narrow long before the run has seen a rare event at all.
    #[must_use]
    pub(crate) fn with_least_evidence(self, hits: u64, or_trials: u64) -> Self {
        Self { least_hits: hits, trials_that_excuse_few_hits: or_trials, ..self }
    }

    /// Lets a run that has reached its limit go on to a higher one.
    pub(crate) fn raise_limit(&mut self, limit: u64) {
        self.limit = limit;
        self.is_done = limit <= self.tally.trials;
    }

    /// Says where the next batch from `start` must end at the latest, so as not to pass a stop.
    pub fn batch_limit(&self, start: u64) -> u64 {
        if self.precision.is_some() { self.limit.min(next_checkpoint(start)) } else { self.limit }
    }

    /// Counts the batch as soon as all trials before it are in.
    pub fn add(&mut self, batch: Batch) {
        self.early_batches.push(batch);
        while !self.is_done
            && let Some(next) =
                self.early_batches.iter().position(|it| it.start == self.tally.trials)
        {
            let batch = self.early_batches.swap_remove(next);
            self.last_trial = batch.last_trial;
            batch.pieces.into_iter().for_each(|piece| self.add_piece(piece));
        }
    }

    /// Returns how many batches wait for earlier ones.
    pub fn early_batches(&self) -> usize {
        self.early_batches.len()
    }

    /// Drops batches that wait for earlier ones, as when those will never come.
    pub fn forget_early_batches(&mut self) {
        self.early_batches.clear();
    }

    fn add_piece(&mut self, piece: Tally) {
        if self.is_done {
            return;
        }
        let at_checkpoint = piece.trials == next_checkpoint(self.tally.trials);
        self.tally.trials = piece.trials;
        self.tally.counts.resize(piece.counts.len(), 0);
        self.tally.counts.iter_mut().zip(piece.counts).for_each(|(sum, count)| *sum += count);
        if at_checkpoint {
            self.checkpoints.push(self.tally.clone());
        }
        self.is_done = piece.trials >= self.limit || (at_checkpoint && self.is_precise());
    }

    pub(crate) fn is_precise(&self) -> bool {
        self.precision.as_ref().is_some_and(|wanted| {
            let hits = self.tally.hits(&wanted.outcomes);
            let trials = self.tally.trials;
            let has_evidence = hits.min(trials - hits) >= self.least_hits
                || trials >= self.trials_that_excuse_few_hits;
            let estimate = Estimate::new(hits, trials);
            estimate.is_some_and(|estimate| estimate.half_width() <= wanted.half_width)
                && has_evidence
        })
    }

    /// Returns the most trials it will take.
    pub fn limit(&self) -> u64 {
        self.limit
    }

    /// Returns the counts so far.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Returns the tally at each checkpoint so far, and then the current one.
    pub fn curve(&self) -> impl Iterator<Item = &Tally> {
        let passed = self.checkpoints.last().map_or(0, |last| last.trials);
        self.checkpoints.iter().chain((self.tally.trials > passed).then_some(&self.tally))
    }

    /// Returns the cards of the latest trial.
    pub fn last_cards(&self) -> &[TypedCard] {
        &self.last_trial.cards
    }

    pub(crate) fn last_trial(&self) -> &LastTrial {
        &self.last_trial
    }

    /// Says whether it has reached its last trial or its precision.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Says about how many trials the whole run will take.
    pub fn expected_trials(&self) -> u64 {
        let needed = self.precision.as_ref().and_then(|wanted| {
            let too_wide = self.tally.estimate(&wanted.outcomes)?.half_width() / wanted.half_width;
            Some((self.tally.trials as f64 * too_wide.max(1.0).powi(2)) as u64)
        });
        needed.unwrap_or(self.limit).min(self.limit)
    }
}
