//! What both games share: cards, reading them from text, and counting hands.

mod card;
mod chance;
pub(crate) mod counting;
mod read;
mod typed;

pub use card::{Card, Suit};
pub use chance::Chance;
pub use read::{MAX_TEXT_CHARS, ReadError, read_numbers, read_playing_cards, read_spaced_numbers};
pub(crate) use read::{is_invisible, read_integer, to_half_width};
pub use typed::TypedCard;
