use std::ops::Range;

use super::{Hands, Shoe};
use crate::cards::TypedCard;

/// Something to deal for and count.
pub trait Experiment {
    /// Which cards a trial draws.
    fn shoe(&self) -> &Shoe;

    /// Outcomes are numbered from 0 up to this.
    fn outcome_count(&self) -> usize;

    /// Judges the hands in `lanes`, adding one to the count of each outcome that occurs.
    fn tally(&mut self, hands: &Hands, lanes: Range<usize>, counts: &mut [u64]);

    /// The cards of one trial, to show to a person.
    fn cards(&self, hands: &Hands, lane: usize) -> Vec<TypedCard>;
}
