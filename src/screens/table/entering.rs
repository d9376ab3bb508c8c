//! Putting cards on the table and taking them off: by the keypad, by typing and by dealing.

use super::{Seat, Table};
use crate::cards::TypedCard;
use crate::link::Reading;
use crate::niu::{HAND_SIZE, Seating};
use crate::parts::card_entry::Key;
use crate::parts::niu_cards::shuffled_deck;
use crate::world::{Spot, World};

const ACTIVE_SEAT: Spot = Spot::Element(".row[aria-pressed=true]");

impl Table {
    pub(super) fn select(&mut self, seat: usize) {
        self.active = seat;
        self.is_selected = true;
    }

    pub(super) fn bring_back(&mut self) {
        if let Some(seats) = self.undo.take() {
            self.seats = seats;
            self.move_on(0);
        }
    }

    pub(super) fn pick(&mut self, card: TypedCard, world: &mut World) {
        if self.can_pick(card) {
            self.rules.make_room_for(card);
            self.make_way();
            self.seats[self.active].entry.press(Key::Card(card), HAND_SIZE, world);
            self.move_on(self.active);
            world.scroll_to(ACTIVE_SEAT);
        }
    }

    /// From an empty seat it goes back to the last one that has a card.
    pub(super) fn remove_last(&mut self, world: &mut World) {
        let count = self.seats.len();
        let mut backwards = (0..count).map(|steps| (self.active + count - steps) % count);
        if let Some(seat) = backwards.find(|&seat| !self.seats[seat].real().is_empty()) {
            self.make_way();
            let removed = self.seats[seat].entry.cards().last().copied();
            self.seats[seat].entry.press(Key::RemoveLast, HAND_SIZE, world);
            let left: Vec<_> = self.seats.iter().flat_map(Seat::real).copied().collect();
            removed.inspect(|&card| self.rules.take_back(card, &left));
            self.move_on(seat);
            world.scroll_to(ACTIVE_SEAT);
        }
    }

    pub(super) fn type_seat(&mut self, seat: usize, text: &str) {
        if seat < self.seats.len() {
            self.make_way();
            let before = self.seats.clone();
            self.seats[seat].entry.type_in(text, Reading::Playing);
            // A hand that is typed after the last seat's lands on that one.
            let had = before[seat].real();
            let is_replaced = had.len() == HAND_SIZE && had != self.seats[seat].real();
            self.undo = is_replaced.then_some(before);
            self.seat_up();
            if self.table().is_some() {
                self.move_on(seat);
            }
        }
    }

    /// Other rules may have made good the hand that was refused.
    pub(super) fn leave_full_seat(&mut self) {
        let was_refused = self.problem().is_some();
        self.seat_up();
        if was_refused && self.table().is_some() {
            self.move_on(self.active);
        }
    }

    /// Takes the dealt cards off the table, so that no real one can clash with them.
    fn make_way(&mut self) {
        for seat in self.seats.iter_mut().chain(&mut self.bench).filter(|seat| seat.dealt > 0) {
            seat.entry.set(seat.real().into());
            seat.dealt = 0;
        }
        self.undo = None;
    }

    /// Goes to the first seat from this one on that lacks a real card, and else stays at it.
    pub(super) fn move_on(&mut self, from: usize) {
        let count = self.seats.len();
        let mut onwards = (0..count).map(|steps| (from + steps) % count);
        self.active =
            onwards.find(|&seat| self.seats[seat].real().len() < HAND_SIZE).unwrap_or(from);
        self.is_selected = false;
    }

    pub(super) fn resize(&mut self, count: usize, world: &mut World) {
        let count = count.clamp(Self::FEWEST_SEATS, Seating::MAX_SEATS);
        let is_all_dealt = self.is_all_dealt();
        self.seats.append(&mut self.bench);
        self.seats.resize_with(Seating::MAX_SEATS, Seat::default);
        self.bench = self.seats.split_off(count);
        self.undo = None;
        if is_all_dealt {
            // Nobody holds a dealt card, so new seats are dealt too.
            self.seat_up();
            self.fill_up(world);
        } else {
            self.make_way();
        }
        self.move_on(0);
    }

    /// Lays an empty table.
    pub(super) fn lay_for(&mut self, count: usize) {
        let count = count.clamp(Self::FEWEST_SEATS, Seating::MAX_SEATS);
        let has_real_cards = self.has_real_cards();
        let before = std::mem::replace(&mut self.seats, vec![Seat::default(); count]);
        self.undo = has_real_cards.then_some(before).or(self.undo.take());
        self.bench.clear();
        self.move_on(0);
    }

    /// Seats that the deck does not reach stay empty, and the table says why.
    pub(super) fn deal(&mut self, count: usize, world: &mut World) {
        self.lay_for(count);
        for (seat, hand) in self
            .seats
            .iter_mut()
            .zip(shuffled_deck(&self.rules.get(), world).chunks_exact(HAND_SIZE))
        {
            seat.entry.set(hand.into());
            seat.dealt = HAND_SIZE;
        }
    }

    pub(super) fn deal_the_rest(&mut self, world: &mut World) {
        self.make_way();
        self.seat_up();
        self.fill_up(world);
        self.bench.clear();
    }

    fn fill_up(&mut self, world: &mut World) {
        let rest = self.table().map(|table| table.deal_the_rest(world.random_seed()));
        for (seat, cards) in self.seats.iter_mut().zip(rest.unwrap_or_default()) {
            seat.entry.set([seat.entry.cards(), &cards].concat());
            seat.dealt += cards.len();
        }
    }

    /// Nobody can say which suit a dealt card is, so where that matters it is dealt too.
    pub(super) fn give_dealt_suits(&mut self, world: &mut World) {
        while let Some((seat, card)) = self.showdown().question
            && !self.seats[seat].real().contains(&card)
            && let Some(table) = self.table()
        {
            let free = table.free_suits(card);
            self.seats[seat]
                .entry
                .give_suit(card, Some(free[world.random_seed() as usize % free.len()]));
            self.seat_up();
        }
    }
}
