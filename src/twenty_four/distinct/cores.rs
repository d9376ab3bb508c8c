//! Lists the cores that use exactly some cards, each once and already in canonical form.
//!
//! A sum is built as "all that is added, less all that is subtracted", each half in writing order,
//! and a product likewise. That leaves one way to build each core, so nothing is compared or
//! thrown away afterwards.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::chain::{Chain, Member, writing_order};
use crate::twenty_four::fraction::Narrow;
use crate::twenty_four::search::{Join, Operand, Search, Want};
use crate::twenty_four::{Expr, Op, Undecided};

struct Core {
    expr: Expr,
    value: Narrow,
    /// The cores it was built from, unless it is a card.
    from: Option<(usize, Op, usize)>,
}

/// The cores found so far. The hands of a deck share those of their parts.
#[derive(Default)]
pub struct Cores {
    cores: Vec<Core>,
    known: FxHashMap<Operand, Range<usize>>,
    /// Stacks that the calls in progress work through, shared to save allocating.
    joins: Vec<Join>,
    operands: Vec<(Range<usize>, Op, Range<usize>)>,
}

impl Cores {
    pub fn is_full(&self) -> bool {
        self.cores.len() + self.known.len() > 1 << 18
    }

    /// The goal is zero or more, and `search` passes through no negative value.
    pub fn of(
        &mut self,
        search: &mut Search,
        goal: Operand,
    ) -> Result<impl Iterator<Item = Expr>, Undecided> {
        let found = self.find(search, goal)?;
        Ok(self.cores[found].iter().map(|core| core.expr))
    }

    fn find(&mut self, search: &mut Search, goal: Operand) -> Result<Range<usize>, Undecided> {
        if let Some(found) = self.known.get(&goal) {
            return Ok(found.clone());
        }
        let ((part, value), bottom) = (goal, self.joins.len());
        search.add_joins(goal, Want::NonZero, &mut self.joins)?;
        // The operands' cores come first, so that this goal's end up side by side.
        let waiting = self.operands.len();
        while self.joins.len() > bottom
            && let Some(Join { left, op, right }) = self.joins.pop()
        {
            if op.is_inverse() || search.cards(left.0).len() >= search.cards(right.0).len() {
                let operands = (self.find(search, left)?, op, self.find(search, right)?);
                self.operands.push(operands);
            }
        }
        let start = self.cores.len();
        if search.cards(part).len() == 1 && search.makes(part, value)? {
            let card = (value.num / value.den) as u16;
            self.cores.push(Core { expr: Expr::card(card), value, from: None });
        }
        while self.operands.len() > waiting
            && let Some((lefts, op, rights)) = self.operands.pop()
        {
            for (left, right) in
                rights.flat_map(|right| lefts.clone().map(move |left| (left, right)))
            {
                let core = self.build(left, op, right, value);
                self.cores.extend(core);
            }
        }
        self.known.insert(goal, start..self.cores.len());
        Ok(start..self.cores.len())
    }

    /// `left op right`, if that is the one way to build it and nothing in it is idle.
    fn build(&self, left: usize, op: Op, right: usize, value: Narrow) -> Option<Core> {
        let last_op = |core: usize| self.cores[core].from.map(|(_, op, _)| op);
        let inverse = Some(op.inverted_if(true));
        if last_op(left) == inverse || last_op(right) == inverse {
            return None;
        }
        if !op.is_inverse() && !self.may_follow(left, op, right) {
            return None;
        }
        let mut chain = Chain::new(op.family());
        self.add_members(left, false, &mut chain);
        let left_members = chain.members.len();
        self.add_members(right, op.is_inverse(), &mut chain);
        if op != Op::Add && chain.has_idle_members() {
            return None;
        }
        let expr = chain.members[left_members..]
            .iter()
            .fold(self.cores[left].expr, |expr, member| expr.join(op, member.expr));
        if value.is_zero() {
            chain.invert();
            if chain.write() < expr {
                return None;
            }
        }
        Some(Core { expr, value, from: Some((left, op, right)) })
    }

    /// Whether `right` is a single member that is written after those of `left`.
    fn may_follow(&self, left: usize, op: Op, right: usize) -> bool {
        let previous = match self.cores[left].from {
            Some((_, left_op, last)) if left_op == op => last,
            _ => left,
        };
        let right = &self.cores[right].expr;
        right.last_op() != Some(op)
            && writing_order(&self.cores[previous].expr) <= writing_order(right)
    }

    fn add_members(&self, core: usize, inverted: bool, chain: &mut Chain) {
        match self.cores[core] {
            Core { from: Some((left, op, right)), .. } if op == chain.family => {
                self.add_members(left, inverted, chain);
                self.add_members(right, inverted, chain);
            }
            Core { expr, value, .. } => {
                chain.members.push(Member { expr, value: value.widen(), inverted });
            }
        }
    }
}
