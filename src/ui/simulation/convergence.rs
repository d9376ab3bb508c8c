//! The chart of the estimate closing in on the exact value.

use niu24::cards::Chance;
use niu24::format::{grouped, percent, share};
use niu24::link::Guess;
use niu24::model::simulation::{Comparison, Picture, RunAction, Window};
use niu24::model::{ChartName, Event};
use niu24::simulation::{Estimate, Z_95, standard_error};
use yew::virtual_dom::ListenerKind;

use super::commentary::comparison;
use super::panel::{Panel, RUN};
use crate::ui::chart::{Axis, Chart, ChartParts, Mark, Plot, Series, place_in};
use crate::ui::text::Lang;

pub fn trials_axis(first: f64, last: f64, lang: Lang) -> Axis {
    let mut axis = Axis::log(lang.trials(), first, last, |exponent| lang.power_of_ten(exponent));
    // One or two powers of ten do not show a scale, so the threes stand between them.
    if axis.ticks.len() < 3 {
        let three = |exponent| {
            (3.0 * 10f64.powi(exponent), lang.power_of_ten(exponent).replacen('1', "3", 1))
        };
        axis.ticks.extend((0..12).map(three).filter(|tick| (first..=last).contains(&tick.0)));
    }
    axis
}

/// Where 95% of estimates fall at each trial count.
fn band(p: f64, window: Window) -> Mark {
    const STEPS: i32 = 60;
    let edges = |step: i32| {
        let trials = window.first_trial
            * (window.last_trial / window.first_trial).powf(f64::from(step) / f64::from(STEPS));
        let reach = Z_95 * standard_error(p, 1) / trials.sqrt();
        (trials, (p - reach).max(0.0), (p + reach).min(1.0))
    };
    Mark::Band((0..=STEPS).map(edges).collect())
}

/// What tells the current run and the pinned one apart, as a name for each.
pub fn names(
    comparison: &Comparison<'_>,
    Panel { study, lang, .. }: Panel<'_>,
) -> (String, String) {
    let (ours, theirs) = (lang.subject(&study.subject), lang.subject(comparison.subject));
    (
        lang.difference(&ours, &theirs).unwrap_or(lang.this_run()),
        lang.difference(&theirs, &ours).unwrap_or(lang.pinned()),
    )
}

/// From back to front.
fn series(picture: &Picture, panel: Panel<'_>) -> Vec<Series> {
    let (Panel { simulation, row, decimals, lang, .. }, window) = (panel, picture.window);
    let comparison = simulation.comparison();
    let names = comparison.as_ref().map(|it| names(it, panel));
    let (exact, pinned_exact) = (row.exact, comparison.and_then(|it| it.exact));
    let mut series = Vec::new();
    let spread = match exact {
        Some(exact) => (band(exact.to_f64(), window), lang.band()),
        None => (
            Mark::Band(
                picture.estimates.iter().map(|it| (it.trials as f64, it.low, it.high)).collect(),
            ),
            lang.interval(),
        ),
    };
    // A phone has room for two names in the legend, and a comparison needs both.
    series.push(if names.is_some() {
        spread.0.styled("band")
    } else {
        spread.0.named("band", spread.1)
    });
    if !picture.earlier.is_empty() {
        series.push(Mark::Lines(picture.earlier.clone()).named("earlier", lang.earlier_runs()));
    }
    if let Some((_, name)) = &names {
        series.extend(pinned_exact.map(|it| band(it.to_f64(), window).styled("band pinned")));
        series
            .push(Mark::Lines(vec![picture.pinned.clone()]).named("estimate pinned", name.clone()));
    }
    let mut rule = |chance: Chance, is_below: bool, class, label_class| {
        let (at, words) = (
            (window.last_trial, chance.to_f64()),
            format!("{} {}", lang.exact(), percent(chance, decimals)),
        );
        let label = if is_below { Mark::LabelBelow(at, words) } else { Mark::Label(at, words) };
        series.extend([Mark::Rule(at.1).styled(class), label.styled(label_class)]);
    };
    let is_lower =
        exact.zip(pinned_exact).is_some_and(|(ours, theirs)| ours.to_f64() < theirs.to_f64());
    pinned_exact.inspect(|&it| rule(it, !is_lower, "exact pinned", "label pinned"));
    exact.inspect(|&it| rule(it, is_lower, "exact", "label"));
    series.extend(
        simulation.lesson.guess.into_iter().flat_map(|guess| guess_marks(guess, window, lang)),
    );
    series.push(
        Mark::Lines(vec![picture.curve.clone()])
            .named("estimate", names.map_or(lang.estimate(), |it| it.0)),
    );
    series.push(Mark::Dots(picture.curve.last().copied().into_iter().collect()).styled("head"));
    series
}

/// A guess that is far off is named at the edge that it lies beyond.
fn guess_marks(guess: Guess, window: Window, lang: Lang) -> Vec<Series> {
    let (share, words) = (guess.share(), lang.guess_of(guess.to_string()));
    let arrow = if share > window.high {
        "↑ "
    } else if share < window.low {
        "↓ "
    } else {
        ""
    };
    let middle = (window.first_trial * window.last_trial).sqrt();
    let label =
        Mark::Label((middle, share.max(window.low).min(window.high)), format!("{arrow}{words}"));
    vec![Mark::Rule(share).styled("guess"), label.styled("label guess")]
}

pub fn parts(panel: Panel<'_>) -> Option<ChartParts> {
    let Panel { app, simulation, study, driver, row, decimals, lang, .. } = panel;
    let picture = simulation.picture()?;
    let Window { first_trial, last_trial, low, high } = picture.window;
    let words = |it: Estimate| {
        let [share, low, high] = [it.share, it.low, it.high].map(|it| share(it, decimals));
        lang.estimate_at(grouped(it.trials), share, low, high)
    };
    let chart = Chart {
        name: ChartName::Convergence,
        title: lang.question(&study.subject, row.topic),
        summary: picture
            .estimates
            .last()
            .map(|&last| format!("{} {}", words(last), lang.band_help()))
            .unwrap_or_default()
            + &comparison(panel).map(|words| format!(" {words}")).unwrap_or_default(),
        source: panel.source(),
        plot: Plot {
            x: trials_axis(first_trial, last_trial, lang),
            y: Axis::percent(low, high),
            series: series(&picture, panel),
        },
        stops: picture.estimates.iter().map(|it| (it.trials as f64, it.share)).collect(),
        describe: &|stop| words(picture.estimates[stop]),
    };
    let mut parts = chart.parts(true, app, lang);
    let (takes_guess, (top, bottom)) =
        (simulation.lesson.hides_exact && driver.trials() == 0, parts.rows);
    parts.picture =
        parts.picture.class_if("guessing", takes_guess).on(ListenerKind::onclick, move |event| {
            let (_, y) = place_in(ChartName::Convergence, event).filter(|_| takes_guess)?;
            let share = high - (high - low) * (y - top) / (bottom - top);
            Some(Event::Act(RUN(RunAction::Guess(Guess::percent((share * 100.0).round() as u32)))))
        });
    Some(parts)
}
