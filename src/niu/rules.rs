use serde::{Deserialize, Serialize};

use super::Category;
use crate::cards::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deck {
    /// No J, Q or K.
    Forty,
    FiftyTwo,
}

impl Deck {
    pub fn ranks(self) -> u8 {
        if self == Self::Forty { 10 } else { 13 }
    }

    pub fn size(self) -> usize {
        4 * usize::from(self.ranks())
    }

    /// Lowest first.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        (0..4 * self.ranks()).map(Card::from_index)
    }
}

/// What counts as five small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FiveSmall {
    /// Each card below 5, and the sum at most 10.
    #[default]
    BelowFive,
    /// Each card below 5, and the sum below 10.
    Strict,
    /// Each card at most 5, and the sum at most 10.
    UpToFive,
    /// The sum at most 10.
    SumOnly,
}

/// How two hands of the same category are settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ties {
    /// By the rank of the set if there is one, else by the highest card and then its suit.
    #[default]
    HighestCard,
    Banker,
    Draw,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// 40 cards, with four and three of a kind.
    #[default]
    Forty,
    /// 52 cards, with five small, four of a kind and five faces.
    Standard,
    /// 52 cards and no special hands.
    Plain,
}

impl Preset {
    pub fn rules(self) -> Rules {
        use Category::{FiveFace, FourKind, ThreeKind};
        let (deck, specials) = match self {
            Self::Forty => (Deck::Forty, vec![FourKind, ThreeKind]),
            Self::Standard => (Deck::FiftyTwo, vec![Category::FiveSmall, FourKind, FiveFace]),
            Self::Plain => (Deck::FiftyTwo, Vec::new()),
        };
        let multipliers = std::array::from_fn(|index| match index {
            0..=6 => 1,
            7..=9 => 2,
            10 => 3,
            _ => 5,
        });
        Rules {
            deck,
            specials,
            five_small: FiveSmall::default(),
            ties: Ties::default(),
            multipliers,
        }
    }
}

/// A table's house rules. Start from a [`Preset`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    deck: Deck,
    specials: Vec<Category>,
    five_small: FiveSmall,
    ties: Ties,
    multipliers: [u8; Category::COUNT],
}

impl Default for Rules {
    fn default() -> Self {
        Preset::default().rules()
    }
}

impl Rules {
    #[must_use]
    pub fn with_deck(self, deck: Deck) -> Self {
        Self { deck, ..self }
    }

    /// Sets the special hands, highest first. Ordinary categories and repeats are passed over.
    #[must_use]
    pub fn with_specials(mut self, specials: &[Category]) -> Self {
        self.specials.clear();
        for special in specials {
            if special.is_special() && !self.specials.contains(special) {
                self.specials.push(*special);
            }
        }
        self
    }

    #[must_use]
    pub fn with_five_small(self, five_small: FiveSmall) -> Self {
        Self { five_small, ..self }
    }

    #[must_use]
    pub fn with_ties(self, ties: Ties) -> Self {
        Self { ties, ..self }
    }

    /// Sets the points for winning with a category.
    #[must_use]
    pub fn with_multiplier(mut self, category: Category, multiplier: u8) -> Self {
        self.multipliers[category.index()] = multiplier;
        self
    }

    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// Highest first.
    pub fn specials(&self) -> &[Category] {
        &self.specials
    }

    pub fn five_small(&self) -> FiveSmall {
        self.five_small
    }

    pub fn ties(&self) -> Ties {
        self.ties
    }

    pub fn multiplier(&self, category: Category) -> u8 {
        self.multipliers[category.index()]
    }

    /// The categories in play, highest first.
    pub fn ranking(&self) -> impl Iterator<Item = Category> {
        self.specials.iter().chain(Category::ORDINARY.iter().rev()).copied()
    }

    /// Higher is better, from 0 for no niu.
    pub(super) fn level(&self, category: Category) -> usize {
        let place = self.specials.iter().rev().position(|&special| special == category);
        place.map_or(category.index(), |place| Category::ORDINARY.len() + place)
    }

    pub fn has_flushes(&self) -> bool {
        self.specials.iter().any(|it| matches!(it, Category::Flush | Category::StraightFlush))
    }
}
