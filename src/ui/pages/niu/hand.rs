//! `#/niu` and `#/niu/odds`: one hand, with its name or the odds of how it ends.

use niu24::cards::TypedCard;
use niu24::link::Reading;
use niu24::model::niu::{HandAction, HandScreen};
use niu24::model::{Action, App, Field, Fold, Key};
use niu24::niu::{HAND_SIZE, Jokers};

use super::endings::last_cards;
use super::known_cards::{ask_suit, five_cards, laid_out, table_error};
use super::rules_bar::{how_to_play_button, linked_rules, rules_bar};
use super::rules_editor::rules_editor;
use super::{bank, result};
use crate::ui::components::*;
use crate::ui::element::{El, Node};
use crate::ui::simulation::{Surroundings, simulation_panel};
use crate::ui::text::Lang;

const ACT: fn(HandAction) -> Action = Action::Hand;

fn press(key: Key) -> Action {
    ACT(HandAction::Key(key))
}

/// A tap on a card offers its suits.
fn cards(screen: &HandScreen, lang: Lang) -> El {
    let tap = |_, card: TypedCard, button: El| {
        button
            .attr("aria-pressed", screen.asked_card() == Some(card))
            .on_press(ACT(HandAction::AskSuit(card)))
    };
    match screen.table().and_then(|table| table.hand(0)) {
        Some(hand) => laid_out(&hand, Some(&tap), lang),
        None => five_cards(screen.entry.cards(), Some(&tap), lang),
    }
}

fn suit_question(screen: &HandScreen, lang: Lang) -> Option<El> {
    let card = screen.asked_card()?;
    let give = |suit| ACT(HandAction::Suit(card, Some(suit).filter(|&it| card.suit() != Some(it))));
    Some(ask_suit(lang.which_suit(card.label()), card, screen.table()?, &give, lang))
}

fn keys(screen: &HandScreen, app: &App, lang: Lang) -> El {
    let has_jokers = app.world.settings.house_rules.jokers() != Jokers::None;
    el!(
        "div.ranks.fills-row",
        rank_keys(
            has_jokers,
            &|card| screen.can_pick(card, &app.world),
            &|card| press(Key::Card(card)),
            lang
        ),
        back_key(press(Key::RemoveLast), !screen.entry.cards().is_empty(), lang),
    )
    .role("group")
    .label(lang.pick_cards())
}

fn field(screen: &HandScreen, label: String, app: &App, lang: Lang) -> El {
    let problem = screen.problem().map(|problem| table_error(problem, false, lang));
    cards_field(Field::Cards, label, &screen.entry, Reading::Playing, problem, app)
}

/// The space between the cards and the keys, which keeps its height whatever it says.
fn answer(screen: &HandScreen, app: &App, lang: Lang) -> Node {
    let question = suit_question(screen, lang);
    let Some(table) = screen.table() else {
        // The field has the same message, and is what a screen reader hears.
        let unread = screen.entry.error().map(|it| lang.unread(it, true));
        let message = unread.or(screen.problem().map(|it| lang.table_error(it, false)));
        return el!("p.urgent", message).attr("aria-hidden", true).into();
    };
    if let Some(hand) = table.hand(0) {
        let explanation = question.unwrap_or(el!("p", lang.explanation(&hand, table.rules())));
        nodes![result::name(table, &hand, lang), explanation]
    } else if screen.is_for_bidding() {
        bank::advice(screen, question, &app.world, lang)
    } else if screen.can_undo() {
        el!(
            "div.line",
            el!("p", lang.tap_your_cards()),
            button(lang.hand_back(), ACT(HandAction::Undo))
        )
        .into()
    } else {
        let missing = HAND_SIZE - table.seat(0).len();
        question
            .unwrap_or(el!(
                "p",
                if missing == HAND_SIZE { lang.tap_your_cards() } else { lang.more_cards(missing) }
            ))
            .into()
    }
}

pub fn view(app: &App, lang: Lang) -> El {
    let screen = &app.screens.niu_hand;
    let is_full = screen.is_full();
    let clear =
        button(if is_full { lang.next_hand() } else { lang.enter_mine() }, press(Key::Clear));
    let felt = el!(
        "div.felt.niu",
        rules_bar(how_to_play_button(app, lang), app, lang),
        cards(screen, lang),
        el!("div.answer", answer(screen, app, lang)),
        keys(screen, app, lang),
        el!(
            "div.buttons.even",
            button(lang.deal(), ACT(HandAction::Deal)).test_id("deal"),
            clear.class_if("primary", is_full)
        ),
    );
    let result = match screen.named() {
        Some(table) => result::standing(table, screen, app, lang),
        None => screen.table().map(|table| {
            last_cards(bank::details(screen, &app.world, lang), table, screen.endings(), lang)
        }),
    };
    el!(
        "div.stack",
        el!(
            "div.split",
            el!(
                "div.stack",
                felt,
                field(screen, lang.type_cards(), app, lang),
                linked_rules(app, lang)
            ),
            result
        ),
        screen.simulation.study().map(|_| simulation_panel(Surroundings::default(), app, lang)),
    )
}

pub fn odds_view(app: &App, lang: Lang) -> El {
    let (screen, world) = (&app.screens.niu_odds, &app.world);
    let name = lang.rules_name(world.variant(), &world.settings.house_rules);
    let rules =
        folded(Fold::Rules, lang.house_rules(), name, &|| rules_editor(app, lang).into(), app);
    let clear =
        button(lang.clear(), press(Key::Clear)).enabled_if(!screen.entry.cards().is_empty());
    let felt = el!(
        "div.felt.compact",
        cards(screen, lang),
        el!(
            "div.buttons",
            deal_button(ACT(HandAction::Deal), lang),
            keypad_switch(&screen.entry, &press, lang),
            clear
        ),
        screen.entry.shows_keypad.then(|| keys(screen, app, lang)),
        world.has_grown_deck.then(|| el!("p", lang.deck_has_grown()).role("status")),
        suit_question(screen, lang),
    );
    let endings = screen
        .table()
        .filter(|_| !screen.simulation.lesson.hides_exact)
        .map(|table| last_cards(None, table, screen.endings(), lang));
    let settings = Some(nodes![
        rules,
        linked_rules(app, lang),
        felt,
        field(screen, lang.known_cards(), app, lang),
        endings
    ]);
    simulation_panel(Surroundings { settings, ..Surroundings::default() }, app, lang)
}
