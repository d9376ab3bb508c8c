use serde::{Deserialize, Serialize};

use crate::jobs::{self, Answer};
use crate::link::{DealSettings, Practice, Reading};
use crate::parts::card_entry::{CardEntry, Key};
use crate::parts::solutions::Unfolded;
use crate::settings::{InForce, PracticeEdit, RuleSet, RulesAction};
use crate::twenty_four::{Hand, PuzzleError, Rules};
use crate::world::{Work, World};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Rules(RulesAction<Practice>),
    /// `None` comes from an emptied field.
    Target(Option<i32>),
    Deal,
    /// Deals hands of this size from now on.
    Size(usize),
    Type(String),
    Key(Key),
    HideAnswers(bool),
    Unfold(Unfolded),
}

/// Where the hand comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Source {
    #[default]
    AnyToCome,
    /// This is the seed of the easy hand that is awaited.
    EasyToCome(u64),
    Dealt,
    /// The person or a link gave the cards.
    Given,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Solve {
    pub rules: InForce<Practice>,
    pub entry: CardEntry,
    pub(super) source: Source,
    /// Deal deals so many and the keypad takes so many, if that is not the game's own number.
    pub(super) size: Option<usize>,
    /// Where the game draws the target, it belongs to the hand and not to the rules.
    pub(super) drawn_target: Option<i32>,
    /// A larger hand of this size is being corrected on the keypad.
    pub(super) correcting: Option<usize>,
    pub hides_answers: bool,
    pub unfolded: Unfolded,
    /// What is unfolded is of this job's solutions.
    pub(super) listed: Option<jobs::Solve>,
}

impl Solve {
    pub fn deal(&self) -> DealSettings {
        let deal = self.rules.get().deal;
        DealSettings { size: self.size.unwrap_or(deal.size), ..deal }.tidied()
    }

    pub fn size(&self) -> usize {
        self.deal().hand_size()
    }

    /// Gives the rules of this hand, with its own target if that is drawn.
    pub fn hand_rules(&self) -> Rules {
        let Practice { rules, deal, .. } = self.rules.get();
        match self.drawn_target {
            Some(target) if deal.draws_target => rules.with_target(target).unwrap_or(rules),
            _ => rules,
        }
    }

    pub fn is_dealing(&self) -> bool {
        matches!(self.source, Source::AnyToCome | Source::EasyToCome(_))
    }

    pub(super) fn size_to_pick(&self) -> usize {
        self.correcting.unwrap_or(self.size())
    }

    /// Gives how many more cards the keypad waits for.
    pub fn cards_to_pick(&self) -> usize {
        if self.entry.is_picking() {
            self.size_to_pick().saturating_sub(self.entry.cards().len())
        } else {
            0
        }
    }

    /// Gives `None` while the cards are half picked, or if they cannot be read.
    pub fn hand(&self) -> Option<Result<Hand, PuzzleError>> {
        let is_whole =
            !self.is_dealing() && self.entry.error().is_none() && self.cards_to_pick() == 0;
        is_whole.then(|| Hand::under(self.hand_rules(), self.entry.cards()))
    }

    pub(super) fn job(&self) -> Option<jobs::Solve> {
        Some(jobs::Solve { hand: self.hand()?.ok()?, rules: self.hand_rules() })
    }

    pub fn answer(&self, world: &World) -> Work<Answer> {
        world.work(self.job())
    }

    pub(super) fn apply(&mut self, action: Action, world: &mut World) {
        match action {
            Action::Rules(action) => self.change_rules(action, world),
            Action::Target(target) if self.deal().draws_target => {
                self.drawn_target = target;
                world.mark_history_entry();
            }
            Action::Target(target) => {
                self.change_rules(RulesAction::Edit(PracticeEdit::Target(target)), world)
            }
            Action::Deal => {
                self.source = Source::AnyToCome;
                world.mark_history_entry();
            }
            Action::Size(size) => {
                self.size = Some(size.clamp(Hand::MIN_SIZE, Hand::MAX_SIZE));
                self.correcting = None;
                // A hand that is being picked goes on to the new size.
                if !self.entry.is_picking() || self.entry.cards().len() > self.size() {
                    self.source = Source::AnyToCome;
                }
                world.mark_history_entry();
            }
            Action::Type(text) => {
                let target = self.entry.type_in(&text, self.reading_of(&text));
                self.source = Source::Given;
                self.aim_at(target);
                world.mark_history_entry();
            }
            Action::Key(key) => self.press(key, world),
            Action::HideAnswers(hides) => self.hides_answers = hides,
            Action::Unfold(unfolded) => self.unfolded = unfolded,
        }
    }

    pub fn reading(&self) -> Reading {
        Reading::of_hand(self.hand_rules(), self.size())
    }

    /// Without separators, as many cards as are on the table will do too.
    pub(super) fn reading_of(&self, text: &str) -> Reading {
        let on_table = Reading::of_hand(self.hand_rules(), self.entry.cards().len());
        if on_table.read(text).is_ok() { on_table } else { self.reading() }
    }

    /// A target that comes with the cards, as in `2 3 6 9 = 36`, is no choice of rules.
    pub(super) fn aim_at(&mut self, target: Option<i32>) {
        match target {
            Some(_) if self.deal().draws_target => self.drawn_target = target,
            Some(_) => self.rules.try_out(self.rules.get().edited(PracticeEdit::Target(target))),
            None => {}
        }
    }

    /// A game with another deal brings a new hand.
    fn change_rules(&mut self, action: RulesAction<Practice>, world: &mut World) {
        let before = self.rules.get();
        let keeps_cards = action == RulesAction::UseOwn && self.source == Source::Given;
        self.rules.act(action, world);
        let after = self.rules.get();
        let has_other_signs = before.rules.signs() != after.rules.signs();
        if has_other_signs {
            self.entry.read_anew(self.reading());
        }
        let is_other_deal = (has_other_signs && self.source != Source::Given)
            || DealSettings { draws_target: after.deal.draws_target, ..before.deal } != after.deal;
        if is_other_deal {
            self.size = None;
            if !keeps_cards {
                self.ask_for_easy_hand(world);
            }
        }
    }

    pub(super) fn ask_for_easy_hand(&mut self, world: &mut World) {
        self.source = Source::EasyToCome(world.random_seed());
        self.correcting = None;
        self.entry.set(Vec::new());
    }

    fn press(&mut self, key: Key, world: &mut World) {
        let cards = self.entry.cards().len();
        let whole = if self.entry.is_picking() { self.size_to_pick() } else { Hand::MIN_SIZE };
        if key == Key::Clear || self.cards_to_pick() == 0 {
            let is_corrected = key == Key::RemoveLast && cards > self.size();
            self.correcting = is_corrected.then_some(cards.min(Hand::MAX_SIZE));
        }
        self.entry.press(key, whole, world);
        if self.entry.is_picking() {
            self.source = Source::Given;
        }
    }
}
