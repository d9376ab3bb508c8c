//! `#/niu/table`: several seats, the first being the banker's, and who wins.

use std::cmp::Ordering;

use super::{settlement, shuffled};
use crate::cards::{Suit, TypedCard};
use crate::jobs::{CountDuels, Subject};
use crate::link::{Link, Reader, Reading, SEATS};
use crate::model::screen::Screen;
use crate::model::simulation::{Heading, Row, Section, Simulation, Study, Topic, without_points};
use crate::model::{CardEntry, Key, Work, World};
use crate::niu::{HAND_SIZE, HeadToHead, Table, TableError, TableExperiment, Ties};

const USUAL_SEATS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub enum TableAction {
    Deal,
    DealTheRest,
    Clear,
    Seats(usize),
    Remove(usize),
    Key(usize, Key),
    Suit { seat: usize, place: usize, suit: Suit },
}

#[derive(Default)]
pub struct TableScreen {
    pub simulation: Simulation,
    /// Empty until the first deal.
    seats: Vec<CardEntry>,
    /// The hands that a lower number of seats took away, for when it is raised again.
    bench: Vec<CardEntry>,
    last_edited: usize,
    /// `None` if some seat's cards cannot be read.
    table: Option<Result<Table, TableError>>,
}

fn read_seats(param: &str) -> Vec<CardEntry> {
    let entry = |text: &str| {
        let mut entry = CardEntry::default();
        entry.read(text, Reading::Playing);
        entry
    };
    param.split(';').map(entry).collect()
}

fn seats_param(seats: &[CardEntry]) -> String {
    seats.iter().map(|entry| entry.param(Reading::Playing)).collect::<Vec<_>>().join(";")
}

impl TableScreen {
    pub const FEWEST_SEATS: usize = 2;

    pub fn seats(&self) -> &[CardEntry] {
        &self.seats
    }

    /// The nearest number of seats that a table can have.
    pub fn seat_count(&self) -> usize {
        self.seats.len().clamp(Self::FEWEST_SEATS, Table::MAX_SEATS)
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()?.as_ref().ok()
    }

    pub fn problem(&self) -> Option<TableError> {
        self.table.as_ref()?.as_ref().err().copied()
    }

    /// The seat at which to say what the problem is: of those that it is about, one being edited.
    pub fn seat_of_problem(&self) -> Option<usize> {
        let is_about = |&seat: &usize| {
            let holds = |card: TypedCard| {
                self.seats[seat].cards().iter().any(|it| it.number() == card.number())
            };
            match self.problem() {
                Some(TableError::TooManyCards { seat: crowded, .. }) => seat == crowded,
                Some(TableError::Repeated { seats, .. }) => seats.contains(&seat),
                Some(TableError::NotInDeck(card) | TableError::FiveOfARank(card)) => holds(card),
                _ => false,
            }
        };
        (0..self.seats.len())
            .filter(is_about)
            .max_by_key(|&seat| (self.last_edited == seat, self.seats[seat].shows_keypad))
    }

    fn unfinished(&self) -> Option<&Table> {
        self.table().filter(|table| table.place(0).is_none())
    }

    pub fn can_deal_the_rest(&self) -> bool {
        self.unfinished().is_some() && self.seats.iter().any(|seat| !seat.cards().is_empty())
    }

    pub fn can_pick(&self, seat: usize, rank: u16) -> bool {
        let picked =
            |entry: &CardEntry| entry.with_rank(rank, HAND_SIZE, Some(&self.cards_of_others(seat)));
        self.seats.get(seat).and_then(picked).is_some()
    }

    fn cards_of_others(&self, seat: usize) -> Vec<TypedCard> {
        let others = self.seats.iter().enumerate().filter(|&(other, _)| other != seat);
        others.flat_map(|(_, entry)| entry.cards()).copied().collect()
    }

