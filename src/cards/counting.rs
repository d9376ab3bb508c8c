//! Counts and lists hands in which order does not matter.

use arrayvec::ArrayVec;

/// A multiset is a hand as ascending *kinds*. A kind is a place, from 0, among the different cards
/// of a deck.
pub type Multiset = ArrayVec<u8, 10>;

pub fn binomial(n: usize, k: usize) -> u128 {
    if k > n {
        return 0;
    }
    (0..k).fold(1, |product, i| product * (n - i) as u128 / (i + 1) as u128)
}

pub fn multiset_count(kinds: usize, size: usize) -> usize {
    binomial(kinds + size - 1, size) as usize
}

/// Lists every hand of `size` cards from `kinds` kinds, in dictionary order.
pub fn multisets(kinds: usize, size: usize) -> impl Iterator<Item = Multiset> {
    let lowest: Multiset = std::iter::repeat_n(0, size).collect();
    std::iter::successors(Some(lowest), move |hand| {
        let mut next = hand.clone();
        advance(&mut next, kinds).then_some(next)
    })
}

/// Turns a hand into the next in dictionary order, and says whether there is one.
#[inline]
pub fn advance(hand: &mut [u8], kinds: usize) -> bool {
    let Some(place) = hand.iter().rposition(|&kind| usize::from(kind) + 1 < kinds) else {
        return false;
    };
    hand[place] += 1;
    for later in place + 1..hand.len() {
        hand[later] = hand[later - 1];
    }
    true
}

/// Lists each different choice of one or more of some ascending cards, as a bit for each card.
///
/// Of equal cards the earlier ones are taken first, so no choice comes twice. From 3 3 8 it takes
/// the first 3, both 3s, the 8, the first 3 with the 8, and all three, but never the second 3
/// alone.
#[inline]
pub fn distinct_masks<T: PartialEq>(cards: &[T]) -> impl Iterator<Item = usize> + use<T> {
    let repeats: usize =
        (1..cards.len()).map(|place| usize::from(cards[place] == cards[place - 1]) << place).sum();
    (1..1usize << cards.len()).filter(move |mask| mask & repeats & !(mask << 1) == 0)
}

/// Lists each kind in an ascending hand, with how often it occurs.
pub fn runs(hand: &[u8]) -> impl Iterator<Item = (usize, usize)> {
    hand.chunk_by(|a, b| a == b).map(|run| (usize::from(run[0]), run.len()))
}

/// Numbers the hands of each size from 0, without gaps (the combinatorial number system).
///
/// With three kinds, the pairs 00, 01, 02, 11, 12 and 22 get 5, 4, 3, 2, 1 and 0. A hand's number
/// is a sum with one term for each card. Neighbours in dictionary order get neighbouring numbers,
/// so a walk through all hands stays in the cache.
pub struct MultisetIndex {
    terms: [[u32; 64]; 10],
}

impl MultisetIndex {
    pub fn new(kinds: usize) -> Self {
        let mut terms = [[0; 64]; 10];
        for (place, row) in terms.iter_mut().enumerate() {
            for (kind, term) in row.iter_mut().enumerate().take(kinds) {
                *term = binomial(kinds - 1 - kind + place, place + 1) as u32;
            }
        }
        Self { terms }
    }

    pub fn of(&self, hand: &[u8]) -> usize {
        let terms = hand.iter().rev().zip(&self.terms).map(|(&kind, row)| row[usize::from(kind)]);
        terms.sum::<u32>() as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_index_numbers_every_hand_once() {
        let index = MultisetIndex::new(13);
        let numbers: Vec<_> = multisets(13, 4).map(|hand| index.of(&hand)).collect();
        assert_eq!(numbers, (0..1820).rev().collect::<Vec<_>>());
        assert_eq!(multiset_count(13, 4), 1820);
    }
}
