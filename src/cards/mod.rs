//! Both games share these: cards, reading them from text, and counting hands.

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
pub(crate) use characters::{is_invisible, is_minus, to_half_width, without_closing_stop};
pub(crate) use numerals::{chinese_digit, read_integer, take_chinese_number};
use read::read_one;
pub use read::{
    MAX_TEXT_CHARS, ReadError, read_cards_and_jokers, read_numbers, read_playing_cards,
    read_signed_numbers, read_spaced_numbers,
};
pub(crate) use split::split_target;
pub use typed::TypedCard;
#[doc(hidden)]
pub use word::names_a_joker;
