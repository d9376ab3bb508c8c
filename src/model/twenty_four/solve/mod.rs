//! `#/24`: deal, pick or type a hand, and see how it makes the target.

mod dealing;

use super::{ListAction, SolutionList};
use crate::jobs::{Answer, Solve};
use crate::link::{CARDS, DealSettings, HIDE, Link, Number, Page, Pile, Practice, Reader, Reading};
use crate::model::records::Puzzle;
use crate::model::screen::Screen;
use crate::model::settings::usual_deal;
use crate::model::{CardEntry, Key, PracticeEdit, Work, World};
use crate::twenty_four::tiles::is_drawable;
use crate::twenty_four::{Hand, PuzzleError, Rules};

const PICK: &str = "pick";
const WELCOME: &str = "welcome";
const SOLVABLE: &str = "solvable";

#[derive(Clone, Copy, Debug)]
pub enum SolveAction {
    Deal,
    /// Deals hands of this size from now on.
    Size(usize),
    Key(Key),
    HideAnswers(bool),
    List(ListAction),
}

#[derive(Default)]
pub struct SolveScreen {
    pub entry: CardEntry,
    /// What Deal deals and the keypad takes. No typing or picking changes its size.
    pub deal: DealSettings,
    /// Where the deal draws the target, it belongs to the hand and not to the rules in force.
    drawn_target: Option<i32>,
    /// The size of a larger hand that is being corrected on the keypad.
    correcting: Option<usize>,
    pub hides_answers: bool,
    /// The first screen, which explains the game. Its hand can be solved, and its answers wait.
    pub is_welcome: bool,
    pub list: SolutionList,
    /// For the hand that is awaited, if that is to be an easy one and not just any.
    easy_seed: Option<u64>,
    has_cards: bool,
    /// The job that `list` is a list of.
    listed: Option<Solve>,
    /// For that job, while the first worker is still being fetched.
    glance: Option<Answer>,
}

impl SolveScreen {
    pub fn size(&self) -> usize {
        self.deal.hand_size()
    }

    pub fn rules(&self, world: &World) -> Rules {
        let (rules, drawn) =
            (world.rules_for(self.deal), self.drawn_target.filter(|_| self.deal.draws_target));
        drawn.and_then(|target| rules.with_target(target).ok()).unwrap_or(rules)
    }

    /// Someone who types the target of a game of tiles still wants the next one drawn.
    pub(in crate::model) fn set_target(&mut self, target: i32, world: &mut World) {
        self.leave_welcome_unless(false);
        if self.deal.draws_target && is_drawable(target) {
            self.drawn_target = Some(target);
            world.mark_history_entry();
        } else {
            self.deal.draws_target = false;
            world.set_target(target);
        }
    }

    /// Its size is written apart, as a link's cards may stand for it.
    fn with_pile(&self, link: Link, world: &World) -> Link {
        let link = link
            .with_puzzle_rules(self.rules(world))
            .with_deal(DealSettings { size: DealSettings::default().size, ..self.deal });
        link.with_drawn_target(self.rules(world).target())
    }

    fn size_to_pick(&self) -> usize {
        self.correcting.unwrap_or(self.size())
    }

    /// What a link means if it does not say how many cards to deal: as many as it has.
    fn usual_size(&self, is_half_picked: bool) -> usize {
        let cards = self.entry.cards().len();
        let is_hand =
            self.has_cards && !is_half_picked && (Hand::MIN_SIZE..=Hand::MAX_SIZE).contains(&cards);
        match self.deal.pile {
            Pile::Tiles => self.size(),
            Pile::Cards | Pile::Digits if is_hand => cards,
            Pile::Cards | Pile::Digits => DealSettings::default().size,
        }
    }

    /// The same screen with another hand.
    pub fn link_with(&self, hand: Hand, world: &World) -> Link {
        self.with_pile(
            Link::new(Page::Solve).with(CARDS, hand.to_string().replace(' ', ",")),
            world,
        )
        .with_some(
            Number::Size.param(),
            (self.size() != hand.size() && self.deal.pile != Pile::Tiles).then_some(self.size()),
        )
        .with_switch(HIDE, self.hides_answers && !self.is_welcome)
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
        (self.has_cards && self.entry.error().is_none() && self.cards_to_pick() == 0)
            .then(|| Hand::from_cards(self.entry.cards(), self.rules(world).faces()))
    }

    fn job(&self, world: &World) -> Option<Solve> {
        Some(Solve { hand: self.hand(world)?.ok()?, rules: self.rules(world) })
    }

    pub fn answer<'a>(&'a self, world: &'a World) -> Work<'a, Answer> {
        let job = self.job(world);
        let glance = self.glance.as_ref().filter(|_| job == self.listed);
        let work = world.work(job);
        Work { report: work.report.or(glance), ..work }
    }

