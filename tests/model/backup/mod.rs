//! A backup carries everything to another browser, and restoring one never loses anything.

mod adding;
mod at_random;
mod bad_files;

use std::collections::BTreeMap;

use niu24::book::Book;
use niu24::link::{Lang, paths};
use niu24::screens::score;
use niu24::screens::settings::{Action, Restoring, Settings, Source};
use niu24::store::{Refusal, Restored, Table};
use serde_json::Value;

use crate::browser::{Profile, Tab};
use crate::family::{book_id, join, play};
use crate::version_2::stored_profile;

/// This is some days after the stored profile was made.
const NOW: f64 = 1.8e12;
const SCORE: &str = "#/niu/score?rules=standard";

fn open(profile: &Profile, hash: &str, seed: u64) -> Tab {
    let mut tab = Tab::open_at(profile, hash, seed, NOW);
    tab.finish_work();
    tab
}

fn empty_device(seed: u64) -> Tab {
    open(&Profile::default(), SCORE, seed)
}

fn device_with_a_round() -> Tab {
    let mut tab = empty_device(1);
    join(&mut tab, "a b");
    play(&mut tab, "niu10 none");
    tab
}

/// It has something in every record, a half-entered and an undone round, and a book in the bin.
fn full_device() -> Tab {
    let mut tab = open(&stored_profile(), SCORE, 9);
    let first = book_id(&tab);
    for deletes in [true, false] {
        tab.act(score::Action::NewBook);
        play(&mut tab, "niu10 none niu3");
        if deletes {
            let binned = book_id(&tab);
            tab.act(score::Action::NewBook);
            tab.act(score::Action::DeleteBook(binned));
        }
    }
    tab.act(score::Action::OpenBook(first));
    tab.app
        .world
        .records
        .preferences
        .change(|it| (it.lang, it.hides_timer) = (Some(Lang::Zh), true));
    tab
}

pub fn back_up(tab: &mut Tab) -> String {
    tab.show(paths::SETTINGS);
    tab.act(Action::Save);
    tab.show(paths::SCORE);
    tab.saved_files.pop().expect("a saved file")
}

pub fn restore(tab: &mut Tab, text: &str) -> Result<Restored, Refusal> {
    tab.show(paths::SETTINGS);
    tab.act(Action::Restore(Source::File, Ok(text.into())));
    let restoring = tab.screen::<Settings>().restoring.clone();
    tab.show(paths::SCORE);
    match restoring {
        Restoring::Done(restored) => Ok(restored),
        Restoring::Refused(refusal) => Err(refusal),
        unfinished => panic!("{unfinished:?}"),
    }
}

fn stored(tab: &Tab) -> (BTreeMap<String, String>, BTreeMap<(Table, String), String>) {
    (tab.profile.storage.items.borrow().clone(), tab.profile.database.texts.borrow().clone())
}

/// Gives each book with its number and time of deletion, as the next visit would find them.
fn books(tab: &Tab) -> Vec<(u32, Option<u64>, Book)> {
    let next = tab.beside("#/settings");
    let entries = next.world().shelf.entries().into_iter();
    entries.map(|it| (it.number, it.deleted_at, it.book.clone())).collect()
}

fn round_counts(tab: &Tab) -> Vec<usize> {
    books(tab).iter().map(|it| it.2.rounds.len()).collect()
}

fn edited(text: &str, pointer: &str, value: Value) -> String {
    let mut file: Value = serde_json::from_str(text).unwrap();
    *file.pointer_mut(pointer).unwrap_or_else(|| panic!("no {pointer}")) = value;
    file.to_string()
}
