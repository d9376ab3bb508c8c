use serde::{Deserialize, Serialize};

use super::Category;
use crate::niu::house_rules::{checked_specials, only_specials};
use crate::niu::{Deck, FiveSmall, HandType, HouseRules, Ties, Variant};

/// The [`Variant`]s that [`Rules`] can express.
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
        let variant = match self {
            Self::Forty => Variant::Forty,
            Self::Standard => Variant::Standard,
            Self::Plain => Variant::Plain,
        };
        let rules = variant.rules();
        Rules {
            deck: rules.deck(),
            specials: rules.specials().iter().copied().map(Category::of).collect(),
            five_small: rules.five_small(),
            ties: rules.ties(),
            multipliers: std::array::from_fn(|index| rules.multiplier(HandType::ALL[index])),
        }
    }
}

/// A table's house rules, without the jokers, swaps and pairs of [`HouseRules`].
/// Start from a [`Preset`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    deck: Deck,
    #[serde(deserialize_with = "checked_specials")]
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
    pub fn with_specials(self, specials: &[Category]) -> Self {
        Self {
            specials: only_specials(&types(specials)).into_iter().map(Category::of).collect(),
            ..self
        }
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

    pub fn has_flushes(&self) -> bool {
        HouseRules::from(self).has_flushes()
    }
}

fn types(categories: &[Category]) -> Vec<HandType> {
    categories.iter().map(|&it| it.into()).collect()
}

impl From<&Rules> for HouseRules {
    fn from(rules: &Rules) -> Self {
        let with_points =
            |house: Self, &it: &Category| house.with_multiplier(it.into(), rules.multiplier(it));
        Category::ALL
            .iter()
            .fold(Self::plain(), with_points)
            .with_deck(rules.deck)
            .with_specials(&types(&rules.specials))
            .with_five_small(rules.five_small)
            .with_ties(rules.ties)
    }
}
