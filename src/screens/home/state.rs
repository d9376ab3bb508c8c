use serde::{Deserialize, Serialize};

use crate::cards::TypedCard;
use crate::game::Puzzle;
use crate::jobs::{Answer, Solve};
use crate::link::{Link, Pace, Practice, Reader, RunSettings};
use crate::niu::{HAND_SIZE, HouseRules, JudgedHand, Seating, Variant};
use crate::parts::niu_cards::shuffled_deck;
use crate::parts::simulation::{Phase, RunAction, Simulation, Study};
use crate::screen::Screen;
use crate::settings::RuleSet;
use crate::twenty_four::Limit;
use crate::world::{Snapshot, World};

/// So many deals bring the estimate within a third of a point, nineteen times in twenty.
const TRIALS: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    DealFour,
    DealFive,
    /// Starts the simulation, with other cards if it has run before.
    Simulate,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Home {
    four: Vec<TypedCard>,
    /// The first hand lies face down until it is known to make 24. Any may follow it.
    pub is_face_up: bool,
    five: Vec<TypedCard>,
    #[serde(skip)]
    pub simulation: Snapshot<Simulation>,
}

impl Home {
    /// Home shows the classic game, whichever the person plays.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::new(self.four.clone(), Practice::default()).ok()
    }

    pub fn solving(&self) -> Option<Solve> {
        self.puzzle().map(|puzzle| Solve { hand: puzzle.hand(), rules: puzzle.rules() })
    }

    /// The app deals these cards itself, so it need not ask which deck the person holds.
    pub fn house_rules(world: &World) -> HouseRules {
        HouseRules::chosen(&world.records).unwrap_or_else(|| Variant::Standard.rules())
    }

    pub fn niu_hand(&self, world: &World) -> Option<JudgedHand> {
        Seating::new(Self::house_rules(world), std::slice::from_ref(&self.five)).ok()?.hand(0)
    }

    fn deal(count: usize, rules: &HouseRules, world: &mut World) -> Vec<TypedCard> {
        shuffled_deck(rules, world).into_iter().take(count).collect()
    }
}

impl Screen for Home {
    type Action = Action;

    fn read(&mut self, _: &mut Reader<'_>, _: &mut World) {}

    fn write(&self, link: Link, _: &World) -> Link {
        link
    }

    fn act(&mut self, action: Action, world: &mut World) {
        // This clears a message about the link. The address stays, so Back gains no step.
        world.mark_history_entry();
        match action {
            Action::DealFour => {
                self.four.clear();
                self.is_face_up = true;
            }
            Action::DealFive => self.five.clear(),
            Action::Simulate => {
                let is_done = self.simulation.driver().is_some_and(|it| it.phase == Phase::Done);
                self.simulation
                    .act(if is_done { RunAction::TryAgain } else { RunAction::Start }, world);
            }
        }
    }

    fn catch_up(&mut self, world: &mut World) {
        let Practice { rules, deal, .. } = Practice::default();
        let work = world.work(self.solving());
        match work.report.as_deref().map(Answer::is_solvable) {
            Some(Some(false)) if self.is_face_up || work.is_working() => {}
            Some(Some(false)) => self.four.clear(),
            Some(_) => self.is_face_up = true,
            None => {}
        }
        if self.puzzle().is_none() {
            self.four = Self::deal(deal.size, &Variant::Standard.rules(), world);
        }
        // Cards that the person's deck no longer has make way too.
        if self.niu_hand(world).is_none() {
            self.five = Self::deal(HAND_SIZE, &Self::house_rules(world), world);
        }
        world.want(self.solving());

        // The first verdict has the first worker to itself.
        if !self.is_face_up {
            return;
        }
        let settings = &mut self.simulation.settings;
        *settings = RunSettings { trials: Some(TRIALS), pace: Pace::Brisk, ..settings.clone() };
        let study = Practice { rules, deal, ..Practice::default() }
            .deal_for(Limit::Simulating)
            .ok()
            .map(|deal| Study::of_solvable(rules, deal, world));
        self.simulation.catch_up(study, world);
    }

    fn simulation(&self) -> Option<&Simulation> {
        Some(&self.simulation)
    }

    fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        Some(&mut self.simulation)
    }
}
