//! How long the latest hands took, by the pattern of their simplest solution.

use super::{Fields, PuzzleKind, Record};
use crate::cards::counting::{sort_few, sort_few_by};
use crate::link::{Practice, pattern_name, read_pattern};
use crate::twenty_four::Pattern;

const MOST_HANDS: usize = 300;

/// The latest comes last, each with its milliseconds.
#[derive(Default)]
pub struct Paces(Vec<(PuzzleKind, Pattern, u32)>);

#[derive(Debug, PartialEq)]
pub struct Pace {
    pub pattern: Pattern,
    pub hands: usize,
    pub median_ms: u32,
}

/// Levels and patterns are played under the same rules, and so can be compared.
fn kind(practice: Practice, size: usize) -> PuzzleKind {
    PuzzleKind::of(Practice { level: None, pattern: None, ..practice }, size)
}

impl Paces {
    /// Of one pattern, to say anything about it.
    pub const ENOUGH_HANDS: usize = 5;

    pub(in crate::model) fn add(
        &mut self,
        practice: Practice,
        size: usize,
        pattern: Pattern,
        ms: u32,
    ) {
        self.0.push((kind(practice, size), pattern, ms));
        self.0.drain(..self.0.len().saturating_sub(MOST_HANDS));
    }

    /// The slowest first. Empty until two patterns have had enough hands.
    pub fn under(&self, practice: Practice) -> Vec<Pace> {
        let (kind, mut paces) = (kind(practice, practice.deal.hand_size()), Vec::<Pace>::new());
        let hands = || self.0.iter().filter(|it| it.0 == kind);
        for &(_, pattern, _) in hands() {
            if paces.iter().all(|pace| pace.pattern != pattern) {
                let mut times: Vec<_> =
                    hands().filter(|it| it.1 == pattern).map(|it| it.2).collect();
                sort_few(&mut times);
                paces.push(Pace { pattern, hands: times.len(), median_ms: times[times.len() / 2] });
            }
        }
        paces.retain(|pace| pace.hands >= Self::ENOUGH_HANDS);
        sort_few_by(&mut paces, |a, b| a.median_ms > b.median_ms);
        if paces.len() > 1 { paces } else { Vec::new() }
    }
}

impl Record for Paces {
    const KEY: &str = "niu24.paces";
    const VERSION: u32 = 1;

    fn read(fields: &Fields) -> Self {
        let hand = |line: &str| {
            let [kind, pattern, ms] = line.split(';').collect::<Vec<_>>()[..] else { return None };
            Some((PuzzleKind(kind.into()), read_pattern(pattern)?, ms.parse().ok()?))
        };
        Self(fields.text("hands").lines().filter_map(hand).collect())
    }

    fn write(&self, fields: &mut Fields) {
        let line = |(kind, pattern, ms): &(PuzzleKind, Pattern, u32)| {
            format!("{};{};{ms}\n", kind.0, pattern_name(*pattern))
        };
        fields.put_text("hands", &self.0.iter().map(line).collect::<String>());
    }
}
