use serde::{Deserialize, Serialize};

use crate::jobs::{CountOdds, OddsBySize, OddsByTarget, Subject};
use crate::link::{DealSettings, Link, Pile, Practice, Reader};
use crate::parts::simulation::{ExactCount, RunAction, Simulation, Study};
use crate::screen::Screen;
use crate::settings::{InForce, RulesAction};
use crate::twenty_four::{Hand, Limit};
use crate::world::{Snapshot, World};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Rules(RulesAction<Practice>),
    Run(RunAction),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Odds {
    pub rules: InForce<Practice>,
    pub simulation: Snapshot<Simulation>,
}

impl Odds {
    pub const BY_DECKS: &str = "decks-chart";
    pub const BY_SIZE: &str = "size-chart";
    pub const BY_TARGET: &str = "target-chart";

    pub fn count(&self) -> Option<ExactCount> {
        let practice = self.rules.get();
        Some(ExactCount::of(practice.rules, practice.deal_for(Limit::Simulating).ok()?))
    }

    /// Only cards can be dealt another way.
    pub fn other_way_job(&self) -> Option<CountOdds> {
        let Practice { rules, deal, .. } = self.rules.get();
        let other = deal.other_way().checked().ok()?;
        (deal.pile == Pile::Cards).then_some(CountOdds(rules, other))
    }

    /// The job covers every size, so a change of size alone does not start it again.
    pub fn by_size_job(&self) -> Option<OddsBySize> {
        let Practice { rules, deal, .. } = self.rules.get();
        let smallest = DealSettings { size: Hand::MIN_SIZE, ..deal }.checked().ok()?;
        (deal.pile != Pile::Tiles).then_some(OddsBySize(rules, smallest))
    }

    /// The job covers every target, likewise.
    pub fn by_target_job(&self) -> Option<OddsByTarget> {
        let Practice { rules, deal, .. } = self.rules.get();
        let job = OddsByTarget(rules.with_target(1).ok()?, deal.checked().ok()?);
        (deal.pile != Pile::Tiles).then_some(job)
    }
}

impl Screen for Odds {
    type Action = Action;

    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        self.rules.read_game(reader, world);
        self.simulation.read(reader);
        self.simulation.read_classroom(reader);
    }

    fn write(&self, link: Link, _: &World) -> Link {
        let Practice { rules, deal, .. } = self.rules.get();
        link.with_puzzle_rules(rules)
            .with_deal(deal)
            .with_run(&self.simulation.settings)
            .with_classroom(&self.simulation.classroom)
    }

    fn act(&mut self, action: Action, world: &mut World) {
        match action {
            Action::Rules(action) => self.rules.act(action, world),
            Action::Run(action) => {
                if let Some(Subject::Solvable(_, rival)) = self.simulation.act(action, world) {
                    self.rules.try_out(Practice { deal: rival.into(), ..self.rules.get() });
                }
            }
        }
    }

    fn catch_up(&mut self, world: &mut World) {
        let practice = self.rules.get();
        let deal = practice.deal_for(Limit::Simulating).ok();
        let study = deal.map(|deal| Study::of_solvable(practice.rules, deal, world));
        self.simulation.catch_up(study, world);
        world.need(self.other_way_job(), self.simulation.need_of(Self::BY_DECKS, world));
        world.need(self.by_size_job(), self.simulation.need_of(Self::BY_SIZE, world));
        world.need(self.by_target_job(), self.simulation.need_of(Self::BY_TARGET, world));
    }

    fn resume(&mut self, world: &mut World) {
        self.rules.resume(world);
    }

    fn simulation(&self) -> Option<&Simulation> {
        Some(&self.simulation)
    }

    fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        Some(&mut self.simulation)
    }
}
