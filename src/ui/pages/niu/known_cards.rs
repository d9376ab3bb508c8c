//! What the niu pages share in showing cards: a hand, what is wrong with it, and asking for a suit.

use niu24::cards::{Suit, TypedCard};
use niu24::model::Action;
use niu24::model::niu::HouseEdit;
use niu24::niu::{Deck, HAND_SIZE, Jokers, JudgedHand, Seating, TableError};

use crate::ui::components::{button, card, card_places, error};
use crate::ui::element::{El, each};
use crate::ui::text::Lang;

/// Makes a button of the card at a place.
pub type Tap<'a> = Option<&'a dyn Fn(usize, TypedCard, El) -> El>;

/// Five places, with backs for the cards that are not known.
pub fn five_cards(cards: &[TypedCard], tap: Tap<'_>, lang: Lang) -> El {
    let cards = &cards[..cards.len().min(HAND_SIZE)];
    let face = |place: usize, it: TypedCard| match tap {
        Some(tap) => tap(place, it, el!("button", card(it, lang))),
        None => card(it, lang),
    };
    el!("div.hand", card_places(cards, HAND_SIZE - cards.len(), &face, lang))
}

/// The cards that make the hand stand apart from the rest.
pub fn laid_out(hand: &JudgedHand, tap: Tap<'_>, lang: Lang) -> El {
    five_cards(&hand.cards(), tap, lang).attr("data-front", hand.front().len())
}

/// The message, with the change of rules that would mend it.
pub fn table_error(problem: TableError, has_seats: bool, lang: Lang) -> El {
    let remedy = match problem {
        TableError::NotInDeck(card) if card.is_joker() => {
            Some((lang.add_jokers(), HouseEdit::Jokers(Jokers::Wild)))
        }
        TableError::NotInDeck(_) | TableError::DeckTooSmall { .. } => {
            Some((lang.switch_to_52(), HouseEdit::Deck(Deck::FiftyTwo)))
        }
        _ => None,
    };
    error(
        lang.table_error(problem, has_seats),
        remedy.map(|(label, edit)| button(label, Action::EditHouseRules(edit))),
    )
}

pub fn ask_suit(
    question: String,
    asked: TypedCard,
    table: &Seating,
    give: &dyn Fn(Suit) -> Action,
    lang: Lang,
) -> El {
    let free = table.free_suits(asked);
    let option = |suit: Suit| {
        let is_held = asked.suit() == Some(suit);
        button(suit.symbol().into(), give(suit))
            .class_if("red", suit.is_red())
            .label(lang.card_name(asked.with_suit(Some(suit))))
            .attr_if("aria-pressed", is_held.then_some(true))
            .attr_if("disabled", (!is_held && !free.contains(&suit)).then_some(""))
    };
    el!(
        "div.line.ask",
        el!("p", question).role("status"),
        el!("div.suits", each(Suit::ALL.into_iter().rev().map(option)))
    )
    .test_id("suit-question")
}
