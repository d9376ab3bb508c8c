//! The score books as one tab has them.
//!
//! A change shows at once, and waits in a queue until a [`Transaction`] has stored it. What the tab
//! shows is always what the database last said, with the waiting changes applied to it.

use std::cmp::Reverse;
use std::rc::Rc;

use super::transaction::Wanted;
use super::{BookId, Change, ChangeKind, Entry, Library, Transaction, UnreadBook};
use crate::book::{Book, BookEdit};

/// How the latest transaction went.
#[derive(Clone, Copy, PartialEq)]
enum Contact {
    NotYet,
    Succeeded,
    Failed,
}

#[derive(Clone)]
pub struct Shelf {
    /// The database last said this.
    stored: Rc<Library>,
    /// The database has yet to confirm these.
    waiting: Vec<Change>,
    /// This is what is stored, with the waiting changes applied.
    shown: Rc<Library>,
    /// These books are not in the database, and cannot be read either.
    unread_elsewhere: Vec<UnreadBook>,
    open: Option<BookId>,
    contact: Contact,
    /// While a transaction is under way, this is how many of the waiting changes it has.
    under_way: Option<usize>,
    wants_transaction: bool,
    wants_all_rounds: bool,
    /// These two mark each [`Change`] that this page makes.
    writer: u64,
    serial: u32,
}

impl Shelf {
    /// So many books are kept, beside those in the bin.
    pub const MOST_BOOKS: usize = 50;

    /// `waiting` are changes that this tab made before a reload, and may not have stored.
    pub fn new(writer: u64, open: Option<BookId>, waiting: Vec<Change>) -> Self {
        Self {
            stored: Rc::default(),
            waiting,
            shown: Rc::default(),
            unread_elsewhere: Vec::new(),
            open,
            contact: Contact::NotYet,
            under_way: None,
            wants_transaction: true,
            wants_all_rounds: false,
            writer,
            serial: 0,
        }
    }

    /// Says whether it is too early to tell which book is open, or what is in it.
    pub fn is_loading(&self) -> bool {
        let lacks_rounds = self.open_entry().is_some_and(|entry| !entry.has_rounds);
        self.contact == Contact::NotYet || (lacks_rounds && self.contact == Contact::Succeeded)
    }

    /// Has the rounds of every book read. A screen asks again each time that it catches up.
    pub fn want_all_rounds(&mut self) {
        self.wants_all_rounds = true;
        if !self.has_all_rounds() && !self.has_failed() && self.under_way.is_none() {
            self.ask_for_transaction();
        }
    }

    pub fn has_all_rounds(&self) -> bool {
        self.contact != Contact::NotYet && self.shown.entries.iter().all(|it| it.has_rounds)
    }

    /// Says whether the database has yet to answer something.
    pub fn is_busy(&self) -> bool {
        self.wants_transaction || self.under_way.is_some()
    }

    pub fn has_failed(&self) -> bool {
        self.contact == Contact::Failed
    }

    /// A change that is only on its way to the database does not count.
    pub fn is_unsaved(&self) -> bool {
        self.has_failed() && !self.waiting.is_empty()
    }

    pub fn waiting(&self) -> &[Change] {
        &self.waiting
    }

    pub fn is_stored(&self, id: BookId) -> bool {
        self.stored.entry(id).is_some()
    }

    pub fn open_id(&self) -> Option<BookId> {
        self.open
    }

    pub fn open_entry(&self) -> Option<&Entry> {
        self.shown.entry(self.open?).filter(|entry| entry.deleted_at.is_none())
    }

    pub fn book(&self) -> Option<&Book> {
        self.open_entry().filter(|entry| entry.has_rounds).map(|entry| &entry.book)
    }

    /// Gives every book, in the bin or not, the latest first. Only the open one has its rounds.
    pub fn entries(&self) -> Vec<&Entry> {
        let mut entries: Vec<_> = self.shown.entries.iter().collect();
        entries.sort_by_key(|entry| Reverse((entry.book.started, entry.number)));
        entries
    }

    /// Notes a book from elsewhere that this release cannot read, for the person to be told.
    pub fn note_unread(&mut self, book: UnreadBook) {
        if !self.unread_elsewhere.contains(&book) {
            self.unread_elsewhere.push(book);
        }
    }

    pub fn unread(&self) -> Vec<&UnreadBook> {
        self.shown.unread.iter().chain(&self.unread_elsewhere).collect()
    }

    pub fn is_full(&self) -> bool {
        self.shown.entries.iter().filter(|it| it.deleted_at.is_none()).count() >= Self::MOST_BOOKS
    }

    pub fn open(&mut self, id: BookId) {
        self.open = Some(id);
        self.ask_for_transaction();
    }

    /// Edits the open book.
    pub fn edit(&mut self, edit: BookEdit) {
        if let (Some(id), Some(_)) = (self.open, self.book()) {
            self.change(id, ChangeKind::Edit(edit));
        }
    }

    pub fn change(&mut self, book: BookId, kind: ChangeKind) {
        self.serial += 1;
        let change = Change { book, kind, writer: self.writer, serial: self.serial };
        Rc::make_mut(&mut self.shown).apply(&change);
        self.waiting.push(change);
        self.ask_for_transaction();
    }

    /// A transaction sees what other tabs have done, and stores what is waiting.
    pub fn ask_for_transaction(&mut self) {
        self.wants_transaction = true;
    }

    /// Only one transaction is under way at a time, so that changes are stored in their order.
    pub fn next_transaction(&mut self, utc_ms: u64) -> Option<Transaction> {
        let wants_all = std::mem::take(&mut self.wants_all_rounds);
        let wanted = if wants_all { Wanted::All } else { Wanted::Open(self.open) };
        if self.under_way.is_some() || !std::mem::take(&mut self.wants_transaction) {
            return None;
        }
        self.under_way = Some(self.waiting.len());
        Some(Transaction::new(self.waiting.clone(), wanted, self.stored.clone(), utc_ms))
    }

    /// Takes what the transaction came to, or `None` if it failed.
    pub fn receive(&mut self, library: Option<Library>) {
        let Some(count) = self.under_way.take() else { return };
        self.contact = if library.is_some() { Contact::Succeeded } else { Contact::Failed };
        if let Some(library) = library {
            self.stored = Rc::new(library);
            let sent: Vec<_> = self.waiting.drain(..count).collect();
            // A later release may yet read the book that these are for.
            let unmade = sent.into_iter().filter(|it| self.stored.cannot_read(it.book));
            self.waiting.splice(..0, unmade);
            self.copy_spoilt_books();
        }
        self.shown = self.stored.clone();
        if !self.waiting.is_empty() {
            Rc::make_mut(&mut self.shown).apply_all(&self.waiting);
        }
    }

    /// If the database can no longer give a book that this tab has whole, a copy takes its place.
    fn copy_spoilt_books(&mut self) {
        let (shown, stored) = (self.shown.clone(), self.stored.clone());
        for entry in shown.entries.iter().filter(|it| it.has_rounds && stored.cannot_read(it.id)) {
            // The copy has these changes in it.
            self.waiting.retain(|change| change.book != entry.id);
            let copy = BookId(entry.id.0 ^ self.writer);
            self.change(copy, ChangeKind::Import(Box::new(entry.clone())));
            if self.open == Some(entry.id) {
                self.open = Some(copy);
            }
        }
    }
}
