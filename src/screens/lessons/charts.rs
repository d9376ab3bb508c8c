//! Four views of a hundred runs.

use super::course::{Picture, SAMPLE};
use super::state::STOPS;
use crate::cards::Chance;
use crate::format::percent;
use crate::link::{Confidence, Lang};
use crate::parts::simulation::{Intervals, intervals_plot, trials_axis};
use crate::widgets::chart::{Axis, Chart, Mark, Plot, Source};

/// A histogram has so many bins from 0% to 100%, and shows so many to each side of the exact value.
const BINS: u64 = 50;
const BIN: f64 = 1.0 / BINS as f64;
const BINS_A_SIDE: i32 = 8;
/// The last bar of sightings is for so many or more.
const MOST_SIGHTINGS: u64 = 3;

/// Each run has its hits at each of the [`STOPS`]. Until they are shown, there are only the axes.
pub fn runs_chart(
    picture: Picture,
    runs: &[Vec<u64>],
    is_shown: bool,
    exact: Chance,
    lang: Lang,
) -> Option<Chart> {
    let hits_after = |deals: u64| -> Vec<u64> {
        let stop = STOPS.iter().position(|&it| it == deals);
        runs.iter().filter_map(|run| run.get(stop?).copied()).filter(|_| is_shown).collect()
    };
    let plot = match picture {
        Picture::Paths => paths(if is_shown { runs } else { &[] }, exact, lang),
        Picture::Spread(lengths) => spread(lengths, &hits_after, exact, lang),
        Picture::Intervals => intervals(&hits_after(SAMPLE), exact, lang),
        Picture::Sightings => sightings(&hits_after(SAMPLE), lang),
        _ => return None,
    };
    Some(Chart {
        name: "runs-chart",
        title: lang.hundred_runs(),
        summary: String::new(),
        source: Source::default(),
        plot,
        stops: Vec::new(),
        describe: Box::new(|_| String::new()),
    })
}

fn paths(runs: &[Vec<u64>], exact: Chance, lang: Lang) -> Plot {
    let point = |(deals, &hits): (u64, &u64)| (deals as f64, hits as f64 / deals as f64);
    let lines = runs.iter().map(|run| STOPS.into_iter().zip(run).map(point).collect());
    let [first, .., last] = STOPS.map(|it| it as f64);
    let mut x = trials_axis(first, last, lang);
    x.title = lang.deals_axis();
    Plot {
        x,
        y: Axis::percent(0.0, 0.8),
        series: vec![
            Mark::Lines(lines.collect()).named("crowd", lang.hundred_runs()),
            Mark::Rule(exact.to_f64())
                .named("exact", format!("{} {}", lang.exact(), percent(exact, 1))),
        ],
    }
}

fn spread(
    lengths: &[u64],
    hits_after: &dyn Fn(u64) -> Vec<u64>,
    exact: Chance,
    lang: Lang,
) -> Plot {
    let middle = (exact.to_f64() / BIN).round() as i32;
    let bins = middle - BINS_A_SIDE..=middle + BINS_A_SIDE;
    let width = 0.9 * BIN / lengths.len() as f64;
    let mut tallest = 25;
    let mut series = Vec::new();
    for ((place, &deals), class) in (0..).zip(lengths).zip(["exact-bar", "bar pinned", "bar"]) {
        let bin_of = |&hits: &u64| ((hits * BINS + deals / 2) / deals) as i32;
        let found: Vec<_> = hits_after(deals)
            .iter()
            .map(bin_of)
            .map(|it| it.clamp(*bins.start(), *bins.end()))
            .collect();
        let runs_in = |bin: i32| found.iter().filter(|&&it| it == bin).count();
        tallest = bins.clone().map(runs_in).fold(tallest, usize::max);
        let tops = bins.clone().map(|bin| (f64::from(bin) * BIN, runs_in(bin) as f64)).collect();
        let from = f64::from(place) * width - 0.45 * BIN;
        series.push(
            Mark::Bars { tops, from, to: from + width }.named(class, lang.deals_so_far(deals)),
        );
    }
    let mut x = Axis::percent(f64::from(bins.start() - 1) * BIN, f64::from(bins.end() + 1) * BIN);
    x.title = lang.runs_by_estimate();
    Plot { x, y: Axis::whole(String::new(), 0, tallest as i64 + 2), series }
}

fn intervals(hits: &[u64], exact: Chance, lang: Lang) -> Plot {
    let intervals = Intervals::new(exact.to_f64(), SAMPLE, hits, Confidence::default());
    let mut plot = intervals_plot(&intervals, lang);
    plot.x.title =
        if hits.is_empty() { lang.hundred_runs() } else { lang.runs_that_missed(intervals.misses) };
    plot
}

fn sightings(hits: &[u64], lang: Lang) -> Plot {
    let runs_with = |times| hits.iter().filter(|&&it| it.min(MOST_SIGHTINGS) == times).count();
    let tops: Vec<_> = (0..=MOST_SIGHTINGS).map(|it| (it as f64, runs_with(it) as f64)).collect();
    let name = |times| format!("{times}{}", if times == MOST_SIGHTINGS { "+" } else { "" });
    let mut x = Axis::categories((0..=MOST_SIGHTINGS).map(name).collect());
    x.title = lang.runs_by_sightings();
    let counts = tops.iter().filter(|_| !hits.is_empty());
    let mut series: Vec<_> =
        counts.map(|&top| Mark::Label(top, top.1.to_string()).styled("label")).collect();
    series.push(Mark::Bars { tops, from: -0.35, to: 0.35 }.styled("bar"));
    Plot { x, y: Axis::whole(String::new(), 0, 90), series }
}
