//! The exact count for a deal. Those of six tiles all come out of one table.

use crate::jobs::{CountOdds, CountTiles};
use crate::model::work::Need;
use crate::model::{JobState, World};
use crate::twenty_four::tiles::is_drawable;
use crate::twenty_four::{Deal, Odds, Pile, Rules, Steps, TileOdds, Undecided};

pub enum Count {
    Alone(CountOdds),
    /// With the number of large tiles, and the target unless it is drawn.
    FromTable(CountTiles, Option<u8>, Option<i32>),
}

impl Count {
    pub fn of(rules: Rules, deal: Deal) -> Self {
        // Without whole steps the table takes far longer than one target does.
        let is_in_table =
            deal.draws_target() || (is_drawable(rules.target()) && rules.steps() == Steps::Whole);
        match (deal.pile(), rules.with_target(0)) {
            (Pile::Tiles { large, draws_target }, Ok(any_target)) if is_in_table => {
                Self::FromTable(
                    CountTiles(any_target),
                    large,
                    (!draws_target).then_some(rules.target()),
                )
            }
            _ => Self::Alone(CountOdds(rules, deal)),
        }
    }

    pub(in crate::model) fn need(&self, need: Need, world: &mut World) {
        match self {
            Self::Alone(job) => world.need(Some(job.clone()), need),
            Self::FromTable(job, ..) => world.need(Some(job.clone()), need),
        }
    }

    pub fn table<'a>(&self, world: &'a World) -> Option<&'a TileOdds> {
        let Self::FromTable(job, ..) = self else { return None };
        world.work(Some(job.clone())).report?.as_ref().ok()
    }

    pub fn odds(&self, world: &World) -> (Option<Result<Odds, Undecided>>, Option<JobState>) {
        match self {
            Self::Alone(job) => {
                let work = world.work(Some(job.clone()));
                (work.report.copied(), work.state)
            }
            &Self::FromTable(ref job, large, target) => {
                let work = world.work(Some(job.clone()));
                (
                    work.report.map(|table| {
                        table.as_ref().ok().and_then(|it| it.odds(large, target)).ok_or(Undecided)
                    }),
                    work.state,
                )
            }
        }
    }
}
