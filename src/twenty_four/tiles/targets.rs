use std::ops::{BitOrAssign, RangeInclusive};

use wide::u8x16;

use super::TARGETS;

const LOWEST: usize = *TARGETS.start() as usize;
const COUNT: usize = *TARGETS.end() as usize + 1 - LOWEST;

/// Some of the [`TARGETS`], with a bit for each from the lowest.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Targets([u64; 16]);

impl Targets {
    /// Returns the targets that are marked, in a list with a place for each number from 0.
    pub fn among(is_marked: &[bool]) -> Self {
        let mut bytes = [0; 1024];
        for (byte, &is_marked) in bytes.iter_mut().zip(&is_marked[LOWEST..][..COUNT]) {
            *byte = u8::from(is_marked) << 7;
        }
        let mut targets = Self::default();
        for (place, &sixteen) in bytes.as_chunks::<16>().0.iter().enumerate() {
            targets.0[place / 4] |=
                u64::from(u8x16::from(sixteen).to_bitmask()) << (place % 4 * 16);
        }
        targets
    }

    /// Adds a number, which must be one of the [`TARGETS`].
    #[inline]
    pub fn add(&mut self, target: u32) {
        let place = target as usize - LOWEST;
        self.0[place / 64 % 16] |= 1 << (place % 64);
    }

    pub fn has(&self, target: u16) -> bool {
        let place = usize::from(target).wrapping_sub(LOWEST);
        place < COUNT && self.0[place / 64] >> (place % 64) & 1 == 1
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Returns the targets from the lowest that it lacks, if it lacks any.
    pub fn onward_from_first_gap(&self) -> Option<RangeInclusive<u32>> {
        let full = self.0.iter().position(|&word| word != u64::MAX)?;
        let place = 64 * full + self.0[full].trailing_ones() as usize;
        (place < COUNT).then(|| (LOWEST + place) as u32..=u32::from(*TARGETS.end()))
    }
}

impl BitOrAssign for Targets {
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
    }
}
