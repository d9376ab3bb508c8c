//! One round: its hands so far, its clock and its result.

use serde::{Deserialize, Serialize};

use super::{Game, Outcome};
use crate::link::{Day, RoundPlan, RoundScore};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    NotStarted,
    AwaitsHand,
    /// The last of the games is on the table.
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub plan: RoundPlan,
    pub stage: Stage,
    pub games: Vec<Game>,
    /// The result of whoever sent the link.
    pub rival: Option<RoundScore>,
    pub is_best: bool,
    /// A daily puzzle adds to the days in a row only if it was opened before its day had passed.
    pub is_on_time: bool,
    /// This grows with each write, so that a tab which has fallen behind knows it.
    pub revision: u32,
}

impl Round {
    pub fn new(plan: RoundPlan, today: Day) -> Self {
        Self {
            plan,
            stage: Stage::NotStarted,
            games: Vec::new(),
            rival: None,
            is_best: false,
            is_on_time: plan.source.day().is_some_and(|day| day >= today),
            revision: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    pub fn game(&self) -> Option<&Game> {
        if self.stage == Stage::Playing { self.games.last() } else { None }
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        if self.stage == Stage::Playing { self.games.last_mut() } else { None }
    }

    /// Gives the hand before the one on the table, if it was skipped.
    pub fn skipped(&self) -> Option<&Game> {
        self.games.iter().rev().nth(1).filter(|game| !game.is_over())
    }

    pub fn is_at_last_hand(&self) -> bool {
        self.games.len() >= self.plan.length.hands
    }

    pub fn elapsed_ms(&self) -> u32 {
        self.games.iter().map(|game| game.elapsed_ms).fold(0, u32::saturating_add)
    }

    pub fn ms_left(&self) -> u32 {
        self.plan.length.minutes.saturating_mul(60_000).saturating_sub(self.elapsed_ms())
    }

    pub fn ran_out_of_time(&self) -> bool {
        self.ms_left() == 0
    }

    pub fn score(&self) -> RoundScore {
        let points = |game: &Game| {
            if self.plan.counts_tile_points() {
                game.points()
            } else {
                (game.outcome() == Outcome::Solved).into()
            }
        };
        RoundScore { points: self.games.iter().map(points).sum(), ms: self.elapsed_ms() }
    }
}
