//! The judge's answers in a table, for loops that judge millions of hands.

use super::judge::categorise;
use super::{Category, HAND_SIZE, Rules, Ties};
use crate::cards::counting::{MultisetIndex, multiset_count, multisets, sort_few};
use crate::simulation::{Draw, LANES};

const RANKS: u32 = 13;
/// Two ranks in either order. Pairing cards off keeps the table small enough for the cache.
const PAIRS: u16 = 91;
const RANK_KEYS: u32 = PAIRS as u32 * PAIRS as u32 * RANKS;
const CARDS: usize = 52;

/// Every hand's strength is below this.
pub const STRENGTHS: usize = Category::COUNT * CARDS;

/// Cards are given by their index in a sorted deck.
pub struct Lookup {
    /// Category indices by [`rank_key`]; if flushes count, again for one suit.
    categories: Vec<u8>,
    levels: [u16; Category::COUNT],
    cards_break_ties: bool,
}

impl Lookup {
    pub fn new(rules: &Rules) -> Self {
        let mut categories = categories_by_key(false, rules);
        if rules.has_flushes() {
            categories.append(&mut categories_by_key(true, rules));
        }
        let levels = std::array::from_fn(|index| rules.level(Category::ALL[index]) as u16);
        Self { categories, levels, cards_break_ties: rules.ties() == Ties::HighestCard }
    }

    fn has_flushes(&self) -> bool {
        self.categories.len() > RANK_KEYS as usize
    }

    /// Where each of many hands is in the table.
    pub fn keys(&self, draws: [&Draw; HAND_SIZE]) -> [u32; LANES] {
        // In two passes, because SIMD has twice the lanes for the first.
        let (mut rows, mut keys) = ([0; LANES], [0; LANES]);
        for (lane, row) in rows.iter_mut().enumerate() {
            *row = row_of(draws.map(|draw| draw[lane]));
        }
        for ((key, row), &fifth) in keys.iter_mut().zip(rows).zip(draws[4]) {
            *key = rank_key(row, fifth);
        }
        if self.has_flushes() {
            for (lane, key) in keys.iter_mut().enumerate() {
                *key += flush_key(draws.map(|draw| draw[lane]));
            }
        }
        keys
    }

    pub fn category_index(&self, key: u32) -> usize {
        self.categories[key as usize].into()
    }

    /// A number that orders hands as [`duel`](super::duel) does, leaving the banker's edge aside.
    #[inline(always)]
    pub fn strength(&self, cards: [u16; HAND_SIZE]) -> u16 {
        let key = rank_key(row_of(cards), cards[4])
            + if self.has_flushes() { flush_key(cards) } else { 0 };
        let category = self.category_index(key);
        let tie_break = if !self.cards_break_ties {
            0
        } else if Category::ALL[category].is_set() {
            middle(cards)
        } else {
            cards.into_iter().fold(0, u16::max)
        };
        self.levels[category] * CARDS as u16 + tie_break
    }

    pub fn category_of(&self, strength: usize, rules: &Rules) -> Option<Category> {
        rules.ranking().find(|it| usize::from(self.levels[it.index()]) == strength / CARDS)
    }
}

#[inline]
fn row_of([a, b, c, d, _]: [u16; HAND_SIZE]) -> u16 {
    let pair = |first: u16, second: u16| {
        let (low, high) = (first.min(second) / 4, first.max(second) / 4);
        high * (high + 1) / 2 + low
    };
    pair(a, b) * PAIRS + pair(c, d)
}

#[inline]
fn rank_key(row: u16, fifth: u16) -> u32 {
    u32::from(row) * RANKS + u32::from(fifth / 4)
}

#[inline]
fn flush_key([a, b, c, d, e]: [u16; HAND_SIZE]) -> u32 {
    u32::from(((a ^ b) | (a ^ c) | (a ^ d) | (a ^ e)) & 3 == 0) * RANK_KEYS
}

#[cold]
fn middle(mut cards: [u16; HAND_SIZE]) -> u16 {
    sort_few(&mut cards);
    cards[2]
}

/// Judges each set of four ranks with every fifth, and copies that row to each pairing of the four.
fn categories_by_key(one_suit: bool, rules: &Rules) -> Vec<u8> {
    const KINDS: usize = RANKS as usize;
    let index = MultisetIndex::new(KINDS);
    let mut rows = vec![[0; KINDS]; multiset_count(KINDS, 4)];
    for four in multisets(KINDS, 4) {
        rows[index.of(&four)] = std::array::from_fn(|fifth| {
            let mut ranks = [four[0], four[1], four[2], four[3], fifth as u8].map(|rank| rank + 1);
            sort_few(&mut ranks);
            categorise(ranks, one_suit, rules) as u8
        });
    }
    let pairs = || (0..KINDS as u8).flat_map(|high| (0..=high).map(move |low| [low, high]));
    let mut categories = Vec::new();
    for [a, b] in pairs() {
        for [c, d] in pairs() {
            let mut four = [a, b, c, d];
            sort_few(&mut four);
            categories.extend(rows[index.of(&four)]);
        }
    }
    categories
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Card;
    use crate::niu::{Preset, judge};

    #[test]
    fn the_table_agrees_with_the_judge_on_every_hand() {
        let reversed: Vec<_> = Category::SPECIAL.iter().rev().copied().collect();
        for rules in [Preset::Plain.rules(), Preset::Plain.rules().with_specials(&reversed)] {
            let (lookup, mut hands) = (Lookup::new(&rules), 0);
            // Adding each card's place turns the multisets of 48 into the sets of 52.
            for set in multisets(48, HAND_SIZE) {
                let mut hand: [u8; HAND_SIZE] = std::array::from_fn(|at| set[at] + at as u8);
                hand.rotate_left(hands % HAND_SIZE);
                let strength = lookup.strength(hand.map(u16::from));
                let verdict = judge(hand.map(Card::from_index), &rules);
                assert_eq!(lookup.category_of(strength.into(), &rules), Some(verdict.category()));
                assert!(
                    verdict.category().is_set()
                        || strength % 52 == verdict.deciding_card().index().into()
                );
                hands += 1;
            }
            assert_eq!(hands, 2_598_960);
        }
    }
}
