//! Players' names: which will do, and how to tell long ones apart in little room.

use serde::{Deserialize, Serialize};

use super::Book;
use crate::cards::{is_invisible, to_half_width};

/// A row of a phone has room for about so many letters.
const LETTERS_SHOWN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NameProblem {
    /// With its length.
    TooLong(usize),
    Taken,
    /// With the most players that there may be.
    TooMany(usize),
}

/// Names that differ only in case, width or spaces would be read as the same.
fn as_read(name: &str) -> String {
    let letters =
        name.chars().map(to_half_width).filter(|&it| !it.is_whitespace() && !is_invisible(it));
    letters.flat_map(char::to_lowercase).collect()
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    !as_read(one).is_empty() && as_read(one) == as_read(other)
}

impl Book {
    pub const LONGEST_NAME: usize = 40;

    fn is_called(&self, player: usize, name: &str) -> bool {
        is_same_name(name, &self.players[player].name)
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        (0..self.players.len()).find(|&player| self.is_called(player, name))
    }

    pub fn length_problem(name: &str) -> Option<NameProblem> {
        let length = name.trim().chars().count();
        (length > Self::LONGEST_NAME).then_some(NameProblem::TooLong(length))
    }

    /// Why a name cannot be this `player`'s, or else a newcomer's. One who left comes back by name.
    pub fn name_problem(&self, name: &str, player: Option<usize>) -> Option<NameProblem> {
        let others = if player.is_some() { self.listed() } else { self.present() };
        let is_taken = others.iter().any(|&it| Some(it) != player && self.is_called(it, name));
        let is_full = player.is_none() && others.len() >= Self::MOST_PLAYERS;
        Self::length_problem(name)
            .or(is_taken.then_some(NameProblem::Taken))
            .or(is_full.then_some(NameProblem::TooMany(Self::MOST_PLAYERS)))
    }

    /// Leaves out a long beginning that another name has too: `…Tan` beside `…Lim`.
    pub fn telling_name(&self, player: usize) -> String {
        let name: Vec<_> = self.players[player].name.chars().collect();
        let others = self.players.iter().enumerate().filter(|&(other, _)| other != player);
        let in_common = |other: &str| other.chars().zip(&name).take_while(|(a, b)| a == *b).count();
        let shared = others.map(|(_, other)| in_common(&other.name)).max().unwrap_or(0);
        if shared < LETTERS_SHOWN || shared == name.len() {
            return name.iter().collect();
        }
        // It begins with a word, if one begins just before the difference.
        let near = shared - (LETTERS_SHOWN - 2)..=shared;
        let start = near.rev().find(|&it| name[it - 1] == ' ').unwrap_or(shared - 1);
        std::iter::once(&'…').chain(&name[start..]).collect()
    }
}
