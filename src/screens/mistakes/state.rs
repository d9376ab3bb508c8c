use serde::{Deserialize, Serialize};

use crate::game::Puzzle;
use crate::link::{Length, Link, ONCE, Reader, SOLVABLE, START, paths};
use crate::screen::Screen;
use crate::store::Miss;
use crate::widgets::Paging;
use crate::world::{Effect, World};

/// So many fill a printed page.
const HANDS_TO_A_PAGE: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Turn(usize),
    Remove(Puzzle),
    Restore,
    /// Starts a round of hands from the book.
    Replay,
    Print,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Mistakes {
    page: usize,
    /// Restore puts back the last of these first.
    pub removed: Vec<Miss>,
}

/// Gives a link that plays the hand, and leaves the game and the level on Play as they are.
pub fn play_link(miss: &Miss) -> Link {
    miss.puzzle.link_alone(paths::PLAY).with_switch(ONCE, true).with_switch(SOLVABLE, true)
}

impl Mistakes {
    pub fn paging(&self, world: &World) -> Paging {
        Paging::new(self.page, world.records.mistakes.0.len(), HANDS_TO_A_PAGE)
    }

    /// Gives those of the page that is shown, the latest first.
    pub fn hands<'a>(&self, world: &'a World) -> Vec<&'a Miss> {
        let shown = self.paging(world).shown();
        world.records.mistakes.0.iter().rev().skip(shown.start).take(shown.len()).collect()
    }
}

/// The book stays on its device, so its link has no parameters.
impl Screen for Mistakes {
    type Action = Action;

    fn read(&mut self, _: &mut Reader<'_>, _: &mut World) {}

    fn write(&self, link: Link, _: &World) -> Link {
        link
    }

    /// The book is on this device alone.
    fn link_to_share(&self, _: Link) -> Option<Link> {
        None
    }

    fn link_for_next_player(&self, bare: Link) -> Option<Link> {
        Some(bare)
    }

    fn act(&mut self, action: Action, world: &mut World) {
        let book = &mut world.records.mistakes;
        match action {
            Action::Turn(page) => self.page = page,
            Action::Remove(puzzle) => {
                self.removed.extend(book.find(&puzzle).cloned());
                book.change(move |book| book.remove(&puzzle));
                world.drop_double_tap();
            }
            Action::Restore => {
                if let Some(miss) = self.removed.pop() {
                    book.change(move |book| book.add(&miss));
                }
            }
            Action::Replay => {
                let hands = book.0.len().clamp(1, Length::TEN_HANDS.hands);
                world.follow(Link::mistakes_round(hands).with_switch(START, true));
            }
            Action::Print => world.ask(Effect::Print),
        }
    }
}
