//! The sentence that a person completes. It keeps the choices that its form has no place for, so
//! that another form can be tried and nothing is lost.

use serde::{Deserialize, Serialize};

use crate::link::Reading;
use crate::niu::HandType;
use crate::parts::card_entry::CardEntry;
use crate::parts::simulation::Topic;
use crate::questions::{Condition, Game, Goal, Kind, Question};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    Given,
    InARow,
    InAll,
    /// Only Dou Niu has a banker.
    Total,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Given {
    Repeat,
    NoRepeat,
    TenCard,
    Cards,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Level,
    Ahead,
    Down,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sentence {
    pub form: Form,
    /// This is the key of a [`Topic`].
    pub outcome: String,
    pub given: Given,
    pub cards: CardEntry,
    pub times: u16,
    pub deals: u16,
    pub standing: Standing,
    /// A player who is down has lost at least so many points.
    pub points_down: u32,
}

impl Sentence {
    pub(super) fn usual(is_niu: bool) -> Self {
        let topic = if is_niu { Topic::Category(HandType::None) } else { Topic::Solvable };
        Self {
            form: Form::Given,
            outcome: topic.key(),
            given: Given::Repeat,
            cards: CardEntry::default(),
            times: 5,
            deals: 30,
            standing: Standing::Ahead,
            points_down: 20,
        }
    }

    /// These show a newcomer what can be asked.
    pub fn samples(is_niu: bool) -> [Self; 4] {
        let usual = Self::usual(is_niu);
        let series = |form, topic: Topic, times, deals| Self {
            form,
            outcome: topic.key(),
            times,
            deals,
            ..usual.clone()
        };
        if is_niu {
            let streak = series(Form::InARow, Topic::Category(HandType::None), 5, 30);
            let in_all = series(Form::InAll, Topic::Category(HandType::Niu10), 3, 20);
            [usual.clone(), streak, in_all, Self { form: Form::Total, ..usual }]
        } else {
            let streak = series(Form::InARow, Topic::Unsolvable, 3, 20);
            let in_all = series(Form::InAll, Topic::Solvable, 9, 10);
            let mut named = Self { given: Given::Cards, ..usual.clone() };
            named.cards.read("3 8", Reading::Few);
            [usual, named, streak, in_all]
        }
    }

    /// Gives the outcome, or the last that the game has if its rules have taken this one away.
    pub fn topic(&self, game: &Game) -> Topic {
        let topics = Topic::all_of(game);
        let named = topics.iter().find(|topic| topic.key() == self.outcome);
        match named.or(topics.last()) {
            Some(&topic) if self.form != Form::Total => topic,
            Some(_) | None => Topic::Total,
        }
    }

    pub(super) fn names_cards(&self) -> bool {
        (self.form, self.given) == (Form::Given, Given::Cards)
    }

    pub(super) fn has_too_many_cards(&self) -> bool {
        self.cards.cards().len() > Condition::MOST_CARDS
    }

    pub(super) fn names_suits(&self) -> bool {
        self.cards.cards().iter().any(|card| card.suit().is_some())
    }

    /// The result is `None` if the named cards cannot be read, are too many, or have suits in 24.
    pub fn question(&self, game: Game) -> Option<Question> {
        let hits = self.topic(&game).results();
        let series = |goal| Kind::Series { goal, deals: self.deals.clamp(1, Question::MOST_DEALS) };
        let kind = match (self.form, self.standing) {
            (Form::Given, _) => Kind::Given(self.condition(&game)?),
            (Form::InARow, _) => series(Goal::InARow(self.times)),
            (Form::InAll, _) => series(Goal::InAll(self.times)),
            (Form::Total, Standing::Level) => series(Goal::Level),
            (Form::Total, Standing::Ahead) => series(Goal::Ahead),
            (Form::Total, Standing::Down) => series(Goal::Down(self.points_down)),
        };
        let game = match game {
            Game::Niu(rules) if self.form == Form::Total => Game::AgainstBanker(rules),
            game => game,
        };
        Some(Question { game, hits, kind })
    }

    fn condition(&self, game: &Game) -> Option<Condition> {
        let has_idle_suits = self.names_suits() && matches!(game, Game::TwentyFour(..));
        let is_refused =
            self.cards.error().is_some() || self.has_too_many_cards() || has_idle_suits;
        match self.given {
            Given::Repeat => Some(Condition::Repeat),
            Given::NoRepeat => Some(Condition::NoRepeat),
            Given::TenCard => Some(Condition::TenCard),
            Given::Cards if is_refused => None,
            Given::Cards => Some(Condition::Cards(self.cards.cards().into())),
        }
    }
}
