use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use niu24::jobs::{Job, Message, Request, decode};
use yew::prelude::*;

use super::Worker;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// There is no job.
    Idle,
    /// With the share done, if the job tells it.
    Working(Option<f32>),
    Done,
    Stopped,
    Failed,
}

/// How a job stands, and the means to stop it or run it again.
#[derive(Clone, PartialEq)]
pub struct JobState {
    pub status: Status,
    pub stop: Callback<()>,
    pub retry: Callback<()>,
}

impl JobState {
    pub fn is_working(&self) -> bool {
        matches!(self.status, Status::Working(_))
    }
}

type Decoder = fn(&[u8]) -> Option<Rc<dyn Any>>;

/// One run of one job. Reports are held without their type so that this code is compiled once.
struct Task {
    status: Cell<Status>,
    report: RefCell<Option<Rc<dyn Any>>>,
    worker: RefCell<Option<Worker>>,
    redraw: UseForceUpdateHandle,
}

impl Task {
    fn start(request: Option<Request>, decoder: Decoder, redraw: UseForceUpdateHandle) -> Rc<Self> {
        let status = Cell::new(Status::Idle);
        let task = Rc::new(Self {
            status,
            report: RefCell::default(),
            worker: RefCell::default(),
            redraw,
        });
        if let Some(request) = request {
            let listening = Rc::downgrade(&task);
            let worker = Worker::new(Rc::new(move |message| {
                listening.upgrade().inspect(|task| task.receive(message, decoder));
            }));
            let worker = worker.ok().filter(|worker| worker.send(&request).is_ok());
            task.status.set(if worker.is_some() { Status::Working(None) } else { Status::Failed });
            task.worker.replace(worker);
        }
        task
    }

    fn receive(&self, message: Option<Message>, decoder: Decoder) {
        let status = match message {
            Some(Message::Progress(share)) => Status::Working(Some(share)),
            Some(Message::Report(bytes)) => decoder(&bytes).map_or(Status::Failed, |report| {
                self.report.replace(Some(report));
                self.status.get()
            }),
            Some(Message::Done) => Status::Done,
            None => Status::Failed,
        };
        self.set_status(status);
    }

    fn set_status(&self, status: Status) {
        self.status.set(status);
        if !matches!(status, Status::Working(_)) {
            self.worker.take();
        }
        self.redraw.force_update();
    }

    fn state(self: &Rc<Self>, attempt: UseStateHandle<u32>) -> JobState {
        // A weak reference, so that a button that is still on screen does not keep old work alive.
        let task = Rc::downgrade(self);
        JobState {
            status: self.status.get(),
            stop: Callback::from(move |()| {
                drop(task.upgrade().inspect(|it| it.set_status(Status::Stopped)))
            }),
            retry: Callback::from(move |()| attempt.set(*attempt + 1)),
        }
    }
}

/// Runs a job in a worker and gives its latest report. A change of job drops the old one, with
/// everything it has reported.
#[hook]
pub fn use_job<J>(job: Option<J>) -> (Option<Rc<J::Report>>, JobState)
where
    J: Job + 'static,
{
    let (attempt, redraw) = (use_state(|| 0), use_force_update());
    let task = use_memo((job, *attempt), |(job, _)| {
        let decoder: Decoder = |bytes| Some(Rc::new(decode::<J::Report>(bytes)?));
        Task::start(job.clone().map(Into::into), decoder, redraw)
    });
    let report = task.report.borrow().clone().and_then(|report| report.downcast().ok());
    (report, task.state(attempt))
}
