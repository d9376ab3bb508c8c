//! How a book from a backup stands to one on the device.
//!
//! An entry lists the latest change of each page that has changed it. If one entry lists the other's
//! very last change, it has grown out of that one, even if it has since undone or corrected rounds.
//! The list is short, so where it does not tell, the rounds are compared.

use super::Entry;
use super::library::MOST_WRITERS;
use crate::book::Book;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lineage {
    /// The saved book is the one that is here, as it is or as it once was.
    Known,
    /// The saved book has gone on from the one that is here.
    Further,
    /// They are different books, or each has gone its own way.
    Apart,
}

impl Lineage {
    /// A copy has an id of its own, so a book is known by when it was begun.
    pub(super) fn of(saved: &Entry, here: &Entry) -> Self {
        let may_have_forgotten = here.applied.len() >= MOST_WRITERS;
        match (has_seen(here, saved), has_seen(saved, here)) {
            _ if saved.book.started != here.book.started => Self::Apart,
            _ if saved.book == here.book => Self::Known,
            (true, false) => Self::Known,
            (false, true) => Self::Further,
            _ if extends(&here.book, &saved.book)
                && (may_have_forgotten || has_only_rounds(&saved.book, &here.book)) =>
            {
                Self::Known
            }
            _ if extends(&saved.book, &here.book) && has_only_rounds(&here.book, &saved.book) => {
                Self::Further
            }
            _ => Self::Apart,
        }
    }
}

fn has_seen(entry: &Entry, other: &Entry) -> bool {
    match other.applied.last() {
        Some(last) => entry.applied.iter().any(|it| it.0 == last.0 && it.1 >= last.1),
        None => entry.id == other.id,
    }
}

/// Says whether `longer` has all the players and rounds of `book`, and more rounds.
fn extends(longer: &Book, book: &Book) -> bool {
    let names = |book: &Book| book.players.iter().map(|it| it.name.clone()).collect::<Vec<_>>();
    longer.rounds.len() > book.rounds.len()
        && longer.rounds.starts_with(&book.rounds)
        && names(longer).starts_with(&names(book))
}

/// Says whether `book` holds nothing beside its rounds that `longer` would replace.
fn has_only_rounds(book: &Book, longer: &Book) -> bool {
    let settings = |it: &Book| {
        (
            it.name.clone(),
            it.seating.clone(),
            it.rules.clone(),
            it.settlement,
            it.succession,
            it.has_stakes,
        )
    };
    let has_loose_rounds =
        book.draft.is_some() || book.correction.is_some() || !book.undone.is_empty();
    !has_loose_rounds
        && settings(book) == settings(longer)
        && longer.players.starts_with(&book.players)
        && longer.unreadable == book.unreadable
}
