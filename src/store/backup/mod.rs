//! All that a device keeps, as one value that can be written to a file and added to another device.

mod checks;
mod file;
mod restore;

use serde::{Deserialize, Serialize};

pub use file::Refusal;
pub use restore::Restored;

use super::{
    BookId, Entry, Mistakes, Named, OwnRules, Paces, Personal, Played, PlayerId, Preferences,
    Records, Rounds, Scores, Shelf, Weeks,
};
use crate::link::Practice;
use crate::niu::HouseRules;

/// A record that is added later needs `#[serde(default)]`, or earlier backups will count as damaged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedRecords {
    preferences: Preferences,
    house_rules: OwnRules<HouseRules>,
    /// These are the first player's, who may have no name.
    #[serde(flatten)]
    first: SavedPersonal,
    /// Each named player is here. The first is without records.
    #[serde(default)]
    players: Vec<(Named, Option<SavedPersonal>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedPersonal {
    puzzle_rules: OwnRules<Practice>,
    scores: Scores,
    played: Played,
    rounds: Rounds,
    mistakes: Mistakes,
    paces: Paces,
    #[serde(default)]
    weeks: Weeks,
}

impl SavedPersonal {
    fn of(personal: &Personal) -> Self {
        // Every record is named, so that a new one cannot be forgotten.
        let Personal { puzzle_rules, scores, played, rounds, mistakes, paces, weeks } = personal;
        Self {
            puzzle_rules: (**puzzle_rules).clone(),
            scores: (**scores).clone(),
            played: (**played).clone(),
            rounds: (**rounds).clone(),
            mistakes: (**mistakes).clone(),
            paces: (**paces).clone(),
            weeks: (**weeks).clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    /// In milliseconds since 1970.
    saved_at: u64,
    records: SavedRecords,
    /// The latest comes first.
    books: Vec<Entry>,
    last_book: Option<BookId>,
}

/// The rules that were chosen in each game, if any were.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChosenRules(pub Option<Practice>, pub Option<HouseRules>);

impl Backup {
    /// Gives those of its chosen rules that are not the ones chosen on this device.
    pub fn other_rules(&self, here: &Records) -> ChosenRules {
        let SavedRecords { house_rules, first, players, .. } = &self.records;
        // With several players, no one game of 24 is the backup's.
        let game = first.puzzle_rules.chosen.filter(|_| players.len() < 2);
        ChosenRules(
            game.filter(|it| Some(it) != here.puzzle_rules.chosen.as_ref()),
            house_rules.chosen.clone().filter(|it| Some(it) != here.house_rules.chosen.as_ref()),
        )
    }

    /// Takes all that the tab shows, stored yet or not, but for books whose rounds it has not read.
    pub fn of(records: &Records, shelf: &Shelf, utc_ms: u64) -> Self {
        let Records { preferences, house_rules, players, .. } = records;
        let everyone = records.everyone();
        let saved = |player: &Named| {
            let own = everyone.get(&player.id).filter(|_| player.id != PlayerId::FIRST);
            (player.clone(), own.map(|own| SavedPersonal::of(own)))
        };
        Self {
            saved_at: utc_ms,
            records: SavedRecords {
                preferences: Preferences { last_book: None, ..(**preferences).clone() },
                house_rules: (**house_rules).clone(),
                first: SavedPersonal::of(records.first()),
                players: players.list.iter().map(saved).collect(),
            },
            books: shelf.entries().into_iter().filter(|it| it.has_rounds).cloned().collect(),
            last_book: shelf.open_id().or(preferences.last_book),
        }
    }
}
