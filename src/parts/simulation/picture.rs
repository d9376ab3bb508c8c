//! The curves of the convergence chart, and the window that holds them.

use super::window::{Point, Window, band_edges, first_trial, trimmed};
use super::{Phase, Simulation};
use crate::cards::Chance;
use crate::link::Guess;
use crate::simulation::Estimate;

/// The factor in trials that the window spans once it slides.
const DEPTH: f64 = 1e4;
/// Two exact values lie close together, so a comparison is watched from nearer.
const COMPARING_DEPTH: f64 = 1e3;

pub struct Picture {
    pub window: Window,
    /// The run's own checkpoints within the window.
    pub estimates: Vec<Estimate>,
    pub curve: Vec<Point>,
    /// Runs of the same question with other cards.
    pub earlier: Vec<Vec<Point>>,
    pub pinned: Vec<Point>,
}

fn points(estimates: &[Estimate]) -> Vec<Point> {
    estimates.iter().map(|it| (it.trials as f64, it.share)).collect()
}

impl Simulation {
    /// About how many trials the run will take in all.
    pub fn expected_trials(&self) -> u64 {
        let Some(driver) = self.driver() else { return 0 };
        let watched =
            self.study().zip(driver.plan.precision.as_ref()).and_then(|(study, precision)| {
                study
                    .rows()
                    .into_iter()
                    .find(|(_, row)| row.outcomes == precision.outcomes)?
                    .1
                    .exact
            });
        driver.expected_trials(watched.map(Chance::to_f64))
    }

    pub fn picture(&self) -> Option<Picture> {
        let driver = self.driver()?;
        let (_, row) = self.charted()?;
        let pinned = self.comparison();
        let mut own = row.estimates(&driver.run);
        let trials = driver.trials();
        let exact = row.exact.map(Chance::to_f64);
        // Before any hit, all that is known is that the outcome is rarer than one in so many.
        let seen =
            own.last().map(|it| it.share.max(0.5 / trials as f64).min(1.0 - 0.5 / trials as f64));
        let depth = if pinned.is_some() { COMPARING_DEPTH } else { DEPTH };
        let first = if self.settings.shows_whole_run {
            1.0
        } else {
            first_trial(trials, depth, exact.or(seen).unwrap_or(0.5))
        };
        // The end of a very long run comes into view as it is approached.
        let end = if driver.phase == Phase::Done { trials } else { self.expected_trials() };
        let last = (end as f64).min((trials as f64 * 10.0).max(1e6)).max(10.0);

        let within = |estimates: &[Estimate]| trimmed(&points(estimates), first, last);
        let earlier: Vec<_> =
            self.earlier_runs.iter().map(|run| within(&row.estimates(run))).collect();
        let curve = within(&own);
        let pinned_curve = pinned.as_ref().map(|it| within(&it.estimates)).unwrap_or_default();
        own.retain(|it| it.trials as f64 >= first);

        let mut shares: Vec<_> =
            earlier.iter().chain([&curve, &pinned_curve]).flatten().map(|it| it.1).collect();
        shares.extend(pinned.and_then(|it| it.exact).map(Chance::to_f64));
        match exact {
            Some(exact) => shares.extend(band_edges(exact, first)),
            None if trials == 0 => shares.extend([0.0, 1.0]),
            None => shares.extend(own.iter().flat_map(|it| [it.low, it.high])),
        }
        let reference = self.study()?.reference.map(|(_, chance)| chance.to_f64());
        let window = Window::fitting(
            first,
            last,
            &shares,
            &[reference, self.classroom.guess.map(Guess::share)],
        );
        Some(Picture { window, estimates: own, curve, earlier, pinned: pinned_curve })
    }
}
