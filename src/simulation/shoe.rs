//! Deals many hands side by side, in plain loops that the compiler turns into SIMD.

use crate::cards::counting::sort_few;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use super::Words;

/// How many hands are dealt at once.
pub const LANES: usize = 256;

/// The n-th card of each hand, as its place in the sorted pile.
pub type Draw = [u16; LANES];

/// A pile of cards, and how many each trial takes from it.
pub struct Shoe {
    size: u16,
    draws: usize,
    replaces: bool,
    /// Ascending places of the cards that are out of the pile.
    missing: Vec<u16>,
    /// The sides of the dice that each trial also rolls.
    dice: Vec<u16>,
}

/// Hands dealt side by side, one in each lane.
pub struct Hands {
    draws: Vec<Draw>,
    dice: Vec<Draw>,
}

impl Hands {
    /// One hand, as places in the sorted pile.
    ///
    /// # Panics
    ///
    /// If `lane` is not one of those that the [`Sampler`](super::Sampler) deals in.
    pub fn lane(&self, lane: usize) -> impl Iterator<Item = u16> {
        self.draws.iter().map(move |draw| draw[lane])
    }

    pub(crate) fn draws(&self) -> &[Draw] {
        &self.draws
    }

    pub(crate) fn dice(&self) -> &[Draw] {
        &self.dice
    }
}

impl Shoe {
    pub(crate) fn with_replacement(size: u16, draws: usize) -> Self {
        Self { size, draws, replaces: true, missing: Vec::new(), dice: Vec::new() }
    }

    pub(crate) fn without(size: u16, draws: usize, mut missing: Vec<u16>) -> Self {
        sort_few(&mut missing);
        Self { size, draws, replaces: false, missing, dice: Vec::new() }
    }

    pub(crate) fn with_dice(self, dice: Vec<u16>) -> Self {
        Self { dice, ..self }
    }

    pub(crate) fn size(&self) -> u16 {
        self.size
    }

    pub(super) fn empty_hands(&self) -> Hands {
        Hands { draws: vec![[0; LANES]; self.draws], dice: vec![[0; LANES]; self.dice.len()] }
    }

    pub(super) fn deal(&self, rng: &mut Words, Hands { draws, dice }: &mut Hands) {
        dice.iter_mut().zip(&self.dice).for_each(|(rolls, &sides)| fill_below(sides, rng, rolls));
        let available = self.size - self.missing.len() as u16;
        for (taken, draw) in draws.iter_mut().enumerate() {
            fill_below(if self.replaces { available } else { available - taken as u16 }, rng, draw);
        }
        if self.replaces {
            return;
        }
        // Each draw is a place among the cards then left. Putting the earlier cards back, the
        // latest first, turns it into a place in the whole pile.
        for put_back in (1..draws.len()).rev() {
            let (earlier, later) = draws.split_at_mut(put_back);
            later.iter_mut().for_each(|draw| step_over(&earlier[put_back - 1], draw));
        }
        for &card in &self.missing {
            draws.iter_mut().for_each(|draw| step_over(&[card; LANES], draw));
        }
    }
}

fn step_over(gaps: &Draw, draw: &mut Draw) {
    for (places, gaps) in draw.as_chunks_mut::<64>().0.iter_mut().zip(gaps.as_chunks::<64>().0) {
        for (place, &gap) in places.iter_mut().zip(gaps) {
            // SIMD compares signed numbers in one step, and no place is large enough to differ.
            *place += u16::from(place.cast_signed() >= gap.cast_signed());
        }
    }
}

/// The generator for one of a seed's independent streams.
pub fn generator(seed: u64, stream: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(SplitMix64::seed_from_u64(seed).next_u64() ^ stream)
}

/// Puts up to 65,535 items in an order that the seed fixes, the same in every release.
pub fn shuffle<T>(items: &mut [T], seed: u64) {
    let mut rng = generator(seed, 0);
    for count in 2..=u16::try_from(items.len()).unwrap_or(u16::MAX) {
        items.swap(usize::from(count - 1), scale(fair_word(count, &mut rng), count).into());
    }
}

/// Lemire's method on 16 bits: scale by the bound, and redraw the few words that would bias it.
fn fill_below(bound: u16, rng: &mut Words, draw: &mut Draw) {
    rng.fill(draw);
    let biased = biased_words(bound);
    for words in draw.as_chunks_mut::<64>().0 {
        if words.iter().fold(u16::MAX, |lowest, word| lowest.min(word.wrapping_mul(bound))) < biased
        {
            for word in words.iter_mut().filter(|word| word.wrapping_mul(bound) < biased) {
                *word = fair_word(bound, &mut rng.spare);
            }
        }
        if bound <= 256 {
            words.iter_mut().for_each(|word| *word = scale_narrow(*word, bound));
        } else {
            words.iter_mut().for_each(|word| *word = scale(*word, bound));
        }
    }
}

/// A word that [`scale`] takes to a uniform number below `bound`.
fn fair_word(bound: u16, rng: &mut Xoshiro256PlusPlus) -> u16 {
    loop {
        let word = rng.next_u64() as u16;
        if word.wrapping_mul(bound) >= biased_words(bound) {
            return word;
        }
    }
}

fn scale(word: u16, bound: u16) -> u16 {
    ((u32::from(word) * u32::from(bound)) >> 16) as u16
}

/// As [`scale`] for a bound up to 256, but within 16 bits, where SIMD has twice the lanes.
fn scale_narrow(word: u16, bound: u16) -> u16 {
    ((word >> 8) * bound + (((word & 255) * bound) >> 8)) >> 8
}

fn biased_words(bound: u16) -> u16 {
    bound.wrapping_neg() % bound
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accepted_words_fall_on_every_card_equally_often() {
        for bound in 1..=900 {
            let mut hits = vec![0; usize::from(bound)];
            for word in (0..=u16::MAX).filter(|it| it.wrapping_mul(bound) >= biased_words(bound)) {
                hits[usize::from(scale(word, bound))] += 1;
                assert!(bound > 256 || scale_narrow(word, bound) == scale(word, bound));
            }
            assert!(hits.iter().all(|&count| count == 65536 / u32::from(bound)), "{bound}");
        }
    }
}
