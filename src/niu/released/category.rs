use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::niu::{HandType, UnknownName};

/// What a hand is called. How the special hands rank is up to the [`Rules`](super::Rules).
///
/// These are the first twenty of [`HandType`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Category {
    /// 没牛: no three cards add up to a multiple of ten.
    None,
    /// 牛一: the other two cards end in 1.
    Niu1,
    /// 牛二: the other two cards end in 2.
    Niu2,
    /// 牛三: the other two cards end in 3.
    Niu3,
    /// 牛四: the other two cards end in 4.
    Niu4,
    /// 牛五: the other two cards end in 5.
    Niu5,
    /// 牛六: the other two cards end in 6.
    Niu6,
    /// 牛七: the other two cards end in 7.
    Niu7,
    /// 牛八: the other two cards end in 8.
    Niu8,
    /// 牛九: the other two cards end in 9.
    Niu9,
    /// 牛牛: the other two cards end in 0.
    Niu10,
    /// 顺子: five ranks in a row.
    Straight,
    /// 三条: exactly three of a rank.
    ThreeKind,
    /// 同花: one suit.
    Flush,
    /// 葫芦: three of a rank and a pair.
    FullHouse,
    /// A 10 and four of J, Q, K.
    FourFace,
    /// 五花牛: all J, Q or K.
    FiveFace,
    /// 四条: four of a rank.
    FourKind,
    /// 五小牛, as [`FiveSmall`](crate::niu::FiveSmall) defines it.
    FiveSmall,
    /// 同花顺: a straight of one suit.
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

    /// Whether it counts only where a house rule says so.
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
