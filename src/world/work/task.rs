//! One job, on one worker or shared among several.

use std::any::Any;
use std::rc::Rc;

use super::pace::Pace;
use super::{JobState, Outbox, Status};
use crate::jobs::{AnyReport, Joiner, Message, Request};
use crate::twenty_four::Portion;
use crate::world::{Effect, WorkerId};

pub type Decoder = fn(&[u8]) -> Option<AnyReport>;

/// One of the workers on a job.
#[derive(Clone)]
pub struct Helper {
    worker: WorkerId,
    progress: f32,
    report: Option<Vec<u8>>,
    is_done: bool,
}

#[derive(Clone)]
pub struct Task {
    pub request: Request,
    pub decoder: Decoder,
    /// If several workers can share it.
    pub joiner: Option<Joiner>,
    /// At least one.
    pub helpers: Vec<Helper>,
    pub status: Status,
    pub started: f64,
    pub pace: Pace,
    pub report: Option<Rc<dyn Any>>,
    pub is_wanted: bool,
    pub is_asked_for: bool,
}

impl Task {
    pub fn is_working(&self) -> bool {
        matches!(self.status, Status::Working(_))
    }

    pub fn employs(&self, worker: WorkerId) -> bool {
        self.helpers.iter().any(|it| it.worker == worker)
    }

    pub fn state(&self, now: f64) -> JobState {
        JobState {
            worker: self.helpers[0].worker,
            status: self.status,
            elapsed_ms: now - self.started,
            left_ms: self.pace.left_ms(now - self.started),
        }
    }

    pub fn start(&mut self, free_workers: usize, now: f64, outbox: &mut Outbox) {
        let count = if self.joiner.is_some() { free_workers.max(1) } else { 1 };
        self.helpers.clear();
        self.pace = Pace::default();
        for portion in Portion::each_of(count as u8) {
            let (worker, request) = (outbox.hire(), Box::new(self.request.clone()));
            let request =
                if count > 1 { Request::Portion(portion, request).into() } else { request };
            outbox.push(Effect::Work(worker, request));
            self.helpers.push(Helper { worker, progress: 0.0, report: None, is_done: false });
        }
        (self.status, self.report, self.started) = (Status::Working(None), None, now);
    }

    /// Says whether the worker is still on this job.
    pub fn hear(
        &mut self,
        worker: WorkerId,
        message: Option<&Message>,
        now: f64,
        outbox: &mut Outbox,
    ) -> bool {
        let Some(helper) = self.helpers.iter_mut().find(|it| it.worker == worker && !it.is_done)
        else {
            return false;
        };
        match message {
            Some(&Message::Progress(share)) => {
                helper.progress = share;
                let done: f32 = self.helpers.iter().map(|it| it.progress).sum();
                let share = done / self.helpers.len() as f32;
                self.status = Status::Working(Some(share));
                self.pace.note(now - self.started, share);
            }
            Some(Message::Report(bytes)) => {
                helper.report = Some(bytes.clone());
                if self.helpers.iter().all(|it| it.report.is_some()) {
                    match self.joined_reports() {
                        Some(report) => self.report = Some(report.into()),
                        None => self.end(Status::Failed, outbox),
                    }
                }
            }
            Some(Message::Done) => {
                (helper.progress, helper.is_done) = (1.0, true);
                if self.helpers.iter().all(|it| it.is_done) {
                    self.end(Status::Done, outbox);
                }
            }
            None => self.end(Status::Failed, outbox),
        }
        true
    }

    fn joined_reports(&self) -> Option<AnyReport> {
        let mut reports = self.helpers.iter().map(|it| (self.decoder)(it.report.as_ref()?));
        let first = reports.next()??;
        reports.try_fold(first, |joined, next| self.joiner?(joined, next?))
    }

    pub fn end(&mut self, status: Status, outbox: &mut Outbox) {
        if self.is_working() {
            self.status = status;
            for helper in &mut self.helpers {
                helper.report = None;
                outbox.push(Effect::Dismiss(helper.worker));
            }
        }
    }
}
