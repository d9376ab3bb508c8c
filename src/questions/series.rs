//! Counts series of deals in whole numbers, which for 1,000 deals have some 12,000 digits.

use std::collections::VecDeque;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};
use serde::{Deserialize, Serialize};

use super::{Goal, Probability, Results};

/// A chart leaves out totals that are less likely than this, and has at most so many bars.
const LEAST_SHARE_DRAWN: f64 = 1e-6;
const MOST_BARS: usize = 400;

/// So many deals, each with one of these scores.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    scores: Results,
    goal: Goal,
    deals: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeriesAnswer {
    pub probability: Probability,
    /// This is the distribution of the total, for drawing only. A streak has none.
    pub bars: Vec<Bar>,
}

/// Neighbouring totals that all reach the goal, or all miss it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    pub first: i32,
    pub last: i32,
    pub share: f64,
    pub is_reached: bool,
}

impl Series {
    pub fn new(results: &Results, hits: &[i32], goal: Goal, deals: u16) -> Self {
        let scored = results.0.iter().map(|(&result, &ways)| (goal.score(result, hits), ways));
        let mut scores: Results = scored.collect();
        let divisor = scores.0.values().fold(0, |divisor, ways| ways.gcd(&divisor));
        scores.0.values_mut().for_each(|ways| *ways /= divisor);
        Self { scores, goal, deals }
    }

    /// The result is `None` if there is nothing to deal.
    pub fn answer(&self, progress: &mut dyn FnMut(f32)) -> Option<SeriesAnswer> {
        let lowest = *self.scores.0.keys().next()?;
        let all = BigUint::from(self.scores.deals()).pow(self.deals.into());
        if let Goal::InARow(times) = self.goal {
            let probability = Probability::of(&(&all - self.without_streak(times.into())), &all);
            return Some(SeriesAnswer { probability, bars: Vec::new() });
        }
        let mut reached = BigUint::zero();
        let mut bars = Vec::new();
        self.each_total(lowest, progress, &mut |total, ways| {
            let is_reached = self.goal.is_reached_by(total);
            if is_reached {
                reached += ways;
            }
            bars.push(Bar { first: total, last: total, share: share_of(ways, &all), is_reached });
        });
        Some(SeriesAnswer {
            probability: Probability::of(&reached, &all),
            bars: for_drawing(&bars),
        })
    }

    /// Counts the series that never have `times` hits in a row.
    ///
    /// Such a series, with one more deal, is still one, unless that deal completes a first streak.
    /// It then ends in a miss and `times` hits, and has no streak before those. With a coin and
    /// two heads in a row, the counts are 1, 2, 3, 5 = 2 × 3 − 1, 8 = 2 × 5 − 2, and so on.
    fn without_streak(&self, times: usize) -> BigUint {
        let all = self.scores.deals();
        let hits = self.scores.0.get(&1).copied().unwrap_or(0);
        let streak = BigUint::from(hits).pow(times as u32);
        let miss_then_streak = &streak * (all - hits);
        let mut counts = vec![BigUint::from(u8::from(times > 0))];
        for deals in 1..=usize::from(self.deals) {
            let mut count = &counts[deals - 1] * all;
            if deals == times {
                count -= &streak;
            } else if deals > times {
                count -= &miss_then_streak * &counts[deals - times - 1];
            }
            counts.push(count);
        }
        counts.pop().unwrap_or_default()
    }

    /// Visits each total, from the lowest, with the number of series that give it.
    ///
    /// Let `p[j]` deals score `j` more than the lowest. The counts `q` of `n` deals are then the
    /// coefficients of `Q = P^n`. Since `P Q′ = n P′ Q`, each follows from the few before it, which
    /// is far quicker than adding one deal at a time:
    ///
    /// ```text
    /// q[0] = p[0]^n        k × p[0] × q[k] = the sum over j ≥ 1 of ((n + 1) j − k) × p[j] × q[k − j]
    /// ```
    ///
    /// Three coins have `p` = 1, 1, and so `q` = 1, then 3 × 1 ÷ 1, 2 × 3 ÷ 2 and 1 × 3 ÷ 3.
    fn each_total(
        &self,
        lowest: i32,
        progress: &mut dyn FnMut(f32),
        visit: &mut dyn FnMut(i32, &BigUint),
    ) {
        let deals = i32::from(self.deals);
        let steps: Vec<_> = self.scores.0.iter().map(|(it, &ways)| (it - lowest, ways)).collect();
        let (lowest_ways, widest) = (BigInt::from(steps[0].1), steps[steps.len() - 1].0);
        // The latest count is at the front.
        let mut counts = VecDeque::from([lowest_ways.pow(self.deals.into())]);
        visit(lowest * deals, counts[0].magnitude());
        for place in 1..=widest * deals {
            let mut sum = BigInt::zero();
            for &(step, ways) in &steps[1..] {
                if let Some(earlier) = counts.get(step as usize - 1) {
                    sum += earlier * (BigInt::from(ways) * ((deals + 1) * step - place));
                }
            }
            counts.truncate(widest as usize - 1);
            counts.push_front(sum / (&lowest_ways * place));
            visit(lowest * deals + place, counts[0].magnitude());
            if place % 256 == 0 {
                progress(place as f32 / (widest * deals) as f32);
            }
        }
    }
}

fn share_of(ways: &BigUint, all: &BigUint) -> f64 {
    let leading =
        |number: &BigUint| (number >> all.bits().saturating_sub(64)).to_u64().unwrap_or(0);
    leading(ways) as f64 / leading(all) as f64
}

/// Drops the far tails, and joins neighbours until the bars are few enough to draw.
fn for_drawing(bars: &[Bar]) -> Vec<Bar> {
    let is_seen = |bar: &Bar| bar.share >= LEAST_SHARE_DRAWN;
    let first = bars.iter().position(is_seen).unwrap_or(0);
    let seen = &bars[first..bars.iter().rposition(is_seen).map_or(bars.len(), |last| last + 1)];
    let joined = |bars: &[Bar]| Bar {
        last: bars[bars.len() - 1].last,
        share: bars.iter().map(|bar| bar.share).sum(),
        ..bars[0]
    };
    let sides = seen.chunk_by(|a, b| a.is_reached == b.is_reached);
    sides.flat_map(|side| side.chunks(seen.len().div_ceil(MOST_BARS))).map(joined).collect()
}
