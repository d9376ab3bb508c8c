//! Carries one browser tab through a reload: every screen, and changes to books not yet stored.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::history::History;
use super::{App, Device};
use crate::link::{Lang, Link};
use crate::store::{BookId, Change, ChangeKind, PlayerId, decode, encode, set_aside};
use crate::world::PageState;

const TAB: &str = "niu24.v2.tab";
const UNSAVED_CHANGES: &str = "niu24.v2.unsaved-changes";

fn screen_key(path: &str) -> String {
    format!("niu24.v2.screen.{path}")
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedTab {
    pub lang: Lang,
    pub names_lang: bool,
    pub open_book: Option<BookId>,
    pub history: History,
    #[serde(default)]
    pub left_at: BTreeMap<String, String>,
    #[serde(default)]
    pub player: PlayerId,
}

/// If a later release cannot read the state, it still has the link.
#[derive(Serialize, Deserialize)]
struct SavedScreen<State> {
    link: Link,
    page: PageState,
    state: State,
}

impl Device {
    fn load<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        decode(&self.session_storage.get(key)?).ok()
    }

    fn save(&self, key: &str, record: &impl Serialize) -> bool {
        let text = encode(record);
        self.session_storage.get(key).as_ref() == Some(&text)
            || self.session_storage.set(key, &text)
    }

    pub(super) fn saved_tab(&self) -> Option<SavedTab> {
        self.load(TAB)
    }

    pub(super) fn unsaved_changes(&self) -> Vec<Change> {
        let Some(text) = self.session_storage.get(UNSAVED_CHANGES) else { return Vec::new() };
        decode(&text)
            .inspect_err(|_| _ = set_aside(&*self.storage, UNSAVED_CHANGES, &text))
            .unwrap_or_default()
    }
}

impl App {
    pub(super) fn restore_screens(&mut self) {
        for slot in &mut self.slots {
            let Some(saved) = self.device.load::<SavedScreen<Value>>(&screen_key(slot.route.path))
            else {
                continue;
            };
            if !slot.screen.restore(&saved.state) {
                slot.screen.read(&mut saved.link.reader(), &mut self.world);
            }
            slot.page = saved.page;
            slot.has_been_opened = true;
        }
    }

    pub(super) fn save_screen(&self, place: usize) -> bool {
        let slot = &self.slots[place];
        let page = if place == self.shown { &self.world.page } else { &slot.page };
        let saved = SavedScreen {
            link: self.link_to(slot.route.path),
            page: page.clone(),
            state: slot.screen.save(),
        };
        !slot.has_been_opened || self.device.save(&screen_key(slot.route.path), &saved)
    }

    /// Says whether all of it was kept.
    pub(super) fn save_session(&self) -> bool {
        let tab = SavedTab {
            lang: self.lang,
            names_lang: self.names_lang,
            open_book: self.world.shelf.open_id(),
            history: self.history.clone(),
            left_at: self.left_at.clone(),
            player: self.world.records.player(),
        };
        // A book that is being migrated or restored is still in its old place, or in its file.
        let is_own = |change: &&Change| {
            !matches!(change.kind, ChangeKind::Add { number: Some(_), .. } | ChangeKind::Import(_))
        };
        let changes: Vec<_> = self.world.shelf.waiting().iter().filter(is_own).collect();
        self.device.save(UNSAVED_CHANGES, &changes)
            & self.device.save(TAB, &tab)
            & self.save_screen(self.shown)
    }
}
