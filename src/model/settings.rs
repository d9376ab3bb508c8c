//! The rules in force, which the tabs of a game share.
//!
//! A link changes what is in force. Only the person's own edit also changes what is remembered.

use super::World;
use super::records::Records;
use crate::link::{
    DealSettings, Large, NamedGame, Number, Pile, Practice, Reader, without_drawn_target,
};
use crate::niu::HouseRules;
use crate::twenty_four::{Decks, Faces, Level, Op, Pattern, Rules, Steps};

pub struct Settings {
    /// Its rules hold on every 24 page, and the rest on Play and for worksheets.
    pub practice: Practice,
    /// The deal that Odds and Every hand count.
    pub counted_deal: DealSettings,
    pub house_rules: HouseRules,
}

/// A named game holds on every page. Other deals are set for practice alone.
pub(super) fn usual_deal(remembered: Practice) -> DealSettings {
    NamedGame::of(remembered.rules, remembered.deal)
        .map_or_else(DealSettings::default, |_| remembered.deal)
}

impl Settings {
    pub(super) fn remembered(records: &Records) -> Self {
        Self {
            practice: *records.practice,
            counted_deal: usual_deal(*records.practice),
            house_rules: records.preferences.house_rules.clone(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.practice.rules
    }
}

#[derive(Clone, Copy, Debug)]
pub enum DealEdit {
    Size(usize),
    Ranks(u8),
    Decks(Decks),
    Pile(Pile),
    Large(Large),
    DrawsTarget(bool),
}

impl DealEdit {
    pub(super) fn apply(self, deal: &mut DealSettings) {
        match self {
            Self::Size(size) => deal.size = size,
            Self::Ranks(ranks) => deal.ranks = ranks,
            Self::Decks(decks) => deal.decks = decks,
            Self::Pile(pile) => (deal.pile, deal.draws_target) = (pile, pile == Pile::Tiles),
            Self::Large(large) => deal.large = large,
            Self::DrawsTarget(is_on) => deal.draws_target = is_on,
        }
        *deal = deal.tidied();
    }
}

#[derive(Clone, Copy, Debug)]
pub enum PracticeEdit {
    Game(NamedGame),
    Target(i32),
    /// The last operator stays.
    Op(Op, bool),
    AnyCards(bool),
    Faces(Faces),
    Steps(Steps),
    Deal(DealEdit),
    Level(Option<Level>),
    Pattern(Option<Pattern>),
    WithUnsolvable(bool),
}

impl PracticeEdit {
    pub(super) fn apply(self, practice: &mut Practice) {
        let Practice { rules, deal, .. } = *practice;
        match self {
            // Another game is often for another player, whose level is not the same.
            Self::Game(game) if NamedGame::of(rules, deal) != Some(game) => {
                (practice.rules, practice.deal, practice.level) = (game.rules(), game.deal(), None)
            }
            Self::Game(_) => {}
            Self::Target(target) => practice.rules = rules.with_target(target).unwrap_or(rules),
            Self::Op(op, is_on) => {
                let ops: Vec<_> = rules
                    .ops()
                    .into_iter()
                    .filter(|&it| it != op)
                    .chain(is_on.then_some(op))
                    .collect();
                practice.rules = rules.with_ops(&ops).unwrap_or(rules);
            }
            Self::AnyCards(is_on) => practice.rules = rules.with_any_cards(is_on),
            Self::Faces(faces) => practice.rules = rules.with_faces(faces),
            Self::Steps(steps) => practice.rules = rules.with_steps(steps),
            Self::Deal(edit) => {
                // A target that was drawn for tiles is no use for another pile.
                if matches!(edit, DealEdit::Pile(_)) {
                    *practice = practice.as_set();
                }
                edit.apply(&mut practice.deal);
            }
            Self::Level(level) => practice.level = level,
            Self::WithUnsolvable(is_on) => practice.with_unsolvable = is_on,
            // Most patterns are of one or two levels only.
            Self::Pattern(pattern) => {
                (practice.pattern, practice.level) =
                    (pattern, practice.level.filter(|_| pattern.is_none()))
            }
        }
        // Other rules have other patterns.
        if (practice.rules, practice.deal) != (rules, deal) || deal.pile == Pile::Tiles {
            practice.pattern = None;
        }
    }
}

impl World {
    /// Only the edit is remembered, and not what a link put in force beside it.
    pub(super) fn edit_practice(&mut self, edit: PracticeEdit) {
        edit.apply(&mut self.settings.practice);
        // A pattern is for this visit, as a later one would not expect it.
        if !matches!(edit, PracticeEdit::Pattern(_)) {
            self.records.practice.change(move |practice| edit.apply(practice));
        }
        if let PracticeEdit::Game(game) = edit {
            self.settings.counted_deal = game.deal();
        }
        self.keeps_last_operator = matches!(edit, PracticeEdit::Op(op, false) if self.settings.rules().ops().contains(&op));
        self.mark_history_entry();
    }

    /// A target that the person names is no longer drawn.
    pub(super) fn set_target(&mut self, target: i32) {
        self.edit_practice(PracticeEdit::Target(target));
        self.edit_practice(PracticeEdit::Deal(DealEdit::DrawsTarget(false)));
        self.edit_deal(DealEdit::DrawsTarget(false));
    }

    /// To count the tiles for one target, or for a drawn one, changes nothing of practice.
    pub(super) fn set_counted_tiles_target(&mut self, target: Option<i32>) {
        PracticeEdit::Target(target.unwrap_or(Rules::default().target()))
            .apply(&mut self.settings.practice);
        self.edit_deal(DealEdit::DrawsTarget(target.is_none()));
    }

    /// The rules in force for a screen that counts this deal or deals puzzles from it.
    pub fn rules_for(&self, deal: DealSettings) -> Rules {
        without_drawn_target(self.settings.rules(), deal)
    }

    pub(super) fn edit_deal(&mut self, edit: DealEdit) {
        edit.apply(&mut self.settings.counted_deal);
        self.mark_history_entry();
    }

    /// Remembered choices stand in only for a bare link. Any other means the same to everyone.
    pub(super) fn read_practice(&mut self, reader: &mut Reader<'_>) {
        self.settings.practice =
            if reader.link().is_bare() { *self.records.practice } else { reader.practice() };
    }

    /// For Odds and Every hand.
    pub(super) fn read_counted(&mut self, reader: &mut Reader<'_>) {
        self.read_rules(reader);
        self.settings.counted_deal = if reader.link().is_bare() {
            usual_deal(*self.records.practice)
        } else {
            reader.deal(Number::Size)
        };
    }

    /// As [`Self::read_practice`], for a page that deals no puzzles.
    pub(super) fn read_rules(&mut self, reader: &mut Reader<'_>) {
        let rules = if reader.link().is_bare() {
            self.records.practice.rules
        } else {
            reader.puzzle_rules()
        };
        let practice = &mut self.settings.practice;
        (practice.pattern, practice.rules) =
            (practice.pattern.filter(|_| rules == practice.rules), rules);
    }
}
