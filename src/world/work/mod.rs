//! The jobs under way, each on workers of its own, and what they have reported.

mod pace;
mod task;

use std::mem::discriminant;
use std::rc::Rc;

use super::{Effect, WorkerId};
use crate::jobs::{Job, MOST_SEARCHING_WORKERS, Message, Request, decode};
use pace::Pace;
use task::{Decoder, Task};

/// How long a job that nobody asked for may take.
const UNASKED_MS: f64 = 2000.0;

/// The effects of the event in hand.
#[derive(Clone, Default)]
pub struct Outbox {
    effects: Vec<Effect>,
    workers_hired: u64,
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn hire(&mut self) -> WorkerId {
        self.workers_hired += 1;
        WorkerId(self.workers_hired)
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// With the share done, if the job tells it.
    Working(Option<f32>),
    Done,
    Stopped,
    /// It turned out long, and waits to be asked for.
    Postponed,
    Failed,
}

#[derive(Clone, Copy, PartialEq)]
pub struct JobState {
    /// The first, if it has several.
    pub worker: WorkerId,
    pub status: Status,
    pub elapsed_ms: f64,
    /// This is a rough guess.
    pub left_ms: Option<f64>,
}

/// A job as a screen sees it. Both parts are `None` if there is no job.
#[derive(Clone)]
pub struct Work<R> {
    pub report: Option<Rc<R>>,
    pub state: Option<JobState>,
}

impl<R> Work<R> {
    pub fn is_working(&self) -> bool {
        self.state.is_some_and(|state| matches!(state.status, Status::Working(_)))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Now,
    IfQuick,
    /// It is not to run, but what it has come to is kept.
    NotNow,
}

#[derive(Clone)]
pub struct Jobs {
    tasks: Vec<Task>,
    cores: usize,
}

impl Jobs {
    pub fn new(cores: usize) -> Self {
        Self { tasks: Vec::new(), cores }
    }

    pub fn want<J: Job>(&mut self, job: J, need: Need, now: f64, outbox: &mut Outbox) {
        let decoder: Decoder = |bytes| Some(Box::new(decode::<J::Report>(bytes)?));
        let joiner = job.joiner();
        let request = job.into();
        if let Some(task) = self.tasks.iter_mut().find(|task| task.request == request) {
            task.is_wanted |= need != Need::NotNow || !task.is_working();
            if need == Need::IfQuick && !task.is_asked_for && now - task.started > UNASKED_MS {
                task.end(Status::Postponed, outbox);
            }
        } else if need != Need::NotNow {
            let mut task = Task {
                request,
                decoder,
                joiner,
                helpers: Vec::new(),
                status: Status::Stopped,
                started: now,
                pace: Pace::default(),
                report: None,
                is_wanted: true,
                is_asked_for: need == Need::Now,
            };
            task.start(self.free_workers(|it| it.is_wanted), now, outbox);
            self.tasks.push(task);
        }
    }

    /// How many a shared job may take, beside the shared jobs that are to go on.
    fn free_workers(&self, goes_on: fn(&Task) -> bool) -> usize {
        let others =
            self.tasks.iter().filter(|it| it.joiner.is_some() && it.is_working() && goes_on(it));
        let taken = others.map(|it| it.helpers.len()).sum();
        self.cores.min(MOST_SEARCHING_WORKERS).saturating_sub(taken)
    }

    /// Drops what was not asked for since the last sweep. A finished job stays until another of
    /// its kind is wanted, so that a screen that is shown again need not count again.
    pub fn sweep(&mut self, outbox: &mut Outbox) {
        let wanted = self.tasks.iter().filter(|task| task.is_wanted);
        let kinds: Vec<_> = wanted.map(|task| discriminant(&task.request)).collect();
        self.tasks.retain_mut(|task| {
            let stays = std::mem::take(&mut task.is_wanted)
                || (task.status == Status::Done && !kinds.contains(&discriminant(&task.request)));
            if !stays {
                task.end(Status::Stopped, outbox);
            }
            stays
        });
    }

    pub fn work<J: Job>(&self, job: Option<J>, now: f64) -> Work<J::Report> {
        let task = job.and_then(|job| self.find(&job.into()));
        Work {
            report: task.and_then(|task| task.report.clone()?.downcast().ok()),
            state: task.map(|task| task.state(now)),
        }
    }

    fn find(&self, request: &Request) -> Option<&Task> {
        self.tasks.iter().find(|task| task.request == *request)
    }

    pub fn first_unfinished(&self, now: f64) -> Option<JobState> {
        self.tasks.iter().find(|task| task.status != Status::Done).map(|task| task.state(now))
    }

    pub fn any_working(&self) -> bool {
        self.tasks.iter().any(Task::is_working)
    }

    /// Says whether the worker is on one of these jobs.
    pub fn receive(
        &mut self,
        worker: WorkerId,
        message: Option<&Message>,
        now: f64,
        outbox: &mut Outbox,
    ) -> bool {
        self.tasks
            .iter_mut()
            .any(|task| task.is_working() && task.hear(worker, message, now, outbox))
    }

    pub fn stop(&mut self, worker: WorkerId, outbox: &mut Outbox) {
        if let Some(task) = self.tasks.iter_mut().find(|task| task.employs(worker)) {
            task.end(Status::Stopped, outbox);
        }
    }

    /// Those that are still wanted then start afresh.
    pub fn forget_stopped(&mut self) {
        self.tasks.retain(|task| task.status != Status::Stopped);
    }

    /// Starts a job that did not finish afresh, with all the time it needs.
    pub fn retry(&mut self, worker: WorkerId, now: f64, outbox: &mut Outbox) {
        let free_workers = self.free_workers(|_| true);
        let is_unfinished = |task: &&mut Task| !task.is_working() && task.status != Status::Done;
        if let Some(task) =
            self.tasks.iter_mut().filter(is_unfinished).find(|it| it.employs(worker))
        {
            task.is_asked_for = true;
            task.start(free_workers, now, outbox);
        }
    }
}
