//! Playing cards, drawn in SVG on a face of 100 by 140.

use niu24::cards::{Suit, TypedCard};
use niu24::niu::Held;
use niu24::twenty_four::Value;
use yew::prelude::*;

use super::value;
use crate::ui::text::Lang;

/// Each fits a square of 20 around the origin.
fn suit_shape(suit: Suit) -> &'static str {
    match suit {
        Suit::Diamonds => "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10",
        Suit::Hearts => {
            "M0 10C-3 4-9.5 1-9.5-4.5C-9.5-10.5-1.5-11 0-4.5C1.5-11 9.5-10.5 9.5-4.5C9.5 1 3 4 0 10"
        }
        Suit::Spades => {
            "M0-10C3-5 9-2 9 3C9 8 3 8 1 4Q1 8 4 10H-4Q-1 8-1 4C-3 8-9 8-9 3C-9-2-3-5 0-10"
        }
        Suit::Clubs => {
            "M-3-2A4.5 4.5 0 1 1 3-2A4.6 4.6 0 1 1 1 4Q1 8 4 10H-4Q-1 8-1 4A4.6 4.6 0 1 1-3-2"
        }
    }
}

/// The pips of the upper half, which the lower half mirrors, and those that stand alone.
fn pips(number: u16) -> Vec<(i32, i32)> {
    const CORNERS: [(i32, i32); 2] = [(-15, -36), (15, -36)];
    const WAIST: [(i32, i32); 2] = [(-15, 0), (15, 0)];
    const SHOULDERS: [(i32, i32); 2] = [(-15, -12), (15, -12)];
    let (mirrored, alone): (&[_], &[_]) = match number {
        2 => (&[(0, -36)], &[]),
        3 => (&[(0, -36)], &[(0, 0)]),
        4 => (&CORNERS, &[]),
        5 => (&CORNERS, &[(0, 0)]),
        6 => (&CORNERS, &WAIST),
        7 => (&CORNERS, &[WAIST[0], WAIST[1], (0, -18)]),
        8 => (&[CORNERS[0], CORNERS[1], (0, -18)], &WAIST),
        9 => (&[CORNERS[0], CORNERS[1], SHOULDERS[0], SHOULDERS[1]], &[(0, 0)]),
        _ => (&[CORNERS[0], CORNERS[1], SHOULDERS[0], SHOULDERS[1], (0, -24)], &[]),
    };
    mirrored.iter().flat_map(|&(x, y)| [(x, y), (x, -y)]).chain(alone.iter().copied()).collect()
}

fn pip(suit: Suit, (x, y): (i32, i32), scale: &str) -> Html {
    let turn = if y > 0 { 180 } else { 0 };
    html! { <path d={suit_shape(suit)} transform={format!("translate({x} {y}) rotate({turn}) scale({scale})")} /> }
}

/// One card. `class` may say that its suit is `assumed`.
pub fn card(card: TypedCard, class: Option<&'static str>, lang: Lang) -> Html {
    let (suit, label) = (card.suit().unwrap_or(Suit::Spades), card.label());
    let is_rank = (1..=13).contains(&card.number());
    let corner = html! {
        <>
            if is_rank {
                <text class={classes!("index", (label.len() > 1).then_some("narrow"))} x="-36" y="-46">{ &label }</text>
            }
            { pip(suit, (-37, if is_rank { -35 } else { -55 }), ".58") }
        </>
    };
    let centre = match card.number() {
        1 => pip(suit, (0, 0), "2.3"),
        2..=10 => pips(card.number())
            .into_iter()
            .map(|at| pip(suit, at, if card.number() > 8 { ".8" } else { ".9" }))
            .collect(),
        11..=13 => html! {
            <>
                <rect class="court" x="-22" y="-42" width="44" height="84" rx="4" />
                <path class="crown" d="M-13-20l-2-15 8 7 7-10 7 10 8-7-2 15z" />
                <text class="letter" y="12">{ &label }</text>
                <g transform="translate(0 29)">{ pip(suit, (0, 0), ".8") }</g>
            </>
        },
        _ => html! { <text class="numeral" y="15">{ &label }</text> },
    };
    let spoken = lang.card_name(if class.is_some() { card.with_suit(None) } else { card });
    html! {
        <svg class={classes!("card", suit.is_red().then_some("red"), class)} viewBox="-50 -70 100 140" role="img" aria-label={spoken}>
            <rect class="paper" x="-49" y="-69" width="98" height="138" rx="9" />
            { corner.clone() }
            <g transform="rotate(180)">{ corner }</g>
            { centre }
        </svg>
    }
}

/// The result of a step in a game, which takes the place of a card.
pub fn value_card(result: Value) -> Html {
    let is_long = result.numer().unsigned_abs().max(result.denom().unsigned_abs()) > 999;
    html! { <span class={classes!("card", "result", is_long.then_some("long"))}>{ value(result) }</span> }
}

/// Suits mean nothing in 24, so cards without one get any that makes no card twice.
pub fn with_free_suits(cards: &[TypedCard]) -> Vec<TypedCard> {
    let mut shown = cards.to_vec();
    for place in (0..cards.len()).filter(|&place| cards[place].suit().is_none()) {
        let start = usize::from(cards[place].number()) + place;
        let option = |turn: usize| cards[place].with_suit(Some(Suit::ALL[(start + turn) % 4]));
        shown[place] = (0..4).map(option).find(|it| !shown.contains(it)).unwrap_or(option(0));
    }
    shown
}

/// Cards side by side. Keys make a changed card a new element, which plays the deal animation.
fn row(cards: Vec<(TypedCard, Option<&'static str>)>, unknown: usize, lang: Lang) -> Html {
    let known = cards.iter().enumerate().map(|(place, &(face, class))| {
        html! { <li key={format!("{place} {face}")}>{ card(face, class, lang) }</li> }
    });
    let backs = (0..unknown).map(|place| {
        html! { <li key={place}><span class="card back" role="img" aria-label={lang.unknown_card()} /></li> }
    });
    let count = cards.len() + unknown;
    html! { <ul class="cards" data-count={count.to_string()}>{ for known.chain(backs) }</ul> }
}

pub fn card_row(cards: &[TypedCard], unknown: usize, lang: Lang) -> Html {
    row(with_free_suits(cards).into_iter().map(|card| (card, None)).collect(), unknown, lang)
}

pub fn held_row(cards: &[Held], unknown: usize, lang: Lang) -> Html {
    row(
        cards.iter().map(|it| (it.card.into(), it.suit_assumed.then_some("assumed"))).collect(),
        unknown,
        lang,
    )
}

/// Cards as small labels, for use in a line of text.
pub fn card_chips(cards: &[TypedCard], lang: Lang) -> Html {
    let chip = |&card: &TypedCard| {
        let class = classes!("chip", card.suit().is_some_and(Suit::is_red).then_some("red"));
        html! { <span {class} role="img" aria-label={lang.card_name(card)}>{ card.to_string() }</span> }
    };
    html! { <span class="chips">{ for cards.iter().map(chip) }</span> }
}
