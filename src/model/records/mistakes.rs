//! The mistake book: hands that were skipped, hinted at or very slow, until they are mastered.

use super::{Fields, Puzzle, Record};
use crate::link::{Choice, Day};

const MOST_HANDS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Skipped,
    Helped,
    Slow,
}

impl Choice for Trouble {
    const PARAM: &str = "why";
    const NAMES: &[(Self, &str)] =
        &[(Self::Skipped, "skipped"), (Self::Helped, "helped"), (Self::Slow, "slow")];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Miss {
    pub puzzle: Puzzle,
    /// When it last gave trouble, or its answer was last looked up.
    pub day: Day,
    pub trouble: Trouble,
    /// To the hand on Play.
    pub link: String,
    pub answer: String,
}

/// The oldest comes first.
#[derive(Default)]
pub struct Mistakes(pub Vec<Miss>);

impl Mistakes {
    /// Whether solving the hand today would take it out of the book.
    pub fn is_due(&self, puzzle: &Puzzle, today: Day) -> bool {
        self.0.iter().any(|miss| miss.puzzle == *puzzle && miss.day < today)
    }

    pub(in crate::model) fn add(&mut self, miss: &Miss) {
        self.remove(&miss.puzzle);
        self.0.push(miss.clone());
        self.0.drain(..self.0.len().saturating_sub(MOST_HANDS));
    }

    pub(in crate::model) fn remove(&mut self, puzzle: &Puzzle) {
        self.0.retain(|miss| miss.puzzle != *puzzle);
    }

    /// Solving it later today would show nothing.
    pub(in crate::model) fn put_off(&mut self, puzzle: &Puzzle, today: Day) {
        self.0.iter_mut().filter(|miss| miss.puzzle == *puzzle).for_each(|miss| miss.day = today);
    }
}

impl Record for Mistakes {
    const KEY: &str = "niu24.mistakes";
    const VERSION: u32 = 1;

    fn read(fields: &Fields) -> Self {
        let miss = |line: &str| {
            let [day, trouble, puzzle, link, answer] = line.split(';').collect::<Vec<_>>()[..]
            else {
                return None;
            };
            Some(Miss {
                puzzle: Puzzle(puzzle.into()),
                day: Day::read(day)?,
                trouble: Trouble::named(trouble)?,
                link: link.into(),
                answer: answer.into(),
            })
        };
        Self(fields.text("hands").lines().filter_map(miss).collect())
    }

    fn write(&self, fields: &mut Fields) {
        let line = |Miss { puzzle, day, trouble, link, answer }: &Miss| {
            format!("{day};{};{};{link};{answer}\n", trouble.name(), puzzle.0)
        };
        fields.put_text("hands", &self.0.iter().map(line).collect::<String>());
    }
}
