//! How the evening has gone: the totals as a chart, and each player's luck.

use niu24::format::{count, share, shortened, whole_signed};
use niu24::model::ChartName;
use niu24::model::niu::score::Luck;

use super::Open;
use crate::ui::chart::{Axis, Chart, Mark, Plot, Source};
use crate::ui::element::{El, each};

/// More would not show on a phone.
const MOST_POINTS: usize = 200;
const LINE_STYLES: [&str; 10] = [
    "player one",
    "player two",
    "player three",
    "player four",
    "player five",
    "player one dashed",
    "player two dashed",
    "player three dashed",
    "player four dashed",
    "player five dashed",
];

pub fn chart(open: Open<'_>) -> El {
    let Open { app, lang, book, ledger } = open;
    let (last, players) = (book.rounds.len(), book.listed());
    let rounds: Vec<_> = (0..last).step_by(last.div_ceil(MOST_POINTS)).chain([last]).collect();
    let totals = || rounds.iter().flat_map(|&round| &ledger.0[round]).copied();
    let line = |(&player, style): (&usize, &'static str)| {
        let path = rounds.iter().map(|&round| (round as f64, ledger.0[round][player] as f64));
        Mark::Lines(vec![path.collect()]).named(style, shortened(&open.name(player), 10))
    };
    let plot = Plot {
        x: Axis::whole(lang.rounds_played(), 0, last as i64),
        y: Axis::whole(
            String::new(),
            totals().min().unwrap_or(0) - 1,
            totals().max().unwrap_or(0) + 1,
        ),
        series: players.iter().zip(LINE_STYLES.into_iter().cycle()).map(line).collect(),
    };
    let describe = &|stop: usize| {
        let total = |&player: &usize| {
            format!(
                "{} {}",
                shortened(&open.name(player), 10),
                whole_signed(ledger.0[rounds[stop]][player])
            )
        };
        lang.labelled(
            &lang.after_rounds(rounds[stop]),
            &players.iter().map(total).collect::<Vec<_>>().join(" · "),
        )
    };
    let chart = Chart {
        name: ChartName::Totals,
        title: lang.running_totals(),
        summary: String::new(),
        source: Source {
            words: format!("{} · Niu24", lang.after_rounds(last)),
            file_name: last.to_string(),
        },
        stops: rounds.iter().map(|&round| (round as f64, 0.0)).collect(),
        plot,
        describe,
    };
    el!("div.panel", chart.view(app, lang))
}

pub fn luck(open: Open<'_>) -> El {
    let Open { app, lang, book, .. } = open;
    let luck = app.screens.score.luck(book);
    let line = |(player, luck): (usize, &Luck)| {
        let of_hands = |hands: f64| share(hands / luck.hands as f64, 1);
        let name = el!(
            "th",
            open.name(player),
            luck.is_unusual().then(|| el!("small", lang.unusual_luck()))
        );
        let cells = [
            format!("{}/{}", count(luck.no_niu), count(luck.hands)),
            of_hands(luck.no_niu as f64),
            of_hands(luck.expected),
        ];
        el!("tr", name.attr("scope", "row"), each(cells.map(|it| el!("td", it))))
    };
    let head = el!(
        "tr",
        el!("td"),
        each([lang.no_niu_hands(), lang.their_share(), lang.in_theory()].map(|it| el!("th", it)))
    );
    let lines = luck.iter().enumerate().filter(|(_, luck)| luck.hands > 0).map(line);
    el!(
        "section.panel",
        el!("h2", lang.luck_title()),
        el!("table.figures-table", el!("thead", head), el!("tbody", each(lines))),
        el!("p.muted", lang.luck_help())
    )
    .test_id("luck")
}
