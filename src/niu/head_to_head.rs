//! The exact odds of one seat against the banker, over as many as 4 × 10^12 deals.
//!
//! Each side's possible draws are sorted by the strength they give. Sweeping upwards, a counter for
//! every small set of cards says how many weaker draws of the other side contain that set.
//! Inclusion and exclusion over a draw's own subsets then gives the weaker draws that share no card
//! with it, so the work grows with the number of hands, not of pairs of hands.

use serde::{Deserialize, Serialize};

use super::lookup::{Lookup, STRENGTHS};
use super::{HAND_SIZE, Table, Ties};
use crate::cards::counting::binomial;
use crate::cards::{Card, Chance};

/// One side's prospects against the other, out of the same total of deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HeadToHead {
    pub win: Chance,
    pub draw: Chance,
    pub loss: Chance,
    /// The points gained in all those deals together.
    pub total_points: i128,
}

impl HeadToHead {
    /// The same deals as the other side sees them.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { win: self.loss, loss: self.win, total_points: -self.total_points, ..self }
    }

    /// For display. The exact value is [`Self::total_points`] over the total of deals.
    pub fn expected_points(self) -> f64 {
        self.total_points as f64 / self.win.total() as f64
    }
}

impl Table {
    /// A seat's odds against the banker, with every known card out of the deck.
    /// `None` for the banker and for a seat that is not there. `progress` is told the share done.
    pub fn against_banker(&self, seat: usize, progress: &mut dyn FnMut(f32)) -> Option<HeadToHead> {
        if !(1..self.seat_count()).contains(&seat) {
            return None;
        }
        let (lookup, unseen) = (Lookup::new(&self.rules), self.unseen());
        let (ours, theirs) = (self.cards(seat), self.cards(0));
        let may_overlap = ours.len() < HAND_SIZE && theirs.len() < HAND_SIZE;
        let [player, banker] =
            [ours, theirs].map(|it| Side::new(&it, &unseen, &lookup, may_overlap));
        let total = binomial(unseen.len(), player.draws)
            * binomial(unseen.len() - player.draws, banker.draws);

        let mut settle = |winner: &Side, loser: &Side, takes_ties: bool, start: f32| {
            let beaten = sweep(winner, loser, takes_ties, &mut |done| progress(start + done / 2.0));
            let (mut deals, mut points) = (0, 0);
            for (strength, count) in beaten.into_iter().enumerate().filter(|&(_, count)| count > 0)
            {
                let category = lookup.category_of(strength, &self.rules);
                deals += count as u128;
                points +=
                    i128::from(count) * category.map_or(0, |it| self.rules.multiplier(it).into());
            }
            (deals, points)
        };
        let (wins, gained) = settle(&player, &banker, false, 0.0);
        let (losses, lost) = settle(&banker, &player, self.rules.ties() == Ties::Banker, 0.5);
        Some(HeadToHead {
            win: Chance::new(wins, total),
            draw: Chance::new(total - wins - losses, total),
            loss: Chance::new(losses, total),
            total_points: gained - lost,
        })
    }
}

/// Ascending places among the unseen cards, six bits each from the low end.
type Drawn = u32;

/// Every way that one side can fill its hand.
struct Side {
    draws: usize,
    /// How many draws give each strength.
    counts: Vec<i32>,
    /// The draws themselves, if the other side draws too and so may want the same cards.
    by_strength: Option<Vec<Vec<Drawn>>>,
}

impl Side {
    fn new(known: &[Card], unseen: &[Card], lookup: &Lookup, may_overlap: bool) -> Self {
        let mut side = Self {
            draws: HAND_SIZE - known.len(),
            counts: vec![0; STRENGTHS],
            by_strength: may_overlap.then(|| vec![Vec::new(); STRENGTHS]),
        };
        let mut hand = [0; HAND_SIZE];
        hand[side.draws..]
            .iter_mut()
            .zip(known)
            .for_each(|(slot, card)| *slot = card.index().into());
        match side.draws {
            0 => side.add(lookup.strength(hand), 0),
            draws => side.fill(draws - 1, hand, 0, unseen, lookup),
        }
        side
    }

    #[inline]
    fn add(&mut self, strength: u16, drawn: Drawn) {
        self.counts[usize::from(strength)] += 1;
        if let Some(by_strength) = &mut self.by_strength {
            by_strength[usize::from(strength)].push(drawn);
        }
    }

