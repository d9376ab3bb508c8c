use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Card, Suit};

/// A card as a person names it: a number, with or without a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TypedCard {
    number: u16,
    suit: Option<Suit>,
}

impl TypedCard {
    pub const MAX_NUMBER: u16 = 999;

    /// 1 is the ace and 11 to 13 are J, Q and K. `None` above [`Self::MAX_NUMBER`].
    pub fn new(number: u16, suit: Option<Suit>) -> Option<Self> {
        (number <= Self::MAX_NUMBER).then_some(Self { number, suit })
    }

    pub fn number(self) -> u16 {
        self.number
    }

    pub fn suit(self) -> Option<Suit> {
        self.suit
    }

    #[must_use]
    pub fn with_suit(self, suit: Option<Suit>) -> Self {
        Self { suit, ..self }
    }

    /// What the corner of the card shows: `A`, `7`, `Q`, `250`.
    pub fn label(self) -> String {
        match self.number {
            1 => "A".into(),
            11 => "J".into(),
            12 => "Q".into(),
            13 => "K".into(),
            number => number.to_string(),
        }
    }

    /// The playing card, if the number is a rank and the suit is given.
    pub fn card(self) -> Option<Card> {
        Card::new(self.number.try_into().ok()?, self.suit?)
    }

    /// The card at `place` in decks of `ranks` sorted ranks, laid end to end.
    pub(crate) fn at(place: u16, ranks: u16) -> Self {
        Self { number: place / 4 % ranks + 1, suit: Some(Suit::ALL[usize::from(place % 4)]) }
    }
}

impl From<Card> for TypedCard {
    fn from(card: Card) -> Self {
        Self { number: card.rank().into(), suit: Some(card.suit()) }
    }
}

impl fmt::Display for TypedCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.label())?;
        self.suit.map_or(Ok(()), |suit| write!(f, "{}", suit.symbol()))
    }
}
