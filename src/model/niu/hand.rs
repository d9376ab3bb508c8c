//! `#/niu` and `#/niu/odds`: name one hand, or give the odds of a partly known one.

use super::{BankOdds, is_left, shuffled_deck};
use crate::cards::{Chance, Suit, TypedCard};
use crate::jobs::CountDuels;
use crate::link::{CARDS, Link, OPPONENTS, Reader, Reading};
use crate::model::screen::Screen;
use crate::model::simulation::{Endings, Simulation, Study};
use crate::model::{CardEntry, Key, Work, World};
use crate::niu::{HAND_SIZE, HandType, HeadToHead, Seating, TableError, Ties};

/// Many tables show three cards before the rest.
const CARDS_SHOWN_EARLY: usize = 3;
const USUAL_OPPONENTS: usize = 5;

#[derive(Clone, Copy, Debug)]
pub enum HandAction {
    Deal,
    Key(Key),
    /// Brings back the hand that was just cleared.
    Undo,
    /// Offers the suits for this card, or no longer.
    AskSuit(TypedCard),
    Suit(TypedCard, Option<Suit>),
    Opponents(usize),
}

#[derive(Default)]
pub struct HandScreen {
    pub entry: CardEntry,
    pub simulation: Simulation,
    /// The odds page starts with no card known, and goes on to show odds when all are.
    is_for_odds: bool,
    has_cards: bool,
    /// `None` if the cards cannot even be read.
    table: Option<Result<Seating, TableError>>,
    endings: Vec<(HandType, Chance)>,
    /// A card whose suit would settle the hand's name.
    suit_to_ask: Option<TypedCard>,
    tapped: Option<TypedCard>,
    /// The hand that the app last dealt, and the one that the person last cleared or tapped over.
    dealt: Vec<TypedCard>,
    cleared: Vec<TypedCard>,
    opponents: Option<usize>,
}

impl HandScreen {
    pub(in crate::model) fn for_odds() -> Self {
        Self { is_for_odds: true, ..Self::default() }
    }

    pub fn table(&self) -> Option<&Seating> {
        self.table.as_ref()?.as_ref().ok()
    }

    pub fn problem(&self) -> Option<TableError> {
        self.table.as_ref()?.as_ref().err().copied()
    }

    pub fn endings(&self) -> &Endings {
        &self.endings
    }

    /// The table, if the screen names its hand and does not give its endings.
    pub fn named(&self) -> Option<&Seating> {
        self.table().filter(|table| !self.is_for_odds && table.is_complete())
    }

    /// The card whose suits are on offer.
    pub fn asked_card(&self) -> Option<TypedCard> {
        self.tapped.or(self.suit_to_ask)
    }

    /// A hand that was tapped in is not replaced by one tap too many.
    pub fn is_full(&self) -> bool {
        self.entry.is_picking && self.entry.cards().len() >= HAND_SIZE
    }

    pub fn can_undo(&self) -> bool {
        self.entry.cards().len() < 2 && !self.cleared.is_empty()
    }

    pub fn can_pick(&self, card: TypedCard, world: &World) -> bool {
        let kept = Some(self.entry.cards()).filter(|cards| cards.len() < HAND_SIZE);
        !self.is_full() && is_left(card, kept.unwrap_or_default(), &world.settings.house_rules)
    }

    pub fn most_opponents(world: &World) -> usize {
        (world.settings.house_rules.card_count() / HAND_SIZE).min(Seating::MAX_SEATS) - 1
    }

    pub fn opponents(&self, world: &World) -> usize {
        self.opponents.unwrap_or(USUAL_OPPONENTS).min(Self::most_opponents(world))
    }

    /// Whether the hand is one that players bid on.
    pub fn is_for_bidding(&self) -> bool {
        let is_early =
            |table: &Seating| (CARDS_SHOWN_EARLY..HAND_SIZE).contains(&table.seat(0).len());
        !self.is_for_odds && self.table().is_some_and(is_early)
    }

    fn duel_job(&self, as_banker: bool) -> Option<CountDuels> {
        let table = self.table().filter(|_| self.is_for_bidding() || self.named().is_some())?;
        let duel = Seating::new(table.rules().clone(), &[Vec::new(), table.seat(0).into()]).ok()?;
        duel.with_banker(as_banker.into()).ok().map(CountDuels)
    }

    /// Only where the bank changes the odds.
    fn bankers_job(&self) -> Option<CountDuels> {
        self.duel_job(true)
            .filter(|job| self.is_for_bidding() && job.0.rules().ties() == Ties::Banker)
    }

