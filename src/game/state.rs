//! How far a hand has come.

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::link::Pile;
use crate::twenty_four::tiles::points_for_miss;
use crate::twenty_four::{Board, Expr, Mistake, Op, Rules};

/// What is known of whether the hand can be solved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Solvable {
    Unknown,
    No,
    /// This is the simplest solution.
    By(Expr),
}

/// The clock counts only the time that the hand is in view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clock {
    /// It waits for the first move.
    Waiting,
    /// The player has had longer than it says, so it sets no record.
    FromFirstMove,
    FromDeal,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Solved(Expr),
    /// The player said that there is no solution, and there is none.
    NoSolution,
    /// The player ended a game of tiles with this result.
    Near(i32),
}

/// What the game says to the last thing that the player did.
#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Right(Ending),
    /// A claim that there is no solution waits for the solver's verdict.
    Pending,
    WronglyImpossible,
    Wrong(Mistake),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Solved,
    Helped,
    Near,
    Unsolved,
}

/// One step on the board. Its result takes the right slot, which for a root or a factorial is
/// also the left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Merge {
    pub left: usize,
    pub op: Op,
    pub right: usize,
}

/// What the player has tapped towards the next step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Selection {
    #[default]
    Nothing,
    Pile(usize),
    /// The result of a step is chosen for the player, who may well tap it all the same.
    Result(usize),
    PileAndOp(usize, Op),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub puzzle: Puzzle,
    pub solvable: Solvable,
    /// This depends on where the hand came from, and never on whether it can be solved.
    pub may_be_unsolvable: bool,
    pub merges: Vec<Merge>,
    pub(super) selection: Selection,
    /// How many hints have been asked for on the board as it stands.
    pub hints: usize,
    pub had_help: bool,
    /// What is in the field for the answer.
    pub typed: String,
    pub clock: Clock,
    pub elapsed_ms: u32,
    /// In a game of tiles, this is the result nearest the target so far.
    pub nearest: Option<i32>,
    pub ending: Option<Ending>,
    /// The keys so far of a number that may go on, as 1 may where there is a 12.
    #[serde(skip)]
    pub digits: String,
    #[serde(skip)]
    pub(super) last_judgement: Option<Judgement>,
}

impl Game {
    /// Begins a hand of which the app knows nothing, as from a link.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            solvable: Solvable::Unknown,
            may_be_unsolvable: true,
            merges: Vec::new(),
            selection: Selection::Nothing,
            hints: 0,
            had_help: false,
            typed: String::new(),
            clock: Clock::Waiting,
            elapsed_ms: 0,
            nearest: None,
            ending: None,
            digits: String::new(),
            last_judgement: None,
        }
    }

    /// Begins a hand that the app chose, and so knows the answer to.
    pub fn dealt(puzzle: Puzzle, answer: Option<Expr>, clock: Clock) -> Self {
        Self {
            solvable: answer.map_or(Solvable::No, Solvable::By),
            may_be_unsolvable: puzzle.practice().with_unsolvable,
            clock,
            ..Self::new(puzzle)
        }
    }

    /// Gives the same hand with nothing done to it.
    #[must_use]
    pub fn afresh(&self) -> Self {
        Self { solvable: self.solvable, ..Self::new(self.puzzle.clone()) }
    }

    pub fn rules(&self) -> Rules {
        self.puzzle.rules()
    }

    /// The steps are played again, so a damaged record cannot make a false board.
    pub fn board(&self) -> Board {
        let step =
            |board: Board, it: &Merge| board.merge(it.left, it.op, it.right).unwrap_or(board);
        self.merges.iter().fold(self.puzzle.first_board(), step)
    }

    pub fn chosen(&self) -> Option<usize> {
        match self.selection {
            Selection::Nothing => None,
            Selection::Pile(slot) | Selection::Result(slot) | Selection::PileAndOp(slot, _) => {
                Some(slot)
            }
        }
    }

    pub fn op(&self) -> Option<Op> {
        if let Selection::PileAndOp(_, op) = self.selection { Some(op) } else { None }
    }

    /// Gives the simplest solution, once it is known.
    pub fn answer(&self) -> Option<Expr> {
        if let Solvable::By(answer) = self.solvable { Some(answer) } else { None }
    }

    /// Gives the player's own solution.
    pub fn solution(&self) -> Option<Expr> {
        if let Some(Ending::Solved(solution)) = self.ending { Some(solution) } else { None }
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub fn is_running(&self) -> bool {
        self.clock != Clock::Waiting && !self.is_over()
    }

    /// Says whether the player has yet to do anything with the hand.
    pub fn is_fresh(&self) -> bool {
        self.merges.is_empty()
            && self.chosen().is_none()
            && self.hints == 0
            && self.judgement().is_none()
    }

    pub fn can_undo(&self) -> bool {
        !self.is_over() && !self.merges.is_empty()
    }

    pub fn judgement(&self) -> Option<Judgement> {
        self.last_judgement.clone().or(self.ending.map(Judgement::Right))
    }

    pub fn outcome(&self) -> Outcome {
        match self.ending {
            None => Outcome::Unsolved,
            Some(_) if self.had_help => Outcome::Helped,
            Some(Ending::Near(_)) => Outcome::Near,
            Some(Ending::Solved(_) | Ending::NoSolution) => Outcome::Solved,
        }
    }

    pub fn pass_time(&mut self, ms: u32) {
        if self.is_running() {
            self.elapsed_ms = self.elapsed_ms.saturating_add(ms);
        }
    }

    pub fn scores_near_misses(&self) -> bool {
        self.puzzle.practice().deal.pile == Pile::Tiles
    }

    fn points_for(&self, result: i32) -> u32 {
        points_for_miss(result.abs_diff(self.rules().target()).into())
    }

    /// Gives what stopping now would score in a game of tiles.
    pub fn points_on_offer(&self) -> u32 {
        self.nearest.map_or(0, |nearest| self.points_for(nearest))
    }

    /// Gives what a game of tiles has scored.
    pub fn points(&self) -> u32 {
        match self.ending {
            _ if self.had_help || !self.scores_near_misses() => 0,
            Some(Ending::Solved(_)) => self.points_for(self.rules().target()),
            Some(Ending::Near(nearest)) => self.points_for(nearest),
            Some(Ending::NoSolution) | None => 0,
        }
    }
}
