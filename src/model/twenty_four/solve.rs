//! `#/24`: deal, pick or type a hand, and see how it makes the target.

use super::{ListAction, SolutionList};
use crate::cards::TypedCard;
use crate::jobs::{Answer, Solve};
use crate::link::{CARDS, DealSettings, HIDE, Link, Number, Page, Reader, Reading};
use crate::model::records::Puzzle;
use crate::model::screen::Screen;
use crate::model::{CardEntry, Key, PracticeEdit, Work, World};
use crate::simulation::shuffle;
use crate::twenty_four::{Hand, PuzzleError};

const PICK: &str = "pick";

#[derive(Clone, Copy, Debug)]
pub enum SolveAction {
    Deal,
    /// Deals hands of this size from now on.
    Size(usize),
    Key(Key),
    HideAnswers(bool),
    List(ListAction),
}

pub struct SolveScreen {
    pub entry: CardEntry,
    /// How many cards Deal deals and the keypad takes. Only its own setting changes it.
    pub size: usize,
    pub hides_answers: bool,
    pub list: SolutionList,
    has_cards: bool,
    /// The job that `list` is a list of.
    listed: Option<Solve>,
}

impl Default for SolveScreen {
    fn default() -> Self {
        Self {
            entry: CardEntry::default(),
            size: DealSettings::default().size,
            hides_answers: false,
            list: SolutionList::default(),
            has_cards: false,
            listed: None,
        }
    }
}

impl SolveScreen {
    /// How many more cards the keypad waits for.
    pub fn cards_to_pick(&self) -> usize {
        if self.entry.is_picking { self.size.saturating_sub(self.entry.cards().len()) } else { 0 }
    }

    /// `None` while the cards are half picked, or if they cannot be read.
    pub fn hand(&self, world: &World) -> Option<Result<Hand, PuzzleError>> {
        (self.entry.error().is_none() && self.cards_to_pick() == 0)
            .then(|| Hand::from_cards(self.entry.cards(), world.settings.rules().faces()))
    }

    fn job(&self, world: &World) -> Option<Solve> {
        Some(Solve { hand: self.hand(world)?.ok()?, rules: world.settings.rules() })
    }

    pub fn answer<'a>(&self, world: &'a World) -> Work<'a, Answer> {
        world.work(self.job(world))
    }

    pub fn practice_link(&self, world: &World) -> Link {
        let cards = self.entry.param(Reading::Numbers(self.size));
        Link::new(Page::Play).with(CARDS, cards).with_practice(world.settings.practice)
    }

    pub(in crate::model) fn act(&mut self, action: SolveAction, world: &mut World) {
        match action {
            SolveAction::Deal => {
                self.has_cards = false;
                world.mark_history_entry();
            }
            SolveAction::Size(size) => {
                self.size = size.clamp(Hand::MIN_SIZE, Hand::MAX_SIZE);
                // A hand that is being picked goes on to the new size.
                self.has_cards = self.entry.is_picking && self.entry.cards().len() <= self.size;
                world.mark_history_entry();
            }
            SolveAction::Key(key) => {
                let whole = if self.entry.is_picking { self.size } else { Hand::MIN_SIZE };
                self.entry.press(key, whole, None, world);
            }
            SolveAction::HideAnswers(hides) => self.hides_answers = hides,
            SolveAction::List(action) => self.list.act(action, world),
        }
    }

    /// Gives the target that the text names, as in `2 3 6 9 = 36`.
    fn read_cards(&mut self, text: &str) -> Option<i32> {
        // Without separators, as many cards as are on the table will do too.
        let on_table = Reading::Numbers(self.entry.cards().len());
        let reading =
            if on_table.read(text).is_ok() { on_table } else { Reading::Numbers(self.size) };
        self.has_cards = true;
        self.entry.read(text, reading)
    }

    fn puzzle(&self, world: &World) -> Option<Puzzle> {
        self.job(world).map(|Solve { hand, rules }| Puzzle::new(rules, hand))
    }
}

impl Screen for SolveScreen {
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        world.read_rules(reader);
        self.size = reader.deal(Number::Size).size;
        self.hides_answers = reader.switch(HIDE);
        self.has_cards = false;
        self.entry.set(Vec::new());
        if let Some(target) = reader.link().get(CARDS).and_then(|text| self.read_cards(text)) {
            PracticeEdit::Target(target).apply(&mut world.settings.practice);
        }
        self.entry.is_picking = reader.switch(PICK) && self.entry.error().is_none();
        self.entry.shows_keypad |= self.entry.is_picking;
    }

    fn write(&self, link: Link, world: &World) -> Link {
        link.with_some(CARDS, self.has_cards.then(|| self.entry.param(Reading::Numbers(self.size))))
            .with_puzzle_rules(world.settings.rules())
            .with_deal(DealSettings { size: self.size, ..DealSettings::default() })
            .with_switch(HIDE, self.hides_answers)
            .with_switch(PICK, self.has_cards && self.cards_to_pick() > 0)
    }

    fn catch_up(&mut self, world: &mut World) {
        if !self.has_cards {
            let mut deck: Vec<_> =
                (0..52).filter_map(|place| TypedCard::new(place / 4 + 1, None)).collect();
            shuffle(&mut deck, world.random_seed());
            deck.truncate(self.size);
            self.entry.set(deck);
            self.has_cards = true;
        }
        let job = self.job(world);
        if job != self.listed {
            (self.list, self.listed) = (SolutionList::default(), job.clone());
        }
        world.want(job);
        // With its answers hidden the hand can still score, but not against the clock.
        if let Some(puzzle) = self
            .puzzle(world)
            .filter(|it| self.hides_answers && world.records.played.recency(it).is_none())
        {
            world.records.played.change(move |played| played.meet(&puzzle));
        }
    }

    /// That there is no solution is an answer too.
    fn given_away(&self, world: &World) -> Option<Puzzle> {
        let is_solvable = self.answer(world).report?.is_solvable()?;
        self.puzzle(world).filter(|_| !(is_solvable && self.hides_answers))
    }

    fn cards(&self) -> Option<&CardEntry> {
        Some(&self.entry)
    }

    fn type_cards(&mut self, text: &str, world: &mut World) {
        if let Some(target) =
            self.read_cards(text).filter(|&it| it != world.settings.rules().target())
        {
            world.edit_practice(PracticeEdit::Target(target));
        }
        world.mark_history_entry();
    }
}
