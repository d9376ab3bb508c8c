use serde::{Deserialize, Serialize};

use crate::link::{Length, Link, Practice, Reader, RoundPlan, START, Source, paths};
use crate::screen::Screen;
use crate::settings::{PracticeEdit, RuleSet};
use crate::twenty_four::Pattern;
use crate::world::World;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Practise(Advice),
}

/// The one thing to practise next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// So many would leave the mistake book if they were solved today.
    Mistakes(usize),
    Pattern(Pattern),
    /// Too little is known yet, and a timed round will tell more.
    Round,
}

/// All that it shows is in the player's records.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Progress {}

impl Progress {
    pub fn practice(world: &World) -> Practice {
        Practice::chosen(&world.records).unwrap_or_default()
    }

    pub fn advice(world: &World) -> Advice {
        let due = world.records.mistakes.0.iter().filter(|it| it.day < world.today()).count();
        match world.records.paces.under(Self::practice(world)).first() {
            _ if due > 0 => Advice::Mistakes(due),
            Some(slowest) => Advice::Pattern(slowest.pattern),
            None => Advice::Round,
        }
    }
}

impl Screen for Progress {
    type Action = Action;

    fn read(&mut self, _: &mut Reader<'_>, _: &mut World) {}

    fn write(&self, link: Link, _: &World) -> Link {
        link
    }

    fn link_to_share(&self, _: Link) -> Option<Link> {
        None
    }

    fn act(&mut self, Action::Practise(advice): Action, world: &mut World) {
        let (practice, length) = (Self::practice(world), Length::TEN_HANDS);
        let link = match advice {
            Advice::Mistakes(due) => {
                Link::mistakes_round(due.clamp(1, length.hands)).with_switch(START, true)
            }
            Advice::Pattern(pattern) => Link::to(paths::PLAY)
                .with_practice(practice.edited(PracticeEdit::Pattern(Some(pattern)))),
            Advice::Round => {
                let source = Source::seeded(practice, world.random_seed());
                RoundPlan { source, length }.link().with_switch(START, true)
            }
        };
        world.follow(link);
    }
}
