use std::ops::Deref;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{PlayerId, Storage, Unusable, decode, encode, set_aside};

pub trait Record: Clone + Default + Serialize + DeserializeOwned + 'static {
    const KEY: &str;
}

/// A record that can take in another of its kind, as from a backup.
pub trait Merge: Record + PartialEq {
    /// Adds what this lacks, and drops nothing that it has. Doing so again changes nothing. Gives
    /// how many items there was no room for.
    fn merge(&mut self, other: &Self) -> usize;
}

type Change<R> = Rc<dyn Fn(&mut R)>;

/// A record as this tab last saw it.
///
/// Changes that could not be written are kept as changes, and applied anew to whatever is stored.
/// They hold while the page is open, and are written as soon as they can be, without undoing what
/// another tab has written in between.
#[derive(Clone)]
pub struct Kept<R> {
    storage: Rc<dyn Storage>,
    key: Rc<str>,
    /// The text that `stored` was read from, which need not be parsed again.
    text: Option<Rc<str>>,
    stored: Rc<R>,
    /// Why the text under the key must stay as it is, if it must.
    obstacle: Option<Unusable>,
    unsaved: Vec<Change<R>>,
    /// What is stored, with the unsaved changes.
    value: Rc<R>,
}

impl<R: Record> Kept<R> {
    pub fn load(storage: &Rc<dyn Storage>) -> Self {
        Self::load_of(PlayerId::FIRST, storage)
    }

    /// The key of any player's record but the first's ends in their id.
    pub fn load_of(player: PlayerId, storage: &Rc<dyn Storage>) -> Self {
        let key = match player {
            PlayerId::FIRST => R::KEY.into(),
            PlayerId(id) => format!("{}.{id}", R::KEY).into(),
        };
        let mut kept = Self {
            storage: storage.clone(),
            key,
            text: None,
            stored: Rc::default(),
            obstacle: None,
            unsaved: Vec::new(),
            value: Rc::default(),
        };
        kept.refresh();
        kept
    }

    pub fn change(&mut self, change: impl Fn(&mut R) + 'static) {
        self.unsaved.push(Rc::new(change));
        self.refresh();
    }

    fn read(&mut self) {
        let text = self.storage.get(&self.key);
        if text.as_deref() == self.text.as_deref() && self.obstacle.is_none() {
            return;
        }
        self.text = text.map(Rc::from);
        self.stored = Rc::default();
        self.obstacle = None;
        let Some(text) = self.text.clone() else { return };
        match decode(&text) {
            Ok(record) => self.stored = Rc::new(record),
            Err(Unusable::Damaged) if set_aside(&*self.storage, &self.key, &text) => {
                self.text = None
            }
            Err(why) => self.obstacle = Some(why),
        }
    }

    /// Reads the record anew, and writes any changes that are waiting.
    pub fn refresh(&mut self) {
        self.read();
        self.value = self.stored.clone();
        if self.unsaved.is_empty() {
            return;
        }
        for change in &self.unsaved {
            change(Rc::make_mut(&mut self.value));
        }
        let text = encode(&*self.value);
        if self.obstacle.is_none() && self.storage.set(&self.key, &text) {
            self.text = Some(text.into());
            self.stored = self.value.clone();
            self.unsaved.clear();
        }
    }

    pub fn is_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn obstacle(&self) -> Option<Unusable> {
        self.obstacle
    }
}

impl<R> Deref for Kept<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.value
    }
}
