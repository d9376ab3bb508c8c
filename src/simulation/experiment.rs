use std::ops::Range;

use super::{Hands, Shoe};
use crate::cards::TypedCard;

/// An experiment says what to deal, and counts what comes of it.
pub trait Experiment {
    /// Says which cards a trial draws.
    fn shoe(&self) -> &Shoe;

    /// Returns how many outcomes there are. They are numbered from 0.
    fn outcome_count(&self) -> usize;

    /// Judges the hands in `lanes`, adding one to the count of each outcome that occurs.
    fn tally(&mut self, hands: &Hands, lanes: Range<usize>, counts: &mut [u64]);

    /// Returns the cards of one trial, to show to a person.
    fn cards(&self, hands: &Hands, lane: usize) -> Vec<TypedCard>;
}

/// An experiment whose deals can also be taken one by one, as a series needs them.
pub(crate) trait Judge: Experiment {
    /// Hears of new hands, before it is asked about any of them.
    fn look_at(&mut self, _hands: &Hands) {}

    /// Returns what one deal comes to, unless it cannot be decided.
    fn result(&mut self, hands: &Hands, lane: usize) -> Option<i32>;
}
