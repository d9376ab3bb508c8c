//! The address of a screen, and the typed settings that its parameters stand for.
//!
//! Each parameter is named once, and each group of them is read and written side by side.

mod cards;
mod classroom;
mod day;
mod dealer;
mod house_rules;
mod lang;
mod named_game;
mod params;
pub mod paths;
mod pattern;
mod practice;
mod puzzle;
mod reader;
mod round;
mod run;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use cards::{CARDS, Reading, SEATS, Unread};
pub use classroom::{Classroom, GUESS, Guess, PinnedRun};
pub use day::Day;
pub use house_rules::nearest_variant;
pub use lang::Lang;
pub use named_game::NamedGame;
pub use params::{Choice, Number};

pub use practice::{DealSettings, Large, Pile, Practice, without_drawn_target};
pub use puzzle::AnyCards;
pub use reader::{Expected, LinkError, Reader};
pub use round::{Length, RoundPlan, RoundScore, Source};
pub use run::{Confidence, HalfWidth, OUTCOME, Pace, RUN, RunSettings, SampleSize, UNTIL};

use crate::cards::MAX_TEXT_CHARS;

/// Hides the solutions on Solve and on a worksheet, and the exact value on an odds page.
pub const HIDE: &str = "hide";
/// Asks Solve for a hand that can be solved, and tells Play that the link's hand can be.
pub const SOLVABLE: &str = "solvable";
/// Tells Play that the link's rules are for its hand alone.
pub const ONCE: &str = "once";
/// Starts a round at once.
pub const START: &str = "start";
/// Opens a round with its clock standing still.
pub const PAUSED: &str = "paused";
/// Has the table go on with cards that are not yet in the book, if it has any.
pub const RESUME: &str = "resume";
pub const BANKER: &str = "banker";

/// A path and its parameters, as text. [`Link::reader`] gives them their types.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Link {
    path: String,
    params: Vec<(String, String)>,
}

impl Link {
    pub fn to(path: &str) -> Self {
        Self { path: path.into(), params: Vec::new() }
    }

    /// Reads the part of an address from `#` on. A query that is too long is left out.
    pub fn parse(hash: &str) -> (Self, Option<LinkError>) {
        let address = hash.strip_prefix('#').unwrap_or(hash);
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let mut link = Self::to(&path.trim_matches('/').trim().to_ascii_lowercase());
        if query.chars().nth(MAX_TEXT_CHARS).is_some() {
            return (link, Some(LinkError::TooLong));
        }
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            link = link.with(&name, value);
        }
        (link, None)
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    /// Gives the same parameters for another screen.
    #[must_use]
    pub fn on(self, path: &str) -> Self {
        Self { path: path.into(), ..self }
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
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        match self.params.iter_mut().find(|(key, _)| key == name) {
            Some(param) => param.1 = value.to_string(),
            None => self.params.push((name.into(), value.to_string())),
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
    pub fn with_count(self, name: &str, count: usize, default: usize) -> Self {
        self.with_some(name, (count != default).then_some(count))
    }

    /// Leaves the numbers out if all are zero.
    #[must_use]
    pub fn with_small_numbers(self, name: &str, numbers: Vec<usize>) -> Self {
        let list: Vec<_> = numbers.iter().map(ToString::to_string).collect();
        self.with_some(name, numbers.iter().any(|&it| it > 0).then(|| list.join(",")))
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
        write!(f, "#/{}{}{}", self.path, if self.is_bare() { "" } else { "?" }, self.query())
    }
}

impl From<String> for Link {
    fn from(hash: String) -> Self {
        Self::parse(&hash).0
    }
}

impl From<Link> for String {
    fn from(link: Link) -> Self {
        link.to_string()
    }
}
