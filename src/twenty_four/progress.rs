//! Tells how far a count has come, as it goes through the hands and makes a sweep on the way.

use num_traits::PrimInt;

use super::Undecided;
use super::search::Sweep;
use super::verdicts::Verdicts;

/// A sweep of whole hands is nearly all of the work. One of their parts may be nearly none.
const SHARE_OF_A_WHOLE_SWEEP: f32 = 0.95;
const SHARE_OF_A_PART_SWEEP: f32 = 0.01;

pub struct Progress<'a> {
    tell: &'a mut dyn FnMut(f32),
    size: usize,
    hands: usize,
    /// This share has gone to sweeps, and the hands have the rest.
    swept: f32,
    effort: u64,
}

impl<'a> Progress<'a> {
    /// The count goes through so many `hands` of `size` cards.
    pub fn new(size: usize, hands: usize, tell: &'a mut dyn FnMut(f32)) -> Self {
        Self { tell, size, hands, swept: 0.0, effort: 0 }
    }

    /// Comes before each hand. Millions go by in a second unless they are searched, so it passes
    /// over most of those.
    #[inline]
    pub fn sweep_and_tell<Mask: PrimInt>(
        &mut self,
        done: usize,
        verdicts: &mut Verdicts<Mask>,
    ) -> Result<(), Undecided> {
        let has_searched = std::mem::replace(&mut self.effort, verdicts.effort()) != self.effort;
        if !has_searched && !done.is_multiple_of(512) {
            return Ok(());
        }
        let Self { tell, size, hands, swept, .. } = self;
        let mut tell = |swept: f32| tell(swept + (1.0 - swept) * done as f32 / *hands as f32);
        let is_whole = *size <= Sweep::MAX_SIZE;
        let weight = if is_whole { SHARE_OF_A_WHOLE_SWEEP } else { SHARE_OF_A_PART_SWEEP };
        let weight = weight * (1.0 - *swept);
        if verdicts.sweep_if_due(*size, &mut |share| tell(*swept + weight * share))? {
            *swept += weight;
        }
        tell(*swept);
        Ok(())
    }
}
