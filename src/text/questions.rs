//! A question of one's own, as a sentence.

use crate::cards::TypedCard;
use crate::format::{count, ten_to_the, whole_signed};
use crate::link::Lang;
use crate::questions::{Condition, Goal, Kind, Probability, Question};

impl Lang {
    /// `outcome` names the question's hits.
    pub fn asked(self, question: &Question, outcome: String) -> String {
        match &question.kind {
            Kind::Given(condition) if question.condition().is_some() => {
                self.ask_given(outcome, self.condition(condition))
            }
            Kind::Given(_) | Kind::Which(_) => self.ask_plainly(outcome),
            Kind::After { times, .. } => self.ask_after(outcome, *times),
            &Kind::Series { goal, deals } => match goal {
                Goal::InARow(times) => self.ask_in_a_row(outcome, times, deals),
                Goal::InAll(times) => self.ask_in_all(outcome, times, deals),
                Goal::Level => self.ask_total(self.standing_level(), deals),
                Goal::Ahead => self.ask_total(self.standing_ahead(), deals),
                Goal::Down(points) => self.ask_down(self.standing_down(), points, deals),
            },
        }
    }

    pub fn condition(self, condition: &Condition) -> String {
        match condition {
            Condition::Repeat => self.a_repeated_rank(),
            Condition::NoRepeat => self.no_repeated_rank(),
            Condition::TenCard => self.a_ten_card(),
            Condition::Cards(named) => {
                self.list(&named.iter().map(|&card| self.card_as_typed(card)).collect::<Vec<_>>())
            }
        }
    }

    /// Says what one series came to.
    pub fn measure_of_series(self, goal: Goal, measure: i32) -> String {
        match goal {
            Goal::InARow(_) => self.longest_streak(count(measure as usize)),
            Goal::InAll(_) => self.times_in_all(count(measure as usize)),
            Goal::Level | Goal::Ahead | Goal::Down(_) => {
                self.points_in_all(whole_signed(measure.into()))
            }
        }
    }

    /// Says how near to impossible or to certain an answer is, in a few words.
    pub fn extreme(self, it: Probability) -> (String, String) {
        let odds = self.rarer_than(ten_to_the(it.rarity));
        if it.chance.to_f64() < 0.5 {
            ("≈ 0%".into(), odds)
        } else {
            ("≈ 100%".into(), self.fails_as_rarely(odds))
        }
    }

    pub fn extreme_in_full(self, it: Probability) -> String {
        let times = ten_to_the(it.rarity);
        if it.chance.to_f64() < 0.5 {
            self.nearly_impossible(times)
        } else {
            self.nearly_certain(times)
        }
    }

    fn card_as_typed(self, card: TypedCard) -> String {
        if card.is_joker() { self.card_label(card) } else { card.to_string() }
    }
}
