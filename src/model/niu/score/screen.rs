//! What the score book's screen holds beyond the book: where the keypad is, and what is on offer.

use super::figures::NoNiuOdds;
use super::{Book, BookEdit, Cover, Luck, Player, Presence, Round, Shelf};
use crate::cards::counting::sort_few_by;
use crate::link::{BOOK, Link, Reader};
use crate::model::screen::Screen;
use crate::model::{Effect, Fold, List, Paging, Spot, World};
use crate::niu::HandType;

const ROUNDS_A_PAGE: usize = 10;

#[derive(Clone, Debug)]
pub enum ScoreAction {
    Edit(BookEdit),
    /// Points the keypad at a player.
    Select(usize),
    Hand(HandType),
    /// Takes back the last hand of the open round.
    Back,
    Turn(usize),
    /// With the players and settings of the open one.
    NewBook,
    OpenBook(usize),
    DeleteBook(usize),
    RestoreBook,
    Export,
    Copy(String),
}

#[derive(Default)]
pub struct ScoreScreen {
    selected: Option<usize>,
    page: usize,
    odds: NoNiuOdds,
    /// While the list of books is open, the latest first.
    pub covers: Vec<Cover>,
    deleted: Option<Book>,
    /// A new book was asked for, and there is no place for it.
    pub is_shelf_full: bool,
    /// The link named a book that is not on this device.
    pub lacks_linked_book: bool,
    /// The text that was last to be copied, and whether it reached the clipboard.
    copied: (String, Option<bool>),
}

fn open_round(world: &World) -> Round {
    world.records.shelf.book().open_round(&world.settings.house_rules)
}

impl ScoreScreen {
    /// The player whose hand the next tap names.
    pub fn turn(&self, round: &Round) -> Option<usize> {
        let waiting = round.plays.iter().find(|play| play.hand.is_none());
        self.selected.and_then(|it| round.play(it)).or(waiting).map(|play| play.player)
    }

    /// Of the rounds, the latest first.
    pub fn paging(&self, book: &Book) -> Paging {
        Paging::new(self.page, book.rounds.len(), ROUNDS_A_PAGE)
    }

    pub fn luck(&self, book: &Book) -> Vec<Luck> {
        self.odds.luck(book)
    }

    /// `None` unless this very text was to be copied.
    pub fn was_copied(&self, text: &str) -> Option<bool> {
        self.copied.1.filter(|_| self.copied.0 == text)
    }

    pub(in crate::model) fn note_copy(&mut self, has_worked: bool) {
        self.copied.1 = Some(has_worked);
    }

    pub fn deleted(&self) -> Option<&Book> {
        self.deleted.as_ref()
    }

    pub(in crate::model) fn act(&mut self, action: ScoreAction, world: &mut World) {
        (self.is_shelf_full, self.lacks_linked_book) = (false, false);
        // Within a round, two players may well have the same hand.
        let is_last_hand =
            || open_round(world).plays.iter().filter(|play| play.hand.is_none()).count() < 2;
        if !matches!(action, ScoreAction::Hand(_) | ScoreAction::Back | ScoreAction::Turn(_))
            || matches!(action, ScoreAction::Hand(_)) && is_last_hand()
        {
            world.drop_double_tap();
        }
        match action {
            ScoreAction::Edit(edit) => self.edit(edit, world),
            ScoreAction::Select(player) => self.selected = Some(player),
            ScoreAction::Hand(hand) => {
                if let Some(player) = self.turn(&open_round(world)) {
                    self.edit(BookEdit::Hand(player, Some(hand)), world);
                    world.outbox.push(Effect::ScrollTo(Spot::Seat));
                }
            }
            ScoreAction::Back => {
                let round = open_round(world);
                let entered = || {
                    round
                        .plays
                        .iter()
                        .rev()
                        .filter(|play| play.hand.is_some())
                        .map(|play| play.player)
                };
                if let Some(player) =
                    entered().find(|&it| Some(it) == self.selected).or(entered().next())
                {
                    self.edit(BookEdit::Hand(player, None), world);
                    world.outbox.push(Effect::ScrollTo(Spot::Seat));
                }
            }
            ScoreAction::Turn(page) => {
                self.page = page;
                world.outbox.push(Effect::ScrollTo(Spot::List(List::Rounds)));
            }
            ScoreAction::NewBook => {
                let old = world.records.shelf.book();
                let stays = |&player: &usize| Player {
                    presence: Presence::Playing,
                    ..old.players[player].clone()
                };
                let Book { settlement, succession, has_stakes, .. } = *old;
                let book = Book {
                    players: old.present().iter().map(stays).collect(),
                    settlement,
                    succession,
                    has_stakes,
                    ..Book::default()
                };
                if self.begin(book, world).is_some() {
                    world.unfold(Fold::Players, true);
                    world.outbox.push(Effect::ScrollTo(Spot::Top));
                }
            }
            ScoreAction::OpenBook(place) if world.records.shelf.cover(place).is_some() => {
                self.open(place, world);
                world.outbox.push(Effect::ScrollTo(Spot::Top));
            }
            ScoreAction::DeleteBook(place) if world.records.shelf.cover(place).is_some() => {
                self.deleted = Some(world.records.shelf.erase(place));
            }
            ScoreAction::OpenBook(_) | ScoreAction::DeleteBook(_) => {}
            ScoreAction::RestoreBook => {
                if let Some(place) = self.deleted.clone().and_then(|book| self.shelve(book, world))
                {
                    self.deleted = None;
                    if world.records.shelf.open_place().is_none() {
                        self.open(place, world);
                    }
                }
            }
            ScoreAction::Export => {
                let rows = world.records.shelf.book().csv_rows();
                world.save_csv("niu24-score-book.csv", Book::CSV_HEADER, rows);
            }
            ScoreAction::Copy(text) => {
                self.copied = (text.clone(), None);
                world.outbox.push(Effect::Copy(text));
            }
        }
    }

