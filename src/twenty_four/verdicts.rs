//! Remembers which targets each hand of a deck makes.
//!
//! If two cards combine into another card of the deck, the hand makes whatever that smaller hand
//! makes: 2 3 4 6 7 makes 24 because 7 − 3 leaves 2 4 4 6, which does. For a small target this
//! settles nearly every large hand. The rest are searched one by one, or if they turn out to be
//! many, in one [`Sweep`] of the deck.

use num_traits::PrimInt;

use super::fraction::Narrow;
use super::plain_search::PlainSearch;
use super::search::{Domain, Purpose, Search, Sweep};
use super::{Hand, Op, Rules, Undecided, few_ops};
use crate::cards::counting::{Multiset, MultisetIndex, multiset_count, multisets};

/// The limit is small enough for several workers to have a search each.
const MEMORY_LIMIT: usize = 40 << 20;
/// A sweep is made once searches have cost this much for each hand that it would decide.
const EFFORT_THAT_CALLS_FOR_A_SWEEP: u64 = 8;
/// With a small target, only a handful of hands of this size miss it.
const SIZE_DECIDED_IN_FULL: usize = 7;
const MOST_MISSES_TO_BUILD_ON: usize = 200;

/// `Mask` has a bit for each target, and above those one that marks an entry as known.
pub struct Verdicts<Mask> {
    values: Vec<i16>,
    targets: Vec<i32>,
    rules: Rules,
    /// Each pair of kinds combines into these kinds.
    merges: Vec<Vec<u8>>,
    index: MultisetIndex,
    by_size: [KnownOfSize<Mask>; Hand::MAX_SIZE + 1],
    domain: Domain,
    search: Search,
    /// Only rules with powers, roots or factorials need this.
    plain_search: Option<PlainSearch>,
    /// This is the size of the smallest hand searched since a sweep was last considered.
    smallest_searched: usize,
    /// The search's effort at the last sweep.
    swept_at: u64,
}

/// What is known of the hands of one size. Both lists are empty until they are needed.
struct KnownOfSize<Mask> {
    remembered: Vec<Mask>,
    /// Whether each makes the target with all of its cards.
    swept: Vec<bool>,
}

