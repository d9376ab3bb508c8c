//! Reads cards as people type them.

use super::split::{between_separators, without_ending, words};
use super::word::{Word, names_a_joker};
use super::{Suit, TypedCard, is_minus};

/// The longest text that any reader accepts.
pub const MAX_TEXT_CHARS: usize = 2000;

/// Why a text is no list of cards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The text is over the limit on length.
    #[error("the text is longer than {MAX_TEXT_CHARS} characters")]
    TooLong,
    /// This word is no card.
    #[error("`{0}` is not a card")]
    UnknownToken(String),
    /// This number is too high or too low for a card.
    #[error("`{0}` is outside the range of cards")]
    OutOfRange(String),
    /// Cards written without separators did not come to the expected number.
    #[error("`{0}` needs spaces between its cards")]
    NeedsSpaces(String),
}

/// Reads the cards of a 24 hand: ranks, or any numbers up to 999.
///
/// Cards written without separators must come to four, or to `expected`.
///
/// Like the other readers, it allows an ending such as `= 24`, and returns only the cards.
///
/// ```
/// let cards = niu24::cards::read_numbers("10JQK", 4).unwrap();
/// assert_eq!(cards.iter().map(|card| card.number()).collect::<Vec<_>>(), [10, 11, 12, 13]);
/// ```
pub fn read_numbers(text: &str, expected: usize) -> Result<Vec<TypedCard>, ReadError> {
    match words_without_jokers(text)?.as_slice() {
        [word] => {
            let cards = word.run_of_cards()?;
            match word.card() {
                _ if [1, 4, expected].contains(&cards.len()) => Ok(cards),
                Ok(face) if cards.len() == 2 && (11..=13).contains(&face.number()) => {
                    Ok(vec![face])
                }
                _ => Err(word.needs_spaces()),
            }
        }
        words => words.iter().map(Word::card).collect(),
    }
}

/// Reads as [`read_numbers`] does, where red is negative: `-6` and 负6 are the six of hearts.
///
/// # Errors
///
/// As there. Also, a minus between two cards could be a dash, so it needs a space before it.
pub fn read_signed_numbers(text: &str, expected: usize) -> Result<Vec<TypedCard>, ReadError> {
    let is_sign = |c: char| is_minus(c) || matches!(c, '负' | '負');
    let cards = without_ending(text)?;
    if !cards.contains(is_sign) {
        return read_numbers(text, expected);
    }
    let card = |word: &Word| {
        let size = Word::new(word.plain.strip_prefix(is_sign).unwrap_or(&word.plain));
        if size.plain.contains(is_sign) {
            return Err(word.needs_spaces());
        }
        let card = size.card().map_err(|error| match error {
            ReadError::OutOfRange(_) => word.out_of_range(),
            _ => word.unknown(),
        })?;
        match card.suit() {
            _ if card.is_joker() => Err(word.unknown()),
            _ if size.plain == word.plain => Ok(card),
            Some(suit) if !suit.is_red() => Err(word.unknown()),
            suit => Ok(card.with_suit(suit.or(Some(Suit::Hearts)))),
        }
    };
    between_separators(cards).iter().map(card).collect()
}

/// Reads any few numbers, of which the size is not known in advance: `12` is one card, the queen.
/// A run that cannot be one card of a deck, such as `338`, is taken a character at a time.
pub fn read_spaced_numbers(text: &str) -> Result<Vec<TypedCard>, ReadError> {
    match words_without_jokers(text)?.as_slice() {
        [word] if !word.card().is_ok_and(|card| card.number() <= 20) => word.run_of_cards(),
        words => words.iter().map(Word::card).collect(),
    }
}

/// Reads cards from ace to king.
///
/// ```
/// let cards = niu24::cards::read_playing_cards("黑桃K qh 10").unwrap();
/// assert_eq!(cards.iter().map(ToString::to_string).collect::<Vec<_>>(), ["K♠", "Q♥", "10"]);
/// ```
pub fn read_playing_cards(text: &str) -> Result<Vec<TypedCard>, ReadError> {
    playing_cards(&words_without_jokers(text)?)
}

/// Reads as [`read_playing_cards`] does, and also jokers: `joker`, `大王`, `小王`, `王`, `鬼牌`, `鬼` or 🃏.
///
/// # Errors
///
/// Names the first word that is no such card.
pub fn read_cards_and_jokers(text: &str) -> Result<Vec<TypedCard>, ReadError> {
    playing_cards(&words(text)?)
}

pub(super) fn read_one(text: &str) -> Result<TypedCard, ReadError> {
    match words(text)?.as_slice() {
        [word] => word.card(),
        _ => Err(ReadError::UnknownToken(text.into())),
    }
}

fn words_without_jokers(text: &str) -> Result<Vec<Word>, ReadError> {
    let words = words(text)?;
    match words.iter().find(|word| names_a_joker(&word.typed)) {
        Some(joker) => Err(joker.unknown()),
        None => Ok(words),
    }
}

fn playing_cards(words: &[Word]) -> Result<Vec<TypedCard>, ReadError> {
    let is_rank = |card: &TypedCard| (1..=13).contains(&card.number()) || card.is_joker();
    let one_card = |word: &Word| {
        let card = word.card()?;
        if is_rank(&card) { Ok(card) } else { Err(word.out_of_range()) }
    };
    match words {
        [word] if one_card(word).is_err() => {
            let cards = word.run_of_cards()?;
            // In a short hand, `123` could as well be a queen and a three.
            let faces = ["11", "12", "13", "十一", "十二", "十三"];
            let ambiguous = faces.iter().any(|face| word.plain.contains(face));
            if !cards.iter().all(is_rank) {
                Err(word.out_of_range())
            } else if cards.len() > 5 || (cards.len() < 5 && ambiguous) {
                Err(word.needs_spaces())
            } else {
                Ok(cards)
            }
        }
        words => words.iter().map(one_card).collect(),
    }
}
