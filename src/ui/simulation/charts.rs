//! The charts of one run.

use niu24::cards::Chance;
use niu24::format::{decimal, grouped, percent, share};
use niu24::model::ChartName;
use niu24::model::simulation::Row;
use niu24::simulation::{Estimate, Run, Z_95, standard_error};

use super::panel::Panel;
use crate::ui::chart::{Axis, Chart, Mark, Plot, Series};
use crate::ui::element::El;
use crate::ui::text::Lang;

pub fn trials_axis(trials: u64, lang: Lang) -> Axis {
    Axis::log(lang.trials(), 1.0, (trials as f64).max(10.0), |exponent| lang.power_of_ten(exponent))
}

/// A vertical range about `centre` that the band fills a few powers of ten before `trials`, and so
/// narrows as the run goes on. The whole range from 0 to 1 would show a flat line.
pub fn closing_axis(centre: f64, trials: u64) -> Axis {
    let framed = (trials / 2000).max(8);
    let reach = (2.4 * standard_error(centre, framed)).max(2.0 / framed as f64);
    Axis::percent((centre - reach).max(-0.1 * reach), (centre + reach).min(1.0 + 0.1 * reach))
}

/// Where 95% of estimates fall at each trial count, and the exact value itself.
pub fn exact_marks(exact: Chance, trials: u64, decimals: usize, lang: Lang) -> [Series; 3] {
    let (p, end) = (exact.to_f64(), (trials as f64).max(10.0));
    let edges = |step: i32| {
        let n = end.powf(f64::from(step) / 80.0);
        let reach = Z_95 * standard_error(p, 1) / n.sqrt();
        (n, (p - reach).max(0.0), (p + reach).min(1.0))
    };
    [
        Mark::Band((0..=80).map(edges).collect()).named("band", lang.band()),
        Mark::Rule(p).styled("exact"),
        Mark::Label((end, p), format!("{} {}", lang.exact(), percent(exact, decimals)))
            .styled("label"),
    ]
}

fn estimates(run: &Run, row: &Row) -> Vec<Estimate> {
    run.curve().filter_map(|tally| tally.estimate(&row.outcomes)).collect()
}

/// To the end of the run; or, while that is still moving, to a round number beyond it.
fn span(run: &Run) -> u64 {
    run.limit().min(10u64.pow(run.expected_trials().max(1).ilog10() + 1))
}

pub fn convergence(Panel { app, driver, row, decimals, lang, .. }: Panel<'_>) -> El {
    let run = &driver.run;
    let estimates = estimates(run, row);
    let stops: Vec<_> = estimates.iter().map(|it| (it.trials as f64, it.share)).collect();
    let mut series = match row.exact {
        Some(exact) => exact_marks(exact, span(run), decimals, lang).into(),
        None => {
            let intervals = estimates.iter().map(|it| (it.trials as f64, it.low, it.high));
            vec![Mark::Band(intervals.collect()).named("band", lang.interval())]
        }
    };
    series.insert(1, Mark::Lines(vec![stops.clone()]).named("estimate", lang.estimate()));
    let last = estimates.last().copied();
    let centre = row.exact.map(Chance::to_f64).or(last.map(|it| it.share)).unwrap_or(0.5);
    let plot = Plot {
        x: trials_axis(span(run), lang),
        y: closing_axis(centre, run.tally().trials),
        series,
    };

    let words = move |it: Estimate| {
        let [share, low, high] = [it.share, it.low, it.high].map(|it| share(it, decimals));
        lang.estimate_at(grouped(it.trials), share, low, high)
    };
    let summary =
        last.map_or(lang.press_start(), |last| format!("{} {}", words(last), lang.band_help()));
    let (title, describe) =
        (lang.convergence_of(&lang.topic(row.topic)), &|stop: usize| words(estimates[stop]));
    Chart { name: ChartName::Convergence, title, summary, plot, stops, describe }.view(app, lang)
}

pub fn error(exact: Chance, Panel { app, driver, row, lang, .. }: Panel<'_>) -> Option<El> {
    let run = &driver.run;
    let (p, end) = (exact.to_f64(), span(run).max(10));
    let typical = move |trials: u64| standard_error(p, trials);
    if typical(1) == 0.0 {
        return None;
    }
    let (estimates, floor) = (estimates(run, row), typical(end) / 100.0);
    let stops: Vec<_> =
        estimates.iter().map(|it| (it.trials as f64, (it.share - p).abs().max(floor))).collect();
    let percent_tick =
        |exponent: i32| decimal(10f64.powi(exponent + 2), (-exponent - 2).max(0) as usize) + "%";
    let plot = Plot {
        x: trials_axis(end, lang),
        y: Axis::log(String::new(), floor, (typical(1) * 10.0).min(1.0), percent_tick),
        series: vec![
            Mark::Lines(vec![stops.clone()]).named("estimate", lang.actual_error()),
            Mark::Lines(vec![[1, end].map(|n| (n as f64, typical(n))).into()])
                .named("exact", lang.typical_error()),
        ],
    };
    let describe = &|stop: usize| {
        let Estimate { trials, share: seen, .. } = estimates[stop];
        lang.error_at(grouped(trials), share((seen - p).abs(), 1), share(typical(trials), 1))
    };
    let (title, summary) = (lang.error_title(), lang.error_summary());
    Some(el!(
        "div.panel",
        Chart { name: ChartName::Error, title, summary, plot, stops, describe }.view(app, lang)
    ))
}

pub fn bars(Panel { app, driver, section, decimals, lang, .. }: Panel<'_>) -> Option<El> {
    let tally = driver.run.tally();
    let both = |row: &Row| {
        Some((lang.topic(row.topic), tally.estimate(&row.outcomes)?.share, row.exact?.to_f64()))
    };
    let rows: Vec<_> = section.rows.iter().filter_map(both).collect();
    let gap = |row: &&(String, f64, f64)| (row.1 - row.2).abs();
    let furthest = rows.iter().max_by(|a, b| gap(a).total_cmp(&gap(b)))?;
    let summary = lang.bars_summary(&furthest.0, share(gap(&furthest), decimals));
    let places = || (0..).map(f64::from).zip(&rows);
    let stops: Vec<_> = places().map(|(x, row)| (x, row.1)).collect();
    let tallest = rows.iter().map(|row| row.1.max(row.2)).fold(0.01, f64::max);
    let exact = places().map(|(x, row)| (x, row.2)).collect();
    let plot = Plot {
        x: Axis::categories(rows.iter().map(|row| row.0.clone()).collect()),
        y: Axis::percent(0.0, tallest * 1.08),
        series: vec![
            Mark::Bars { tops: stops.clone(), from: -0.38, to: -0.02 }
                .named("bar", lang.estimate()),
            Mark::Bars { tops: exact, from: 0.02, to: 0.38 }.named("exact-bar", lang.exact()),
        ],
    };
    let describe = &|stop: usize| {
        let (label, seen, exact) = &rows[stop];
        lang.bar_at(label, share(*seen, decimals), share(*exact, decimals))
    };
    let title = lang.bars_title();
    Some(el!(
        "div.panel",
        Chart { name: ChartName::Bars, title, summary, plot, stops, describe }.view(app, lang)
    ))
}
