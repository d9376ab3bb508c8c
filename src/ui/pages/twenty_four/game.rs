//! One practice game: what a player can do, and what follows from it.

use niu24::twenty_four::{Board, Expr, Hand, Mistake, Op, judge_answer};

#[derive(Clone)]
pub enum Action {
    Tap(usize),
    Choose(Op),
    Undo,
    Type(String),
    /// Says that there is no solution; with whether there is one, if that is known.
    ClaimImpossible(Option<bool>),
    Hint,
}

#[derive(Clone, PartialEq)]
pub enum Judgement {
    Solved(Expr),
    RightlyImpossible,
    WronglyImpossible,
    /// The solver has no verdict to judge the claim by.
    Unjudged,
    Wrong(Mistake),
}

/// What an action means for the streak.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Win { milliseconds: u32 },
    StreakEnds,
}

pub struct Game {
    hand: Hand,
    pub board: Board,
    earlier_boards: Vec<Board>,
    pub chosen: Option<usize>,
    pub op: Option<Op>,
    pub judgement: Option<Judgement>,
    /// How many hints have been asked for on this board.
    pub hints: usize,
    had_help: bool,
    pub started: f64,
    pub ended: Option<f64>,
}

impl Game {
    pub const HINTS: usize = 4;

    pub fn new(hand: Hand, board: Board, now: f64) -> Self {
        Self {
            hand,
            board,
            earlier_boards: Vec::new(),
            chosen: None,
            op: None,
            judgement: None,
            hints: 0,
            had_help: false,
            started: now,
            ended: None,
        }
    }

    pub fn can_undo(&self) -> bool {
        self.ended.is_none() && !self.earlier_boards.is_empty()
    }

    pub fn act(&mut self, action: Action, now: f64) -> Option<Score> {
        if self.ended.is_some() {
            return None;
        }
        let asks_for_help = matches!(action, Action::Hint);
        self.judgement = self.apply(action);
        if matches!(self.judgement, Some(Judgement::Solved(_) | Judgement::RightlyImpossible)) {
            (self.ended, self.chosen, self.op, self.hints) = (Some(now), None, None, 0);
            return (!self.had_help)
                .then_some(Score::Win { milliseconds: (now - self.started) as u32 });
        }
        let was_helped = asks_for_help || self.judgement == Some(Judgement::WronglyImpossible);
        self.had_help |= was_helped;
        was_helped.then_some(Score::StreakEnds)
    }

    fn apply(&mut self, action: Action) -> Option<Judgement> {
        match action {
            Action::Tap(slot) => match (self.chosen, self.op.take()) {
                (Some(chosen), _) if chosen == slot => self.chosen = None,
                (Some(chosen), Some(op)) => return self.merge(chosen, op, slot),
                _ => self.chosen = Some(slot),
            },
            Action::Choose(op) => {
                self.op = Some(op).filter(|&op| self.chosen.is_some() && self.op != Some(op))
            }
            Action::Undo => {
                self.board = self.earlier_boards.pop()?;
                (self.chosen, self.op, self.hints) = (None, None, 0);
            }
            Action::Type(text) => {
                let judged = judge_answer(&text, &self.hand, self.board.rules());
                return Some(judged.map_or_else(Judgement::Wrong, Judgement::Solved));
            }
            Action::ClaimImpossible(None) => return Some(Judgement::Unjudged),
            Action::ClaimImpossible(Some(true)) => return Some(Judgement::WronglyImpossible),
            Action::ClaimImpossible(Some(false)) => return Some(Judgement::RightlyImpossible),
            Action::Hint => self.hints = Self::HINTS.min(self.hints + 1),
        }
        None
    }

    fn merge(&mut self, left: usize, op: Op, right: usize) -> Option<Judgement> {
        match self.board.merge(left, op, right) {
            Ok(next) => self.earlier_boards.push(std::mem::replace(&mut self.board, next)),
            Err(mistake) => return Some(Judgement::Wrong(mistake)),
        }
        (self.chosen, self.hints) = (Some(right), 0);
        let [(_, _, value)] = self.board.piles().collect::<Vec<_>>()[..] else { return None };
        Some(
            self.board
                .solution()
                .map_or(Judgement::Wrong(Mistake::WrongValue(value)), Judgement::Solved),
        )
    }
}

#[cfg(test)]
mod tests {
    use niu24::twenty_four::Rules;

    use super::*;

    fn scores(actions: &[Action]) -> Vec<Score> {
        let board = Board::new(&[4, 6], Rules::default()).unwrap();
        let mut game = Game::new(Hand::new(&[4, 6]).unwrap(), board, 100.0);
        actions.iter().filter_map(|action| game.act(action.clone(), 350.0)).collect()
    }

    #[test]
    fn only_a_first_unaided_solution_scores() {
        use Action::*;
        let (win, answer) = (Score::Win { milliseconds: 250 }, || Type("4*6".into()));
        assert_eq!(
            scores(&[Tap(0), Choose(Op::Add), Tap(1), Undo, Tap(1), Choose(Op::Mul), Tap(0)]),
            [win]
        );
        assert_eq!(scores(&[Type("4+6".into()), answer(), answer()]), [win]);
        assert_eq!(scores(&[Hint, answer()]), [Score::StreakEnds]);
        assert_eq!(scores(&[ClaimImpossible(Some(true)), answer()]), [Score::StreakEnds]);
        assert_eq!(scores(&[ClaimImpossible(None), answer()]), [win]);
    }
}
