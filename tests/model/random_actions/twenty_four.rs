//! Random actions for the screens of 24.

use niu24::app::App;
use niu24::game::Move;
use niu24::link::{Length, NamedGame, Practice, RoundPlan};
use niu24::parts::game::GameAction;
use niu24::screens::{every_hand, mistakes, play, rounds, solve, worksheet};
use niu24::settings::{PracticeEdit, RulesAction};
use niu24::twenty_four::{Op, Pattern};

use crate::dice::Dice;

impl Dice {
    pub(super) fn puzzle_rules(&mut self, app: &App) -> RulesAction<Practice> {
        let own = &app.world.records.puzzle_rules;
        if self.has_tiles && self.flag() {
            let edits = [
                PracticeEdit::Pile(self.choice()),
                PracticeEdit::Large(self.choice()),
                PracticeEdit::DrawsTarget(self.flag()),
            ];
            let edit = self.pick(&edits);
            return self.rules_action(NamedGame::SixTiles.practice(), edit, own);
        }
        let patterns = [None, None, Some(Pattern::Sum), Some(Pattern::Product(3, 8))];
        let edits = [
            PracticeEdit::Target(self.pick(&[None, Some(24), Some(36), Some(-3)])),
            PracticeEdit::Size(self.pick(&[2, 3, 4, 4])),
            PracticeEdit::Ranks(self.pick(&[1, 4, 13, 13])),
            PracticeEdit::Decks(self.choice()),
            PracticeEdit::Op(self.pick(&Op::ALL), self.below(3) > 0),
            PracticeEdit::Pattern(self.pick(&patterns)),
            PracticeEdit::AnyCards(self.flag()),
            PracticeEdit::Faces(self.choice()),
            PracticeEdit::Steps(self.choice()),
            PracticeEdit::Level(self.choice()),
            PracticeEdit::WithUnsolvable(self.flag()),
        ];
        let edit = self.pick(&edits);
        let game = if self.flag() { NamedGame::Classic } else { self.pick(&NamedGame::ALL[..4]) };
        self.rules_action(game.practice(), edit, own)
    }

    pub(super) fn game_action(&mut self) -> GameAction {
        let answer = self.pick(&["1+2", "(", "none", ""]).to_owned();
        GameAction::Move(match self.below(8) {
            0 | 1 => return GameAction::Next,
            2 => return GameAction::Key(self.pick(&['1', '2', 'k', 'r', '+', '/', '=', '\u{8}'])),
            3 | 4 => Move::Tap(self.below(5)),
            5 => Move::Choose(self.pick(&Op::ALL)),
            6 => self.pick(&[Move::Type(answer.clone()), Move::Answer(answer)]),
            _ => self.pick(&[Move::Undo, Move::Hint, Move::ClaimImpossible, Move::Settle]),
        })
    }

    pub(super) fn solve_action(&mut self, app: &App) -> solve::Action {
        use solve::Action;
        let actions = [
            Action::Deal,
            Action::Size(2 + self.below(4)),
            Action::Key(self.key()),
            Action::Key(self.key()),
            Action::Key(self.key()),
            Action::Type(self.typed_cards()),
            Action::Target(self.pick(&[None, Some(24), Some(36)])),
            Action::HideAnswers(self.flag()),
            Action::Rules(self.puzzle_rules(app)),
        ];
        self.pick(&actions)
    }

    pub(super) fn play_action(&mut self, app: &App) -> play::Action {
        use play::Action;
        match self.below(14) {
            0 => Action::ShowTimer(self.flag()),
            1 => self.pick(&[Action::ClearScores, Action::RestoreScores]),
            2..5 => Action::Rules(self.puzzle_rules(app)),
            _ => Action::Game(self.game_action()),
        }
    }

    pub(super) fn worksheet_action(&mut self, app: &App) -> worksheet::Action {
        use worksheet::Action;
        let count = self.pick(&[None, Some(3), Some(6)]);
        let rules = self.puzzle_rules(app);
        self.pick(&[Action::NewSheet, Action::Print, Action::Count(count), Action::Rules(rules)])
    }

    pub(super) fn rounds_action(&mut self, app: &App) -> rounds::Action {
        use rounds::Action;
        if app.screen::<rounds::Rounds>().unwrap().game().is_some() && self.below(15) > 0 {
            return Action::Game(self.game_action());
        }
        let lengths = [
            Length::THREE_MINUTES,
            Length { hands: 2, minutes: 1 },
            Length { hands: 3, minutes: 60 },
        ];
        let daily = RoundPlan::daily(app.world.today(), self.choice());
        let actions = [
            Action::New(self.pick(&lengths)),
            self.pick(&[Action::Again, Action::Leave, Action::Open(daily)]),
            Action::Start,
            self.pick(&[Action::Start, Action::Pause]),
            Action::Rules(self.puzzle_rules(app)),
        ];
        self.pick(&actions)
    }

    pub(super) fn mistakes_action(&mut self) -> mistakes::Action {
        use mistakes::Action;
        let page = self.below(5);
        self.pick(&[Action::Turn(page), Action::Restore, Action::Replay, Action::Print])
    }

    pub(super) fn every_hand_action(&mut self, app: &App) -> every_hand::Action {
        use every_hand::Action;
        let actions = [
            Action::Show(self.choice()),
            Action::Sort(self.choice()),
            Action::Turn(self.below(50)),
            Action::Has(if self.flag() { self.typed_cards() } else { String::new() }),
            Action::Rules(self.puzzle_rules(app)),
        ];
        self.pick(&actions)
    }
}
