//! Runs one simulation: its clock, its pace, and what Start, Pause and the rest do.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_timers::callback::Interval;
use niu24::jobs::{Message, Subject, decode};
use niu24::link::Pace;
use niu24::simulation::{Precision, Run};
use yew::Callback;

use super::pool::{Failure, Pool};
use crate::ui::browser::{document, now};

const TICK_MS: u32 = 50;
/// At full speed, redrawing more often would take time from the workers.
const FULL_SPEED_REDRAW_MS: f64 = 240.0;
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Idle,
    Running,
    Paused,
    Done,
}

#[derive(Clone, Copy)]
pub enum Command {
    Start,
    Pause,
    /// Deal so many more, and wait.
    Step(u64),
    SetPace(Pace),
}

pub struct Driver {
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
    last_redraw: f64,
    ticker: Option<Interval>,
    handle: Handle,
}

/// A way to the driver that does not keep it alive.
#[derive(Clone)]
pub struct Handle {
    driver: Weak<RefCell<Driver>>,
    redraw: Callback<()>,
}

impl Handle {
    pub fn send(&self, command: Command) {
        self.with(|driver| driver.obey(command));
    }

    /// `action` says whether to redraw, which must wait until the driver is free again.
    fn with(&self, action: impl FnOnce(&mut Driver) -> bool) {
        if self.driver.upgrade().is_some_and(|driver| action(&mut driver.borrow_mut())) {
            self.redraw.emit(());
        }
    }
}

impl Driver {
    pub fn new(plan: Plan, redraw: Callback<()>) -> Rc<RefCell<Self>> {
        Rc::new_cyclic(|driver| {
            let handle = Handle { driver: driver.clone(), redraw };
            let receiver = handle.clone();
            let listener =
                Rc::new(move |worker, message| receiver.with(|it| it.receive(worker, message)));
            RefCell::new(Self {
                run: Run::new(plan.trials, plan.precision),
                phase: Phase::Idle,
                has_failed: false,
                pace: Pace::default(),
                pool: Pool::new(plan.subject, plan.seed, plan.workers, listener),
                issued: 0,
                goal: 0,
                lap: (0.0, 0),
                earlier_laps_ms: 0.0,
                last_redraw: 0.0,
                ticker: None,
                handle,
            })
        })
    }

    pub fn handle(&self) -> Handle {
        self.handle.clone()
    }

    pub fn trials(&self) -> u64 {
        self.run.tally().trials
    }

    pub fn elapsed_ms(&self) -> f64 {
        self.earlier_laps_ms + if self.phase == Phase::Running { now() - self.lap.0 } else { 0.0 }
    }

    /// Trials a second: of the current lap while running, else of the whole run.
    pub fn speed(&self) -> Option<f64> {
        let (trials, ms) = match self.phase {
            Phase::Running => (self.trials() - self.lap.1, now() - self.lap.0),
            _ => (self.trials(), self.earlier_laps_ms),
        };
        (trials > 0 && ms > 0.0).then(|| trials as f64 * 1000.0 / ms)
    }

    pub fn remaining_ms(&self) -> Option<f64> {
        let (done, all) = (self.trials() as f64, self.run.expected_trials() as f64);
        let keeps_pace = self.pace == Pace::Watch && self.goal < self.trials().saturating_mul(4);
        let seconds =
            if keeps_pace { (all / done).log10() } else { (all - done) / self.speed()? };
        (self.phase == Phase::Running).then_some(seconds * 1000.0)
    }

    fn obey(&mut self, command: Command) -> bool {
        match (command, self.phase) {
            (Command::SetPace(pace), phase) => {
                self.pace = pace;
                self.enter(phase);
            }
            (Command::Start, Phase::Idle | Phase::Paused) => self.enter(Phase::Running),
            (Command::Pause, Phase::Running) => self.halt(),
            (Command::Step(count), Phase::Idle | Phase::Paused) => {
                self.enter(Phase::Paused);
                self.goal += count;
            }
            _ => return false,
        }
        self.has_failed &= matches!(command, Command::SetPace(_));
        self.supply();
        true
    }

    fn enter(&mut self, phase: Phase) {
        self.earlier_laps_ms = self.elapsed_ms();
        self.lap = (now(), self.trials());
        self.phase = phase;
        self.ticker = (phase == Phase::Running).then(|| {
            let handle = self.handle();
            Interval::new(TICK_MS, move || handle.with(Self::tick))
        });
    }

    /// Pauses on the spot. Batches that are still out will be dealt again, with the same result.
    fn halt(&mut self) {
        self.enter(Phase::Paused);
        self.pool.abandon();
        self.run.forget_early_batches();
        (self.issued, self.goal) = (self.trials(), self.trials());
    }

    fn fail(&mut self) {
        self.pool.dismiss();
        self.halt();
        self.has_failed = true;
    }

    fn tick(&mut self) -> bool {
        self.supply();
        let is_due = self.pace == Pace::Watch || now() - self.last_redraw >= FULL_SPEED_REDRAW_MS;
        if is_due {
            self.last_redraw = now();
        }
        self.has_failed || (is_due && !document().hidden())
    }

    fn receive(&mut self, worker: usize, message: Option<Message>) -> bool {
        match message {
            Some(Message::Report(bytes)) => match decode(&bytes) {
                Some(batch) if self.pool.deliver(worker) => self.run.add(batch),
                Some(_) => {}
                None => self.fail(),
            },
            Some(_) => return false,
            None => self.fail(),
        }
        if self.run.is_done() {
            self.enter(Phase::Done);
            self.pool.dismiss();
        }
        // At the watching pace the clock hands out the next trials, unless the workers are behind.
        if self.issued < self.goal {
            self.supply();
        }
        self.phase != Phase::Running
    }

    /// Hands out as many trials as the pace allows and the workers have room for.
    fn supply(&mut self) {
        if self.phase == Phase::Running {
            let watched = (self.lap.1.max(1) as f64) * 10f64.powf((now() - self.lap.0) / 1000.0);
            self.goal = if self.pace == Pace::Watch { watched as u64 } else { u64::MAX };
        }
        while self.phase != Phase::Done && self.run.early_batches() < MOST_EARLY_BATCHES {
            let trials = self.issued..self.goal.min(self.run.batch_limit(self.issued));
            if trials.is_empty() {
                return;
            }
            match self.pool.offer(trials) {
                Ok(Some(end)) => self.issued = end,
                Ok(None) => return,
                Err(Failure) => return self.fail(),
            }
        }
    }
}
