//! Several cards together: side by side on the felt, or as chips in a line of text.

use yew::prelude::*;

use super::{Card, use_lang};
use crate::cards::{Suit, TypedCard};
use crate::format::number;
use crate::link::{DealSettings, Pile};
use crate::twenty_four::Rules;

/// Above this, a rank is J, Q or K.
const HIGHEST_PIP: u16 = 10;
const KING: u16 = 13;

/// How a hand of 24 is drawn: all as tiles with numbers, or all as playing cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Tiles,
    Cards(Rules),
}

impl Look {
    /// A game without J, Q and K is a child's, who is spared the ace as well. But a tile always
    /// counts the number on it, so a king that counts 10 is a card in any game.
    pub fn of(cards: &[TypedCard], rules: Rules, deal: DealSettings) -> Self {
        let is_full_deck =
            deal.pile == Pile::Cards && (HIGHEST_PIP + 1..=KING).contains(&deal.ranks.into());
        let are_ranks = cards.iter().all(|card| (1..=KING).contains(&card.number()));
        let needs_letters = !Self::counts_as_shown(cards, rules);
        if (is_full_deck && are_ranks) || needs_letters || rules.is_signed() {
            Self::Cards(rules)
        } else {
            Self::Tiles
        }
    }

    /// Says whether each card counts its own number, as J, Q, K and red cards may not.
    pub fn counts_as_shown(cards: &[TypedCard], rules: Rules) -> bool {
        cards.iter().all(|&card| rules.value_of(card) == card.number().cast_signed())
    }

    pub fn class(self) -> Option<&'static str> {
        (self == Self::Tiles).then_some("of-tiles")
    }
}

/// Cards without a suit get any that makes no card twice. Where red is negative, a card keeps its
/// colour, and a minus has made it a heart.
pub fn with_free_suits(cards: &[TypedCard], look: Look) -> Vec<TypedCard> {
    let is_signed = matches!(look, Look::Cards(rules) if rules.is_signed());
    let mut shown = cards.to_vec();
    for (place, card) in cards.iter().enumerate() {
        let is_red = card.suit().is_some_and(Suit::is_red);
        if card.suit().is_some() && !(is_signed && shown[..place].contains(card)) {
            continue;
        }
        let start = usize::from(card.number()) + place;
        let suits = (0..4).map(|turn| Suit::ALL[(start + turn) % 4]);
        let mut options = suits
            .filter(|it| !is_signed || it.is_red() == is_red)
            .map(|it| card.with_suit(Some(it)));
        shown[place] =
            options.clone().find(|it| !shown.contains(it)).or(options.next()).unwrap_or(*card);
    }
    shown
}

#[derive(PartialEq, Properties)]
pub struct FaceProps {
    pub card: TypedCard,
    pub look: Look,
}

/// One of a hand of 24. A letter has its worth written on it, and so has any card with a sign.
#[component]
pub fn Face(&FaceProps { card, look }: &FaceProps) -> Html {
    let Look::Cards(rules) = look else {
        return html! { <span class="card tile">{card.number()}</span> };
    };
    html! {
        <>
            <Card {card} />
            if matches!(card.number(), 1 | 11..=KING) || rules.is_signed() {
                <span class="worth">{number(rules.value_of(card))}</span>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct CardPlacesProps {
    pub cards: Vec<TypedCard>,
    /// So many more lie face down.
    pub unknown: usize,
    /// This draws the card at a place.
    pub draw: Callback<(usize, TypedCard), Html>,
    #[prop_or_default]
    pub class: Classes,
}

/// Cards side by side. A changed card has another key, and so is dealt anew with its animation.
#[component]
pub fn CardPlaces(props: &CardPlacesProps) -> Html {
    let lang = use_lang();
    let count = props.cards.len() + props.unknown;
    let place = |place: usize| match props.cards.get(place) {
        Some(&card) => {
            html! { <li key={format!("{place} {card}")}>{props.draw.emit((place, card))}</li> }
        }
        None => {
            html! { <li key={place}><span class="card back" role="img" aria-label={lang.unknown_card()} /></li> }
        }
    };
    html! {
        <ul class={classes!("cards", props.class.clone())} data-count={count.to_string()}>
            {for (0..count).map(place)}
        </ul>
    }
}

#[derive(PartialEq, Properties)]
pub struct CardRowProps {
    #[prop_or_default]
    pub cards: Vec<TypedCard>,
    pub unknown: usize,
    pub look: Look,
}

/// A hand of 24 to look at.
#[component]
pub fn CardRow(props: &CardRowProps) -> Html {
    let look = props.look;
    let draw = move |(_, card)| html! { <div><Face {card} {look} /></div> };
    html! { <CardPlaces cards={with_free_suits(&props.cards, look)} unknown={props.unknown} {draw} class={classes!(look.class())} /> }
}

#[derive(PartialEq, Properties)]
pub struct ChipsProps {
    pub cards: Vec<TypedCard>,
    /// Whether they show numbers, and no letters or suits.
    #[prop_or_default]
    pub as_numbers: bool,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn Chips(props: &ChipsProps) -> Html {
    let lang = use_lang();
    html! {
        <span class={classes!("chips", props.class.clone())}>
            for &card in &props.cards {
                if props.as_numbers {
                    <span class="chip">{card.number()}</span>
                } else {
                    <span
                        class={classes!("chip", card.suit().is_some_and(Suit::is_red).then_some("red"))}
                        role="img"
                        aria-label={lang.card_name(card)}
                    >
                        {if card.is_joker() { lang.card_label(card) } else { card.to_string() }}
                    </span>
                }
            }
        </span>
    }
}
