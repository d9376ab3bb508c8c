//! The jobs under way, each on a worker of its own, and what they have reported.

use std::any::Any;
use std::mem::discriminant;

use super::Effect;
use crate::jobs::{Job, Message, Request, decode};

/// How long a job that nobody asked for may take.
const UNASKED_MS: f64 = 2000.0;

/// Never used twice, so a late reply cannot pass for another worker's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkerId(u64);

/// The effects of the event in hand.
#[derive(Default)]
pub(super) struct Outbox {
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

#[derive(Clone, Copy)]
pub struct JobState {
    pub worker: WorkerId,
    pub status: Status,
    pub elapsed_ms: f64,
}

/// A job as a screen sees it. Both parts are `None` if there is no job.
pub struct Work<'a, R> {
    pub report: Option<&'a R>,
    pub state: Option<JobState>,
}

impl<R> Work<'_, R> {
    pub fn is_working(&self) -> bool {
        self.state.is_some_and(|state| matches!(state.status, Status::Working(_)))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Need {
    Now,
    IfQuick,
    /// It is not to run, but what it has come to is kept.
    NotNow,
}

/// Reports are held without their type, so that this code is compiled once.
type Decoder = fn(&[u8]) -> Option<Box<dyn Any>>;

struct Task {
    request: Request,
    decoder: Decoder,
    worker: WorkerId,
    status: Status,
    started: f64,
    report: Option<Box<dyn Any>>,
    is_wanted: bool,
    is_asked_for: bool,
}

impl Task {
    fn is_working(&self) -> bool {
        matches!(self.status, Status::Working(_))
    }

    fn end(&mut self, status: Status, outbox: &mut Outbox) {
        if self.is_working() {
            self.status = status;
            outbox.push(Effect::Dismiss(self.worker));
        }
    }
}

#[derive(Default)]
pub(super) struct Jobs(Vec<Task>);

impl Jobs {
    pub fn want<J: Job>(&mut self, job: J, need: Need, now: f64, outbox: &mut Outbox) {
        let decoder: Decoder = |bytes| Some(Box::new(decode::<J::Report>(bytes)?));
        self.want_request(job.into(), decoder, need, now, outbox);
    }

    fn want_request(
        &mut self,
        request: Request,
        decoder: Decoder,
        need: Need,
        now: f64,
        outbox: &mut Outbox,
    ) {
        if let Some(task) = self.0.iter_mut().find(|task| task.request == request) {
            task.is_wanted |= need != Need::NotNow || !task.is_working();
            if need == Need::IfQuick && !task.is_asked_for && now - task.started > UNASKED_MS {
                task.end(Status::Postponed, outbox);
            }
        } else if need != Need::NotNow {
            let (worker, status) = (outbox.hire(), Status::Working(None));
            outbox.push(Effect::Work(worker, Box::new(request.clone())));
            self.0.push(Task {
                request,
                decoder,
                worker,
                status,
                started: now,
                report: None,
                is_wanted: true,
                is_asked_for: need == Need::Now,
            });
        }
    }

    /// Drops what was not asked for since the last sweep. A finished job stays until another of
    /// its kind is wanted, so that a screen that is shown again need not count again.
    pub fn sweep(&mut self, outbox: &mut Outbox) {
        let wanted = self.0.iter().filter(|task| task.is_wanted);
        let kinds: Vec<_> = wanted.map(|task| discriminant(&task.request)).collect();
        self.0.retain_mut(|task| {
            let stays = std::mem::take(&mut task.is_wanted)
                || (task.status == Status::Done && !kinds.contains(&discriminant(&task.request)));
            if !stays {
                task.end(Status::Stopped, outbox);
            }
            stays
        });
    }

    pub fn work<J: Job>(&self, job: Option<J>, now: f64) -> Work<'_, J::Report> {
        let task = job.and_then(|job| self.find(&job.into()));
        Work {
            report: task.and_then(|task| task.report.as_ref()?.downcast_ref()),
            state: task.map(|&Task { worker, status, started, .. }| JobState {
                worker,
                status,
                elapsed_ms: now - started,
            }),
        }
    }

    fn find(&self, request: &Request) -> Option<&Task> {
        self.0.iter().find(|task| task.request == *request)
    }

    pub fn any_working(&self) -> bool {
        self.0.iter().any(Task::is_working)
    }

    /// Says whether the worker is on one of these jobs.
    pub fn receive(
        &mut self,
        worker: WorkerId,
        message: Option<&Message>,
        outbox: &mut Outbox,
    ) -> bool {
        let Some(task) = self.0.iter_mut().find(|it| it.worker == worker && it.is_working()) else {
            return false;
        };
        match message {
            Some(&Message::Progress(share)) => task.status = Status::Working(Some(share)),
            Some(Message::Report(bytes)) => match (task.decoder)(bytes) {
                Some(report) => task.report = Some(report),
                None => task.end(Status::Failed, outbox),
            },
            Some(Message::Done) => task.end(Status::Done, outbox),
            None => task.end(Status::Failed, outbox),
        }
        true
    }

    pub fn stop(&mut self, worker: WorkerId, outbox: &mut Outbox) {
        if let Some(task) = self.0.iter_mut().find(|task| task.worker == worker) {
            task.end(Status::Stopped, outbox);
        }
    }

    /// Starts a job that did not finish afresh, with all the time it needs.
    pub fn retry(&mut self, worker: WorkerId, now: f64, outbox: &mut Outbox) {
        let is_unfinished = |task: &&mut Task| !task.is_working() && task.status != Status::Done;
        if let Some(task) =
            self.0.iter_mut().filter(is_unfinished).find(|task| task.worker == worker)
        {
            (task.worker, task.status, task.report) = (outbox.hire(), Status::Working(None), None);
            (task.started, task.is_asked_for) = (now, true);
            outbox.push(Effect::Work(task.worker, Box::new(task.request.clone())));
        }
    }
}
