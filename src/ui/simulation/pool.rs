//! Keeps a few workers supplied with stretches of trials.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use niu24::jobs::{Message, SampleBatch, Subject};

use crate::ui::browser::now;
use crate::ui::workers::Worker;

/// Long enough to make messages cheap, and short enough that little is lost to a pause.
const BATCH_MS: f64 = 30.0;
/// One batch waits behind the one being dealt, so that a worker never waits for the page.
const QUEUE_LENGTH: usize = 2;

pub type Listener = Rc<dyn Fn(usize, Option<Message>)>;

pub struct Pool {
    subject: Subject,
    seed: u64,
    most_workers: usize,
    listener: Listener,
    hired: Vec<Hired>,
}

struct Hired {
    worker: Worker,
    /// The size of each batch sent, and whether it is still wanted.
    queue: VecDeque<(u64, bool)>,
    /// When it began the batch at the front of the queue.
    since: f64,
    batch_size: u64,
}

/// A worker could not be started or reached.
pub struct Failure;

impl Pool {
    pub fn new(subject: Subject, seed: u64, most_workers: usize, listener: Listener) -> Self {
        Self { subject, seed, most_workers, listener, hired: Vec::new() }
    }

    /// Hands out the start of `trials`, and says where that ends. `None` if every worker is busy.
    pub fn offer(&mut self, trials: Range<u64>) -> Result<Option<u64>, Failure> {
        if self.hired.len() < self.most_workers && self.hired.iter().all(|it| !it.queue.is_empty())
        {
            let (listener, index) = (self.listener.clone(), self.hired.len());
            let worker = Worker::new(Rc::new(move |message| listener(index, message)))
                .map_err(|_| Failure)?;
            self.hired.push(Hired { worker, queue: VecDeque::new(), since: 0.0, batch_size: 16 });
        }
        let least_busy = self.hired.iter_mut().min_by_key(|it| it.queue.len());
        let Some(hired) = least_busy.filter(|it| it.queue.len() < QUEUE_LENGTH) else {
            return Ok(None);
        };
        let end = trials.end.min(trials.start + hired.batch_size);
        let batch = SampleBatch {
            subject: self.subject.clone(),
            seed: self.seed,
            trials: trials.start..end,
        };
        hired.worker.send(&batch.into()).map_err(|_| Failure)?;
        if hired.queue.is_empty() {
            hired.since = now();
        }
        hired.queue.push_back((end - trials.start, true));
        Ok(Some(end))
    }

    /// Notes that a worker has delivered its oldest batch, and says whether that is still wanted.
    pub fn deliver(&mut self, index: usize) -> bool {
        let Some(hired) = self.hired.get_mut(index) else { return false };
        let Some((size, is_wanted)) = hired.queue.pop_front() else { return false };
        let took = now() - std::mem::replace(&mut hired.since, now());
        let fitting = (size as f64 * BATCH_MS / took.max(0.5)) as u64;
        // A batch that was cut short and came back quickly says little about the worker's speed.
        if took > BATCH_MS || fitting > hired.batch_size {
            hired.batch_size = fitting.clamp(1, 8 * hired.batch_size);
        }
        is_wanted
    }

    /// Gives up on the batches that are out. Workers keep what they have learnt, unless one is
    /// deep in a hard hand and would go on for long.
    pub fn abandon(&mut self) {
        if self.hired.iter().any(|it| !it.queue.is_empty() && now() - it.since > 10.0 * BATCH_MS) {
            self.dismiss();
        }
        self.hired.iter_mut().flat_map(|it| &mut it.queue).for_each(|batch| batch.1 = false);
    }

    pub fn dismiss(&mut self) {
        self.hired.clear();
    }
}
