//! Lists the cores that use exactly some cards, each once and already in canonical form.
//!
//! A sum is built as "all that is added, less all that is subtracted", each half in writing order,
//! and a product likewise. That leaves one way to build each core, so nothing is compared or
//! thrown away afterwards.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::chain::{Chain, Member, writing_order};
use crate::twenty_four::fraction::Narrow;
use crate::twenty_four::search::{Operand, Search, Want};
use crate::twenty_four::{Expr, Op, Undecided};

struct Core {
    expr: Expr,
    value: Narrow,
    /// The cores it was built from, unless it is a card.
    from: Option<(usize, Op, usize)>,
}

/// The cores found within one hand.
#[derive(Default)]
pub struct Cores {
    cores: Vec<Core>,
    known: FxHashMap<Operand, Range<usize>>,
}

impl Cores {
    pub fn clear(&mut self) {
        self.cores.clear();
        self.known.clear();
    }

    /// The goal is zero or more, and `search` passes through no negative value.
    pub fn of(&mut self, search: &mut Search, goal: Operand) -> Result<Vec<Expr>, Undecided> {
        let found = self.find(search, goal)?;
        Ok(self.cores[found].iter().map(|core| core.expr).collect())
    }

    fn find(&mut self, search: &mut Search, goal: Operand) -> Result<Range<usize>, Undecided> {
        if let Some(found) = self.known.get(&goal) {
            return Ok(found.clone());
        }
        let (part, value) = goal;
        let mut found = Vec::new();
        if let [card] = *search.cards(part)
            && Narrow::whole(card.into()) == value
        {
            found.push(Core { expr: Expr::card(card), value, from: None });
        }
        for join in search.joins(part, value, Want::NonZero)? {
            let (lefts, rights) = (self.find(search, join.left)?, self.find(search, join.right)?);
            for right in rights {
                found.extend(
                    lefts.clone().filter_map(|left| self.build(left, join.op, right, value)),
                );
            }
        }
        let range = self.cores.len()..self.cores.len() + found.len();
        self.cores.append(&mut found);
        self.known.insert(goal, range.clone());
        Ok(range)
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
        if op != Op::Add && !chain.shortenings().is_empty() {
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
