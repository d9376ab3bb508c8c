//! What a player can do with a hand, and what follows.

use super::state::Selection;
use super::{Clock, Ending, Game, Judgement, Merge, Solvable};
use crate::twenty_four::{Mistake, Op, Value, claims_no_solution, judge_answer};

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// Taps the pile in this slot.
    Tap(usize),
    Choose(Op),
    Undo,
    /// Changes the text in the field for the answer.
    Type(String),
    Answer(String),
    ClaimImpossible,
    /// Ends a game of tiles with the nearest result so far.
    Settle,
    Hint,
}

/// The turning points of a game. Each comes at most once, though the game takes further answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    Helped,
    Ended,
}

impl Game {
    pub const MOST_HINTS: usize = 5;

    pub(super) fn start_clock(&mut self) {
        if self.clock == Clock::Waiting {
            self.clock = Clock::FromFirstMove;
        }
    }

    pub fn play(&mut self, next: Move) -> Option<Turn> {
        self.start_clock();
        self.digits.clear();
        let judgement = match next {
            Move::Type(text) => {
                self.typed = text;
                return None;
            }
            Move::Answer(text) => {
                self.typed = text;
                Some(self.judge_typed())
            }
            _ if self.is_over() => return None,
            Move::ClaimImpossible => Some(self.judge_claim()),
            Move::Settle if self.points_on_offer() == 0 => None,
            Move::Settle => self.nearest.map(|nearest| Judgement::Right(Ending::Near(nearest))),
            Move::Tap(slot) => self.tap(slot),
            Move::Choose(op) if op.is_unary() => {
                let slot = self.chosen()?;
                self.merge(Merge { left: slot, op, right: slot })
            }
            Move::Choose(op) => {
                let slot = self.chosen()?;
                let is_let_go = self.op() == Some(op);
                self.selection =
                    if is_let_go { Selection::Pile(slot) } else { Selection::PileAndOp(slot, op) };
                None
            }
            Move::Undo => {
                self.merges.pop()?;
                self.selection = Selection::Nothing;
                self.hints = 0;
                None
            }
            Move::Hint => {
                self.hints = Self::MOST_HINTS.min(self.hints.saturating_add(1));
                self.last_judgement = None;
                return self.take_help();
            }
        };
        self.conclude(judgement)
    }

    /// Takes in the solver's verdict, and judges a claim that was waiting for it.
    pub fn learn(&mut self, solvable: Solvable) -> Option<Turn> {
        if self.solvable == Solvable::Unknown {
            self.solvable = solvable;
        }
        if self.last_judgement != Some(Judgement::Pending) {
            return None;
        }
        self.conclude(Some(self.judge_claim()))
    }

    fn judge_typed(&self) -> Judgement {
        if claims_no_solution(&self.typed) {
            return self.judge_claim();
        }
        match judge_answer(&self.typed, &self.puzzle.hand(), self.rules()) {
            Ok(solution) => Judgement::Right(Ending::Solved(solution)),
            Err(mistake) => Judgement::Wrong(mistake),
        }
    }

    fn judge_claim(&self) -> Judgement {
        match self.solvable {
            Solvable::Unknown => Judgement::Pending,
            Solvable::No => Judgement::Right(Ending::NoSolution),
            Solvable::By(_) => Judgement::WronglyImpossible,
        }
    }

    fn conclude(&mut self, judgement: Option<Judgement>) -> Option<Turn> {
        self.last_judgement.clone_from(&judgement);
        match judgement? {
            _ if self.is_over() => None,
            Judgement::Right(ending) => {
                self.ending = Some(ending);
                self.selection = Selection::Nothing;
                self.hints = 0;
                Some(Turn::Ended)
            }
            // To be told that there is a solution is a hint.
            Judgement::WronglyImpossible => self.take_help(),
            Judgement::Wrong(Mistake::WrongValue(value)) => {
                self.note_result(value);
                None
            }
            Judgement::Pending | Judgement::Wrong(_) => None,
        }
    }

    fn take_help(&mut self) -> Option<Turn> {
        let had_help = std::mem::replace(&mut self.had_help, true);
        (!had_help).then_some(Turn::Helped)
    }

    fn note_result(&mut self, value: Value) {
        if value.is_integer() && self.scores_near_misses() {
            let results = self.nearest.into_iter().chain(i32::try_from(*value.numer()).ok());
            self.nearest = results.min_by_key(|it| it.abs_diff(self.rules().target()));
        }
    }

    fn tap(&mut self, slot: usize) -> Option<Judgement> {
        let board = self.board();
        let (_, expr, _) = board.piles().find(|pile| pile.0 == slot)?;
        // Where any of the cards will do, one may be the target by itself.
        if self.op().is_none() && board.solution() == Some(expr) {
            return Some(Judgement::Right(Ending::Solved(expr)));
        }
        self.selection = match self.selection {
            Selection::PileAndOp(left, op) if left != slot => {
                return self.merge(Merge { left, op, right: slot });
            }
            Selection::Pile(chosen) | Selection::PileAndOp(chosen, _) if chosen == slot => {
                Selection::Nothing
            }
            _ => Selection::Pile(slot),
        };
        None
    }

    fn merge(&mut self, merge: Merge) -> Option<Judgement> {
        let board = match self.board().merge(merge.left, merge.op, merge.right) {
            Ok(board) => board,
            Err(mistake) => {
                self.selection = Selection::Pile(merge.left);
                return Some(Judgement::Wrong(mistake));
            }
        };
        self.merges.push(merge);
        self.selection = Selection::Result(merge.right);
        self.hints = 0;

        let (_, expr, value) = board.piles().find(|pile| pile.0 == merge.right)?;
        let is_last = board.piles().count() == 1;
        if !is_last && !self.rules().uses_any_cards() {
            return None;
        }
        self.note_result(value);
        if value == i128::from(self.rules().target()).into() {
            return Some(Judgement::Right(Ending::Solved(expr)));
        }
        board.is_lost().then_some(Judgement::Wrong(Mistake::WrongValue(value)))
    }
}
