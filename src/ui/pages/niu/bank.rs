//! With three or four cards: whether to bid for the bank.

use niu24::format::{percent, ratio, signed};
use niu24::model::niu::{BankOdds, HandAction, HandScreen};
use niu24::model::{Action, World};
use niu24::niu::HeadToHead;

use crate::ui::components::{job_status, select};
use crate::ui::element::{El, Node, each};
use crate::ui::text::Lang;

/// For the felt. A `question` about a suit takes the place of the figures.
pub fn advice(screen: &HandScreen, question: Option<El>, world: &World, lang: Lang) -> Node {
    let odds = screen.bank_odds(world);
    let word = match odds {
        Some(odds) => el!("h2", lang.advice(odds.advice()))
            .test_id("bank-advice")
            .attr("data-advice", odds.advice().name())
            .attr(
                "data-points",
                format!("{}/{}", odds.as_player.total_points, odds.as_player.win.total()),
            ),
        None => el!("h2", "…"),
    };
    let figures = |odds: BankOdds| {
        let [player, banker] =
            [odds.as_player.expected_points(), odds.bankers_points()].map(|it| signed(it, 2));
        nodes![
            lang.wins_share(percent(odds.as_player.win, 1)),
            el!("br"),
            lang.points_each_way(player, banker)
        ]
    };
    let option =
        |count: usize| (lang.opponent_count(count), Action::Hand(HandAction::Opponents(count)));
    let opponents = select(
        lang.opponents(),
        (1..=HandScreen::most_opponents(world)).map(option).collect(),
        screen.opponents(world) - 1,
    );
    nodes![
        el!("div", word).role("status"),
        question.unwrap_or(el!("div.line.figures-line", el!("p", odds.map(figures)), opponents))
    ]
}

/// The figures behind the advice, and what it takes for granted.
pub fn details(screen: &HandScreen, world: &World, lang: Lang) -> Option<El> {
    let odds = screen.bank_odds(world);
    let line = |name: String, duel: Option<HeadToHead>, points: Option<f64>| {
        let shares = duel.map_or([None; 3], |it| [it.win, it.draw, it.loss].map(Some));
        let cells = shares
            .into_iter()
            .map(|it| it.map(|it| percent(it, 2)))
            .chain([points.map(|it| signed(it, 3))]);
        el!(
            "tr",
            el!("th", name).attr("scope", "row"),
            each(cells.map(|it| el!("td", it.unwrap_or("…".into()))))
        )
    };
    let table = el!(
        "table.figures-table",
        el!(
            "thead",
            el!(
                "tr",
                el!("td"),
                each(
                    [lang.win(), lang.draw(), lang.lose(), lang.expected_points()]
                        .map(|it| el!("th", it))
                )
            )
        ),
        el!(
            "tbody",
            line(
                lang.as_player(),
                odds.map(|it| it.as_player),
                odds.map(|it| it.as_player.expected_points())
            ),
            line(lang.as_banker(), odds.map(|it| it.as_banker), odds.map(BankOdds::bankers_points)),
        ),
    );
    let statuses = screen.duels(world).map(|work| job_status(work.state, lang.counting(), lang));
    screen.is_for_bidding().then(|| {
        el!(
            "div.stack",
            el!("h2", lang.bank_question()),
            table,
            el!(
                "p.muted",
                lang.bank_assumptions(screen.opponents(world)),
                odds.map(|it| lang.wins_in(ratio(it.as_player.win)))
            ),
            each(statuses.into_iter().flatten()),
        )
    })
}
