//! Whether the samples so far can tell a pinned run from the current one.

use super::{Gap, Simulation};
use crate::cards::Chance;
use crate::jobs::Subject;
use crate::link::DealSettings;
use crate::niu::{Deck, Seating};
use crate::simulation::Estimate;
use crate::world::{JobState, World};

pub struct Comparison<'a> {
    pub subject: &'a Subject,
    pub exact: Option<Chance>,
    /// The pinned run as far as the current one has come, so that both grow together.
    pub estimates: Vec<Estimate>,
    /// `None` until both have a trial.
    pub gap: Option<Gap>,
    /// Then any gap is luck, and needs no test.
    pub has_same_rules: bool,
}

impl Comparison<'_> {
    pub fn differs(&self) -> bool {
        !self.has_same_rules && self.gap.is_some_and(|gap| gap.is_clear)
    }
}

/// The comparison that a class is most likely to want next: the other way to deal, or the other deck.
pub fn natural_rival(subject: &Subject) -> Option<Subject> {
    match subject {
        Subject::Solvable(rules, deal) => Some(Subject::Solvable(
            *rules,
            DealSettings::from(*deal).other_way().checked().ok().filter(|it| it != deal)?,
        )),
        Subject::Category(table) => {
            let other = match table.rules().deck() {
                Deck::Forty => Deck::FiftyTwo,
                Deck::FiftyTwo => Deck::Forty,
            };
            Seating::new(table.rules().clone().with_deck(other), &[table.seat(0).to_vec()])
                .ok()
                .map(Subject::Category)
        }
        Subject::Table(_) | Subject::Question(_) => None,
    }
}

impl Simulation {
    /// Whether the pinned run is the one on show, so that there is nothing to compare yet.
    pub fn is_pinned_itself(&self) -> bool {
        let both = self.classroom.pin.as_ref().zip(self.driver());
        both.is_some_and(|(pin, driver)| {
            (&pin.subject, pin.seed) == (&driver.plan.subject, driver.plan.seed)
        })
    }

    /// `None` also if the pinned rules have no such outcome as the charted one.
    pub fn comparison(&self) -> Option<Comparison<'_>> {
        if self.is_pinned_itself() {
            return None;
        }
        let pinned = self.pinned.as_ref()?;
        let driver = self.driver()?;
        let (_, ours) = self.charted()?;
        let (_, theirs) = pinned.study.as_ref()?.find(&ours.topic.key())?;
        let mut estimates =
            pinned.run.as_ref().map(|run| theirs.estimates(run)).unwrap_or_default();
        // Before the run, the whole of the pinned one is shown, unless that would spoil a guess.
        let shows_all = driver.trials() == 0 && !self.classroom.hides_exact;
        estimates.retain(|it| shows_all || it.trials <= driver.trials());
        let both = estimates.last().zip(driver.run.tally().estimate(&ours.outcomes));
        Some(Comparison {
            subject: &pinned.of.subject,
            exact: if self.classroom.hides_exact { None } else { theirs.exact },
            gap: both.map(|(theirs, ours)| Gap::between(*theirs, ours)),
            estimates,
            has_same_rules: pinned.of.subject == driver.plan.subject,
        })
    }

    /// Of dealing a linked pinned run again.
    pub fn pinned_job(&self, world: &World) -> Option<JobState> {
        world.work(self.pinned.as_ref()?.job()).state
    }
}
