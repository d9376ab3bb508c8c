//! The practice record: streaks and best times.

use serde::{Deserialize, Serialize};

use super::storage::Record;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    pub streak: u32,
    pub best_streak: u32,
    /// Milliseconds for each kind of puzzle.
    best_times: Vec<(String, u32)>,
}

impl Record for Scores {
    const KEY: &str = "niu24.scores";
}

impl Scores {
    pub fn best_time(&self, kind: &str) -> Option<u32> {
        self.best_times.iter().find(|(known, _)| known == kind).map(|&(_, time)| time)
    }

    /// Counts a hand solved without help.
    pub fn add_win(&mut self, kind: &str, time: u32) {
        self.streak = self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
        match self.best_times.iter_mut().find(|(known, _)| known == kind) {
            Some((_, best)) => *best = time.min(*best),
            None => self.best_times.push((kind.into(), time)),
        }
    }
}