    pub fn duels<'a>(&self, world: &'a World) -> Work<'a, Vec<HeadToHead>> {
        world.work(self.table().cloned().map(CountDuels))
    }

    /// A player's odds against the banker, or the banker's against the first player.
    pub fn odds(&self, seat: usize, world: &World) -> Option<HeadToHead> {
        settlement::odds(self.table()?, seat, self.duels(world).report?)
    }

    pub(in crate::model) fn act(&mut self, action: TableAction, world: &mut World) {
        match action {
            TableAction::Deal => self.deal(self.seat_count(), world),
            TableAction::DealTheRest => {
                let Some(unseen) = self.unfinished().map(Table::unseen) else { return };
                let mut rest = shuffled(unseen, world).into_iter();
                for seat in &mut self.seats {
                    seat.set(
                        seat.cards().iter().copied().chain(&mut rest).take(HAND_SIZE).collect(),
                    );
                }
                self.bench.clear();
            }
            TableAction::Clear => self.clear(self.seat_count()),
            TableAction::Seats(count) => {
                let count = count.clamp(Self::FEWEST_SEATS, Table::MAX_SEATS);
                self.seats.append(&mut self.bench);
                self.seats.resize_with(Table::MAX_SEATS, CardEntry::default);
                self.bench = self.seats.split_off(count);
            }
            TableAction::Remove(seat) => {
                if self.seats.len() > Self::FEWEST_SEATS && seat < self.seats.len() {
                    self.seats.remove(seat);
                }
            }
            TableAction::Key(seat, key) => {
                let taken = self.cards_of_others(seat);
                return self
                    .seats
                    .get_mut(seat)
                    .into_iter()
                    .for_each(|entry| entry.press(key, HAND_SIZE, Some(&taken), world));
            }
            TableAction::Suit { seat, place, suit } => {
                self.seats
                    .get_mut(seat)
                    .into_iter()
                    .for_each(|entry| entry.give_suit(place, suit, world));
            }
        }
        world.mark_history_entry();
    }

    pub(in crate::model) fn type_seat(&mut self, seat: usize, text: &str, world: &mut World) {
        if let Some(entry) = self.seats.get_mut(seat) {
            entry.read(text, Reading::Playing);
            // A seat with a mistake shows its editor unasked, which must not shut as it is mended.
            (entry.shows_keypad, self.last_edited) = (true, seat);
            world.mark_history_entry();
        }
    }

    fn clear(&mut self, count: usize) {
        self.seats.resize_with(count, CardEntry::default);
        self.seats.iter_mut().for_each(|seat| seat.set(Vec::new()));
        self.bench.clear();
    }

    /// Seats that the deck does not reach stay empty, and the table says why.
    fn deal(&mut self, count: usize, world: &mut World) {
        self.clear(count);
        let cards = shuffled(world.settings.house_rules.deck().cards(), world);
        self.seats
            .iter_mut()
            .zip(cards.chunks_exact(HAND_SIZE))
            .for_each(|(seat, hand)| seat.set(hand.into()));
    }

    pub(in crate::model) fn saved_bench(&self) -> String {
        seats_param(&self.bench)
    }

    pub(in crate::model) fn restore_bench(&mut self, param: &str) {
        self.bench = read_seats(param);
    }

    fn study(&self, world: &World) -> Option<Study> {
        let table = self.unfinished()?;
        let duel = |seat: usize| {
            let odds = self.odds(seat, world);
            let row = |result: Ordering, exact| Row {
                topic: Topic::Duel(seat, result),
                outcomes: vec![TableExperiment::duel_outcome(seat, result)],
                exact,
            };
            let mut rows = vec![row(Ordering::Greater, odds.map(|it| it.win))];
            rows.extend(
                (table.rules().ties() == Ties::Draw)
                    .then(|| row(Ordering::Equal, odds.map(|it| it.draw))),
            );
            rows.push(row(Ordering::Less, odds.map(|it| it.loss)));
            Section { heading: Heading::AgainstBanker(seat), rows }
        };
        let best = |seat| Row {
            topic: Topic::Best(seat),
            outcomes: vec![TableExperiment::best_outcome(seat)],
            exact: None,
        };
        let best = Section {
            heading: Heading::BestHand,
            rows: (0..table.seat_count()).map(best).collect(),
        };
        Some(Study {
            subject: Subject::Table(without_points(table, table.rules().ties())),
            sections: (1..table.seat_count()).map(duel).chain([best]).collect(),
            featured: Topic::Duel(1, Ordering::Greater),
        })
    }
}

impl Screen for TableScreen {
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        world.read_house_rules(reader);
        let seats = reader.link().get(SEATS).map(read_seats).unwrap_or_default();
        // Back over an edit leaves the bench as it is. Another number of seats is another table.
        if seats.len() != self.seats.len() {
            self.bench.clear();
        }
        self.seats = seats;
        self.simulation.read(reader);
    }

    fn write(&self, link: Link, world: &World) -> Link {
        link.with_house_rules(&world.settings.house_rules)
            .with_some(SEATS, (!self.seats.is_empty()).then(|| seats_param(&self.seats)))
            .with_run(&self.simulation.settings)
    }

    fn catch_up(&mut self, world: &mut World) {
        if self.seats.is_empty() {
            self.deal(USUAL_SEATS, world);
        }
        let hands: Vec<_> = self.seats.iter().map(|seat| seat.cards().to_vec()).collect();
        self.table = if hands.len() != self.seat_count() {
            Some(Err(TableError::SeatCount(hands.len())))
        } else {
            self.seats
                .iter()
                .all(|seat| seat.error().is_none())
                .then(|| Table::new(world.settings.house_rules.clone(), &hands))
        };
        world.want(self.table().cloned().map(CountDuels));
        self.simulation.catch_up(self.study(world), world);
    }

    fn simulation(&self) -> Option<&Simulation> {
        Some(&self.simulation)
    }

    fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        Some(&mut self.simulation)
    }
}
