//! The exact odds by hand size and by target.

use niu24::cards::Chance;
use niu24::format::{number, percent, ratio};
use niu24::model::twenty_four::OddsScreen;
use niu24::model::{App, ChartName};

use crate::ui::chart::{Axis, Chart, Mark, Plot, Point};
use crate::ui::components::{job_status, notice};
use crate::ui::element::El;
use crate::ui::text::Lang;

pub fn by_size(app: &App, lang: Lang) -> El {
    let work = OddsScreen::by_size(&app.world);
    let counted = work.report.map_or(&[][..], Vec::as_slice);
    let odds: Vec<_> =
        counted.iter().filter_map(|&(size, odds)| Some((size as i32, odds.ok()?))).collect();
    let name = |size: i32| lang.card_count(size as usize);
    let list: Vec<_> =
        odds.iter().map(|&(size, odds)| lang.labelled(&name(size), &percent(odds, 1))).collect();
    let ticks = (2..=10).map(|size| (f64::from(size), size.to_string())).collect();
    let (plot, stops) = bars(
        &odds,
        app.world.settings.deal.size as i32,
        Axis::linear(lang.hand_size(), 1.4, 10.6, ticks),
    );
    let describe = &|stop: usize| reading(name(odds[stop].0), odds[stop].1, lang);
    let chart = Chart {
        name: ChartName::BySize,
        title: lang.by_size(),
        summary: list.join(" · "),
        plot,
        stops,
        describe,
    };
    el!(
        "div.panel",
        chart.view(app, lang),
        (odds.len() < counted.len()).then(|| notice(lang.odds_undecided())),
        job_status(work.state, lang.counting(), lang),
    )
}

pub fn by_target(app: &App, lang: Lang) -> El {
    let work = OddsScreen::by_target(&app.world);
    let (odds, summary) = match work.report {
        Some(Ok(odds)) => ((1..).zip(odds.iter().copied()).collect(), caption(odds, lang)),
        Some(Err(_)) => (Vec::new(), lang.odds_undecided()),
        None => (Vec::new(), String::new()),
    };
    let ticks =
        [1, 20, 40, 60, 80, 100].map(|target| (f64::from(target), target.to_string())).into();
    let (plot, stops) = bars(&odds, 24, Axis::linear(lang.target(), 0.0, 101.0, ticks));
    let describe = &|stop: usize| reading(lang.target_of(number(odds[stop].0)), odds[stop].1, lang);
    let chart =
        Chart { name: ChartName::ByTarget, title: lang.why_24(), summary, plot, stops, describe };
    el!("div.panel", chart.view(app, lang), job_status(work.state, lang.counting(), lang))
}

/// Says where 24 stands among the targets, from the counts themselves.
fn caption(odds: &[Chance], lang: Lang) -> String {
    let Some(&ours) = odds.get(23) else { return String::new() };
    let easier: Vec<_> = (1..).zip(odds).filter(|(_, it)| it.count() > ours.count()).collect();
    match easier.iter().rev().max_by_key(|(_, it)| it.count()) {
        None => lang.none_easier(percent(ours, 1)),
        Some(&(easiest, &best)) => {
            let beats_all_above = odds[24..].iter().all(|it| it.count() < ours.count());
            let above = if beats_all_above { lang.none_above_easier() } else { String::new() };
            lang.some_easier(percent(ours, 1), easier.len(), easiest, percent(best, 1)) + &above
        }
    }
}

fn reading(name: String, chance: Chance, lang: Lang) -> String {
    lang.labelled(&name, &format!("{} = {}", ratio(chance), percent(chance, 2)))
}

fn bars(odds: &[(i32, Chance)], marked: i32, x: Axis) -> (Plot, Vec<Point>) {
    let top = |&(x, chance): &(i32, Chance)| (f64::from(x), chance.to_f64());
    let stops: Vec<_> = odds.iter().map(top).collect();
    let bars = |tops| Mark::Bars { tops, from: -0.38, to: 0.38 };
    let mut series = vec![bars(stops.clone()).styled("exact-bar")];
    if let Some(ours) = odds.iter().find(|(x, _)| *x == marked) {
        series.push(bars(vec![top(ours)]).styled("bar"));
        series.push(Mark::Label(top(ours), marked.to_string()).styled("label"));
    }
    (Plot { x, y: Axis::percent(0.0, 1.09), series }, stops)
}
