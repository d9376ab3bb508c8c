//! What is kept on the device: plain serde structs, as JSON.
//!
//! Storage may be blocked, full or damaged, and other tabs write to it. So a write may fail, and
//! every change is made by reading, applying the change and writing back. The small records are in
//! local storage, as [`Kept`] values. Score books outgrow it, and are on the [`Shelf`].

mod backup;
mod backups;
mod handover;
mod json;
mod kept;
mod library;
mod lineage;
mod mistakes;
mod own_rules;
mod paces;
mod played;
mod players;
mod records;
mod rounds;
mod scores;
mod shelf;
mod storage;
mod transaction;
mod weeks;

pub use backup::{Backup, ChosenRules, Refusal, Restored};
pub use backups::{Backups, Contents};
pub use handover::Handover;
pub use json::Json;
pub use kept::{Kept, Merge, Record};
pub use library::{BookId, Change, ChangeKind, Entry, Library, UnreadBook};
pub use mistakes::{Miss, Mistakes, Trouble};
pub use own_rules::{NamedSet, OwnRules};
pub use paces::{Pace, Paces, TimedHand};
pub use played::Played;
pub use players::{Named, PlayerId, Players};
pub use records::{Personal, Preferences, Records};
pub use rounds::{RoundBest, Rounds};
pub use scores::{PuzzleKind, Scores, Tally};
pub use shelf::Shelf;
pub use storage::{
    Storage, Unusable, decode, encode, has_untold_losses, mark_told, set_aside, set_aside_texts,
};
pub use transaction::{Table, Transaction, Write};
pub use weeks::{Week, Weeks};

const DAY_MS: u64 = 86_400_000;

/// Drops the oldest of a list in which the latest comes last.
pub(crate) fn keep_latest<T>(list: &mut Vec<T>, most: usize) {
    list.drain(..list.len().saturating_sub(most));
}

/// Puts the latest of some older items before a list, as far as there is room. Gives how many are
/// left out.
fn add_older<T>(list: &mut Vec<T>, mut older: Vec<T>, room: usize) -> usize {
    let left_out = older.len().saturating_sub(room);
    keep_latest(&mut older, room);
    older.append(list);
    *list = older;
    left_out
}
