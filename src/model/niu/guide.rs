//! What follows from the house rules alone: how often each hand comes, and an example of it.

use crate::cards::{Chance, read_cards_and_jokers};
use crate::model::simulation::Endings;
use crate::niu::{HandType, HouseRules, JudgedHand, Seating};

#[derive(Default)]
pub struct Guide {
    /// One empty seat.
    table: Option<Seating>,
    endings: Vec<(HandType, Chance)>,
    examples: Vec<JudgedHand>,
}

impl Guide {
    pub(in crate::model) fn catch_up(&mut self, rules: &HouseRules, wants_examples: bool) {
        if self.table.as_ref().is_none_or(|table| table.rules() != rules) {
            self.table = Seating::new(rules.clone(), &[Vec::new()]).ok();
            self.endings = self.table.iter().flat_map(|table| table.count_endings(0)).collect();
            self.examples.clear();
        }
        if wants_examples && self.examples.is_empty() {
            let examples = self.table.iter().flat_map(Seating::examples);
            self.examples = examples.map(|cards| JudgedHand::new(cards, rules)).collect();
        }
    }

    /// Of a hand of which nothing is known.
    pub fn endings(&self) -> &Endings {
        &self.endings
    }

    /// A special hand cannot if the deck lacks its cards, or a higher one takes all of them.
    pub fn can_come(&self, hand_type: HandType) -> bool {
        self.endings.iter().any(|&(it, chance)| it == hand_type && chance.count() > 0)
    }

    pub fn example(&self, hand_type: HandType) -> Option<&JudgedHand> {
        self.examples.iter().find(|hand| hand.hand_type() == hand_type)
    }

    /// What the rules make of some cards that are chosen to show a rule.
    pub fn judge(&self, cards: &str) -> Option<JudgedHand> {
        let rules = self.table.as_ref()?.rules().clone();
        Seating::new(rules, &[read_cards_and_jokers(cards).ok()?]).ok()?.hand(0)
    }
}
