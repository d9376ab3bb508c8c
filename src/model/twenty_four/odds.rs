//! `#/24/odds`: how often a deal is solvable, counted and simulated.

use crate::cards::Chance;
use crate::jobs::{CountOdds, Job, OddsBySize, OddsByTarget, Subject};
use crate::link::{DealSettings, Link, Number, Reader};
use crate::model::screen::Screen;
use crate::model::simulation::{Heading, Row, Section, Simulation, Study, Topic};
use crate::model::{Work, World};
use crate::twenty_four::{Deal, Decks, Hand, Odds, SolvableExperiment, Undecided};

#[derive(Default)]
pub struct OddsScreen {
    pub simulation: Simulation,
}

fn count_job(deal: DealSettings, world: &World) -> Option<CountOdds> {
    Some(CountOdds(world.settings.rules(), deal.checked().ok()?))
}

/// The deal, once its own odds are counted. All other counts wait their turn until then.
fn counted_deal(world: &World) -> Option<Deal> {
    OddsScreen::odds(world).report?.ok()?;
    world.settings.deal.checked().ok()
}

fn other_way_job(world: &World) -> Option<CountOdds> {
    counted_deal(world).and(count_job(OddsScreen::other_way(world), world))
}

/// It covers every size, so a change of size alone does not start it again.
fn by_size_job(world: &World) -> Option<OddsBySize> {
    let deal = counted_deal(world)?;
    Some(OddsBySize(
        world.settings.rules(),
        Deal::new(Hand::MIN_SIZE, deal.ranks(), deal.decks()).ok()?,
    ))
}

/// It covers every target, likewise.
fn by_target_job(world: &World) -> Option<OddsByTarget> {
    Some(OddsByTarget(world.settings.rules().with_target(1).ok()?, counted_deal(world)?))
}

impl OddsScreen {
    pub fn odds(world: &World) -> Work<'_, Result<Odds, Undecided>> {
        world.work(count_job(world.settings.deal, world))
    }

    /// The natural comparison: one deck for endless ones, and endless ones for any other.
    pub fn other_way(world: &World) -> DealSettings {
        let deal = world.settings.deal;
        let decks = if deal.decks == Decks::Endless { Decks::Finite(1) } else { Decks::Endless };
        DealSettings { decks, ..deal }
    }

    pub fn other_odds(world: &World) -> Work<'_, Result<Odds, Undecided>> {
        world.work(other_way_job(world))
    }

    pub fn by_size(world: &World) -> Work<'_, <OddsBySize as Job>::Report> {
        world.work(by_size_job(world))
    }

    pub fn by_target(world: &World) -> Work<'_, <OddsByTarget as Job>::Report> {
        world.work(by_target_job(world))
    }
}

fn study(world: &World) -> Option<Study> {
    let solvable = OddsScreen::odds(world).report.and_then(|odds| Some(odds.ok()?.deals));
    let unsolvable = solvable.map(|it| Chance::new(it.total() - it.count(), it.total()));
    let rows = vec![
        Row {
            topic: Topic::Solvable,
            outcomes: vec![SolvableExperiment::SOLVABLE],
            exact: solvable,
        },
        Row {
            topic: Topic::Unsolvable,
            outcomes: vec![SolvableExperiment::UNSOLVABLE],
            exact: unsolvable,
        },
    ];
    Some(Study {
        subject: Subject::Solvable(world.settings.rules(), world.settings.deal.checked().ok()?),
        sections: vec![Section { heading: Heading::Results, rows }],
        featured: Topic::Solvable,
    })
}

impl Screen for OddsScreen {
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        world.read_rules(reader);
        world.settings.deal = reader.deal(Number::Size);
        self.simulation.read(reader);
    }

    fn write(&self, link: Link, world: &World) -> Link {
        link.with_puzzle_rules(world.settings.rules())
            .with_deal(world.settings.deal)
            .with_run(&self.simulation.settings)
    }

    fn settle(&mut self, world: &mut World) {
        world.want(count_job(world.settings.deal, world));
        world.want(other_way_job(world));
        world.want(by_size_job(world));
        world.want(by_target_job(world));
        self.simulation.settle(study(world), world);
    }

    fn simulation(&self) -> Option<&Simulation> {
        Some(&self.simulation)
    }

    fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        Some(&mut self.simulation)
    }
}
