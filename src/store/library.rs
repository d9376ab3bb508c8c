//! All the score books of a device, and the changes that can be made to them.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::lineage::Lineage;
use super::{DAY_MS, Transaction, Unusable, keep_latest};
use crate::book::{Book, BookEdit};

/// A book remembers the latest change from so many pages.
pub(super) const MOST_WRITERS: usize = 20;

/// An id is random, so that two tabs which each begin a book at once make two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BookId(pub u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChangeKind {
    /// The book gets the number that it asks for, if that is free.
    Add {
        #[serde(with = "super::handover::with_rounds")]
        book: Box<Book>,
        number: Option<u32>,
    },
    Edit(BookEdit),
    /// Puts the book in the bin at this time, in milliseconds since 1970.
    Delete(u64),
    Restore,
    /// Adds a book from a backup, or brings the book up to date if that has gone further.
    Import(Box<Entry>),
}

/// A page may close before it hears that a change was made, and then asks for it again. The writer
/// and the serial number see to it that no change is made twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub book: BookId,
    pub kind: ChangeKind,
    pub writer: u64,
    pub serial: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: BookId,
    /// Links name the book by this.
    pub number: u32,
    pub book: Book,
    pub round_count: usize,
    /// This grows whenever the rounds change, so that a tab can tell whether its copy is current.
    pub(super) rounds_revision: u32,
    pub deleted_at: Option<u64>,
    /// Each writer has the serial number of its latest change here.
    pub(super) applied: Vec<(u64, u32)>,
    /// Only the books that are open or being changed have their rounds read.
    #[serde(skip)]
    pub(super) has_rounds: bool,
}

/// A stored book that this release cannot read. It is left as it is.
#[derive(Clone, Debug, PartialEq)]
pub struct UnreadBook {
    pub id: Option<BookId>,
    pub why: Unusable,
    pub text: Rc<str>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Library {
    pub entries: Vec<Entry>,
    pub unread: Vec<UnreadBook>,
}

impl Library {
    pub fn entry(&self, id: BookId) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    pub(super) fn cannot_read(&self, id: BookId) -> bool {
        self.unread.iter().any(|unread| unread.id == Some(id))
    }

    /// Books are added first. After a reload, the edits of a book that is still being migrated
    /// stand before the change that adds it.
    pub fn apply_all(&mut self, changes: &[Change]) {
        let (additions, others): (Vec<_>, Vec<_>) =
            changes.iter().partition(|change| matches!(change.kind, ChangeKind::Add { .. }));
        for change in additions.into_iter().chain(others) {
            self.apply(change);
        }
    }

    pub fn apply(&mut self, change: &Change) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.id == change.book) {
            return entry.apply(change);
        }
        let id = change.book;
        let entry = match &change.kind {
            _ if self.cannot_read(id) => return,
            ChangeKind::Add { book, number } => {
                Entry::new(id, self.free_number(*number), (**book).clone())
            }
            ChangeKind::Import(saved) => {
                Entry { id, number: self.free_number(Some(saved.number)), ..(**saved).clone() }
            }
            ChangeKind::Edit(_) | ChangeKind::Delete(_) | ChangeKind::Restore => return,
        };
        self.entries.push(entry);
    }

    fn free_number(&self, wanted: Option<u32>) -> u32 {
        let is_free = |number: &u32| self.entries.iter().all(|entry| entry.number != *number);
        wanted.into_iter().chain(1..).find(is_free).unwrap_or(1)
    }
}

impl Entry {
    pub(super) fn new(id: BookId, number: u32, book: Book) -> Self {
        Self {
            id,
            number,
            round_count: book.rounds.len(),
            book,
            rounds_revision: 0,
            deleted_at: None,
            applied: Vec::new(),
            has_rounds: true,
        }
    }

    pub(super) fn has_left_the_bin(&self, utc_ms: u64) -> bool {
        let long_ago = utc_ms.saturating_sub(Transaction::DAYS_IN_BIN * DAY_MS);
        self.deleted_at.is_some_and(|time| time < long_ago)
    }

    /// Another tab may have changed the book since the backup was compared with it.
    fn catch_up_with(&mut self, saved: &Self) {
        if !self.has_rounds || Lineage::of(saved, self) != Lineage::Further {
            return;
        }
        self.book = saved.book.clone();
        self.round_count = saved.round_count;
        self.rounds_revision = self.rounds_revision.wrapping_add(1);
        self.applied.retain(|own| saved.applied.iter().all(|it| it.0 != own.0));
        self.applied.extend(&saved.applied);
        keep_latest(&mut self.applied, MOST_WRITERS);
    }

    fn apply(&mut self, change: &Change) {
        let is_made = self
            .applied
            .iter()
            .any(|&(writer, serial)| writer == change.writer && serial >= change.serial);
        match &change.kind {
            _ if is_made => return,
            ChangeKind::Add { .. } => return,
            ChangeKind::Import(saved) => return self.catch_up_with(saved),
            ChangeKind::Edit(_) if !self.has_rounds => return,
            ChangeKind::Edit(edit) => {
                let rounds = self.book.rounds.clone();
                self.book.apply(edit.clone());
                if !Rc::ptr_eq(&rounds, &self.book.rounds) {
                    self.rounds_revision = self.rounds_revision.wrapping_add(1);
                    self.round_count = self.book.rounds.len();
                }
            }
            ChangeKind::Delete(time) => self.deleted_at = Some(*time),
            ChangeKind::Restore => self.deleted_at = None,
        }
        self.applied.retain(|&(writer, _)| writer != change.writer);
        self.applied.push((change.writer, change.serial));
        keep_latest(&mut self.applied, MOST_WRITERS);
    }
}
