use serde::{Deserialize, Serialize};

use crate::jobs::CountDuels;
use crate::link::{CARDS, Link, Reader, Reading};
use crate::niu::{HAND_SIZE, HeadToHead, Seating};
use crate::parts::bank_advice::BankOdds;
use crate::parts::known_hand::{CARDS_SHOWN_EARLY, HandAction, KnownHand};
use crate::parts::simulation::{RunAction, Simulation, Study};
use crate::screen::Screen;
use crate::world::{Snapshot, Work, World};

const OPPONENTS: &str = "opponents";
const USUAL_OPPONENTS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Hand(HandAction),
    Opponents(usize),
    Run(RunAction),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct NiuHand {
    pub hand: KnownHand,
    /// A link without cards is dealt some, as soon as the deck is known.
    awaits_deal: bool,
    opponents: Option<usize>,
    pub simulation: Snapshot<Simulation>,
}

impl NiuHand {
    pub fn asks_for_deck(&self) -> bool {
        !self.hand.rules.is_named()
    }

    /// Gives the table if all five cards are there.
    pub fn complete(&self) -> Option<&Seating> {
        self.hand.table().filter(|table| table.is_complete())
    }

    pub fn most_opponents(&self) -> usize {
        (self.hand.rules.get().card_count() / HAND_SIZE).min(Seating::MAX_SEATS) - 1
    }

    pub fn opponents(&self) -> usize {
        self.opponents.unwrap_or(USUAL_OPPONENTS).clamp(1, self.most_opponents())
    }

    /// Says whether the hand is one that players bid on.
    pub fn is_for_bidding(&self) -> bool {
        self.hand
            .table()
            .is_some_and(|table| (CARDS_SHOWN_EARLY..HAND_SIZE).contains(&table.seat(0).len()))
    }

    fn duel_jobs(&self) -> [Option<CountDuels>; 2] {
        let table = self.hand.table().filter(|table| table.seat(0).len() >= CARDS_SHOWN_EARLY);
        table.map(|table| BankOdds::jobs(table.seat(0), table.rules())).unwrap_or_default()
    }

    /// Gives how the hand fares as a player's against an unknown banker, and the banker's count if
    /// that is a different one.
    pub fn duels(&self, world: &World) -> [Work<Vec<HeadToHead>>; 2] {
        self.duel_jobs().map(|job| world.work(job))
    }

    pub fn bank_odds(&self, world: &World) -> Option<BankOdds> {
        let table = self.hand.table().filter(|_| self.is_for_bidding())?;
        BankOdds::of(table.seat(0), table.rules(), self.opponents(), world)
    }
}

impl Screen for NiuHand {
    type Action = Action;

    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        self.hand.read(reader, world);
        self.awaits_deal = reader.link().get(CARDS).is_none();
        self.opponents = reader.place(OPPONENTS, Seating::MAX_SEATS - 1).map(|place| place + 1);
        self.simulation.read(reader);
    }

    fn write(&self, link: Link, _: &World) -> Link {
        if self.asks_for_deck() {
            return link.with_some(OPPONENTS, self.opponents);
        }
        link.with_house_rules(&self.hand.rules.get())
            .with_some(CARDS, (!self.awaits_deal).then(|| self.hand.entry.param(Reading::Playing)))
            .with_some(OPPONENTS, self.opponents)
            .with_run(&self.simulation.settings)
    }

    fn act(&mut self, action: Action, world: &mut World) {
        match action {
            Action::Hand(action) => self.hand.act(action, world),
            Action::Opponents(count) => {
                self.opponents = Some(count.clamp(1, Seating::MAX_SEATS - 1));
                world.mark_history_entry();
            }
            Action::Run(action) => _ = self.simulation.act(action, world),
        }
    }

    fn catch_up(&mut self, world: &mut World) {
        if self.asks_for_deck() {
            return self.simulation.catch_up(None, world);
        }
        if std::mem::take(&mut self.awaits_deal) {
            self.hand.deal(HAND_SIZE, world);
        }
        self.hand.catch_up(world);
        self.duel_jobs().into_iter().for_each(|job| world.want(job));
        let unfinished = self.hand.table().filter(|table| !table.is_complete());
        self.simulation
            .catch_up(unfinished.map(|table| Study::of_endings(table, self.hand.endings())), world);
    }

    fn resume(&mut self, world: &mut World) {
        self.hand.rules.resume(world);
    }

    fn simulation(&self) -> Option<&Simulation> {
        Some(&self.simulation)
    }

    fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        Some(&mut self.simulation)
    }
}
