//! Deals many hands side by side, in SIMD.
//!
//! Nothing is shuffled. Each card is drawn as a place among the cards that are left, and then
//! *steps over* the cards that were taken before it. From A B C D E, the draws 1, 1, 2 take B, then
//! C from A C D E, then E from A D E. The last draw, 2, is at or past the second draw and so
//! becomes 3. That is at or past the first draw and becomes 4, which is the place of E in the whole
//! pile.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};
use wide::bytemuck::cast;
use wide::{i16x8, u16x8};

use super::Words;

/// So many hands are dealt at once, each in its own *lane*.
pub const LANES: usize = 256;

/// A draw holds the n-th card of each hand, as its place in the sorted pile.
pub type Draw = [u16; LANES];

/// The SIMD registers hold so many lanes with room to spare.
const STRETCH: usize = 64;
type Stretch = [i16x8; STRETCH / 8];

/// A pile of cards, and how many each trial takes from it.
pub struct Shoe {
    size: u16,
    draws: usize,
    replaces: bool,
    /// Ascending places of the cards that are out of the pile, the same in every lane.
    missing: Vec<Draw>,
    /// The sides of the dice that each trial also rolls.
    dice: Vec<u16>,
}

/// Hands dealt side by side, one in each lane.
pub struct Hands {
    draws: Vec<Draw>,
    dice: Vec<Draw>,
}

impl Hands {
    /// Returns one hand, as places in the sorted pile.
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

    pub(crate) fn without_replacement(size: u16, draws: usize, mut missing: Vec<u16>) -> Self {
        missing.sort_unstable();
        let missing = missing.into_iter().map(|place| [place; LANES]).collect();
        Self { size, draws, replaces: false, missing, dice: Vec::new() }
    }

    pub(crate) fn with_dice(self, dice: Vec<u16>) -> Self {
        Self { dice, ..self }
    }

    pub(crate) fn size(&self) -> u16 {
        self.size
    }

    pub(crate) fn empty_hands(&self) -> Hands {
        Hands { draws: vec![[0; LANES]; self.draws], dice: vec![[0; LANES]; self.dice.len()] }
    }

    pub(crate) fn deal(&self, rng: &mut Words, Hands { draws, dice }: &mut Hands) {
        for (rolls, &sides) in dice.iter_mut().zip(&self.dice) {
            fill_below(sides, rng, rolls);
        }
        let available = self.size - self.missing.len() as u16;
        for (taken, draw) in draws.iter_mut().enumerate() {
            let left = if self.replaces { available } else { available - taken as u16 };
            fill_below(left, rng, draw);
        }
        if self.replaces {
            return;
        }
        // Each draw is a place among the cards then left. Putting the earlier cards back, the
        // latest first, turns it into a place in the whole pile.
        for later in (1..draws.len()).rev() {
            let (earlier, later) = draws.split_at_mut(later);
            step_over(earlier.iter().rev(), &mut later[0]);
        }
        if !self.missing.is_empty() {
            draws.iter_mut().for_each(|draw| step_over(self.missing.iter(), draw));
        }
    }
}

/// A stretch of places stays in registers while it steps over each gap in turn.
fn step_over<'a>(gaps: impl Iterator<Item = &'a Draw> + Clone, draw: &mut Draw) {
    for (stretch, places) in draw.as_chunks_mut::<STRETCH>().0.iter_mut().enumerate() {
        // SIMD compares signed numbers in one step, and no place is large enough to differ.
        let mut held: Stretch = cast(*places);
        for gaps in gaps.clone() {
            let gaps: Stretch = cast(gaps.as_chunks::<STRETCH>().0[stretch]);
            for (place, gap) in held.iter_mut().zip(gaps) {
                *place -= place.simd_ge(gap);
            }
        }
        *places = cast(held);
    }
}

/// Returns the generator for one of a seed's independent streams.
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

/// Fills a draw with uniform numbers below `bound`, by Lemire's method on 16 bits.
///
/// For 52 cards a word becomes `word × 52 ÷ 65,536`. Since 65,536 is 52 × 1,260 + 16, sixteen cards
/// would get a word too many. Those words leave a remainder below 16, and are drawn again.
fn fill_below(bound: u16, rng: &mut Words, draw: &mut Draw) {
    rng.fill(draw);
    let biased = biased_words(bound);
    let bounds = u16x8::splat(bound);
    for words in draw.as_chunks_mut::<STRETCH>().0 {
        let held: [u16x8; STRETCH / 8] = cast(*words);
        let lowest = held.iter().fold(u16x8::MAX, |lowest, &words| lowest.min(words * bounds));
        if lowest.max(u16x8::splat(biased)) != lowest {
            for word in words.iter_mut().filter(|word| word.wrapping_mul(bound) < biased) {
                *word = fair_word(bound, &mut rng.scalar);
            }
        } else if bound <= 256 {
            *words = cast(held.map(|words| scale_narrow(words, bounds)));
            continue;
        }
        words.iter_mut().for_each(|word| *word = scale(*word, bound));
    }
}

/// Draws a word that [`scale`] takes to a uniform number below `bound`.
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

/// Does what [`scale`] does for a bound up to 256, but within 16 bits, where SIMD has twice the
/// lanes.
///
/// The product has three bytes, and the top one is wanted. The word's high byte alone gives the top
/// two, less a carry below 256. Adding 255 less the true middle byte makes up for any such carry.
#[inline]
fn scale_narrow(words: u16x8, bounds: u16x8) -> u16x8 {
    ((words >> 8u32) * bounds + (!(words * bounds) >> 8u32)) >> 8u32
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
                let narrow = scale_narrow(u16x8::splat(word), u16x8::splat(bound));
                assert!(bound > 256 || narrow == u16x8::splat(scale(word, bound)));
            }
            assert!(hits.iter().all(|&count| count == 65536 / u32::from(bound)), "{bound}");
        }
    }
}
