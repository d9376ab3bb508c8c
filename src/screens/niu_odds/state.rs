use serde::{Deserialize, Serialize};

use crate::jobs::Subject;
use crate::link::{CARDS, Link, Reader, Reading};
use crate::parts::known_hand::{HandAction, KnownHand};
use crate::parts::simulation::{RunAction, Simulation, Study};
use crate::screen::Screen;
use crate::world::{Snapshot, World};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Hand(HandAction),
    Run(RunAction),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct NiuOdds {
    pub hand: KnownHand,
    pub simulation: Snapshot<Simulation>,
}

impl Screen for NiuOdds {
    type Action = Action;

    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        self.hand.read(reader, world);
        self.simulation.read(reader);
        self.simulation.read_classroom(reader);
    }

    fn write(&self, link: Link, _: &World) -> Link {
        link.with_house_rules(&self.hand.rules.get())
            .with_some(
                CARDS,
                Some(self.hand.entry.param(Reading::Playing)).filter(|cards| !cards.is_empty()),
            )
            .with_run(&self.simulation.settings)
            .with_classroom(&self.simulation.classroom)
    }

    fn act(&mut self, action: Action, world: &mut World) {
        match action {
            Action::Hand(action) => self.hand.act(action, world),
            Action::Run(action) => {
                if let Some(Subject::Category(rival)) = self.simulation.act(action, world) {
                    let rules = &mut self.hand.rules;
                    rules.try_out(rules.get().with_deck(rival.rules().deck()));
                }
            }
        }
    }

    fn catch_up(&mut self, world: &mut World) {
        self.hand.catch_up(world);
        let study = self.hand.table().map(|table| Study::of_endings(table, self.hand.endings()));
        self.simulation.catch_up(study, world);
    }

    fn resume(&mut self, world: &mut World) {
        self.hand.rules.resume(world);
    }

    fn simulation(&self) -> Option<&Simulation> {
        Some(&self.simulation)
    }

    fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        Some(&mut self.simulation)
    }
}
