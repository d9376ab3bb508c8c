//! Which words name each event and each table.

use std::cmp::Ordering;

use super::{Heading, Topic};
use crate::format::number;
use crate::jobs::Subject;
use crate::link::{DealSettings, Lang, Pile};

impl Lang {
    pub fn question(self, subject: &Subject, topic: Topic) -> String {
        match subject {
            Subject::Solvable(rules, deal) if DealSettings::from(*deal).pile == Pile::Tiles => self
                .tiles_question(
                    topic == Topic::Solvable,
                    (!deal.draws_target()).then(|| rules.target()),
                ),
            Subject::Solvable(rules, deal) if topic == Topic::Solvable => {
                self.odds_question(deal.size(), number(rules.target()))
            }
            Subject::Solvable(rules, deal) => {
                self.cannot_make_question(deal.size(), number(rules.target()))
            }
            Subject::Category(_) | Subject::Table(_) => self.how_likely(self.topic(topic)),
            Subject::Question(question) => self.asked(question, self.outcome_in_question(topic)),
        }
    }

    /// Names an outcome so that it fits in a sentence.
    pub fn outcome_asked(self, topic: Topic) -> String {
        match topic {
            Topic::Solvable => self.a_solvable_hand(),
            Topic::Unsolvable => self.an_unsolvable_hand(),
            _ => self.topic(topic),
        }
    }

    /// In a written question, the name of a Dou Niu hand stands in quotation marks.
    pub fn outcome_in_question(self, topic: Topic) -> String {
        let name = self.outcome_asked(topic);
        if Topic::OF_24.contains(&topic) { name } else { self.quoted(name) }
    }

    pub fn topic(self, topic: Topic) -> String {
        match topic {
            Topic::Solvable => self.solvable_row(),
            Topic::Unsolvable => self.unsolvable_row(),
            Topic::Category(category) => self.hand_type(category),
            Topic::NiuEightOrNine => self.niu_eight_or_nine(),
            Topic::NiuOneToSeven => self.niu_one_to_seven(),
            Topic::AnyNiu => self.niu_or_better(),
            Topic::Total => self.form_total(),
            Topic::Duel(seat, Ordering::Greater) => self.seat_wins(self.seat_name(seat)),
            Topic::Duel(seat, Ordering::Equal) => self.seat_draws(self.seat_name(seat)),
            Topic::Duel(seat, Ordering::Less) => self.seat_loses(self.seat_name(seat)),
            Topic::Best(seat) => self.seat_is_best(self.seat_name(seat)),
        }
    }

    pub fn heading(self, heading: Heading) -> String {
        match heading {
            Heading::Results | Heading::AnyNiu | Heading::Answer => self.results(),
            Heading::EveryCategory => self.every_category(),
            Heading::UsualGroups => self.usual_groups(),
            Heading::AgainstBanker(seat) => self.against_banker(self.seat_name(seat)),
            Heading::BestHand => self.best_hand(),
        }
    }
}
