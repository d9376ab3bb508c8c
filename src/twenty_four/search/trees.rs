//! Follows joins down to the cards, to find, list or count expressions.

use super::{Operand, Search, Want};
use crate::twenty_four::{Expr, Undecided};

impl Search {
    pub fn first_tree(&mut self, operand: Operand) -> Result<Option<Expr>, Undecided> {
        Ok(self.trees(operand, Want::First)?.pop())
    }

    pub fn all_trees(&mut self, operand: Operand) -> Result<Vec<Expr>, Undecided> {
        self.trees(operand, Want::All)
    }

    fn trees(&mut self, (part, goal): Operand, want: Want) -> Result<Vec<Expr>, Undecided> {
        let mut trees = Vec::new();
        if let [card] = *self.cards(part) {
            trees.extend(self.card_values(card).any(|it| it == goal).then(|| Expr::card(card)));
        } else if self.domain.allows(goal) {
            let most = if want == Want::First { 1 } else { usize::MAX };
            for join in self.joins(part, goal, want)?.into_iter().take(most) {
                let rights = self.trees(join.right, want)?;
                for left in self.trees(join.left, want)? {
                    trees.extend(rights.iter().map(|&right| left.join(join.op, right)));
                }
            }
        }
        Ok(trees)
    }

    pub fn count_trees(&mut self, (part, goal): Operand) -> Result<u64, Undecided> {
        if let [card] = *self.cards(part) {
            return Ok(self.card_values(card).any(|it| it == goal).into());
        }
        if !self.domain.allows(goal) {
            return Ok(0);
        }
        if let Some(&count) = self.tree_counts.get(&(part, goal)) {
            return Ok(count);
        }
        let mut count = 0;
        for join in self.joins(part, goal, Want::All)? {
            count += self.count_trees(join.left)? * self.count_trees(join.right)?;
        }
        self.tree_counts.insert((part, goal), count);
        Ok(count)
    }
}
