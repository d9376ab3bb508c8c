//! Runs Dou Niu as experiments for the simulation.

use std::cmp::Ordering;
use std::ops::Range;

use wide::bytemuck::cast;
use wide::u8x16;

use super::dealer::Dealer;
use super::lookup::{Lookup, cell_of};
use super::strength::Strength;
use super::{HandType, Seating, Ties};
use crate::cards::TypedCard;
use crate::simulation::{Draw, Experiment, Hands, Judge, LANES, Shoe};

/// Completes the first seat's hand and counts it under its [`HandType::index`].
pub struct CategoryExperiment {
    dealer: Dealer,
    lookup: Lookup<u8>,
    /// These three are scratch space. In wasm, clearing a fresh array is a call out to the browser.
    rows: Draw,
    cells: [u32; LANES],
    types: [u8; LANES],
    in_play: Vec<HandType>,
}

impl CategoryExperiment {
    /// Deals the rest of the table's first seat.
    pub fn of(table: &Seating) -> Self {
        let rules = table.rules();
        Self {
            dealer: Dealer::new(table, 1, rules.suits_name_hands()),
            lookup: Lookup::new(rules, |reading| reading.hand_type as u8),
            rows: [0; LANES],
            cells: [0; LANES],
            types: [0; LANES],
            in_play: rules.ranking().collect(),
        }
    }
}

impl Experiment for CategoryExperiment {
    fn shoe(&self) -> &Shoe {
        &self.dealer.shoe
    }

    fn outcome_count(&self) -> usize {
        HandType::COUNT
    }

    fn tally(&mut self, hands: &Hands, lanes: Range<usize>, counts: &mut [u64]) {
        self.look_at(hands);
        if lanes.len() < LANES {
            for &hand_type in &self.types[lanes] {
                counts[usize::from(hand_type)] += 1;
            }
            return;
        }
        // A SIMD pass for each type beats one pass of increments, which wait for each other.
        let types: [u8x16; LANES / 16] = cast(self.types);
        for &hand_type in &self.in_play {
            let wanted = u8x16::splat(hand_type as u8);
            let hits = types.iter().fold(u8x16::ZERO, |hits, it| hits - it.simd_eq(wanted));
            counts[hand_type.index()] += sum_of_bytes(hits);
        }
    }

    fn cards(&self, hands: &Hands, lane: usize) -> Vec<TypedCard> {
        self.dealer.cards(hands, lane)
    }
}

/// Each byte is at most 16. A product with 0x0101… adds eight of them up in its top byte.
fn sum_of_bytes(bytes: u8x16) -> u64 {
    let halves: [u64; 2] = cast(bytes);
    halves.iter().map(|half| half.wrapping_mul(0x0101_0101_0101_0101) >> 56).sum()
}

impl Judge for CategoryExperiment {
    #[inline]
    fn look_at(&mut self, hands: &Hands) {
        let Self { dealer, lookup, rows, cells, types, .. } = self;
        dealer.each_seat(hands, |_, seat| {
            lookup.find_rows(seat, rows);
            for ((cell, &row), &fifth) in cells.iter_mut().zip(&*rows).zip(seat[4]) {
                *cell = cell_of(row, fifth);
            }
            // Unrolled by hand: a browser checks for interrupts on each turn of a loop.
            for first in (0..LANES / 8).map(|eighth| 8 * eighth) {
                for lane in (0..8).map(|offset| first + offset) {
                    types[lane] = lookup.at(cells[lane]);
                }
            }
        });
    }

    fn result(&mut self, _: &Hands, lane: usize) -> Option<i32> {
        Some(self.types[lane].into())
    }
}

/// Completes every seat, and counts who beats the banker and who holds the best hand.
pub struct TableExperiment {
    dealer: Dealer,
    lookup: Lookup<Strength>,
    banker: usize,
    banker_takes_ties: bool,
    /// Each level of the ranking, from the lowest, wins so many points.
    multipliers: Vec<u8>,
    /// A score is a strength, and below it what settles a tie: the suit, or being the banker.
    scores: Vec<Draw>,
    best: Draw,
}

impl TableExperiment {
    const OUTCOMES_A_SEAT: usize = 4;

