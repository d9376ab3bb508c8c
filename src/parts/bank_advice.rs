//! Whether to bid for the bank. Expected points add over opponents, whose cards are unknown.

use std::cmp::Ordering;

use crate::cards::TypedCard;
use crate::jobs::CountDuels;
use crate::niu::{HAND_SIZE, HeadToHead, HouseRules, Seating, Ties};
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Take,
    Pass,
    Even,
}

impl Advice {
    pub fn name(self) -> &'static str {
        match self {
            Self::Take => "take",
            Self::Pass => "pass",
            Self::Even => "even",
        }
    }
}

/// Both are against one unknown hand. They differ only where ties go to the banker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BankOdds {
    pub as_player: HeadToHead,
    pub as_banker: HeadToHead,
    pub opponents: usize,
}

impl BankOdds {
    /// The first counts these cards as a player's against an unknown banker. There is a second, as
    /// the banker's, only for a hand to bid on where the bank changes its odds.
    pub fn jobs(cards: &[TypedCard], rules: &HouseRules) -> [Option<CountDuels>; 2] {
        let duel = Seating::new(rules.clone(), &[Vec::new(), cards.into()]).ok();
        let differs = rules.ties() == Ties::Banker && cards.len() < HAND_SIZE;
        let as_banker = duel.clone().filter(|_| differs).and_then(|it| it.with_banker(1).ok());
        [duel, as_banker].map(|table| table.map(CountDuels))
    }

    /// The result is `None` until the [`Self::jobs`] are done.
    pub fn of(
        cards: &[TypedCard],
        rules: &HouseRules,
        opponents: usize,
        world: &World,
    ) -> Option<Self> {
        let counted = |job| world.work::<CountDuels>(job).report?.first().copied();
        let [players, bankers] = Self::jobs(cards, rules);
        let as_player = counted(players)?;
        let as_banker = if bankers.is_some() { counted(bankers)?.reversed() } else { as_player };
        Some(Self { as_player, as_banker, opponents })
    }

    /// A player meets the banker alone, and the banker meets everyone.
    pub fn advice(self) -> Advice {
        let (player, banker) = (self.as_player, self.as_banker);
        let with_bank = banker.total_points * self.opponents as i128 * player.win.total() as i128;
        match with_bank.cmp(&(player.total_points * banker.win.total() as i128)) {
            Ordering::Greater => Advice::Take,
            Ordering::Less => Advice::Pass,
            Ordering::Equal => Advice::Even,
        }
    }

    /// For display.
    pub fn bankers_points(self) -> f64 {
        self.as_banker.expected_points() * self.opponents as f64
    }
}
