//! `#/24/mistakes`: the mistake book, to read or to print.

use super::Game;
use crate::cards::TypedCard;
use crate::link::{CARDS, Link, Practice, Reader, Reading};
use crate::model::records::{Miss, Puzzle};
use crate::model::screen::Screen;
use crate::model::{Effect, List, Paging, Spot, World};
use crate::twenty_four::judge_answer;

/// As many as fill a printed page.
const HANDS_TO_A_PAGE: usize = 20;

#[derive(Clone, Debug)]
pub enum MistakesAction {
    Turn(usize),
    Remove(Puzzle),
    Restore,
}

/// An entry of the book, with its link read.
pub struct MissedHand<'a> {
    pub miss: &'a Miss,
    pub link: Link,
    pub cards: Vec<TypedCard>,
    pub practice: Practice,
}

impl<'a> MissedHand<'a> {
    pub(super) fn of(miss: &'a Miss) -> Option<Self> {
        let link = Link::parse(&miss.link).0;
        let (cards, practice) =
            (Reading::Numbers(0).read(link.get(CARDS)?).ok()?, link.reader().practice());
        Some(Self { miss, link, cards, practice })
    }

    pub(super) fn game(self) -> Option<Game> {
        let game = Game::new(self.cards, self.practice).ok()?;
        let answer = judge_answer(&self.miss.answer, &game.hand, game.rules()).ok();
        Some(Game { answer, is_dealt: true, ..game })
    }
}

#[derive(Default)]
pub struct MistakesScreen {
    page: usize,
    /// What Remove last took out, for Restore.
    pub removed: Option<Miss>,
}

impl MistakesScreen {
    pub fn paging(&self, world: &World) -> Paging {
        Paging::new(self.page, world.records.mistakes.0.len(), HANDS_TO_A_PAGE)
    }

    /// Those of the page that is shown, the latest first.
    pub fn hands<'a>(&self, world: &'a World) -> Vec<MissedHand<'a>> {
        let (book, shown) = (world.records.mistakes.0.iter().rev(), self.paging(world).shown());
        book.skip(shown.start).take(shown.len()).filter_map(MissedHand::of).collect()
    }

    pub(in crate::model) fn act(&mut self, action: MistakesAction, world: &mut World) {
        let book = &mut world.records.mistakes;
        match action {
            MistakesAction::Turn(page) => {
                self.page = page;
                world.outbox.push(Effect::ScrollTo(Spot::List(List::Mistakes)));
            }
            MistakesAction::Remove(puzzle) => {
                self.removed = book.0.iter().find(|miss| miss.puzzle == puzzle).cloned();
                book.change(move |book| book.remove(&puzzle));
                world.drop_double_tap();
            }
            MistakesAction::Restore => self
                .removed
                .take()
                .into_iter()
                .for_each(|miss| book.change(move |book| book.add(&miss))),
        }
    }
}

impl Screen for MistakesScreen {
    fn read(&mut self, _: &mut Reader<'_>, _: &mut World) {}

    fn write(&self, link: Link, _: &World) -> Link {
        link
    }

    fn catch_up(&mut self, _: &mut World) {}

    fn rest(&mut self, _: &mut World) {
        self.removed = None;
    }
}
