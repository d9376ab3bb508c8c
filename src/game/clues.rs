//! Hints, from the board as it stands and from the least telling to the answer.

use super::Game;
use crate::twenty_four::{Expr, Hint, Op, Pattern, Undecided, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clue {
    Undecided,
    NoSolution,
    /// There was a solution before the last steps, or may have been.
    DeadEnd,
    Possible,
    Pattern(Pattern),
    /// These are the two numbers of the last step.
    Aim(Value, Value),
    /// The last step is the root or the factorial of this number.
    AimFor(Op, Value),
    Step(Value, Op, Value),
    Answer(Expr),
}

impl Game {
    /// Gives all the clues that the solver's hint allows, asked for or not.
    pub fn clues(&self, hint: &Result<Option<Hint>, Undecided>) -> Vec<Clue> {
        match hint {
            Err(Undecided) => vec![Clue::Undecided],
            Ok(None) if self.can_undo() => vec![Clue::DeadEnd],
            Ok(None) => vec![Clue::NoSolution],
            Ok(Some(hint)) => self.clues_towards(hint),
        }
    }

    /// A clue is left out if the player knows it already, or if it is true of what is on the table.
    fn clues_towards(&self, hint: &Hint) -> Vec<Clue> {
        let value_in = |slot| Some(self.board().piles().find(|pile| pile.0 == slot)?.2);
        let step =
            hint.next.and_then(|(left, op, right)| Some((value_in(left)?, op, value_in(right)?)));
        let last = hint.answer.steps().pop();
        let pattern = Pattern::of(hint.answer);
        let is_last_step = last.map(|it| (it.left, it.op, it.right)) == step;
        let is_named = matches!(pattern, Some(Pattern::Product(..)));
        let is_padded = last.is_some_and(|it| it.left == it.result || it.right == it.result);

        let mut clues = Vec::new();
        if !self.can_undo() && self.may_be_unsolvable {
            clues.push(Clue::Possible);
        }
        if !is_last_step && pattern != self.puzzle.practice().pattern {
            clues.extend(pattern.map(Clue::Pattern));
        }
        if !(is_last_step || is_named || is_padded) {
            clues.extend(last.map(|it| match it.op.is_unary() {
                true => Clue::AimFor(it.op, it.left),
                false => Clue::Aim(it.left, it.right),
            }));
        }
        clues.extend(step.map(|(left, op, right)| Clue::Step(left, op, right)));
        clues.push(Clue::Answer(hint.answer));
        clues
    }
}
