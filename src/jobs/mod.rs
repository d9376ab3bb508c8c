//! The work that the page hands to workers, and the messages between them.

mod counting;
mod questions;
mod sampling;
mod solving;

use std::any::Any;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use counting::{CountDuels, CountOdds, CountTiles, ListHands, OddsBySize, OddsByTarget};
pub use questions::{CountResults, CountSeries};
pub use sampling::{ManyRuns, SampleBatch, Subject, generate_words};
pub use solving::{Answer, DrawTiles, FindHint, FindOne, Solve};

use crate::simulation::Trials;
use crate::twenty_four::Portion;

/// A search of large hands takes some tens of megabytes. So many workers may count them at once,
/// and as many again may simulate them.
pub const MOST_SEARCHING_WORKERS: usize = 4;

/// Work that reports its result, perhaps several times as it grows. Each report replaces the last.
pub trait Job: Clone + PartialEq + Into<Request> {
    type Report: Serialize + DeserializeOwned + 'static;

    fn run(self, worker: &mut Context<'_, Self>);

    /// How the reports of two portions make one, if it is long enough to share among workers.
    fn joiner(&self) -> Option<Joiner> {
        None
    }
}

/// A report without its type, so that one list can hold the reports of all jobs.
pub type AnyReport = Box<dyn Any>;
/// `None` unless both are reports of its job.
pub type Joiner = fn(AnyReport, AnyReport) -> Option<AnyReport>;

macro_rules! requests {
    ($($job:ident),*) => {
        #[derive(Clone, PartialEq, Serialize, Deserialize)]
        pub enum Request {
            $($job($job),)*
            /// Of a job that has a [`Job::joiner`].
            Portion(Portion, Box<Request>),
        }

        $(impl From<$job> for Request {
            fn from(job: $job) -> Self {
                Self::$job(job)
            }
        })*

        impl Runner {
            fn run_portion(&mut self, request: Request, portion: Portion, post: &mut dyn FnMut(Message)) {
                match request {
                    $(Request::$job(job) => job.run(&mut Context::new(self, portion, post)),)*
                    Request::Portion(portion, request) => self.run_portion(*request, portion, post),
                }
            }
        }
    };
}

requests!(
    Solve,
    FindOne,
    FindHint,
    DrawTiles,
    CountOdds,
    CountTiles,
    OddsBySize,
    OddsByTarget,
    ListHands,
    CountDuels,
    CountResults,
    CountSeries,
    SampleBatch,
    ManyRuns
);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Message {
    /// The share of the work that is done.
    Progress(f32),
    /// An encoded [`Job::Report`].
    Report(Vec<u8>),
    Done,
}

/// What a worker keeps from one job to the next.
#[derive(Default)]
pub struct Runner {
    sampler: Option<((Subject, u64), Box<dyn Trials>)>,
}

impl Runner {
    /// Runs one job to its end, which is always a [`Message::Done`].
    pub fn run(&mut self, request: Request, post: &mut dyn FnMut(Message)) {
        self.run_portion(request, Portion::WHOLE, post);
        post(Message::Done);
    }
}

/// A running job's way to its worker and to the page.
pub struct Context<'a, J> {
    runner: &'a mut Runner,
    portion: Portion,
    post: &'a mut dyn FnMut(Message),
    job: std::marker::PhantomData<J>,
}

impl<'a, J: Job> Context<'a, J> {
    fn new(runner: &'a mut Runner, portion: Portion, post: &'a mut dyn FnMut(Message)) -> Self {
        Self { runner, portion, post, job: std::marker::PhantomData }
    }

    fn progress(&mut self, share: f32) {
        (self.post)(Message::Progress(share));
    }

    fn report(&mut self, report: &J::Report) {
        (self.post)(Message::Report(encode(report)));
    }
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("every message has a known length")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
