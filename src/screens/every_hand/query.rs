//! Which hands are listed, and in what order.

use serde::{Deserialize, Serialize};

use crate::link::Choice;
use crate::twenty_four::Entry;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Show {
    #[default]
    All,
    Unsolvable,
    Fractions,
    Single,
}

impl Choice for Show {
    const PARAM: &str = "show";
    const NAMES: &[(Self, &str)] = &[
        (Self::All, "all"),
        (Self::Unsolvable, "unsolvable"),
        (Self::Fractions, "fractions"),
        (Self::Single, "single"),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Sort {
    #[default]
    Hand,
    Weight,
    Distinct,
    Expressions,
    Difficulty,
}

impl Choice for Sort {
    const PARAM: &str = "sort";
    const NAMES: &[(Self, &str)] = &[
        (Self::Hand, "hand"),
        (Self::Weight, "weight"),
        (Self::Distinct, "distinct"),
        (Self::Expressions, "expressions"),
        (Self::Difficulty, "difficulty"),
    ];
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Query {
    pub show: Show,
    /// Every hand must hold these values.
    pub has: Vec<i16>,
    pub sort: Sort,
    pub descends: bool,
}

impl Query {
    fn admits(&self, entry: &Entry) -> bool {
        let is_shown = match self.show {
            Show::All => true,
            Show::Unsolvable => !entry.is_solvable(),
            Show::Fractions => entry.needs_fractions,
            Show::Single => entry.distinct == 1,
        };
        is_shown && entry.hand.contains(&self.has)
    }

    /// Gives places in `entries`, which come in the order of their hands.
    pub fn rows(&self, entries: &[Entry]) -> Vec<usize> {
        let mut rows: Vec<_> =
            (0..entries.len()).filter(|&place| self.admits(&entries[place])).collect();
        rows.sort_by(|&first, &second| {
            let (a, b) = (&entries[first], &entries[second]);
            let order = match (self.sort, a.difficulty, b.difficulty) {
                (Sort::Hand, ..) => first.cmp(&second),
                (Sort::Weight, ..) => a.weight.cmp(&b.weight),
                (Sort::Distinct, ..) => a.distinct.cmp(&b.distinct),
                (Sort::Expressions, ..) => a.expressions.cmp(&b.expressions),
                (Sort::Difficulty, Some(a), Some(b)) => a.total_cmp(&b),
                // Hands without a difficulty come last either way.
                (Sort::Difficulty, a, b) => return a.is_none().cmp(&b.is_none()),
            };
            if self.descends { order.reverse() } else { order }
        });
        rows
    }
}
