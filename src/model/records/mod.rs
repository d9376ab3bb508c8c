//! What is kept on the device: typed records, each with a key and a version of its own.
//!
//! Storage may be blocked, full or damaged, and other tabs write to it. So every field has a
//! default, a write may fail, and a record is changed by reading it, applying the change and
//! writing it back.

mod fields;
mod kept;
mod mistakes;
mod paces;
mod played;
mod preferences;
mod rounds;
mod scores;
mod session;

use std::rc::Rc;

pub use fields::{Fields, Value};
pub use kept::Kept;
pub use mistakes::{Miss, Mistakes, Trouble};
pub use paces::{Pace, Paces};
pub use played::{Played, Puzzle};
pub use preferences::Preferences;
pub use rounds::{KeptRound, Rounds};
pub use scores::{PuzzleKind, Scores};
pub use session::{Session, Typed};

use super::niu::score::Shelf;
use crate::link::Practice;

const VERSION: &str = "version";

/// Holds flat JSON objects by key.
pub trait Store {
    /// `None` if there is nothing under the key, or nothing readable.
    fn read(&self, key: &str) -> Option<Fields>;

    /// Says whether it was kept.
    fn write(&self, key: &str, fields: &Fields) -> bool;
}

pub trait Record: Default + 'static {
    const KEY: &str;
    const VERSION: u32;

    /// Reads any version up to [`Self::VERSION`].
    fn read(fields: &Fields) -> Self;

    fn write(&self, fields: &mut Fields);

    fn load(store: &dyn Store) -> Self {
        Self::load_at(store, Self::KEY)
    }

    /// The default, unless what is stored is whole and of a version that this release knows.
    fn load_at(store: &dyn Store, key: &str) -> Self {
        Self::known_fields(store, key).map(|fields| Self::read(&fields)).unwrap_or_default()
    }

    fn known_fields(store: &dyn Store, key: &str) -> Option<Fields> {
        store
            .read(key)
            .filter(|it| it.number(VERSION).is_some_and(|it| (1..=Self::VERSION).contains(&it)))
    }

    fn is_newer(store: &dyn Store, key: &str) -> bool {
        store.read(key).and_then(|it| it.number(VERSION)) > Some(Self::VERSION)
    }

    fn save(&self, store: &dyn Store) -> bool {
        self.save_at(store, Self::KEY)
    }

    /// Says whether it was kept. A record from a newer release is left as it is.
    fn save_at(&self, store: &dyn Store, key: &str) -> bool {
        let mut fields = Fields::default();
        fields.put(VERSION, Value::Number(Self::VERSION));
        self.write(&mut fields);
        !Self::is_newer(store, key) && store.write(key, &fields)
    }
}

/// The records that all tabs share.
pub struct Records {
    pub preferences: Kept<Preferences>,
    pub practice: Kept<Practice>,
    pub scores: Kept<Scores>,
    pub played: Kept<Played>,
    pub rounds: Kept<Rounds>,
    pub mistakes: Kept<Mistakes>,
    pub paces: Kept<Paces>,
    pub shelf: Shelf,
}

impl Records {
    pub fn load(store: &Rc<dyn Store>) -> Self {
        Self {
            preferences: Kept::load(store),
            practice: Kept::load(store),
            scores: Kept::load(store),
            played: Kept::load(store),
            rounds: Kept::load(store),
            mistakes: Kept::load(store),
            paces: Kept::load(store),
            shelf: Shelf::load(store),
        }
    }

    pub(super) fn refresh(&mut self) {
        self.preferences.refresh();
        self.practice.refresh();
        self.scores.refresh();
        self.played.refresh();
        self.rounds.refresh();
        self.mistakes.refresh();
        self.paces.refresh();
        self.shelf.refresh();
    }

    pub(super) fn any_unsaved(&self) -> bool {
        self.preferences.is_unsaved()
            || self.practice.is_unsaved()
            || self.scores.is_unsaved()
            || self.played.is_unsaved()
            || self.rounds.is_unsaved()
            || self.mistakes.is_unsaved()
            || self.paces.is_unsaved()
            || self.shelf.is_unsaved()
    }
}