    pub fn practice_link(&self, world: &World) -> Link {
        let cards = self.entry.param(Reading::Numbers(self.size()));
        let practice = Practice { rules: self.rules(world), ..world.settings.practice };
        let has_own_pile = (self.deal.pile, self.deal.draws_target)
            != (practice.deal.pile, practice.deal.draws_target);
        let deal = if has_own_pile {
            DealSettings { size: practice.deal.size, ..self.deal }.tidied()
        } else {
            practice.deal
        };
        Link::new(Page::Play)
            .with(CARDS, cards)
            .with_practice(Practice { deal, ..practice })
            .with_drawn_target(practice.rules.target())
    }

    pub(in crate::model) fn act(&mut self, action: SolveAction, world: &mut World) {
        self.leave_welcome_unless(false);
        self.easy_seed = self.easy_seed.filter(|_| {
            matches!(action, SolveAction::HideAnswers(_) | SolveAction::Key(Key::Toggle))
        });
        match action {
            SolveAction::Deal => {
                self.has_cards = false;
                world.mark_history_entry();
            }
            SolveAction::Size(size) => {
                (self.deal.size, self.correcting) =
                    (size.clamp(Hand::MIN_SIZE, Hand::MAX_SIZE), None);
                // A hand that is being picked goes on to the new size.
                self.deal = self.deal.tidied();
                self.has_cards = self.entry.is_picking && self.entry.cards().len() <= self.size();
                world.mark_history_entry();
            }
            SolveAction::Key(key) => {
                let (cards, is_whole) = (self.entry.cards().len(), self.cards_to_pick() == 0);
                let whole =
                    if self.entry.is_picking { self.size_to_pick() } else { Hand::MIN_SIZE };
                if key == Key::Clear || is_whole {
                    self.correcting = Some(cards.min(Hand::MAX_SIZE))
                        .filter(|&it| key == Key::RemoveLast && it > self.size());
                }
                self.entry.press(key, whole, world);
                self.has_cards |= self.entry.is_picking;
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
            if on_table.read(text).is_ok() { on_table } else { Reading::Numbers(self.size()) };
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
        let is_bare = reader.link().is_bare();
        self.deal =
            if is_bare { usual_deal(*world.records.practice) } else { reader.deal(Number::Size) };
        let size = (is_bare || reader.link().get(Number::Size.param()).is_some())
            .then_some(self.deal.size);
        self.hides_answers = reader.switch(HIDE);
        self.is_welcome = is_bare || reader.switch(WELCOME);
        self.hides_answers |= self.is_welcome;
        self.ask_for_easy_hand(world);
        self.easy_seed = self.easy_seed.filter(|_| self.is_welcome || reader.switch(SOLVABLE));
        if let Some(target) = reader.link().get(CARDS).and_then(|text| self.read_cards(text)) {
            PracticeEdit::Target(target).apply(&mut world.settings.practice);
        }
        self.drawn_target = Some(world.settings.rules().target()).filter(|&it| is_drawable(it));
        world.settings.practice.rules = world.rules_for(self.deal);
        let to_pick = reader.integer(PICK, Number::Size.range()).map(|size| size as usize);
        self.entry.is_picking = to_pick.is_some() && self.entry.error().is_none();
        self.deal.size = size.unwrap_or(self.usual_size(self.entry.is_picking));
        self.deal = self.deal.tidied();
        self.correcting = to_pick.filter(|&to_pick| to_pick != self.size());
        self.entry.shows_keypad |= self.entry.is_picking;
    }

    fn write(&self, link: Link, world: &World) -> Link {
        let is_half_picked = self.has_cards && self.cards_to_pick() > 0;
        self.with_pile(
            link.with_some(
                CARDS,
                self.has_cards.then(|| self.entry.param(Reading::Numbers(self.size()))),
            ),
            world,
        )
        .with_some(
            Number::Size.param(),
            (self.size() != self.usual_size(is_half_picked)).then_some(self.size()),
        )
        .with_switch(HIDE, self.hides_answers && !self.is_welcome)
        .with_switch(WELCOME, self.is_welcome)
        .with_switch(SOLVABLE, !self.has_cards && self.easy_seed.is_some())
        .with_some(PICK, is_half_picked.then(|| self.size_to_pick()))
    }

    fn catch_up(&mut self, world: &mut World) {
        self.deal_if_needed(world);
        if self.is_dealing() {
            return;
        }
        let job = self.job(world);
        if job != self.listed {
            (self.list, self.listed) = (SolutionList::default(), job.clone());
            let unaided = job.as_ref().filter(|_| !world.jobs.has_had_a_reply);
            self.glance = unaided.and_then(Solve::at_a_glance);
        }
        // The rules may have changed on another screen.
        self.leave_welcome_unless(
            job.is_some()
                && self.answer(world).report.is_none_or(|it| it.is_solvable() == Some(true)),
        );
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
        self.leave_welcome_unless(false);
        if let Some(target) = self.read_cards(text).filter(|&it| it != self.rules(world).target()) {
            self.set_target(target, world);
        }
        world.mark_history_entry();
    }
}
