use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Experiment, Hands, LANES, Tally, Words, generator};
use crate::cards::TypedCard;

/// Each block of trials has its own random stream, so a stretch can begin at any block.
const BLOCK: u64 = 16 * LANES as u64;

/// Deals and judges any stretch of the trials that a seed fixes.
pub struct Sampler {
    experiment: Box<dyn Experiment>,
    seed: u64,
    hands: Hands,
    last_lane: usize,
}

/// The result of one stretch of trials, to be added to a [`Run`](super::Run).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub(super) start: u64,
    /// The stretch is cut at each checkpoint. `trials` is where a piece ends.
    pub(super) pieces: Vec<Tally>,
    pub(super) last_trial: LastTrial,
}

/// What a person is shown of a trial.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct LastTrial {
    /// These are the cards of its last deal.
    pub cards: Vec<TypedCard>,
    /// This is the last hand that failed its condition, if any did.
    pub thrown_away: Option<Vec<TypedCard>>,
    /// A series has a score for each deal, unless one of them could not be decided.
    pub scores: Vec<i32>,
}

/// The endless sequence of trials that a seed fixes.
#[doc(hidden)]
pub trait Trials {
    /// Counts how often each outcome occurs in these trials.
    fn count(&mut self, trials: Range<u64>) -> Vec<u64>;

    /// Gives the last trial that was counted.
    fn last_trial(&self) -> LastTrial;
}

impl Batch {
    pub(crate) fn of(source: &mut dyn Trials, trials: Range<u64>) -> Self {
        let mut pieces = Vec::new();
        let mut from = trials.start;
        while from < trials.end {
            let to = next_checkpoint(from).min(trials.end);
            pieces.push(Tally { trials: to, counts: source.count(from..to) });
            from = to;
        }
        Self { start: trials.start, pieces, last_trial: source.last_trial() }
    }

    pub(crate) fn trials(&self) -> Range<u64> {
        self.start..self.pieces.last().map_or(self.start, |piece| piece.trials)
    }
}

impl Sampler {
    /// Changes whenever the same seed would deal other cards.
    pub const VERSION: u32 = 1;

    /// The same experiment and seed always give the same trials.
    pub fn new(experiment: Box<dyn Experiment>, seed: u64) -> Self {
        Self { hands: experiment.shoe().empty_hands(), experiment, seed, last_lane: 0 }
    }

    /// Counts how often each outcome occurs in these trials.
    pub fn count(&mut self, trials: Range<u64>) -> Vec<u64> {
        let mut counts = vec![0; self.experiment.outcome_count()];
        for block in trials.start / BLOCK..trials.end.div_ceil(BLOCK) {
            let mut rng = Words::new(generator(self.seed, block));
            let end = trials.end.min((block * BLOCK).saturating_add(BLOCK));
            for first in (block * BLOCK..end).step_by(LANES) {
                self.experiment.shoe().deal(&mut rng, &mut self.hands);
                let lane = |trial: u64| trial.saturating_sub(first).min(LANES as u64) as usize;
                let lanes = lane(trials.start)..lane(end);
                if !lanes.is_empty() {
                    self.last_lane = lanes.end - 1;
                    self.experiment.tally(&self.hands, lanes, &mut counts);
                }
            }
        }
        counts
    }

    /// Counts as [`Self::count`] does, and adds what a run needs for its curve and its last hand.
    pub fn batch(&mut self, trials: Range<u64>) -> Batch {
        Batch::of(self, trials)
    }
}

impl Trials for Sampler {
    fn count(&mut self, trials: Range<u64>) -> Vec<u64> {
        Self::count(self, trials)
    }

    fn last_trial(&self) -> LastTrial {
        let cards = self.experiment.cards(&self.hands, self.last_lane);
        LastTrial { cards, ..LastTrial::default() }
    }
}

/// Returns the first trial count above `trials` at which the curve has a point.
///
/// From each power of ten the points grow by a sixteenth: 100, 106, 112, 119 and so on up to 1,000.
/// That makes about 40 to a power of ten.
pub(crate) fn next_checkpoint(trials: u64) -> u64 {
    let Some(magnitude) = trials.checked_ilog10() else { return 1 };
    let power = 10u64.pow(magnitude);
    let mut checkpoint = power;
    while checkpoint <= trials && checkpoint < u64::MAX {
        checkpoint = checkpoint.saturating_add((checkpoint / 16).max(1));
    }
    checkpoint.min(power.saturating_mul(10))
}
