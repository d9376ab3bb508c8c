//! The simulation that every odds page has: its settings, its run and the row that is charted.

mod driver;
mod pool;
mod study;

pub use driver::{Driver, Phase, Plan};
pub use study::{Heading, Row, Section, Study, Topic};

use super::{Work, WorkerId, World};
use crate::jobs::{Job, ManyRuns, Message};
use crate::link::{Expected, HalfWidth, LinkError, OUTCOME, Pace, Reader, RunSettings};
use crate::simulation::{Precision, Sampler};

const WATCHING_TICK_MS: f64 = 50.0;
/// Redrawing more often would take time from the workers.
const FULL_SPEED_TICK_MS: f64 = 250.0;
/// Enough to show the band closing, and soon done a hundred times over.
const MOST_TRIALS_OF_MANY_RUNS: u64 = 100_000;

#[derive(Clone, Copy, Debug)]
pub enum RunAction {
    Start,
    Pause,
    /// Deal so many more, and wait.
    Step(u64),
    Reset,
    NewSeed,
    Pace(Pace),
    Precision(Option<HalfWidth>),
    Chart(Topic),
    ManyRuns,
    Export,
}

#[derive(Default)]
pub struct Simulation {
    pub settings: RunSettings,
    pub shows_many_runs: bool,
    /// `None` while the screen has nothing to simulate.
    study: Option<Study>,
    driver: Option<Driver>,
    /// A link has just been read, and what it asks for is still to be done.
    is_newly_linked: bool,
}

impl Simulation {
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

    /// Unless told otherwise, it leaves a core for the page if there are enough to spare one.
    pub fn workers(&self, world: &World) -> usize {
        let usual = if world.cores <= 2 { world.cores.max(1) } else { (world.cores - 1).min(16) };
        self.settings.workers.unwrap_or(usual)
    }

    /// The version that the link's seed was meant for, if this one deals other cards.
    pub fn other_sampler(&self) -> Option<u32> {
        self.settings.sampler.filter(|&version| version != Sampler::VERSION)
    }

    fn many_runs_job(&self) -> Option<ManyRuns> {
        let (plan, (_, row)) = (&self.driver()?.plan, self.charted()?);
        (self.shows_many_runs && row.exact.is_some()).then(|| ManyRuns {
            subject: plan.subject.clone(),
            seed: plan.seed,
            trials: plan.trials.min(MOST_TRIALS_OF_MANY_RUNS),
            outcomes: row.outcomes.clone(),
        })
    }

    pub fn many_runs<'a>(&self, world: &'a World) -> Work<'a, <ManyRuns as Job>::Report> {
        world.work(self.many_runs_job())
    }

    pub(super) fn read(&mut self, reader: &mut Reader<'_>) {
        (self.settings, self.is_newly_linked) = (reader.run(), true);
    }

    pub(super) fn settle(&mut self, study: Option<Study>, world: &mut World) {
        self.study = study;
        let is_newly_linked = std::mem::take(&mut self.is_newly_linked);
        if let Some(study) = &self.study {
            self.settings.seed.get_or_insert_with(|| world.random_seed());
            self.settings.sampler.get_or_insert(Sampler::VERSION);
            // A row that a change of rules has taken away needs no message.
            let unknown = self.settings.outcome.take_if(|key| study.find(key).is_none());
            if let Some(value) = unknown.filter(|_| is_newly_linked) {
                let expected =
                    Expected::OneOf(study.rows().iter().map(|(_, row)| row.topic.key()).collect());
                world.link_errors.push(LinkError::Param { name: OUTCOME, value, expected });
            }
        }
        let (plan, starts) = (self.plan(world), is_newly_linked && self.settings.starts_itself);
        if starts || plan.as_ref() != self.driver().map(|driver| &driver.plan) {
            self.discard_run(world);
            self.driver = plan.map(Driver::new);
        }
        if let Some(driver) = &mut self.driver {
            driver.set_pace(self.settings.pace, world);
            if starts {
                driver.start(world);
            }
        }
        world.want(self.many_runs_job());
    }

    fn plan(&self, world: &World) -> Option<Plan> {
        let outcomes = self.charted()?.1.outcomes.clone();
        Some(Plan {
            subject: self.study()?.subject.clone(),
            seed: self.settings.seed?,
            trials: self.settings.limit(),
            precision: self
                .settings
                .precision
                .map(|HalfWidth(half_width)| Precision { outcomes, half_width }),
            workers: self.workers(world),
        })
    }

    fn discard_run(&mut self, world: &mut World) {
        self.driver.take().iter_mut().for_each(|driver| driver.rest(world));
    }

    pub(super) fn act(&mut self, action: RunAction, world: &mut World) {
        let Some((study, driver)) = self.study.as_ref().zip(self.driver.as_mut()) else { return };
        match action {
            RunAction::Start => driver.start(world),
            RunAction::Pause => driver.pause(world),
            RunAction::Step(count) => driver.step(count, world),
            RunAction::Reset => self.discard_run(world),
            RunAction::NewSeed => {
                (self.settings.seed, self.settings.sampler) = (None, None);
                world.step();
            }
            RunAction::Pace(pace) => self.settings.pace = pace,
            RunAction::Precision(precision) => {
                self.settings.precision = precision;
                world.step();
            }
            RunAction::Chart(topic) => self.settings.outcome = Some(topic.key()),
            RunAction::ManyRuns => self.shows_many_runs ^= true,
            RunAction::Export => {
                world.save_csv("niu24-run.csv", Study::CSV_HEADER, study.csv_rows(&driver.run))
            }
        }
    }

    /// Work that nobody is looking at does not run. The tallies stay for when the screen is back.
    pub(super) fn rest(&mut self, world: &mut World) {
        self.settings.starts_itself = false;
        self.driver.iter_mut().for_each(|driver| driver.rest(world));
    }

    /// Says whether there is something to show at once.
    pub(super) fn receive(
        &mut self,
        worker: WorkerId,
        message: Option<Message>,
        world: &mut World,
    ) -> bool {
        self.driver.as_mut().is_some_and(|driver| driver.receive(worker, message, world))
    }

    pub(super) fn tick(&mut self, world: &mut World) {
        self.driver.iter_mut().for_each(|driver| driver.supply(world));
    }

    pub(super) fn wait_ms(&self) -> Option<f64> {
        self.driver().filter(|driver| driver.phase == Phase::Running)?;
        Some(if self.settings.pace == Pace::Watch { WATCHING_TICK_MS } else { FULL_SPEED_TICK_MS })
    }
}
