//! `#/niu` and `#/niu/odds`: one hand, with its name or the odds of how it ends.

use niu24::cards::Suit;
use niu24::link::{Page, Reading};
use niu24::model::niu::{HandAction, HandScreen, suit_question};
use niu24::model::{Action, App, Field, Key};

use super::endings::last_cards;
use super::known_cards::{ask_suit, seat_cards, table_error};
use super::result::hand_result;
use super::rules_editor::rules_editor;
use crate::ui::components::*;
use crate::ui::element::El;
use crate::ui::simulation::simulation_panel;
use crate::ui::text::Lang;

pub fn give_suit(place: usize, suit: Suit) -> Action {
    Action::Hand(HandAction::Suit(place, suit))
}

pub fn view(screen: &HandScreen, app: &App, lang: Lang) -> El {
    let (entry, table, is_for_odds) = (&screen.entry, screen.table(), app.page == Page::NiuOdds);
    let (press, deck) =
        (|key: Key| Action::Hand(HandAction::Key(key)), app.world.settings.house_rules.deck());
    let felt = el!(
        "div.felt",
        seat_cards(table, 0, entry.cards(), lang),
        el!(
            "div.buttons",
            deal_button(Action::Hand(HandAction::Deal), lang),
            keypad_switch(entry, &press, lang)
        ),
        entry.shows_keypad.then(|| keypad(
            entry,
            Some(deck),
            &|rank| screen.can_pick(rank),
            &press,
            lang
        )),
    );
    let label = if is_for_odds { lang.known_cards() } else { lang.type_cards() };
    let problem = screen.problem().map(|problem| table_error(problem, false, lang));
    let question = table
        .and_then(|table| ask_suit(Some(suit_question(table, 0)?), table, 0, &give_suit, lang));
    let result = match screen.named() {
        Some(table) => hand_result(table, screen, app, lang),
        None => table.map(|table| last_cards(table, screen.endings(), lang)),
    };
    let cards = el!(
        "div.stack",
        felt,
        cards_field(Field::Cards, label, entry, Reading::Playing, problem, app),
        question
    );
    el!(
        "div.stack",
        el!("div.split", cards, result, rules_editor(app, lang)).class_if("compact", is_for_odds),
        simulation_panel(&screen.simulation, app, lang),
    )
}
