//! The part of a run that the chart shows.
//!
//! Over a whole run from 0% to 100% the last thousandfold of trials is a flat line, and a rare
//! outcome is one throughout. So the window slides: the earliest trials leave at the left as the run
//! grows, and the vertical range fits all that remains. No curve ever leaves it at the top or bottom.

use crate::simulation::{Z_95, standard_error};

/// Trials, and the share of hits in them.
pub type Point = (f64, f64);

/// An outcome rarer than this has nothing to show until about when its first hit is due.
const RARE: f64 = 0.02;
/// A guess or a reference is kept in view if that stretches the range no more than so many times.
const MOST_STRETCH: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub first_trial: f64,
    pub last_trial: f64,
    pub low: f64,
    pub high: f64,
}

/// How rare the rarer of a hit and a miss is.
fn rarity(p: f64) -> f64 {
    p.min(1.0 - p)
}

/// Where a window that spans a factor of `depth` begins, for an outcome of about probability `p`.
pub(super) fn first_trial(trials: u64, depth: f64, p: f64) -> f64 {
    let trials = trials as f64;
    let is_rare = rarity(p) > 0.0 && rarity(p) < RARE;
    let first_hit = if is_rare { (1.0 / rarity(p)).min(trials / 10.0) } else { 1.0 };
    first_hit.max(trials / depth).max(1.0)
}

/// The part of a curve between two trial counts. It starts right at the edge, so it slides smoothly.
pub(super) fn trimmed(curve: &[Point], first: f64, last: f64) -> Vec<Point> {
    let start = curve.partition_point(|point| point.0 <= first);
    let edge = curve.get(start.wrapping_sub(1)).and_then(|&(x, y)| match curve.get(start) {
        Some(&(next_x, next_y)) => {
            Some((first, y + (next_y - y) * (first / x).ln() / (next_x / x).ln()))
        }
        None => (x == first).then_some((x, y)),
    });
    edge.into_iter()
        .chain(curve[start..].iter().copied().take_while(|point| point.0 <= last))
        .collect()
}

/// Where 95% of estimates fall at `first` trials, or, for a rare outcome, as its first hits come.
pub(super) fn band_edges(p: f64, first: f64) -> [f64; 2] {
    let reach = Z_95 * standard_error(p, 1) / first.max(0.25 / rarity(p)).sqrt();
    [(p - reach).max(0.0), (p + reach).min(1.0)]
}

impl Window {
    /// Fits all `shares`, with a margin. With nothing to tell apart, it is the range from 0% to 100%.
    pub(super) fn fitting(
        first_trial: f64,
        last_trial: f64,
        shares: &[f64],
        others: &[Option<f64>],
    ) -> Self {
        let (low, high) =
            shares.iter().fold((1.0, 0.0), |(low, high), &it| (it.min(low), it.max(high)));
        let (low, high) = if low < high { (low, high) } else { (0.0, 1.0) };
        let widest = MOST_STRETCH * (high - low);
        let stretch = |(low, high): (f64, f64), &it: &f64| {
            if it.max(high) - it.min(low) <= widest {
                (it.min(low), it.max(high))
            } else {
                (low, high)
            }
        };
        let (low, high) = others.iter().flatten().fold((low, high), stretch);
        let margin = 0.06 * (high - low);
        Self { first_trial, last_trial, low: low - margin, high: high + margin }
    }
}
