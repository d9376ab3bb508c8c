//! The hands that a person has met, so that none is dealt again early or scores twice.

use super::{Fields, Record};
use crate::link::{AnyCards, Choice};
use crate::twenty_four::{Hand, Op, Rules};

/// More than the classic game has hands.
const MOST_HANDS: usize = 2000;
const SPENT: &str = "*";

/// A hand under some rules, by the name that it is stored under.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle(pub(super) String);

impl Puzzle {
    /// What J, Q and K count is in the hand's values already.
    pub fn new(rules: Rules, hand: Hand) -> Self {
        Self(format!("{} {} {hand}", rules.target(), rules.steps().name()) + &other_moves(rules))
    }
}

/// What a name ends in under rules other than every card and every operator.
pub(super) fn other_moves(rules: Rules) -> String {
    let ops: String = rules.ops().into_iter().map(Op::symbol).collect();
    if rules.has_classic_moves() {
        String::new()
    } else {
        format!(" {ops} {}", AnyCards(rules.uses_any_cards()).name())
    }
}

/// The latest comes last. A hand is *spent* once it is won, skipped, hinted at or looked up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Played(Vec<(Puzzle, bool)>);

impl Played {
    /// Lower for a hand that was met longer ago, and `None` for a new one.
    pub fn recency(&self, puzzle: &Puzzle) -> Option<usize> {
        self.0.iter().rposition(|(known, _)| known == puzzle)
    }

    pub fn is_spent(&self, puzzle: &Puzzle) -> bool {
        self.recency(puzzle).is_some_and(|place| self.0[place].1)
    }

    /// Leaves a hand that is known as it is.
    pub(in crate::model) fn meet(&mut self, puzzle: &Puzzle) {
        if self.recency(puzzle).is_none() {
            self.note(puzzle, false);
        }
    }

    /// A deal is a new chance, also at a hand that has come round again.
    pub(in crate::model) fn deal(&mut self, puzzle: &Puzzle) {
        self.note(puzzle, false);
    }

    pub(in crate::model) fn spend(&mut self, puzzle: &Puzzle) {
        self.note(puzzle, true);
    }

    fn note(&mut self, puzzle: &Puzzle, is_spent: bool) {
        self.0.retain(|(known, _)| known != puzzle);
        self.0.push((puzzle.clone(), is_spent));
        self.0.drain(..self.0.len().saturating_sub(MOST_HANDS));
    }
}

impl Record for Played {
    const KEY: &str = "niu24.played";
    const VERSION: u32 = 1;

    fn read(fields: &Fields) -> Self {
        let entry =
            |text: &str| (Puzzle(text.trim_end_matches(SPENT).into()), text.ends_with(SPENT));
        Self(fields.text("hands").split_terminator(';').map(entry).collect())
    }

    fn write(&self, fields: &mut Fields) {
        let add = |text: String, (Puzzle(name), is_spent): &(Puzzle, bool)| {
            text + name + if *is_spent { SPENT } else { "" } + ";"
        };
        fields.put_text("hands", &self.0.iter().fold(String::new(), add));
    }
}
