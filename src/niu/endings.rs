//! The exact odds of how a partly known hand ends, counted by ranks instead of by cards.

use std::array::from_fn;

use super::judge::categorise;
use super::{Category, HAND_SIZE, Table, judge};
use crate::cards::counting::{binomial, multisets, runs, sort_few};
use crate::cards::{Card, Chance};

impl Table {
    /// The chance that a seat ends with each category in play, highest first.
    ///
    /// ```
    /// use niu24::niu::{Category, Preset, Table};
    ///
    /// let table = Table::new(Preset::Forty.rules(), &[Vec::new()]).unwrap();
    /// let (category, chance) = table.endings(0)[0];
    /// assert_eq!((category, chance.to_string()), (Category::FourKind, "360/658008".into()));
    /// ```
    pub fn endings(&self, seat: usize) -> Vec<(Category, Chance)> {
        let (known, unseen) = (self.cards(seat), self.unseen());
        let suit_bit = |card: &Card| 1u8 << card.suit() as u8;
        let mut suits_left = [0u8; 13];
        unseen.iter().for_each(|card| suits_left[usize::from(card.rank() - 1)] |= suit_bit(card));
        let known_suit = known.iter().fold(0b1111, |suits, card| suits & suit_bit(card));

        let choices: [[u32; HAND_SIZE + 1]; 5] =
            from_fn(|suits| from_fn(|copies| binomial(suits, copies) as u32));

        let mut counts = [0; Category::COUNT];
        let draws = HAND_SIZE - known.len();
        for drawn in multisets(self.rules.deck().ranks().into(), draws) {
            let (mut ways, mut flush_suits) = (1, known_suit);
            for (rank, copies) in runs(&drawn) {
                ways *= choices[suits_left[rank].count_ones() as usize][copies];
                flush_suits &= if copies == 1 { suits_left[rank] } else { 0 };
            }
            if ways == 0 {
                continue;
            }
            let rank_at = |place: usize| match place.checked_sub(draws) {
                Some(place) => known[place].rank(),
                None => drawn[place] + 1,
            };
            let mut ranks = from_fn(rank_at);
            sort_few(&mut ranks);
            let flushes = flush_suits.count_ones();
            counts[categorise(ranks, false, &self.rules).index()] += ways - flushes;
            if flushes > 0 {
                counts[categorise(ranks, true, &self.rules).index()] += flushes;
            }
        }
        let total = binomial(unseen.len(), draws);
        self.rules.ranking().map(|it| (it, Chance::new(counts[it.index()].into(), total))).collect()
    }

    /// For a seat with four known cards, the last cards that give each category, highest first.
    pub fn last_cards(&self, seat: usize) -> Vec<(Category, Vec<Card>)> {
        let [a, b, c, d] = self.cards(seat)[..] else { return Vec::new() };
        let giving = |category: Category| {
            let mut cards = self.unseen();
            cards.retain(|&last| judge([a, b, c, d, last], &self.rules).category() == category);
            (!cards.is_empty()).then_some((category, cards))
        };
        self.rules.ranking().filter_map(giving).collect()
    }
}
