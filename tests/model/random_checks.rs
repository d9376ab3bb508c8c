//! What one random deed may do to all that the device keeps.

use std::collections::BTreeMap;
use std::rc::Rc;

use niu24::book::BookEdit;
use niu24::game::{Game, Outcome};
use niu24::link::Practice;
use niu24::niu::HouseRules;
use niu24::parts::game::GameAction;
use niu24::parts::known_hand::HandAction;
use niu24::screens::{
    every_hand, find_niu, niu_hand, niu_odds, odds, play, rounds, score, solve, table, worksheet,
};
use niu24::settings::{RuleSet, RulesAction};
use niu24::store::{Kept, OwnRules, Record, Rounds, Scores, Storage, Table, Tally};
use serde_json::Value;

use crate::browser::Profile;
use crate::random_actions::Action;

/// What an event was, as far as the checks care.
#[derive(Clone, Debug)]
pub enum Deed {
    Act(Action),
    /// It is a link, Back, a reload, a reply or the like.
    Other(#[expect(dead_code, reason = "only a failure's message shows it")] &'static str),
}

pub struct Stored {
    puzzle_rules: OwnRules<Practice>,
    house_rules: OwnRules<HouseRules>,
    pub scores: Tally,
    rounds: Rounds,
    /// Each book has the text of its rounds here, from which its totals follow.
    books: BTreeMap<String, String>,
}

fn load<R: Record>(profile: &Profile) -> R {
    let storage: Rc<dyn Storage> = profile.storage.clone();
    (*Kept::<R>::load(&storage)).clone()
}

fn count_rounds(text: &str) -> usize {
    text.parse::<Value>().unwrap()["record"]["rounds"].as_array().unwrap().len()
}

impl Stored {
    pub fn of(profile: &Profile) -> Self {
        let texts = profile.database.texts.borrow();
        let rounds = texts.iter().filter(|((table, _), _)| *table == Table::Rounds);
        Self {
            puzzle_rules: load(profile),
            house_rules: load(profile),
            scores: load::<Scores>(profile).current,
            rounds: load(profile),
            books: rounds.map(|((_, key), text)| (key.clone(), text.clone())).collect(),
        }
    }

    pub fn booked_rounds(&self) -> usize {
        self.books.values().map(|text| count_rounds(text)).sum()
    }

    /// `game` is the one that is on Play after the deed.
    pub fn check_change(&self, after: &Self, deed: &Deed, game: Option<&Game>) {
        let has_same_rules =
            self.puzzle_rules == after.puzzle_rules && self.house_rules == after.house_rules;
        assert!(has_same_rules || deed.may_store_rules(), "{deed:?} changed the stored rules");
        self.check_books(after, deed);
        self.check_rounds(after, deed);
        self.check_scores(&after.scores, deed, game);
    }

    fn check_books(&self, after: &Self, deed: &Deed) {
        let changed = self.books.iter().filter(|(key, text)| after.books[*key] != **text);
        for (key, text) in changed {
            assert!(deed.may_change_totals(), "{deed:?} changed a book's rounds");
            let step = count_rounds(text).abs_diff(count_rounds(&after.books[key]));
            assert!(step <= 1, "{deed:?} counted {step} times");
        }
    }

    fn check_rounds(&self, after: &Self, deed: &Deed) {
        for now in &after.rounds.kept {
            let Some(before) = self.rounds.find(now.plan) else { continue };
            assert!(
                before.revision <= now.revision
                    && before.games.len() <= now.games.len()
                    && (!before.is_over() || before.games == now.games),
                "{deed:?} set a round back"
            );
        }
    }

    /// Nothing earned is lost, and only an unaided win adds to the streak.
    fn check_scores(&self, after: &Tally, deed: &Deed, game: Option<&Game>) {
        let before = &self.scores;
        let on_play = if let Deed::Act(Action::Play(action)) = deed { Some(action) } else { None };
        if on_play == Some(&play::Action::ClearScores) {
            return;
        }
        assert!(after.best_streak >= before.best_streak.max(after.streak), "{deed:?}");
        assert!(after.tile_points >= before.tile_points, "{deed:?}");
        for &(kind, time) in &before.best_times {
            assert!(after.best_time(kind).is_some_and(|it| it <= time), "{deed:?}");
        }
        if after.streak < before.streak {
            let is_skip = on_play == Some(&play::Action::Game(GameAction::Next));
            let fell_short = game.is_some_and(|it| it.had_help || it.outcome() == Outcome::Near);
            assert!(is_skip || fell_short, "{deed:?} ended the streak");
        }
        if after.streak > before.streak && on_play != Some(&play::Action::RestoreScores) {
            let outcome = game.map(Game::outcome);
            assert_eq!(
                (after.streak, outcome),
                (before.streak + 1, Some(Outcome::Solved)),
                "{deed:?}"
            );
        }
    }
}

fn may_store<R: RuleSet>(action: &RulesAction<R>) -> bool {
    !matches!(action, RulesAction::TryOut(_) | RulesAction::UseOwn)
}

impl Deed {
    /// Only the controls for rules may, and so no link, Back, comparison or card does.
    fn may_store_rules(&self) -> bool {
        let Self::Act(action) = self else { return false };
        match action {
            Action::Solve(solve::Action::Target(_)) => true,
            Action::Solve(solve::Action::Rules(it))
            | Action::Play(play::Action::Rules(it))
            | Action::Worksheet(worksheet::Action::Rules(it))
            | Action::Rounds(rounds::Action::Rules(it))
            | Action::Odds(odds::Action::Rules(it))
            | Action::EveryHand(every_hand::Action::Rules(it)) => may_store(it),
            Action::NiuHand(niu_hand::Action::Hand(HandAction::Rules(it)))
            | Action::NiuOdds(niu_odds::Action::Hand(HandAction::Rules(it)))
            | Action::Table(table::Action::Rules(it))
            | Action::Score(score::Action::Rules(it))
            | Action::FindNiu(find_niu::Action::Rules(it)) => may_store(it),
            _ => false,
        }
    }

    /// Only a round, a correction, an undo or a redo may.
    fn may_change_totals(&self) -> bool {
        use score::Action::{Card, Edit, Hand, Highest, Proceed, Save};
        let Self::Act(Action::Score(action)) = self else { return false };
        matches!(
            action,
            Hand(_)
                | Card(_)
                | Highest(_)
                | Proceed
                | Save
                | Edit(BookEdit::Undo(_) | BookEdit::Redo)
        )
    }
}
