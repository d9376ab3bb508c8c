//! What a game of 24 is played with: its rules, its deal, and the puzzles that are wanted of it.

use serde::{Deserialize, Serialize};

use crate::twenty_four::{self, Deal, Decks, Level, Limit, Pattern, PuzzleError, Rules, tiles};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pile {
    #[default]
    Cards,
    Tiles,
    Digits,
}

/// How many of six tiles are large, unless any number may be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Large(pub Option<u8>);

/// A deal as it was asked for. Its parts are each in range, but may not fit together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealSettings {
    pub pile: Pile,
    /// Not for tiles, which are always six.
    pub size: usize,
    /// Only for cards.
    pub ranks: u8,
    pub decks: Decks,
    /// Only for tiles.
    pub large: Large,
    pub draws_target: bool,
}

impl Default for DealSettings {
    fn default() -> Self {
        let usual = Deal::default();
        Self {
            pile: Pile::Cards,
            size: usual.size(),
            ranks: usual.ranks(),
            decks: usual.decks(),
            large: Large(None),
            draws_target: false,
        }
    }
}

impl From<Deal> for DealSettings {
    fn from(deal: Deal) -> Self {
        let usual = Self::default();
        match deal.pile() {
            twenty_four::Pile::Cards => {
                Self { size: deal.size(), ranks: deal.ranks(), decks: deal.decks(), ..usual }
            }
            twenty_four::Pile::Digits => Self { pile: Pile::Digits, size: deal.size(), ..usual },
            twenty_four::Pile::Tiles { large, draws_target } => {
                Self { pile: Pile::Tiles, large: Large(large), draws_target, ..usual }
            }
        }
    }
}

impl DealSettings {
    pub fn checked(self) -> Result<Deal, PuzzleError> {
        match self.pile {
            Pile::Cards => Deal::new(self.size, self.ranks, self.decks),
            Pile::Digits => Deal::digits(self.size),
            Pile::Tiles => Deal::tiles(self.large.0, self.draws_target),
        }
    }

    /// Without the settings that its pile has no use for.
    #[must_use]
    pub fn tidied(self) -> Self {
        match self.pile {
            Pile::Cards => Self { large: Large(None), draws_target: false, ..self },
            Pile::Digits | Pile::Tiles => self.checked().map_or(self, Self::from),
        }
    }

    pub fn hand_size(self) -> usize {
        self.checked().map_or(self.size, Deal::size)
    }

    /// The different numbers in the pile.
    pub fn numbers(self) -> Vec<u16> {
        match self.pile {
            Pile::Cards => (1..=self.ranks.into()).collect(),
            Pile::Digits => (0..10).collect(),
            Pile::Tiles => tiles::TILES.into(),
        }
    }

    /// The natural comparison: one deck for endless ones, and endless ones for any other.
    #[must_use]
    pub fn other_way(self) -> Self {
        let decks = if self.decks == Decks::Endless { Decks::Finite(1) } else { Decks::Endless };
        // Two large tiles is the usual choice, and none the furthest from it.
        Self { decks, large: Large(Some(if self.large == Large(Some(0)) { 2 } else { 0 })), ..self }
            .tidied()
    }
}

/// Which puzzles a person wants, to play or to print.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    pub rules: Rules,
    pub deal: DealSettings,
    pub level: Option<Level>,
    /// Of a hand's simplest solution. Tiles are not sorted by it.
    pub pattern: Option<Pattern>,
    pub with_unsolvable: bool,
}

impl Practice {
    /// Gives the deal, if the rules take so many cards for this. Tiles are graded one by one.
    pub fn deal_for(self, limit: Limit) -> Result<Deal, PuzzleError> {
        let is_one_by_one = limit == Limit::Grading && self.deal.pile == Pile::Tiles;
        let deal = self.deal.checked()?;
        self.rules.check_size(deal.size(), if is_one_by_one { Limit::Solving } else { limit })?;
        Ok(deal)
    }

    /// Gives the settings as the person made them, without the target that was last drawn.
    #[must_use]
    pub fn without_drawn_target(self) -> Self {
        Self { rules: without_drawn_target(self.rules, self.deal), ..self }
    }
}

/// Where the deal draws the target, the rules' own makes no difference.
pub fn without_drawn_target(rules: Rules, deal: DealSettings) -> Rules {
    rules.with_target(Rules::default().target()).ok().filter(|_| deal.draws_target).unwrap_or(rules)
}
