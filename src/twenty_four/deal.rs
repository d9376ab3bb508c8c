use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::tiles::{self, TILES};
use super::{Hand, PuzzleError, Rules};
use crate::cards::TypedCard;
use crate::cards::counting::{binomial, multisets, runs};
use crate::simulation::Shoe;

/// How many cards of each rank there are to deal from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Decks {
    /// Every card is drawn independently of the others.
    #[default]
    Endless,
    /// So many decks are shuffled together, each with four suits of every rank.
    Finite(#[serde(deserialize_with = "checked_deck_count")] u8),
}

fn checked_deck_count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    match u8::deserialize(deserializer)? {
        count @ 1..=Deal::MAX_DECKS => Ok(count),
        count => Err(D::Error::custom(PuzzleError::Decks(count))),
    }
}

/// What a hand is drawn from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pile {
    #[default]
    Cards,
    Digits,
    Tiles {
        large: Option<u8>,
        draws_target: bool,
    },
}

/// How hands are dealt. The default is four cards, ace to king, from endless decks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Deal {
    size: usize,
    ranks: u8,
    decks: Decks,
    pile: Pile,
}

#[derive(Deserialize)]
#[serde(rename = "Deal")]
struct Unchecked {
    size: usize,
    ranks: u8,
    decks: Decks,
    pile: Pile,
}

impl TryFrom<Unchecked> for Deal {
    type Error = PuzzleError;

    fn try_from(Unchecked { size, ranks, decks, pile }: Unchecked) -> Result<Self, Self::Error> {
        match pile {
            Pile::Cards => Self::new(size, ranks, decks),
            Pile::Digits => Self::digits(size),
            Pile::Tiles { large, draws_target } => Self::tiles(large, draws_target),
        }
    }
}

impl Default for Deal {
    fn default() -> Self {
        Self { size: 4, ranks: 13, decks: Decks::Endless, pile: Pile::Cards }
    }
}

impl Deal {
    /// The most ranks that a deck can have.
    pub const MAX_RANKS: u8 = 20;
    /// The most decks that [`Decks::Finite`] can have.
    pub const MAX_DECKS: u8 = 8;

