//! What the niu pages share in showing cards: a hand, what is wrong with it, and asking for suits.

use niu24::cards::{Suit, TypedCard};
use niu24::model::Action;
use niu24::model::niu::{HouseEdit, SuitQuestion, suit_to_ask};
use niu24::niu::{HAND_SIZE, Table, TableError};

use crate::ui::components::{button, card_row, error, held_row};
use crate::ui::element::{El, each};
use crate::ui::text::Lang;

/// A seat's five places. A full hand is split into the cards that make it and the rest.
pub fn seat_cards(table: Option<&Table>, seat: usize, typed: &[TypedCard], lang: Lang) -> El {
    let unknown = HAND_SIZE.saturating_sub(typed.len());
    let Some(table) = table else {
        return el!("div.hand", card_row(&typed[..HAND_SIZE - unknown], unknown, lang));
    };
    let (mut held, verdict) = (table.seat(seat).to_vec(), table.verdict(seat));
    if let Some(verdict) = verdict {
        let order = [verdict.front(), verdict.back()].concat();
        held = order
            .iter()
            .filter_map(|&card| held.iter().find(|it| it.card == card).copied())
            .collect();
    }
    el!("div.hand", held_row(&held, unknown, lang))
        .attr_if("data-front", verdict.map(|it| it.front().len()))
}

/// The message, with the switch to 52 cards where that would mend it.
pub fn table_error(problem: TableError, has_seats: bool, lang: Lang) -> El {
    let helps = matches!(problem, TableError::NotInDeck(_) | TableError::DeckTooSmall { .. });
    let switch =
        helps.then(|| button(lang.switch_to_52(), Action::EditHouseRules(HouseEdit::LargerDeck)));
    error(lang.table_error(problem, has_seats), switch)
}

/// Asks for the suit of one of a seat's cards. `give` takes the card's place and the suit.
pub fn ask_suit(
    why: Option<SuitQuestion>,
    table: &Table,
    seat: usize,
    give: &dyn Fn(usize, Suit) -> Action,
    lang: Lang,
) -> Option<El> {
    let (place, options) = suit_to_ask(table, seat)?;
    let why = why.map(|why| match why {
        SuitQuestion::MayBeFlush => lang.may_be_flush(),
        SuitQuestion::SettlesTie => lang.suit_settles_tie(),
        SuitQuestion::SwaysOdds => lang.suits_sway_odds(),
    });
    let option = |(suit, (card, is_free)): (Suit, (TypedCard, bool))| {
        button(card.to_string(), give(place, suit))
            .class_if("red", suit.is_red())
            .label(lang.card_name(card))
            .attr_if("disabled", (!is_free).then_some(""))
    };
    let question = el!("p", why, lang.which_suit(options[0].0.label()));
    let suits = el!("div.suits", each(Suit::ALL.into_iter().zip(options).rev().map(option)));
    Some(el!("div.notice.ask", question, suits).test_id("suit-question"))
}
