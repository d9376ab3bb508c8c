use serde::{Deserialize, Serialize};

use super::Category;
use crate::niu::house_rules::BAD_SPECIALS;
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
    /// The rules that it stands for.
    pub fn rules(self) -> Rules {
        let variant = match self {
            Self::Forty => Variant::Forty,
            Self::Standard => Variant::Standard,
            Self::Plain => Variant::Plain,
        };
        Rules::of(variant.rules())
    }
}

/// A table's house rules, without the jokers, swaps and pairs of [`HouseRules`].
/// Start from a [`Preset`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Rules {
    pub(super) house: HouseRules,
    specials: Vec<Category>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules")]
struct Stored {
    deck: Deck,
    specials: Vec<Category>,
    five_small: FiveSmall,
    ties: Ties,
    multipliers: [u8; Category::COUNT],
}

impl From<Rules> for Stored {
    fn from(Rules { house, specials }: Rules) -> Self {
        let multipliers = std::array::from_fn(|index| house.multiplier(HandType::ALL[index]));
        Self {
            deck: house.deck(),
            specials,
            five_small: house.five_small(),
            ties: house.ties(),
            multipliers,
        }
    }
}

impl TryFrom<Stored> for Rules {
    type Error = &'static str;

    fn try_from(
        Stored { deck, specials, five_small, ties, multipliers }: Stored,
    ) -> Result<Self, Self::Error> {
        let rules = Self::default()
            .with_deck(deck)
            .with_specials(&specials)
            .with_five_small(five_small)
            .with_ties(ties);
        let rules = Category::ALL
            .iter()
            .zip(multipliers)
            .fold(rules, |rules, (&it, points)| rules.with_multiplier(it, points));
        Some(rules).filter(|rules| rules.specials == specials).ok_or(BAD_SPECIALS)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::default().rules()
    }
}

impl From<Rules> for HouseRules {
    fn from(rules: Rules) -> Self {
        rules.house
    }
}

impl Rules {
    fn of(house: HouseRules) -> Self {
        Self { specials: house.specials().iter().copied().map(Category::of).collect(), house }
    }

    /// The same rules with another deck.
    #[must_use]
    pub fn with_deck(self, deck: Deck) -> Self {
        Self::of(self.house.with_deck(deck))
    }

    /// Sets the special hands, highest first. Ordinary categories and repeats are passed over.
    #[must_use]
    pub fn with_specials(self, specials: &[Category]) -> Self {
        Self::of(
            self.house.with_specials(&specials.iter().map(|&it| it.into()).collect::<Vec<_>>()),
        )
    }

    /// The same rules with another definition of five small.
    #[must_use]
    pub fn with_five_small(self, five_small: FiveSmall) -> Self {
        Self::of(self.house.with_five_small(five_small))
    }

    /// The same rules with another way to settle ties.
    #[must_use]
    pub fn with_ties(self, ties: Ties) -> Self {
        Self::of(self.house.with_ties(ties))
    }

    /// Sets the points for winning with a category.
    #[must_use]
    pub fn with_multiplier(self, category: Category, multiplier: u8) -> Self {
        Self::of(self.house.with_multiplier(category.into(), multiplier))
    }

    /// The cards in play.
    pub fn deck(&self) -> Deck {
        self.house.deck()
    }

    /// Highest first.
    pub fn specials(&self) -> &[Category] {
        &self.specials
    }

    /// What five small means, if it is in force.
    pub fn five_small(&self) -> FiveSmall {
        self.house.five_small()
    }

    /// How equal hands are settled.
    pub fn ties(&self) -> Ties {
        self.house.ties()
    }

    /// The points that a win in this category brings.
    pub fn multiplier(&self, category: Category) -> u8 {
        self.house.multiplier(category.into())
    }

    /// The categories in play, highest first.
    pub fn ranking(&self) -> impl Iterator<Item = Category> {
        self.house.ranking().map(Category::of)
    }

    /// Whether some special hand in force depends on the suits.
    pub fn has_flushes(&self) -> bool {
        self.house.has_flushes()
    }
}
