//! A simulation's run, what is charted, and what a class does with it.

use serde::{Deserialize, Serialize};

use super::pinned::Pinned;
use super::{Driver, Phase, Plan, Reference, Row, Section, Study};
use crate::jobs::Message;
use crate::link::{
    Classroom, Expected, HalfWidth, LinkError, OUTCOME, Pace, Reader, RunSettings, UNTIL,
};
use crate::simulation::{Precision, Run, Sampler};
use crate::world::{Effect, WorkerId, World};

const WATCHING_TICK_MS: f64 = 50.0;
/// Redrawing more often would take time from the workers.
const FULL_SPEED_TICK_MS: f64 = 250.0;
const MOST_EARLIER_RUNS: usize = 12;

/// A reload keeps the settings, a guess and a pin, but not the tallies.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Simulation {
    pub settings: RunSettings,
    #[serde(alias = "lesson")]
    pub classroom: Classroom,
    /// This is `None` while there is nothing to simulate. It has no exact values while they are hidden.
    #[serde(skip)]
    pub(super) study: Option<Study>,
    #[serde(skip)]
    pub(super) driver: Option<Driver>,
    /// These are of the same subject, with other seeds.
    #[serde(skip)]
    pub(super) earlier_runs: Vec<Run>,
    #[serde(skip)]
    pub(super) pinned: Option<Pinned>,
    /// The run is to start afresh when next it catches up.
    #[serde(skip)]
    pub(super) starts_next: bool,
    #[serde(skip)]
    pub(super) is_newly_linked: bool,
}

impl Simulation {
    pub const MANY_RUNS_CHART: &str = "many-runs-chart";

    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    pub fn driver(&self) -> Option<&Driver> {
        self.driver.as_ref()
    }

    pub fn charted(&self) -> Option<(&Section, &Row)> {
        let study = self.study()?;
        study.find(self.settings.outcome.as_ref().unwrap_or(&study.featured.key()))
    }

    /// The row that a precision is for.
    pub fn watched(&self) -> Option<&Row> {
        let named = self.settings.until.as_ref().and_then(|key| self.study()?.find(key));
        named.or(self.charted()).map(|(_, row)| row)
    }

    pub fn has_earlier_runs(&self) -> bool {
        !self.earlier_runs.is_empty()
    }

    /// Unless told otherwise, it leaves a core for the page if there are enough to spare one.
    pub fn workers(&self, world: &World) -> usize {
        let usual = if world.cores <= 2 { world.cores.max(1) } else { (world.cores - 1).min(16) };
        self.settings.workers.unwrap_or(usual)
    }

    /// The version that the link's seed was meant for, if this one deals other cards.
    pub fn other_sampler(&self) -> Option<u32> {
        self.settings.sampler.filter(|&version| version != Sampler::VERSION)
    }

    pub fn is_presenting(&self) -> bool {
        self.classroom.is_presenting && self.charted().is_some()
    }

    pub fn is_running(&self) -> bool {
        self.driver().is_some_and(|driver| driver.phase == Phase::Running)
    }

    pub fn read(&mut self, reader: &mut Reader<'_>) {
        self.settings = reader.run();
        self.is_newly_linked = true;
        self.starts_next = self.settings.starts_itself;
    }

    pub fn read_classroom(&mut self, reader: &mut Reader<'_>) {
        self.classroom = reader.classroom();
    }

