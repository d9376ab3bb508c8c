use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Faces, PuzzleError, Rules};
use crate::cards::counting::distinct_masks;
use crate::cards::{ReadError, TypedCard, read_spaced_numbers};

/// The values of 2 to 10 cards, in ascending order.
///
/// JSON holds it as a list of numbers: `[3,3,8,8]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hand {
    size: u8,
    values: [i16; Self::MAX_SIZE],
}

impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.values().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Hand {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = ArrayVec::<i16, { Self::MAX_SIZE }>::deserialize(deserializer)?;
        Self::new(&values).map_err(D::Error::custom)
    }
}

impl Hand {
    /// A hand has at least so many cards.
    pub const MIN_SIZE: usize = 2;
    /// A hand has at most so many cards.
    pub const MAX_SIZE: usize = 10;

    /// The values may come in any order. It fails for too few, too many, or one beyond ±999.
    pub fn new(values: &[i16]) -> Result<Self, PuzzleError> {
        if !(Self::MIN_SIZE..=Self::MAX_SIZE).contains(&values.len()) {
            return Err(PuzzleError::HandSize(values.len()));
        }
        match values.iter().find(|&&value| value.unsigned_abs() > TypedCard::MAX_NUMBER) {
            Some(&value) => Err(PuzzleError::Number(value)),
            None => Ok(Self::unchecked(values.iter().copied())),
        }
    }

    /// Makes a hand as [`Self::new`] does, with J, Q and K counted as `faces` says.
    pub fn from_cards(cards: &[TypedCard], faces: Faces) -> Result<Self, PuzzleError> {
        Self::under(Rules::default().with_faces(faces), cards)
    }

    /// Makes a hand of what the cards count for under the rules, if those take it.
    pub fn under(rules: Rules, cards: &[TypedCard]) -> Result<Self, PuzzleError> {
        let hand = Self::new(&cards.iter().map(|&card| rules.value_of(card)).collect::<Vec<_>>())?;
        rules.check_hand(&hand).and(Ok(hand))
    }

    /// Makes a hand of values that are known to be within the limits.
    pub(super) fn unchecked(values: impl Iterator<Item = i16>) -> Self {
        let mut hand = Self { size: 0, values: [0; Self::MAX_SIZE] };
        for (slot, value) in hand.values.iter_mut().zip(values) {
            *slot = value;
            hand.size += 1;
        }
        hand.values[..usize::from(hand.size)].sort_unstable();
        hand
    }

    /// Returns the values in ascending order.
    pub fn values(&self) -> &[i16] {
        &self.values[..self.size()]
    }

    /// Returns how many cards it has.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// Lists each different choice of one or more of its cards, as a bit for each card.
    pub(super) fn masks(&self) -> impl Iterator<Item = usize> {
        distinct_masks(self.values())
    }

    pub(super) fn chosen(&self, mask: usize) -> Self {
        Self::unchecked((0..self.size()).filter(|it| mask >> it & 1 == 1).map(|it| self.values[it]))
    }

    /// Lists each different choice of one or more of its cards, the fewest first.
    pub(super) fn choices(&self) -> Vec<Self> {
        let of_size = |size| self.masks().filter(move |mask| mask.count_ones() == size);
        (1..=self.size.into()).flat_map(of_size).map(|mask| self.chosen(mask)).collect()
    }

    /// Says whether the hand holds all these values, each as often as it is listed.
    pub fn contains(&self, values: &[i16]) -> bool {
        let copies = |list: &[i16], value: &i16| list.iter().filter(|&held| held == value).count();
        values.iter().all(|value| copies(values, value) <= copies(self.values(), value))
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for value in self.values() {
            write!(f, "{separator}{value}")?;
            separator = " ";
        }
        Ok(())
    }
}

/// Why a text is no [`Hand`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseHandError {
    /// The text is no list of cards.
    #[error(transparent)]
    Text(#[from] ReadError),
    /// The cards are past the limits of a hand.
    #[error(transparent)]
    Hand(#[from] PuzzleError),
}

/// Reads cards as people type them, with J, Q and K as 11, 12 and 13.
impl FromStr for Hand {
    type Err = ParseHandError;

    fn from_str(text: &str) -> Result<Self, ParseHandError> {
        Ok(Self::from_cards(&read_spaced_numbers(text)?, Faces::Rank)?)
    }
}
