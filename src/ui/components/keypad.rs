use niu24::cards::{Suit, TypedCard};
use niu24::model::{Action, CardEntry, Key};
use niu24::niu::Deck;

use super::{button, toggle};
use crate::ui::element::{El, each};
use crate::ui::text::Lang;

pub fn keypad_switch(entry: &CardEntry, press: &dyn Fn(Key) -> Action, lang: Lang) -> El {
    toggle(lang.pick_cards(), entry.shows_keypad, press(Key::Toggle)).test_id("pick")
}

/// A keypad of ranks. Where the cards come from one `deck`, suits matter and can be chosen too.
pub fn keypad(
    entry: &CardEntry,
    deck: Option<Deck>,
    can_pick: &dyn Fn(u16) -> bool,
    press: &dyn Fn(Key) -> Action,
    lang: Lang,
) -> El {
    let rank_key = |card: TypedCard| {
        button(card.label(), press(Key::Rank(card.number())))
            .label(lang.card_name(card))
            .enabled_if(can_pick(card.number()))
            .test_id("key")
            .attr("data-rank", card.number())
    };
    let suit_key = |suit: Option<Suit>| {
        toggle(
            suit.map_or_else(|| lang.any_suit(), |it| it.symbol().into()),
            suit == entry.suit,
            press(Key::Suit(suit)),
        )
        .attr_if("aria-label", suit.map(|it| lang.suit_name(it)))
        .class_if("red", suit.is_some_and(Suit::is_red))
    };
    let edit_key = |label: String, key| {
        el!("button.edit", label).on_press(press(key)).enabled_if(!entry.cards().is_empty())
    };
    let ranks = 1..=deck.unwrap_or(Deck::FiftyTwo).ranks().into();
    let suits = [None].into_iter().chain(Suit::ALL.into_iter().rev().map(Some));
    el!(
        "div.picker",
        deck.map(|_| el!("div.suits", each(suits.map(suit_key)))),
        el!(
            "div.ranks",
            each(ranks.filter_map(|rank| TypedCard::new(rank, entry.suit)).map(rank_key)),
            edit_key("⌫".into(), Key::RemoveLast).label(lang.remove_last()),
            edit_key(lang.clear(), Key::Clear),
        ),
    )
    .role("group")
    .label(lang.pick_cards())
}
