//! Two more views of one run: how its error shrinks, and every outcome at once.

use niu24::format::{decimal, grouped, share};
use niu24::model::ChartName;
use niu24::model::simulation::{Row, estimates};
use niu24::simulation::{Estimate, standard_error};

use super::convergence::trials_axis;
use super::panel::Panel;
use crate::ui::chart::{Axis, Chart, Mark, Plot};
use crate::ui::element::El;

pub fn error(panel: Panel<'_>) -> Option<El> {
    let Panel { app, simulation, driver, row, lang, .. } = panel;
    let (run, p) = (&driver.run, row.exact.filter(|_| driver.trials() > 0)?.to_f64());
    let end = simulation.expected_trials().max(10);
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
        x: trials_axis(1.0, end as f64, lang),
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
        Chart {
            name: ChartName::Error,
            title,
            summary,
            source: panel.source(),
            plot,
            stops,
            describe
        }
        .view(app, lang)
    ))
}

pub fn bars(panel: Panel<'_>) -> Option<El> {
    let Panel { app, driver, section, decimals, lang, .. } = panel;
    let tally = driver.run.tally();
    let both = |row: &Row| {
        Some((lang.topic(row.topic), tally.estimate(&row.outcomes)?.share, row.exact?.to_f64()))
    };
    let rows: Vec<_> = section.rows.iter().filter_map(both).collect();
    let gap = |row: &&(String, f64, f64)| (row.1 - row.2).abs();
    let furthest = rows.iter().max_by(|a, b| gap(a).total_cmp(&gap(b)))?;
    let summary = lang.bars_summary(&furthest.0, lang.gap(gap(&furthest)));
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
        Chart {
            name: ChartName::Bars,
            title,
            summary,
            source: panel.source(),
            plot,
            stops,
            describe
        }
        .view(app, lang)
    ))
}
