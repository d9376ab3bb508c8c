//! Moves what was stored as version 1 into today's records. No other module knows that version.
//!
//! A tab that still runs the old release may write version 1 again at any time, so it is looked for
//! at every start, and merged with what is there. Its text is removed only once the new record is
//! safely written. A migration that is cut short therefore starts again from the same text.

mod book;
mod fields;
mod puzzles;
mod records;
mod tab;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::store::{
    BookId, ChangeKind, Kept, PlayerId, Record, Storage, UnreadBook, Unusable, set_aside,
};
use crate::world::World;
use fields::Fields;

const SHELF: &str = "niu24.shelf";
/// A book's key is this and its number.
const BOOK: &str = "niu24.book.";

/// Each key has the fingerprint of the text that was last moved from it, which is not merged again.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Moved(BTreeMap<String, u64>);

impl Record for Moved {
    const KEY: &str = "niu24.v2.moved";
}

/// A text that has been merged, and waits for the new record to be written.
struct Moving {
    key: String,
    fingerprint: u64,
    /// The text was that of a book, whose id is its fingerprint.
    is_book: bool,
}

pub struct Migration {
    storage: Rc<dyn Storage>,
    moved: Kept<Moved>,
    moving: Vec<Moving>,
}

fn fingerprint(key: &str, text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    (key, text).hash(&mut hasher);
    hasher.finish()
}

fn book_number(key: &str) -> Option<u32> {
    key.strip_prefix(BOOK)?.parse().ok()
}

impl Migration {
    pub fn new(storage: &Rc<dyn Storage>) -> Self {
        Self { storage: storage.clone(), moved: Kept::load(storage), moving: Vec::new() }
    }

    /// Merges all that there is of version 1 into the world.
    pub fn begin(&mut self, world: &mut World) {
        self.moved.refresh();
        // Version 1 knew one player, who is now the first.
        let player = world.records.player();
        world.records.turn_to(PlayerId::FIRST);
        for record in records::ALL {
            let Some((fields, _)) = self.take_up(record.key, world) else { continue };
            if record.key == records::SCORES && self.moved.0.contains_key(record.key) {
                records::add_tile_points(&fields, world);
            }
            (record.merge)(&fields, world);
        }
        world.records.turn_to(player);
        let mut books: Vec<_> =
            self.storage.keys().iter().filter_map(|key| book_number(key)).collect();
        books.sort_unstable();
        for number in books {
            let Some((fields, id)) = self.take_up(&format!("{BOOK}{number}"), world) else {
                continue;
            };
            let own_rules = world.records.house_rules.chosen.clone().unwrap_or_default();
            let book = Box::new(book::read(&fields, own_rules));
            world.shelf.change(BookId(id), ChangeKind::Add { book, number: Some(number) });
        }
        self.find_last_book(world);
        self.finish(world);
    }

    /// Gives a text's fields and fingerprint, if there is anything to merge.
    fn take_up(&mut self, key: &str, world: &mut World) -> Option<(Fields, u64)> {
        let text = self.storage.get(key)?;
        let (fingerprint, is_book) = (fingerprint(key, &text), key.starts_with(BOOK));
        if self.moving.iter().any(|it| it.fingerprint == fingerprint) {
            return None;
        }
        match Fields::read(&text) {
            Err(Unusable::Damaged) if set_aside(&*self.storage, key, &text) => {}
            Err(why) if is_book => {
                world.shelf.note_unread(UnreadBook { id: None, why, text: text.into() });
            }
            Err(_) => {}
            Ok(fields) if is_book && book::is_deleted(&fields) => self.storage.remove(key),
            Ok(_) if !is_book && self.moved.0.get(key) == Some(&fingerprint) => {
                self.storage.remove(key)
            }
            Ok(fields) => {
                self.moving.push(Moving { key: key.into(), fingerprint, is_book });
                return Some((fields, fingerprint));
            }
        }
        None
    }

    /// Without a word from the shelf, the book that was open is taken to be the last.
    fn find_last_book(&mut self, world: &mut World) {
        let place = self.take_up(SHELF, world).and_then(|(fields, _)| fields.number("open"));
        let named = place.map(|place| format!("{BOOK}{}", place.saturating_add(1)));
        let is_open = |it: &&Moving| {
            named
                .as_ref()
                .map_or(world.records.preferences.last_book.is_none(), |key| it.key == *key)
        };
        if let Some(book) = self.moving.iter().filter(|it| it.is_book).rfind(is_open) {
            let id = BookId(book.fingerprint);
            world.records.preferences.change(move |it| it.last_book = Some(id));
        }
    }

    /// Removes each text whose new record has been written, unless an old tab has changed it since.
    pub fn finish(&mut self, world: &World) {
        let is_written = |it: &mut Moving| match records::ALL.iter().find(|old| old.key == it.key) {
            Some(old) => !(old.is_unsaved)(&world.records),
            None if it.is_book => world.shelf.is_stored(BookId(it.fingerprint)),
            // The shelf's word on the last book goes into the preferences.
            None => !world.records.preferences.is_unsaved(),
        };
        for Moving { key, fingerprint: merged, is_book } in self.moving.extract_if(.., is_written) {
            if self.storage.get(&key).is_some_and(|text| fingerprint(&key, &text) == merged) {
                self.storage.remove(&key);
            }
            if !is_book {
                self.moved.change(move |moved| _ = moved.0.insert(key.clone(), merged));
            }
        }
    }
}
