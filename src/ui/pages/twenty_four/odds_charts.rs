//! The exact odds by way of dealing, by hand size and by target.

use niu24::cards::Chance;
use niu24::format::{grouped, number, percent, ratio};
use niu24::link::Choice;
use niu24::model::twenty_four::OddsScreen;
use niu24::model::{App, ChartName};
use niu24::twenty_four::Odds;

use crate::ui::chart::{Axis, Chart, Mark, Plot, Point, Source};
use crate::ui::components::{figure, job_status, notice};
use crate::ui::element::El;
use crate::ui::text::Lang;

pub fn source(app: &App, lang: Lang) -> Source {
    let (rules, deal) = (app.world.settings.rules(), app.world.settings.counted_deal);
    Source {
        words: format!(
            "{} · {} · Niu24",
            lang.deal_summary(deal),
            lang.rules_summary(rules, deal.draws_target)
        ),
        file_name: format!(
            "target{}-{}of{}-{}",
            rules.target(),
            deal.size,
            deal.ranks,
            deal.decks.name()
        ),
    }
}

pub fn by_decks(odds: Odds, app: &App, lang: Lang) -> El {
    let (deal, other) =
        (app.world.settings.counted_deal, OddsScreen::odds_the_other_way(&app.world));
    let other_odds = other.report.and_then(|report| Some(report.ok()?.deals));
    let figures = el!(
        "div.figures",
        figure(lang.decks_option(deal.decks), Some(odds.deals)),
        deal.other_way().checked().ok().map(|it| figure(lang.decks_option(it.decks()), other_odds)),
    );
    let some_hands = Some(odds.hands).filter(|it| (1..it.total()).contains(&it.count()));
    el!(
        "div.panel.wide",
        el!("h3", lang.by_decks()),
        figures.attr("data-chart", ChartName::ByDecks.id()).test_id("by-decks"),
        some_hands.map(|it| el!(
            "p",
            lang.why_not_hands(grouped(it.count()), grouped(it.total()), percent(it, 2))
        )),
        other.report.is_some_and(Result::is_err).then(|| notice(lang.odds_undecided())),
        job_status(other.state, lang.counting(), lang),
    )
}

pub fn by_size(app: &App, lang: Lang) -> El {
    let work = OddsScreen::by_size(&app.world);
    let counted = work.report.map_or(&[][..], Vec::as_slice);
    let odds: Vec<_> =
        counted.iter().filter_map(|&(size, odds)| Some((size as i32, odds.ok()?))).collect();
    let name = |size: i32| lang.card_count(size as usize);
    let list: Vec<_> =
        odds.iter().map(|&(size, odds)| lang.labelled(&name(size), &percent(odds, 1))).collect();
    // A size without a bar must not pass for one that never works.
    let mark = |size: i32| if odds.iter().any(|it| it.0 == size) { "" } else { "?" };
    let ticks = (2..=10).map(|size| (f64::from(size), format!("{size}{}", mark(size)))).collect();
    let (plot, stops) = bars(
        &odds,
        app.world.settings.counted_deal.size as i32,
        Axis::linear(lang.hand_size(), 1.4, 10.6, ticks),
    );
    let describe = &|stop: usize| reading(name(odds[stop].0), odds[stop].1, lang);
    let chart = Chart {
        name: ChartName::BySize,
        title: lang.by_size(),
        summary: list.join(" · "),
        source: source(app, lang),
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

pub fn by_target(ours: Chance, app: &App, lang: Lang) -> El {
    let target = app.world.settings.rules().target();
    let work = OddsScreen::by_target(&app.world);
    let (odds, summary) = match work.report {
        Some(Ok(odds)) => {
            ((1..).zip(odds.iter().copied()).collect(), caption(target, ours, odds, lang))
        }
        Some(Err(_)) => (Vec::new(), lang.odds_undecided()),
        None => (Vec::new(), String::new()),
    };
    let ticks =
        [1, 20, 40, 60, 80, 100].map(|target| (f64::from(target), target.to_string())).into();
    let (plot, stops) = bars(&odds, target, Axis::linear(lang.target(), 0.0, 101.0, ticks));
    let describe = &|stop: usize| reading(lang.target_of(number(odds[stop].0)), odds[stop].1, lang);
    let chart = Chart {
        name: ChartName::ByTarget,
        title: lang.why_target(&number(target)),
        summary,
        source: source(app, lang),
        plot,
        stops,
        describe,
    };
    el!("div.panel", chart.view(app, lang), job_status(work.state, lang.counting(), lang))
}

/// Says where the target stands among those from 1 to 100, from the counts themselves.
fn caption(target: i32, ours: Chance, odds: &[Chance], lang: Lang) -> String {
    let (name, share) = (number(target), percent(ours, 1));
    let easier: Vec<_> = (1..).zip(odds).filter(|(_, it)| it.count() > ours.count()).collect();
    let Some(&(easiest, &best)) = easier.iter().rev().max_by_key(|(_, it)| it.count()) else {
        return lang.none_easier(&name, share);
    };
    let above = odds.get(target as usize..).unwrap_or_default();
    let beats_all_above = !above.is_empty() && above.iter().all(|it| it.count() < ours.count());
    let rider = if beats_all_above { lang.none_above_easier(target + 1) } else { String::new() };
    lang.some_easier(&name, share, easier.len(), easiest, percent(best, 1)) + &rider
}

pub fn reading(name: String, chance: Chance, lang: Lang) -> String {
    lang.labelled(&name, &format!("{} = {}", ratio(chance), percent(chance, 2)))
}

pub fn bars(odds: &[(i32, Chance)], marked: i32, x: Axis) -> (Plot, Vec<Point>) {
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
