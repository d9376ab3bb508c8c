//! The parameters of the 24 pages.

use super::{Choice, Link, Number, Reader};
use crate::twenty_four::{Deal, Decks, Faces, Level, PuzzleError, Rules, Steps};

const UNSOLVABLE: &str = "unsolvable";

impl Choice for Faces {
    const PARAM: &str = "faces";
    const NAMES: &[(Self, &str)] = &[(Self::Rank, "rank"), (Self::Ten, "ten"), (Self::One, "one")];
}

impl Choice for Steps {
    const PARAM: &str = "steps";
    const NAMES: &[(Self, &str)] = &[(Self::Any, "any"), (Self::Whole, "whole")];
}

impl Choice for Decks {
    const PARAM: &str = "decks";
    const NAMES: &[(Self, &str)] = &[
        (Self::Endless, "endless"),
        (Self::Finite(1), "1"),
        (Self::Finite(2), "2"),
        (Self::Finite(3), "3"),
        (Self::Finite(4), "4"),
        (Self::Finite(5), "5"),
        (Self::Finite(6), "6"),
        (Self::Finite(7), "7"),
        (Self::Finite(8), "8"),
    ];
}

impl Choice for Option<Level> {
    const PARAM: &str = "level";
    const NAMES: &[(Self, &str)] = &[
        (None, "any"),
        (Some(Level::Easy), "easy"),
        (Some(Level::Medium), "medium"),
        (Some(Level::Hard), "hard"),
        (Some(Level::Expert), "expert"),
    ];
}

/// A deal as it was asked for. Its parts are each in range, but may not fit together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealSettings {
    pub size: usize,
    pub ranks: u8,
    pub decks: Decks,
}

impl Default for DealSettings {
    fn default() -> Self {
        Deal::default().into()
    }
}

impl From<Deal> for DealSettings {
    fn from(deal: Deal) -> Self {
        Self { size: deal.size(), ranks: deal.ranks(), decks: deal.decks() }
    }
}

impl DealSettings {
    pub fn checked(self) -> Result<Deal, PuzzleError> {
        Deal::new(self.size, self.ranks, self.decks)
    }

    /// The natural comparison: one deck for endless ones, and endless ones for any other.
    #[must_use]
    pub fn other_way(self) -> Self {
        let decks = if self.decks == Decks::Endless { Decks::Finite(1) } else { Decks::Endless };
        Self { decks, ..self }
    }
}

/// Which puzzles a person wants, to play or to print.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    pub rules: Rules,
    pub deal: DealSettings,
    pub level: Option<Level>,
    pub with_unsolvable: bool,
}

impl Reader<'_> {
    pub fn puzzle_rules(&mut self) -> Rules {
        let target = self.number(Number::Target);
        let rules = target.and_then(|target| Rules::default().with_target(target as i32).ok());
        let rules = rules.unwrap_or_default().with_faces(self.choice().unwrap_or_default());
        rules.with_steps(self.choice().unwrap_or_default())
    }

    /// `size` says which limit the hand has.
    pub fn deal(&mut self, size: Number) -> DealSettings {
        let usual = DealSettings::default();
        DealSettings {
            size: self.number(size).map_or(usual.size, |size| size as usize),
            ranks: self.number(Number::Ranks).map_or(usual.ranks, |ranks| ranks as u8),
            decks: self.choice().unwrap_or_default(),
        }
    }

    pub fn practice(&mut self) -> Practice {
        Practice {
            rules: self.puzzle_rules(),
            deal: self.deal(Number::PracticeSize),
            level: self.choice().flatten(),
            with_unsolvable: self.switch(UNSOLVABLE),
        }
    }
}

impl Link {
    /// The target is always written, because a bare link stands for the reader's own rules.
    #[must_use]
    pub fn with_puzzle_rules(self, rules: Rules) -> Self {
        self.with(Number::Target.param(), rules.target())
            .with_choice(rules.faces())
            .with_choice(rules.steps())
    }

    #[must_use]
    pub fn with_deal(self, deal: DealSettings) -> Self {
        let usual = DealSettings::default();
        self.with_some(Number::Size.param(), (deal.size != usual.size).then_some(deal.size))
            .with_some(Number::Ranks.param(), (deal.ranks != usual.ranks).then_some(deal.ranks))
            .with_choice(deal.decks)
    }

    #[must_use]
    pub fn with_practice(self, practice: Practice) -> Self {
        self.with_puzzle_rules(practice.rules)
            .with_deal(practice.deal)
            .with_choice(practice.level)
            .with_switch(UNSOLVABLE, practice.with_unsolvable)
    }
}
