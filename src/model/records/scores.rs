//! The practice record: streaks and best times.

use super::played::other_moves;
use super::{Fields, Record, Value};
use crate::link::{Choice, Pile, Practice, pattern_name};
use crate::twenty_four::{Level, Rules};

/// Begins the name of each stored best time.
const BEST_TIME: &str = "best_ms ";

/// Puzzles that share a best time, by the name that it is stored under.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleKind(pub(super) String);

impl PuzzleKind {
    pub fn new(rules: Rules, size: usize, level: Option<Level>) -> Self {
        let (target, faces, steps) = (rules.target(), rules.faces().name(), rules.steps().name());
        Self(format!("{target} {faces} {steps} {size} {}", level.name()) + &other_moves(rules))
    }

    /// Patterns and piles other than cards have times of their own, and drawn targets share one.
    pub fn of(practice: Practice, size: usize) -> Self {
        let Practice { rules, deal, level, pattern, .. } = practice.as_set();
        let Self(name) = Self::new(rules, size, level);
        let name =
            pattern.into_iter().fold(name, |name, it| format!("{name} {}", pattern_name(it)));
        let pile = if deal.draws_target { "drawn" } else { deal.pile.name() };
        Self(if deal.pile == Pile::Cards { name } else { format!("{name} {pile}") })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores {
    pub streak: u32,
    pub best_streak: u32,
    /// From games of six tiles.
    pub tile_points: u32,
    /// In milliseconds.
    pub best_times: Vec<(PuzzleKind, u32)>,
}

impl Scores {
    pub fn best_time(&self, kind: &PuzzleKind) -> Option<u32> {
        self.best_times.iter().find(|(known, _)| known == kind).map(|&(_, time)| time)
    }

    /// Counts a hand done without help.
    pub(in crate::model) fn add_win(&mut self) {
        self.streak = self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub(in crate::model) fn add_tile_points(&mut self, points: u32) {
        self.tile_points = self.tile_points.saturating_add(points);
    }

    pub(in crate::model) fn add_time(&mut self, kind: &PuzzleKind, time: u32) {
        match self.best_times.iter_mut().find(|(known, _)| known == kind) {
            Some((_, best)) => *best = time.min(*best),
            None => self.best_times.push((kind.clone(), time)),
        }
    }

    /// Takes back scores that were cleared, and keeps whatever has been earned since.
    pub(in crate::model) fn take_back(&mut self, cleared: &Self) {
        self.streak = self.streak.saturating_add(cleared.streak);
        self.best_streak = self.best_streak.max(cleared.best_streak).max(self.streak);
        self.add_tile_points(cleared.tile_points);
        cleared.best_times.iter().for_each(|(kind, time)| self.add_time(kind, *time));
    }
}

impl Record for Scores {
    const KEY: &str = "niu24.scores";
    const VERSION: u32 = 1;

    fn read(fields: &Fields) -> Self {
        let time = |name: &str| {
            Some((PuzzleKind(name.strip_prefix(BEST_TIME)?.into()), fields.number(name)?))
        };
        Self {
            streak: fields.number("streak").unwrap_or(0),
            best_streak: fields.number("best_streak").unwrap_or(0),
            tile_points: fields.number("tile_points").unwrap_or(0),
            best_times: fields.names().filter_map(time).collect(),
        }
    }

    fn write(&self, fields: &mut Fields) {
        fields.put("streak", Value::Number(self.streak));
        fields.put("best_streak", Value::Number(self.best_streak));
        if self.tile_points > 0 {
            fields.put("tile_points", Value::Number(self.tile_points));
        }
        for (PuzzleKind(kind), time) in &self.best_times {
            fields.put(&format!("{BEST_TIME}{kind}"), Value::Number(*time));
        }
    }
}
