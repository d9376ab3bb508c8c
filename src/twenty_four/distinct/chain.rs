//! A flattened sum or product, in which order and brackets no longer matter.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::twenty_four::fraction::Wide;
use crate::twenty_four::{Expr, Hand, Op};

/// A term or a factor.
#[derive(Clone, Copy)]
pub struct Member {
    pub expr: Expr,
    pub value: Wide,
    /// Subtracted, or divided by.
    pub inverted: bool,
}

#[derive(Clone)]
pub struct Chain {
    /// `Add` or `Mul`.
    pub family: Op,
    pub members: ArrayVec<Member, { Hand::MAX_SIZE }>,
}

/// The order in which members are written: long ones first, then small numbers first.
pub fn writing_order(expr: &Expr) -> (Reverse<usize>, &Expr) {
    (Reverse(expr.len()), expr)
}

impl Chain {
    pub fn new(family: Op) -> Self {
        Self { family, members: ArrayVec::new() }
    }

    fn identity(&self) -> Wide {
        Wide::whole((self.family == Op::Mul).into())
    }

    fn include(&self, total: Wide, member: &Member) -> Wide {
        total.apply(self.family.inverted_if(member.inverted), member.value)
    }

    pub fn total(&self) -> Wide {
        self.members.iter().fold(self.identity(), |total, member| self.include(total, member))
    }

    pub fn invert(&mut self) {
        self.members.iter_mut().for_each(|member| member.inverted ^= true);
    }

    /// Adds before it subtracts and multiplies before it divides, so that no step is negative or
    /// a fraction unless it must be. At least one member is not inverted.
    pub fn write(mut self) -> Expr {
        self.members.sort_unstable_by(|a, b| {
            (a.inverted, writing_order(&a.expr)).cmp(&(b.inverted, writing_order(&b.expr)))
        });
        self.members[1..].iter().fold(self.members[0].expr, |written, member| {
            written.join(self.family.inverted_if(member.inverted), member.expr)
        })
    }

    /// Each shorter chain that remains when members that together have no effect are struck out.
    pub fn shortenings(&self) -> Vec<Self> {
        let mut found = Vec::new();
        self.strike_from(0, 0, self.identity(), &mut found);
        found
    }

    fn strike_from(&self, first: usize, struck: u16, effect: Wide, found: &mut Vec<Self>) {
        for (place, member) in self.members.iter().enumerate().skip(first) {
            let (struck, effect) = (struck | 1 << place, self.include(effect, member));
            if effect.num == self.identity().num * effect.den {
                let kept = self.members.iter().enumerate().filter(|(i, _)| struck >> i & 1 == 0);
                let members: ArrayVec<_, _> = kept.map(|(_, member)| *member).collect();
                // The 1 of `1 ÷ 2` has to stay.
                if members.iter().any(|member| !member.inverted) {
                    found.push(Self { family: self.family, members });
                }
            }
            self.strike_from(place + 1, struck, effect, found);
        }
    }
}
