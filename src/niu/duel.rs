//! Comparing two judged hands.

use std::cmp::Ordering;

use super::{Rules, Ties, Verdict};

/// What settled a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Category,
    /// The rank of the three or four of a kind.
    Set,
    /// The rank of the highest card.
    HighestCard,
    /// The suit of the highest card.
    Suit,
    /// Equal categories, which these rules give to the banker or call a draw.
    TieRule,
}

/// A player's result against the banker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Duel {
    /// `Greater` if the player wins.
    pub outcome: Ordering,
    pub reason: Reason,
    /// What the player gains: the multiplier of the winner's hand, negative for a loss.
    pub points: i32,
}

pub fn duel(player: &Verdict, banker: &Verdict, rules: &Rules) -> Duel {
    let (ours, theirs) = (player.deciding_card(), banker.deciding_card());
    let by_category = rules.level(player.category()).cmp(&rules.level(banker.category()));
    let (outcome, reason) = match rules.ties() {
        _ if by_category.is_ne() => (by_category, Reason::Category),
        Ties::Banker => (Ordering::Less, Reason::TieRule),
        Ties::Draw => (Ordering::Equal, Reason::TieRule),
        Ties::HighestCard if player.category().is_set() => (ours.cmp(&theirs), Reason::Set),
        Ties::HighestCard if ours.rank() == theirs.rank() => (ours.cmp(&theirs), Reason::Suit),
        Ties::HighestCard => (ours.cmp(&theirs), Reason::HighestCard),
    };
    let winner = if outcome.is_gt() { player } else { banker };
    Duel {
        outcome,
        reason,
        points: outcome as i32 * i32::from(rules.multiplier(winner.category())),
    }
}