    /// Deals the rest of every seat.
    pub fn of(table: &Seating) -> Self {
        let rules = table.rules();
        let suits_matter = rules.suits_name_hands() || rules.ties() == Ties::HighestCard;
        let mut multipliers: Vec<_> = rules.ranking().map(|it| rules.multiplier(it)).collect();
        multipliers.reverse();
        Self {
            dealer: Dealer::new(table, table.seat_count(), suits_matter),
            lookup: Lookup::new(rules, |reading| reading.strength),
            banker: table.banker(),
            banker_takes_ties: rules.ties() == Ties::Banker,
            multipliers,
            scores: vec![[0; LANES]; table.seat_count()],
            best: [0; LANES],
        }
    }

    /// Returns the outcome in which a player loses to, draws with or beats the banker. For the
    /// banker's own seat, the result is against the first player.
    pub fn duel_outcome(seat: usize, result: Ordering) -> usize {
        seat * Self::OUTCOMES_A_SEAT + (result as isize + 1) as usize
    }

    /// Returns the outcome in which nobody at the table beats this seat.
    pub fn best_outcome(seat: usize) -> usize {
        seat * Self::OUTCOMES_A_SEAT + 3
    }
}

impl Experiment for TableExperiment {
    fn shoe(&self) -> &Shoe {
        &self.dealer.shoe
    }

    fn outcome_count(&self) -> usize {
        self.dealer.seat_count() * Self::OUTCOMES_A_SEAT
    }

    fn tally(&mut self, hands: &Hands, lanes: Range<usize>, counts: &mut [u64]) {
        self.look_at(hands);
        let Self { banker, scores, best, .. } = &*self;
        for (seat, ours) in scores.iter().enumerate() {
            let opponent = if seat == *banker { usize::from(seat == 0) } else { *banker };
            let theirs = &scores[opponent];
            let count = |is_hit: &dyn Fn(u16, u16) -> bool, others: &Draw| {
                ours[lanes.clone()]
                    .iter()
                    .zip(&others[lanes.clone()])
                    .filter(|(a, b)| is_hit(**a, **b))
                    .count() as u64
            };
            let wins = count(&|a, b| a > b, theirs);
            let draws = count(&|a, b| a == b, theirs);
            counts[Self::duel_outcome(seat, Ordering::Greater)] += wins;
            counts[Self::duel_outcome(seat, Ordering::Equal)] += draws;
            counts[Self::duel_outcome(seat, Ordering::Less)] += lanes.len() as u64 - wins - draws;
            counts[Self::best_outcome(seat)] += count(&|a, b| a == b, best);
        }
    }

    fn cards(&self, hands: &Hands, lane: usize) -> Vec<TypedCard> {
        self.dealer.cards(hands, lane)
    }
}

impl Judge for TableExperiment {
    fn look_at(&mut self, hands: &Hands) {
        let Self { dealer, lookup, banker, banker_takes_ties, scores, best, .. } = self;
        best.fill(0);
        dealer.each_seat(hands, |seat, draws| {
            let scores = &mut scores[seat];
            let tie_bonus = u16::from(seat == *banker && *banker_takes_ties);
            lookup.find_rows(draws, scores);
            for (row, &fifth) in scores.iter_mut().zip(draws[4]) {
                *row = lookup.get(*row, fifth).0;
            }
            for (lane, (score, best)) in scores.iter_mut().zip(&mut *best).enumerate() {
                let rank = Strength(*score).deciding_rank();
                let suits =
                    draws.map(|draw| u16::from(draw[lane] / 4 + 1 == rank) * (draw[lane] % 4));
                *score = *score << 2 | suits.into_iter().fold(tie_bonus, u16::max);
                *best = (*best).max(*score);
            }
        });
    }

    /// Returns the points that the first player wins from the banker.
    fn result(&mut self, _: &Hands, lane: usize) -> Option<i32> {
        let ours = self.scores.get(usize::from(self.banker == 0))?[lane];
        let theirs = self.scores[self.banker][lane];
        let level = Strength(ours.max(theirs) >> 2).level();
        Some(ours.cmp(&theirs) as i32 * i32::from(self.multipliers[usize::from(level)]))
    }
}
