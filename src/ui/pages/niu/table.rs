//! `#/niu/table`: several seats, one keypad, and who wins.

use niu24::format::{percent, whole_signed};
use niu24::link::Reading;
use niu24::model::niu::{Seat, TableAction, TableScreen};
use niu24::model::{Action, App, Field};
use niu24::niu::{HAND_SIZE, HeadToHead, Jokers, Seating};

use super::known_cards::{ask_suit, table_error};
use super::rules_bar::{linked_rules, rules_bar};
use super::seat::{bank_button, points};
use super::table_details;
use crate::ui::components::*;
use crate::ui::element::{El, each};
use crate::ui::simulation::{Surroundings, simulation_panel};
use crate::ui::text::Lang;

const ACT: fn(TableAction) -> Action = Action::Table;

/// The score book's players sit here in its order, if they are as many as the seats.
pub fn seat_name(seat: usize, app: &App, lang: Lang) -> String {
    let book = app.world.records.shelf.book();
    let players = Some(book.playing()).filter(|it| it.len() == app.screens.table.seats().len());
    players
        .and_then(|it| it.get(seat).copied())
        .map_or_else(|| lang.seat_name(seat), |player| lang.player_name(book, player))
}

pub fn view(app: &App, lang: Lang) -> El {
    let screen = &app.screens.table;
    let count = |count: usize| (lang.seat_count(count), ACT(TableAction::Seats(count)));
    let counts = (TableScreen::FEWEST_SEATS..=Seating::MAX_SEATS).map(count).collect();
    let (odds, active) = (screen.odds(&app.world), screen.active());
    let seats = screen.seats().iter().enumerate().take(Seating::MAX_SEATS);
    let problem = || screen.problem().map(|it| table_error(it, true, lang));
    let is_typed = app.was_typed(Field::Seat(active));
    let unread = screen.seats().iter().enumerate().find_map(|(place, seat)| {
        let message =
            lang.unread(seat.entry.error().filter(|_| !is_typed || place != active)?, true);
        Some(error(lang.labelled(&seat_name(place, app, lang), &message), None))
    });
    let felt = el!(
        "div.felt.niu.rows",
        rules_bar(
            select(lang.seats(), counts, screen.seat_count() - TableScreen::FEWEST_SEATS),
            app,
            lang
        ),
        unread.or_else(|| problem().filter(|_| !is_typed)),
        el!("ol.seats", each(seats.map(|(place, seat)| row(place, seat, odds[place], app, lang)))),
        el!("div.dock", line(app, lang), keys(app, lang)),
    );
    let field = screen.seats().get(active).map(|seat| {
        let unread = seat.entry.error().map(|it| error(lang.unread(it, true), None));
        let label = lang.type_seat(seat_name(active, app, lang));
        typed_cards_field(
            Field::Seat(active),
            label,
            Reading::Playing,
            unread.or_else(problem).filter(|_| is_typed),
            app,
        )
    });
    el!(
        "div.stack",
        el!(
            "div.split",
            el!("div.stack", felt, field, linked_rules(app, lang)),
            table_details::view(&odds, app, lang)
        ),
        screen.simulation.study().map(|_| simulation_panel(Surroundings::default(), app, lang))
    )
}

fn row(place: usize, seat: &Seat, odds: Option<HeadToHead>, app: &App, lang: Lang) -> El {
    let (screen, name) = (&app.screens.table, seat_name(place, app, lang));
    let (result, is_banker) = (screen.showdown().seats.get(place), place == screen.banker());
    let hand = result.and_then(|it| it.hand);
    let mut cards = hand.map_or(seat.entry.cards().into(), |it| it.cards().to_vec());
    cards.truncate(HAND_SIZE);
    let (front, back) = cards.split_at(hand.map_or(0, |it| it.front().len()));
    let hand_name = hand.map(|it| {
        lang.short_hand_type(it.hand_type())
            + if result.is_some_and(|it| it.is_name_unsure) { "?" } else { "" }
    });
    let outcome = match result.and_then(|it| it.points) {
        Some(gain) => points(gain.into()).test_id("points"),
        None => el!(
            "small",
            odds.filter(|_| !is_banker && !cards.is_empty())
                .map(|it| lang.wins_briefly(percent(it.win, 0)))
        ),
    };
    let is_active = place == screen.active() && screen.takes_cards();
    let main = el!(
        "button.row",
        el!("span.who", el!("span", name.clone()), el!("b", hand_name).test_id("seat-category")),
        el!(
            "span.held",
            card_chips(front, lang).class_if("front", true),
            card_chips(back, lang),
            each((cards.len()..HAND_SIZE).map(|_| el!("span.chip.empty")))
        ),
        outcome,
    );
    el!(
        "li",
        bank_button(&name, is_banker, ACT(TableAction::Banker(place)), lang),
        main.attr("aria-pressed", is_active).on_press(ACT(TableAction::Select(place)))
    )
    .test_id("seat")
    .attr_if("data-win", odds.map(|odds| odds.win))
}

/// Above the keys: what to do next, or how the round came out.
fn line(app: &App, lang: Lang) -> El {
    let (screen, name) = (&app.screens.table, |seat| seat_name(seat, app, lang));
    let showdown = screen.showdown();
    if let Some(((seat, card), table)) = showdown.question.zip(screen.table()) {
        let give = |suit| ACT(TableAction::Suit(seat, card, suit));
        return ask_suit(lang.whose_suit(name(seat), card.label()), card, table, &give, lang);
    }
    let bankers = showdown.seats.get(screen.banker()).and_then(|it| it.points);
    let words = match bankers {
        Some(points) => nodes![
            el!(
                "b",
                lang.banker_gets(whole_signed(points.into())),
                showdown.best.map(|it| lang.has_best_hand(name(it)))
            ),
            screen.has_dealt_cards().then(|| el!("small", lang.dealt_at_random())),
        ],
        None => lang.tap_cards_of(name(screen.active())).into(),
    };
    let offer = if screen.can_undo() {
        Some(button(lang.undo(), ACT(TableAction::Undo)))
    } else {
        let can_score = showdown.is_settled()
            && app.world.records.shelf.obstacle(screen.seats().len()).is_none();
        can_score.then(|| {
            button(lang.score_it(), Action::ScoreTable)
                .class_if("primary", !screen.has_dealt_cards())
                .test_id("score-table")
        })
    };
    el!("div.line", el!("p", words).role("status").test_id("summary"), offer)
}

fn keys(app: &App, lang: Lang) -> El {
    let (screen, world) = (&app.screens.table, &app.world);
    let has_jokers = world.settings.house_rules.jokers() != Jokers::None;
    let deal = if screen.deals_the_rest() { lang.deal_the_rest() } else { lang.deal() };
    el!(
        "div.ranks.wide",
        rank_keys(
            has_jokers,
            &|card| screen.can_pick(card, world),
            &|card| ACT(TableAction::Card(card)),
            lang
        ),
        el!(
            "div.buttons.even",
            button(deal, ACT(TableAction::Deal)).test_id("deal"),
            button(
                if screen.showdown().is_settled() { lang.next_round() } else { lang.clear() },
                ACT(TableAction::Clear)
            )
            .test_id("clear"),
            back_key(ACT(TableAction::RemoveLast), screen.has_real_cards(), lang),
        ),
    )
    .role("group")
    .label(lang.pick_cards())
}
