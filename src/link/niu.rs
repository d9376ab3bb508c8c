//! The parameters of single Dou Niu screens. Seats and books count from 1 in links, and from 0 here.

use super::house_rules::items;
use super::{CARDS, Expected, Link, Reader, Reading};
use crate::cards::TypedCard;
use crate::niu::{HAND_SIZE, HandType, HouseRules, Seating};

pub const OPPONENTS: &str = "opponents";
pub const BANKER: &str = "banker";
/// For each seat, how many of its last cards the app dealt.
pub const DEALT: &str = "dealt";
pub const BOOK: &str = "book";
/// For each card of a practice hand, 1 if it is picked.
pub const PICKED: &str = "picked";
pub const CALL: &str = "call";
pub const RIGHT: &str = "right";
pub const WRONG: &str = "wrong";

impl Reader<'_> {
    /// One of `count` things.
    pub fn place(&mut self, name: &'static str, count: usize) -> Option<usize> {
        self.integer(name, 1..=count as i128).map(|number| number as usize - 1)
    }

    /// Numbers up to `most`, with commas between.
    pub fn small_numbers(&mut self, name: &'static str, most: usize) -> Vec<usize> {
        let number = |item: &str| item.parse().ok().filter(|&it| it <= most);
        self.read(name, |list| items(list).map(number).collect(), Expected::Numbers(most))
            .unwrap_or_default()
    }

    pub fn call(&mut self, rules: &HouseRules) -> Option<HandType> {
        let names: Vec<_> = rules.ranking().map(HandType::name).collect();
        self.one_of(CALL, &names).and_then(|place| rules.ranking().nth(place))
    }

    pub fn whole_hand(&mut self, rules: &HouseRules) -> Option<[TypedCard; HAND_SIZE]> {
        let parse = |text: &str| {
            Reading::Playing.read(text).ok()?.try_into().ok().filter(|it| is_whole_hand(*it, rules))
        };
        self.read(CARDS, parse, Expected::WholeHand)
    }
}

/// Whether the deck has these cards, and no missing suit could change their name.
pub fn is_whole_hand(cards: [TypedCard; HAND_SIZE], rules: &HouseRules) -> bool {
    Seating::new(rules.clone(), &[cards.into()]).is_ok_and(|table| table.hand_types(0).len() == 1)
}

impl Link {
    /// Leaves them out if all are zero.
    #[must_use]
    pub fn with_small_numbers(self, name: &str, numbers: Vec<usize>) -> Self {
        let list: Vec<_> = numbers.iter().map(ToString::to_string).collect();
        self.with_some(name, numbers.iter().any(|&it| it > 0).then(|| list.join(",")))
    }

    #[must_use]
    pub fn with_count(self, name: &str, count: usize, default: usize) -> Self {
        self.with_some(name, (count != default).then_some(count))
    }
}
