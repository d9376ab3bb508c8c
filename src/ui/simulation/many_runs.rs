//! A hundred independent runs, to show what "95%" means.

use std::rc::Rc;

use niu24::cards::Chance;
use niu24::jobs::ManyRuns;
use niu24::simulation::Estimate;
use yew::prelude::*;

use super::Row;
use super::charts::{closing_axis, exact_marks, trials_axis};
use super::driver::Plan;
use crate::ui::chart::{Chart, Mark, Plot};
use crate::ui::components::{JobStatus, switch};
use crate::ui::format::grouped;
use crate::ui::text::{Lang, use_lang};
use crate::ui::workers::use_job;

/// Enough to show the band closing, and soon done a hundred times over.
const MOST_TRIALS: u64 = 100_000;

#[derive(PartialEq, Properties)]
pub struct ManyRunsProps {
    pub plan: Plan,
    pub row: Row,
    pub exact: Chance,
}

#[component]
pub fn ManyRunsChart(ManyRunsProps { plan, row, exact }: &ManyRunsProps) -> Html {
    let lang = use_lang();
    let is_on = use_state(|| false);
    let trials = plan.trials.min(MOST_TRIALS);
    let (subject, outcomes) = (plan.subject.clone(), row.outcomes.clone());
    let (runs, job) =
        use_job(is_on.then_some(ManyRuns { subject, seed: plan.seed, trials, outcomes }));
    html! {
        <div class="panel wide">
            <div class="buttons">
                { switch(lang.many_runs(), &is_on) }
                <p class="muted">{ lang.many_runs_help() }</p>
            </div>
            <JobStatus {job} label={lang.dealing()} />
            { for runs.map(|runs| chart(&runs, &row.label, *exact, trials, lang)) }
        </div>
    }
}

fn chart(runs: &[Vec<(u64, u64)>], label: &str, exact: Chance, trials: u64, lang: Lang) -> Html {
    let p = exact.to_f64();
    let covers =
        |&(trials, hits): &(u64, u64)| Estimate::new(hits, trials).is_some_and(|it| it.covers(p));
    let paths = |ends_covering: bool| {
        let chosen = runs.iter().filter(|run| run.last().is_some_and(covers) == ends_covering);
        let point = |&(trials, hits): &(u64, u64)| (trials as f64, hits as f64 / trials as f64);
        Mark::Lines(chosen.map(|run| run.iter().map(point).collect()).collect())
    };
    let checkpoints = runs.first().map_or(&[][..], Vec::as_slice).iter().enumerate();
    let coverage: Vec<_> = checkpoints
        .map(|(at, &(trials, _))| (trials, runs.iter().filter(|run| covers(&run[at])).count()))
        .collect();
    let stops: Vec<_> = coverage.iter().map(|&(trials, _)| (trials as f64, p)).collect();
    let words = move |&(trials, covering): &(u64, usize)| {
        lang.coverage(grouped(trials), covering, ManyRuns::RUNS)
    };
    let summary = coverage
        .last()
        .map(|last| format!("{} {}", words(last), lang.band_help()))
        .unwrap_or_default();
    let describe = Callback::from(move |stop: usize| words(&coverage[stop]));

    let [band, rule, rule_label] = exact_marks(exact, trials, 2, lang);
    let (hits, misses) =
        (paths(true).named("faint", lang.covering()), paths(false).named("stray", lang.missing()));
    let series = vec![band, hits, misses, rule, rule_label];
    let plot = Rc::new(Plot { x: trials_axis(trials, lang), y: closing_axis(p, trials), series });
    html! { <Chart name="many-runs-chart" title={lang.many_runs_of(label)} {summary} {plot} {stops} {describe} /> }
}
