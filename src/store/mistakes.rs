//! The mistake book: hands that were skipped, hinted at or very slow, until they are mastered.

use serde::{Deserialize, Serialize};

use super::{Merge, Record, add_older, keep_latest};
use crate::game::Puzzle;
use crate::link::Day;
use crate::twenty_four::Expr;

const MOST_HANDS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trouble {
    Skipped,
    Helped,
    Slow,
    /// The player said that there is no solution.
    WrongClaim,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Miss {
    pub puzzle: Puzzle,
    /// The hand last gave trouble on this day.
    pub day: Day,
    pub trouble: Trouble,
    pub answer: Expr,
}

/// The oldest comes first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mistakes(pub Vec<Miss>);

impl Record for Mistakes {
    const KEY: &str = "niu24.v2.mistakes";
}

impl Merge for Mistakes {
    fn merge(&mut self, other: &Self) -> usize {
        let missing =
            other.0.iter().filter(|it| self.find(&it.puzzle).is_none()).cloned().collect();
        let room = MOST_HANDS.saturating_sub(self.0.len());
        add_older(&mut self.0, missing, room)
    }
}

impl Mistakes {
    pub fn find(&self, puzzle: &Puzzle) -> Option<&Miss> {
        self.0.iter().find(|miss| miss.puzzle.is_same_as(puzzle))
    }

    /// Says whether solving the hand today would take it out of the book.
    pub fn is_due(&self, puzzle: &Puzzle, today: Day) -> bool {
        self.find(puzzle).is_some_and(|miss| miss.day < today)
    }

    pub fn add(&mut self, miss: &Miss) {
        self.remove(&miss.puzzle);
        self.0.push(miss.clone());
        keep_latest(&mut self.0, MOST_HANDS);
    }

    pub fn remove(&mut self, puzzle: &Puzzle) {
        self.0.retain(|miss| !miss.puzzle.is_same_as(puzzle));
    }
}
