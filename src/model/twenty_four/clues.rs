//! Hints, from the board as it stands and from the least telling to the answer.

use super::Game;
use crate::jobs::FindHint;
use crate::model::{Work, World};
use crate::twenty_four::{Expr, Hint, Op, Pattern, Undecided, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clue {
    Undecided,
    NoSolution,
    /// There was a solution before the last steps, or may have been.
    DeadEnd,
    Possible,
    Pattern(Pattern),
    /// The two numbers of the last step.
    Aim(Value, Value),
    Step(Value, Op, Value),
    Answer(Expr),
}

impl Game {
    pub(super) const MOST_HINTS: usize = 5;

    /// It leads to the pattern that the hand is known by, for as long as that can be reached.
    pub(super) fn hint_job(&self) -> Option<FindHint> {
        (self.hints > 0).then(|| FindHint(self.board.clone(), self.answer.and_then(Pattern::of)))
    }

    pub fn hint<'a>(&self, world: &'a World) -> Work<'a, Result<Option<Hint>, Undecided>> {
        world.work(self.hint_job())
    }

    /// Those that the player has asked for.
    pub fn clues(&self, world: &World) -> Vec<Clue> {
        self.all_clues(world).into_iter().take(self.hints).collect()
    }

    pub fn can_hint(&self, world: &World) -> bool {
        let clues = self.all_clues(world).len();
        !self.is_won() && (clues == 0 || self.hints < clues)
    }

    fn all_clues(&self, world: &World) -> Vec<Clue> {
        match self.hint(world).report {
            None => Vec::new(),
            Some(Err(Undecided)) => vec![Clue::Undecided],
            Some(Ok(None)) if self.can_undo() => vec![Clue::DeadEnd],
            Some(Ok(None)) => vec![Clue::NoSolution],
            Some(Ok(Some(hint))) => self.clues_of(hint).into_iter().flatten().collect(),
        }
    }

    /// A clue is left out if the player knows it already, or if it is true of what is on the table.
    fn clues_of(&self, hint: &Hint) -> [Option<Clue>; Self::MOST_HINTS] {
        let value_in = |slot| Some(self.board.piles().find(|pile| pile.0 == slot)?.2);
        let step =
            hint.next.and_then(|(left, op, right)| Some((value_in(left)?, op, value_in(right)?)));
        let (last, pattern) = (hint.answer.steps().pop(), Pattern::of(hint.answer));
        let is_last_step = last.map(|it| (it.left, it.op, it.right)) == step;
        let is_named = matches!(pattern, Some(Pattern::Product(..)));
        let is_padded = last.is_some_and(|it| it.left == it.result || it.right == it.result);
        [
            (!self.can_undo() && self.may_be_unsolvable()).then_some(Clue::Possible),
            pattern
                .filter(|_| !is_last_step && pattern != self.practice.pattern)
                .map(Clue::Pattern),
            last.filter(|_| !(is_last_step || is_named || is_padded))
                .map(|it| Clue::Aim(it.left, it.right)),
            step.map(|(left, op, right)| Clue::Step(left, op, right)),
            Some(Clue::Answer(hint.answer)),
        ]
    }
}
