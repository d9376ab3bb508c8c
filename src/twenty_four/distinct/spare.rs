//! Completes a core with the cards it leaves over, used to no effect.

use super::{core, tidy};
use crate::twenty_four::fraction::Narrow;
use crate::twenty_four::search::Search;
use crate::twenty_four::{Expr, Op, Solution, Undecided};

/// Left-over cards, and ways to attach them that change nothing: `+ 0` and `× 1`.
pub struct Spare {
    attachments: Vec<(Op, Expr)>,
    negative: bool,
}

impl Spare {
    /// One way to make 0 and one to make 1, which is nearly always enough.
    pub fn quick(search: &mut Search, cards: &[u16], target: i32) -> Result<Self, Undecided> {
        Self::new(search, cards, target, |search, operand| {
            Ok(search.first_tree(operand)?.into_iter().collect())
        })
    }

    /// Every way, those without fractions first.
    pub fn thorough(search: &mut Search, cards: &[u16], target: i32) -> Result<Self, Undecided> {
        let mut spare = Self::new(search, cards, target, Search::all_trees)?;
        for (_, expr) in &mut spare.attachments {
            *expr = tidy(*expr, false).unwrap_or(*expr);
        }
        spare.attachments.sort_by_cached_key(|&(_, expr)| Solution::new(expr, expr));
        spare.attachments.dedup();
        Ok(spare)
    }

    fn new(
        search: &mut Search,
        cards: &[u16],
        target: i32,
        trees: impl Fn(&mut Search, (usize, Narrow)) -> Result<Vec<Expr>, Undecided>,
    ) -> Result<Self, Undecided> {
        let negative = target < 0;
        let mut attachments = Vec::new();
        if target == 0 {
            // Anything at all may multiply a zero.
            let sum = cards.iter().map(|&card| Expr::card(card)).reduce(|a, b| a.join(Op::Add, b));
            attachments.extend(sum.into_iter().flat_map(|sum| [(Op::Mul, sum), (Op::Add, sum)]));
        } else {
            let part = search.part(cards);
            // Subtracting the zero gives a negative target a subtraction to turn round.
            for (op, neutral) in [(Op::Add.inverted_if(negative), 0), (Op::Mul, 1)] {
                let found = trees(search, (part, Narrow::whole(neutral)))?;
                attachments.extend(found.into_iter().map(|expr| (op, expr)));
            }
        }
        Ok(Self { attachments, negative })
    }

    /// A whole solution whose core is `idea`.
    ///
    /// The place matters: in `11 + 1 + 12 + 13 − 13` the shortest reading is `11 + 13`, another
    /// idea. So each place is tried, the outermost first, until one reads back correctly.
    pub fn complete(&self, idea: Expr) -> Option<Expr> {
        (0..idea.len()).rev().find_map(|place| {
            self.attachments.iter().find_map(|&(op, spare)| {
                tidy(idea.join_at(place, op, spare), self.negative)
                    .filter(|&expr| core(expr) == idea)
            })
        })
    }
}
