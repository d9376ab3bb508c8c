//! Adding a backup to what a device has.

use super::{Backup, SavedPersonal, SavedRecords};
use crate::store::lineage::Lineage;
use crate::store::{BookId, ChangeKind, Contents, Entry, Kept, Merge, PlayerId, Records, Shelf};

/// What restoring came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub has_new_records: bool,
    pub new_books: usize,
    pub updated_books: usize,
    /// These had gone one way here and another in the backup, and both ways are kept.
    pub copied_books: usize,
    /// These are in use in the backup, but were deleted here and stay in the bin.
    pub books_in_bin: usize,
    pub books_without_room: usize,
    pub players_without_room: usize,
    /// So many rounds, times and hands of 24 were left out, since their lists are full.
    pub items_without_room: usize,
}

impl Restored {
    pub fn has_added(&self) -> bool {
        self.has_new_records || self.new_books + self.updated_books + self.copied_books > 0
    }

    fn merge_personal(&mut self, records: &mut Records, saved: SavedPersonal) {
        let SavedPersonal { puzzle_rules, scores, played, rounds, mistakes, paces, weeks } = saved;
        self.merge(&mut records.puzzle_rules, puzzle_rules);
        self.merge(&mut records.scores, scores);
        self.merge(&mut records.played, played);
        self.merge(&mut records.rounds, rounds);
        self.merge(&mut records.mistakes, mistakes);
        self.merge(&mut records.paces, paces);
        self.merge(&mut records.weeks, weeks);
    }

    fn merge<R: Merge>(&mut self, kept: &mut Kept<R>, saved: R) {
        let mut merged = (**kept).clone();
        self.items_without_room += merged.merge(&saved);
        if merged != **kept {
            self.has_new_records = true;
            kept.change(move |record| _ = record.merge(&saved));
        }
    }
}

impl Backup {
    /// The shelf must have all its rounds. A book whose id is taken gets a new one.
    pub fn restore(
        &self,
        records: &mut Records,
        shelf: &mut Shelf,
        utc_ms: u64,
        new_id: &mut dyn FnMut() -> BookId,
    ) -> Restored {
        records.refresh();
        let was_empty = Contents::of(records, shelf).is_empty();
        let mut restored = Restored::default();
        self.restore_records(records, was_empty, &mut restored);
        self.restore_players(records, new_id, &mut restored);

        let books: Vec<_> = self.books.iter().filter(|it| !it.has_left_the_bin(utc_ms)).collect();
        update_books(&books, shelf, &mut restored);
        let missing = find_missing(&books, shelf, &mut restored);
        add_books(missing, shelf, new_id, &mut restored);

        let is_in_use =
            |id| shelf.entries().iter().any(|it| it.id == id && it.deleted_at.is_none());
        if shelf.open_entry().is_none()
            && let Some(id) = self.last_book.filter(|&id| is_in_use(id))
        {
            records.preferences.change(move |it| it.last_book = Some(id));
            shelf.open(id);
        }
        if was_empty && restored.has_added() {
            let (contents, saved_at) = (Contents::of(records, shelf), self.saved_at);
            records.backups.change(move |it| it.note_saved(contents, saved_at));
        }
        restored
    }

    /// Each player's records are added to those of the same person here.
    fn restore_players(
        &self,
        records: &mut Records,
        new_id: &mut dyn FnMut() -> BookId,
        restored: &mut Restored,
    ) {
        let SavedRecords { first, players, .. } = &self.records;
        let current = records.player();
        if players.is_empty() {
            records.turn_to(records.players.or_first(PlayerId::FIRST));
            restored.merge_personal(records, first.clone());
        }
        // Whoever has played here without a name may be any of the backup's players, or none.
        if players.len() > 1 && records.players.list.is_empty() && records.has_results() {
            records.players.change(|it| it.give_number(PlayerId::FIRST));
        }
        for (player, own) in players {
            let (player, spare_id) = (player.clone(), PlayerId(new_id().0 as u32));
            let mut admitted = (*records.players).clone();
            let Some(id) = admitted.admit(&player, spare_id) else {
                restored.players_without_room += 1;
                continue;
            };
            if admitted != *records.players {
                restored.has_new_records = true;
                records.players.change(move |it| _ = it.admit(&player, spare_id));
            }
            records.turn_to(id);
            restored.merge_personal(records, own.as_ref().unwrap_or(first).clone());
        }
        records.turn_to(current);
    }

    fn restore_records(&self, records: &mut Records, was_empty: bool, restored: &mut Restored) {
        let SavedRecords { preferences, house_rules, .. } = self.records.clone();
        // A device with nothing else on it has only been asked for its deck, so the backup's rules stand.
        if was_empty
            && house_rules.chosen.is_some()
            && house_rules.chosen != records.house_rules.chosen
        {
            records.house_rules.change(|own| own.chosen = None);
        }
        restored.merge(&mut records.house_rules, house_rules);

        // On a device that is in use, a timer that is shown may be a later choice.
        let here = &records.preferences;
        let lang = here.lang.or(preferences.lang);
        let hides_timer = here.hides_timer || (was_empty && preferences.hides_timer);
        if (lang, hides_timer) != (here.lang, here.hides_timer) {
            restored.has_new_records = true;
            records.preferences.change(move |it| (it.lang, it.hides_timer) = (lang, hides_timer));
        }
    }
}

/// Gives a book of the shelf that `saved` stands to in this way, and one in use before any other.
fn find<'a>(shelf: &'a Shelf, saved: &Entry, lineage: Lineage) -> Option<&'a Entry> {
    let entries = shelf.entries().into_iter().filter(|here| Lineage::of(saved, here) == lineage);
    entries.min_by_key(|here| (here.deleted_at.is_some(), here.id != saved.id))
}

fn update_books(books: &[&Entry], shelf: &mut Shelf, restored: &mut Restored) {
    for &saved in books {
        if find(shelf, saved, Lineage::Known).is_none()
            && let Some(here) = find(shelf, saved, Lineage::Further)
        {
            shelf.change(here.id, ChangeKind::Import(saved.clone().into()));
            restored.updated_books += 1;
        }
    }
}

/// All are found before any is added, since a backup may hold both a book and an early copy of it.
fn find_missing<'a>(books: &[&'a Entry], shelf: &Shelf, restored: &mut Restored) -> Vec<&'a Entry> {
    let mut missing = Vec::new();
    for &saved in books {
        match find(shelf, saved, Lineage::Known) {
            Some(here) if here.deleted_at.is_some() && saved.deleted_at.is_none() => {
                restored.books_in_bin += 1;
            }
            Some(_) => {}
            None => missing.push(saved),
        }
    }
    missing
}

fn add_books(
    mut missing: Vec<&Entry>,
    shelf: &mut Shelf,
    new_id: &mut dyn FnMut() -> BookId,
    restored: &mut Restored,
) {
    // A book that needs another number must not take one that a later book could have kept.
    missing.sort_by_key(|saved| shelf.entries().iter().any(|here| here.number == saved.number));
    for saved in missing {
        if saved.deleted_at.is_none() && shelf.is_full() {
            restored.books_without_room += 1;
            continue;
        }
        let is_copy = shelf.entries().iter().any(|here| here.id == saved.id);
        let is_taken = is_copy || shelf.unread().iter().any(|here| here.id == Some(saved.id));
        let id = if is_taken { new_id() } else { saved.id };
        shelf.change(id, ChangeKind::Import(saved.clone().into()));
        *(if is_copy { &mut restored.copied_books } else { &mut restored.new_books }) += 1;
    }
}
