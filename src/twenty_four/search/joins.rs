//! Finds the last steps towards a goal, cut by cut.
//!
//! For 24 from 2 3 4, the cut of 2 against 3 4 asks whether 3 4 makes 22, −22, 26, 12, 48 or 1/12.
//! It makes 12, so `2 × 12` and `12 × 2` are two joins.

use super::parts::Split;
use super::ways::{WAYS, Way, sift_ways, solvable_ways};
use super::{Operand, PartId, Search};
use crate::twenty_four::fraction::Narrow;
use crate::twenty_four::{Op, Undecided};

/// From this size on, a search for one solution begins with the most even cuts. Their parts have
/// tables, where a lopsided cut may go through all of a large part in vain.
const FEWEST_CARDS_CUT_EVENLY: usize = 7;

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
    /// The caller wants every join in which neither operand is zero.
    NonZero,
    All,
}

impl Search {
    /// Returns the last steps by which the part makes the goal. `a + b` and `b + a` are two.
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

    /// Adds what [`Self::joins`] finds to the end of a list.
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

    /// Returns one last step by which the part makes the goal. `progress` is told the share of the
    /// work that it would take to find none.
    pub(super) fn first_join(
        &mut self,
        (part, goal): Operand,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Option<Join>, Undecided> {
        let splits = self.splits(part);
        let mut joins = Vec::new();
        let is_large = self.cards(part).len() >= FEWEST_CARDS_CUT_EVENLY;
        // Each card that moves to the larger part makes about four times the work.
        let work = |search: &Self, &(_, large): &Split| 1 << (2 * search.cards(large).len());
        let all: u32 = if is_large { splits.iter().map(|it| work(self, it)).sum() } else { 0 };
        let mut done = 0;
        let weight = goal.least_weight();
        for place in 0..splits.len() {
            let split = splits[if is_large { splits.len() - 1 - place } else { place }];
            if is_large {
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
            let promising = match &self.memories[large].values {
                Some(table) => sift_ways(known, goal, |it| table.may_have(it)),
                None => solvable_ways(known, goal),
            };
            let mut ways = self.allowed_ways & promising;
            loop {
                if want == Want::First && !joins.is_empty() {
                    return Ok(());
                }
                let Some(&way) = WAYS.get(ways.trailing_zeros() as usize) else { break };
                ways &= ways - 1;
                if let Some(other) = way.other_operand(known, goal)
                    && !(other.is_zero() && want == Want::NonZero)
                    && self.makes(large, other)?
                {
                    record(joins, (small, known), way, (large, other));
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
        for factor in self.factors_of_zero(other, want)? {
            for op in [Op::Mul, Op::Div] {
                if self.domain.ops.has(op) && (op == Op::Mul || !factor.is_zero()) {
                    let way = Way { op, known_leads: true };
                    record(joins, (zero, Narrow::whole(0)), way, (other, factor));
                }
            }
        }
        Ok(())
    }

    /// Returns what the part can offer to be multiplied by zero: all it makes, or enough to find a
    /// solution.
    fn factors_of_zero(&mut self, part: PartId, want: Want) -> Result<Vec<Narrow>, Undecided> {
        if want == Want::All || self.cards(part).len() == 1 {
            return Ok(self.values(part)?.as_slice().to_vec());
        }
        if !self.domain.ops.has_all_four() {
            // A zero can take up other cards one at a time, which the search finds by itself.
            let zero = Narrow::whole(0);
            return Ok(if self.makes(part, zero)? { vec![zero] } else { Vec::new() });
        }
        let add = |sum: Narrow, &card: &i16| sum.checked(Op::Add, self.card_values(card).next()?);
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
