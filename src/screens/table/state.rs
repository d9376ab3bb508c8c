use serde::{Deserialize, Serialize};

use super::Showdown;
use crate::cards::{Suit, TypedCard};
use crate::jobs::CountDuels;
use crate::link::Reading;
use crate::niu::{HAND_SIZE, HeadToHead, HouseRules, Seating, TableError};
use crate::parts::card_entry::CardEntry;
use crate::parts::niu_cards::{is_left, odds_by_seat};
use crate::parts::simulation::{RunAction, Simulation};
use crate::settings::{InForce, RulesAction};
use crate::world::{Snapshot, Work, World};

pub(super) const USUAL_SEATS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Rules(RulesAction<HouseRules>),
    /// Fills up the real cards that are there. If none is missing, or there are none, deals anew.
    Deal,
    Clear,
    /// Brings back the cards that were just cleared or dealt over.
    Undo,
    Seats(usize),
    Banker(usize),
    Select(usize),
    Card(TypedCard),
    RemoveLast,
    Type(usize, String),
    Suit(usize, TypedCard, Suit),
    /// Takes back the suit that was last given, so that it is asked for again.
    ChangeSuit,
    Run(RunAction),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Seat {
    pub entry: CardEntry,
    /// How many of its cards, the last ones, the app dealt. They make way for any real card.
    pub(super) dealt: usize,
}

impl Seat {
    pub(super) fn real(&self) -> &[TypedCard] {
        let cards = self.entry.cards();
        &cards[..cards.len().saturating_sub(self.dealt)]
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Table {
    pub rules: InForce<HouseRules>,
    pub simulation: Snapshot<Simulation>,
    /// There are none until the table is laid.
    pub(super) seats: Vec<Seat>,
    pub(super) banker: usize,
    /// The keypad and the text field are at this seat.
    pub(super) active: usize,
    /// Whether the person went to that seat, so that a card may start its full hand anew.
    pub(super) is_selected: bool,
    /// Whether the last change came from the text field.
    pub is_typing: bool,
    /// The hands that a lower number of seats took away wait here until it is raised again.
    pub(super) bench: Vec<Seat>,
    pub(super) undo: Option<Vec<Seat>>,
    /// The suit of this seat's card was given in answer to the question.
    pub answered: Option<(usize, TypedCard)>,
    /// This is `None` if some seat's cards cannot be read.
    #[serde(skip)]
    table: Option<Result<Seating, TableError>>,
    #[serde(skip)]
    showdown: Showdown,
}

pub(super) fn read_seats(param: &str) -> Vec<Seat> {
    let seat = |text: &str| {
        let mut seat = Seat::default();
        seat.entry.read(text, Reading::Playing);
        seat
    };
    param.split(';').map(seat).collect()
}

pub(super) fn seats_param(seats: &[Seat]) -> String {
    seats.iter().map(|seat| seat.entry.param(Reading::Playing)).collect::<Vec<_>>().join(";")
}

impl Table {
    pub const FEWEST_SEATS: usize = 2;

    /// `bench` has the hands as a link has seats. The bench of a table that was all dealt was dealt too.
    pub fn restore_bench(&mut self, bench: &str) {
        self.bench = read_seats(bench);
        if self.is_all_dealt() {
            self.bench.iter_mut().for_each(|seat| seat.dealt = seat.entry.cards().len());
        }
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The nearest number of seats that a table can have.
    pub fn seat_count(&self) -> usize {
        self.seats.len().clamp(Self::FEWEST_SEATS, Seating::MAX_SEATS)
    }

    pub fn banker(&self) -> usize {
        self.banker
    }

    pub fn active(&self) -> usize {
        self.active
    }

    pub fn table(&self) -> Option<&Seating> {
        self.table.as_ref()?.as_ref().ok()
    }

    pub fn problem(&self) -> Option<TableError> {
        self.table.as_ref()?.as_ref().err().copied()
    }

    pub fn showdown(&self) -> &Showdown {
        &self.showdown
    }

    pub fn has_dealt_cards(&self) -> bool {
        self.seats.iter().any(|seat| seat.dealt > 0)
    }

    pub fn has_real_cards(&self) -> bool {
        self.seats.iter().any(|seat| !seat.real().is_empty())
    }

    pub(super) fn is_all_dealt(&self) -> bool {
        self.has_dealt_cards() && !self.has_real_cards()
    }

    pub fn can_undo(&self) -> bool {
        self.undo.is_some()
    }

    /// Whether Deal keeps the cards that are there.
    pub fn deals_the_rest(&self) -> bool {
        let is_short = self.seats.iter().any(|seat| seat.real().len() < HAND_SIZE);
        is_short && self.table().is_some() && self.has_real_cards()
    }

    /// Whether the keypad has a seat to fill.
    pub fn takes_cards(&self) -> bool {
        self.seats
            .get(self.active)
            .is_some_and(|seat| self.is_selected || seat.real().len() < HAND_SIZE)
    }

    pub fn can_pick(&self, card: TypedCard) -> bool {
        let stays =
            |&(place, seat): &(usize, &Seat)| place != self.active || seat.real().len() < HAND_SIZE;
        let taken: Vec<_> = self
            .seats
            .iter()
            .enumerate()
            .filter(stays)
            .flat_map(|(_, seat)| seat.real())
            .copied()
            .collect();
        self.takes_cards() && is_left(card, &taken, &self.rules.get())
    }

    pub fn duels(&self, world: &World) -> Work<Vec<HeadToHead>> {
        world.work(self.table().cloned().map(CountDuels))
    }

    pub fn odds(&self, world: &World) -> Vec<Option<HeadToHead>> {
        odds_by_seat(&self.duels(world).report.unwrap_or_default(), self.seats.len(), self.banker)
    }

    pub(super) fn seat_up(&mut self) {
        let last = self.seats.len().saturating_sub(1);
        if self.banker > last {
            self.banker = 0;
        }
        self.active = self.active.min(last);
        let hands: Vec<_> = self.seats.iter().map(|seat| seat.entry.cards().to_vec()).collect();
        let seat = || Seating::new(self.rules.get(), &hands)?.with_banker(self.banker);
        let table = if hands.len() != self.seat_count() {
            Some(Err(TableError::SeatCount(hands.len())))
        } else {
            self.seats.iter().all(|seat| seat.entry.error().is_none()).then(seat)
        };
        if table != self.table {
            self.table = table;
            self.showdown = self.table().map(Showdown::of).unwrap_or_default();
        }
    }
}
