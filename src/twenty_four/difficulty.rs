//! Estimates how hard people find a hand. It is public only for `examples/fit_difficulty.rs`.
//!
//! Each distinct solution has a cost, a weighted sum of its features. A player stumbles on it at
//! the rate `exp(−cost)`, the rates of a hand's solutions add up, and the score grows with the
//! wait. All else being equal, a second solution of the same cost doubles the rate. With the fitted
//! slope of 0.285 that takes the score to 2^−0.285, or 82%, of what it was.

use super::fraction::Wide;
use super::pattern::without_padding;
use super::{Hand, Op, Solution};

pub const FEATURE_NAMES: [&str; 8] = [
    "products that do not divide the target",
    "subtractions",
    "steps that give 1",
    "needs fractions",
    "log sizes of the steps before the last",
    "different values in the hand",
    "aces in the hand",
    "log of the hand's expressions for each solution",
];

pub type Features = [f64; FEATURE_NAMES.len()];

#[derive(Clone, Copy, Debug, Default)]
pub struct Model {
    pub intercept: f64,
    pub slope: f64,
    pub weights: Features,
}

impl Model {
    /// This model is fitted to players' times for four cards and target 24.
    pub const FITTED: Self = Self {
        intercept: 1.692,
        slope: 0.285,
        weights: [0.506, -0.754, -1.366, 7.987, 0.407, 1.103, -0.698, -0.902],
    };

    pub fn rate(&self, solution: &Features) -> f64 {
        (-solution.iter().zip(self.weights).map(|(feature, weight)| feature * weight).sum::<f64>())
            .exp()
    }

    /// Returns the logarithm of the seconds that a practised player is expected to take.
    pub fn log_seconds(&self, solutions: &[Features]) -> f64 {
        self.log_seconds_at(solutions.iter().map(|it| self.rate(it)).sum())
    }

    pub(super) fn log_seconds_at(&self, rate: f64) -> f64 {
        self.intercept - self.slope * rate.ln()
    }
}

/// Returns the features of each of a hand's solutions.
pub fn features(
    hand: &Hand,
    target: i32,
    solutions: &[Solution],
    expressions: u64,
) -> Vec<Features> {
    let shared = hand_features(hand, solutions.len(), expressions);
    let with_shared = |own: Features| std::array::from_fn(|it| own[it] + shared[it]);
    solutions.iter().map(|it| with_shared(solution_features(it, target))).collect()
}

/// Returns the features that all of a hand's solutions share. The others are zero.
pub(super) fn hand_features(hand: &Hand, solutions: usize, expressions: u64) -> Features {
    let different = hand.values().chunk_by(|a, b| a == b).count() as f64;
    let aces = hand.values().iter().filter(|&&value| value == 1).count() as f64;
    let arrangements = (expressions as f64 / solutions as f64).ln();
    [0.0, 0.0, 0.0, 0.0, 0.0, different, aces, arrangements]
}

/// Returns the features that are a solution's own. The others are zero.
pub(super) fn solution_features(solution: &Solution, target: i32) -> Features {
    let is_one = |value: Wide| value.num == value.den;
    let divides_target =
        |it: Wide| !it.is_zero() && Wide::whole(target.into()).apply(Op::Div, it).is_whole();
    let mut detours = 0.0;
    let mut subtractions = 0.0;
    let mut ones = 0.0;
    let mut sizes = 1.0;
    solution.expr().each_step(|left, op, right, result| {
        let is_product = op == Op::Mul && !is_one(left) && !is_one(right);
        detours += f64::from(is_product && !divides_target(result));
        subtractions += f64::from(op == Op::Sub);
        ones += f64::from(is_one(result));
        sizes *= 1.0 + result.to_f64().abs();
    });
    let sizes = (sizes / (1.0 + f64::from(target).abs())).ln();
    [detours, subtractions, ones, f64::from(solution.needs_fractions()), sizes, 0.0, 0.0, 0.0]
}

/// Scores the arithmetic in the lightest solution, for puzzles unlike those that the model was
/// fitted to. A step counts 1 for +, 2 for − or ×, 3 for ÷ and 6 for any other, and the binary digits of its
/// numbers on top. A step that only uses up cards counts 1. The result is `None` if a solution has
/// no step.
pub(super) fn arithmetic_effort(solutions: &[Solution]) -> Option<f64> {
    let of_solution = |solution: &Solution| {
        let needed = without_padding(solution.expr());
        let mut work = (solution.expr().cards().count() - needed.cards().count()) as f64;
        needed.each_step(|left, op, right, result| {
            let digits = |it: Wide| (it.num.abs() as f64 + it.den as f64).log2();
            work += [1.0, 2.0, 2.0, 3.0, 6.0, 6.0, 6.0][op as usize]
                + (digits(left) + digits(right) + digits(result)) / 3.0;
        });
        work
    };
    solutions.iter().map(of_solution).min_by(f64::total_cmp).filter(|&work| work > 0.0)
}
