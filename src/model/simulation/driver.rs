//! Runs one simulation: its clock, its pace, and what Start, Pause and the rest do.

use super::pool::Pool;
use crate::jobs::{Message, Subject, decode};
use crate::link::Pace;
use crate::model::{WorkerId, World};
use crate::simulation::{Batch, Precision, Run};

/// Bounds the memory held for results that wait on one slow worker.
const MOST_EARLY_BATCHES: usize = 256;

/// Everything that decides a run. If any of it changes, the run starts afresh.
#[derive(Clone, PartialEq)]
pub struct Plan {
    pub subject: Subject,
    pub seed: u64,
    pub trials: u64,
    pub precision: Option<Precision>,
    pub workers: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Idle,
    Running,
    Paused,
    Done,
}

pub struct Driver {
    pub plan: Plan,
    pub run: Run,
    pub phase: Phase,
    pub has_failed: bool,
    pace: Pace,
    pool: Pool,
    /// Trials up to here have been handed out, and may be up to `goal`.
    issued: u64,
    goal: u64,
    /// The time and the trial count when it last started or changed pace.
    lap: (f64, u64),
    earlier_laps_ms: f64,
}

impl Driver {
    pub(super) fn new(plan: Plan) -> Self {
        Self {
            run: Run::new(plan.trials, plan.precision.clone()),
            plan,
            phase: Phase::Idle,
            has_failed: false,
            pace: Pace::default(),
            pool: Pool::default(),
            issued: 0,
            goal: 0,
            lap: (0.0, 0),
            earlier_laps_ms: 0.0,
        }
    }

    pub fn trials(&self) -> u64 {
        self.run.tally().trials
    }

    pub fn elapsed_ms(&self, now: f64) -> f64 {
        self.earlier_laps_ms + if self.phase == Phase::Running { now - self.lap.0 } else { 0.0 }
    }

    /// Trials a second: of the current lap while running, else of the whole run.
    pub fn speed(&self, now: f64) -> Option<f64> {
        let (trials, ms) = match self.phase {
            Phase::Running => (self.trials() - self.lap.1, now - self.lap.0),
            Phase::Idle | Phase::Paused | Phase::Done => (self.trials(), self.earlier_laps_ms),
        };
        (trials > 0 && ms > 0.0).then(|| trials as f64 * 1000.0 / ms)
    }

    pub fn remaining_ms(&self, now: f64) -> Option<f64> {
        let (done, all) = (self.trials() as f64, self.run.expected_trials() as f64);
        let keeps_pace = self.pace == Pace::Watch && self.goal < self.trials().saturating_mul(4);
        let seconds =
            if keeps_pace { (all / done).log10() } else { (all - done) / self.speed(now)? };
        (self.phase == Phase::Running).then_some(seconds * 1000.0)
    }

    fn is_at_rest(&self) -> bool {
        matches!(self.phase, Phase::Idle | Phase::Paused)
    }

    pub(super) fn start(&mut self, world: &mut World) {
        if self.is_at_rest() {
            self.has_failed = false;
            self.enter(Phase::Running, world.now);
            self.supply(world);
        }
    }

    /// Deals so many more, and waits.
    pub(super) fn step(&mut self, count: u64, world: &mut World) {
        if self.is_at_rest() {
            self.has_failed = false;
            self.enter(Phase::Paused, world.now);
            self.goal = self.goal.saturating_add(count);
            self.supply(world);
        }
    }

    /// Pauses on the spot. Batches that are still out will be dealt again, with the same result.
    pub(super) fn pause(&mut self, world: &mut World) {
        if matches!(self.phase, Phase::Running | Phase::Paused) {
            self.enter(Phase::Paused, world.now);
            self.pool.abandon(world);
            self.run.forget_early_batches();
            (self.issued, self.goal) = (self.trials(), self.trials());
        }
    }

    /// Pauses, and lets the workers go.
    pub(super) fn rest(&mut self, world: &mut World) {
        self.pool.dismiss(world);
        self.pause(world);
    }

    pub(super) fn set_pace(&mut self, pace: Pace, world: &mut World) {
        if std::mem::replace(&mut self.pace, pace) != pace {
            self.enter(self.phase, world.now);
            self.supply(world);
        }
    }

    fn enter(&mut self, phase: Phase, now: f64) {
        self.earlier_laps_ms = self.elapsed_ms(now);
        (self.lap, self.phase) = ((now, self.trials()), phase);
    }

    /// Says whether there is something to show at once. While it runs, the clock does the showing.
    pub(super) fn receive(
        &mut self,
        worker: WorkerId,
        message: Option<Message>,
        world: &mut World,
    ) -> bool {
        let batch = match message {
            _ if !self.pool.employs(worker) => return false,
            Some(Message::Progress(_) | Message::Done) => return false,
            Some(Message::Report(bytes)) => decode::<Batch>(&bytes),
            None => None,
        };
        match batch {
            Some(batch) if self.pool.deliver(worker, batch.trials(), world.now) => {
                self.run.add(batch)
            }
            Some(_) => {}
            None => {
                self.rest(world);
                self.has_failed = true;
            }
        }
        if self.run.is_done() {
            self.enter(Phase::Done, world.now);
            self.pool.dismiss(world);
        }
        // At the watching pace the clock hands out the next trials, unless the workers are behind.
        if self.issued < self.goal {
            self.supply(world);
        }
        self.phase != Phase::Running
    }

    /// Hands out as many trials as the pace allows and the workers have room for.
    pub(super) fn supply(&mut self, world: &mut World) {
        if self.phase == Phase::Running {
            let watched =
                (self.lap.1.max(1) as f64) * 10f64.powf((world.now - self.lap.0) / 1000.0);
            self.goal = if self.pace == Pace::Watch { watched as u64 } else { u64::MAX };
        }
        while self.phase != Phase::Done && self.run.early_batches() < MOST_EARLY_BATCHES {
            let trials = self.issued..self.goal.min(self.run.batch_limit(self.issued));
            if trials.is_empty() {
                return;
            }
            let Some(end) = self.pool.offer(trials, &self.plan, world) else { return };
            self.issued = end;
        }
    }
}
