//! The address of a screen, and the typed settings that its parameters stand for.

mod cards;
mod house_rules;
mod puzzle;
mod reader;
mod run;

use std::fmt;

pub use cards::{niu_cards_param, number_cards_param, seats_param};
pub use house_rules::HOUSE_RULE_PARAMS;
pub use reader::{Expected, LinkError, Named, Reader};
pub use run::{HalfWidth, Pace, RunSettings};

use crate::cards::MAX_TEXT_CHARS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Solve,
    Play,
    Worksheet,
    Odds,
    Hands,
    NiuHand,
    NiuOdds,
    NiuTable,
}

impl Named for Page {
    const NAMES: &[(Self, &str)] = &[
        (Self::Solve, "24"),
        (Self::Play, "24/play"),
        (Self::Worksheet, "24/worksheet"),
        (Self::Odds, "24/odds"),
        (Self::Hands, "24/hands"),
        (Self::NiuHand, "niu"),
        (Self::NiuOdds, "niu/odds"),
        (Self::NiuTable, "niu/table"),
    ];
}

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
        let page = if path.is_empty() { Some(Page::default()) } else { Page::named(path) };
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

    pub fn get(&self, name: &str) -> Option<&str> {
        self.params.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn reader(&self) -> Reader<'_> {
        Reader::new(self)
    }

    #[must_use]
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, value.to_string());
        self
    }

    /// Sets a parameter only if the link leaves it out.
    #[must_use]
    pub fn with_default(self, name: &str, value: impl ToString) -> Self {
        if self.get(name).is_some() { self } else { self.with(name, value) }
    }

    fn set(&mut self, name: &str, value: String) {
        match self.params.iter_mut().find(|(key, _)| key == name) {
            Some(param) => param.1 = value,
            None => self.params.push((name.into(), value)),
        }
    }

    #[must_use]
    pub fn without(mut self, names: &[&str]) -> Self {
        self.params.retain(|(key, _)| !names.contains(&key.as_str()));
        self
    }

    /// A link to `page` that carries over the named parameters.
    #[must_use]
    pub fn to(&self, page: Page, carried: &[&str]) -> Self {
        let params = self.params.iter().filter(|(key, _)| carried.contains(&key.as_str()));
        Self { page, params: params.cloned().collect() }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.params).finish();
        // These three are safe in a fragment, and keep a link readable.
        let query = query.replace("%2C", ",").replace("%3B", ";").replace("%3A", ":");
        write!(f, "#/{}{}{query}", self.page.name(), if query.is_empty() { "" } else { "?" })
    }
}
