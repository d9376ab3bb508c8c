//! Cards as they are written in links. They are read back like typed text.

use crate::cards::{Suit, TypedCard};

/// `3,3,12,13S`. A king by itself is `K`, because `13` reads as an ace and a three.
pub fn number_cards_param(cards: &[TypedCard]) -> String {
    param(cards, if cards.len() == 1 { TypedCard::label } else { |it| it.number().to_string() })
}

/// `KS,QH,10D,4`
pub fn niu_cards_param(cards: &[TypedCard]) -> String {
    param(cards, TypedCard::label)
}

pub fn seats_param(seats: &[Vec<TypedCard>]) -> String {
    seats.iter().map(|cards| niu_cards_param(cards)).collect::<Vec<_>>().join(";")
}

fn param(cards: &[TypedCard], rank: fn(TypedCard) -> String) -> String {
    let write =
        |&card: &TypedCard| rank(card).chars().chain(card.suit().map(Suit::letter)).collect();
    cards.iter().map(write).collect::<Vec<String>>().join(",")
}
