//! Jobs about one 24 hand.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Context, Job};
use crate::twenty_four::tiles::{TilePuzzle, tile_puzzle};
use crate::twenty_four::{
    Board, Expr, Hand, Hint, Level, Pattern, Rules, Solution, Solver, Undecided,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub hand: Hand,
    pub rules: Rules,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Undecided,
    Unsolvable {
        nearest: Option<Expr>,
        /// This is the simplest way if powers, roots and factorials are allowed too.
        with_extra_ops: Option<Expr>,
    },
    Solvable {
        /// Each with its expressions, if the hand is small enough to list them.
        solutions: Vec<(Solution, Vec<Expr>)>,
        is_complete: bool,
    },
}

impl Answer {
    fn beginning_with(first: Solution) -> Self {
        Self::Solvable { solutions: vec![(first, Vec::new())], is_complete: false }
    }

    /// `None` if the search could not tell.
    pub fn is_solvable(&self) -> Option<bool> {
        match self {
            Self::Undecided => None,
            Self::Unsolvable { .. } => Some(false),
            Self::Solvable { .. } => Some(true),
        }
    }

    pub fn solutions(&self) -> &[(Solution, Vec<Expr>)] {
        match self {
            Self::Undecided | Self::Unsolvable { .. } => &[],
            Self::Solvable { solutions, .. } => solutions,
        }
    }

    /// The numbers of distinct solutions and of expressions, where they are known for sure.
    pub fn final_counts(&self) -> (Option<usize>, Option<usize>) {
        match self {
            Self::Undecided | Self::Solvable { is_complete: false, .. } => (None, None),
            Self::Unsolvable { .. } => (Some(0), Some(0)),
            Self::Solvable { solutions, is_complete: true } => {
                let expressions = solutions.iter().map(|(_, expressions)| expressions.len()).sum();
                (Some(solutions.len()), Some(expressions).filter(|&listed| listed > 0))
            }
        }
    }
}

impl Solve {
    fn way_with_extra_ops(&self) -> Option<Expr> {
        let rules = Some(self.rules.with_extra_ops()).filter(|&it| it != self.rules)?;
        Some(Solver::new(rules).solutions(&self.hand).ok()?.first()?.expr())
    }
}

impl Job for Solve {
    type Report = Answer;

    /// Reports the verdict at once, and the rest when it is ready.
    fn run(self, worker: &mut Context<'_, Self>) {
        let mut solver = Solver::new(self.rules);
        match solver.first_with_progress(&self.hand, &mut |share| worker.progress(share)) {
            Err(Undecided) => worker.report(&Answer::Undecided),
            Ok(None) => {
                let mut report = |nearest, with_extra_ops| {
                    worker.report(&Answer::Unsolvable { nearest, with_extra_ops });
                };
                // Up to four cards all is ready before the page could draw the verdict.
                if self.hand.size() > 4 {
                    report(None, None);
                }
                let nearest = solver.nearest(&self.hand).unwrap_or_default();
                if self.hand.size() > 4 {
                    report(nearest, None);
                }
                report(nearest, self.way_with_extra_ops());
            }
            Ok(Some(first)) => {
                // Up to four cards the whole list is ready before the page could draw the first.
                if self.hand.size() > 4 {
                    worker.report(&Answer::beginning_with(first));
                }
                if let Ok(solutions) = solver.expressions(&self.hand) {
                    let is_complete = solver.lists_all(&self.hand);
                    worker.report(&Answer::Solvable { solutions, is_complete });
                }
            }
        }
    }
}

/// Any one solution, for a hand that the simulation has dealt.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindOne(pub Hand, pub Rules);

impl Job for FindOne {
    type Report = Result<Option<Expr>, Undecided>;

    fn run(self, worker: &mut Context<'_, Self>) {
        // The simulation's and the count's workers need their memory too.
        let found = Solver::with_memory_limit(self.1, 64 << 20).first(&self.0);
        worker.report(&found.map(|solution| solution.map(|it| it.expr())));
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindHint(pub Board, pub Option<Pattern>);

impl Job for FindHint {
    type Report = Result<Option<Hint>, Undecided>;

    fn run(self, worker: &mut Context<'_, Self>) {
        worker.report(&self.0.hint_towards(self.1));
    }
}

/// Puzzles of six tiles, one for each place, or fewer if such puzzles are too rare.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DrawTiles {
    pub rules: Rules,
    pub large: Option<u8>,
    pub draws_target: bool,
    pub level: Option<Level>,
    /// Asks for one without a solution, if there are any.
    pub is_unsolvable: bool,
    pub seed: u64,
    /// Of the seed's draws.
    pub places: Range<usize>,
}

impl Job for DrawTiles {
    type Report = Vec<TilePuzzle>;

    fn run(self, worker: &mut Context<'_, Self>) {
        let fits = |level: Level| self.level.is_none_or(|wanted| wanted == level);
        let mut puzzles = Vec::new();
        for place in self.places.clone() {
            let draw = |wanted| {
                tile_puzzle(
                    self.rules,
                    (self.large, self.draws_target),
                    wanted,
                    self.seed.wrapping_add((place as u64) << 32),
                )
            };
            let Some(puzzle) =
                self.is_unsolvable.then(|| draw(None)).flatten().or_else(|| draw(Some(&fits)))
            else {
                break;
            };
            puzzles.extend((!puzzles.contains(&puzzle)).then_some(puzzle));
            worker.progress(puzzles.len() as f32 / self.places.len() as f32);
        }
        worker.report(&puzzles);
    }
}
