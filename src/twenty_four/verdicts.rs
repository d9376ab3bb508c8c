//! Remembers which targets each hand of a deck makes.
//!
//! If two cards combine into another card of the deck, the hand makes whatever that smaller hand
//! makes. This settles nearly every large hand without a search.

use num_traits::PrimInt;

use super::fraction::Narrow;
use super::search::{Domain, MEMORY_LIMIT, Search};
use super::{Hand, Op, Rules, Undecided};
use crate::cards::counting::{Multiset, MultisetIndex, multiset_count};

/// `Mask` has a bit for each target, and above those one that marks an entry as known.
pub struct Verdicts<Mask> {
    values: Vec<u16>,
    targets: Vec<i32>,
    any_cards: bool,
    /// For each pair of kinds, the kinds they combine into.
    merges: Vec<Vec<u8>>,
    index: MultisetIndex,
    by_size: [Vec<Mask>; Hand::MAX_SIZE + 1],
    search: Search,
}

impl<Mask: PrimInt> Verdicts<Mask> {
    /// `values` are ascending. A kind is a place in that list. The rules' own target is not used.
    pub fn new(values: Vec<u16>, targets: Vec<i32>, rules: Rules) -> Self {
        let merges_of = |a: u16, b: u16| {
            let (low, high) = (a.min(b), a.max(b));
            let quotient = high.checked_div(low).filter(|quotient| quotient * low == high);
            let results = [
                (Op::Sub, Some(high - low)),
                (Op::Add, Some(low + high)),
                (Op::Div, quotient),
                (Op::Mul, Some(low * high)),
            ];
            let allowed = results.into_iter().filter(|&(op, _)| rules.ops.has(op));
            allowed
                .filter_map(|(_, result)| Some(values.binary_search(&result?).ok()? as u8))
                .collect()
        };
        let pairs = values.iter().flat_map(|&a| values.iter().map(move |&b| (a, b)));
        let domain = Domain::new(rules, targets.iter().any(|&target| target < 0));
        Self {
            merges: pairs.map(|(a, b)| merges_of(a, b)).collect(),
            index: MultisetIndex::new(values.len()),
            by_size: Default::default(),
            search: Search::new(domain, MEMORY_LIMIT / 2),
            any_cards: rules.uses_any_cards(),
            values,
            targets,
        }
    }

    pub fn kinds(&self) -> usize {
        self.values.len()
    }

    pub fn hand(&self, kinds: &[u8]) -> Hand {
        Hand::collect(kinds.iter().map(|&kind| self.values[usize::from(kind)]))
    }

    fn known_bit(&self) -> Mask {
        Mask::one() << self.targets.len()
    }

    /// The targets that the ascending `hand` makes.
    pub fn remembered(&mut self, hand: &[u8]) -> Result<Mask, Undecided> {
        let (size, place, known) = (hand.len(), self.index.of(hand), self.known_bit());
        if self.by_size[size].is_empty() {
            self.by_size[size] = vec![Mask::zero(); multiset_count(self.kinds(), size)];
        }
        if self.by_size[size][place].is_zero() {
            self.by_size[size][place] = self.decide(hand)? | known;
        }
        Ok(self.by_size[size][place] & !known)
    }

    /// As [`Self::remembered`], for a hand that will not come again.
    pub fn decide(&mut self, hand: &[u8]) -> Result<Mask, Undecided> {
        let all = self.known_bit() - Mask::one();
        let mut made = self.made_with_a_card_less(hand, all)?;
        if made != all {
            made = made | self.made_by_merging(hand, all)?;
        }
        if made != all {
            let part = self.search.start(self.hand(hand).values());
            for (bit, &target) in self.targets.iter().enumerate() {
                let bit = Mask::one() << bit;
                if (made & bit).is_zero()
                    && self.search.makes(part, Narrow::whole(target.into()))?
                {
                    made = made | bit;
                }
            }
        }
        Ok(made)
    }

    fn made_with_a_card_less(&mut self, hand: &[u8], all: Mask) -> Result<Mask, Undecided> {
        let mut made = Mask::zero();
        for place in 0..if self.any_cards && hand.len() > 1 { hand.len() } else { 0 } {
            let smaller: Multiset =
                hand[..place].iter().chain(&hand[place + 1..]).copied().collect();
            made = made | self.remembered(&smaller)?;
            if made == all {
                break;
            }
        }
        Ok(made)
    }

    fn made_by_merging(&mut self, hand: &[u8], all: Mask) -> Result<Mask, Undecided> {
        let mut made = Mask::zero();
        if hand.len() <= 3 {
            return Ok(made);
        }
        for second in 1..hand.len() {
            for first in 0..second {
                let pair = usize::from(hand[first]) * self.kinds() + usize::from(hand[second]);
                for choice in 0..self.merges[pair].len() {
                    let smaller = merged(hand, first, second, self.merges[pair][choice]);
                    made = made | self.remembered(&smaller)?;
                    if made == all {
                        return Ok(made);
                    }
                }
            }
        }
        Ok(made)
    }
}

/// The hand with two of its cards replaced by `kind`, still ascending.
fn merged(hand: &[u8], first: usize, second: usize, kind: u8) -> Multiset {
    let mut smaller = Multiset::new();
    let mut waiting = Some(kind);
    for (place, &card) in hand.iter().enumerate() {
        if place != first && place != second {
            if let Some(kind) = waiting.take_if(|kind| *kind <= card) {
                smaller.push(kind);
            }
            smaller.push(card);
        }
    }
    smaller.extend(waiting);
    smaller
}
