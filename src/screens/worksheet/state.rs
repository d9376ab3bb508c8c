use serde::{Deserialize, Serialize};

use super::sets::matched_sets;
use crate::link::{HIDE, Link, Number, Pile, Practice, Reader};
use crate::parts::puzzle_list::{PuzzleList, Question, Readiness};
use crate::screen::Screen;
use crate::settings::{InForce, RulesAction};
use crate::world::{Effect, World};

const USUAL_COUNT: usize = 20;
const SETS: &str = "sets";
/// The link shows only the answers, of the set with this letter.
const KEY: &str = "key";
/// Further sets are matched from so many times as many hands as they need. Tiles take longer to draw.
const SPARE_HANDS: usize = 8;
const SPARE_TILES: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Rules(RulesAction<Practice>),
    Count(Option<usize>),
    Sets(usize),
    HideAnswers(bool),
    ShowPuzzles,
    NewSheet,
    Print,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Worksheet {
    pub rules: InForce<Practice>,
    /// This is `None` until the screen is first shown.
    seed: Option<u64>,
    count: Option<usize>,
    pub hides_answers: bool,
    /// So many sets follow the first.
    #[serde(default)]
    further_sets: usize,
    /// Only this set's answers are shown.
    #[serde(default)]
    pub key: Option<usize>,
    /// Print was pressed, and the puzzles are still on their way.
    #[serde(skip)]
    awaits_print: bool,
}

impl Worksheet {
    pub const SET_NAMES: [&str; 3] = ["A", "B", "C"];

    pub fn set_count(&self) -> usize {
        Self::SET_NAMES.len().min(self.further_sets.saturating_add(1))
    }

    /// The first set is the sheet that the seed gives by itself.
    pub fn sets(&self, world: &World) -> Option<Vec<Vec<Question>>> {
        Some(matched_sets(
            self.candidates().questions(world)?,
            self.puzzles().count,
            self.set_count(),
        ))
    }

    pub fn candidates(&self) -> PuzzleList {
        let list = self.puzzles();
        let spare = if list.practice.deal.pile == Pile::Tiles { SPARE_TILES } else { SPARE_HANDS };
        PuzzleList { count: list.count * (1 + (self.set_count() - 1) * spare), ..list }
    }

    pub fn link_to_answers(&self, address: &Link, set: usize) -> Link {
        address.clone().without(HIDE).without(KEY).with(KEY, Self::SET_NAMES[set])
    }

    pub fn puzzles(&self) -> PuzzleList {
        let practice = Practice { with_unsolvable: false, ..self.rules.get() };
        PuzzleList::first(practice, self.seed.unwrap_or(0), self.count.unwrap_or(USUAL_COUNT))
    }
}

impl Screen for Worksheet {
    type Action = Action;

    const NAMES_LANGUAGE: bool = true;

    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        self.rules.read(reader, world);
        // A bare link finds the sheet as it was left, under the person's own rules.
        if !reader.link().is_bare() {
            self.count = reader.number(Number::Puzzles).map(|count| count as usize);
            self.hides_answers = reader.switch(HIDE);
            self.seed = reader.puzzle_seed();
            self.further_sets = reader.place(SETS, Self::SET_NAMES.len()).unwrap_or(0);
        }
        self.key = reader.one_of(KEY, &Self::SET_NAMES[..self.set_count()]);
        self.seed.get_or_insert_with(|| world.random_seed());
        self.awaits_print = false;
    }

    fn write(&self, link: Link, _: &World) -> Link {
        link.with_practice(self.rules.get())
            .with_some(Number::Puzzles.param(), self.count)
            .with_puzzle_seed(self.puzzles().seed)
            .with_count(SETS, self.set_count(), 1)
            .with_switch(HIDE, self.hides_answers)
            .with_some(KEY, self.key.and_then(|set| Self::SET_NAMES.get(set)))
    }

    /// A sheet is sent to those who are to work it out.
    fn link_to_share(&self, address: Link) -> Option<Link> {
        Some(address.without(KEY).with_switch(HIDE, true))
    }

    fn act(&mut self, action: Action, world: &mut World) {
        self.awaits_print = false;
        match action {
            Action::Rules(action) => self.rules.act_for_all(action, world),
            Action::Count(count) => {
                self.count = count;
                world.mark_history_entry();
            }
            Action::Sets(count) => self.further_sets = count.saturating_sub(1),
            Action::ShowPuzzles => {
                self.key = None;
                world.mark_history_entry();
            }
            Action::HideAnswers(hides) => self.hides_answers = hides,
            Action::NewSheet | Action::Print if world.stops_at_refused_field() => {}
            Action::NewSheet => {
                self.seed = Some(world.random_seed());
                world.mark_history_entry();
            }
            Action::Print => self.awaits_print = true,
        }
    }

    fn catch_up(&mut self, world: &mut World) {
        self.candidates().want(world);
        if self.awaits_print && self.candidates().readiness(world) == Readiness::Ready {
            self.awaits_print = false;
            world.ask(Effect::Print);
        }
    }

    fn resume(&mut self, world: &mut World) {
        self.rules.resume(world);
        self.key = None;
    }

    fn rest(&mut self, _: &mut World) {
        self.awaits_print = false;
    }
}
