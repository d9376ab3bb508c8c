use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Condition;
use crate::cards::{Chance, TypedCard};
use crate::niu::{HAND_SIZE, HouseRules, Seating};
use crate::twenty_four::{Deal, Partial, Portion, Rules, Undecided, count_deals_where};

/// What is dealt. One deal comes to a whole number, its *result*.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Game {
    /// The result is an outcome of [`SolvableExperiment`](crate::twenty_four::SolvableExperiment).
    TwentyFour(Rules, Deal),
    /// The result is the [index](crate::niu::HandType::index) of the hand's type.
    Niu(HouseRules),
    /// The result is the points that one player wins from the banker.
    AgainstBanker(HouseRules),
}

/// Each result of a deal, with the number of deals that give it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results(pub(super) BTreeMap<i32, u128>);

impl FromIterator<(i32, u128)> for Results {
    fn from_iter<I: IntoIterator<Item = (i32, u128)>>(counts: I) -> Self {
        let mut sums = BTreeMap::new();
        for (result, deals) in counts.into_iter().filter(|&(_, deals)| deals > 0) {
            *sums.entry(result).or_default() += deals;
        }
        Self(sums)
    }
}

impl Partial for Results {
    fn and(self, other: Self) -> Self {
        self.0.into_iter().chain(other.0).collect()
    }
}

impl Results {
    pub fn deals(&self) -> u128 {
        self.0.values().sum()
    }

    /// Gives the chance of any of these results, unless there is no deal at all.
    pub fn chance_of(&self, hits: &[i32]) -> Option<Chance> {
        Chance::checked(hits.iter().filter_map(|it| self.0.get(it)).sum(), self.deals())
    }
}

impl Game {
    pub fn hand_size(&self) -> usize {
        match self {
            Self::TwentyFour(_, deal) => deal.size(),
            Self::Niu(_) | Self::AgainstBanker(_) => HAND_SIZE,
        }
    }

    /// Says whether any hand meets the condition. In 24 it must name no suits.
    pub fn can_meet(&self, condition: &Condition) -> bool {
        match (self, condition) {
            (Self::TwentyFour(_, deal), Condition::Repeat) => {
                (0..=u16::from(Deal::MAX_RANKS)).any(|number| deal.can_hold(&[number, number]))
            }
            (Self::TwentyFour(_, deal), Condition::NoRepeat) => deal.size() <= deal.ranks().into(),
            (Self::TwentyFour(_, deal), Condition::TenCard) => {
                Condition::TEN_CARDS.iter().any(|&number| deal.can_hold(&[number]))
            }
            (Self::TwentyFour(_, deal), Condition::Cards(named)) => {
                named.iter().all(|card| card.suit().is_none())
                    && deal.can_hold(&named.iter().map(|it| it.number()).collect::<Vec<_>>())
            }
            (Self::Niu(_), Condition::Repeat | Condition::NoRepeat | Condition::TenCard) => true,
            (Self::Niu(rules), Condition::Cards(named)) => {
                Seating::new(rules.clone(), std::slice::from_ref(named)).is_ok()
            }
            (Self::AgainstBanker(_), _) => *condition == Condition::ANY,
        }
    }

    /// Counts the deals whose hand meets the condition. Only 24 is shared out in portions.
    pub fn count(
        &self,
        condition: &Condition,
        portion: Portion,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Results, Undecided> {
        if !self.can_meet(condition) {
            return Ok(Results::default());
        }
        let of_ranks = condition.without_suits();
        let is_met = |hand: &[TypedCard]| of_ranks.is_met_by(hand);
        Ok(match self {
            &Self::TwentyFour(rules, deal) => {
                (0..).zip(count_deals_where(rules, deal, &is_met, portion, progress)?).collect()
            }
            Self::Niu(rules) => {
                // A card with a suit is put in the hand. Any other is a matter of ranks.
                let mut held = condition.named_cards().to_vec();
                held.retain(|card| card.suit().is_some());
                let table = Seating::new(rules.clone(), &[held]);
                (0..).zip(table.iter().flat_map(|it| it.count_types_where(0, &is_met))).collect()
            }
            Self::AgainstBanker(rules) => {
                let table = Seating::new(rules.clone(), &[Vec::new(), Vec::new()]);
                table.iter().flat_map(|it| it.count_points(1, progress)).collect()
            }
        })
    }
}