    /// How the hand fares as a player's against an unknown banker, and the banker's count if that
    /// is a different one.
    pub fn duels<'a>(&self, world: &'a World) -> [Work<'a, Vec<HeadToHead>>; 2] {
        [self.duel_job(false), self.bankers_job()].map(|job| world.work(job))
    }

    pub fn bank_odds(&self, world: &World) -> Option<BankOdds> {
        let [as_player, against_us] = self.duels(world).map(|work| work.report?.first().copied());
        let as_player = as_player.filter(|_| self.is_for_bidding())?;
        let as_banker =
            if self.bankers_job().is_some() { against_us?.reversed() } else { as_player };
        Some(BankOdds { as_player, as_banker, opponents: self.opponents(world) })
    }

    pub(in crate::model) fn act(&mut self, action: HandAction, world: &mut World) {
        let tapped = self.tapped.take();
        match action {
            HandAction::Deal => self.deal(world),
            HandAction::Key(key) => return self.press(key, world),
            HandAction::Undo if self.can_undo() => {
                self.entry.set(std::mem::take(&mut self.cleared))
            }
            HandAction::Undo => return,
            HandAction::AskSuit(card) => {
                return self.tapped = Some(card).filter(|&it| tapped != Some(it) && !it.is_joker());
            }
            HandAction::Suit(card, suit) => {
                self.entry.give_suit(card, suit);
                world.drop_double_tap();
            }
            HandAction::Opponents(count) => {
                self.opponents = Some(count.clamp(1, Seating::MAX_SEATS - 1))
            }
        }
        world.mark_history_entry();
    }

    fn press(&mut self, key: Key, world: &mut World) {
        match key {
            Key::Card(card) if !self.can_pick(card, world) => return,
            Key::Card(card) => {
                let cards = self.entry.cards();
                let is_tapped_over = cards.len() >= HAND_SIZE && cards != self.dealt;
                self.cleared = if is_tapped_over { cards.into() } else { Vec::new() };
                world.make_room_for(card);
            }
            Key::Clear if !self.entry.cards().is_empty() && self.entry.cards() != self.dealt => {
                self.cleared = self.entry.cards().into()
            }
            Key::Clear | Key::Toggle | Key::RemoveLast => {}
        }
        self.entry.press(key, HAND_SIZE, world);
    }

    fn deal(&mut self, world: &mut World) {
        let mut cards = shuffled_deck(world);
        cards.truncate(if self.is_for_odds { CARDS_SHOWN_EARLY } else { HAND_SIZE });
        self.entry.set(cards.clone());
        self.dealt = cards;
        self.has_cards = true;
    }

    fn count(&mut self) {
        self.tapped = None;
        self.endings = self.table().into_iter().flat_map(|table| table.count_endings(0)).collect();
        let complete = self.table().filter(|table| table.is_complete());
        self.suit_to_ask = complete
            .and_then(|table| Some(table.suit_to_ask(&[0], &|it| it.hand_types(0).len())?.1));
    }
}

impl Screen for HandScreen {
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        world.read_house_rules(reader);
        let cards = reader.link().get(CARDS);
        self.entry.read(cards.unwrap_or_default(), Reading::Playing);
        self.has_cards = cards.is_some();
        self.dealt.clear();
        self.simulation.read(reader);
        if self.is_for_odds {
            self.simulation.read_lesson(reader);
        } else {
            self.opponents = reader.place(OPPONENTS, Seating::MAX_SEATS - 1).map(|place| place + 1);
        }
    }

    fn write(&self, link: Link, world: &World) -> Link {
        let cards = self.entry.param(Reading::Playing);
        let is_written = if self.is_for_odds { !cards.is_empty() } else { self.has_cards };
        link.with_house_rules(&world.settings.house_rules)
            .with_some(CARDS, is_written.then_some(cards))
            .with_some(OPPONENTS, self.opponents.filter(|_| !self.is_for_odds))
            .with_run(&self.simulation.settings)
            .with_lesson(&self.simulation.lesson)
    }

    fn catch_up(&mut self, world: &mut World) {
        // Cards that were dealt from another deck are nobody's, and need no message.
        let is_outdated = self.entry.cards() == self.dealt
            && self.dealt.iter().any(|it| !world.settings.house_rules.cards().contains(it));
        if is_outdated || (!self.has_cards && !self.is_for_odds) {
            self.deal(world);
        }
        let seat =
            || Seating::new(world.settings.house_rules.clone(), &[self.entry.cards().into()]);
        let table = self.entry.error().is_none().then(seat);
        if table != self.table {
            self.table = table;
            self.count();
        }
        world.want(self.duel_job(false));
        world.want(self.bankers_job());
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
