//! The exact answer to a question, as far as its jobs have come.

use std::rc::Rc;

use super::{Heading, Reference, Row, Section, Study, Topic};
use crate::cards::Chance;
use crate::jobs::{CountResults, CountSeries, Subject};
use crate::questions::{Condition, Kind, Probability, Question, Results, Series, SeriesAnswer};
use crate::twenty_four::Undecided;
use crate::world::{JobState, Status, Work, World};

pub struct Answer {
    pub probability: Option<Probability>,
    /// These are the chance of a hit in any deal, and the share of deals that meet the condition.
    /// Only a question with a condition has them.
    pub unconditional: Option<(Chance, Chance)>,
    pub series: Option<Rc<SeriesAnswer>>,
    /// This job has not finished.
    pub counting: Option<JobState>,
    pub is_undecided: bool,
}

fn counted(work: &Work<Result<Results, Undecided>>) -> Option<&Results> {
    work.report.as_deref()?.as_ref().ok()
}

impl Question {
    fn all_deals_job(&self) -> Option<CountResults> {
        Some(CountResults(self.game.clone(), Condition::ANY))
    }

    fn condition_job(&self) -> Option<CountResults> {
        Some(CountResults(self.game.clone(), self.condition()?.clone()))
    }

    /// It waits for the count of one deal, which then serves for any length of series.
    fn series_job(&self, world: &World) -> Option<CountSeries> {
        let Kind::Series { goal, deals } = self.kind else { return None };
        let all_deals = world.work(self.all_deals_job());
        Some(CountSeries(Series::new(counted(&all_deals)?, &self.hits, goal, deals)))
    }

    pub fn want_answer(&self, world: &mut World) {
        world.want(self.all_deals_job());
        world.want(self.condition_job());
        world.want(self.series_job(world));
    }

    pub fn answer(&self, world: &World) -> Answer {
        let all_deals = world.work(self.all_deals_job());
        let meeting = world.work(self.condition_job());
        let series = world.work(self.series_job(world));
        let chance_in = |work| counted(work)?.chance_of(&self.hits);
        let probability = match self.kind {
            Kind::Series { .. } => series.report.as_ref().map(|it| it.probability),
            Kind::Given(_) if self.condition().is_some() => chance_in(&meeting).map(Into::into),
            // Each deal is freshly shuffled, so what came before it makes no difference.
            Kind::Given(_) | Kind::After { .. } => chance_in(&all_deals).map(Into::into),
            Kind::Which(_) => None,
        };
        let share_meeting = counted(&meeting)
            .zip(counted(&all_deals))
            .and_then(|(meeting, all)| Chance::checked(meeting.deals(), all.deals()));
        let mut jobs = [meeting.state, all_deals.state, series.state].into_iter().flatten();
        Answer {
            probability,
            unconditional: chance_in(&all_deals).zip(share_meeting),
            series: series.report,
            counting: jobs.find(|job| job.status != Status::Done),
            is_undecided: [all_deals, meeting]
                .iter()
                .any(|it| matches!(it.report.as_deref(), Some(Err(_)))),
        }
    }
}

impl Study {
    /// A chart cannot show a chance that is so many decimal places from 0 or 1.
    const TOO_RARE_TO_CHART: u32 = 9;

    /// Asks for the exact answer, and has it once it is done. `topic` names the question's hits.
    pub fn of_question(question: Question, topic: Topic, world: &mut World) -> Self {
        question.want_answer(world);
        let Answer { mut probability, unconditional, .. } = question.answer(world);
        let extreme = probability.take_if(|it| it.rarity >= Self::TOO_RARE_TO_CHART);
        let row =
            Row { topic, outcomes: vec![Question::YES], exact: probability.map(|it| it.chance) };
        let sections = vec![Section { heading: Heading::Answer, rows: vec![row] }];
        Self {
            reference: unconditional.map(|(chance, _)| (Reference::AnyDeal, chance)),
            extreme,
            ..Self::new(Subject::Question(question), sections, topic)
        }
    }
}
