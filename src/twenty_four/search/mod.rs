//! Answers "can these cards make this value, and by which last step?".
//!
//! The hand is cut in two. For each value that the smaller part makes, and each operator, the
//! larger part must make one particular value, which is the same question on fewer cards. Parts
//! that are asked often get a table of everything they make.
//!
//! For 24 from 3 3 8 8, one cut is 8 against 3 3 8. Then `8 ÷ x = 24` needs 1/3, which cuts into
//! 3 against 3 8: `3 − x = 1/3` needs 8/3, and that is in the table of 3 8.

mod domain;
mod parts;
mod sweep;
mod tables;
mod trees;
mod values;
mod ways;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use domain::Domain;
pub use parts::PartId;
use parts::{Parts, Split};
pub use sweep::{Purpose, Sweep};
use tables::Memory;
use ways::{WAYS, Way, Ways, allowed_ways, sift_ways, solvable_ways};

use super::fraction::Narrow;
use super::{Hand, Op, Undecided};

/// Leaves room for results and allocator slack within a worker's 512 MB.
pub const MEMORY_LIMIT: usize = 320 << 20;
/// Cards numbered from here stand for the values given to [`Search::with_stand_ins`].
pub const FIRST_STAND_IN: u16 = 1000;

/// From this size on, a search for one solution begins with the most even cuts. Their parts have
/// tables, where a lopsided cut may go through all of a large part in vain.
const FEWEST_CARDS_CUT_EVENLY: usize = 7;

/// A value, and the cards that make it.
pub type Operand = (PartId, Narrow);

/// The last step towards a goal.
#[derive(Clone, Copy)]
pub struct Join {
    pub left: Operand,
    pub op: Op,
    pub right: Operand,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Want {
    First,
    /// Every join in which neither operand is zero.
    NonZero,
    All,
}

pub struct Search {
    domain: Domain,
    allowed_ways: Ways,
    memory_limit: usize,
    stand_ins: Vec<Vec<Narrow>>,
    parts: Parts,
    memories: Vec<Memory>,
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

    /// A search with cards that each stand for any one of some values: a fraction in a game that
    /// is under way, or every rank of a deck.
    pub fn with_stand_ins(domain: Domain, stand_ins: Vec<Vec<Narrow>>) -> Self {
        Self { stand_ins, ..Self::new(domain, MEMORY_LIMIT) }
    }

    /// A search whose one stand-in is for any card with these values.
    pub fn of_wild_cards(domain: Domain, values: &[u16]) -> Self {
        let wild_card = values.iter().map(|&value| Narrow::whole(value.into())).collect();
        Self::with_stand_ins(domain, vec![wild_card])
    }

    pub fn wild_cards(&mut self, count: usize) -> PartId {
        self.part(&[FIRST_STAND_IN; Hand::MAX_SIZE][..count])
    }

    /// How many values it has tried so far: a clock that is the same on every machine.
    pub fn effort(&self) -> u64 {
        self.effort
    }

    /// Whether the next [`Self::start`] will drop what is remembered.
    pub fn is_full(&self) -> bool {
        self.bytes() > self.memory_limit / 2
    }

    /// Begins on a new hand, which may drop what was remembered and so every earlier [`PartId`].
    pub fn start(&mut self, cards: &[u16]) -> PartId {
        if self.is_full() {
            let (stand_ins, effort) = (std::mem::take(&mut self.stand_ins), self.effort);
            *self = Self { stand_ins, effort, ..Self::new(self.domain, self.memory_limit) };
        }
        self.part(cards)
    }

    /// `cards` are ascending.
    pub fn part(&mut self, cards: &[u16]) -> PartId {
        let part = self.parts.id(cards);
        self.memories.resize_with(self.parts.count(), Memory::default);
        part
    }

    pub fn cards(&self, part: PartId) -> &[u16] {
        self.parts.cards(part)
    }

    /// Every way to cut the part in two, the most lopsided first.
    pub fn splits(&mut self, part: PartId) -> Rc<[Split]> {
        self.parts.known_splits(part).unwrap_or_else(|| {
            let splits = self.parts.find_splits(part);
            self.memories.resize_with(self.parts.count(), Memory::default);
            splits
        })
    }

    fn card_values(&self, card: u16) -> impl Iterator<Item = Narrow> {
        let stand_in =
            card.checked_sub(FIRST_STAND_IN).map(|index| &self.stand_ins[usize::from(index)]);
        let number = stand_in.is_none().then(|| Narrow::whole(card.into()));
        number.into_iter().chain(stand_in.into_iter().flatten().copied())
    }

