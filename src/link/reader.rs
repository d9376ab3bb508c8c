use std::ops::RangeInclusive;

use super::Link;
use crate::cards::read_integer;

/// A setting with a fixed list of values, each with its name in links.
pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &[(Self, &str)];

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(value, _)| *value == self).map_or("", |(_, name)| name)
    }

    fn named(name: &str) -> Option<Self> {
        let found = Self::NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(name.trim()));
        found.map(|(value, _)| *value)
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|(value, _)| *value)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    UnknownPage(String),
    Param { name: &'static str, value: String, expected: Expected },
}

/// What a parameter would have accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Integer(RangeInclusive<i128>),
    OneOf(Vec<&'static str>),
    /// Some of these with commas between, none twice.
    ListOf(Vec<&'static str>),
    /// Such as `niu10:4,niu9:3`.
    Multipliers,
}

/// Reads parameters. A bad one is noted and left at its default, so the page still works.
pub struct Reader<'a> {
    link: &'a Link,
    errors: Vec<LinkError>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(link: &'a Link) -> Self {
        Self { link, errors: Vec::new() }
    }

    pub fn errors(self) -> Vec<LinkError> {
        self.errors
    }

    pub(super) fn read<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
        expected: Expected,
    ) -> Option<T> {
        let value = self.link.get(name)?;
        let parsed = parse(value);
        if parsed.is_none() {
            self.errors.push(LinkError::Param { name, value: value.into(), expected });
        }
        parsed
    }

    pub fn integer(&mut self, name: &'static str, range: RangeInclusive<i128>) -> Option<i128> {
        let parse = |text: &str| read_integer(text).filter(|number| range.contains(number));
        self.read(name, parse, Expected::Integer(range.clone()))
    }

    pub fn choice<T: Named>(&mut self, name: &'static str) -> Option<T> {
        self.read(name, T::named, Expected::OneOf(T::NAMES.iter().map(|(_, it)| *it).collect()))
    }

    /// The place in `options` of the one that the parameter names.
    pub fn one_of(&mut self, name: &'static str, options: &[&'static str]) -> Option<usize> {
        let parse = |text: &str| options.iter().position(|&option| option == text);
        self.read(name, parse, Expected::OneOf(options.to_vec()))
    }

    /// `1` is on; `0`, or leaving it out, is off.
    pub fn switch(&mut self, name: &'static str) -> bool {
        self.one_of(name, &["0", "1"]) == Some(1)
    }
}
