use serde::{Deserialize, Serialize};

/// What a hand is called. How the special hands rank is up to the [`Rules`](super::Rules).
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
    pub(crate) const COUNT: usize = 20;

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

    /// The outcome that a [`CategoryExperiment`](super::CategoryExperiment) counts it under.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The name in links and data: `none`, `niu7`, `four-kind`.
    pub fn name(self) -> &'static str {
        #[rustfmt::skip]
        const NAMES: [&str; Category::COUNT] = [
            "none", "niu1", "niu2", "niu3", "niu4", "niu5", "niu6", "niu7", "niu8", "niu9", "niu10",
            "straight", "three-kind", "flush", "full-house", "four-face", "five-face", "four-kind",
            "five-small", "straight-flush",
        ];
        NAMES[self.index()]
    }

    /// 1 to 10 for a niu.
    pub fn number(self) -> Option<u8> {
        Some(self as u8).filter(|number| (1..=10).contains(number))
    }

    pub fn is_special(self) -> bool {
        self.index() >= Self::ORDINARY.len()
    }

    /// Three or four of a rank, which is then the middle rank of the sorted hand.
    pub(super) fn is_set(self) -> bool {
        matches!(self, Self::ThreeKind | Self::FullHouse | Self::FourKind)
    }
}
