//! Answers "can these cards make this value, and by which last step?".
//!
//! The hand is cut in two. For each value that the smaller part makes, and each operator, the
//! larger part must make one particular value, which is the same question on fewer cards. Parts
//! that are asked often get a table of everything they make.

mod domain;
mod parts;
mod tables;
mod trees;

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use domain::Domain;
use parts::Parts;
pub use parts::{PartId, selections};
use tables::Memory;

use super::fraction::Narrow;
use super::{Op, Undecided};

/// Leaves room for results and allocator slack within a worker's 512 MB.
pub const MEMORY_LIMIT: usize = 320 << 20;
/// Cards numbered from here stand for the values given to [`Search::with_stand_ins`].
pub const FIRST_STAND_IN: u16 = 1000;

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
    memory_limit: usize,
    stand_ins: Vec<Narrow>,
    parts: Parts,
    memories: Vec<Memory>,
    values_stored: usize,
    dead_ends: FxHashSet<Operand>,
    tree_counts: FxHashMap<Operand, u64>,
}

impl Search {
    pub fn new(domain: Domain, memory_limit: usize) -> Self {
        Self {
            domain,
            memory_limit,
            stand_ins: Vec::new(),
            parts: Parts::default(),
            memories: Vec::new(),
            values_stored: 0,
            dead_ends: FxHashSet::default(),
            tree_counts: FxHashMap::default(),
        }
    }

    /// A search whose cards may be any fractions, as in a game that is under way.
    pub fn with_stand_ins(domain: Domain, stand_ins: Vec<Narrow>) -> Self {
        Self { stand_ins, ..Self::new(domain, MEMORY_LIMIT) }
    }

    /// Begins on a new hand, which may drop what was remembered and so every earlier [`PartId`].
    pub fn start(&mut self, cards: &[u16]) -> PartId {
        if self.bytes() > self.memory_limit / 2 {
            let stand_ins = std::mem::take(&mut self.stand_ins);
            *self = Self { stand_ins, ..Self::new(self.domain, self.memory_limit) };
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

    fn splits(&mut self, part: PartId) -> Rc<[parts::Split]> {
        let splits = self.parts.splits(part);
        self.memories.resize_with(self.parts.count(), Memory::default);
        splits
    }

    fn card_value(&self, card: u16) -> Narrow {
        match card.checked_sub(FIRST_STAND_IN) {
            Some(index) => self.stand_ins[usize::from(index)],
            None => Narrow::whole(card.into()),
        }
    }

    fn bytes(&self) -> usize {
        // Entries are counted at twice their size, for the slack in growing tables.
        let entries = self.values_stored + self.dead_ends.len() + self.tree_counts.len();
        self.parts.bytes() + entries * 2 * size_of::<(Operand, u64)>()
    }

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
        if self.deserves_table(part) {
            return Ok(self.values(part)?.contains(goal));
        }
        // Large parts are asked for the same value along many paths: a − b − c, a − c − b.
        let is_large = self.cards(part).len() > 5;
        if is_large && self.dead_ends.contains(&(part, goal)) {
            return Ok(false);
        }
        let found = !self.joins(part, goal, Want::First)?.is_empty();
        if is_large && !found && self.bytes() < self.memory_limit / 2 {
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
        for &(small, large) in self.splits(part).iter() {
            for value in self.values(small)?.iter() {
                if want == Want::NonZero && value.is_zero() {
                    continue;
                }
                self.add_joins((small, value), large, goal, want, &mut joins)?;
                if want == Want::First && !joins.is_empty() {
                    return Ok(joins);
                }
            }
        }
        Ok(joins)
    }

    /// Adds the joins of one known operand with whatever the `other` part can make.
    #[inline]
    fn add_joins(
        &mut self,
        known: Operand,
        other: PartId,
        goal: Narrow,
        want: Want,
        joins: &mut Vec<Join>,
    ) -> Result<(), Undecided> {
        let value = known.1;
        // Tries `known op need` if `leads`, else `need op known`.
        let mut ask = |search: &mut Self, op: Op, leads: bool, need: Option<Narrow>| {
            // A need too heavy to store is heavier than anything the other cards make: the two
            // weights multiply to at most 10^36.
            let Some(need) = need else { return Ok(()) };
            let unwanted = match want {
                Want::First => !joins.is_empty(),
                Want::NonZero => need.is_zero(),
                Want::All => false,
            };
            if !unwanted && search.makes(other, need)? {
                record(joins, known, op, leads, (other, need));
            }
            Ok(())
        };
        ask(self, Op::Add, true, goal.checked(Op::Sub, value))?;
        ask(self, Op::Sub, true, value.checked(Op::Sub, goal))?;
        ask(self, Op::Sub, false, goal.checked(Op::Add, value))?;
        if !value.is_zero() {
            ask(self, Op::Mul, true, goal.checked(Op::Div, value))?;
            ask(self, Op::Div, false, goal.checked(Op::Mul, value))?;
            if !goal.is_zero() {
                ask(self, Op::Div, true, value.checked(Op::Div, goal))?;
            }
        } else if goal.is_zero() {
            for anything in self.anything(other, want)? {
                record(joins, known, Op::Mul, true, (other, anything));
                if !anything.is_zero() {
                    record(joins, known, Op::Div, true, (other, anything));
                }
            }
        }
        Ok(())
    }

    /// What the part can offer to be multiplied by zero: all it makes, or just its sum.
    #[cold]
    fn anything(&mut self, part: PartId, want: Want) -> Result<Vec<Narrow>, Undecided> {
        if want == Want::All {
            return Ok(self.values(part)?.iter().collect());
        }
        let add = |sum: Narrow, &card: &u16| sum.checked(Op::Add, self.card_value(card));
        Ok(vec![self.cards(part).iter().try_fold(Narrow::whole(0), add).ok_or(Undecided)?])
    }
}

fn record(joins: &mut Vec<Join>, known: Operand, op: Op, known_leads: bool, other: Operand) {
    if known_leads {
        joins.push(Join { left: known, op, right: other });
    }
    // With the same cards on both sides, the mirror image comes up by itself.
    if known.0 != other.0 && !(known_leads && op.is_inverse()) {
        joins.push(Join { left: other, op, right: known });
    }
}
