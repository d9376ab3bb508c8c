//! The parameters of the 24 pages.

use super::{Named, Reader};
use crate::twenty_four::{Deal, Decks, Faces, Hand, Level, PuzzleError, Rules, Steps};

impl Named for Faces {
    const NAMES: &[(Self, &str)] = &[(Self::Rank, "rank"), (Self::Ten, "ten"), (Self::One, "one")];
}

impl Named for Steps {
    const NAMES: &[(Self, &str)] = &[(Self::Any, "any"), (Self::Whole, "whole")];
}

impl Named for Decks {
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

impl Named for Option<Level> {
    const NAMES: &[(Self, &str)] = &[
        (None, "any"),
        (Some(Level::Easy), "easy"),
        (Some(Level::Medium), "medium"),
        (Some(Level::Hard), "hard"),
        (Some(Level::Expert), "expert"),
    ];
}

impl Reader<'_> {
    pub fn puzzle_rules(&mut self) -> Rules {
        let limit = i128::from(Rules::MAX_TARGET);
        let target = self.integer("target", -limit..=limit);
        let rules = target.and_then(|target| Rules::default().with_target(target as i32).ok());
        let rules = rules.unwrap_or_default().with_faces(self.choice("faces").unwrap_or_default());
        rules.with_steps(self.choice("steps").unwrap_or_default())
    }

    /// A deal of at most `largest` cards. Fails if its parameters are each fine but do not fit together.
    pub fn deal(&mut self, largest: usize) -> Result<Deal, PuzzleError> {
        let usual = Deal::default();
        let size = self.integer("n", Hand::MIN_SIZE as i128..=largest as i128);
        let ranks = self.integer("ranks", 1..=Deal::MAX_RANKS.into());
        Deal::new(
            size.map_or(usual.size(), |size| size as usize),
            ranks.map_or(usual.ranks(), |ranks| ranks as u8),
            self.choice("decks").unwrap_or_default(),
        )
    }
}
