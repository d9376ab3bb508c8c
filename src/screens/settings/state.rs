use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::link::{Link, Reader};
use crate::screen::Screen;
use crate::store::{Backup, ChosenRules, Refusal, Restored};
use crate::world::{Effect, Host, Spot, World};

const OUTCOME: Spot = Spot::Element("#restore-outcome");

/// A backup comes by one of two controls, and what became of it is told at that one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Source {
    #[default]
    File,
    Pasted,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Save,
    /// The backup has reached the clipboard.
    Copied,
    /// Carries a backup's text, or why there is none.
    Restore(Source, Result<Rc<str>, Refusal>),
    /// Goes by the rules that the restored backup had chosen.
    UseItsRules,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Saving {
    #[default]
    NotAsked,
    AwaitsBooks,
    Done,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Restoring {
    #[default]
    NotAsked,
    /// The backup is to be compared with the books as they are stored now.
    AwaitsBooks(Rc<Backup>),
    /// Success is not told before the database has answered.
    Storing(Restored),
    Done(Restored),
    Refused(Refusal),
}

/// None of this outlasts a reload, which makes the browser forget the chosen file too.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Settings {
    #[serde(skip)]
    pub saving: Saving,
    #[serde(skip)]
    pub restoring: Restoring,
    #[serde(skip)]
    pub source: Source,
    /// A restored backup had chosen these, and this device has kept its own choice.
    #[serde(skip)]
    pub other_rules: ChosenRules,
}

pub(super) fn backup_text(world: &World) -> String {
    Backup::of(&world.records, &world.shelf, world.time.utc_ms).write()
}

/// Says whether a backup made now would lack books that are on the device.
pub(super) fn lacks_books(world: &World) -> bool {
    world.shelf.has_failed() || !world.shelf.unread().is_empty()
}

fn note_saved(world: &mut World) {
    let (contents, time) = (world.contents(), world.time.utc_ms);
    world.records.backups.change(move |it| it.note_saved(contents, time));
}

fn save(world: &mut World) {
    world.ask(Effect::SaveFile {
        file_name: format!("niu24-backup-{}.json", world.today()),
        media_type: "application/json",
        text: backup_text(world),
    });
    // Inside another app, the file may have gone nowhere.
    if world.host != Host::WebView {
        note_saved(world);
    }
}

impl Screen for Settings {
    type Action = Action;

    fn read(&mut self, _: &mut Reader<'_>, _: &mut World) {}

    fn write(&self, link: Link, _: &World) -> Link {
        link
    }

    fn act(&mut self, action: Action, world: &mut World) {
        match action {
            Action::Save => self.saving = Saving::AwaitsBooks,
            Action::Copied => note_saved(world),
            Action::UseItsRules => {
                let ChosenRules(puzzle, house) = std::mem::take(&mut self.other_rules);
                if let Some(rules) = puzzle {
                    world.records.puzzle_rules.change(move |own| own.choose(&rules));
                }
                if let Some(rules) = house {
                    world.records.house_rules.change(move |own| own.choose(&rules));
                }
            }
            Action::Restore(source, text) => {
                self.source = source;
                self.restoring = match text.and_then(|text| Backup::read(&text)) {
                    Ok(backup) => Restoring::AwaitsBooks(backup.into()),
                    Err(refusal) => Restoring::Refused(refusal),
                };
                world.shelf.ask_for_transaction();
                world.scroll_to(OUTCOME);
            }
        }
    }

    /// The books are read before they are asked for, since a browser lets a page save or copy only
    /// right after a tap.
    fn catch_up(&mut self, world: &mut World) {
        world.shelf.want_all_rounds();
        let shelf = &world.shelf;
        if self.saving == Saving::AwaitsBooks && (shelf.has_all_rounds() || shelf.has_failed()) {
            save(world);
            self.saving = Saving::Done;
        }
        while !world.shelf.is_busy() {
            self.restoring = match &self.restoring {
                Restoring::AwaitsBooks(_) if world.shelf.has_failed() => {
                    Restoring::Refused(Refusal::BooksOutOfReach)
                }
                Restoring::AwaitsBooks(backup) => {
                    let restored = world.restore(backup);
                    self.other_rules = backup.other_rules(&world.records);
                    Restoring::Storing(restored)
                }
                Restoring::Storing(restored) if !world.shelf.has_failed() => {
                    Restoring::Done(*restored)
                }
                _ => break,
            };
            world.scroll_to(OUTCOME);
        }
    }

    fn resume(&mut self, _: &mut World) {
        self.saving = Saving::NotAsked;
        if matches!(self.restoring, Restoring::Done(_) | Restoring::Refused(_)) {
            self.restoring = Restoring::NotAsked;
        }
    }
}