    /// Deals `size` cards of the ranks from 1 to `ranks`. It fails past the limits, or if the decks
    /// have too few cards.
    pub fn new(size: usize, ranks: u8, decks: Decks) -> Result<Self, PuzzleError> {
        if !(Hand::MIN_SIZE..=Hand::MAX_SIZE).contains(&size) {
            return Err(PuzzleError::HandSize(size));
        }
        if !(1..=Self::MAX_RANKS).contains(&ranks) {
            return Err(PuzzleError::Ranks(ranks));
        }
        let deal = Self { size, ranks, decks, pile: Pile::Cards };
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

    /// Deals so many digits from 0 to 9, each drawn independently of the others.
    ///
    /// # Errors
    ///
    /// Unless they are 2 to 10.
    pub fn digits(size: usize) -> Result<Self, PuzzleError> {
        Ok(Self { pile: Pile::Digits, ..Self::new(size, 10, Decks::Endless)? })
    }

    /// Deals six of 24 tiles: two each of 1 to 10, and the large ones 25, 50, 75 and 100. `large`
    /// is how many of those there must be. With `draws_target`, a target from 100 to 999 is part of
    /// the deal, and takes the place of the rules' own.
    ///
    /// # Errors
    ///
    /// For more than four large ones.
    pub fn tiles(large: Option<u8>, draws_target: bool) -> Result<Self, PuzzleError> {
        match large {
            Some(count) if usize::from(count) > tiles::LARGE => Err(PuzzleError::LargeTiles(count)),
            _ => Ok(Self {
                size: tiles::DRAWN,
                ranks: TILES.len() as u8,
                decks: Decks::Finite(1),
                pile: Pile::Tiles { large, draws_target },
            }),
        }
    }

    pub(crate) fn pile(self) -> Pile {
        self.pile
    }

    pub(super) fn is_of_cards(self) -> bool {
        self.pile == Pile::Cards
    }

    /// Says whether each deal of tiles brings its own target.
    pub fn draws_target(self) -> bool {
        matches!(self.pile, Pile::Tiles { draws_target: true, .. })
    }

    /// Returns the same pile for another size of hand, if it can serve one.
    pub(crate) fn with_size(self, size: usize) -> Option<Self> {
        match self.pile {
            Pile::Cards => Self::new(size, self.ranks, self.decks).ok(),
            Pile::Digits => Self::digits(size).ok(),
            Pile::Tiles { .. } => (size == self.size).then_some(self),
        }
    }

    /// Returns how many numbers a hand has.
    pub fn size(self) -> usize {
        self.size
    }

    /// Returns how many ranks the cards have.
    pub fn ranks(self) -> u8 {
        self.ranks
    }

    /// Returns what the cards are dealt from.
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

    /// Returns the number of equally likely deals: sequences of ranks from endless decks, else sets
    /// of cards or tiles, each with every target that can be drawn.
    pub fn total(self) -> u128 {
        match (self.pile, self.decks) {
            (Pile::Tiles { large, draws_target }, _) => {
                tiles::deals(large) * if draws_target { tiles::TARGETS.len() as u128 } else { 1 }
            }
            (_, Decks::Endless) => u128::from(self.ranks).pow(self.size as u32),
            (_, Decks::Finite(_)) => binomial(self.pile_size(), self.size),
        }
    }

    /// Where red is negative, a sequence is of ranks with their colours.
    pub(crate) fn total_under(self, rules: Rules) -> u128 {
        let has_colours = self.has_negatives(rules) && self.decks == Decks::Endless;
        self.total() << if has_colours { self.size } else { 0 }
    }

    /// Only playing cards have a colour.
    fn has_negatives(self, rules: Rules) -> bool {
        rules.is_signed() && self.is_of_cards()
    }

    /// Says whether a hand can have all these numbers among its cards.
    pub(crate) fn can_hold(self, numbers: &[u16]) -> bool {
        let (values, weights) =
            (self.values(Rules::default()), Weights::new(self, Rules::default()));
        let has_enough = |number: &u16| {
            let copies = numbers.iter().filter(|&it| it == number).count();
            values
                .binary_search(&number.cast_signed())
                .is_ok_and(|kind| weights.ways[kind][copies] > 0)
        };
        let large = numbers.iter().filter(|&&number| tiles::copies(number) == 1).count();
        let has_room = |dealt: u8| {
            large <= dealt.into() && numbers.len() - large <= self.size - usize::from(dealt)
        };
        numbers.len() <= self.size
            && numbers.iter().all(has_enough)
            && weights.large.is_none_or(has_room)
    }

    pub(super) fn shoe(self) -> Shoe {
        match (self.pile, self.decks) {
            (Pile::Tiles { large, draws_target }, _) => tiles::shoe(large, draws_target),
            (_, Decks::Endless) => Shoe::with_replacement(self.pile_size() as u16, self.size),
            (_, Decks::Finite(_)) => {
                Shoe::without_replacement(self.pile_size() as u16, self.size, Vec::new())
            }
        }
    }

    /// Returns the card at a place in the shoe.
    pub(super) fn card_at(self, place: u16) -> Option<TypedCard> {
        let card = TypedCard::at(place, self.ranks.into());
        match self.pile {
            Pile::Cards => Some(card),
            Pile::Digits => TypedCard::new(card.number() - 1, None),
            Pile::Tiles { .. } => TypedCard::new(TILES[usize::from(tiles::kind_at(place))], None),
        }
    }

    /// Returns the different values in the deck, ascending.
    pub(super) fn values(self, rules: Rules) -> Vec<i16> {
        let highest = i16::from(self.ranks);
        let lowest = if self.has_negatives(rules) { -highest } else { 1 };
        match self.pile {
            Pile::Cards => {
                (lowest..=highest).filter(|&it| self.ranks_worth(it, rules) > 0).collect()
            }
            Pile::Digits => (0..10).collect(),
            Pile::Tiles { .. } => TILES.map(u16::cast_signed).into(),
        }
    }

    fn ranks_worth(self, value: i16, rules: Rules) -> usize {
        let is_worth = |&rank: &u16| rules.faces().value(rank) == value.unsigned_abs();
        (1..=u16::from(self.ranks)).filter(is_worth).count()
    }

    /// Lists each different hand that can be dealt, in dictionary order, with the deals that give
    /// it.
    pub(super) fn hands(self, rules: Rules) -> impl Iterator<Item = (Hand, u128)> {
        let values = self.values(rules);
        let weights = Weights::new(self, rules);
        let hands =
            multisets(values.len(), self.size).map(move |kinds| (weights.of(&kinds), kinds));
        let hand = move |kinds: &[u8]| {
            Hand::unchecked(kinds.iter().map(|&kind| values[usize::from(kind)]))
        };
        hands.filter(|&(weight, _)| weight > 0).map(move |(weight, kinds)| (hand(&kinds), weight))
    }
}

/// Says how many deals give each hand.
///
/// From one deck, 3 3 8 K comes in 6 × 4 × 4 = 96 sets of cards. From endless decks a deal is a
/// sequence of ranks: the 8 can go in 3 places among the 3s, and the K in 4 among those, so it has
/// 12.
pub(super) struct Weights {
    /// For each value, and each number of cards with that value, this has the ways to be dealt
    /// them.
    ways: Vec<Vec<u128>>,
    /// The ways to place `k` more cards in order after `n` others: all 1 if order is not counted.
    placings: Vec<Vec<u128>>,
    /// How many large tiles a hand must have.
    large: Option<u8>,
    /// Whether a hand can have more copies of some value than the deck has.
    runs_out: bool,
}

impl Weights {
    pub fn new(deal: Deal, rules: Rules) -> Self {
        let endless = deal.decks == Decks::Endless;
        let suits = deal.cards_of_each_rank() / if deal.has_negatives(rules) { 2 } else { 1 };
        let row = |cell: &dyn Fn(usize) -> u128| (0..=deal.size).map(cell).collect();
        let ways_for = |value: i16| match deal.pile {
            Pile::Cards if endless => {
                row(&|k| (deal.ranks_worth(value, rules) as u128).pow(k as u32))
            }
            Pile::Cards => row(&|k| binomial(deal.ranks_worth(value, rules) * suits, k)),
            Pile::Digits => row(&|_| 1),
            Pile::Tiles { .. } => row(&|k| binomial(tiles::copies(value.unsigned_abs()), k)),
        };
        let placings_after = |n: usize| row(&|k| if endless { binomial(n + k, k) } else { 1 });
        let ways: Vec<Vec<_>> = deal.values(rules).into_iter().map(ways_for).collect();
        Self {
            runs_out: ways.iter().any(|ways| ways[deal.size] == 0),
            ways,
            placings: (0..=deal.size).map(placings_after).collect(),
            large: if let Pile::Tiles { large, .. } = deal.pile { large } else { None },
        }
    }