    /// No value that the part makes has a greater weight. Small cards cannot reach a large goal.
    fn heaviest(&self, part: PartId) -> u64 {
        let weight =
            |&card: &u16| if card < FIRST_STAND_IN { u64::from(card) + 1 } else { u64::MAX };
        match &self.memories[part].values {
            Some(table) => table.heaviest(),
            None => self.cards(part).iter().map(weight).fold(1, u64::saturating_mul),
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

    /// The last steps by which the part makes the goal. `a + b` and `b + a` are two.
    pub fn joins(
        &mut self,
        part: PartId,
        goal: Narrow,
        want: Want,
    ) -> Result<Vec<Join>, Undecided> {
        let mut joins = Vec::new();
        self.add_joins((part, goal), want, &mut joins)?;
        Ok(joins)
    }

    /// As [`Self::joins`], onto the end of a list.
    pub fn add_joins(
        &mut self,
        (part, goal): Operand,
        want: Want,
        joins: &mut Vec<Join>,
    ) -> Result<(), Undecided> {
        for &split in self.splits(part).iter() {
            self.add_joins_across(split, goal, 0, want, joins)?;
        }
        Ok(())
    }

    /// One last step by which the part makes the goal. `progress` is told the share of the work
    /// that it would take to find none.
    fn first_join(
        &mut self,
        (part, goal): Operand,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Option<Join>, Undecided> {
        let (splits, mut joins) = (self.splits(part), Vec::new());
        let is_long = self.cards(part).len() >= FEWEST_CARDS_CUT_EVENLY;
        // Each card that moves to the larger part makes about four times the work.
        let work = |search: &Self, &(_, large): &Split| 1 << (2 * search.cards(large).len());
        let all: u32 = if is_long { splits.iter().map(|it| work(self, it)).sum() } else { 0 };
        let (mut done, weight) = (0, goal.least_weight());
        for place in 0..splits.len() {
            let split = splits[if is_long { splits.len() - 1 - place } else { place }];
            if is_long {
                progress(done as f32 / all as f32);
                done += work(self, &split);
            }
            self.add_joins_across(split, goal, weight, Want::First, &mut joins)?;
            if let Some(&join) = joins.first() {
                return Ok(Some(join));
            }
        }
        Ok(None)
    }

    /// Passes over operands that are too light for a goal of this weight; 0 passes over none.
    #[inline]
    fn add_joins_across(
        &mut self,
        (small, large): Split,
        goal: Narrow,
        goal_weight: u64,
        want: Want,
        joins: &mut Vec<Join>,
    ) -> Result<(), Undecided> {
        let knowns = self.values(small)?;
        let lightest = goal_weight.div_ceil(self.heaviest(large));
        if knowns.heaviest() < lightest {
            return Ok(());
        }
        self.effort += knowns.as_slice().len() as u64;
        for &known in knowns.as_slice() {
            if known.weight() < lightest || (known.is_zero() && want == Want::NonZero) {
                continue;
            }
            if known.is_zero() && goal.is_zero() {
                self.add_joins_of_zero(small, large, want, joins)?;
            }
            let mut ways = self.allowed_ways
                & match &self.memories[large].values {
                    Some(table) => sift_ways(known, goal, |it| table.may_have(it)),
                    None => solvable_ways(known, goal),
                };
            loop {
                if want == Want::First && !joins.is_empty() {
                    return Ok(());
                }
                let Some(&way) = WAYS.get(ways.trailing_zeros() as usize) else { break };
                ways &= ways - 1;
                if let Some(need) = way.need(known, goal)
                    && !(need.is_zero() && want == Want::NonZero)
                    && self.makes(large, need)?
                {
                    record(joins, (small, known), way, (large, need));
                }
            }
        }
        Ok(())
    }

    /// Zero times anything is zero, and so is zero over anything else.
    #[cold]
    fn add_joins_of_zero(
        &mut self,
        zero: PartId,
        other: PartId,
        want: Want,
        joins: &mut Vec<Join>,
    ) -> Result<(), Undecided> {
        for anything in self.anything(other, want)? {
            for op in [Op::Mul, Op::Div]
                .into_iter()
                .filter(|&op| self.domain.ops.has(op) && (op == Op::Mul || !anything.is_zero()))
            {
                record(
                    joins,
                    (zero, Narrow::whole(0)),
                    Way { op, known_leads: true },
                    (other, anything),
                );
            }
        }
        Ok(())
    }

    /// What the part can offer to be multiplied by zero: all it makes, or enough to find a solution.
    fn anything(&mut self, part: PartId, want: Want) -> Result<Vec<Narrow>, Undecided> {
        if want == Want::All || self.cards(part).len() == 1 {
            return Ok(self.values(part)?.as_slice().to_vec());
        }
        if !self.domain.ops.are_all() {
            // A zero can take up other cards one at a time, which the search finds by itself.
            let zero = Narrow::whole(0);
            return Ok(self.makes(part, zero)?.then_some(zero).into_iter().collect());
        }
        let add = |sum: Narrow, &card: &u16| sum.checked(Op::Add, self.card_values(card).next()?);
        Ok(vec![self.cards(part).iter().try_fold(Narrow::whole(0), add).ok_or(Undecided)?])
    }
}

fn record(joins: &mut Vec<Join>, known: Operand, Way { op, known_leads }: Way, other: Operand) {
    if known_leads {
        joins.push(Join { left: known, op, right: other });
    }
    // With the same cards on both sides, the mirror image comes up by itself.
    if known.0 != other.0 && !(known_leads && op.is_inverse()) {
        joins.push(Join { left: other, op, right: known });
    }
}
