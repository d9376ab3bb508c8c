//! `#/niu` and `#/niu/odds`: one hand, with its name or the odds of how it ends.

use niu24::cards::Suit;
use niu24::link::Reading;
use niu24::model::niu::{HandAction, HandScreen, suit_question};
use niu24::model::{Action, App, Field, Key};

use super::endings::last_cards;
use super::known_cards::{ask_suit, seat_cards, table_error};
use super::result::hand_result;
use super::rules_editor::rules_editor;
use crate::ui::components::*;
use crate::ui::element::El;
use crate::ui::simulation::{Surroundings, simulation_panel};
use crate::ui::text::Lang;

pub fn give_suit(place: usize, suit: Suit) -> Action {
    Action::Hand(HandAction::Suit(place, suit))
}

/// The felt with the hand on it, and the ways to change that hand.
fn cards(screen: &HandScreen, label: String, app: &App, lang: Lang) -> El {
    let (entry, table) = (&screen.entry, screen.table());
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
    let problem = screen.problem().map(|problem| table_error(problem, false, lang));
    let question = table
        .and_then(|table| ask_suit(Some(suit_question(table, 0)?), table, 0, &give_suit, lang));
    el!(
        "div.stack",
        felt,
        cards_field(Field::Cards, label, entry, Reading::Playing, problem, app),
        question
    )
}

pub fn view(app: &App, lang: Lang) -> El {
    let screen = &app.screens.niu_hand;
    let result = match screen.named() {
        Some(table) => hand_result(table, screen, app, lang),
        None => screen.table().map(|table| last_cards(table, screen.endings(), lang)),
    };
    el!(
        "div.stack",
        el!(
            "div.split",
            cards(screen, lang.type_cards(), app, lang),
            result,
            rules_editor(app, lang)
        ),
        screen.simulation.study().map(|_| simulation_panel(Surroundings::default(), app, lang)),
    )
}

pub fn odds_view(app: &App, lang: Lang) -> El {
    let screen = &app.screens.niu_odds;
    let endings = screen
        .table()
        .filter(|_| !screen.simulation.lesson.hides_exact)
        .map(|table| last_cards(table, screen.endings(), lang));
    let known = cards(screen, lang.known_cards(), app, lang).class_if("compact", true);
    let settings = Some(nodes![rules_editor(app, lang), known, endings]);
    simulation_panel(Surroundings { settings, ..Surroundings::default() }, app, lang)
}
