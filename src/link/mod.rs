//! The address of a screen, and the typed settings that its parameters stand for.
//!
//! Each parameter is named once, and each group of them is read and written side by side.

mod cards;
mod day;
mod house_rules;
mod lesson;
mod named_game;
mod niu;
mod page;
mod params;
mod pattern;
mod puzzle;
mod reader;
mod round;
mod run;

use std::fmt;

pub use cards::{CARDS, Reading, SEATS};
pub use day::Day;
pub use house_rules::nearest_variant;
pub use lesson::{Guess, Lesson, PinnedRun};
pub use named_game::NamedGame;
pub use niu::{BANKER, BOOK, CALL, DEALT, OPPONENTS, PICKED, RIGHT, WRONG, is_whole_hand};
pub use page::{Language, Page};
pub use params::{Choice, Number};
pub use pattern::{pattern_name, read_pattern};
pub use puzzle::{AnyCards, DealSettings, Large, Pile, Practice, without_drawn_target};
pub use reader::{Expected, LinkError, Reader};
pub use round::{Length, RoundPlan, RoundScore, Source};
pub use run::{Confidence, HalfWidth, OUTCOME, Pace, RUN, RunSettings, SampleSize, UNTIL};

use crate::cards::MAX_TEXT_CHARS;

/// Hides the solutions on Solve, and the exact value on an odds page.
pub const HIDE: &str = "hide";

/// A page and its parameters, as text. [`Link::reader`] gives them their types.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    page: Page,
    params: Vec<(String, String)>,
}

impl Link {
    pub fn new(page: Page) -> Self {
        Self { page, params: Vec::new() }
    }

    /// Reads the part of an address from `#` on. There is always a page to show, if only the first.
    pub fn parse(hash: &str) -> (Self, Option<LinkError>) {
        let address = hash.strip_prefix('#').unwrap_or(hash);
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let path = path.trim_matches('/');
        let page = if path.is_empty() { Some(Page::default()) } else { Page::at(path) };
        let mut link = Self::new(page.unwrap_or_default());
        if query.chars().nth(MAX_TEXT_CHARS).is_some() {
            return (link, Some(LinkError::TooLong));
        }
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            link = link.with(&name, value);
        }
        (link, page.is_none().then(|| LinkError::UnknownPage(path.into())))
    }

    pub fn page(&self) -> Page {
        self.page
    }

    /// The same parameters for another page.
    #[must_use]
    pub fn on(self, page: Page) -> Self {
        Self { page, ..self }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.params.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Whether it names a page and nothing more.
    pub fn is_bare(&self) -> bool {
        self.params.is_empty()
    }

    pub fn reader(&self) -> Reader<'_> {
        Reader::new(self)
    }

    #[must_use]
    pub fn with(self, name: &str, value: impl ToString) -> Self {
        self.with_text(name, value.to_string())
    }

    fn with_text(mut self, name: &str, value: String) -> Self {
        match self.params.iter_mut().find(|(key, _)| key == name) {
            Some(param) => param.1 = value,
            None => self.params.push((name.into(), value)),
        }
        self
    }

    #[must_use]
    pub fn with_some(self, name: &str, value: Option<impl ToString>) -> Self {
        value.into_iter().fold(self, |link, value| link.with(name, value))
    }

    /// Leaves out the default, which is the first of the choices.
    #[must_use]
    pub fn with_choice<T: Choice>(self, value: T) -> Self {
        self.with_some(T::PARAM, (value != T::NAMES[0].0).then(|| value.name()))
    }

    #[must_use]
    pub fn with_switch(self, name: &str, is_on: bool) -> Self {
        self.with_some(name, is_on.then_some("1"))
    }

    #[must_use]
    pub fn without(mut self, name: &str) -> Self {
        self.params.retain(|(key, _)| key != name);
        self
    }

    pub(crate) fn query(&self) -> String {
        let query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.params).finish();
        // These three are safe in a fragment, and keep a link readable.
        query.replace("%2C", ",").replace("%3B", ";").replace("%3A", ":")
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}{}{}", self.page.path(), if self.is_bare() { "" } else { "?" }, self.query())
    }
}
