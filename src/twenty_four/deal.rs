use serde::{Deserialize, Serialize};

use super::{Faces, Hand, PuzzleError};
use crate::cards::counting::{binomial, runs};
use crate::simulation::Shoe;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decks {
    /// Every card is drawn independently of the others.
    #[default]
    Endless,
    /// So many decks shuffled together, each with four suits of every rank.
    Finite(u8),
}

/// How hands are dealt. The default is four cards, ace to king, from endless decks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Deal {
    size: usize,
    ranks: u8,
    decks: Decks,
}

#[derive(Deserialize)]
#[serde(rename = "Deal")]
struct Unchecked {
    size: usize,
    ranks: u8,
    decks: Decks,
}

impl TryFrom<Unchecked> for Deal {
    type Error = PuzzleError;

    fn try_from(Unchecked { size, ranks, decks }: Unchecked) -> Result<Self, Self::Error> {
        Self::new(size, ranks, decks)
    }
}

impl Default for Deal {
    fn default() -> Self {
        Self { size: 4, ranks: 13, decks: Decks::Endless }
    }
}

impl Deal {
    pub const MAX_RANKS: u8 = 20;
    pub const MAX_DECKS: u8 = 8;

    pub fn new(size: usize, ranks: u8, decks: Decks) -> Result<Self, PuzzleError> {
        if !(Hand::MIN_SIZE..=Hand::MAX_SIZE).contains(&size) {
            return Err(PuzzleError::HandSize(size));
        }
        if !(1..=Self::MAX_RANKS).contains(&ranks) {
            return Err(PuzzleError::Ranks(ranks));
        }
        let deal = Self { size, ranks, decks };
        match decks {
            Decks::Finite(count) if !(1..=Self::MAX_DECKS).contains(&count) => {
                Err(PuzzleError::Decks(count))
            }
            Decks::Finite(_) if deal.pile_size() < size => {
                Err(PuzzleError::DeckTooSmall { wanted: size, available: deal.pile_size() })
            }
            _ => Ok(deal),
        }
    }

    pub fn size(self) -> usize {
        self.size
    }

    pub fn ranks(self) -> u8 {
        self.ranks
    }

    pub fn decks(self) -> Decks {
        self.decks
    }

    fn cards_of_each_rank(self) -> usize {
        match self.decks {
            Decks::Endless => 4,
            Decks::Finite(count) => 4 * usize::from(count),
        }
    }

    fn pile_size(self) -> usize {
        self.cards_of_each_rank() * usize::from(self.ranks)
    }

    /// The number of equally likely deals: sequences of ranks from endless decks, else sets of cards.
    pub fn total(self) -> u128 {
        match self.decks {
            Decks::Endless => u128::from(self.ranks).pow(self.size as u32),
            Decks::Finite(_) => binomial(self.pile_size(), self.size),
        }
    }

    pub(super) fn shoe(self) -> Shoe {
        match self.decks {
            Decks::Endless => Shoe::with_replacement(self.pile_size() as u16, self.size),
            Decks::Finite(_) => Shoe::without(self.pile_size() as u16, self.size, Vec::new()),
        }
    }

    /// The different values in the deck, ascending.
    pub(super) fn values(self, faces: Faces) -> Vec<u16> {
        let is_dealt = |&value: &u16| self.ranks_worth(value, faces) > 0;
        (1..=u16::from(self.ranks)).filter(is_dealt).collect()
    }

    fn ranks_worth(self, value: u16, faces: Faces) -> usize {
        (1..=u16::from(self.ranks)).filter(|&rank| faces.value(rank) == value).count()
    }
}

/// How many deals give each hand.
pub(super) struct Weights {
    /// For each value, and each number of cards with that value, the ways to be dealt them.
    ways: Vec<Vec<u128>>,
    /// The ways to place `k` more cards in order after `n` others: all 1 if order is not counted.
    placings: Vec<Vec<u128>>,
}

impl Weights {
    pub fn new(deal: Deal, faces: Faces) -> Self {
        let endless = deal.decks == Decks::Endless;
        let row = |cell: &dyn Fn(usize) -> u128| (0..=deal.size).map(cell).collect();
        let ways_for = |value: u16| {
            let ranks = deal.ranks_worth(value, faces);
            let cards = ranks * deal.cards_of_each_rank();
            row(&|k| if endless { (ranks as u128).pow(k as u32) } else { binomial(cards, k) })
        };
        let placings_after = |n: usize| row(&|k| if endless { binomial(n + k, k) } else { 1 });
        Self {
            ways: deal.values(faces).into_iter().map(ways_for).collect(),
            placings: (0..=deal.size).map(placings_after).collect(),
        }
    }

    /// `hand` is ascending places in [`Deal::values`].
    pub fn of(&self, hand: &[u8]) -> u128 {
        let (mut weight, mut placed) = (1, 0);
        for (kind, copies) in runs(hand) {
            weight *= self.ways[kind][copies] * self.placings[placed][copies];
            placed += copies;
        }
        weight
    }
}
