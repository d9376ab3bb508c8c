use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::niu::{HandType, UnknownName};

/// What a hand is called. How the special hands rank is up to the [`Rules`](super::Rules).
///
/// These are the first twenty of [`HandType`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Category {
    None,
    Niu1,
    Niu2,
    Niu3,
    Niu4,
    Niu5,
    Niu6,
    Niu7,
    Niu8,
    Niu9,
    Niu10,
    Straight,
    ThreeKind,
    Flush,
    FullHouse,
    /// A 10 and four of J, Q, K.
    FourFace,
    FiveFace,
    FourKind,
    FiveSmall,
    StraightFlush,
}

impl Category {
    pub(super) const COUNT: usize = 20;

    /// The ordinary hands, lowest first.
    pub const ORDINARY: &[Self] = Self::ALL.split_at(11).0;
    /// The hands that a table may rank above niu ten.
    pub const SPECIAL: &[Self] = Self::ALL.split_at(11).1;
    /// Every category, each at its [`Self::index`].
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Niu1,
        Self::Niu2,
        Self::Niu3,
        Self::Niu4,
        Self::Niu5,
        Self::Niu6,
        Self::Niu7,
        Self::Niu8,
        Self::Niu9,
        Self::Niu10,
        Self::Straight,
        Self::ThreeKind,
        Self::Flush,
        Self::FullHouse,
        Self::FourFace,
        Self::FiveFace,
        Self::FourKind,
        Self::FiveSmall,
        Self::StraightFlush,
    ];

    /// The outcome that a [`CategoryExperiment`](crate::niu::CategoryExperiment) counts it under.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The name in links and data: `none`, `niu7`, `four-kind`.
    pub fn name(self) -> &'static str {
        HandType::from(self).name()
    }

    /// 1 to 10 for a niu.
    pub fn number(self) -> Option<u8> {
        HandType::from(self).number()
    }

    pub fn is_special(self) -> bool {
        HandType::from(self).is_special()
    }

    /// For a type that [`Rules`](super::Rules) have put in play.
    pub(super) fn of(hand_type: HandType) -> Self {
        Self::ALL[hand_type.index()]
    }
}

impl From<Category> for HandType {
    fn from(category: Category) -> Self {
        Self::ALL[category.index()]
    }
}

/// Reads a [`Category::name`].
impl FromStr for Category {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let index = name.parse::<HandType>()?.index();
        Self::ALL.get(index).copied().ok_or_else(|| UnknownName(name.into()))
    }
}