    /// The first edit begins a book.
    pub(in crate::model) fn edit(&mut self, edit: BookEdit, world: &mut World) {
        let mut place = world.records.shelf.open_place();
        if place.is_none() && matches!(edit, BookEdit::Join(_)) {
            place = self.begin(Book::default(), world);
        }
        let Some(place) = place else { return };
        if matches!(edit, BookEdit::Correct(_)) {
            world.unfold(Fold::Players, false);
            world.outbox.push(Effect::ScrollTo(Spot::Top));
        }
        if matches!(edit, BookEdit::Join(_) | BookEdit::Presence(..)) {
            world.unfold(Fold::Players, true);
        }
        let rules = world.settings.house_rules.clone();
        world.records.shelf.change(place, move |book| book.apply(&edit, &rules));
        self.selected = None;
    }

    fn begin(&mut self, book: Book, world: &mut World) -> Option<usize> {
        let place = self.shelve(Book { started: (world.now / 60_000.0) as u32, ..book }, world)?;
        self.open(place, world);
        Some(place)
    }

    /// Puts a book in a free place.
    fn shelve(&mut self, book: Book, world: &mut World) -> Option<usize> {
        let place = world.records.shelf.free_place();
        self.is_shelf_full = place.is_none();
        // Should the write wait, another tab may take the place first, and keeps it.
        world.records.shelf.change(place?, move |there| {
            if there.players.is_empty() {
                *there = book.clone();
            }
        });
        place
    }

    fn open(&mut self, place: usize, world: &mut World) {
        world.records.shelf.open(place);
        (self.selected, self.page) = (None, 0);
    }
}

impl Screen for ScoreScreen {
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        world.read_house_rules(reader);
        let (shelf, place) = (&mut world.records.shelf, reader.place(BOOK, Shelf::PLACES));
        self.lacks_linked_book = place.is_some_and(|place| shelf.cover(place).is_none());
        if let Some(place) = place.filter(|_| !self.lacks_linked_book) {
            shelf.look_at(place);
        }
    }

    fn write(&self, link: Link, world: &World) -> Link {
        link.with_house_rules(&world.settings.house_rules)
            .with_some(BOOK, world.records.shelf.open_place().map(|it| it + 1))
    }

    fn catch_up(&mut self, world: &mut World) {
        let shelf = &world.records.shelf;
        self.odds.catch_up(shelf.book());
        self.covers = (0..Shelf::PLACES)
            .filter(|_| world.is_open(Fold::Books))
            .filter_map(|it| shelf.cover(it))
            .collect();
        sort_few_by(&mut self.covers, |a, b| (a.book.started, a.place) > (b.book.started, b.place));
    }
}
