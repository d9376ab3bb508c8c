//! The screens of Dou Niu.

mod bank;
mod find;
mod guide;
mod hand;
mod house_rules;
pub mod score;
mod showdown;
mod table;
mod table_study;

pub use bank::{Advice, BankOdds};
pub use find::{FindAction, FindScreen, Finding};
pub use guide::Guide;
pub use hand::{HandAction, HandScreen};
pub use house_rules::HouseEdit;
pub use showdown::{SeatResult, Showdown};
pub use table::{Seat, TableAction, TableScreen};

use super::World;
use crate::cards::{Suit, TypedCard};
use crate::niu::HouseRules;
use crate::simulation::shuffle;

fn shuffled_deck(world: &mut World) -> Vec<TypedCard> {
    let mut cards = world.settings.house_rules.cards();
    shuffle(&mut cards, world.random_seed());
    cards
}

/// Whether a key can give one more such card beside those `taken`. A face card always can: it
/// brings in the larger deck.
fn is_left(card: TypedCard, taken: &[TypedCard], rules: &HouseRules) -> bool {
    let copies = if card.is_joker() { rules.joker_count() } else { Suit::ALL.len() };
    taken.iter().filter(|it| it.number() == card.number()).count() < copies
}
