//! Everything that a person can do on each screen, sensible or not, to draw from at random.

mod niu;
mod twenty_four;

use std::rc::Rc;

use niu24::app::App;
use niu24::cards::TypedCard;
use niu24::link::{Guess, paths};
use niu24::parts::card_entry::Key;
use niu24::parts::simulation::RunAction;
use niu24::screens::{
    every_hand, find_niu, mistakes, niu_hand, niu_odds, odds, play, rounds, score, solve, table,
    worksheet,
};
use niu24::settings::{RuleSet, RulesAction};
use niu24::store::OwnRules;
use niu24::world::{Draft, Event, PageEvent};

use crate::dice::Dice;
use crate::screen::{EVERY_HAND, FIND_NIU, NIU_ODDS, RANDOMLY_USED};

/// An action of one of the screens.
#[derive(Clone, Debug)]
pub enum Action {
    Solve(solve::Action),
    Play(play::Action),
    Worksheet(worksheet::Action),
    Rounds(rounds::Action),
    Mistakes(mistakes::Action),
    Odds(odds::Action),
    EveryHand(every_hand::Action),
    NiuHand(niu_hand::Action),
    Table(table::Action),
    Score(score::Action),
    FindNiu(find_niu::Action),
    NiuOdds(niu_odds::Action),
}

impl Action {
    pub fn event(self) -> Event {
        Event::Act(match self {
            Self::Solve(it) => Rc::new(it),
            Self::Play(it) => Rc::new(it),
            Self::Worksheet(it) => Rc::new(it),
            Self::Rounds(it) => Rc::new(it),
            Self::Mistakes(it) => Rc::new(it),
            Self::Odds(it) => Rc::new(it),
            Self::EveryHand(it) => Rc::new(it),
            Self::NiuHand(it) => Rc::new(it),
            Self::Table(it) => Rc::new(it),
            Self::Score(it) => Rc::new(it),
            Self::FindNiu(it) => Rc::new(it),
            Self::NiuOdds(it) => Rc::new(it),
        })
    }
}

/// What every screen has a part in.
impl Dice {
    /// Now and then it is one of another screen's, as from a button that is still drawn.
    pub fn action(&mut self, app: &App) -> Action {
        let routes: Vec<_> = app.routes().filter(|it| RANDOMLY_USED.contains(&it.path)).collect();
        let route = if self.below(30) == 0 { self.pick(&routes) } else { app.route() };
        match route.path {
            paths::SOLVE => Action::Solve(self.solve_action(app)),
            paths::PLAY => Action::Play(self.play_action(app)),
            paths::WORKSHEET => Action::Worksheet(self.worksheet_action(app)),
            paths::ROUNDS => Action::Rounds(self.rounds_action(app)),
            paths::MISTAKES => Action::Mistakes(self.mistakes_action()),
            paths::ODDS if self.below(3) == 0 => {
                Action::Odds(odds::Action::Rules(self.puzzle_rules(app)))
            }
            paths::ODDS => Action::Odds(odds::Action::Run(self.run_action(app))),
            EVERY_HAND => Action::EveryHand(self.every_hand_action(app)),
            paths::NIU_HAND => Action::NiuHand(match self.below(12) {
                0 => niu_hand::Action::Opponents(self.below(12)),
                1..5 => niu_hand::Action::Run(self.run_action(app)),
                _ => niu_hand::Action::Hand(self.hand_action(app)),
            }),
            NIU_ODDS if self.flag() => Action::NiuOdds(niu_odds::Action::Run(self.run_action(app))),
            NIU_ODDS => Action::NiuOdds(niu_odds::Action::Hand(self.hand_action(app))),
            paths::TABLE => Action::Table(self.table_action(app)),
            paths::SCORE => Action::Score(self.score_action(app)),
            FIND_NIU => Action::FindNiu(self.find_niu_action(app)),
            path => panic!("random use knows no actions for {path}"),
        }
    }

    pub fn page_event(&mut self) -> PageEvent {
        let draft = Draft { text: "3".into(), refused_over: None, fold: None };
        let events = [
            PageEvent::Panel(Some("rules")),
            PageEvent::Panel(None),
            PageEvent::Fold("settings", self.flag()),
            PageEvent::Draft("target".into(), self.flag().then_some(draft)),
        ];
        self.pick(&events)
    }

