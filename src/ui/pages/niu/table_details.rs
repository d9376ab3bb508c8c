//! Under the table, on request: why each seat won or lost, or its odds while cards are missing.

use niu24::format::{percent, signed};
use niu24::link::Page;
use niu24::model::niu::score::Obstacle;
use niu24::model::{Action, App, Fold};
use niu24::niu::{HeadToHead, Seating};

use super::table::seat_name;
use crate::ui::components::{button, folded, job_status};
use crate::ui::element::{El, Node, each};
use crate::ui::text::Lang;

pub fn view(odds: &[Option<HeadToHead>], app: &App, lang: Lang) -> Option<El> {
    let screen = &app.screens.table;
    let (table, is_settled) = (screen.table()?, screen.showdown().is_settled());
    let content =
        || if is_settled { reasons(table, app, lang) } else { chances(table, odds, app, lang) };
    let obstacle = app.world.records.shelf.obstacle(table.seat_count()).map(|obstacle| {
        let remedy = match obstacle {
            Obstacle::OtherPlayers(2..) if !screen.has_real_cards() => {
                button(lang.seat_the_players(), Action::SeatPlayers)
            }
            _ => button(lang.go_to_book(), Action::Show(Page::NiuScore)),
        };
        el!("div.notice.obstacle", el!("p", lang.obstacle(obstacle)), remedy).test_id("obstacle")
    });
    Some(el!(
        "div.stack.result",
        obstacle,
        folded(
            Fold::TableOdds,
            if is_settled { lang.why() } else { lang.exact_odds() },
            String::new(),
            &content,
            app
        ),
        job_status(screen.duels(&app.world).state, lang.counting(), lang),
    ))
}

fn reasons(table: &Seating, app: &App, lang: Lang) -> Node {
    let seats = &app.screens.table.showdown().seats;
    let line = |seat: usize| {
        let (duel, ours, theirs) =
            (seats[seat].duel?, seats[seat].hand?, seats[table.banker()].hand?);
        Some(el!(
            "li",
            el!("b", seat_name(seat, app, lang)),
            " ",
            lang.duel_result(duel, &ours, &theirs)
        ))
    };
    el!("ul.reasons", each(table.players().filter_map(line))).into()
}

/// The banker meets every player, and so has expected points but no one chance to win.
fn chances(table: &Seating, odds: &[Option<HeadToHead>], app: &App, lang: Lang) -> Node {
    let line = |seat: usize| {
        let (shares, points) = if seat == table.banker() {
            (
                Some(["", "", ""].map(String::from)),
                table.players().map(|it| Some(-odds[it]?.expected_points())).sum(),
            )
        } else {
            (
                odds[seat].map(|it| [it.win, it.draw, it.loss].map(|it| percent(it, 1))),
                odds[seat].map(HeadToHead::expected_points),
            )
        };
        let cells = shares
            .unwrap_or(["…", "…", "…"].map(String::from))
            .into_iter()
            .chain([points.map_or("…".into(), |it| signed(it, 2))]);
        let name = el!(
            "th",
            seat_name(seat, app, lang),
            (seat == table.banker()).then(|| el!("small", lang.banker()))
        );
        el!("tr", name.attr("scope", "row"), each(cells.map(|it| el!("td", it))))
    };
    let head = el!(
        "tr",
        el!("td"),
        each(
            [lang.win(), lang.draw(), lang.lose(), lang.expected_points()].map(|it| el!("th", it))
        )
    );
    nodes![
        el!(
            "table.figures-table",
            el!("thead", head),
            el!("tbody", each((0..table.seat_count()).map(line)))
        ),
        el!("p.muted", lang.table_odds_help())
    ]
}
