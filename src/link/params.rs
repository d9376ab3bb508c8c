//! The two kinds of setting: one of a list, and a whole number in a range.

use std::ops::RangeInclusive;

use super::RunSettings;
use crate::cards::read_integer;
use crate::questions::Question;
use crate::twenty_four::{Deal, Hand, Rules, Solver};

/// A setting with a fixed list of values, each with its name in links. The first is the default.
pub trait Choice: Copy + PartialEq + 'static {
    const PARAM: &str;
    const NAMES: &[(Self, &str)];

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(value, _)| *value == self).map_or("", |(_, name)| name)
    }

    fn named(name: &str) -> Option<Self> {
        let found = Self::NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(name.trim()));
        found.map(|(value, _)| *value)
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|(value, _)| *value)
    }
}

/// A setting that people type, in a field or in a link, with the same limits in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Target,
    Size,
    Ranks,
    /// Practice grades every hand of its deal, and so deals fewer cards than the odds can count.
    PracticeSize,
    Puzzles,
    Trials,
    Seed,
    Workers,
    /// These four are parts of a question.
    Streak,
    Times,
    Deals,
    Points,
}

impl Number {
    pub const ALL: [Self; 12] = [
        Self::Target,
        Self::Size,
        Self::Ranks,
        Self::PracticeSize,
        Self::Puzzles,
        Self::Trials,
        Self::Seed,
        Self::Workers,
        Self::Streak,
        Self::Times,
        Self::Deals,
        Self::Points,
    ];

    pub fn param(self) -> &'static str {
        match self {
            Self::Target => "target",
            Self::Size | Self::PracticeSize => "n",
            Self::Ranks => "ranks",
            Self::Puzzles => "count",
            Self::Trials => "trials",
            Self::Seed => "seed",
            Self::Workers => "workers",
            Self::Streak => "streak",
            Self::Times => "times",
            Self::Deals => "deals",
            Self::Points => "by",
        }
    }

    pub fn range(self) -> RangeInclusive<i128> {
        match self {
            Self::Target => (-Rules::MAX_TARGET).into()..=Rules::MAX_TARGET.into(),
            Self::Size => Hand::MIN_SIZE as i128..=Hand::MAX_SIZE as i128,
            Self::PracticeSize => Hand::MIN_SIZE as i128..=Solver::MAX_EXPRESSIONS_SIZE as i128,
            Self::Ranks => 1..=Deal::MAX_RANKS.into(),
            Self::Puzzles => 1..=200,
            Self::Trials => 1..=RunSettings::MAX_TRIALS.into(),
            Self::Seed => 0..=u64::MAX.into(),
            Self::Workers => 1..=32,
            Self::Streak | Self::Times | Self::Deals => 1..=Question::MOST_DEALS.into(),
            Self::Points => 1..=i128::from(Question::MOST_DEALS) * i128::from(u8::MAX),
        }
    }

    /// `None` unless the text is a whole number in range.
    pub fn read(self, text: &str) -> Option<i128> {
        read_integer(text).filter(|number| self.range().contains(number))
    }
}
