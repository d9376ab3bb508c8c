//! A few hands that show how each game goes.

use yew::prelude::*;

use super::course::weights::{ALL_DIFFERENT, cards};
use crate::link::Lang;
use crate::niu::{HAND_SIZE, JudgedHand, Variant};
use crate::widgets::{CardRow, Chips, Look};

const NIU_HANDS: [[u16; HAND_SIZE]; 4] =
    [[2, 3, 5, 9, 8], [4, 7, 9, 6, 4], [7, 7, 7, 2, 5], [1, 1, 4, 4, 6]];

pub fn hand_of_24() -> Html {
    let product: u16 = ALL_DIFFERENT.iter().product();
    html! {
        <div class="board point">
            <CardRow cards={cards(&ALL_DIFFERENT)} unknown=0 look={Look::Tiles} />
            <p>{format!("{} = {product}", ALL_DIFFERENT.map(|it| it.to_string()).join(" × "))}</p>
        </div>
    }
}

pub fn niu_hands(lang: Lang) -> Html {
    let example = |ranks: &[u16; HAND_SIZE]| {
        let hand = JudgedHand::new(cards(ranks).try_into().ok()?, &Variant::Forty.rules());
        Some(html! {
            <div>
                <span class="groups">
                    <Chips class="front" cards={hand.front().to_vec()} />
                    <Chips cards={hand.back().to_vec()} />
                </span>
                <b>{lang.hand_type(hand.hand_type())}</b>
                if hand.hand_type().number().is_some() {
                    <small>{format!("{}; {}", lang.plain_sum(hand.front()), lang.plain_sum(hand.back()))}</small>
                }
            </div>
        })
    };
    html! { <div class="board race">{for NIU_HANDS.iter().filter_map(example)}</div> }
}
