use serde::{Deserialize, Serialize};

use super::{Condition, Game};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub game: Game,
    /// A deal with one of these results is a *hit*.
    pub hits: Vec<i32>,
    pub kind: Kind,
}

/// This says what a trial is, and when its answer is yes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    /// A trial is one deal that meets the condition. Is it a hit?
    Given(Condition),
    /// A trial is the deal that follows so many of these results in a row. Is it a hit?
    After { earlier: Vec<i32>, times: u16 },
    /// A trial is so many deals. Do they reach the goal?
    Series { goal: Goal, deals: u16 },
    /// A trial is one deal. Which of these conditions does it meet? Each is an outcome of its own.
    Which(Vec<Condition>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// At least so many hits come in a row.
    InARow(u16),
    /// At least so many hits come in all.
    InAll(u16),
    /// The results add up to zero.
    Level,
    Ahead,
    /// The results add up to a loss of so many points or more.
    Down(u32),
}

impl Question {
    pub const MOST_DEALS: u16 = 1000;

    /// These are the outcomes of a simulation. A trial with a hand that the search cannot decide
    /// is neither yes nor no.
    pub const YES: usize = 0;
    pub const NO: usize = 1;
    /// This counts deals, and not trials.
    pub const THROWN_AWAY: usize = 2;
    /// The outcomes of [`Kind::Which`] follow from here.
    pub const FIRST_CONDITION: usize = 3;

    /// Gives the condition, unless it says nothing.
    pub fn condition(&self) -> Option<&Condition> {
        match &self.kind {
            Kind::Given(condition) if *condition != Condition::ANY => Some(condition),
            _ => None,
        }
    }

    /// Says whether there can be a trial at all.
    pub fn is_possible(&self) -> bool {
        self.condition().is_none_or(|condition| self.game.can_meet(condition))
    }
}

impl Goal {
    pub fn counts_hits(self) -> bool {
        matches!(self, Self::InARow(_) | Self::InAll(_))
    }

    /// Where hits are counted, a hit scores 1 and any other result 0. Otherwise a result is its own score.
    pub(super) fn score(self, result: i32, hits: &[i32]) -> i32 {
        if self.counts_hits() { hits.contains(&result).into() } else { result }
    }

    /// Gives what the goal is judged by: the longest streak, or else the sum.
    pub fn measure(self, scores: &[i32]) -> i32 {
        match self {
            Self::InARow(_) => {
                scores.split(|&score| score == 0).map(<[i32]>::len).max().unwrap_or(0) as i32
            }
            Self::InAll(_) | Self::Level | Self::Ahead | Self::Down(_) => scores.iter().sum(),
        }
    }

    pub fn is_reached_by(self, measure: i32) -> bool {
        match self {
            Self::InARow(times) | Self::InAll(times) => measure >= times.into(),
            Self::Level => measure == 0,
            Self::Ahead => measure > 0,
            Self::Down(points) => -i64::from(measure) >= points.into(),
        }
    }
}