    /// Tries each of `unseen` in `slot`, and only lower cards in the slots before it.
    fn fill(
        &mut self,
        slot: usize,
        mut hand: [u16; HAND_SIZE],
        drawn: Drawn,
        unseen: &[Card],
        lookup: &Lookup,
    ) {
        let choices = (0..).zip(unseen).map(|(place, card)| (place, u16::from(card.index())));
        if slot == 0 {
            let [_, b, c, d, e] = hand;
            return choices.for_each(|(place, a)| {
                self.add(lookup.strength([a, b, c, d, e]), drawn << 6 | place)
            });
        }
        for (place, card) in choices {
            hand[slot] = card;
            self.fill(slot - 1, hand, drawn << 6 | place, &unseen[..place as usize], lookup);
        }
    }
}

/// For each strength, the deals in which `upper` has it and `lower` has less (or no more).
fn sweep(upper: &Side, lower: &Side, or_equal: bool, progress: &mut dyn FnMut(f32)) -> Vec<i64> {
    let (Some(uppers), Some(lowers)) = (&upper.by_strength, &lower.by_strength) else {
        let weaker =
            |strength: usize| lower.counts[..strength + usize::from(or_equal)].iter().sum::<i32>();
        return (0..STRENGTHS)
            .map(|it| i64::from(upper.counts[it]) * i64::from(weaker(it)))
            .collect();
    };
    // Five shared cards make the same hand on both sides, which needs no counter.
    let most_shared = upper.draws.min(lower.draws).min(HAND_SIZE - 1);
    let meets_itself = i64::from(or_equal && upper.draws.min(lower.draws) == HAND_SIZE);
    let (mut ours, mut theirs) =
        (Subsets::new(upper.draws, most_shared), Subsets::new(lower.draws, most_shared));
    let mut containing = vec![0i32; Subsets::numbers_below(most_shared + 1)];
    let hands: usize = uppers.iter().map(Vec::len).sum();

    let (mut beaten, mut added, mut done) = (Vec::new(), 0, 0);
    for (strength, draws) in uppers.iter().enumerate() {
        if !draws.is_empty() {
            let weaker = strength + usize::from(or_equal);
            for &drawn in lowers[added..weaker].iter().flatten() {
                theirs.each(drawn, |subset, _| containing[subset] += 1);
            }
            added = weaker;
            done += draws.len();
            progress(done as f32 / hands as f32);
        }
        let apart_from = |&drawn: &Drawn| {
            let mut apart = 0;
            ours.each(drawn, |subset, sign| apart += sign * containing[subset]);
            i64::from(apart) - meets_itself
        };
        beaten.push(draws.iter().map(apart_from).sum());
    }
    beaten
}

/// Numbers the small subsets of a draw, each from the subset without its highest card.
struct Subsets {
    steps: Vec<Extension>,
    numbers: [u32; 32],
}

struct Extension {
    /// The step that made the smaller subset; 0 for the empty one.
    parent: usize,
    shift: u32,
    /// What each place adds to the number, as this subset's highest card.
    terms: [u32; 64],
    sign: i32,
}

impl Subsets {
    /// How many sets of cards have fewer than `size` members.
    fn numbers_below(size: usize) -> usize {
        (0..size).map(|smaller| binomial(52, smaller) as usize).sum()
    }

    fn new(draws: usize, largest: usize) -> Self {
        let masks: Vec<u32> =
            (0..1u32 << draws).filter(|it| it.count_ones() as usize <= largest).collect();
        let extension = |&mask: &u32| {
            let (size, highest) = (mask.count_ones() as usize, mask.ilog2());
            Extension {
                parent: masks.partition_point(|&other| other < mask ^ 1 << highest),
                shift: 6 * highest,
                terms: std::array::from_fn(|place| {
                    (binomial(place, size) + binomial(52, size - 1)) as u32
                }),
                sign: if size % 2 == 0 { 1 } else { -1 },
            }
        };
        Self { steps: masks[1..].iter().map(extension).collect(), numbers: [0; 32] }
    }

    /// Visits each subset's number, with +1 if its size is even and −1 if odd.
    #[inline]
    fn each(&mut self, drawn: Drawn, mut visit: impl FnMut(usize, i32)) {
        visit(0, 1);
        for (index, step) in self.steps.iter().enumerate() {
            let number =
                self.numbers[step.parent % 32] + step.terms[(drawn >> step.shift) as usize % 64];
            self.numbers[(index + 1) % 32] = number;
            visit(number as usize, step.sign);
        }
    }
}
