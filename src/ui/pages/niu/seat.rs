//! One seat at the table.

use niu24::format::{percent, ratio, signed};
use niu24::link::Reading;
use niu24::model::niu::{Standing, TableAction, TableScreen, standing, suit_question};
use niu24::model::{Action, App, CardEntry, Field, Key};
use niu24::niu::Table;

use super::known_cards::{ask_suit, seat_cards, table_error};
use crate::ui::components::{cards_field, keypad};
use crate::ui::element::{El, Node};
use crate::ui::text::Lang;

pub fn view(seat: usize, entry: &CardEntry, app: &App, lang: Lang) -> El {
    let screen = &app.screens.table;
    let (table, press) = (screen.table(), |key: Key| Action::Table(TableAction::Key(seat, key)));
    let is_editing = entry.shows_keypad || app.is_being_typed(Field::Seat(seat));
    let edit = el!("button.quiet", if is_editing { lang.done() } else { lang.edit() })
        .label(if is_editing { lang.done() } else { lang.edit_seat(lang.seat_name(seat)) })
        .attr("aria-expanded", is_editing)
        .on_press(press(Key::Toggle));
    let head = el!(
        "div.seat-head",
        el!("h2", lang.seat_name(seat)),
        table.and_then(|table| table.place(seat)).map(|place| el!("span.badge", lang.place(place))),
        el!(
            "b",
            table.and_then(|table| table.verdict(seat)).map(|it| lang.category(it.category()))
        )
        .test_id("seat-category"),
        edit,
    );
    let give_suit = |place, suit| Action::Table(TableAction::Suit { seat, place, suit });
    let question = table.and_then(|table| {
        ask_suit(Some(suit_question(table, seat)?), table, seat, &give_suit, lang)
    });
    let problem = screen
        .problem()
        .filter(|_| screen.seat_of_problem() == Some(seat))
        .map(|it| table_error(it, true, lang));
    let field = (is_editing || entry.error().is_some() || problem.is_some()).then(|| {
        cards_field(Field::Seat(seat), lang.type_cards(), entry, Reading::Playing, problem, app)
    });
    let deck = app.world.settings.house_rules.deck();
    let remove = || {
        el!("button.quiet", lang.remove_seat()).on_press(Action::Table(TableAction::Remove(seat)))
    };
    el!(
        "li.seat",
        head,
        seat_cards(table, seat, entry.cards(), lang),
        field,
        is_editing.then(|| keypad(
            entry,
            Some(deck),
            &|rank| screen.can_pick(seat, rank),
            &press,
            lang
        )),
        table.map(|table| outcome(table, seat, app, lang)),
        question,
        (is_editing && screen.seats().len() > TableScreen::FEWEST_SEATS).then(remove),
    )
    .class_if("banker", seat == 0)
    .test_id("seat")
    .attr_if("data-win", screen.odds(seat, &app.world).map(|odds| odds.win))
}

fn outcome(table: &Table, seat: usize, app: &App, lang: Lang) -> Node {
    let settled = |why: Option<String>, points: i32| {
        let sum = el!("strong", signed(points.into(), 0))
            .class_if("won", points > 0)
            .class_if("lost", points < 0);
        el!("p.outcome", el!("span", why), sum.test_id("points")).into()
    };
    let cell = |name: String, value: String| el!("div", el!("dt", name), el!("dd", value));
    let duels = app.screens.table.duels(&app.world).report.map_or(&[][..], Vec::as_slice);
    match standing(table, seat, duels) {
        Standing::Player(duel) => {
            let verdicts = table.verdict(seat).zip(table.verdict(0));
            settled(
                verdicts.map(|(ours, theirs)| lang.duel_result(duel, &ours, &theirs, table)),
                duel.points,
            )
        }
        Standing::Banker(points) => settled(Some(lang.all_seats_together()), points),
        Standing::Open { odds, expected_points } => nodes![
            el!(
                "dl.scores",
                cell(lang.win(), percent(odds.win, 2)),
                cell(lang.draw(), percent(odds.draw, 2)),
                cell(lang.lose(), percent(odds.loss, 2)),
                cell(
                    lang.expected_points(),
                    expected_points.map_or("…".into(), |points| signed(points, 3))
                ),
            ),
            el!(
                "p.muted",
                if seat == 0 { lang.banker_odds_help() } else { lang.wins_in(ratio(odds.win)) }
            ),
        ],
        Standing::DependsOnSuits => el!("p.outcome", lang.depends_on_suits()).into(),
        Standing::Counting => el!("p.outcome", "…").into(),
    }
}
