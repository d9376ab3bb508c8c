//! A hundred intervals against the exact value, to show what a confidence means.

use niu24::format::{grouped, percent, share};
use niu24::jobs::ManyRuns;
use niu24::link::{Choice, Confidence, SampleSize};
use niu24::model::ChartName;
use niu24::model::simulation::{Intervals, RunAction};
use niu24::simulation::{Estimate, standard_error};

use super::panel::{Panel, RUN};
use crate::ui::chart::{Axis, Chart, Mark, Plot, Source};
use crate::ui::components::{button, job_status, select};
use crate::ui::element::El;

/// Wide enough for nearly any interval at 99%, so that the scale holds while the confidence changes.
const STANDARD_ERRORS_IN_VIEW: f64 = 6.0;

pub fn view(panel: Panel<'_>) -> Option<El> {
    let Panel { app, simulation, lang, .. } = panel;
    let (intervals, confidence) =
        (simulation.intervals(&app.world)?, simulation.settings.confidence);
    let sizes = || Option::<SampleSize>::all().flatten();
    let size_options =
        sizes().map(|size| (grouped(size.0), RUN(RunAction::SampleSize(size)))).collect();
    let levels: Vec<_> =
        (0..100).map(Confidence).filter(|&level| Confidence::all().any(|it| it == level)).collect();
    let level_options =
        levels.iter().map(|&it| (format!("{}%", it.0), RUN(RunAction::Confidence(it)))).collect();
    let controls = el!(
        "div.fields",
        select(
            lang.sample_size(),
            size_options,
            sizes().filter(|it| it.0 < intervals.sample_size).count()
        ),
        select(
            lang.confidence(),
            level_options,
            levels.iter().filter(|it| it.0 < confidence.0).count()
        ),
        button(lang.another_hundred(), RUN(RunAction::AnotherHundred)),
    );
    let result = (!intervals.estimates.is_empty()).then(|| {
        let words = lang.misses(intervals.misses, confidence.0, intervals.expected_misses);
        if intervals.is_rough { words + &lang.misses_roughly() } else { words }
    });
    Some(el!(
        "div.panel.wide",
        chart(&intervals, result.clone(), panel)?,
        controls,
        result.map(|words| el!("p", el!("b", words))
            .test_id("misses")
            .attr("data-misses", intervals.misses)),
        job_status(intervals.job, lang.dealing(), lang),
    ))
}

fn chart(intervals: &Intervals, result: Option<String>, panel: Panel<'_>) -> Option<El> {
    let (
        Panel { app, simulation, row, lang, .. },
        &Intervals { exact, sample_size, ref estimates, .. },
    ) = (panel, intervals);
    let runs = || (1..).map(f64::from).zip(estimates);
    let strokes = |covers: bool| {
        let chosen = runs().filter(|(_, it)| it.covers(exact) == covers);
        Mark::Lines(chosen.map(|(run, it)| vec![(run, it.low), (run, it.high)]).collect())
    };
    let stops: Vec<_> = runs().map(|(run, it)| (run, it.share)).collect();
    let reach = STANDARD_ERRORS_IN_VIEW * standard_error(exact, sample_size);
    let usual = ((exact - reach).max(0.0), (exact + reach).min(1.0));
    let (low, high) =
        estimates.iter().fold(usual, |(low, high), it| (it.low.min(low), it.high.max(high)));
    let ticks = [1, 25, 50, 75, 100].map(|run| (f64::from(run), run.to_string())).into();
    let series = vec![
        strokes(true).named("covering", lang.covering()),
        strokes(false).named("missing", lang.missing()),
        Mark::Rule(exact).named("exact", format!("{} {}", lang.exact(), percent(row.exact?, 2))),
    ];
    let describe = &|stop: usize| {
        let Estimate { share: seen, low, high, .. } = estimates[stop];
        lang.interval_of_run(stop + 1, share(seen, 2), share(low, 2), share(high, 2))
    };
    let Source { words, file_name } = panel.source();
    let confidence = simulation.settings.confidence.name();
    let source = Source {
        words: format!(
            "{words} · {} {}",
            lang.labelled(&lang.sample_size(), &grouped(sample_size)),
            result.unwrap_or_default()
        ),
        file_name: format!("{file_name}-{sample_size}-{confidence}"),
    };
    let margin = 0.03 * (high - low);
    let plot = Plot {
        x: Axis::linear(lang.runs(), 0.0, ManyRuns::RUNS as f64 + 1.0, ticks),
        y: Axis::percent(low - margin, high + margin),
        series,
    };
    let title = lang.many_runs_of(&lang.topic(row.topic));
    Some(
        Chart {
            name: ChartName::ManyRuns,
            title,
            summary: lang.many_runs_help(),
            source,
            plot,
            stops,
            describe,
        }
        .view(app, lang),
    )
}
