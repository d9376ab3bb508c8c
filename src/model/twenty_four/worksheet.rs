//! `#/24/worksheet`: puzzles to print, which the link's seed fixes.

use super::puzzles::{Stock, Supply, cards, catalogue, fits, shuffled, tile_cards};
use crate::cards::TypedCard;
use crate::link::{Link, Number, Pile, Reader};
use crate::model::World;
use crate::model::screen::Screen;
use crate::twenty_four::tiles::TilePuzzle;
use crate::twenty_four::{Entry, Expr};

const USUAL_COUNT: usize = 20;

pub struct Question {
    pub cards: Vec<TypedCard>,
    pub target: i32,
    pub answer: Option<Expr>,
}

#[derive(Default)]
pub struct WorksheetScreen {
    pub seed: Option<u64>,
    pub(in crate::model) count: Option<usize>,
}

impl WorksheetScreen {
    pub fn wanted(&self) -> usize {
        self.count.unwrap_or(USUAL_COUNT)
    }

    fn supply(&self) -> Supply {
        Supply { seed: self.seed.unwrap_or(0), count: self.wanted(), may_be_unsolvable: false }
    }

    pub fn stock(&self, world: &World) -> Stock {
        self.supply().state(world)
    }

    /// `None` until the hands are listed. There may be fewer than were wanted.
    pub fn questions(&self, world: &World) -> Option<Vec<Question>> {
        let (practice, seed) = (world.settings.practice, self.seed?);
        if practice.deal.pile == Pile::Tiles {
            let question = |it: &TilePuzzle| Question {
                cards: tile_cards(it),
                target: it.target,
                answer: it.answer,
            };
            return Some(self.supply().tiles(world)?.iter().map(question).collect());
        }
        let question = |(entry, place): (&Entry, u64)| Question {
            cards: cards(entry.hand, practice, seed.wrapping_add(place << 8)),
            target: practice.rules.target(),
            answer: entry.example,
        };
        let entries = shuffled(catalogue(practice.deal, world)?, seed).into_iter();
        Some(
            entries
                .filter(|entry| fits(entry, practice))
                .take(self.wanted())
                .zip(0..)
                .map(question)
                .collect(),
        )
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
        self.supply().want(world);
    }
}
