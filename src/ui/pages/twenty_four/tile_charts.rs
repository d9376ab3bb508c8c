//! The exact odds of six tiles, by target and by the number of large tiles.

use niu24::cards::Chance;
use niu24::format::{grouped, percent};
use niu24::link::Large;
use niu24::model::{App, ChartName};
use niu24::twenty_four::TileOdds;
use niu24::twenty_four::tiles::{LARGE, TARGETS};

use super::odds_charts::{bars, reading, source};
use crate::ui::chart::{Axis, Chart, Mark, Plot, Point};
use crate::ui::element::{El, Node};
use crate::ui::text::Lang;

pub fn view(table: &TileOdds, app: &App, lang: Lang) -> Node {
    let deal = app.world.settings.counted_deal;
    let target = (!deal.draws_target).then(|| app.world.settings.rules().target());
    nodes![
        by_target(table, deal.large, target, app, lang),
        by_large(table, deal.large, target, app, lang)
    ]
}

fn by_target(
    table: &TileOdds,
    Large(large): Large,
    ours: Option<i32>,
    app: &App,
    lang: Lang,
) -> Option<El> {
    let of_target =
        |target: u16| Some((i32::from(target), table.odds(large, Some(target.into()))?.deals));
    let odds: Vec<(i32, Chance)> = TARGETS.filter_map(of_target).collect();
    let point = |&(target, chance): &(i32, Chance)| -> Point { (target.into(), chance.to_f64()) };
    let (hardest, pairs) =
        (odds.iter().min_by_key(|(_, it)| it.count())?, table.odds(large, None)?.hands);
    let stops: Vec<_> = odds.iter().map(point).collect();
    let marked = odds.iter().find(|it| Some(it.0) == ours).unwrap_or(hardest);
    let highest = stops.iter().map(|it| it.1).fold(0.01, f64::max);
    let margin = (highest - hardest.1.to_f64()).max(0.01) * 0.12;
    let plot = Plot {
        x: Axis::whole(lang.target(), (*TARGETS.start()).into(), i64::from(*TARGETS.end()) + 1),
        y: Axis::percent(hardest.1.to_f64() - margin, highest + margin / 3.0),
        series: vec![
            Mark::Dots(stops.clone()).styled("speck"),
            Mark::Dots(vec![point(marked)]).styled("head"),
            Mark::LabelBelow(point(marked), marked.0.to_string()).styled("label"),
        ],
    };
    let describe =
        &|stop: usize| reading(lang.target_of(odds[stop].0.to_string()), odds[stop].1, lang);
    let selections = grouped(pairs.total() / odds.len() as u128);
    let summary = lang.tile_targets_summary(
        selections,
        odds.len(),
        grouped(pairs.count()),
        hardest.0,
        percent(hardest.1, 1),
    );
    let hopeless = match table.hopeless() {
        [only] if large.is_none() => lang.only_hopeless(only.to_string()),
        _ => String::new(),
    };
    let chart = Chart {
        name: ChartName::ByTarget,
        title: lang.which_targets_are_hard(),
        summary: summary + &hopeless,
        source: source(app, lang),
        plot,
        stops,
        describe,
    };
    Some(el!("div.panel.wide", chart.view(app, lang)))
}

fn by_large(
    table: &TileOdds,
    Large(ours): Large,
    target: Option<i32>,
    app: &App,
    lang: Lang,
) -> El {
    let odds: Vec<_> = (0..=LARGE as u8)
        .filter_map(|large| Some((i32::from(large), table.odds(Some(large), target)?.deals)))
        .collect();
    let name = |large: i32| lang.large_option(Large(Some(large as u8)));
    let list: Vec<_> =
        odds.iter().map(|&(large, odds)| lang.labelled(&name(large), &percent(odds, 2))).collect();
    let ticks = odds.iter().map(|&(large, _)| (f64::from(large), large.to_string())).collect();
    let (plot, stops) = bars(
        &odds,
        ours.map_or(-1, i32::from),
        Axis::linear(lang.large_tiles(), -0.6, LARGE as f64 + 0.6, ticks),
    );
    let describe = &|stop: usize| reading(name(odds[stop].0), odds[stop].1, lang);
    let chart = Chart {
        name: ChartName::ByLarge,
        title: lang.how_many_large(),
        summary: list.join(" · "),
        source: source(app, lang),
        plot,
        stops,
        describe,
    };
    el!("div.panel", chart.view(app, lang))
}
