//! What is known of the cards at a table.

use serde::{Deserialize, Serialize};

use super::{Duel, HAND_SIZE, Rules, Verdict, duel, judge, suits};
use crate::cards::{Card, TypedCard};

/// Cards that cannot be on one table. Seats count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    #[error("a table has 1 to 10 seats, not {0}")]
    SeatCount(usize),
    #[error("{deck} cards cannot serve {seats} seats")]
    DeckTooSmall { seats: usize, deck: usize },
    #[error("seat {seat} has {count} cards")]
    TooManyCards { seat: usize, count: usize },
    #[error("{0} is not in this deck")]
    NotInDeck(TypedCard),
    #[error("{card} is given twice")]
    Repeated { card: Card, seats: [usize; 2] },
    #[error("there are more than four of {0}")]
    FiveOfARank(TypedCard),
}

/// A known card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Held {
    pub card: Card,
    /// The suit was not given, and this is one of several free ones.
    pub suit_assumed: bool,
}

/// Seats, the first being the banker, each with up to five known cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub(super) rules: Rules,
    pub(super) seats: Vec<Vec<Held>>,
}

impl Table {
    pub const MAX_SEATS: usize = 10;

    /// Checks the cards, and gives free suits to those that have none.
    pub fn new(rules: Rules, seats: &[Vec<TypedCard>]) -> Result<Self, TableError> {
        let deck = rules.deck();
        if !(1..=Self::MAX_SEATS).contains(&seats.len()) {
            return Err(TableError::SeatCount(seats.len()));
        }
        if seats.len() * HAND_SIZE > deck.size() {
            return Err(TableError::DeckTooSmall { seats: seats.len(), deck: deck.size() });
        }
        let mut given: Vec<(Card, usize)> = Vec::new();
        for (seat, cards) in seats.iter().enumerate() {
            if cards.len() > HAND_SIZE {
                return Err(TableError::TooManyCards { seat, count: cards.len() });
            }
            for typed in cards {
                if !(1..=u16::from(deck.ranks())).contains(&typed.number()) {
                    return Err(TableError::NotInDeck(*typed));
                }
                if let Some(&(card, first)) = given.iter().find(|it| Some(it.0) == typed.card()) {
                    return Err(TableError::Repeated { card, seats: [first, seat] });
                }
                given.extend(typed.card().map(|card| (card, seat)));
            }
        }
        Ok(Self { seats: suits::assign(seats)?, rules })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn seat_count(&self) -> usize {
        self.seats.len()
    }

    /// A seat's known cards, in the order given.
    pub fn seat(&self, seat: usize) -> &[Held] {
        self.seats.get(seat).map_or(&[], Vec::as_slice)
    }

    pub(super) fn cards(&self, seat: usize) -> Vec<Card> {
        self.seat(seat).iter().map(|held| held.card).collect()
    }

    pub(super) fn held(&self) -> impl Iterator<Item = Held> {
        self.seats.iter().flatten().copied()
    }

    /// The cards that nobody is known to hold, lowest first.
    pub fn unseen(&self) -> Vec<Card> {
        self.rules
            .deck()
            .cards()
            .filter(|&card| self.held().all(|held| held.card != card))
            .collect()
    }

    /// `None` until all five of the seat's cards are known.
    pub fn verdict(&self, seat: usize) -> Option<Verdict> {
        Some(judge(self.cards(seat).try_into().ok()?, &self.rules))
    }

    /// How a seat fares against the banker. `None` while that depends on an unknown card or on a
    /// suit that was not given.
    pub fn duel(&self, seat: usize) -> Option<Duel> {
        let duel = duel(&self.verdict(seat)?, &self.verdict(0)?, &self.rules);
        (seat != 0 && !self.suits_decide(seat, 0)).then_some(duel)
    }

    /// A seat's place from 1: one more than the seats that are sure to beat it.
    /// `None` until every card is known.
    pub fn place(&self, seat: usize) -> Option<usize> {
        let ours = self.verdict(seat)?;
        let mut place = 1;
        for other in (0..self.seat_count()).filter(|&other| other != seat) {
            let theirs = self.verdict(other)?;
            let beats_us = if other == 0 {
                duel(&ours, &theirs, &self.rules).outcome.is_lt()
            } else {
                duel(&theirs, &ours, &self.rules).outcome.is_gt()
            };
            place += usize::from(beats_us && !self.suits_decide(seat, other));
        }
        Some(place)
    }
}
