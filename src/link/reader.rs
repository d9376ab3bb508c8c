use std::ops::RangeInclusive;

use super::{Choice, Link, Number};
use crate::cards::read_integer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    UnknownPage(String),
    /// Another version of the app would have dealt other puzzles for the seed.
    OtherDealer,
    Param {
        name: &'static str,
        value: String,
        expected: Expected,
    },
}

/// What a parameter would have accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Integer(RangeInclusive<i128>),
    OneOf(Vec<String>),
    /// Some of these with commas between, none twice.
    ListOf(Vec<&'static str>),
    /// Such as `niu10:4,niu9:3`.
    Multipliers,
    /// Up to this one, with commas between.
    Numbers(usize),
    /// Five cards of the deck, with any suit that could change their name.
    WholeHand,
    /// At least one of these.
    Operators([&'static str; 7]),
    /// A number, since only tiles have a target to draw.
    TargetOfCards,
    OnlyWithTiles,
    OnlyWithCards,
    Pattern,
    /// A date whose puzzle is out.
    PastDay,
    RoundScore,
    Percentage,
    /// What the page itself writes for a pinned run.
    PinnedRun,
    /// Nothing, since the link already asks another question.
    OneQuestion,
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

    pub(super) fn note(&mut self, error: LinkError) {
        self.errors.push(error);
    }

    pub fn link(&self) -> &'a Link {
        self.link
    }

    /// Parses a parameter, if the link has it. A value that will not parse is noted as an error.
    pub fn read<T>(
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

    pub fn number(&mut self, number: Number) -> Option<i128> {
        self.integer(number.param(), number.range())
    }

    /// Reads one of `count` things, which count from 1 in a link and from 0 in the code.
    pub fn place(&mut self, name: &'static str, count: usize) -> Option<usize> {
        self.integer(name, 1..=count as i128).map(|number| number as usize - 1)
    }

    /// Reads numbers up to `most`, with commas between.
    pub fn small_numbers(&mut self, name: &'static str, most: usize) -> Vec<usize> {
        let number = |item: &str| item.parse().ok().filter(|&it| it <= most);
        self.read(name, |list| items(list).map(number).collect(), Expected::Numbers(most))
            .unwrap_or_default()
    }

    pub fn choice<T: Choice>(&mut self) -> Option<T> {
        let names: Vec<_> = T::NAMES.iter().map(|&(_, name)| name).collect();
        self.one_of(T::PARAM, &names).map(|place| T::NAMES[place].0)
    }

    /// `1` is on; `0`, or leaving it out, is off.
    pub fn switch(&mut self, name: &'static str) -> bool {
        self.flag(name) == Some(true)
    }

    pub(super) fn flag(&mut self, name: &'static str) -> Option<bool> {
        self.one_of(name, &["0", "1"]).map(|place| place == 1)
    }

    /// The place in `options` of the one that the parameter names.
    pub fn one_of(&mut self, name: &'static str, options: &[&str]) -> Option<usize> {
        let parse = |text: &str| options.iter().position(|it| it.eq_ignore_ascii_case(text.trim()));
        self.read(name, parse, Expected::OneOf(options.iter().map(|&it| it.into()).collect()))
    }
}

pub(super) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}
