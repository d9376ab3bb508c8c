use super::Study;
use crate::jobs::{SampleBatch, Subject};
use crate::link::PinnedRun;
use crate::simulation::Run;
use crate::world::World;

/// What is known of a [`PinnedRun`]. One that came by a link has to be dealt again.
#[derive(Clone)]
pub(super) struct Pinned {
    pub of: PinnedRun,
    pub run: Option<Run>,
    pub study: Option<Study>,
}

impl Pinned {
    pub fn new(of: PinnedRun, run: Option<Run>) -> Self {
        Self { of, run, study: None }
    }

    pub fn job(&self) -> Option<SampleBatch> {
        let PinnedRun { subject, seed, trials } = self.of.clone();
        let is_due = self.run.is_none() && subject.question().is_none();
        is_due.then_some(SampleBatch { subject, seed, trials: 0..trials })
    }

    pub fn catch_up(&mut self, world: &mut World) {
        match &self.of.subject {
            Subject::Solvable(rules, deal) => {
                self.study = Some(Study::of_solvable(*rules, *deal, world))
            }
            Subject::Category(table) | Subject::Table(table) => {
                self.study.get_or_insert_with(|| Study::of_endings(table, &table.count_endings(0)));
            }
            Subject::Question(_) => {}
        }
        world.want(self.job());
        if let Some(batch) = world.work(self.job()).report {
            self.run.insert(Run::new(self.of.trials, None)).add((*batch).clone());
        }
    }
}
