//! The chart of the estimate closing in on the exact value.

use super::scene::Scene;
use crate::format::{grouped, percent, share};
use crate::link::Lang;
use crate::parts::simulation::{Picture, Reference, Window};
use crate::simulation::{Estimate, Z_95, standard_error};
use crate::widgets::chart::{Axis, Chart, Mark, Plot, Series};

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

/// Gives the marks from back to front.
fn series(picture: &Picture, scene: &Scene) -> Vec<Series> {
    let &Scene { ref simulation, decimals, lang, .. } = scene;
    let window = picture.window;
    let names = scene.run_names();
    let exact = scene.row.exact;
    let pinned_exact = simulation.comparison().and_then(|it| it.exact);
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
    // The pinned run's exact value, or else the study's reference, stands beside the exact one.
    let exactly = |chance| format!("{} {}", lang.exact(), percent(chance, decimals));
    let reference = scene.study.reference.map(|(reference, chance)| match reference {
        Reference::AnyDeal => (chance, lang.any_deal(percent(chance, decimals))),
        Reference::EachHandOnce => (chance, lang.each_hand_once(percent(chance, 1))),
    });
    let other = pinned_exact.map(|chance| (chance, exactly(chance))).or(reference);
    let is_lower =
        exact.zip(other.as_ref()).is_some_and(|(ours, theirs)| ours.to_f64() < theirs.0.to_f64());
    let mut rule =
        |share: f64, (trial, is_below), words: String, [line, label]: [&'static str; 2]| {
            let at = (trial, share.max(window.low).min(window.high));
            let words = format!("{}{words}", arrow_to(share, window));
            let text = if is_below { Mark::LabelBelow(at, words) } else { Mark::Label(at, words) };
            series.extend([Mark::Rule(share).styled(line), text.styled(label)]);
        };
    if let Some((chance, words)) = other {
        // It stands in the middle, since a low plot may leave both labels on one side of their lines.
        rule(
            chance.to_f64(),
            ((window.first_trial * window.last_trial).sqrt(), !is_lower),
            words,
            ["exact pinned", "label pinned"],
        );
    }
    if let Some(exact) = exact {
        rule(exact.to_f64(), (window.last_trial, is_lower), exactly(exact), ["exact", "label"]);
    }
    if let Some(guess) = simulation.classroom.guess {
        // It stands at the left, clear of the exact values.
        rule(
            guess.share(),
            (window.first_trial, false),
            lang.guess_of(guess.to_string()),
            ["guess", "label guess"],
        );
    }
    series.push(
        Mark::Lines(vec![picture.curve.clone()])
            .named("estimate", names.map_or(lang.estimate(), |it| it.0)),
    );
    series.push(Mark::Dots(picture.curve.last().copied().into_iter().collect()).styled("head"));
    series
}

/// A line that is far off is named at the edge that it lies beyond.
fn arrow_to(share: f64, window: Window) -> &'static str {
    match share {
        _ if share > window.high => "↑ ",
        _ if share < window.low => "↓ ",
        _ => "",
    }
}

pub fn convergence(scene: &Scene) -> Option<Chart> {
    let &Scene { decimals, lang, .. } = scene;
    let picture = scene.simulation.picture()?;
    let Window { first_trial, last_trial, low, high } = picture.window;
    let words = move |it: Estimate| {
        let [share, low, high] = [it.share, it.low, it.high].map(|it| share(it, decimals));
        lang.estimate_at(grouped(it.trials), share, low, high)
    };
    let latest =
        picture.estimates.last().map(|&last| lang.sentences(words(last), lang.band_help()));
    Some(Chart {
        name: "chart",
        title: lang.question(&scene.study.subject, scene.row.topic),
        summary: latest.into_iter().chain(scene.comparison_words()).collect::<Vec<_>>().join(" "),
        source: scene.source(),
        plot: Plot {
            x: trials_axis(first_trial, last_trial, lang),
            y: Axis::percent(low, high),
            series: series(&picture, scene),
        },
        stops: picture.estimates.iter().map(|it| (it.trials as f64, it.share)).collect(),
        describe: Box::new(move |stop| words(picture.estimates[stop])),
    })
}
