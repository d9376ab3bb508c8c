//! The work that a simulation asks for after each event.

use super::pinned::Pinned;
use super::{Simulation, Study};
use crate::world::{Need, World};

impl Simulation {
    /// A chart further down counts only while it is looked at, and after the run and its exact value.
    pub fn need_of(&self, chart: &str, world: &World) -> Need {
        let has_exact = self.charted().is_some_and(|(_, row)| row.exact.is_some());
        let is_due = world.page.is_in_view(chart) && has_exact && !self.is_running();
        if is_due { Need::IfQuick } else { Need::NotNow }
    }

    /// `study` is what the screen now has to simulate.
    pub fn catch_up(&mut self, study: Option<Study>, world: &mut World) {
        let subject = study.as_ref().map(|it| &it.subject);
        let is_other = self.study().is_some_and(|old| Some(&old.subject) != subject);
        if !self.is_newly_linked {
            // A guess was for one question, and is not marked against the answer to another.
            self.classroom.guess.take_if(|_| is_other);
            self.let_pin_follow(is_other);
            // Only the link that asked for it starts a run, and not those that the person goes on to make.
            self.settings.starts_itself &= !world.makes_history_entry;
        }
        self.study = study;
        self.complete_settings(world);
        self.follow_plan(world);
        self.pinned.take_if(|pinned| Some(&pinned.of) != self.classroom.pin.as_ref());
        if let Some(pin) = &self.classroom.pin {
            self.pinned.get_or_insert_with(|| Pinned::new(pin.clone(), None)).catch_up(world);
        }
        world.want(self.trial_job());
        world.need(self.many_runs_job(), self.need_of(Self::MANY_RUNS_CHART, world));
    }

    /// A pinned run that goes on is pinned as far as it comes. The pin is in the address, so it
    /// moves only once the run rests or is replaced.
    pub(super) fn let_pin_follow(&mut self, has_other_subject: bool) {
        let has_other_seed = self.settings.seed != self.driver().map(|it| it.plan.seed);
        let is_replaced = has_other_subject || has_other_seed || self.starts_next;
        if self.is_pinned_itself() && (is_replaced || !self.is_running()) {
            self.pin();
        }
    }
}
