//! The cards of a round. Any player's may be entered, and they then name the hand and settle its ties.

use super::{Round, Tiebreak};
use crate::cards::TypedCard;
use crate::niu::{HAND_SIZE, HandType, Seating, Ties};

impl Round {
    pub fn cards_of(&self, player: usize) -> &[TypedCard] {
        let seat = self.plays.iter().position(|play| play.player == player);
        seat.and_then(|seat| self.cards.get(seat)).map_or(&[], Vec::as_slice)
    }

    pub fn has_cards(&self) -> bool {
        self.cards.iter().any(|cards| !cards.is_empty())
    }

    /// Gives the known cards, with a seat for each play, if one deck can hold them.
    pub fn table(&self) -> Option<Seating> {
        let seats: Vec<_> = self.plays.iter().map(|it| self.cards_of(it.player).into()).collect();
        let banker = self.plays.iter().position(|play| play.player == self.banker).unwrap_or(0);
        Seating::new((*self.rules).clone(), &seats).ok()?.with_banker(banker).ok()
    }

    /// Lists what a player's five cards may be called. There is more than one name only where suits,
    /// which nobody taps in, would decide.
    pub fn names_for(&self, player: usize) -> Vec<HandType> {
        let table = Seating::new((*self.rules).clone(), &[self.cards_of(player).into()]).ok();
        table.filter(Seating::is_complete).map(|table| table.hand_types(0)).unwrap_or_default()
    }

    /// Cards that the deck does not have are not taken.
    pub fn set_cards(&mut self, player: usize, cards: &[TypedCard]) {
        let is_possible = Seating::new((*self.rules).clone(), &[cards.into()]).is_ok();
        self.put_cards(player, if is_possible { cards } else { &[] });
        let names = self.names_for(player);
        self.name(player, if let [only] = names[..] { Some(only) } else { None });
    }

    /// A name that the player's cards cannot have takes their place. Entering a hand, even the same
    /// one, has its ties asked about anew.
    pub fn set_hand(&mut self, player: usize, hand: Option<HandType>) {
        let hand = hand.filter(|&hand| self.rules.ranking().any(|it| it == hand));
        if self.has_cards() && hand.is_none_or(|hand| !self.names_for(player).contains(&hand)) {
            self.put_cards(player, &[]);
        }
        self.name(player, hand);
    }

    fn put_cards(&mut self, player: usize, cards: &[TypedCard]) {
        if let Some(seat) = self.plays.iter().position(|play| play.player == player) {
            self.cards.resize(self.plays.len(), Vec::new());
            self.cards[seat] = cards.into();
        }
        if !self.has_cards() {
            self.cards.clear();
        }
    }

    fn name(&mut self, player: usize, hand: Option<HandType>) {
        let Some(play) = self.plays.iter_mut().find(|play| play.player == player) else { return };
        play.hand = hand;
        self.tiebreaks.retain(|it| !it.players().contains(&player));
        let rivals = self.plays.iter().filter(|it| it.player != player && it.hand == hand);
        let settled: Vec<_> =
            rivals.filter_map(|it| self.tie_by_cards(player, it.player)).collect();
        self.tiebreaks.extend(settled);
    }

    fn tie_by_cards(&self, first: usize, second: usize) -> Option<Tiebreak> {
        let seats = [first, second].map(|player| self.cards_of(player).to_vec());
        if seats.iter().any(|cards| cards.len() < HAND_SIZE) {
            return None;
        }
        // The round gives the banker their ties itself, whoever has the bank by then.
        let rules = (*self.rules).clone();
        let rules = if rules.ties() == Ties::Banker { rules.with_ties(Ties::Draw) } else { rules };
        Some(Tiebreak::new(first, Seating::new(rules, &seats).ok()?.compare(0, 1)?, second))
    }
}