impl<Mask: PrimInt> Verdicts<Mask> {
    /// `values` are ascending. A kind is a place in that list. The rules' own target is not used.
    pub fn new(values: Vec<i16>, targets: Vec<i32>, rules: Rules) -> Self {
        let merges_of = |a: i16, b: i16| {
            let low = a.min(b);
            let high = a.max(b);
            let quotient = |a: i16, b: i16| a.checked_div(b).filter(|quotient| quotient * b == a);
            let results = [
                (Op::Sub, Some(high - low)),
                (Op::Add, Some(low + high)),
                (Op::Div, quotient(high, low)),
                (Op::Mul, Some(low * high)),
                (Op::Sub, (low < high).then_some(low - high)),
                (Op::Div, quotient(low, high).filter(|_| low < 0)),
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
            by_size: std::array::from_fn(|_| KnownOfSize {
                remembered: Vec::new(),
                swept: Vec::new(),
            }),
            domain,
            search: Search::new(domain, MEMORY_LIMIT),
            plain_search: rules.has_extra_ops().then(|| PlainSearch::new(rules)),
            rules,
            values,
            targets,
            smallest_searched: usize::MAX,
            swept_at: 0,
        }
    }

    pub fn kinds(&self) -> usize {
        self.values.len()
    }

    pub fn hand(&self, kinds: &[u8]) -> Hand {
        Hand::unchecked(kinds.iter().map(|&kind| self.values[usize::from(kind)]))
    }

    fn known_bit(&self) -> Mask {
        Mask::one() << self.targets.len()
    }

    pub fn all_targets(&self) -> Mask {
        self.known_bit() - Mask::one()
    }

    /// Returns the targets that the ascending `hand` makes.
    #[inline]
    pub fn decide_and_remember(&mut self, hand: &[u8]) -> Result<Mask, Undecided> {
        let place = self.index.of(hand);
        let entry = match self.by_size[hand.len()].remembered.get(place) {
            Some(&entry) if !entry.is_zero() => entry,
            _ => self.remember(hand, place)?,
        };
        Ok(entry & !self.known_bit())
    }

    /// Decides a hand that is met for the first time, and returns its new entry.
    fn remember(&mut self, hand: &[u8], place: usize) -> Result<Mask, Undecided> {
        let size = hand.len();
        if self.by_size[size].remembered.is_empty() {
            self.by_size[size].remembered = vec![Mask::zero(); multiset_count(self.kinds(), size)];
        }
        let entry = self.decide(hand)? | self.known_bit();
        self.by_size[size].remembered[place] = entry;
        Ok(entry)
    }

    /// Decides a hand that will not come again, so that its verdict need not be remembered.
    pub fn decide(&mut self, hand: &[u8]) -> Result<Mask, Undecided> {
        let all = self.all_targets();
        let mut made = self.made_with_a_card_less(hand, all)?;
        let swept = &self.by_size[hand.len()].swept;
        if !swept.is_empty() {
            return Ok(if swept[self.index.of(hand)] { all } else { made });
        }
        let (sure, mut open) = self.by_arithmetic(hand, all & !made);
        made = made | sure;
        if !open.is_zero() {
            made = made | self.made_by_merging(hand, open)?;
            open = open & !made;
        }
        if !open.is_zero() {
            made = made | self.made_by_search(hand, open)?;
        }
        Ok(made)
    }

    /// Of the `open` targets, returns those that are surely made and those that are still open.
    #[inline]
    fn by_arithmetic(&self, hand: &[u8], mut open: Mask) -> (Mask, Mask) {
        let mut made = Mask::zero();
        if self.rules.ops.has_all_four() {
            return (made, open);
        }
        let cards = self.hand(hand);
        for (place, &target) in self.targets.iter().enumerate() {
            let bit = open & Mask::one() << place;
            if let Some(makes) = few_ops::verdict(cards.values(), target, self.rules) {
                open = open & !bit;
                made = if makes { made | bit } else { made };
            }
        }
        (made, open)
    }

    fn made_by_search(&mut self, hand: &[u8], open: Mask) -> Result<Mask, Undecided> {
        let mut made = Mask::zero();
        let cards = self.hand(hand);
        let part = self.search.start(cards.values());
        for (bit, &target) in self.targets.iter().enumerate() {
            let bit = Mask::one() << bit;
            if (open & bit).is_zero() {
                continue;
            }
            let mut makes = self.search.makes(part, Narrow::whole(target.into()))?;
            if let (false, Some(plain_search)) = (makes, &mut self.plain_search) {
                makes = plain_search.first(cards, target)?.is_some();
            }
            if makes {
                made = made | bit;
            }
        }
        self.smallest_searched = self.smallest_searched.min(hand.len());
        Ok(made)
    }

    /// Returns how much it has searched so far.
    pub fn effort(&self) -> u64 {
        self.search.effort()
    }

    /// Sweeps hands of up to `size` cards if searching them has come to cost more, and says whether
    /// it did. The largest hands go first, since their verdicts spare those of the smaller ones.
    pub fn sweep_if_due(
        &mut self,
        size: usize,
        progress: &mut dyn FnMut(f32),
    ) -> Result<bool, Undecided> {
        let searched = std::mem::replace(&mut self.smallest_searched, usize::MAX);
        let sizes = searched.max(5)..=size.min(Sweep::MAX_SIZE);
        let due = |size| EFFORT_THAT_CALLS_FOR_A_SWEEP * multiset_count(self.kinds(), size) as u64;
        if let [target] = *self.targets
            && self.plain_search.is_none()
            && self.kinds() <= Sweep::MAX_KINDS
            && let Some(size) = sizes.rev().find(|&size| self.by_size[size].swept.is_empty())
            && self.search.effort() - self.swept_at > due(size)
        {
            self.swept_at = self.search.effort();
            let sweep = Sweep::new(&self.values, self.domain, Purpose::Verdicts, MEMORY_LIMIT);
            let counts = sweep.of_hands(size, Narrow::whole(target.into()), progress)?;
            self.by_size[size].swept = counts.iter().map(|&count| count > 0).collect();
            return Ok(true);
        }
        Ok(false)
    }

    /// Lists all hands of this size that may miss a target, in dictionary order. The result is
    /// `None` if they are many.
    ///
    /// A hand misses only if it still does with its two lowest cards merged. So each comes from a
    /// smaller hand that misses, by parting one card into two that are no higher than the rest. If
    /// a pair is merged by subtracting, a miss 1 5 5 … gives the candidates 1 2 5 5 …, 2 3 5 5 …, 3
    /// 4 5 5 … and 4 5 5 5 ….
    pub fn possible_misses(&mut self, size: usize) -> Result<Option<Vec<Multiset>>, Undecided> {
        if size <= SIZE_DECIDED_IN_FULL {
            return Ok(None);
        }
        let kinds = self.kinds() as u8;
        let pairs: Vec<_> = (0..kinds).flat_map(|b| (0..=b).map(move |a| [a, b])).collect();
        let merge = |[a, b]: [u8; 2]| {
            self.merges[usize::from(a) * self.kinds() + usize::from(b)].first().copied()
        };
        let merges: Option<Vec<u8>> = pairs.iter().copied().map(merge).collect();
        let Some(merges) = merges else { return Ok(None) };
        let mut hands = Vec::new();
        for hand in multisets(self.kinds(), SIZE_DECIDED_IN_FULL) {
            if self.decide_and_remember(&hand)? != self.all_targets() {
                hands.push(hand);
            }
            if hands.len() > MOST_MISSES_TO_BUILD_ON {
                return Ok(None);
            }
        }
        for _ in SIZE_DECIDED_IN_FULL..size {
            for smaller in std::mem::take(&mut hands) {
                for (pair, merged) in pairs.iter().zip(&merges) {
                    let mut rest = smaller.clone();
                    let parted = smaller.binary_search(merged).map(|place| rest.remove(place));
                    if parted.is_ok() && pair[1] <= rest[0] {
                        hands.push(pair.iter().chain(&rest).copied().collect());
                    }
                }
            }
        }
        hands.sort_unstable();
        Ok(Some(hands))
    }

    fn made_with_a_card_less(&mut self, hand: &[u8], all: Mask) -> Result<Mask, Undecided> {
        let mut made = Mask::zero();
        if !self.rules.uses_any_cards() || hand.len() == 1 {
            return Ok(made);
        }
        for place in 0..hand.len() {
            let smaller: Multiset =
                hand[..place].iter().chain(&hand[place + 1..]).copied().collect();
            made = made | self.decide_and_remember(&smaller)?;
            if made == all {
                break;
            }
        }
        Ok(made)
    }

    fn made_by_merging(&mut self, hand: &[u8], open: Mask) -> Result<Mask, Undecided> {
        let mut made = Mask::zero();
        if hand.len() <= 3 {
            return Ok(made);
        }
        for second in 1..hand.len() {
            for first in 0..second {
                let pair = usize::from(hand[first]) * self.kinds() + usize::from(hand[second]);
                for choice in 0..self.merges[pair].len() {
                    let smaller = merged(hand, first, second, self.merges[pair][choice]);
                    made = made | self.decide_and_remember(&smaller)?;
                    if made & open == open {
                        return Ok(made);
                    }
                }
            }
        }
        Ok(made)
    }
}

/// Returns the hand with two of its cards replaced by `kind`, still ascending.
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
