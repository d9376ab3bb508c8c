//! Beginning, opening, saving and taking in whole books.

use super::{Remark, Score, Way};
use crate::book::Book;
use crate::link::{Day, Lang};
use crate::niu::HouseRules;
use crate::settings::RuleSet;
use crate::store::{BookId, ChangeKind, Entry, Handover, Unusable};
use crate::world::{Effect, Spot, World};

fn day_of(book: &Book, world: &World) -> Day {
    Day::at(book.started as f64 + world.time.zone_ms)
}

/// Each book's files have a name of their own.
pub fn file_name(world: &World) -> String {
    let of = |it: &Entry| format!("{}-{}", day_of(&it.book, world), it.number);
    world.shelf.open_entry().map(of).unwrap_or_default()
}

impl Score {
    /// Puts a book on the shelf and opens it, if there is room.
    pub(super) fn shelve(&mut self, book: Book, world: &mut World) {
        if world.shelf.is_full() {
            return self.remark = Some(Remark::ShelfFull);
        }
        world.add_book(book);
    }

    /// Takes up the open book, however it came to be opened.
    pub(super) fn follow_book(&mut self, world: &mut World) {
        let Some(Entry { id, book, .. }) = world.shelf.open_entry() else { return };
        let before = self.shown_book.replace(*id);
        if before == Some(*id) {
            return;
        }
        // Computer players have no cards but those that the app deals.
        if book.playing().iter().any(|&player| book.players[player].is_computer) {
            self.way = Way::Dealing;
        }
        (self.selected, self.page, self.shows_last_cards) = (None, 0, false);
        // What was half typed or refused is about the other book's players.
        if before.is_some() {
            world.page.drafts.clear();
        }
    }

    pub(super) fn begin_sequel(&mut self, world: &mut World) {
        let Some(book) = world.shelf.book().map(Book::sequel) else { return };
        let own = HouseRules::chosen(&world.records).filter(|own| *own != *book.rules);
        self.shelve(Book { started: world.time.utc_ms, ..book }, world);
        if self.remark.is_none() {
            self.show_players(true, world);
            self.remark = own.map(Remark::OwnRulesDiffer);
        }
    }

    pub(super) fn open(&mut self, id: BookId, world: &mut World) {
        world.open_book(id);
        world.scroll_to(Spot::Top);
    }

    pub(super) fn restore(&mut self, id: BookId, world: &mut World) {
        if world.shelf.is_full() {
            return self.remark = Some(Remark::ShelfFull);
        }
        world.shelf.change(id, ChangeKind::Restore);
        self.open(id, world);
    }

    pub(super) fn export(lang: Lang, world: &mut World) {
        if let Some(rows) = world.shelf.book().map(|it| it.csv_rows(day_of(it, world), lang)) {
            let name = format!("niu24-score-book-{}.csv", file_name(world));
            world.save_csv(&name, Book::CSV_HEADER, rows);
        }
    }

    pub(super) fn save_file(world: &mut World) {
        if let Some(text) = world.shelf.book().map(Handover::text_of) {
            let file_name = format!("niu24-book-{}.json", file_name(world));
            world.ask(Effect::SaveFile { file_name, media_type: "application/json", text });
        }
    }

    pub(super) fn open_file(&mut self, text: Option<&str>, world: &mut World) {
        match text.ok_or(Unusable::Damaged).and_then(Handover::read_text) {
            Ok(book) => self.open_copy(book, world),
            Err(why) => self.remark = Some(Remark::BadFile(why)),
        }
    }

    /// An offer that finds the shelf full is still in the history, for Back to bring.
    pub(super) fn take_offer(&mut self, is_taken: bool, world: &mut World) {
        if let Some(Ok(book)) = self.offer.take().map(|code| Handover::read_code(&code))
            && is_taken
        {
            self.open_copy(book, world);
        }
        world.mark_history_entry();
    }

    fn open_copy(&mut self, book: Book, world: &mut World) {
        if world.shelf.book() != Some(&book) {
            self.shelve(book, world);
        }
        world.page.set_panel(None);
        world.scroll_to(Spot::Top);
    }
}
