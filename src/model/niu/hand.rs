//! `#/niu` and `#/niu/odds`: name one hand, or give the odds of a partly known one.

use super::shuffled;
use crate::cards::{Chance, Suit, TypedCard};
use crate::jobs::CountDuels;
use crate::link::{CARDS, Link, Reader, Reading};
use crate::model::screen::Screen;
use crate::model::simulation::{Endings, Simulation, Study};
use crate::model::{CardEntry, Key, Work, World};
use crate::niu::{Category, HAND_SIZE, HeadToHead, Table, TableError};

/// Many tables show three cards before the rest.
const CARDS_SHOWN_EARLY: usize = 3;

#[derive(Clone, Copy, Debug)]
pub enum HandAction {
    Deal,
    Key(Key),
    /// Gives a suit to the card at this place.
    Suit(usize, Suit),
}

#[derive(Default)]
pub struct HandScreen {
    pub entry: CardEntry,
    pub simulation: Simulation,
    /// The odds page starts with no card known, and goes on to show odds when all are.
    is_for_odds: bool,
    has_cards: bool,
    /// `None` if the cards cannot even be read.
    table: Option<Result<Table, TableError>>,
    /// The endings of the hand; or, beside a hand that is named, those of any hand.
    endings: Vec<(Category, Chance)>,
    counted: Option<Table>,
}

impl HandScreen {
    pub(in crate::model) fn for_odds() -> Self {
        Self { is_for_odds: true, ..Self::default() }
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()?.as_ref().ok()
    }

    pub fn problem(&self) -> Option<TableError> {
        self.table.as_ref()?.as_ref().err().copied()
    }

    pub fn endings(&self) -> &Endings {
        &self.endings
    }

    /// The table, if the screen names its hand and does not give its endings.
    pub fn named(&self) -> Option<&Table> {
        self.table().filter(|table| !self.is_for_odds && table.verdict(0).is_some())
    }

    pub fn can_pick(&self, rank: u16) -> bool {
        self.entry.with_rank(rank, HAND_SIZE, Some(&[])).is_some()
    }

    fn duel_job(&self) -> Option<CountDuels> {
        let seats = [Vec::new(), self.entry.cards().into()];
        Table::new(self.named()?.rules().clone(), &seats).ok().map(CountDuels)
    }

    /// How a named hand fares against an unknown banker.
    pub fn duels<'a>(&self, world: &'a World) -> Work<'a, Vec<HeadToHead>> {
        world.work(self.duel_job())
    }

    pub(in crate::model) fn act(&mut self, action: HandAction, world: &mut World) {
        match action {
            HandAction::Deal => {
                self.deal(world);
                world.mark_history_entry();
            }
            HandAction::Key(key) => self.entry.press(key, HAND_SIZE, Some(&[]), world),
            HandAction::Suit(place, suit) => self.entry.give_suit(place, suit, world),
        }
    }

    fn deal(&mut self, world: &mut World) {
        let mut cards: Vec<TypedCard> = shuffled(world.settings.house_rules.deck().cards(), world);
        cards.truncate(if self.is_for_odds { CARDS_SHOWN_EARLY } else { HAND_SIZE });
        self.entry.set(cards);
        self.has_cards = true;
    }
}

impl Screen for HandScreen {
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        world.read_house_rules(reader);
        let cards = reader.link().get(CARDS);
        self.entry.read(cards.unwrap_or_default(), Reading::Playing);
        self.has_cards = cards.is_some();
        self.simulation.read(reader);
        if self.is_for_odds {
            self.simulation.read_lesson(reader);
        }
    }

    fn write(&self, link: Link, world: &World) -> Link {
        let cards = self.entry.param(Reading::Playing);
        let is_written = if self.is_for_odds { !cards.is_empty() } else { self.has_cards };
        link.with_house_rules(&world.settings.house_rules)
            .with_some(CARDS, is_written.then_some(cards))
            .with_run(&self.simulation.settings)
            .with_lesson(&self.simulation.lesson)
    }

    fn catch_up(&mut self, world: &mut World) {
        if !self.has_cards && !self.is_for_odds {
            self.deal(world);
        }
        let with_cards =
            |cards: &[TypedCard]| Table::new(world.settings.house_rules.clone(), &[cards.into()]);
        self.table = self.entry.error().is_none().then(|| with_cards(self.entry.cards()));
        let to_count =
            if self.named().is_some() { with_cards(&[]).ok() } else { self.table().cloned() };
        if to_count != self.counted {
            self.endings = to_count.iter().flat_map(|table| table.endings(0)).collect();
            self.counted = to_count;
        }
        world.want(self.duel_job());
        let study = self
            .table()
            .filter(|_| self.named().is_none())
            .map(|table| Study::of_endings(table, &self.endings));
        self.simulation.catch_up(study, world);
    }

    fn cards(&self) -> Option<&CardEntry> {
        Some(&self.entry)
    }

    fn type_cards(&mut self, text: &str, world: &mut World) {
        self.entry.read(text, Reading::Playing);
        world.mark_history_entry();
    }

    fn simulation(&self) -> Option<&Simulation> {
        Some(&self.simulation)
    }

    fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        Some(&mut self.simulation)
    }
}
