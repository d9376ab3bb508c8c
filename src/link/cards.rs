//! Cards as they are written in links. They are read back like typed text.

use serde::{Deserialize, Serialize};

use crate::cards::{
    ReadError, Suit, TypedCard, read_cards_and_jokers, read_numbers, read_signed_numbers,
    read_spaced_numbers,
};
use crate::twenty_four::Rules;

pub const CARDS: &str = "cards";
pub const SEATS: &str = "seats";

/// Why a text gives no cards.
#[derive(Clone, Debug, PartialEq)]
pub enum Unread {
    Text(ReadError),
    /// The text has far more cards than any hand.
    TooMany(usize),
}

/// Which game's cards a text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reading {
    /// A 24 hand, with how many cards are expected if they come without separators.
    Numbers(usize),
    /// The same, where red is negative.
    Signed(usize),
    /// Any few numbers.
    Few,
    Playing,
}

impl Reading {
    pub fn of_hand(rules: Rules, expected: usize) -> Self {
        if rules.is_signed() { Self::Signed(expected) } else { Self::Numbers(expected) }
    }

    pub fn read(self, text: &str) -> Result<Vec<TypedCard>, ReadError> {
        match (self, lone_number(text)) {
            (Self::Playing, _) => read_cards_and_jokers(text),
            (Self::Numbers(_) | Self::Signed(_) | Self::Few, Some(card)) => Ok(vec![card]),
            (Self::Numbers(expected), None) => read_numbers(text, expected),
            (Self::Signed(expected), None) => read_signed_numbers(text, expected),
            (Self::Few, None) => read_spaced_numbers(text),
        }
    }

    /// `3,3,12,13S` or `-6,4` for 24, and `KS,QH,10D,4` for Dou Niu.
    ///
    /// Digits with no separator read as a card each, so a lone king is `K` and a lone 25 is `25,`.
    pub fn write(self, cards: &[TypedCard]) -> String {
        let uses_letters = self == Self::Playing || cards.len() == 1;
        let write = |card: &TypedCard| {
            let mut text = if uses_letters { card.label() } else { card.number().to_string() };
            match (self, card.suit()) {
                (Self::Signed(_), Some(Suit::Hearts)) => text.insert(0, '-'),
                (_, suit) => text.extend(suit.map(Suit::letter)),
            }
            text
        };
        let is_lone_number = matches!(cards, [card] if card.number() > 13 && !card.is_joker());
        cards.iter().map(write).collect::<Vec<_>>().join(",")
            + if is_lone_number { "," } else { "" }
    }
}

fn lone_number(text: &str) -> Option<TypedCard> {
    let word = text.strip_suffix(',')?;
    // Among other cards, a word is always one card.
    match read_numbers(&format!("{word},0"), 0).ok()?[..] {
        [card, _] => Some(card),
        _ => None,
    }
}
