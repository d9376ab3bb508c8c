//! `#/24/worksheet`: puzzles to print, which the link's seed fixes.

use super::puzzles::{Question, Stock, Supply};
use crate::link::{Link, Number, Practice, Reader};
use crate::model::World;
use crate::model::screen::Screen;

const USUAL_COUNT: usize = 20;

#[derive(Default)]
pub struct WorksheetScreen {
    pub seed: Option<u64>,
    pub(in crate::model) count: Option<usize>,
}

impl WorksheetScreen {
    pub fn wanted(&self) -> usize {
        self.count.unwrap_or(USUAL_COUNT)
    }

    fn supply(&self, world: &World) -> Supply {
        let practice = Practice { with_unsolvable: false, ..world.settings.practice };
        Supply::first(practice, self.seed.unwrap_or(0), self.wanted())
    }

    pub fn stock(&self, world: &World) -> Stock {
        self.supply(world).state(world)
    }

    /// `None` until the hands are listed. There may be fewer than were wanted.
    pub fn questions(&self, world: &World) -> Option<Vec<Question>> {
        self.seed.and(self.supply(world).questions(world))
    }

    pub(in crate::model) fn renew(&mut self, world: &mut World) {
        self.seed = None;
        world.mark_history_entry();
    }
}

impl Screen for WorksheetScreen {
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        world.read_practice(reader);
        self.count = reader.number(Number::Puzzles).map(|count| count as usize);
        self.seed = reader.seed();
    }

    fn write(&self, link: Link, world: &World) -> Link {
        link.with_practice(world.settings.practice)
            .with_some(Number::Puzzles.param(), self.count)
            .with_some(Number::Seed.param(), self.seed)
    }

    fn catch_up(&mut self, world: &mut World) {
        self.seed.get_or_insert_with(|| world.random_seed());
        self.supply(world).want(world);
    }
}
