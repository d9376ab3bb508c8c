//! Lists the cores that use exactly some cards, each once and already in canonical form.
//!
//! A sum is built as "all that is added, less all that is subtracted", each half in writing order,
//! and a product likewise. That leaves one way to build each core, so nothing is compared or
//! thrown away afterwards. Of the many expressions for `4 + 9 + 13 − 2`, only `((4 + 9) + 13) − 2`
//! is built: `(4 + 13) + 9` is out of order, and `(4 + 9 − 2) + 13` adds after subtracting.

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

impl Core {
    fn card(card: i16) -> Self {
        Self { expr: Expr::card(card), value: Narrow::whole(card.into()), from: None }
    }
}

/// The cores found so far. The hands of a deck share those of their parts.
#[derive(Default)]
pub struct Cores {
    cores: Vec<Core>,
    known: FxHashMap<Operand, Range<usize>>,
    /// The calls in progress work through these two stacks, which they share to save allocating.
    joins: Vec<Join>,
    operands: Vec<(Range<usize>, Op, Range<usize>)>,
}

impl Cores {
    pub fn is_full(&self) -> bool {
        self.cores.len() + self.known.len() > 1 << 16
    }

    /// Forgets all but these cards, which become the first cores.
    pub fn reset_to(&mut self, cards: &[i16]) {
        self.cores.clear();
        self.cores.reserve(32);
        self.cores.extend(cards.iter().map(|&card| Core::card(card)));
    }

    /// Adds `left op right`, which makes `value`, if that is a core.
    pub fn add(&mut self, left: usize, op: Op, right: usize, value: Narrow) -> Option<usize> {
        self.cores.push(self.build(left, op, right, value)?);
        Some(self.cores.len() - 1)
    }

    pub fn expr(&self, core: usize) -> Expr {
        self.cores[core].expr
    }

    pub fn value(&self, core: usize) -> Narrow {
        self.cores[core].value
    }

    pub fn is_written_before(&self, core: usize, other: usize) -> bool {
        writing_order(&self.cores[core].expr) < writing_order(&self.cores[other].expr)
    }

    /// The goal is zero or more, and `search` passes through no negative value.
    pub fn of(&mut self, search: &mut Search, goal: Operand) -> Result<Vec<Expr>, Undecided> {
        let found = self.find(search, goal)?;
        Ok(self.cores[found].iter().map(|core| core.expr).collect())
    }

    /// Shows `found` the cores of a whole hand. They are many and are not asked for again, so it
    /// keeps none.
    pub fn each(
        &mut self,
        search: &mut Search,
        goal: Operand,
        found: &mut dyn FnMut(Expr),
    ) -> Result<(), Undecided> {
        if search.cards(goal.0).len() == 1 {
            self.of(search, goal)?.into_iter().for_each(&mut *found);
        }
        for join in search.joins(goal.0, goal.1, Want::NonZero)? {
            if self.is_full() {
                self.cores.clear();
                self.known.clear();
            }
            self.find_operands(search, join)?;
            self.join_operands(0, goal.1, &mut |_, core| found(core.expr));
        }
        Ok(())
    }

    fn find(&mut self, search: &mut Search, goal: Operand) -> Result<Range<usize>, Undecided> {
        if let Some(found) = self.known.get(&goal) {
            return Ok(found.clone());
        }
        let (part, value) = goal;
        let waiting = self.operands.len();
        // The operands' cores come first, so that this goal's end up side by side.
        let bottom = self.joins.len();
        if search.cards(part).len() > 1 {
            search.add_joins(goal, Want::NonZero, &mut self.joins)?;
        }
        while self.joins.len() > bottom
            && let Some(join) = self.joins.pop()
        {
            self.find_operands(search, join)?;
        }
        let start = self.cores.len();
        if search.cards(part).len() == 1 && search.makes(part, value)? {
            self.cores.push(Core::card((value.num / value.den) as i16));
        }
        self.join_operands(waiting, value, &mut |cores, core| cores.push(core));
        self.known.insert(goal, start..self.cores.len());
        Ok(start..self.cores.len())
    }

    /// Puts the operands of a last step on their stack, unless it is the wrong way round.
    fn find_operands(&mut self, search: &mut Search, join: Join) -> Result<(), Undecided> {
        let Join { left, op, right } = join;
        if op.is_inverse() || search.cards(left.0).len() >= search.cards(right.0).len() {
            let operands = (self.find(search, left)?, op, self.find(search, right)?);
            self.operands.push(operands);
        }
        Ok(())
    }

    /// Works that stack down to `bottom`.
    fn join_operands(
        &mut self,
        bottom: usize,
        value: Narrow,
        found: &mut dyn FnMut(&mut Vec<Core>, Core),
    ) {
        while self.operands.len() > bottom
            && let Some((lefts, op, rights)) = self.operands.pop()
        {
            for right in rights {
                for left in lefts.clone() {
                    if let Some(core) = self.build(left, op, right, value) {
                        found(&mut self.cores, core);
                    }
                }
            }
        }
    }

    /// Builds `left op right`, if that is the one way to build it and nothing in it is idle.
    fn build(&self, left: usize, op: Op, right: usize, value: Narrow) -> Option<Core> {
        let last_op = |core: usize| self.cores[core].from.map(|(_, op, _)| op);
        let inverse = Some(op.inverted_if(true));
        if last_op(left) == inverse || last_op(right) == inverse {
            return None;
        }
        if !op.is_inverse() && !self.may_follow(left, op, right) {
            return None;
        }
        let core = |expr| Some(Core { expr, value, from: Some((left, op, right)) });
        let is_pair = [left, right].map(last_op).iter().all(|&it| it != Some(op.family()));
        if (op == Op::Add || is_pair) && !value.is_zero() {
            // No set of members can cancel here, so only a 1 could be idle.
            let is_one = |core: usize| self.cores[core].value.num == self.cores[core].value.den;
            if op.family() == Op::Mul && (is_one(right) || op == Op::Mul && is_one(left)) {
                return None;
            }
            return core(self.cores[left].expr.join(op, self.cores[right].expr));
        }
        let mut chain = Chain::new(op.family());
        self.add_members(left, false, &mut chain);
        let left_members = chain.members.len();
        self.add_members(right, op.is_inverse(), &mut chain);
        if chain.has_idle_members() {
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
        core(expr)
    }

    /// Says whether `right` is a single member that is written after those of `left`.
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