    fn has_its_large_tiles(&self, hand: &[u8]) -> bool {
        self.large.is_none_or(|it| tiles::large_among(hand) == usize::from(it))
    }

    /// Returns how many different hands can be dealt.
    pub fn hand_count(&self) -> u128 {
        let size = self.placings.len() - 1;
        if self.large.is_some() {
            return multisets(self.ways.len(), size).filter(|it| self.can_be_dealt(it)).count()
                as u128;
        }
        // The hands of each size from the values so far.
        let mut hands = [0u32; Hand::MAX_SIZE + 1];
        hands[0] = 1;
        for ways in &self.ways {
            for cards in (1..=size).rev() {
                let copies = (1..=cards).filter(|&copies| ways[copies] > 0);
                hands[cards] += copies.map(|copies| hands[cards - copies]).sum::<u32>();
            }
        }
        hands[size].into()
    }

    /// Says whether its weight is more than zero, which is quicker to tell.
    pub fn can_be_dealt(&self, hand: &[u8]) -> bool {
        self.has_its_large_tiles(hand)
            && (!self.runs_out || runs(hand).all(|(kind, copies)| self.ways[kind][copies] > 0))
    }

    /// Returns the weight of a hand, given as ascending places in [`Deal::values`].
    pub fn of(&self, hand: &[u8]) -> u128 {
        let mut weight = self.has_its_large_tiles(hand).into();
        let mut placed = 0;
        for (kind, copies) in runs(hand) {
            weight *= self.ways[kind][copies] * self.placings[placed][copies];
            placed += copies;
        }
        weight
    }
}
