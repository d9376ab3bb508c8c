//! What there is to lose on this device, and what has been done about that.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{DAY_MS, Record, Records, Shelf};
use crate::link::Day;

/// Fewer hands of 24 than this are a first look at the game.
const HANDS_WORTH_KEEPING: usize = 10;
const DAYS_BETWEEN_REQUESTS: u16 = 30;
const QUIET_AFTER_BACKUP_MS: u64 = DAY_MS;
const QUIET_AFTER_REFUSAL_MS: u64 = 7 * DAY_MS;

/// Books in the bin do not count.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contents {
    pub books: usize,
    pub book_rounds: usize,
    pub rounds_of_24: usize,
    pub mistakes: usize,
    pub rule_sets: usize,
    pub players: usize,
    pub best_streak: u32,
    solved_hands: usize,
    /// This changes with any work, even where the counts stay as they are.
    fingerprint: u64,
}

impl Contents {
    pub fn of(records: &Records, shelf: &Shelf) -> Self {
        let mut books = shelf.entries();
        books.retain(|it| it.deleted_at.is_none());
        let mut hasher = DefaultHasher::new();
        books.iter().for_each(|it| (it.id.0, it.applied.last()).hash(&mut hasher));
        let mut contents = Self {
            books: books.len(),
            book_rounds: books.iter().map(|it| it.round_count).fold(0, usize::saturating_add),
            rule_sets: records.house_rules.sets.len(),
            players: records.players.present().len(),
            ..Self::default()
        };
        for own in records.everyone().into_values() {
            let tally = &own.scores.current;
            contents.rounds_of_24 += own.rounds.kept.iter().filter(|it| it.is_over()).count();
            contents.mistakes += own.mistakes.0.len();
            contents.rule_sets += own.puzzle_rules.sets.len();
            contents.best_streak = contents.best_streak.max(tally.best_streak);
            let solved = own.paces.0.len().max(tally.best_streak as usize);
            contents.solved_hands = contents.solved_hands.saturating_add(solved);

            own.rounds.kept.iter().for_each(|it| it.revision.hash(&mut hasher));
            own.mistakes.0.iter().for_each(|it| it.day.0.hash(&mut hasher));
            own.paces.0.iter().for_each(|it| it.ms.hash(&mut hasher));
            (tally.best_streak, tally.tile_points, contents.rule_sets).hash(&mut hasher);
        }
        Self { fingerprint: hasher.finish(), ..contents }
    }

    pub fn is_empty(&self) -> bool {
        Self { fingerprint: 0, ..*self } == Self::default()
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.book_rounds > 0
            || self.rounds_of_24 > 0
            || self.solved_hands.saturating_add(self.mistakes) >= HANDS_WORTH_KEEPING
    }
}

/// This is about one device, and so is no part of a backup. Times are in milliseconds since 1970.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Backups {
    pub saved_at: Option<u64>,
    /// The contents had this fingerprint when they were last saved.
    saved_contents: Option<u64>,
    pub put_off_at: Option<u64>,
    pub asked_to_persist: Option<Day>,
}

impl Record for Backups {
    const KEY: &str = "niu24.v2.backups";
}

impl Backups {
    pub fn note_saved(&mut self, contents: Contents, utc_ms: u64) {
        self.saved_at = Some(utc_ms);
        self.saved_contents = Some(contents.fingerprint);
    }

    pub fn hold(&self, contents: Contents) -> bool {
        self.saved_contents == Some(contents.fingerprint)
    }

    /// Says whether an offer now would come too soon after a backup, or after "Not now".
    pub fn is_quiet(&self, utc_ms: u64) -> bool {
        let is_within = |time: Option<u64>, span| time.is_some_and(|it| it.abs_diff(utc_ms) < span);
        is_within(self.saved_at, QUIET_AFTER_BACKUP_MS)
            || is_within(self.put_off_at, QUIET_AFTER_REFUSAL_MS)
    }

    pub fn may_ask_to_persist(&self, today: Day) -> bool {
        self.asked_to_persist.is_none_or(|day| day.0.abs_diff(today.0) >= DAYS_BETWEEN_REQUESTS)
    }
}
