//! One hand of practice: what a player can do with it, and what follows.

use super::{Question, SolutionList};
use crate::cards::TypedCard;
use crate::jobs::{Answer, Solve};
use crate::link::{Pile, Practice, Reading};
use crate::model::records::Puzzle;
use crate::model::{Work, World};
use crate::twenty_four::tiles::points_for_miss;
use crate::twenty_four::{
    Board, Expr, Hand, Mistake, Op, PuzzleError, Rules, Value, claims_no_solution, judge_answer,
};

#[derive(Clone, Debug)]
pub enum Move {
    /// On the pile in this slot.
    Tap(usize),
    Choose(Op),
    Undo,
    /// On the keyboard, outside any field.
    Key(char),
    /// Changes the text in the field for the answer.
    Type(String),
    Answer(String),
    ClaimImpossible,
    /// Ends a game of tiles with the nearest result so far.
    Settle,
    Hint,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Solved(Expr),
    /// The result that a game of tiles was ended with.
    Near(i32),
    RightlyImpossible,
    WronglyImpossible,
    /// A claim that there is no solution, which waits for the solver's verdict.
    Pending,
    Wrong(Mistake),
}

/// The turning points of a game. It is won only once, though it takes further answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Turn {
    Won,
    CameNear,
    Helped,
}

#[derive(Clone, Copy)]
pub(super) struct Win {
    /// `None` for a right claim that there is none, and for a near miss.
    pub solution: Option<Expr>,
    pub is_near_miss: bool,
}

pub struct Game {
    pub cards: Vec<TypedCard>,
    pub hand: Hand,
    pub board: Board,
    pub chosen: Option<usize>,
    pub op: Option<Op>,
    /// How many hints have been asked for on this board.
    pub hints: usize,
    pub list: SolutionList,
    /// What is in the field for the answer.
    pub typed: String,
    /// The keys so far of a number that may go on, as 1 may where there is a 12.
    pub digits: String,
    /// The simplest solution, once it is known.
    pub answer: Option<Expr>,
    /// Once the solver has said so.
    pub is_unsolvable: bool,
    /// Only the time in view counts, and only once the player has begun.
    pub elapsed_ms: f64,
    pub(super) has_begun: bool,
    /// In a game of tiles, the result nearest the target so far.
    pub nearest: Option<i32>,
    /// The settings that it came under.
    pub practice: Practice,
    /// By the app, and not by a link, so the app knows whether it is solvable.
    pub(super) is_dealt: bool,
    /// Not if the hand was in view before its clock ran, as the player has had longer than it says.
    pub(super) is_timed: bool,
    /// It was left unfinished during a streak, and comes back before a new hand does.
    pub(super) is_owed: bool,
    pub(super) had_help: bool,
    pub has_scored: bool,
    /// Whether it set a best time.
    pub is_record: bool,
    /// Whether solving it took it out of the mistake book.
    pub is_mastered: bool,
    pub(super) win: Option<Win>,
    /// Each merge, with the board before it.
    pub(super) merges: Vec<((usize, Op, usize), Board)>,
    pub(super) last_judgement: Option<Judgement>,
    /// The result of a merge is chosen for the player, who may well tap it all the same.
    pub(super) is_result_chosen: bool,
}

impl Game {
    pub(super) fn new(cards: Vec<TypedCard>, practice: Practice) -> Result<Self, PuzzleError> {
        let values: Vec<_> =
            cards.iter().map(|card| practice.rules.faces().value(card.number())).collect();
        Ok(Self {
            hand: Hand::new(&values)?,
            board: Board::new(&values, practice.rules)?,
            cards,
            chosen: None,
            op: None,
            hints: 0,
            list: SolutionList::default(),
            typed: String::new(),
            nearest: None,
            practice,
            is_dealt: false,
            is_timed: false,
            is_owed: false,
            had_help: false,
            has_scored: false,
            is_record: false,
            is_mastered: false,
            digits: String::new(),
            answer: None,
            is_unsolvable: false,
            elapsed_ms: 0.0,
            has_begun: false,
            win: None,
            merges: Vec::new(),
            last_judgement: None,
            is_result_chosen: false,
        })
    }

