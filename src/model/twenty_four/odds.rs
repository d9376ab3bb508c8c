//! `#/24/odds`: how often a deal is solvable, counted and simulated.

use super::Count;
use crate::jobs::{CountOdds, Job, OddsBySize, OddsByTarget};
use crate::link::{DealSettings, Link, Pile, Reader};
use crate::model::screen::Screen;
use crate::model::simulation::{Simulation, Study};
use crate::model::{ChartName, Work, World};
use crate::twenty_four::{Hand, Odds, Undecided};

#[derive(Default)]
pub struct OddsScreen {
    pub simulation: Simulation,
}

/// Only cards can be dealt another way.
fn other_way_job(world: &World) -> Option<CountOdds> {
    let deal = Some(world.settings.counted_deal).filter(|deal| deal.pile == Pile::Cards)?;
    Some(CountOdds(world.settings.rules(), deal.other_way().checked().ok()?))
}

/// It covers every size, so a change of size alone does not start it again.
fn by_size_job(world: &World) -> Option<OddsBySize> {
    let deal = Some(world.settings.counted_deal).filter(|deal| deal.pile != Pile::Tiles)?;
    Some(OddsBySize(
        world.settings.rules(),
        DealSettings { size: Hand::MIN_SIZE, ..deal }.checked().ok()?,
    ))
}

/// It covers every target, likewise.
fn by_target_job(world: &World) -> Option<OddsByTarget> {
    Some(OddsByTarget(
        world.settings.rules().with_target(1).ok()?,
        Some(world.settings.counted_deal)
            .filter(|deal| deal.pile != Pile::Tiles)?
            .checked()
            .ok()?,
    ))
}

impl OddsScreen {
    pub fn count(world: &World) -> Option<Count> {
        let deal = world.settings.counted_deal;
        Some(Count::of(world.rules_for(deal), deal.checked().ok()?))
    }

    pub fn odds_the_other_way(world: &World) -> Work<'_, Result<Odds, Undecided>> {
        world.work(other_way_job(world))
    }

    pub fn by_size(world: &World) -> Work<'_, <OddsBySize as Job>::Report> {
        world.work(by_size_job(world))
    }

    pub fn by_target(world: &World) -> Work<'_, <OddsByTarget as Job>::Report> {
        world.work(by_target_job(world))
    }
}

impl Screen for OddsScreen {
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        world.read_counted(reader);
        self.simulation.read(reader);
        self.simulation.read_lesson(reader);
    }

    fn write(&self, link: Link, world: &World) -> Link {
        link.with_puzzle_rules(world.settings.rules())
            .with_deal(world.settings.counted_deal)
            .with_run(&self.simulation.settings)
            .with_lesson(&self.simulation.lesson)
    }

    fn catch_up(&mut self, world: &mut World) {
        let deal = world.settings.counted_deal;
        let study = deal
            .checked()
            .ok()
            .map(|deal| Study::of_solvable(world.rules_for(deal.into()), deal, world));
        self.simulation.catch_up(study, world);
        let need = |chart, world: &World| self.simulation.need_of(chart, world);
        world.need(other_way_job(world), need(ChartName::ByDecks, world));
        world.need(by_size_job(world), need(ChartName::BySize, world));
        world.need(by_target_job(world), need(ChartName::ByTarget, world));
    }

    fn simulation(&self) -> Option<&Simulation> {
        Some(&self.simulation)
    }

    fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        Some(&mut self.simulation)
    }
}
