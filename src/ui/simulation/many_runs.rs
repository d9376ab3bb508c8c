//! A hundred independent runs, to show what "95%" means.

use niu24::cards::Chance;
use niu24::format::grouped;
use niu24::jobs::ManyRuns;
use niu24::model::simulation::RunAction;
use niu24::model::{Action, ChartName};
use niu24::simulation::Estimate;

use super::charts::{closing_axis, exact_marks, trials_axis};
use super::panel::Panel;
use crate::ui::chart::{Chart, Mark, Plot};
use crate::ui::components::{job_status, toggle};
use crate::ui::element::El;

pub fn view(exact: Chance, panel: Panel<'_>) -> El {
    let Panel { app, simulation, lang, .. } = panel;
    let runs = simulation.many_runs(&app.world);
    let switch =
        toggle(lang.many_runs(), simulation.shows_many_runs, Action::Run(RunAction::ManyRuns));
    el!(
        "div.panel.wide",
        el!("div.buttons", switch, el!("p.muted", lang.many_runs_help())),
        job_status(runs.state, lang.dealing(), lang),
        runs.report.map(|runs| chart(runs, exact, panel)),
    )
}

fn chart(runs: &[Vec<(u64, u64)>], exact: Chance, Panel { app, row, lang, .. }: Panel<'_>) -> El {
    let trials = runs.first().and_then(|run| run.last()).map_or(1, |&(trials, _)| trials);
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
    let describe = &|stop: usize| words(&coverage[stop]);

    let [band, rule, rule_label] = exact_marks(exact, trials, 2, lang);
    let (hits, misses) =
        (paths(true).named("faint", lang.covering()), paths(false).named("stray", lang.missing()));
    let series = vec![band, hits, misses, rule, rule_label];
    let plot = Plot { x: trials_axis(trials, lang), y: closing_axis(p, trials), series };
    let title = lang.many_runs_of(&lang.topic(row.topic));
    Chart { name: ChartName::ManyRuns, title, summary, plot, stops, describe }.view(app, lang)
}
