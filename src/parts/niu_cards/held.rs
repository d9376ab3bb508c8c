use yew::prelude::*;

use crate::cards::TypedCard;
use crate::niu::{HAND_SIZE, JudgedHand};
use crate::widgets::Chips;

#[derive(PartialEq, Properties)]
pub struct HeldCardsProps {
    pub cards: Vec<TypedCard>,
    /// With this, they are laid out as the hand that they make.
    pub judged: Option<JudgedHand>,
}

/// A seat's five cards in its row, with a gap for each that is not known.
#[component]
pub fn HeldCards(HeldCardsProps { cards, judged }: &HeldCardsProps) -> Html {
    let (front, back) = match judged {
        Some(hand) => (hand.front(), hand.back()),
        None => (&[][..], &cards[..cards.len().min(HAND_SIZE)]),
    };
    html! {
        <span class="held">
            <Chips class="front" cards={front.to_vec()} />
            <Chips cards={back.to_vec()} />
            for _ in cards.len()..HAND_SIZE {
                <span class="chip empty" />
            }
        </span>
    }
}
