//! How the evening has gone: the totals as a chart, and each player's luck.

use yew::prelude::*;

use super::open_book::OpenBook;
use super::shelving::file_name;
use crate::book::{Luck, NoNiuOdds, rule_sets};
use crate::format::{count, share, shortened, whole_signed};
use crate::widgets::chart::{Axis, Chart, ChartFigure, Mark, Plot, Source};
use crate::world::Snapshot;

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

#[component]
pub fn TotalsChart(open: &OpenBook) -> Html {
    let OpenBook { lang, book, ledger, .. } = open;
    let last = book.rounds.len();
    let players = book.listed();
    let rounds: Vec<_> =
        (0..last).step_by(last.div_ceil(MOST_POINTS).max(1)).chain([last]).collect();
    let totals = || rounds.iter().flat_map(|&round| &ledger.0[round]).copied();
    let line = |(&player, style): (&usize, &'static str)| {
        let path = rounds.iter().map(|&round| (round as f64, ledger.0[round][player] as f64));
        Mark::Lines(vec![path.collect()]).named(style, shortened(&open.short_name(player), 10))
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
    let stops = rounds.iter().map(|&round| (round as f64, 0.0)).collect();
    let file_name = format!("{}-{last}", file_name(&open.world));
    let open = open.clone();
    let describe = move |stop: usize| {
        let OpenBook { lang, ledger, .. } = &open;
        let total = |&player: &usize| {
            format!(
                "{} {}",
                shortened(&open.short_name(player), 10),
                whole_signed(ledger.0[rounds[stop]][player])
            )
        };
        lang.labelled(
            lang.after_rounds(rounds[stop]),
            players.iter().map(total).collect::<Vec<_>>().join(" · "),
        )
    };
    let chart = Chart {
        name: "totals-chart",
        title: lang.running_totals(),
        summary: String::new(),
        source: Source { words: format!("{} · Niu24", lang.after_rounds(last)), file_name },
        stops,
        plot,
        describe: Box::new(describe),
    };
    html! { <div class="panel"><ChartFigure chart={Snapshot::new(chart)} /></div> }
}

#[component]
pub fn LuckTable(open: &OpenBook) -> Html {
    let OpenBook { lang, book, .. } = open;
    let odds = use_memo(rule_sets(&book.rounds), |sets| NoNiuOdds::under(sets));
    let luck = odds.luck(book);
    let line = |(player, luck): (usize, &Luck)| {
        let of_hands = |hands: f64| share(hands / luck.hands as f64, 1);
        html! {
            <tr>
                <th scope="row">
                    {open.name(player)}
                    if luck.is_unusual() {
                        <small>{lang.unusual_luck()}</small>
                    }
                </th>
                <td>{format!("{}/{}", count(luck.no_niu), count(luck.hands))}</td>
                <td>{of_hands(luck.no_niu as f64)}</td>
                <td>{of_hands(luck.expected)}</td>
            </tr>
        }
    };
    html! {
        <section class="panel" data-testid="luck">
            <h2>{lang.luck_title()}</h2>
            <table class="figures-table">
                <thead>
                    <tr><td /><th>{lang.no_niu_hands()}</th><th>{lang.their_share()}</th><th>{lang.in_theory()}</th></tr>
                </thead>
                <tbody>{for luck.iter().enumerate().filter(|(_, luck)| luck.hands > 0).map(line)}</tbody>
            </table>
            <p class="muted">{lang.luck_help()}</p>
        </section>
    }
}
