//! What every screen can do, and one of each.

use super::niu::score::ScoreScreen;
use super::niu::{FindScreen, HandScreen, TableScreen};
use super::records::Puzzle;
use super::simulation::Simulation;
use super::twenty_four::{
    Game, HandsScreen, MistakesScreen, OddsScreen, PlayScreen, RoundScreen, SolveScreen,
    WorksheetScreen,
};
use super::{CardEntry, World};
use crate::link::{Link, Page, Reader};

pub(super) trait Screen {
    /// Takes on what a link says.
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World);

    /// Adds what [`Self::read`] needs to show the same again.
    fn write(&self, link: Link, world: &World) -> Link;

    /// Runs after each event while the screen is shown: makes what it lacks, and asks for its jobs.
    fn catch_up(&mut self, world: &mut World);

    /// The one puzzle whose answer the screen shows, which can then no longer score in practice.
    fn given_away(&self, _world: &World) -> Option<Puzzle> {
        None
    }

    /// The game of 24 that is on the table.
    fn game(&self) -> Option<&Game> {
        None
    }

    /// So long has the screen been in view since the last event, in whole milliseconds.
    fn pass_time(&mut self, _ms: f64) {}

    /// The screen goes out of view.
    fn rest(&mut self, _world: &mut World) {}

    /// The cards that the screen's card field stands for.
    fn cards(&self) -> Option<&CardEntry> {
        None
    }

    fn type_cards(&mut self, _text: &str, _world: &mut World) {}

    fn simulation(&self) -> Option<&Simulation> {
        None
    }

    fn simulation_mut(&mut self) -> Option<&mut Simulation> {
        None
    }
}

pub struct Screens {
    pub solve: SolveScreen,
    pub play: PlayScreen,
    pub round: RoundScreen,
    pub mistakes: MistakesScreen,
    pub worksheet: WorksheetScreen,
    pub odds: OddsScreen,
    pub hands: HandsScreen,
    pub niu_hand: HandScreen,
    pub niu_odds: HandScreen,
    pub table: TableScreen,
    pub score: ScoreScreen,
    pub find: FindScreen,
}

impl Screens {
    pub(super) fn new(world: &mut World) -> Self {
        Self {
            solve: SolveScreen::welcome(world),
            play: PlayScreen::default(),
            round: RoundScreen::default(),
            mistakes: MistakesScreen::default(),
            worksheet: WorksheetScreen::default(),
            odds: OddsScreen::default(),
            hands: HandsScreen::default(),
            niu_hand: HandScreen::default(),
            niu_odds: HandScreen::for_odds(),
            table: TableScreen::default(),
            score: ScoreScreen::default(),
            find: FindScreen::default(),
        }
    }

    pub(super) fn get(&self, page: Page) -> &dyn Screen {
        match page {
            Page::Solve => &self.solve,
            Page::Play => &self.play,
            Page::Round => &self.round,
            Page::Mistakes => &self.mistakes,
            Page::Worksheet => &self.worksheet,
            Page::Odds => &self.odds,
            Page::Hands => &self.hands,
            Page::NiuHand => &self.niu_hand,
            Page::NiuOdds => &self.niu_odds,
            Page::NiuTable => &self.table,
            Page::NiuScore => &self.score,
            Page::NiuPractice => &self.find,
        }
    }

    pub(super) fn get_mut(&mut self, page: Page) -> &mut dyn Screen {
        match page {
            Page::Solve => &mut self.solve,
            Page::Play => &mut self.play,
            Page::Round => &mut self.round,
            Page::Mistakes => &mut self.mistakes,
            Page::Worksheet => &mut self.worksheet,
            Page::Odds => &mut self.odds,
            Page::Hands => &mut self.hands,
            Page::NiuHand => &mut self.niu_hand,
            Page::NiuOdds => &mut self.niu_odds,
            Page::NiuTable => &mut self.table,
            Page::NiuScore => &mut self.score,
            Page::NiuPractice => &mut self.find,
        }
    }
}
