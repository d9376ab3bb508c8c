//! Reads cards as people type them.

use super::{Suit, TypedCard};

/// The longest text that any reader accepts.
pub const MAX_TEXT_CHARS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("the text is longer than {MAX_TEXT_CHARS} characters")]
    TooLong,
    #[error("`{0}` is not a card")]
    UnknownToken(String),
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
/// ```
/// let cards = niu24::cards::read_numbers("10JQK", 4).unwrap();
/// assert_eq!(cards.iter().map(|card| card.number()).collect::<Vec<_>>(), [10, 11, 12, 13]);
/// ```
pub fn read_numbers(text: &str, expected: usize) -> Result<Vec<TypedCard>, ReadError> {
    match words(text)?.as_slice() {
        [word] => {
            let cards = word.run_of_cards()?;
            if [1, 4, expected].contains(&cards.len()) { Ok(cards) } else { Err(word.crowded()) }
        }
        words => words.iter().map(Word::card).collect(),
    }
}

/// Reads any few numbers, of which the size is not known in advance: `12` is one card, the queen.
/// A run that cannot be one card of a deck, such as `338`, is taken a character at a time.
pub fn read_spaced_numbers(text: &str) -> Result<Vec<TypedCard>, ReadError> {
    match words(text)?.as_slice() {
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
    let is_rank = |card: &TypedCard| (1..=13).contains(&card.number());
    let one_card = |word: &Word| Some(word.card()?).filter(is_rank).ok_or(word.out_of_range());
    match words(text)?.as_slice() {
        [word] if one_card(word).is_err() => {
            let cards = word.run_of_cards()?;
            // In a short hand, `123` could as well be a queen and a three.
            let ambiguous = ["11", "12", "13"].iter().any(|face| word.plain.contains(face));
            if !cards.iter().all(is_rank) {
                Err(word.out_of_range())
            } else if cards.len() > 5 || (cards.len() < 5 && ambiguous) {
                Err(word.crowded())
            } else {
                Ok(cards)
            }
        }
        words => words.iter().map(one_card).collect(),
    }
}

/// Reads a whole number as people type it: `-24`, `２４`, `1,000,000`, `1e6` or `10^6`.
pub(crate) fn read_integer(text: &str) -> Option<i128> {
    let visible = text.trim().chars().filter(|&c| !is_invisible(c));
    let plain = visible.map(to_half_width).collect::<String>().replace('−', "-");
    let power = |exponent: &str| 10i128.checked_pow(exponent.parse().ok()?);
    if let Some(exponent) = plain.strip_prefix("10^") {
        return power(exponent);
    }
    if let Some((digits, exponent)) = plain.split_once(['e', 'E']) {
        return digits.parse::<i128>().ok()?.checked_mul(power(exponent)?);
    }
    let groups: Vec<_> = plain.split([',', ' ', '_', '\u{A0}', '\u{202F}']).collect();
    // `2,5` may be two and a half, so only groups of three digits count as thousands.
    groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok())?
}

/// Maps the full-width forms that Chinese keyboards produce to ASCII.
pub(crate) fn to_half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        _ => c,
    }
}

/// Emoji selectors, zero-width characters and direction marks, which come along in pasted text.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' | '\u{2060}' | '\u{200B}'..='\u{200F}')
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;、､()[]{}【】\"'“”‘’".contains(to_half_width(c))
}

const SUIT_NAMES: [(Suit, &[&str]); 4] = [
    (Suit::Spades, &["S", "♠", "♤", "黑桃"]),
    (Suit::Hearts, &["H", "♥", "♡", "❤", "红桃", "红心", "紅桃", "紅心"]),
    (Suit::Clubs, &["C", "♣", "♧", "梅花", "草花"]),
    (Suit::Diamonds, &["D", "♦", "♢", "方块", "方片", "方塊"]),
];

/// The text between separators: as typed, for messages, and in upper-case half-width form.
struct Word {
    typed: String,
    plain: String,
}

fn words(text: &str) -> Result<Vec<Word>, ReadError> {
    if text.chars().nth(MAX_TEXT_CHARS).is_some() {
        return Err(ReadError::TooLong);
    }
    let words: Vec<_> =
        text.split(is_separator).map(Word::new).filter(|word| !word.plain.is_empty()).collect();
    // `黑桃 3 红桃 3` is clear only when every card has its suit on the same side.
    let suits_stand_at = |side: usize| {
        words
            .chunks(2)
            .all(|pair| pair.len() == 2 && pair[side].is_suit() && !pair[1 - side].is_suit())
    };
    if suits_stand_at(0) || suits_stand_at(1) {
        let join = |pair: &[Word]| Word::new(&(pair[0].typed.clone() + &pair[1].typed));
        return Ok(words.chunks(2).map(join).collect());
    }
    Ok(words)
}

impl Word {
    fn new(typed: &str) -> Self {
        let visible = typed.chars().filter(|&c| !is_invisible(c));
        let plain = visible.map(|c| to_half_width(c).to_ascii_uppercase()).collect();
        Self { typed: typed.into(), plain }
    }

    fn is_suit(&self) -> bool {
        let mut rest = self.plain.as_str();
        take_suit(&mut rest).is_some() && rest.is_empty()
    }

    /// The word as one card, whose number may have several digits.
    fn card(&self) -> Result<TypedCard, ReadError> {
        let mut rest = self.plain.as_str();
        let before = take_suit(&mut rest);
        let (digits, after_digits) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        let number = if digits.is_empty() {
            take_rank(&mut rest).ok_or(self.unknown())?
        } else {
            rest = after_digits;
            digits.parse().unwrap_or(u16::MAX)
        };
        let suit = before.or_else(|| take_suit(&mut rest));
        if !rest.is_empty() {
            return Err(self.unknown());
        }
        TypedCard::new(number, suit).ok_or(self.out_of_range())
    }

    /// The word as cards without separators. The first card shows which side suits stand on.
    fn run_of_cards(&self) -> Result<Vec<TypedCard>, ReadError> {
        let mut rest = self.plain.as_str();
        let suits_lead = take_suit(&mut self.plain.as_str()).is_some();
        let mut cards = Vec::new();
        while !rest.is_empty() {
            let before = if suits_lead { take_suit(&mut rest) } else { None };
            let number = take_rank(&mut rest).ok_or(self.unknown())?;
            let suit = if suits_lead { before } else { take_suit(&mut rest) };
            cards.extend(TypedCard::new(number, suit));
        }
        Ok(cards)
    }

    fn unknown(&self) -> ReadError {
        ReadError::UnknownToken(self.typed.clone())
    }

    fn out_of_range(&self) -> ReadError {
        ReadError::OutOfRange(self.typed.clone())
    }

    fn crowded(&self) -> ReadError {
        ReadError::NeedsSpaces(self.typed.clone())
    }
}

fn take_suit(text: &mut &str) -> Option<Suit> {
    let (suit, rest) = SUIT_NAMES.iter().find_map(|(suit, names)| {
        Some((*suit, names.iter().find_map(|name| text.strip_prefix(name))?))
    })?;
    *text = rest;
    Some(suit)
}

/// Takes `10`, or one digit or letter.
fn take_rank(text: &mut &str) -> Option<u16> {
    if let Some(rest) = text.strip_prefix("10") {
        *text = rest;
        return Some(10);
    }
    let mut chars = text.chars();
    let number = match chars.next()? {
        'A' => 1,
        'T' => 10,
        'J' => 11,
        'Q' => 12,
        'K' => 13,
        digit => digit.to_digit(10)? as u16,
    };
    *text = chars.as_str();
    Some(number)
}
