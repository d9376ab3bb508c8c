//! The work that the page hands to workers, and the messages between them.

mod counting;
mod sampling;
mod solving;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use counting::{CountDuels, CountOdds, CountTiles, ListHands, OddsBySize, OddsByTarget};
pub use sampling::{ManyRuns, SampleBatch, Subject, generate_words};
pub use solving::{Answer, DrawTiles, FindHint, FindOne, Solve};

use crate::simulation::Sampler;

/// Work that reports its result, perhaps several times as it grows. Each report replaces the last.
pub trait Job: Clone + PartialEq + Into<Request> {
    type Report: Serialize + DeserializeOwned + 'static;

    fn run(self, worker: &mut Context<'_, Self>);
}

macro_rules! requests {
    ($($job:ident),*) => {
        #[derive(Clone, PartialEq, Serialize, Deserialize)]
        pub enum Request {
            $($job($job)),*
        }

        $(impl From<$job> for Request {
            fn from(job: $job) -> Self {
                Self::$job(job)
            }
        })*

        impl Runner {
            /// Runs one job to its end, which is always a [`Message::Done`].
            pub fn run(&mut self, request: Request, post: &mut dyn FnMut(Message)) {
                match request {
                    $(Request::$job(job) => job.run(&mut Context::new(self, post))),*
                }
                post(Message::Done);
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
    sampler: Option<((Subject, u64), Sampler)>,
}

/// A running job's way to its worker and to the page.
pub struct Context<'a, J> {
    runner: &'a mut Runner,
    post: &'a mut dyn FnMut(Message),
    job: std::marker::PhantomData<J>,
}

impl<'a, J: Job> Context<'a, J> {
    fn new(runner: &'a mut Runner, post: &'a mut dyn FnMut(Message)) -> Self {
        Self { runner, post, job: std::marker::PhantomData }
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
