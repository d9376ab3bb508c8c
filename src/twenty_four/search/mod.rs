//! Answers "can these cards make this value, and by which last step?".
//!
//! The hand is cut in two. For each value that the smaller part makes, and each operator, the
//! larger part must make one particular value, which is the same question on fewer cards. Parts
//! that are asked often get a table of everything they make.
//!
//! For 24 from 3 3 8 8, one cut is 8 against 3 3 8. Then `8 ÷ x = 24` needs 1/3, which cuts into
//! 3 against 3 8: `3 − x = 1/3` needs 8/3, and that is in the table of 3 8.

mod domain;
mod joins;
mod parts;
mod sweep;
mod tables;
mod trees;
mod values;
mod ways;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use domain::Domain;
pub use joins::{Join, Want};
pub use parts::PartId;
use parts::{Parts, Split};
pub use sweep::{Purpose, Sweep};
use tables::PartMemory;
use ways::{Ways, allowed_ways};

use super::fraction::Narrow;
use super::{Hand, Undecided};

/// Leaves room for results and allocator slack within a worker's 512 MB.
pub const MEMORY_LIMIT: usize = 320 << 20;
/// Cards numbered from here stand for the values given to [`Search::with_stand_ins`].
pub const FIRST_STAND_IN: i16 = 1000;

/// A value, and the cards that make it.
pub type Operand = (PartId, Narrow);

pub struct Search {
    domain: Domain,
    allowed_ways: Ways,
    memory_limit: usize,
    stand_ins: Vec<Vec<Narrow>>,
    parts: Parts,
    memories: Vec<PartMemory>,
    values_stored: usize,
    dead_ends: FxHashSet<Operand>,
    tree_counts: FxHashMap<Operand, u64>,
    effort: u64,
}

impl Search {
    pub fn new(domain: Domain, memory_limit: usize) -> Self {
        Self {
            domain,
            allowed_ways: allowed_ways(domain.ops),
            memory_limit,
            stand_ins: Vec::new(),
            parts: Parts::default(),
            memories: Vec::new(),
            values_stored: 0,
            dead_ends: FxHashSet::default(),
            tree_counts: FxHashMap::default(),
            effort: 0,
        }
    }

    /// Makes a search with cards that each stand for any one of some values: a fraction in a game
    /// that is under way, or every rank of a deck.
    pub fn with_stand_ins(domain: Domain, stand_ins: Vec<Vec<Narrow>>) -> Self {
        Self { stand_ins, ..Self::new(domain, MEMORY_LIMIT) }
    }

    /// Makes a search whose one stand-in is for any card with these values.
    pub fn of_wild_cards(domain: Domain, values: &[i16]) -> Self {
        let wild_card = values.iter().map(|&value| Narrow::whole(value.into())).collect();
        Self::with_stand_ins(domain, vec![wild_card])
    }

    pub fn wild_cards(&mut self, count: usize) -> PartId {
        self.part(&[FIRST_STAND_IN; Hand::MAX_SIZE][..count])
    }

    /// Returns how many values it has tried so far: a clock that is the same on every machine.
    pub fn effort(&self) -> u64 {
        self.effort
    }

    /// Says whether the next [`Self::start`] will drop what is remembered.
    pub fn is_full(&self) -> bool {
        self.bytes() > self.memory_limit / 2
    }

    /// Begins on a new hand, which may drop what was remembered and so every earlier [`PartId`].
    pub fn start(&mut self, cards: &[i16]) -> PartId {
        if self.is_full() {
            let stand_ins = std::mem::take(&mut self.stand_ins);
            let effort = self.effort;
            *self = Self { stand_ins, effort, ..Self::new(self.domain, self.memory_limit) };
        }
        self.part(cards)
    }

    /// `cards` are ascending.
    pub fn part(&mut self, cards: &[i16]) -> PartId {
        let part = self.parts.id(cards);
        self.memories.resize_with(self.parts.count(), PartMemory::default);
        part
    }

    pub fn cards(&self, part: PartId) -> &[i16] {
        self.parts.cards(part)
    }

    /// Lists every way to cut the part in two, the most lopsided first.
    pub fn splits(&mut self, part: PartId) -> Rc<[Split]> {
        self.parts.known_splits(part).unwrap_or_else(|| {
            let splits = self.parts.find_splits(part);
            self.memories.resize_with(self.parts.count(), PartMemory::default);
            splits
        })
    }

    fn card_values(&self, card: i16) -> impl Iterator<Item = Narrow> {
        let stand_in =
            usize::try_from(card - FIRST_STAND_IN).ok().map(|index| &self.stand_ins[index]);
        let number = stand_in.is_none().then(|| Narrow::whole(card.into()));
        number.into_iter().chain(stand_in.into_iter().flatten().copied())
    }

    /// No value that the part makes has a greater weight. Small cards cannot reach a large goal.
    #[inline]
    fn heaviest(&self, part: PartId) -> u64 {
        match &self.memories[part].values {
            Some(table) => table.heaviest(),
            None => self.parts.weight(part),
        }
    }

    fn bytes(&self) -> usize {
        // Entries are counted at twice their size, for the slack in growing tables.
        let entries = self.values_stored + self.dead_ends.len() + self.tree_counts.len();
        self.parts.bytes() + entries * 2 * size_of::<(Operand, u64)>()
    }

    #[inline]
    pub fn makes(&mut self, part: PartId, goal: Narrow) -> Result<bool, Undecided> {
        if !self.domain.allows(goal) {
            return Ok(false);
        }
        match &self.memories[part].values {
            Some(values) => Ok(values.contains(goal)),
            None => self.makes_without_table(part, goal),
        }
    }

    fn makes_without_table(&mut self, part: PartId, goal: Narrow) -> Result<bool, Undecided> {
        let heaviest = self.heaviest(part);
        if goal.weight() > heaviest && goal.least_weight() > heaviest {
            return Ok(false);
        }
        if self.deserves_table(part) {
            return Ok(self.values(part)?.contains(goal));
        }
        // Large parts are asked for the same value along many paths: a − b − c, a − c − b.
        let is_large = self.cards(part).len() > 5;
        if is_large && self.dead_ends.contains(&(part, goal)) {
            return Ok(false);
        }
        let found = self.first_join((part, goal), &mut |_| {})?.is_some();
        if is_large && !found && !self.is_full() {
            self.dead_ends.insert((part, goal));
        }
        Ok(found)
    }
}
