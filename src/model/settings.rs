//! The rules in force, which the tabs of a game share.
//!
//! A link changes what is in force. Only the person's own edit also changes what is remembered.

use super::World;
use super::records::Records;
use crate::link::{DealSettings, Practice, Reader};
use crate::niu::HouseRules;
use crate::twenty_four::{Decks, Faces, Level, Rules, Steps};

pub struct Settings {
    /// Its rules hold on every 24 page, and the rest on Play and for worksheets.
    pub practice: Practice,
    /// The deal that Odds and Every hand count.
    pub counted_deal: DealSettings,
    pub house_rules: HouseRules,
}

impl Settings {
    pub(super) fn remembered(records: &Records) -> Self {
        Self {
            practice: *records.practice,
            counted_deal: DealSettings::default(),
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
}

impl DealEdit {
    fn apply(self, deal: &mut DealSettings) {
        match self {
            Self::Size(size) => deal.size = size,
            Self::Ranks(ranks) => deal.ranks = ranks,
            Self::Decks(decks) => deal.decks = decks,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum PracticeEdit {
    Target(i32),
    Faces(Faces),
    Steps(Steps),
    Deal(DealEdit),
    Level(Option<Level>),
    WithUnsolvable(bool),
}

impl PracticeEdit {
    pub(super) fn apply(self, practice: &mut Practice) {
        let rules = practice.rules;
        match self {
            Self::Target(target) => practice.rules = rules.with_target(target).unwrap_or(rules),
            Self::Faces(faces) => practice.rules = rules.with_faces(faces),
            Self::Steps(steps) => practice.rules = rules.with_steps(steps),
            Self::Deal(edit) => edit.apply(&mut practice.deal),
            Self::Level(level) => practice.level = level,
            Self::WithUnsolvable(is_on) => practice.with_unsolvable = is_on,
        }
    }
}

impl World {
    /// Only the edit is remembered, and not what a link put in force beside it.
    pub(super) fn edit_practice(&mut self, edit: PracticeEdit) {
        edit.apply(&mut self.settings.practice);
        self.records.practice.change(move |practice| edit.apply(practice));
        self.mark_history_entry();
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

    /// As [`Self::read_practice`], for a page that deals no puzzles.
    pub(super) fn read_rules(&mut self, reader: &mut Reader<'_>) {
        self.settings.practice.rules = if reader.link().is_bare() {
            self.records.practice.rules
        } else {
            reader.puzzle_rules()
        };
    }
}
