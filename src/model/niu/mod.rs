//! The screens of Dou Niu.

mod hand;
mod house_rules;
mod settlement;
mod table;

pub use hand::{HandAction, HandScreen};
pub use house_rules::HouseEdit;
pub use settlement::{Standing, SuitQuestion, order, standing, suit_question, suit_to_ask};
pub use table::{TableAction, TableScreen};

use super::World;
use crate::cards::{Card, TypedCard};
use crate::simulation::shuffle;

fn shuffled(cards: impl IntoIterator<Item = Card>, world: &mut World) -> Vec<TypedCard> {
    let mut cards: Vec<_> = cards.into_iter().map(TypedCard::from).collect();
    shuffle(&mut cards, world.random_seed());
    cards
}
