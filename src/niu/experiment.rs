//! Dou Niu as experiments for the simulation.

use std::cmp::Ordering;
use std::ops::Range;

use super::lookup::Lookup;
use super::{Category, HAND_SIZE, Table, Ties};
use crate::cards::TypedCard;
use crate::simulation::{Draw, Experiment, Hands, LANES, Shoe};

/// Fills the first seats of a table from the cards that nobody is known to hold.
struct Dealer {
    shoe: Shoe,
    lookup: Lookup,
    /// Each seat's known cards, the same in every lane.
    known: Vec<Vec<Draw>>,
}

impl Dealer {
    fn new(table: &Table, seats: usize) -> Self {
        let known_in =
            |seat| table.cards(seat).iter().map(|it| [it.index().into(); LANES]).collect();
        let known: Vec<Vec<Draw>> = (0..seats).map(known_in).collect();
        let draws = known.iter().map(|seat| HAND_SIZE - seat.len()).sum();
        let missing = table.held().map(|held| held.card.index().into()).collect();
        let shoe = Shoe::without(table.rules.deck().size() as u16, draws, missing);
        Self { shoe, lookup: Lookup::new(&table.rules), known }
    }

    /// Each seat's five cards.
    fn seats<'a>(&'a self, hands: &'a Hands) -> impl Iterator<Item = [&'a Draw; HAND_SIZE]> {
        let mut dealt = hands.draws();
        self.known.iter().map(move |known| {
            let drawn;
            (drawn, dealt) = dealt.split_at(HAND_SIZE - known.len());
            std::array::from_fn(|place| {
                known.get(place).unwrap_or_else(|| &drawn[place - known.len()])
            })
        })
    }

    fn cards(&self, hands: &Hands, lane: usize) -> Vec<TypedCard> {
        self.seats(hands).flatten().map(|draw| TypedCard::at(draw[lane], 13)).collect()
    }
}

/// Completes the first seat's hand and counts it under its [`Category::index`].
pub struct CategoryExperiment {
    dealer: Dealer,
    /// Scratch space. In wasm, clearing a fresh array is a call out to the browser.
    rows: Draw,
    categories: [u8; LANES],
    in_play: Vec<Category>,
}

impl CategoryExperiment {
    pub fn new(table: &Table) -> Self {
        let (dealer, in_play) = (Dealer::new(table, 1), table.rules.ranking().collect());
        Self { dealer, rows: [0; LANES], categories: [0; LANES], in_play }
    }
}

impl Experiment for CategoryExperiment {
    fn shoe(&self) -> &Shoe {
        &self.dealer.shoe
    }

    fn outcome_count(&self) -> usize {
        Category::COUNT
    }

    fn tally(&mut self, hands: &Hands, lanes: Range<usize>, counts: &mut [u64]) {
        let lookup = &self.dealer.lookup;
        for seat in self.dealer.seats(hands) {
            lookup.find_rows(seat, &mut self.rows);
            // Unrolled by hand: a browser checks for interrupts on each turn of a loop.
            for first in (0..LANES / 8).map(|eighth| 8 * eighth) {
                for lane in (0..8).map(|offset| first + offset) {
                    self.categories[lane] =
                        lookup.category_index(self.rows[lane], seat[4][lane]) as u8;
                }
            }
        }
        if lanes.len() < LANES {
            return self.categories[lanes].iter().for_each(|&it| counts[usize::from(it)] += 1);
        }
        // A SIMD pass for each category beats one pass of increments, which wait for each other.
        for &category in &self.in_play {
            for half in self.categories.as_chunks::<{ LANES / 2 }>().0 {
                let hits: u8 = half.iter().map(|&it| u8::from(it == category as u8)).sum();
                counts[category.index()] += u64::from(hits);
            }
        }
    }

    fn cards(&self, hands: &Hands, lane: usize) -> Vec<TypedCard> {
        self.dealer.cards(hands, lane)
    }
}

/// Completes every seat, and counts who beats the banker and who holds the best hand.
pub struct TableExperiment {
    dealer: Dealer,
    banker_takes_ties: bool,
}

impl TableExperiment {
    const OUTCOMES_A_SEAT: usize = 4;

    pub fn new(table: &Table) -> Self {
        let banker_takes_ties = table.rules.ties() == Ties::Banker;
        Self { dealer: Dealer::new(table, table.seat_count()), banker_takes_ties }
    }

    /// The outcome in which a seat loses to, draws with or beats the banker; the banker, seat 1.
    pub fn duel_outcome(seat: usize, result: Ordering) -> usize {
        seat * Self::OUTCOMES_A_SEAT + (result as isize + 1) as usize
    }

    /// The outcome in which nobody at the table beats this seat.
    pub fn best_outcome(seat: usize) -> usize {
        seat * Self::OUTCOMES_A_SEAT + 3
    }
}

impl Experiment for TableExperiment {
    fn shoe(&self) -> &Shoe {
        &self.dealer.shoe
    }

    fn outcome_count(&self) -> usize {
        self.dealer.known.len() * Self::OUTCOMES_A_SEAT
    }

    fn tally(&mut self, hands: &Hands, lanes: Range<usize>, counts: &mut [u64]) {
        let (mut strengths, mut best) = ([[0; LANES]; Table::MAX_SEATS], [0; LANES]);
        for (seat, draws) in self.dealer.seats(hands).enumerate() {
            let edge = u16::from(seat == 0 && self.banker_takes_ties);
            for lane in lanes.clone() {
                let strength = 2 * self.dealer.lookup.strength(draws.map(|draw| draw[lane])) + edge;
                strengths[seat][lane] = strength;
                best[lane] = best[lane].max(strength);
            }
        }
        for (seat, ours) in strengths.iter().enumerate().take(self.dealer.known.len()) {
            let theirs = &strengths[usize::from(seat == 0)];
            for lane in lanes.clone() {
                counts[Self::duel_outcome(seat, ours[lane].cmp(&theirs[lane]))] += 1;
                counts[Self::best_outcome(seat)] += u64::from(ours[lane] == best[lane]);
            }
        }
    }

    fn cards(&self, hands: &Hands, lane: usize) -> Vec<TypedCard> {
        self.dealer.cards(hands, lane)
    }
}
