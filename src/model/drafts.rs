//! Text that a person has typed. It stays as typed until what the field stands for changes.

use crate::link::{Number, Page};
use crate::niu::Table;

/// A text field on the shown page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Number(Number),
    Cards,
    Seat(usize),
    Answer,
}

impl Field {
    pub fn all() -> impl Iterator<Item = Self> {
        let seats = (0..Table::MAX_SEATS).map(Self::Seat);
        Number::ALL.map(Self::Number).into_iter().chain(seats).chain([Self::Cards, Self::Answer])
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
    /// The setting that this text would not do for. An empty field asks for the default.
    pub fn refused_number(&self) -> Option<Number> {
        let Field::Number(number) = self.field else { return None };
        (self.is_applied && !self.text.trim().is_empty() && number.read(&self.text).is_none())
            .then_some(number)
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
