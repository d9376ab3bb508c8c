use super::{HandType, HouseRules};

/// The multipliers that many tables play by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PayTable {
    /// Every hand wins 1.
    Flat,
    /// Niu seven to nine win 2, niu ten 3, and a special hand 5.
    Usual,
    /// Niu seven and eight win 2, nine 3, ten 4, and a special hand 5.
    Steep,
    /// A niu wins its own number, no niu 1, and a special hand 10.
    OwnNumber,
}

impl PayTable {
    /// Every table, from the flattest.
    pub const ALL: [Self; 4] = [Self::Flat, Self::Usual, Self::Steep, Self::OwnNumber];

    /// Returns what a hand wins.
    pub fn multiplier(self, hand_type: HandType) -> u8 {
        match (self, hand_type.number()) {
            (Self::Flat, _) => 1,
            (Self::OwnNumber, _) if hand_type.is_special() => 10,
            (Self::OwnNumber, number) => number.unwrap_or(1),
            _ if hand_type.is_special() => 5,
            (Self::Steep, Some(number @ 9..)) => number - 6,
            (_, Some(10)) => 3,
            (_, Some(7..)) => 2,
            _ => 1,
        }
    }
}

impl HouseRules {
    /// Sets every multiplier.
    #[must_use]
    pub fn with_pay_table(self, table: PayTable) -> Self {
        HandType::ALL
            .iter()
            .fold(self, |rules, &it| rules.with_multiplier(it, table.multiplier(it)))
    }
}
