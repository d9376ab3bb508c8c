//! Playing by keyboard: `9 - 3 * 4` does what tapping those would.

use super::{Game, Move, Turn};
use crate::twenty_four::Op;

impl Game {
    /// Backspace, as a key of a game.
    pub const BACK: char = '\u{8}';
    /// This ends a number that could have gone on.
    pub const ENTER: char = '=';

    /// Gives each pile that can be chosen now, with its digits. Fractions, which go by their
    /// numerator, and negative numbers come last.
    fn pile_digits(&self) -> Vec<(usize, String)> {
        let board = self.board();
        let mut piles: Vec<_> = board.piles().collect();
        piles.retain(|&(slot, ..)| self.op().is_none() || Some(slot) != self.chosen());
        piles.sort_by_key(|(.., value)| !value.is_integer() || *value.numer() < 0);
        piles
            .iter()
            .map(|(slot, _, value)| (*slot, value.numer().unsigned_abs().to_string()))
            .collect()
    }

    /// Chooses the pile that the digits so far name, if one does.
    fn end_number(&mut self) -> Option<Turn> {
        let digits = std::mem::take(&mut self.digits);
        let (slot, _) = self.pile_digits().into_iter().find(|it| it.1 == digits)?;
        // To tap the chosen pile would let it go.
        let chosen =
            self.board().piles().find(|pile| self.op().is_none() && Some(pile.0) == self.chosen());
        let is_chosen = chosen.is_some_and(|pile| pile.0 == slot || pile.2.to_string() == digits);
        if is_chosen { None } else { self.play(Move::Tap(slot)) }
    }

    fn add_digit(&mut self, digit: char) -> Option<Turn> {
        let longer = format!("{}{digit}", self.digits);
        let goes_on = self.pile_digits().iter().any(|it| it.1.starts_with(&longer));
        let turn = if goes_on { None } else { self.end_number() };
        self.digits.push(digit);
        let may_go_on = self
            .pile_digits()
            .iter()
            .any(|it| it.1 != self.digits && it.1.starts_with(&self.digits));
        if may_go_on { turn } else { turn.or(self.end_number()) }
    }

    /// Takes a key that was pressed outside any field.
    pub fn press(&mut self, key: char) -> Option<Turn> {
        if self.is_over() || (key == Self::ENTER && self.digits.is_empty()) {
            return None;
        }
        self.start_clock();
        let op = match key.to_ascii_lowercase() {
            '0'..='9' => return self.add_digit(key),
            letter @ ('a' | 'j' | 'q' | 'k') => {
                let rank = [1, 11, 12, 13]["ajqk".find(letter)?];
                self.digits = self.rules().faces().value(rank).to_string();
                return self.end_number();
            }
            Self::BACK if self.digits.pop().is_some() => return None,
            Self::BACK => return self.play(Move::Undo),
            'r' => return self.play(Move::Tap(self.merges.last()?.right)),
            'h' => return self.play(Move::Hint),
            '+' => Op::Add,
            '-' => Op::Sub,
            '*' | 'x' => Op::Mul,
            '/' => Op::Div,
            '^' => Op::Pow,
            'v' => Op::Root,
            '!' => Op::Fact,
            _ => return self.end_number(),
        };
        let turn = self.end_number();
        if op.is_extra() && !self.rules().ops().contains(&op) {
            return turn;
        }
        turn.or_else(|| self.play(Move::Choose(op)))
    }
}
