//! Text that a person has typed. It stays as typed until what the field stands for changes.

use crate::link::{Guess, Number, Page};
use crate::niu::Seating;

/// A text field on the shown page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Number(Number),
    Cards,
    Seat(usize),
    Answer,
    Guess,
    /// Of the player at this place among those who are present.
    Name(usize),
    NewName,
}

impl Field {
    pub fn all() -> impl Iterator<Item = Self> {
        let seats =
            (0..Seating::MAX_SEATS).flat_map(|place| [Self::Seat(place), Self::Name(place)]);
        Number::ALL.map(Self::Number).into_iter().chain(seats).chain([
            Self::Cards,
            Self::Answer,
            Self::Guess,
            Self::NewName,
        ])
    }

    /// Names the field in the page and in the session.
    pub fn id(self) -> String {
        match self {
            Self::Number(Number::PracticeSize) => "practice-n".into(),
            Self::Number(Number::PracticeRanks) => "practice-ranks".into(),
            Self::Number(number) => number.param().into(),
            Self::Cards => "cards".into(),
            Self::Seat(seat) => format!("seat{}", seat + 1),
            Self::Answer => "answer".into(),
            Self::Guess => "guess".into(),
            Self::Name(place) => format!("name{}", place + 1),
            Self::NewName => "new-name".into(),
        }
    }
}

pub(super) struct Draft {
    pub page: Page,
    pub field: Field,
    pub text: String,
    /// What the field stood for when the text was last typed or applied.
    pub basis: String,
    pub is_applied: bool,
}

impl Draft {
    /// Whether it was applied as a number, and would not do. An empty field asks for the default.
    pub fn is_refused(&self) -> bool {
        let is_unread = match self.field {
            Field::Number(number) => number.read(&self.text).is_none(),
            Field::Guess => Guess::read(&self.text).is_none(),
            Field::Cards | Field::Seat(_) | Field::Answer | Field::Name(_) | Field::NewName => {
                false
            }
        };
        self.is_applied && is_unread && !self.text.trim().is_empty()
    }
}

#[derive(Default)]
pub(super) struct Drafts(pub Vec<Draft>);

impl Drafts {
    pub fn get(&self, page: Page, field: Field) -> Option<&Draft> {
        self.0.iter().find(|draft| (draft.page, draft.field) == (page, field))
    }

    pub fn put(&mut self, draft: Draft) {
        self.0.retain(|it| (it.page, it.field) != (draft.page, draft.field));
        self.0.push(draft);
    }
}
