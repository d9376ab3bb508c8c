//! The judge's answers in a table, for loops that judge millions of hands.

use super::judge::categorise;
use super::{Category, HAND_SIZE, Rules, Ties};
use crate::cards::counting::{MultisetIndex, multiset_count, multisets, sort_few};
use crate::simulation::Draw;

const RANKS: usize = 13;
/// Two ranks in either order. Pairing cards off keeps the table small enough for the cache.
const PAIRS: u16 = 91;
const ROWS: u16 = PAIRS * PAIRS;
const CARDS: usize = 52;

/// The category index for each rank of the fifth card, padded so that indexing is a shift.
type Row = [u8; RANKS.next_power_of_two()];

/// Every hand's strength is below this.
pub const STRENGTHS: usize = Category::COUNT * CARDS;

/// Cards are given by their index in a sorted deck.
pub struct Lookup {
    /// By [`row_of`]; and if flushes count, again for hands of one suit.
    rows: Vec<Row>,
    levels: [u16; Category::COUNT],
    cards_break_ties: bool,
}

impl Lookup {
    pub fn new(rules: &Rules) -> Self {
        let mut rows = rows_for(false, rules);
        if rules.has_flushes() {
            rows.append(&mut rows_for(true, rules));
        }
        let levels = std::array::from_fn(|index| rules.level(Category::ALL[index]) as u16);
        Self { rows, levels, cards_break_ties: rules.ties() == Ties::HighestCard }
    }

    fn has_flushes(&self) -> bool {
        self.rows.len() > ROWS.into()
    }

    /// Finds the row of each of many hands.
    pub fn find_rows(&self, draws: [&Draw; HAND_SIZE], rows: &mut Draw) {
        for (lane, row) in rows.iter_mut().enumerate() {
            *row = row_of(draws.map(|draw| draw[lane]));
        }
        if self.has_flushes() {
            for (lane, row) in rows.iter_mut().enumerate() {
                *row += flush_offset(draws.map(|draw| draw[lane]));
            }
        }
    }

    #[inline]
    pub fn category_index(&self, row: u16, fifth_card: u16) -> usize {
        self.rows[usize::from(row)][usize::from(fifth_card / 4) % size_of::<Row>()].into()
    }

    /// A number that orders hands as [`duel`](super::duel) does, leaving the banker's edge aside.
    #[inline(always)]
    pub fn strength(&self, cards: [u16; HAND_SIZE]) -> u16 {
        let row = row_of(cards) + if self.has_flushes() { flush_offset(cards) } else { 0 };
        let category = self.category_index(row, cards[4]);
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
fn flush_offset([a, b, c, d, e]: [u16; HAND_SIZE]) -> u16 {
    u16::from(((a ^ b) | (a ^ c) | (a ^ d) | (a ^ e)) & 3 == 0) * ROWS
}

#[cold]
fn middle(mut cards: [u16; HAND_SIZE]) -> u16 {
    sort_few(&mut cards);
    cards[2]
}

/// Judges each set of four ranks with every fifth, and copies that row to each pairing of the four.
fn rows_for(one_suit: bool, rules: &Rules) -> Vec<Row> {
    let index = MultisetIndex::new(RANKS);
    let mut by_set = vec![Row::default(); multiset_count(RANKS, 4)];
    for four in multisets(RANKS, 4) {
        for (fifth, category) in (0..RANKS as u8).zip(&mut by_set[index.of(&four)]) {
            let mut ranks = [four[0], four[1], four[2], four[3], fifth].map(|rank| rank + 1);
            sort_few(&mut ranks);
            *category = categorise(ranks, one_suit, rules) as u8;
        }
    }
    let pairs = || (0..RANKS as u8).flat_map(|high| (0..=high).map(move |low| [low, high]));
    let row_for = |mut four: [u8; 4]| {
        sort_few(&mut four);
        by_set[index.of(&four)]
    };
    pairs().flat_map(|[a, b]| pairs().map(move |[c, d]| [a, b, c, d])).map(row_for).collect()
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
                        || strength % 52 == u16::from(verdict.deciding_card().index())
                );
                hands += 1;
            }
            assert_eq!(hands, 2_598_960);
        }
    }
}
