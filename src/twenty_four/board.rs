use serde::{Deserialize, Serialize};

use super::answer::work_out;
use super::{Expr, Hand, Mistake, Op, PuzzleError, Rules, Value};

/// A game under way. Two piles merge into one, until one is left.
///
/// ```
/// use niu24::twenty_four::{Board, Op, Rules};
///
/// let board = Board::new(&[4, 6], Rules::default()).unwrap();
/// assert!(board.merge(0, Op::Mul, 1).unwrap().solution().is_some());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Board {
    rules: Rules,
    /// A pile keeps its slot; the slot of one that was merged away is empty.
    slots: Vec<Option<Expr>>,
}

#[derive(Deserialize)]
#[serde(rename = "Board")]
struct Unchecked {
    rules: Rules,
    slots: Vec<Option<Expr>>,
}

impl TryFrom<Unchecked> for Board {
    type Error = Box<dyn std::error::Error>;

    fn try_from(Unchecked { rules, slots }: Unchecked) -> Result<Self, Self::Error> {
        let cards: Vec<_> = slots.iter().flatten().flat_map(Expr::cards).collect();
        rules.check_hand(&Hand::new(&cards)?)?;
        for &pile in slots.iter().flatten() {
            work_out(pile, rules)?;
        }
        Ok(Self { rules, slots })
    }
}

impl Board {
    /// Each card is a pile, in the order given. The values must make a [`Hand`] that the rules take.
    pub fn new(values: &[i16], rules: Rules) -> Result<Self, PuzzleError> {
        rules.check_hand(&Hand::new(values)?)?;
        Ok(Self { rules, slots: values.iter().map(|&value| Some(Expr::card(value))).collect() })
    }

    /// Returns the rules that its steps obey.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the slot, history and value of each pile.
    pub fn piles(&self) -> impl Iterator<Item = (usize, Expr, Value)> {
        self.slots.iter().enumerate().filter_map(|(slot, &expr)| {
            let expr = expr?;
            Some((slot, expr, expr.value()?))
        })
    }

    /// Returns the board after `left op right`, whose result takes the slot of `right`. A root or a
    /// factorial is of `right` alone.
    pub fn merge(&self, left: usize, op: Op, right: usize) -> Result<Self, Mistake> {
        let mut next = self.clone();
        let mut take =
            |slot: usize| next.slots.get_mut(slot).and_then(Option::take).ok_or(Mistake::Empty);
        let right_pile = take(right)?;
        let left_pile = if op.is_unary() { right_pile } else { take(left)? };
        let merged = left_pile.checked_join(op, right_pile).ok_or(Mistake::TooManySteps)?;
        work_out(merged, self.rules)?;
        next.slots[right] = Some(merged);
        Ok(next)
    }

    /// Says whether one pile is left, and no roots or factorials can turn it into the target.
    pub(crate) fn is_lost(&self) -> bool {
        let [(slot, _, value)] = self.piles().collect::<Vec<_>>()[..] else { return false };
        let next =
            [Op::Root, Op::Fact].into_iter().filter_map(|op| self.merge(slot, op, slot).ok());
        let mut changed = next.filter(|next| next.piles().all(|pile| pile.2 != value));
        self.solution().is_none() && changed.all(|next| next.is_lost())
    }

    /// Returns the one pile left, or with any of the cards any pile, if it makes the target.
    pub fn solution(&self) -> Option<Expr> {
        let target = Value::from(i128::from(self.rules.target()));
        let (_, expr, _) = self.piles().find(|&(_, _, value)| value == target)?;
        (self.rules.uses_any_cards() || self.piles().count() == 1).then_some(expr)
    }
}
