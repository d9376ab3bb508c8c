//! The books on the device, each under a key of its own, and which of them is open.

use std::rc::Rc;

use super::Book;
use crate::model::records::{Fields, Kept, Record, Store, Value};

/// The place of the book that was last opened in any tab.
#[derive(Default)]
struct LastOpened(Option<usize>);

impl Record for LastOpened {
    const KEY: &str = "niu24.shelf";
    const VERSION: u32 = 1;

    fn read(fields: &Fields) -> Self {
        Self(fields.number("open").map(|it| it as usize).filter(|&it| it < Shelf::PLACES))
    }

    fn write(&self, fields: &mut Fields) {
        self.0.into_iter().for_each(|place| fields.put("open", Value::Number(place as u32)));
    }
}

/// What the list of books shows of one.
pub struct Cover {
    pub place: usize,
    /// Without its rounds.
    pub book: Book,
    pub rounds: usize,
}

pub struct Shelf {
    store: Rc<dyn Store>,
    last_opened: Kept<LastOpened>,
    open: Option<usize>,
    /// The open book, and any other with changes that could not be saved.
    loaded: Vec<(usize, Kept<Book>)>,
    blank: Book,
}

fn key(place: usize) -> String {
    format!("{}.{}", Book::KEY, place + 1)
}

impl Shelf {
    pub const PLACES: usize = 50;

    pub(in crate::model) fn load(store: &Rc<dyn Store>) -> Self {
        let last_opened = Kept::load(store);
        let mut shelf = Self {
            store: store.clone(),
            last_opened,
            open: None,
            loaded: Vec::new(),
            blank: Book::default(),
        };
        shelf.refresh();
        shelf
    }

    pub(in crate::model) fn refresh(&mut self) {
        self.last_opened.refresh();
        self.loaded.iter_mut().for_each(|(_, book)| book.refresh());
        if let (None, Some(place)) = (self.open_place(), self.last_opened.0) {
            self.look_at(place);
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.loaded.iter().any(|(_, book)| book.is_unsaved())
    }

    /// A book with no players if there is none yet.
    pub fn book(&self) -> &Book {
        self.open.and_then(|place| self.loaded_at(place)).unwrap_or(&self.blank)
    }

    /// `None` until the book has a player.
    pub fn open_place(&self) -> Option<usize> {
        self.open.filter(|_| !self.book().players.is_empty())
    }

    /// The book that another tab has gone on to.
    pub fn opened_elsewhere(&self) -> Option<usize> {
        self.last_opened.0.filter(|&place| Some(place) != self.open && self.cover(place).is_some())
    }

    fn loaded_at(&self, place: usize) -> Option<&Book> {
        self.loaded.iter().find(|(it, _)| *it == place).map(|(_, book)| &**book)
    }

    fn kept_at(&mut self, place: usize) -> &mut Kept<Book> {
        let found = self.loaded.iter().position(|(it, _)| *it == place).unwrap_or_else(|| {
            self.loaded.push((place, Kept::load_at(&self.store, key(place))));
            self.loaded.len() - 1
        });
        &mut self.loaded[found].1
    }

    /// Opens it in this tab alone.
    pub(super) fn look_at(&mut self, place: usize) {
        self.open = Some(place);
        self.loaded.retain(|(it, book)| *it == place || book.is_unsaved());
        self.kept_at(place);
    }

    /// Opens it, also for tabs and visits to come.
    pub(super) fn open(&mut self, place: usize) {
        self.look_at(place);
        self.last_opened.change(move |it| it.0 = Some(place));
    }

    pub(super) fn cover(&self, place: usize) -> Option<Cover> {
        let (book, rounds) = match self
            .loaded
            .iter()
            .find(|(it, book)| *it == place && book.is_unsaved())
        {
            Some((_, book)) => (
                Book { started: book.started, players: book.players.clone(), ..Book::default() },
                book.rounds.len(),
            ),
            None => {
                let fields = Book::known_fields(&*self.store, &key(place))?;
                (Book::read_cover(&fields), Book::stored_rounds(&fields).count())
            }
        };
        (!book.players.is_empty()).then_some(Cover { place, book, rounds })
    }

    pub(super) fn free_place(&self) -> Option<usize> {
        (0..Self::PLACES).find(|&place| {
            self.cover(place).is_none() && !Book::is_newer(&*self.store, &key(place))
        })
    }

    pub(super) fn change(&mut self, place: usize, change: impl Fn(&mut Book) + 'static) {
        self.kept_at(place).change(change);
    }

    /// Gives back what it held.
    pub(super) fn erase(&mut self, place: usize) -> Book {
        self.kept_at(place).refresh();
        let book = self.kept_at(place).clone();
        self.change(place, |book| *book = Book::default());
        // There may now be room for what could not be saved.
        self.refresh();
        book
    }
}
