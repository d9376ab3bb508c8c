//! Jobs that answer a question exactly.

use serde::{Deserialize, Serialize};

use super::counting::{join, repays_sharing};
use super::{Context, Job, Joiner};
use crate::questions::{Condition, Game, Results, Series, SeriesAnswer};
use crate::twenty_four::Undecided;

/// Counts the results of one deal, among the deals that meet the condition.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountResults(pub Game, pub Condition);

impl Job for CountResults {
    type Report = Result<Results, Undecided>;

    fn run(self, worker: &mut Context<'_, Self>) {
        let results = self.0.count(&self.1, worker.portion, &mut |share| worker.progress(share));
        worker.report(&results);
    }

    fn joiner(&self) -> Option<Joiner> {
        let Game::TwentyFour(_, deal) = self.0 else { return None };
        (repays_sharing(deal) || deal.draws_target()).then_some(join::<Self::Report>)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountSeries(pub Series);

impl Job for CountSeries {
    type Report = SeriesAnswer;

    fn run(self, worker: &mut Context<'_, Self>) {
        if let Some(answer) = self.0.answer(&mut |share| worker.progress(share)) {
            worker.report(&answer);
        }
    }
}
