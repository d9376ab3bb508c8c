use niu24::cards::{Suit, TypedCard};
use yew::prelude::*;

use crate::ui::text::use_lang;

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub cards: Vec<TypedCard>,
    /// The most cards a hand can have.
    pub most: usize,
    /// A hand of this many cards, found there on opening, is replaced instead of added to.
    pub whole: usize,
    pub ranks: u16,
    /// For a game with suits, the cards that are on the table already.
    #[prop_or_default]
    pub taken: Option<Vec<TypedCard>>,
    pub on_cards: Callback<Vec<TypedCard>>,
}

/// A keypad of ranks, under a choice of suit where suits matter.
#[component]
pub fn Picker(props: &PickerProps) -> Html {
    let lang = use_lang();
    let suit = use_state(|| None::<Suit>);
    let picked = use_state(|| None::<Vec<TypedCard>>);
    let is_ours = picked.as_ref() == Some(&props.cards);
    let starts_over = props.cards.len() >= if is_ours { props.most } else { props.whole };
    let kept = if starts_over { &[] } else { props.cards.as_slice() };

    let key = |text: String, label: String, cards: Option<Vec<TypedCard>>| {
        let (on_cards, picked, is_off) = (props.on_cards.clone(), picked.clone(), cards.is_none());
        let onclick = Callback::from(move |_| {
            if let Some(cards) = cards.clone() {
                picked.set(Some(cards.clone()));
                on_cards.emit(cards);
            }
        });
        html! { <button aria-label={label} aria-disabled={is_off.to_string()} {onclick}>{ text }</button> }
    };
    let is_free = |card: &TypedCard| {
        let Some(taken) = &props.taken else { return true };
        let same_rank: Vec<_> =
            taken.iter().chain(kept).filter(|it| it.number() == card.number()).collect();
        same_rank.len() < 4 && (card.suit().is_none() || !same_rank.contains(&card))
    };
    let ranks = (1..=props.ranks).filter_map(|number| TypedCard::new(number, *suit)).map(|card| {
        key(card.label(), lang.card_name(card), is_free(&card).then(|| [kept, &[card]].concat()))
    });
    let suits = [None].into_iter().chain(Suit::ALL.into_iter().rev().map(Some)).map(|option| {
        let (setter, class) = (suit.setter(), option.is_some_and(Suit::is_red).then_some("red"));
        html! {
            <button
                {class}
                aria-label={option.map(|it| lang.suit_name(it))}
                aria-pressed={(option == *suit).to_string()}
                onclick={move |_| setter.set(option)}
            >
                { option.map_or_else(|| lang.any_suit(), |it| it.symbol().into()) }
            </button>
        }
    });
    let without_last = props.cards.split_last().map(|(_, rest)| rest.to_vec());
    html! {
        <div class="picker" role="group" aria-label={lang.pick_cards()}>
            if props.taken.is_some() {
                <div class="suits">{ for suits }</div>
            }
            <div class="ranks">{ for ranks }</div>
            <div class="edits">
                { key(lang.remove_last(), lang.remove_last(), without_last.clone()) }
                { key(lang.clear(), lang.clear(), without_last.map(|_| Vec::new())) }
            </div>
        </div>
    }
}
