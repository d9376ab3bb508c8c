//! All that the components of a simulation are drawn from.

use yew::prelude::*;

use crate::format::points;
use crate::link::{Guess, Lang};
use crate::parts::simulation::{Driver, Phase, Row, RunAction, Section, Simulation, Study};
use crate::widgets::chart::{Chart, Source};
use crate::world::{JobState, Snapshot, World};

/// A guess this near the exact value, as a share of it, counts as right.
const SPOT_ON: f64 = 0.01;

/// A simulation that has something to deal.
pub struct Scene {
    pub simulation: Snapshot<Simulation>,
    pub world: Snapshot<World>,
    pub act: Callback<RunAction>,
    pub lang: Lang,
    pub study: Study,
    pub driver: Driver,
    /// This is the charted row, and `section` the table that it is in.
    pub row: Row,
    pub section: Section,
    /// A run of this length can say something about so many decimals of a percentage.
    pub decimals: usize,
    /// The exact value waits for this count.
    pub counting: Option<JobState>,
    /// With this, it offers guessing, pinning and presenting. Elsewhere it only checks another answer.
    pub has_classroom: bool,
}

#[derive(Clone, PartialEq, Properties)]
pub struct SceneProps {
    pub scene: Snapshot<Scene>,
}

impl Scene {
    pub fn of(
        simulation: &Snapshot<Simulation>,
        world: &Snapshot<World>,
        act: Callback<RunAction>,
        lang: Lang,
    ) -> Option<Self> {
        let (section, row) = simulation.charted()?;
        let digits = simulation.expected_trials().max(1).ilog10() as usize;
        Some(Self {
            simulation: simulation.clone(),
            world: world.clone(),
            act,
            lang,
            study: simulation.study()?.clone(),
            driver: simulation.driver()?.clone(),
            row: row.clone(),
            section: section.clone(),
            decimals: digits.div_ceil(2).saturating_sub(1).max(2),
            counting: None,
            has_classroom: false,
        })
    }

    pub fn source(&self) -> Source {
        let seed = self.driver.plan.seed;
        Source {
            words: format!(
                "{} · {} {seed} · Niu24",
                self.lang.subject(&self.study.subject),
                self.lang.seed()
            ),
            file_name: format!(
                "{}-seed{seed}-{}",
                self.study.file_name(self.row.topic),
                self.driver.trials()
            ),
        }
    }

    /// Before a run with a hidden answer, a tap on its chart is a guess.
    pub fn guessing_by_tap(&self, chart: &Snapshot<Chart>) -> Option<Callback<f64>> {
        let chart = chart.clone();
        let percent = move |height: f64| (chart.plot.y.value_at(height) * 100.0).round() as u32;
        let guess = move |height| RunAction::Guess(Some(Guess::percent(percent(height))));
        (self.simulation.classroom.hides_exact && self.driver.trials() == 0)
            .then(|| self.act.reform(guess))
    }

    /// Says how near the guess was, once the exact value is known.
    pub fn guess_result(&self) -> Option<String> {
        let (guess, lang) = (self.simulation.classroom.guess?, self.lang);
        let exact = self.row.exact.or(self.study.extreme.map(|it| it.chance))?.to_f64();
        Some(match guess.share() - exact {
            gap if gap.abs() <= SPOT_ON * exact.min(1.0 - exact) + f64::EPSILON => {
                lang.guess_right(guess.to_string())
            }
            gap if gap < 0.0 => lang.guess_too_low(guess.to_string(), lang.gap(-gap)),
            gap => lang.guess_too_high(guess.to_string(), lang.gap(gap)),
        })
    }

    pub fn can_step(&self) -> bool {
        matches!(self.driver.phase, Phase::Idle | Phase::Paused)
    }

    /// Gives what the first button says and does.
    pub fn main_action(&self) -> (String, RunAction) {
        let lang = self.lang;
        let action = self.simulation.main_action(&self.world);
        let words = match (self.driver.phase, action) {
            (Phase::Idle, _) => lang.start(),
            (Phase::Running, _) => lang.pause(),
            (Phase::Paused, RunAction::Start) => lang.resume(),
            (Phase::Paused, _) => lang.stop(),
            (Phase::Done, _) => lang.finished(),
        };
        (words, action)
    }

    /// Says whether the samples tell the pinned run from this one.
    pub fn comparison_words(&self) -> Option<String> {
        let lang = self.lang;
        if self.simulation.classroom.pin.is_none() || self.simulation.is_pinned_itself() {
            return None;
        }
        let Some(comparison) = self.simulation.comparison() else {
            return Some(lang.pinned_lacks_outcome());
        };
        let gap = comparison.gap?;
        Some(if comparison.has_same_rules {
            lang.same_rules(lang.gap(gap.distance))
        } else if comparison.differs() {
            lang.told_apart(lang.gap(gap.distance), points(gap.luck))
        } else {
            lang.not_told_apart(lang.gap(gap.distance))
        })
    }

    /// Names the current run and the pinned one by what tells them apart.
    pub fn run_names(&self) -> Option<(String, String)> {
        let lang = self.lang;
        let ours = lang.subject(&self.study.subject);
        let theirs = lang.subject(self.simulation.comparison()?.subject);
        Some((
            lang.difference(&ours, &theirs).unwrap_or(lang.this_run()),
            lang.difference(&theirs, &ours).unwrap_or(lang.pinned()),
        ))
    }
}
