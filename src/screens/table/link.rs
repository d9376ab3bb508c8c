use super::state::{USUAL_SEATS, read_seats, seats_param};
use super::{Action, Table, study};
use crate::jobs::CountDuels;
use crate::link::{BANKER, Link, RESUME, Reader, SEATS};
use crate::niu::{HAND_SIZE, TableError};
use crate::parts::simulation::Simulation;
use crate::screen::Screen;
use crate::world::{PageEvent, World};

/// For each seat, this says how many of its last cards the app dealt.
const DEALT: &str = "dealt";
pub(super) const ODDS_FOLD: &str = "table-odds";

impl Table {
    pub fn asks_for_deck(&self) -> bool {
        !self.rules.is_named()
    }
}

impl Screen for Table {
    type Action = Action;

    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        if reader.switch(RESUME) && self.has_real_cards() {
            return self.resume(world);
        }
        self.rules.read(reader, world);
        let mut seats = reader.link().get(SEATS).map(read_seats).unwrap_or_default();
        for (seat, dealt) in seats.iter_mut().zip(reader.small_numbers(DEALT, HAND_SIZE)) {
            seat.dealt = dealt.min(seat.entry.cards().len());
        }
        // Back over an edit leaves the bench as it is. Another number of seats is another table.
        if seats.len() != self.seats.len() {
            self.bench.clear();
        }
        self.banker = reader
            .place(BANKER, if seats.is_empty() { USUAL_SEATS } else { seats.len() })
            .unwrap_or(0);
        self.seats = seats;
        self.undo = None;
        self.is_typing = false;
        self.move_on(0);
        self.simulation.read(reader);
        self.answered = None;
        if !self.seats.is_empty() {
            world.page.apply(PageEvent::Fold(ODDS_FOLD, true));
        }
    }

    fn write(&self, link: Link, _: &World) -> Link {
        if self.asks_for_deck() {
            return link;
        }
        link.with_house_rules(&self.rules.get())
            .with_some(SEATS, (!self.seats.is_empty()).then(|| seats_param(&self.seats)))
            .with_count(BANKER, self.banker.saturating_add(1), 1)
            .with_small_numbers(DEALT, self.seats.iter().map(|seat| seat.dealt).collect())
            .with_run(&self.simulation.settings)
    }

    fn act(&mut self, action: Action, world: &mut World) {
        self.is_typing = matches!(action, Action::Type(..));
        let answered = self.answered.take();
        match action {
            Action::Rules(action) => {
                self.rules.act(action, world);
                return self.leave_full_seat();
            }
            Action::Run(action) => {
                self.simulation.act(action, world);
                return;
            }
            // The cards are too small to tap one by one, so their row stands for the one just asked about.
            Action::Select(seat) if answered.is_some_and(|(it, _)| it == seat) => {
                self.answered = answered;
                return self.act(Action::ChangeSuit, world);
            }
            Action::Select(seat) => return self.select(seat),
            Action::Card(card) => return self.pick(card, world),
            Action::RemoveLast => return self.remove_last(world),
            Action::Type(seat, text) => self.type_seat(seat, &text),
            Action::Deal if self.deals_the_rest() => self.deal_the_rest(world),
            Action::Deal => self.deal(self.seat_count(), world),
            Action::Clear => self.lay_for(self.seat_count()),
            Action::Undo => self.bring_back(),
            Action::Seats(count) => self.resize(count, world),
            Action::Banker(seat) => self.banker = seat,
            Action::Suit(seat, card, suit) => {
                self.seats
                    .get_mut(seat)
                    .into_iter()
                    .for_each(|it| it.entry.give_suit(card, Some(suit)));
                self.answered = Some((seat, card.with_suit(Some(suit))));
                world.drop_double_tap();
            }
            Action::ChangeSuit => {
                if let Some((seat, card)) = answered
                    && let Some(seat) = self.seats.get_mut(seat)
                {
                    seat.entry.give_suit(card, None);
                    world.drop_double_tap();
                }
            }
        }
        world.mark_history_entry();
    }

    fn catch_up(&mut self, world: &mut World) {
        if self.seats.is_empty() && !self.asks_for_deck() {
            self.deal(USUAL_SEATS, world);
        }
        if self.seats.is_empty() {
            return self.simulation.catch_up(None, world);
        }
        self.seat_up();
        // Cards that were dealt under other rules are nobody's, and need no message.
        if matches!(self.problem(), Some(TableError::NotInDeck(_))) && self.is_all_dealt() {
            self.deal(self.seat_count(), world);
            self.seat_up();
        }
        self.give_dealt_suits(world);
        world.want(self.table().cloned().map(CountDuels));
        let odds = self.odds(world);
        let unfinished = self.table().filter(|table| !table.is_complete());
        let study = unfinished.and_then(|table| study::study(table, &|seat| odds[seat]));
        self.simulation.catch_up(study, world);
    }

    fn resume(&mut self, world: &mut World) {
        self.rules.resume(world);
    }

    fn simulation(&self) -> Option<&Simulation> {
        Some(&self.simulation)
    }

    fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        Some(&mut self.simulation)
    }
}
