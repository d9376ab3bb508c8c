use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::verdict::as_card;
use super::{Category, Rules, Verdict, judge};
use crate::cards::{Card, Chance, TypedCard};
use crate::niu::{
    CategoryExperiment, Duel, HAND_SIZE, HeadToHead, Seating, TableError, TableExperiment, Ties,
};

/// A known card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Held {
    /// The card, with its suit.
    pub card: Card,
    /// The suit was not given, and this is one of several free ones.
    pub suit_assumed: bool,
}

/// Seats, the first being the banker, each with up to five known cards.
///
/// A card without a suit is given a free one, and all odds take that suit as known.
/// A [`Seating`] counts over every suit that it could be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Table {
    rules: Rules,
    seats: Vec<Vec<Held>>,
    #[serde(skip)]
    as_given: Seating,
    #[serde(skip)]
    as_assumed: Seating,
}

#[derive(Deserialize)]
#[serde(rename = "Table")]
struct Unchecked {
    rules: Rules,
    seats: Vec<Vec<Held>>,
}

impl TryFrom<Unchecked> for Table {
    type Error = TableError;

    fn try_from(Unchecked { rules, seats }: Unchecked) -> Result<Self, TableError> {
        let seating = |hides_assumed: bool| {
            let card = |held: &Held| {
                TypedCard::from(held.card).with_suit(
                    Some(held.card.suit()).filter(|_| !(hides_assumed && held.suit_assumed)),
                )
            };
            let cards: Vec<_> = seats.iter().map(|seat| seat.iter().map(card).collect()).collect();
            Seating::new(rules.house.clone(), &cards)
        };
        Ok(Self { as_assumed: seating(false)?, as_given: seating(true)?, rules, seats })
    }
}

impl Table {
    /// The most that a table can have.
    pub const MAX_SEATS: usize = Seating::MAX_SEATS;

    /// Checks the cards, and gives free suits to those that have none.
    ///
    /// # Errors
    ///
    /// If one deck could not have dealt these cards to so many seats.
    pub fn new(rules: Rules, seats: &[Vec<TypedCard>]) -> Result<Self, TableError> {
        let table = Seating::new(rules.house.clone(), seats)?;
        let held = |(&given, &stand_in)| Held {
            card: as_card(stand_in),
            suit_assumed: table.is_suit_open(given),
        };
        let seat = |seat| table.seat(seat).iter().zip(table.stand_ins(seat)).map(held).collect();
        Unchecked { rules, seats: (0..seats.len()).map(seat).collect() }.try_into()
    }

    /// The rules that its hands are judged by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The banker's included.
    pub fn seat_count(&self) -> usize {
        self.seats.len()
    }

    /// A seat's known cards, in the order given.
    pub fn seat(&self, seat: usize) -> &[Held] {
        self.seats.get(seat).map_or(&[], Vec::as_slice)
    }

    /// The cards that nobody is known to hold, lowest first.
    pub fn unseen(&self) -> Vec<Card> {
        let left = self.as_assumed.left_by_stand_ins();
        left.into_iter().map(|place| Card::from_index(place as u8)).collect()
    }

    /// `None` until all five of the seat's cards are known.
    pub fn verdict(&self, seat: usize) -> Option<Verdict> {
        let held: [Held; HAND_SIZE] = self.seat(seat).try_into().ok()?;
        Some(judge(held.map(|it| it.card), &self.rules))
    }

    /// How a seat fares against the banker. `None` while that depends on an unknown card or on a
    /// suit that was not given.
    pub fn duel(&self, seat: usize) -> Option<Duel> {
        self.as_given.duel(seat)
    }

    /// A seat's place from 1: one more than the seats that are sure to beat it.
    /// `None` until every card is known.
    pub fn place(&self, seat: usize) -> Option<usize> {
        let table = Some(&self.as_given).filter(|it| it.is_complete() && it.has_seat(seat))?;
        let better = (0..self.seat_count())
            .filter(|&other| table.compare(seat, other) == Some(Ordering::Less));
        Some(1 + better.count())
    }

    /// The chance that a seat ends with each category in play, highest first.
    ///
    /// A seat that is not there is taken for one more empty one. [`Seating::endings`] refuses it.
    pub fn endings(&self, seat: usize) -> Vec<(Category, Chance)> {
        let endings = self.as_assumed.count_endings(seat);
        endings.into_iter().map(|(it, chance)| (Category::of(it), chance)).collect()
    }

    /// For a seat with four known cards, the last cards that give each category, highest first.
    pub fn last_cards(&self, seat: usize) -> Vec<(Category, Vec<Card>)> {
        let lines = self.as_assumed.last_cards(seat).into_iter();
        lines
            .map(|(it, cards)| (Category::of(it), cards.into_iter().map(as_card).collect()))
            .collect()
    }

    /// A seat's odds against the banker, with every known card out of the deck.
    /// `None` for the banker and for a seat that is not there. `progress` is told the share done.
    ///
    /// Assumed suits count as known: see [`Self::suits_sway_duels`].
    pub fn against_banker(&self, seat: usize, progress: &mut dyn FnMut(f32)) -> Option<HeadToHead> {
        self.as_assumed.against_banker(seat, progress)
    }

    /// Whether a full hand would be another category if its missing suits made it a flush.
    pub fn may_be_flush(&self, seat: usize) -> bool {
        self.seat(seat).len() == HAND_SIZE && self.as_given.hand_types(seat).len() > 1
    }

    /// Whether suits that were not given could change the result between two full hands.
    pub fn suits_decide(&self, first: usize, second: usize) -> bool {
        self.as_given.possible_results(first, second).len() > 1
    }

    /// Whether the odds of how hands end may depend on suits that were not given.
    pub fn suits_sway_endings(&self) -> bool {
        self.rules.has_flushes() && self.as_given != self.as_assumed
    }

    /// Whether the odds of who wins may depend on suits that were not given.
    pub fn suits_sway_duels(&self) -> bool {
        (self.rules.has_flushes() || self.rules.ties() == Ties::HighestCard)
            && self.as_given != self.as_assumed
    }
}

impl CategoryExperiment {
    /// With an outcome for each [`Category`], and with assumed suits as known.
    pub fn new(table: &Table) -> Self {
        let mut experiment = Self::of(&table.as_assumed);
        experiment.outcome_count = Category::ALL.len();
        experiment
    }
}

impl TableExperiment {
    /// With assumed suits as known.
    pub fn new(table: &Table) -> Self {
        Self::of(&table.as_assumed)
    }
}
