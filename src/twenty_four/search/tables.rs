//! Tables of every value that a small part makes.

use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{PartId, Search};
use crate::twenty_four::fraction::Narrow;
use crate::twenty_four::{Op, Undecided};

pub struct Values {
    set: IndexSet<Narrow, FxBuildHasher>,
    /// No value is larger in size. Most misses are told by this alone.
    largest: Narrow,
}

impl Values {
    #[inline]
    pub fn contains(&self, value: Narrow) -> bool {
        value.abs() <= self.largest && self.set.contains(&value)
    }

    pub fn iter(&self) -> impl Iterator<Item = Narrow> {
        self.set.iter().copied()
    }
}

/// What the search knows about one part.
#[derive(Default)]
pub struct Memory {
    pub values: Option<Rc<Values>>,
    times_asked: u32,
}

impl Search {
    /// A table is built once the questions it would have saved have cost about as much as it does.
    pub(super) fn deserves_table(&mut self, part: PartId) -> bool {
        let break_even = match self.cards(part).len() {
            ..=3 => return true,
            4 => 12,
            5 => 150,
            _ => return false,
        };
        let asked = &mut self.memories[part].times_asked;
        *asked = asked.saturating_add(1);
        *asked > break_even && self.bytes() < self.memory_limit / 2
    }

    /// Every value that the part makes. Up to six cards, all of them fit a [`Narrow`].
    pub fn values(&mut self, part: PartId) -> Result<Rc<Values>, Undecided> {
        if let Some(values) = &self.memories[part].values {
            return Ok(values.clone());
        }
        let size = self.cards(part).len();
        let typical_count = [0, 1, 6, 40, 300][size.min(4)];
        let mut set = IndexSet::with_capacity_and_hasher(typical_count, FxBuildHasher);
        if let [card] = *self.cards(part) {
            set.insert(self.card_value(card));
        }
        for &(small, large) in self.splits(part).iter() {
            let (small, large) = (self.values(small)?, self.values(large)?);
            for a in small.iter() {
                for b in large.iter() {
                    self.insert_results(a, b, &mut set)?;
                }
            }
        }
        self.values_stored += set.len();
        if self.bytes() > self.memory_limit {
            return Err(Undecided);
        }
        let largest = set.iter().map(|value| value.abs()).max().unwrap_or(Narrow::whole(0));
        Ok(self.memories[part].values.insert(Rc::new(Values { set, largest })).clone())
    }

    #[inline]
    fn insert_results(
        &self,
        a: Narrow,
        b: Narrow,
        set: &mut IndexSet<Narrow, FxBuildHasher>,
    ) -> Result<(), Undecided> {
        let mut insert = |left: Narrow, op: Op, right: Narrow| {
            if op != Op::Div || !right.is_zero() {
                let result = left.checked(op, right).ok_or(Undecided)?;
                if self.domain.allows(result) {
                    set.insert(result);
                }
            }
            Ok(())
        };
        insert(a, Op::Add, b)?;
        insert(a, Op::Sub, b)?;
        insert(b, Op::Sub, a)?;
        insert(a, Op::Mul, b)?;
        insert(a, Op::Div, b)?;
        insert(b, Op::Div, a)
    }
}
