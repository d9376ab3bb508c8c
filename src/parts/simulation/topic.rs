use std::cmp::Ordering;

use crate::niu::HandType;
use crate::questions::Game;
use crate::twenty_four::SolvableExperiment;

/// An event that a row counts. Seats count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Solvable,
    Unsolvable,
    Category(HandType),
    NiuEightOrNine,
    NiuOneToSeven,
    /// Any hand but no niu.
    AnyNiu,
    /// A question about a player's points over several rounds.
    Total,
    /// A seat's result against the banker.
    Duel(usize, Ordering),
    Best(usize),
}

impl Topic {
    pub const OF_24: [Self; 2] = [Self::Solvable, Self::Unsolvable];

    /// Lists what can be asked of one hand. For Dou Niu the groups come first, and no niu last.
    pub fn all_of(game: &Game) -> Vec<Self> {
        let (Game::Niu(rules) | Game::AgainstBanker(rules)) = game else {
            return Self::OF_24.into();
        };
        let groups = [Self::AnyNiu, Self::NiuEightOrNine, Self::NiuOneToSeven];
        groups.into_iter().chain(rules.ranking().map(Self::Category)).collect()
    }

    /// Gives the outcomes that make up the event, in the experiment that deals one hand.
    pub fn outcomes(self) -> Vec<usize> {
        let of = |types: &[HandType]| types.iter().map(|it| it.index()).collect();
        match self {
            Self::Solvable => vec![SolvableExperiment::SOLVABLE],
            Self::Unsolvable => vec![SolvableExperiment::UNSOLVABLE],
            Self::Category(category) => of(&[category]),
            Self::NiuEightOrNine => of(&HandType::ORDINARY[8..=9]),
            Self::NiuOneToSeven => of(&HandType::ORDINARY[1..=7]),
            Self::AnyNiu => of(&HandType::ALL[1..]),
            Self::Total | Self::Duel(..) | Self::Best(_) => Vec::new(),
        }
    }

    /// Gives the same as results of a [`Game`].
    pub fn results(self) -> Vec<i32> {
        self.outcomes().into_iter().map(|outcome| outcome as i32).collect()
    }

    /// Names the row in links, in the page and in CSV.
    pub fn key(self) -> String {
        let of_seat = |seat: usize, name: &str| format!("seat{}-{name}", seat + 1);
        match self {
            Self::Solvable => "solvable".into(),
            Self::Unsolvable => "unsolvable".into(),
            Self::Category(category) => category.name().into(),
            Self::NiuEightOrNine => "niu8-9".into(),
            Self::NiuOneToSeven => "niu1-7".into(),
            Self::AnyNiu => "any-niu".into(),
            Self::Total => "total".into(),
            Self::Duel(seat, Ordering::Greater) => of_seat(seat, "win"),
            Self::Duel(seat, Ordering::Equal) => of_seat(seat, "draw"),
            Self::Duel(seat, Ordering::Less) => of_seat(seat, "loss"),
            Self::Best(seat) => of_seat(seat, "best"),
        }
    }
}
