use serde::{Deserialize, Serialize};

use crate::cards::TypedCard;

/// Something that is known of a hand. The counters see only ranks, and suits only on named cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Condition {
    /// Two or more cards have one rank. Jokers have none.
    Repeat,
    NoRepeat,
    /// The hand has a 10, J, Q or K.
    TenCard,
    /// The hand has these cards. One without a suit stands for any of its rank.
    Cards(Vec<TypedCard>),
}

impl Condition {
    /// Every hand meets this.
    pub const ANY: Self = Self::Cards(Vec::new());
    /// Even four can take a million deals to come up.
    pub const MOST_CARDS: usize = 4;
    pub(super) const TEN_CARDS: [u16; 4] = [10, 11, 12, 13];

    pub fn is_met_by(&self, hand: &[TypedCard]) -> bool {
        let copies = |cards: &[TypedCard], like: &TypedCard| {
            cards.iter().filter(|it| it.number() == like.number()).count()
        };
        match self {
            Self::Repeat => hand.iter().any(|card| !card.is_joker() && copies(hand, card) > 1),
            Self::NoRepeat => !Self::Repeat.is_met_by(hand),
            Self::TenCard => hand.iter().any(|card| Self::TEN_CARDS.contains(&card.number())),
            Self::Cards(named) => named.iter().all(|card| {
                copies(hand, card) >= copies(named, card)
                    && (card.suit().is_none() || hand.contains(card))
            }),
        }
    }

    pub(super) fn named_cards(&self) -> &[TypedCard] {
        if let Self::Cards(named) = self { named } else { &[] }
    }

    /// Gives what the condition says of ranks alone.
    pub(super) fn without_suits(&self) -> Self {
        match self {
            Self::Cards(named) => Self::Cards(named.iter().map(|it| it.with_suit(None)).collect()),
            Self::Repeat | Self::NoRepeat | Self::TenCard => self.clone(),
        }
    }
}
