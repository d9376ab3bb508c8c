//! Asks about one goal for every hand of a deck at once.
//!
//! A search of wild cards finds the last steps that reach the goal, whatever the cards. Take 997
//! from three wild cards of 1 to 40: one last step is `1000 − 3`. Only 25 40 makes 1000 and only 3
//! makes 3, so that step belongs to the hand 3 25 40. In general it belongs to each hand that
//! makes its left side, together with each that makes its right.
//!
//! The work follows the number of solutions and not of hands, which suits goals that few make.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Domain, Join, Operand, Search, Want};
use crate::cards::counting::{Multiset, MultisetIndex, multiset_count, multisets};
use crate::twenty_four::fraction::Narrow;
use crate::twenty_four::{Hand, Undecided};

/// A hand as three bits for the copies of each kind, so that adding two keys joins their hands.
type Key = u64;
/// This gives each hand its number of expressions.
type Found = FxHashMap<Key, u64>;
/// The makers of a value are the same as [`Found`], packed to be kept.
type Makers = Rc<[(Key, u64)]>;

/// What the numbers of expressions are wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Counts,
    /// The caller asks only whether they are zero.
    Verdicts,
}

pub struct Sweep<'a> {
    values: &'a [i16],
    purpose: Purpose,
    wild_search: Search,
    hand_search: Search,
    known: FxHashMap<Operand, Makers>,
    /// How many more makers may be remembered.
    room: usize,
    hand_size: usize,
}

impl<'a> Sweep<'a> {
    /// A [`Key`] has no room for more copies.
    pub const MAX_SIZE: usize = 7;
    /// Nor has it room for more kinds.
    pub const MAX_KINDS: usize = 21;

    /// `values` are ascending. A kind is a place in that list.
    pub fn new(values: &'a [i16], domain: Domain, purpose: Purpose, memory_limit: usize) -> Self {
        Self {
            values,
            purpose,
            wild_search: Search::of_wild_cards(domain, values),
            hand_search: Search::new(domain, memory_limit / 2),
            known: FxHashMap::default(),
            room: memory_limit / 2 / size_of::<(Key, u64)>(),
            hand_size: 0,
        }
    }

    /// Returns how many expressions make the goal from each hand, by its [`MultisetIndex`].
    /// `progress` is told the share of last steps done.
    pub fn of_hands(
        mut self,
        size: usize,
        goal: Narrow,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Vec<u64>, Undecided> {
        let part = self.wild_search.wild_cards(size);
        let kinds = self.values.len();
        self.hand_size = size;
        let found = self.find((part, goal), progress)?;
        drop(self);
        let index = MultisetIndex::new(kinds);
        let mut counts = vec![0; multiset_count(kinds, size)];
        for (key, count) in found {
            counts[index.of(&kinds_of(key))] = count;
        }
        Ok(counts)
    }

    fn makers(&mut self, operand: Operand) -> Result<Makers, Undecided> {
        if let Some(known) = self.known.get(&operand) {
            return Ok(known.clone());
        }
        let makers: Makers = self.find(operand, &mut |_| {})?.into_iter().collect();
        // All but one card of the hand are hardly ever asked for the same value again.
        let is_reused = self.wild_search.cards(operand.0).len() + 1 < self.hand_size;
        if is_reused && let Some(room) = self.room.checked_sub(makers.len() + 4) {
            self.room = room;
            self.known.insert(operand, makers.clone());
        }
        Ok(makers)
    }

    fn find(
        &mut self,
        (part, goal): Operand,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Found, Undecided> {
        let size = self.wild_search.cards(part).len();
        // Zero times anything is zero, and wild cards make too many values to go through.
        if size == 1 || goal.is_zero() {
            return self.hand_by_hand(size, goal);
        }
        let mut found = Found::default();
        let joins = self.wild_search.joins(part, goal, Want::All)?;
        for (done, &Join { left, op, right }) in joins.iter().enumerate() {
            progress(done as f32 / joins.len() as f32);
            let has_mirror_image = !op.is_inverse() && left.0 != right.0;
            if has_mirror_image && left.0 < right.0 {
                continue;
            }
            let lefts = self.makers(left)?;
            let rights = self.makers(right)?;
            for &(left, left_count) in lefts.iter() {
                let times = left_count << u8::from(has_mirror_image);
                for &(right, right_count) in rights.iter() {
                    *found.entry(left + right).or_default() += times * right_count;
                }
            }
        }
        Ok(found)
    }

    fn hand_by_hand(&mut self, size: usize, goal: Narrow) -> Result<Found, Undecided> {
        let mut makers = Found::default();
        for kinds in multisets(self.values.len(), size) {
            let hand = Hand::unchecked(kinds.iter().map(|&kind| self.values[usize::from(kind)]));
            let part = self.hand_search.start(hand.values());
            let count = match self.purpose {
                Purpose::Counts => self.hand_search.count_trees((part, goal))?,
                Purpose::Verdicts => self.hand_search.makes(part, goal)?.into(),
            };
            let key = kinds.iter().map(|kind| 1 << (3 * kind)).sum();
            if count > 0 {
                makers.insert(key, count);
            }
        }
        Ok(makers)
    }
}

fn kinds_of(mut key: Key) -> Multiset {
    let mut kinds = Multiset::new();
    while key != 0 {
        let kind = key.trailing_zeros() / 3;
        kinds.push(kind as u8);
        key -= 1 << (3 * kind);
    }
    kinds
}
