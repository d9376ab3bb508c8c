//! The practice record: streaks and best times.

use super::storage::Record;

const KEY: &str = "niu24.scores";
/// Begins the name of each stored best time.
const BEST_TIME: &str = "best_ms ";

#[derive(Clone, Default, PartialEq)]
pub struct Scores {
    pub streak: u32,
    pub best_streak: u32,
    /// Milliseconds for each kind of puzzle.
    best_times: Vec<(String, u32)>,
}

impl Scores {
    pub fn load() -> Self {
        let record = Record::load(KEY);
        let time =
            |name: String| Some((name.strip_prefix(BEST_TIME)?.into(), record.number(&name)?));
        Self {
            streak: record.number("streak").unwrap_or(0),
            best_streak: record.number("best_streak").unwrap_or(0),
            best_times: record.names().filter_map(time).collect(),
        }
    }

    /// Says whether they were kept.
    pub fn save(&self) -> bool {
        let mut record =
            Record::default().with("streak", self.streak).with("best_streak", self.best_streak);
        for (kind, time) in &self.best_times {
            record = record.with(&format!("{BEST_TIME}{kind}"), *time);
        }
        record.save(KEY)
    }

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