    pub fn link(&mut self, path: &str) -> String {
        let queries = [
            "",
            "cards=1,2,3,4",
            "cards=4,6&target=24&level=expert",
            "cards=1,1,1,1&unsolvable=1&lang=zh",
            "target=36&faces=ten&n=3&seed=5&run=1&trials=5000",
            "rules=standard&cards=KS,QH,3D&seats=KS,QH,3D,4;2,3,4,5,6&run=1&pace=max&trials=20000",
            "rules=standard&seats=K,Q,J,4,5;K,Q,J,2,3",
            "cards=x&seats=x&has=x&target=x&rules=x&outcome=x&lang=x",
            "hide=1&guess=12.5&pin=target%3D24%26rules%3Dplain%26seed%3D1%26trials%3D500",
            "cards=7,0,2,1&pile=digits&target=10&ops=add,sub&use=any",
            "ops=&use=x&large=9&target=random",
            "daily=today&rival=2,9000&pattern=3x8",
            "daily=2999-01-01&count=0&rival=x&pattern=x",
            "n=5&ranks=1&decks=1&seats=2",
            "rules=gnau&jokers=wild&cards=joker,3,6,A,K&seats=joker,A;3,3,3,K,K&banker=2&dealt=1,9&book=2&picked=1,1&call=pair",
        ];
        format!("#/{path}?{}", self.pick(&queries)).trim_end_matches('?').into()
    }

    fn key(&mut self) -> Key {
        match self.below(10) {
            0 => self.pick(&[Key::Toggle, Key::RemoveLast, Key::Clear]),
            _ => Key::Card(TypedCard::new(1 + self.below(13) as u16, None).unwrap()),
        }
    }

    fn typed_cards(&mut self) -> String {
        let long = "黑桃3 ".repeat(30);
        let texts = [
            "3 3 8 8",
            "3388",
            "K",
            "25,",
            "2 3 6 9 = 36",
            "2;3;x",
            "ks qh 10 4 3",
            "2 3 5 9 10",
            "7 7",
            "大王 王 A",
            "&=%#",
            "",
            &long,
        ];
        self.pick(&texts).into()
    }

    fn rules_action<R: RuleSet>(
        &mut self,
        preset: R,
        edit: R::Edit,
        own: &OwnRules<R>,
    ) -> RulesAction<R> {
        let set = own.sets.get(self.below(3)).map_or(preset.clone(), |set| set.rules.clone());
        match self.below(20) {
            0..6 => RulesAction::Choose(preset),
            6 => RulesAction::Choose(set),
            7 => RulesAction::Keep,
            8 | 9 => RulesAction::UseOwn,
            10 => self.pick(&[
                RulesAction::Rename(set.clone(), "ours".into()),
                RulesAction::Remove(set),
                RulesAction::Restore,
            ]),
            11 => RulesAction::TryOut(edit),
            _ => RulesAction::Edit(edit),
        }
    }

    fn run_action(&mut self, app: &App) -> RunAction {
        let mut actions = vec![
            RunAction::Start,
            RunAction::Start,
            RunAction::Start,
            RunAction::Start,
            RunAction::Pause,
            RunAction::Step(1),
            RunAction::Step(100),
            RunAction::TryAgain,
            RunAction::Replay,
            RunAction::Lengthen,
            RunAction::ShowWholeRun(self.flag()),
            RunAction::Confidence(self.choice()),
            RunAction::Pace(self.choice()),
            RunAction::Precision(self.choice()),
            RunAction::Trials(self.pick(&[None, Some(3), Some(10_000)])),
            RunAction::Seed(self.pick(&[None, Some(17)])),
            RunAction::Workers(self.pick(&[None, Some(3)])),
            RunAction::Export,
        ];
        if [paths::ODDS, NIU_ODDS].contains(&app.route().path) {
            actions.extend([
                RunAction::HideExact(self.flag()),
                RunAction::Guess(Some(Guess::percent(self.below(101) as u32))),
                RunAction::Pin,
                RunAction::Unpin,
                RunAction::Compare,
                RunAction::Compare,
                RunAction::Present(self.flag()),
            ]);
        }
        if let Some(study) = app.shown_screen().simulation().and_then(|it| it.study()) {
            actions.push(RunAction::Chart(self.pick(&study.rows()).1.topic));
        }
        self.pick(&actions)
    }
}