    pub(super) fn complete_settings(&mut self, world: &mut World) {
        let is_newly_linked = std::mem::take(&mut self.is_newly_linked);
        let Some(study) = &mut self.study else { return };
        let settings = &mut self.settings;
        // The same seed under other rules would deal related cards, and spoil the comparison.
        if self
            .classroom
            .pin
            .as_ref()
            .is_some_and(|pin| pin.subject != study.subject && Some(pin.seed) == settings.seed)
        {
            settings.seed = None;
        }
        settings.seed.get_or_insert_with(|| world.random_seed());
        settings.sampler.get_or_insert(Sampler::VERSION);
        for (name, key) in [(OUTCOME, &mut settings.outcome), (UNTIL, &mut settings.until)] {
            // A row that a change of rules has taken away needs no message.
            if let Some(value) =
                key.take_if(|key| study.find(key).is_none()).filter(|_| is_newly_linked)
            {
                let expected =
                    Expected::OneOf(study.rows().iter().map(|(_, row)| row.topic.key()).collect());
                world.link_errors.push(LinkError::Param { name, value, expected });
            }
        }
        if self.classroom.hides_exact {
            study.extreme = None;
            study.reference.take_if(|(it, _)| *it == Reference::AnyDeal);
            study
                .sections
                .iter_mut()
                .flat_map(|section| &mut section.rows)
                .for_each(|row| row.exact = None);
        }
    }

    fn plan(&self, world: &World) -> Option<Plan> {
        let outcomes = self.watched()?.outcomes.clone();
        Some(Plan {
            subject: self.study()?.subject.clone(),
            seed: self.settings.seed?,
            trials: self.settings.limit(),
            precision: self
                .settings
                .precision
                .map(|HalfWidth(half_width)| Precision { outcomes, half_width }),
            workers: self.workers(world).min(self.study()?.subject.most_workers()),
        })
    }

    pub(super) fn follow_plan(&mut self, world: &mut World) {
        let plan = self.plan(world);
        let starts = std::mem::take(&mut self.starts_next);
        if (starts || plan.as_ref() != self.driver().map(|driver| &driver.plan))
            && let Some(mut old) =
                std::mem::replace(&mut self.driver, plan.clone().map(Driver::new))
        {
            old.rest(world);
            match plan.filter(|plan| plan.subject == old.plan.subject) {
                Some(plan) if plan.seed != old.plan.seed && old.trials() > 0 => {
                    self.earlier_runs.push(old.run)
                }
                Some(_) => {}
                None => self.earlier_runs.clear(),
            }
            self.earlier_runs.drain(..self.earlier_runs.len().saturating_sub(MOST_EARLIER_RUNS));
        }
        if let Some(driver) = &mut self.driver {
            driver.set_pace(self.settings.pace, world);
            if starts {
                driver.start(world);
            }
        }
    }

    /// Takes the run and the guess off the chart, so that the next run deals other cards.
    pub fn clear(&mut self, world: &mut World) {
        self.driver.take().into_iter().for_each(|mut driver| driver.rest(world));
        self.study = None;
        self.earlier_runs.clear();
        self.settings.forget_run();
        self.classroom.guess = None;
    }

    /// Clears the chart, and starts the next study at once, unless a guess is to come first.
    pub fn start_anew(&mut self, world: &mut World) {
        self.clear(world);
        self.starts_next = !self.classroom.hides_exact;
    }

    /// Work that nobody is looking at does not run. The tallies stay for when the screen is back.
    pub fn rest(&mut self, world: &mut World) {
        self.settings.starts_itself = false;
        if std::mem::take(&mut self.classroom.is_presenting) {
            world.ask(Effect::FullScreen(false));
        }
        self.driver.iter_mut().for_each(|driver| driver.rest(world));
    }

    /// Says whether there is something to show at once.
    pub fn receive(
        &mut self,
        worker: WorkerId,
        message: Option<Message>,
        world: &mut World,
    ) -> bool {
        self.driver.as_mut().is_some_and(|driver| driver.receive(worker, message, world))
    }

    pub fn tick(&mut self, world: &mut World) {
        self.driver.iter_mut().for_each(|driver| driver.tick(world));
    }

    pub fn wait_ms(&self) -> Option<f64> {
        let is_watched = self.is_running() && self.settings.pace != Pace::Max;
        self.driver().filter(|driver| driver.is_busy())?;
        Some(if is_watched { WATCHING_TICK_MS } else { FULL_SPEED_TICK_MS })
    }
}
