//! A hundred intervals against the exact value, to show what a confidence means.

use yew::prelude::*;

use super::scene::{Scene, SceneProps};
use crate::format::{grouped, share};
use crate::jobs::ManyRuns;
use crate::link::{Choice, Confidence, Lang, SampleSize};
use crate::parts::simulation::{Intervals, RunAction, Simulation};
use crate::simulation::{Estimate, standard_error};
use crate::widgets::chart::{Axis, Chart, ChartFigure, Mark, Plot, Source};
use crate::widgets::{Button, InView, JobStatus, Select, Sends, options};
use crate::world::Snapshot;

/// This is wide enough for nearly any interval at 99%, so the scale holds while the confidence changes.
const STANDARD_ERRORS_IN_VIEW: f64 = 6.0;

#[component]
pub fn ManyRunsChart(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { simulation, world, lang, act, .. } = &**scene;
    let Some(intervals) = simulation.intervals(world) else { return html! { <div hidden=true /> } };
    let confidence = simulation.settings.confidence;
    let sizes: Vec<_> =
        Option::<SampleSize>::all().flatten().map(|size| (size, grouped(size.0))).collect();
    let mut levels = options(|level: Confidence| format!("{}%", level.0));
    levels.sort_by_key(|(level, _)| level.0);
    let result = (!intervals.estimates.is_empty()).then(|| {
        let words = lang.misses(intervals.misses, confidence.0, intervals.expected_misses);
        if intervals.is_rough { lang.sentences(words, lang.misses_roughly()) } else { words }
    });
    html! {
        <InView name={Simulation::MANY_RUNS_CHART} class="panel wide">
            <ChartFigure chart={Snapshot::new(chart(&intervals, result.as_deref(), scene))} />
            <div class="fields">
                <Select<SampleSize>
                    label={lang.sample_size()}
                    options={sizes}
                    chosen={SampleSize(intervals.sample_size)}
                    on_choose={act.reform(RunAction::SampleSize)}
                />
                <Select<Confidence> label={lang.confidence()} options={levels} chosen={confidence} on_choose={act.reform(RunAction::Confidence)} />
                <Button on_press={act.sending(RunAction::AnotherHundred)}>{lang.another_hundred()}</Button>
            </div>
            if let Some(words) = result {
                <p data-testid="misses" data-misses={intervals.misses.to_string()}><b>{words}</b></p>
            }
            <JobStatus job={intervals.job} label={lang.dealing()} />
        </InView>
    }
}

pub fn intervals_plot(intervals: &Intervals, lang: Lang) -> Plot {
    let &Intervals { exact, sample_size, ref estimates, .. } = intervals;
    let runs = || (1..).map(f64::from).zip(estimates);
    let strokes = |covers: bool| {
        let chosen = runs().filter(|(_, it)| it.covers(exact) == covers);
        Mark::Lines(chosen.map(|(run, it)| vec![(run, it.low), (run, it.high)]).collect())
    };
    let reach = STANDARD_ERRORS_IN_VIEW * standard_error(exact, sample_size);
    let low = estimates.iter().map(|it| it.low).fold((exact - reach).max(0.0), f64::min);
    let high = estimates.iter().map(|it| it.high).fold((exact + reach).min(1.0), f64::max);
    let margin = 0.03 * (high - low);
    let ticks = [1, 25, 50, 75, 100].map(|run| (f64::from(run), run.to_string())).into();
    Plot {
        x: Axis::linear(lang.runs(), 0.0, ManyRuns::RUNS as f64 + 1.0, ticks),
        y: Axis::percent(low - margin, high + margin),
        series: vec![
            strokes(true).named("covering", lang.covering()),
            strokes(false).named("missing", lang.missing()),
            Mark::Rule(exact).named("exact", format!("{} {}", lang.exact(), share(exact, 2))),
        ],
    }
}

fn chart(intervals: &Intervals, result: Option<&str>, scene: &Scene) -> Chart {
    let lang = scene.lang;
    let &Intervals { sample_size, .. } = intervals;
    let estimates = intervals.estimates.clone();
    let Source { words, file_name } = scene.source();
    let size = lang.labelled(lang.sample_size(), grouped(sample_size));
    Chart {
        name: Simulation::MANY_RUNS_CHART,
        title: lang.many_runs_of(lang.topic(scene.row.topic)),
        summary: lang.many_runs_help(),
        source: Source {
            words: format!("{words} · {size} {}", result.unwrap_or_default()),
            file_name: format!(
                "{file_name}-{sample_size}-{}",
                scene.simulation.settings.confidence.name()
            ),
        },
        plot: intervals_plot(intervals, lang),
        stops: (1..).map(f64::from).zip(estimates.iter().map(|it| it.share)).collect(),
        describe: Box::new(move |stop| {
            let Estimate { share: seen, low, high, .. } = estimates[stop];
            lang.interval_of_run(stop + 1, share(seen, 2), share(low, 2), share(high, 2))
        }),
    }
}
