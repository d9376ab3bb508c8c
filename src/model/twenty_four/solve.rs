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
    /// How many cards Deal deals and the keypad takes. No typing or picking changes it.
    pub size: usize,
    /// The size of a larger hand that is being corrected on the keypad.
    correcting: Option<usize>,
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
            correcting: None,
            hides_answers: false,
            list: SolutionList::default(),
            has_cards: false,
            listed: None,
        }
    }
}

impl SolveScreen {
    fn size_to_pick(&self) -> usize {
        self.correcting.unwrap_or(self.size)
    }

    /// What a link means if it does not say how many cards to deal: as many as it has.
    fn usual_size(&self, is_half_picked: bool) -> usize {
        let cards = self.entry.cards().len();
        let is_hand =
            self.has_cards && !is_half_picked && (Hand::MIN_SIZE..=Hand::MAX_SIZE).contains(&cards);
        if is_hand { cards } else { DealSettings::default().size }
    }

    /// The same screen with another hand.
    pub fn link_with(&self, hand: Hand, world: &World) -> Link {
        Link::new(Page::Solve)
            .with(CARDS, hand.to_string().replace(' ', ","))
            .with_puzzle_rules(world.settings.rules())
            .with_some(Number::Size.param(), (self.size != hand.size()).then_some(self.size))
            .with_switch(HIDE, self.hides_answers)
    }

    /// How many more cards the keypad waits for.
    pub fn cards_to_pick(&self) -> usize {
        if self.entry.is_picking {
            self.size_to_pick().saturating_sub(self.entry.cards().len())
        } else {
            0
        }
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
                (self.size, self.correcting) = (size.clamp(Hand::MIN_SIZE, Hand::MAX_SIZE), None);
                // A hand that is being picked goes on to the new size.
                self.has_cards = self.entry.is_picking && self.entry.cards().len() <= self.size;
                world.mark_history_entry();
            }
            SolveAction::Key(key) => {
                let (cards, is_whole) = (self.entry.cards().len(), self.cards_to_pick() == 0);
                let whole =
                    if self.entry.is_picking { self.size_to_pick() } else { Hand::MIN_SIZE };
                if key == Key::Clear || is_whole {
                    self.correcting = Some(cards.min(Hand::MAX_SIZE))
                        .filter(|&it| key == Key::RemoveLast && it > self.size);
                }
                self.entry.press(key, whole, world);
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
        let size = reader.number(Number::Size).map(|size| size as usize);
        self.size = size.unwrap_or(DealSettings::default().size);
        self.hides_answers = reader.switch(HIDE);
        self.has_cards = false;
        self.entry.set(Vec::new());
        if let Some(target) = reader.link().get(CARDS).and_then(|text| self.read_cards(text)) {
            PracticeEdit::Target(target).apply(&mut world.settings.practice);
        }
        let to_pick = reader.integer(PICK, Number::Size.range()).map(|size| size as usize);
        self.entry.is_picking = to_pick.is_some() && self.entry.error().is_none();
        self.size = size.unwrap_or(self.usual_size(self.entry.is_picking));
        self.correcting = to_pick.filter(|&to_pick| to_pick != self.size);
        self.entry.shows_keypad |= self.entry.is_picking;
    }

    fn write(&self, link: Link, world: &World) -> Link {
        let is_half_picked = self.has_cards && self.cards_to_pick() > 0;
        link.with_some(CARDS, self.has_cards.then(|| self.entry.param(Reading::Numbers(self.size))))
            .with_puzzle_rules(world.settings.rules())
            .with_some(
                Number::Size.param(),
                (self.size != self.usual_size(is_half_picked)).then_some(self.size),
            )
            .with_switch(HIDE, self.hides_answers)
            .with_some(PICK, is_half_picked.then(|| self.size_to_pick()))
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