    pub(super) fn dealt(question: Question, practice: Practice) -> Option<Self> {
        let practice =
            Practice { rules: practice.rules.with_target(question.target).ok()?, ..practice };
        Some(Self {
            answer: question.answer,
            is_unsolvable: question.answer.is_none(),
            is_dealt: true,
            ..Self::new(question.cards, practice).ok()?
        })
    }

    pub fn rules(&self) -> Rules {
        self.practice.rules
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.rules(), self.hand)
    }

    pub(super) fn cards_param(&self) -> String {
        Reading::Numbers(self.cards.len()).write(&self.cards)
    }

    pub fn is_won(&self) -> bool {
        self.win.is_some()
    }

    pub fn scores_near_misses(&self) -> bool {
        self.practice.deal.pile == Pile::Tiles
    }

    pub fn points_for(&self, result: i32) -> u32 {
        points_for_miss(result.abs_diff(self.rules().target()).into())
    }

    /// Whether stopping now would score.
    pub fn can_settle(&self) -> bool {
        !self.is_won() && self.nearest.is_some_and(|it| self.points_for(it) > 0)
    }

    fn note_result(&mut self, value: Value) {
        let result = i32::try_from(*value.numer())
            .ok()
            .filter(|_| value.is_integer() && self.scores_near_misses() && !self.is_won());
        self.nearest = self
            .nearest
            .into_iter()
            .chain(result)
            .min_by_key(|it| it.abs_diff(self.rules().target()));
    }

    pub fn can_undo(&self) -> bool {
        !self.is_won() && !self.merges.is_empty()
    }

    /// Depends on where the hand came from, and never on whether it is solvable.
    pub fn may_be_unsolvable(&self) -> bool {
        self.practice.with_unsolvable || !self.is_dealt
    }

    pub fn is_running(&self) -> bool {
        self.has_begun && !self.is_won()
    }

    /// Whether the player has yet to do anything with it.
    pub fn is_fresh(&self) -> bool {
        self.merges.is_empty()
            && self.chosen.is_none()
            && self.hints == 0
            && self.judgement().is_none()
    }

    /// The player's own.
    pub fn solution(&self) -> Option<Expr> {
        self.win?.solution
    }

    pub(super) fn pass_time(&mut self, ms: f64) {
        if self.is_running() {
            self.elapsed_ms += ms;
        }
    }

    fn solve_job(&self) -> Option<Solve> {
        Some(Solve { hand: self.hand, rules: self.rules() })
    }

    pub fn solutions<'a>(&self, world: &'a World) -> Work<'a, Answer> {
        world.work(self.solve_job())
    }

    /// Asks for its jobs, and takes in what the solver has found.
    pub(super) fn catch_up(&mut self, world: &mut World) -> Option<Turn> {
        let answer = self.solutions(world).report;
        self.answer = self.answer.or(answer.and_then(|it| Some(it.solutions().first()?.0.expr())));
        self.is_unsolvable |= answer.and_then(Answer::is_solvable) == Some(false);
        let turn = answer.and_then(Answer::is_solvable).and_then(|it| self.hear_verdict(it));
        world.want(self.solve_job());
        world.want(self.hint_job());
        turn
    }

    pub fn judgement(&self) -> Option<Judgement> {
        let won = self.win.map(|win| match self.nearest.filter(|_| win.is_near_miss) {
            Some(nearest) => Judgement::Near(nearest),
            None => win.solution.map_or(Judgement::RightlyImpossible, Judgement::Solved),
        });
        self.last_judgement.clone().or(won)
    }

    pub(super) fn play(&mut self, next: Move) -> Option<Turn> {
        self.has_begun = true;
        if !matches!(next, Move::Key(_)) {
            self.digits.clear();
        }
        let judgement = match next {
            Move::Type(text) => {
                self.typed = text;
                return None;
            }
            Move::Answer(text) if claims_no_solution(&text) => Some(Judgement::Pending),
            Move::Answer(text) => Some(
                judge_answer(&text, &self.hand, self.rules())
                    .map_or_else(Judgement::Wrong, Judgement::Solved),
            ),
            _ if self.is_won() => return None,
            Move::Key(key) => return self.press(key),
            Move::ClaimImpossible => Some(Judgement::Pending),
            Move::Settle => self.nearest.filter(|_| self.can_settle()).map(Judgement::Near),
            Move::Tap(slot) => self.tap(slot),
            Move::Choose(op) => {
                self.op = Some(op).filter(|&op| self.chosen.is_some() && self.op != Some(op));
                None
            }
            Move::Undo => {
                self.board = self.merges.pop()?.1;
                (self.chosen, self.op, self.hints) = (None, None, 0);
                None
            }
            Move::Hint => {
                (self.hints, self.last_judgement) = (Self::MOST_HINTS.min(self.hints + 1), None);
                return self.take_help();
            }
        };
        self.conclude(judgement)
    }

    /// Judges a claim that waits, now that the solver has its verdict.
    fn hear_verdict(&mut self, is_solvable: bool) -> Option<Turn> {
        self.last_judgement.take_if(|judgement| *judgement == Judgement::Pending)?;
        self.conclude(Some(if is_solvable {
            Judgement::WronglyImpossible
        } else {
            Judgement::RightlyImpossible
        }))
    }

    fn conclude(&mut self, judgement: Option<Judgement>) -> Option<Turn> {
        self.last_judgement.clone_from(&judgement);
        if let Some(Judgement::Wrong(Mistake::WrongValue(value))) = judgement {
            self.note_result(value);
        }
        let is_near_miss = matches!(judgement, Some(Judgement::Near(_)));
        let solution = match judgement.filter(|_| !self.is_won())? {
            Judgement::Solved(expr) => Some(expr),
            Judgement::RightlyImpossible | Judgement::Near(_) => None,
            Judgement::WronglyImpossible => return self.take_help(),
            Judgement::Pending | Judgement::Wrong(_) => return None,
        };
        (self.win, self.chosen, self.op, self.hints) =
            (Some(Win { solution, is_near_miss }), None, None, 0);
        Some(if is_near_miss { Turn::CameNear } else { Turn::Won })
    }

    fn take_help(&mut self) -> Option<Turn> {
        (!std::mem::replace(&mut self.had_help, true)).then_some(Turn::Helped)
    }

    fn tap(&mut self, slot: usize) -> Option<Judgement> {
        let (_, expr, _) = self.board.piles().find(|pile| pile.0 == slot)?;
        // With any of the cards, one may be the target by itself.
        if self.op.is_none() && self.board.solution() == Some(expr) {
            return Some(Judgement::Solved(expr));
        }
        let stays_chosen = std::mem::take(&mut self.is_result_chosen);
        match (self.chosen, self.op.take()) {
            (Some(chosen), _) if chosen == slot => self.chosen = stays_chosen.then_some(slot),
            (Some(chosen), Some(op)) => return self.merge(chosen, op, slot),
            _ => self.chosen = Some(slot),
        }
        None
    }

    pub(super) fn merge(&mut self, left: usize, op: Op, right: usize) -> Option<Judgement> {
        match self.board.merge(left, op, right) {
            Ok(next) => {
                self.merges.push(((left, op, right), std::mem::replace(&mut self.board, next)))
            }
            Err(mistake) => return Some(Judgement::Wrong(mistake)),
        }
        (self.chosen, self.is_result_chosen, self.hints) = (Some(right), true, 0);
        let (_, expr, value) = self.board.piles().find(|pile| pile.0 == right)?;
        let (is_last, is_free) = (self.board.piles().count() == 1, self.rules().uses_any_cards());
        if is_last || is_free {
            self.note_result(value);
        }
        match value == i128::from(self.rules().target()).into() {
            true if is_last || is_free => Some(Judgement::Solved(expr)),
            _ => is_last.then_some(Judgement::Wrong(Mistake::WrongValue(value))),
        }
    }
}
