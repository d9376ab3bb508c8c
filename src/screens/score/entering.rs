//! Filling a round in by the names of its hands or by its cards.

use super::{Score, Way};
use crate::book::{Book, BookEdit, Round};
use crate::cards::TypedCard;
use crate::niu::{HAND_SIZE, HandType, Seating};
use crate::world::{Spot, World};

const ACTIVE_PLAYER: Spot = Spot::Element(".row[aria-pressed=true]");

impl Score {
    /// Gives the player whom the next tap is for. A hand whose cards are begun is finished first.
    pub fn turn(&self, round: &Round) -> Option<usize> {
        let mut waiting = round.plays.iter().filter(|play| play.hand.is_none());
        let begun = waiting.clone().find(|play| !round.cards_of(play.player).is_empty());
        let selected = self.selected.and_then(|it| round.play(it));
        selected.or(begun).or(waiting.next()).map(|play| play.player)
    }

    /// Says whether the player's five cards are in, and their suits would decide the name.
    pub fn needs_name(&self, round: &Round) -> bool {
        let play = self.turn(round).and_then(|player| round.play(player));
        play.is_some_and(|it| it.hand.is_none() && round.cards_of(it.player).len() == HAND_SIZE)
    }

    /// Gives the hand with one more card, if the deck has it left. A whole hand begins anew.
    pub fn with_card(&self, round: &Round, card: TypedCard) -> Option<(usize, Vec<TypedCard>)> {
        let player = self.turn(round)?;
        let held = Some(round.cards_of(player)).filter(|it| it.len() < HAND_SIZE);
        let hand = [held.unwrap_or_default(), &[card]].concat();
        let others = round.plays.iter().filter(|play| play.player != player);
        let mut seats: Vec<_> = others.map(|play| round.cards_of(play.player).to_vec()).collect();
        seats.retain(|cards| !cards.is_empty());
        seats.push(hand.clone());
        Seating::new((*round.rules).clone(), &seats).ok().map(|_| (player, hand))
    }

    /// Gives the last round, while its cards are still on the table.
    pub fn round_on_show<'a>(&self, book: &'a Book) -> Option<&'a Round> {
        let is_shown = self.shows_last_cards && book.correction.is_none() && book.draft.is_none();
        book.rounds.last().filter(|round| is_shown && round.has_cards())
    }

    pub(super) fn change_round(&mut self, world: &mut World, change: impl FnOnce(&mut Round)) {
        let Some(book) = world.shelf.book() else { return };
        let mut round = book.open_round();
        change(&mut round);
        self.edit(book.keeping(round), world);
    }

    pub(super) fn change_correction(&mut self, world: &mut World, change: impl FnOnce(&mut Round)) {
        if let Some(book) = world.shelf.book().filter(|book| book.correction.is_some()) {
            let seats = book.seat_order();
            self.change_round(world, |round| {
                change(round);
                round.sit_as(&seats);
            });
        }
    }

    pub(super) fn give_bank(&mut self, player: usize, world: &mut World) {
        if world.shelf.book().is_some_and(|book| book.correction.is_none()) {
            return self.edit(BookEdit::Banker(player), world);
        }
        self.change_round(world, |round| {
            let bid = round.play(round.banker).map_or(1, |it| it.stake);
            round.give_bank(player, bid, 1);
        });
    }

    /// A new round is recorded as soon as it is whole. A correction waits for Save.
    pub(super) fn enter(&mut self, world: &mut World, change: impl FnOnce(&Book, &mut Round)) {
        let Some(book) = world.shelf.book() else { return };
        let mut round = book.open_round();
        change(book, &mut round);
        let has_cards = round.has_cards();
        let edit = if book.correction.is_some() { book.keeping(round) } else { book.saving(round) };
        let is_recorded = matches!(edit, BookEdit::Record(_));
        self.edit(edit, world);
        self.shows_last_cards = is_recorded && has_cards;
    }

    fn open_round(&self, world: &World) -> Option<Round> {
        let book = world.shelf.book().filter(|book| self.round_on_show(book).is_none())?;
        (self.way(book) != Way::Dealing).then(|| book.open_round())
    }

    pub(super) fn enter_hand(&mut self, hand: HandType, world: &mut World) {
        let Some(round) = self.open_round(world) else { return };
        let Some(player) = self.turn(&round) else { return };
        // Within a round, two players may well have the same hand, so only the last tap is guarded.
        if round.plays.iter().filter(|play| play.hand.is_none()).count() < 2 {
            world.drop_double_tap();
        }
        self.enter(world, |_, round| round.set_hand(player, Some(hand)));
        world.scroll_to(ACTIVE_PLAYER);
    }

    pub(super) fn enter_card(&mut self, card: TypedCard, world: &mut World) {
        let taken = self.open_round(world).and_then(|round| self.with_card(&round, card));
        let Some((player, hand)) = taken else { return };
        self.enter(world, |_, round| round.set_cards(player, &hand));
        self.stay_with(player, world);
        // Something else has taken the keypad's place, unless it is still wanted for a card.
        let waits_for_card = |round: Round| self.turn(&round).is_some() && !self.needs_name(&round);
        if !self.open_round(world).is_some_and(waits_for_card) {
            world.drop_double_tap();
        }
        world.scroll_to(ACTIVE_PLAYER);
    }

    /// The keys stay with a hand until it is named, though another may be unfinished too.
    fn stay_with(&mut self, player: usize, world: &World) {
        let is_unfinished = |round: Round| {
            round.play(player).is_some_and(|it| it.hand.is_none())
                && !round.cards_of(player).is_empty()
        };
        if self.open_round(world).is_some_and(is_unfinished) {
            self.selected = Some(player);
        }
    }

    pub(super) fn take_back(&mut self, world: &mut World) {
        let Some(round) = self.open_round(world) else { return };
        let has_any = |&player: &usize| {
            round.play(player).is_some_and(|it| it.hand.is_some())
                || !round.cards_of(player).is_empty()
        };
        let last = round.plays.iter().map(|play| play.player).rfind(has_any);
        let Some(player) = self.turn(&round).filter(has_any).or(last) else { return };
        match round.cards_of(player).split_last() {
            Some((_, kept)) if self.way == Way::Cards => {
                self.change_round(world, |it| it.set_cards(player, kept))
            }
            _ => self.change_round(world, |round| round.set_hand(player, None)),
        }
        self.stay_with(player, world);
        world.scroll_to(ACTIVE_PLAYER);
    }
}
