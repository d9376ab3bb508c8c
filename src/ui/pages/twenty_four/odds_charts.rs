//! The exact odds by hand size and by target.

use std::rc::Rc;

use niu24::cards::Chance;
use niu24::jobs::{OddsBySize, OddsByTarget};
use niu24::twenty_four::{Deal, Rules};
use yew::prelude::*;

use crate::ui::chart::{Axis, Chart, Mark, Plot, Point};
use crate::ui::components::JobStatus;
use crate::ui::format::{number, percent, ratio};
use crate::ui::text::{Lang, use_lang};
use crate::ui::workers::use_job;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rules: Rules,
    pub deal: Deal,
}

#[component]
pub fn BySize(&Props { rules, deal }: &Props) -> Html {
    let lang = use_lang();
    // The job covers every size, so a change of size alone need not start it again.
    let any_size = Deal::new(2, deal.ranks(), deal.decks()).ok();
    let (report, job) = use_job(any_size.map(|deal| OddsBySize(rules, deal)));
    let counted = report.iter().flat_map(|report| report.iter());
    let odds: Vec<_> =
        counted.clone().filter_map(|&(size, odds)| Some((size as i32, odds.ok()?))).collect();
    let words = move |size: i32| lang.card_count(size as usize);
    let list: Vec<_> =
        odds.iter().map(|&(size, odds)| lang.labelled(&words(size), &percent(odds, 1))).collect();
    let ticks = (2..=10).map(|size| (f64::from(size), size.to_string())).collect();
    let (plot, stops, describe) = bars(
        odds,
        deal.size() as i32,
        Axis::linear(lang.hand_size(), 1.4, 10.6, ticks),
        words,
        lang,
    );
    html! {
        <div class="panel">
            <Chart name="size-chart" title={lang.by_size()} summary={list.join(" · ")} {plot} {stops} {describe} />
            if counted.clone().any(|(_, odds)| odds.is_err()) {
                <p class="notice">{ lang.odds_undecided() }</p>
            }
            <JobStatus {job} label={lang.counting()} />
        </div>
    }
}

#[component]
pub fn ByTarget(&Props { rules, deal }: &Props) -> Html {
    let lang = use_lang();
    let any_target = rules.with_target(1).ok();
    let (report, job) = use_job(any_target.map(|rules| OddsByTarget(rules, deal)));
    let (odds, summary) = match report.as_deref() {
        Some(Ok(odds)) => ((1..).zip(odds.iter().copied()).collect(), caption(odds, lang)),
        Some(Err(_)) => (Vec::new(), lang.odds_undecided()),
        None => (Vec::new(), String::new()),
    };
    let ticks =
        [1, 20, 40, 60, 80, 100].map(|target| (f64::from(target), target.to_string())).into();
    let axis = Axis::linear(lang.target(), 0.0, 101.0, ticks);
    let (plot, stops, describe) =
        bars(odds, 24, axis, move |target| lang.target_of(number(target)), lang);
    html! {
        <div class="panel">
            <Chart name="target-chart" title={lang.why_24()} {summary} {plot} {stops} {describe} />
            <JobStatus {job} label={lang.counting()} />
        </div>
    }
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

fn bars(
    odds: Vec<(i32, Chance)>,
    marked: i32,
    x: Axis,
    name: impl Fn(i32) -> String + 'static,
    lang: Lang,
) -> (Rc<Plot>, Vec<Point>, Callback<usize, String>) {
    let top = |&(x, chance): &(i32, Chance)| (f64::from(x), chance.to_f64());
    let stops: Vec<_> = odds.iter().map(top).collect();
    let bars = |tops| Mark::Bars { tops, from: -0.38, to: 0.38 };
    let mut series = vec![bars(stops.clone()).styled("exact-bar")];
    if let Some(ours) = odds.iter().find(|(x, _)| *x == marked) {
        series.push(bars(vec![top(ours)]).styled("bar"));
        series.push(Mark::Label(top(ours), marked.to_string()).styled("label"));
    }
    let describe = Callback::from(move |stop: usize| {
        let (x, chance) = odds[stop];
        lang.labelled(&name(x), &format!("{} = {}", ratio(chance), percent(chance, 2)))
    });
    (Rc::new(Plot { x, y: Axis::percent(0.0, 1.09), series }), stops, describe)
}
