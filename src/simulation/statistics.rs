//! How far a sample may be trusted. Nothing here decides a verdict or a count.

use crate::cards::counting::sort_few_by;

/// The normal quantile that leaves 2.5% in each tail.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// The standard deviation of the share of hits in `trials` trials of probability `p`.
pub fn standard_error(p: f64, trials: u64) -> f64 {
    (p * (1.0 - p) / trials as f64).sqrt()
}

/// A share of hits with its 95% Wilson interval, which stays honest at 0 hits and for rare events.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The hits out of the trials.
    pub share: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
    /// How many it rests on.
    pub trials: u64,
}

impl Estimate {
    /// `None` without trials, or with more hits than trials.
    pub fn new(hits: u64, trials: u64) -> Option<Self> {
        Self::with_quantile(hits, trials, Z_95)
    }

    /// With the interval for another confidence, given as its normal quantile.
    pub(crate) fn with_quantile(hits: u64, trials: u64, z: f64) -> Option<Self> {
        if trials == 0 || hits > trials {
            return None;
        }
        let (n, share, z2) = (trials as f64, hits as f64 / trials as f64, z * z);
        let centre = (share * n + z2 / 2.0) / (n + z2);
        let spread = z * (share * (1.0 - share) * n + z2 / 4.0).sqrt() / (n + z2);
        let low = if hits == 0 { 0.0 } else { centre - spread };
        let high = if hits == trials { 1.0 } else { centre + spread };
        Some(Self { share, low, high, trials })
    }

    /// Half the length of the interval.
    pub fn half_width(self) -> f64 {
        (self.high - self.low) / 2.0
    }

    /// Whether `p` is in the interval.
    pub fn covers(self, p: f64) -> bool {
        (self.low..=self.high).contains(&p)
    }

    /// The signed distance from `p` in standard errors. `None` if `p` is 0 or 1.
    pub fn errors_from(self, p: f64) -> Option<f64> {
        let error = standard_error(p, self.trials);
        (error > 0.0).then(|| (self.share - p) / error)
    }
}

/// Pearson's test of whether counts fit their probabilities.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ChiSquare {
    /// The value of χ².
    pub statistic: f64,
    /// One fewer than the groups of outcomes that are compared.
    pub degrees_of_freedom: usize,
    /// How often a fair dealer would be at least this far off.
    pub p_value: f64,
}

impl ChiSquare {
    /// Takes each outcome's count and probability. The rarest outcomes are pooled until every
    /// cell expects five hits; `None` if that leaves fewer than two cells.
    pub fn test(outcomes: &[(u64, f64)]) -> Option<Self> {
        const FEWEST_EXPECTED: f64 = 5.0;
        let trials: f64 = outcomes.iter().map(|&(count, _)| count as f64).sum();
        let mut outcomes = outcomes.to_vec();
        sort_few_by(&mut outcomes, |a, b| a.1 < b.1);
        let mut cells: Vec<(f64, f64)> = Vec::new();
        for (count, p) in outcomes {
            match cells.last_mut() {
                Some((seen, expected)) if *expected < FEWEST_EXPECTED => {
                    *seen += count as f64;
                    *expected += p * trials;
                }
                _ => cells.push((count as f64, p * trials)),
            }
        }
        if let [.., (seen, expected), (last_seen, last_expected)] = cells.as_mut_slice()
            && *last_expected < FEWEST_EXPECTED
        {
            *seen += *last_seen;
            *expected += *last_expected;
            cells.pop();
        }
        let degrees_of_freedom = cells.len().checked_sub(1).filter(|&degrees| degrees > 0)?;
        let statistic: f64 =
            cells.iter().map(|(seen, expected)| (seen - expected).powi(2) / expected).sum();
        Some(Self { statistic, degrees_of_freedom, p_value: tail(statistic, degrees_of_freedom) })
    }
}

/// The chance of a statistic at least this large. A library's gamma function would add trigonometry
/// to the download, which whole degrees of freedom do not need.
///
/// With x = statistic / 2, the Poisson-like terms e^−x x^a / Γ(a + 1), for a = degrees / 2 and every
/// whole step upwards, add up to the chance of a smaller one.
fn tail(statistic: f64, degrees: usize) -> f64 {
    let (x, first) = (statistic / 2.0, degrees as f64 / 2.0);
    // Further out, the tail is far below what the sum can resolve.
    if x.is_nan() || x > 2.0 * first + 50.0 {
        return 0.0;
    }
    // Γ(a + 1) = a (a − 1) …, down to 1 or to ½ √π.
    let factors = (1..=degrees).rev().step_by(2).map(|twice| (twice as f64 / 2.0).ln());
    let root_of_pi = if degrees % 2 == 1 { std::f64::consts::PI.sqrt() } else { 1.0 };
    let mut term = (first * x.ln() - x - factors.sum::<f64>()).exp() / root_of_pi;
    let (mut smaller, mut a) = (0.0, first);
    while term > smaller * f64::EPSILON {
        (smaller, a) = (smaller + term, a + 1.0);
        term *= x / a;
    }
    (1.0 - smaller).max(0.0)
}

#[cfg(test)]
mod tests {
    use statrs::function::gamma::gamma_ur;

    #[test]
    fn the_tail_is_the_upper_incomplete_gamma_function() {
        for degrees in (1..=30).chain([100, 1001]) {
            assert_eq!(super::tail(0.0, degrees), 1.0);
            for statistic in (-20..130).map(|step| 1.1f64.powi(step)) {
                let expected = gamma_ur(degrees as f64 / 2.0, statistic / 2.0);
                assert!(
                    (super::tail(statistic, degrees) - expected).abs() < 1e-11,
                    "{statistic} on {degrees}"
                );
            }
        }
    }
}
