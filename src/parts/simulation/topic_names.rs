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
        }
    }

    pub fn topic(self, topic: Topic) -> String {
        match topic {
            Topic::Solvable => self.solvable_row(),
            Topic::Unsolvable => self.unsolvable_row(),
            Topic::Category(category) => self.hand_type(category),
            Topic::NiuEightOrNine => self.niu_eight_or_nine(),
            Topic::NiuOneToSeven => self.niu_one_to_seven(),
            Topic::Duel(seat, Ordering::Greater) => self.seat_wins(self.seat_name(seat)),
            Topic::Duel(seat, Ordering::Equal) => self.seat_draws(self.seat_name(seat)),
            Topic::Duel(seat, Ordering::Less) => self.seat_loses(self.seat_name(seat)),
            Topic::Best(seat) => self.seat_is_best(self.seat_name(seat)),
        }
    }

    pub fn heading(self, heading: Heading) -> String {
        match heading {
            Heading::Results => self.results(),
            Heading::EveryCategory => self.every_category(),
            Heading::UsualGroups => self.usual_groups(),
            Heading::AgainstBanker(seat) => self.against_banker(self.seat_name(seat)),
            Heading::BestHand => self.best_hand(),
        }
    }
}
