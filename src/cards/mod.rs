//! What both games share: cards, reading them from text, and counting hands.

mod card;
mod chance;
mod characters;
pub(crate) mod counting;
mod numerals;
mod read;
mod split;
mod typed;
mod word;

pub use card::{Card, Suit};
pub use chance::Chance;
pub(crate) use characters::{is_invisible, to_half_width};
pub(crate) use numerals::read_integer;
pub use read::{MAX_TEXT_CHARS, ReadError, read_numbers, read_playing_cards, read_spaced_numbers};
pub use typed::TypedCard;
