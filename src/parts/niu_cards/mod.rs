//! What the Dou Niu screens share in dealing and showing cards.

mod deck;
mod duels;
mod endings;
mod five_cards;
mod held;
mod questions;

pub use deck::{is_left, shuffled_deck};
pub use duels::{DuelTable, duel_table_head, odds_by_seat};
pub use endings::{LastCards, use_endings};
pub use five_cards::FiveCards;
pub use held::HeldCards;
pub use questions::{SuitQuestion, remedy};
