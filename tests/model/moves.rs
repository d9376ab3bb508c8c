//! Everything that a person can do on each screen, sensible or not, to draw from at random.

use niu24::cards::Suit;
use niu24::link::{Choice, Number, Page};
use niu24::model::niu::{HandAction, HouseEdit, TableAction};
use niu24::model::simulation::RunAction;
use niu24::model::twenty_four::{HandsAction, Move, PlayAction, SolveAction};
use niu24::model::{Action, App, DealEdit, Field, Key, PracticeEdit};
use niu24::niu::Category;
use niu24::twenty_four::Op;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    fn choice<T: Choice>(&mut self) -> T {
        self.pick(T::NAMES).0
    }

    fn flag(&mut self) -> bool {
        self.below(2) == 0
    }

    fn key(&mut self) -> Key {
        match self.below(10) {
            0 => self.pick(&[Key::Toggle, Key::RemoveLast, Key::Clear]),
            1 => Key::Suit(self.pick(&[None, Some(Suit::Hearts), Some(Suit::Spades)])),
            _ => Key::Rank(1 + self.below(13) as u16),
        }
    }

    fn practice_edit(&mut self) -> Action {
        let edits = [
            PracticeEdit::Faces(self.choice()),
            PracticeEdit::Steps(self.choice()),
            PracticeEdit::Level(self.choice()),
            PracticeEdit::WithUnsolvable(self.flag()),
        ];
        Action::EditPractice(self.pick(&edits))
    }

    fn house_edit(&mut self) -> Action {
        let special = self.pick(Category::SPECIAL);
        let edits = [
            HouseEdit::Preset(self.choice()),
            HouseEdit::Deck(self.choice()),
            HouseEdit::LargerDeck,
            HouseEdit::Ties(self.choice()),
            HouseEdit::FiveSmall(self.choice()),
            HouseEdit::Special(special, self.flag()),
            HouseEdit::RankHigher(special),
            HouseEdit::RankLower(special),
            HouseEdit::Multiplier(self.pick(Category::ALL), self.below(20) as u8),
            HouseEdit::Keep,
            HouseEdit::UseRemembered,
        ];
        Action::EditHouseRules(self.pick(&edits))
    }

    fn run_action(&mut self, app: &App) -> Action {
        use RunAction::*;
        let mut actions = vec![
            Start,
            Start,
            Start,
            Pause,
            Step(1),
            Step(100),
            TryAgain,
            Replay,
            Lengthen,
            ShowWholeRun(self.flag()),
            Confidence(self.choice()),
            Pace(self.choice()),
            Precision(self.choice()),
            Export,
        ];
        if matches!(app.page, Page::Odds | Page::NiuOdds) {
            let guess = niu24::link::Guess::percent(self.below(101) as u32);
            actions.extend([
                HideExact(self.flag()),
                Guess(guess),
                Pin,
                Pin,
                Unpin,
                Compare,
                Present(self.flag()),
            ]);
        }
        let rows = app.simulation().and_then(|it| it.study()).map(|study| study.rows());
        actions.extend(rows.map(|rows| Chart(self.pick(&rows).1.topic)));
        Action::Run(self.pick(&actions))
    }

    /// Now and then it is one of another screen's, as from a button that is still drawn.
    pub fn action(&mut self, app: &App) -> Action {
        let page = if self.below(30) == 0 { self.pick(&Page::ALL) } else { app.page };
        let (seat, suit) = (self.below(5), self.pick(&Suit::ALL));
        let tap = Action::Play(PlayAction::Move(Move::Tap(self.below(5))));
        let options = match page {
            Page::Solve => vec![
                Action::Solve(SolveAction::Deal),
                Action::Solve(SolveAction::Size(2 + self.below(4))),
                Action::Solve(SolveAction::Key(self.key())),
                Action::Solve(SolveAction::Key(self.key())),
                Action::Solve(SolveAction::Key(self.key())),
                Action::Solve(SolveAction::HideAnswers(self.flag())),
                Action::Follow(app.screens.solve.practice_link(&app.world)),
                self.practice_edit(),
            ],
            Page::Play => vec![
                Action::Play(PlayAction::Deal),
                tap.clone(),
                tap,
                Action::Play(PlayAction::Move(Move::Choose(self.pick(&Op::ALL)))),
                Action::Play(PlayAction::Move(self.pick(&[
                    Move::Undo,
                    Move::Hint,
                    Move::ClaimImpossible,
                ]))),
                Action::Play(self.pick(&[
                    PlayAction::ShowTimer(true),
                    PlayAction::ShowTimer(false),
                    PlayAction::ClearScores,
                    PlayAction::RestoreScores,
                ])),
                self.practice_edit(),
            ],
            Page::Worksheet => vec![Action::NewSheet, self.practice_edit()],
            Page::Odds => vec![
                self.run_action(app),
                self.run_action(app),
                self.run_action(app),
                Action::EditDeal(DealEdit::Decks(self.choice())),
                self.practice_edit(),
            ],
            Page::Hands => vec![
                Action::Hands(HandsAction::Show(self.choice())),
                Action::Hands(HandsAction::Sort(self.choice())),
                Action::Hands(HandsAction::Turn(self.below(50))),
                self.practice_edit(),
            ],
            Page::NiuHand | Page::NiuOdds => vec![
                Action::Hand(HandAction::Deal),
                Action::Hand(HandAction::Key(self.key())),
                Action::Hand(HandAction::Suit(seat, suit)),
                self.run_action(app),
                self.run_action(app),
                self.house_edit(),
            ],
            Page::NiuTable => vec![
                Action::Table(self.pick(&[
                    TableAction::Deal,
                    TableAction::DealTheRest,
                    TableAction::Clear,
                    TableAction::Remove(seat),
                ])),
                self.run_action(app),
                self.run_action(app),
                Action::Table(TableAction::Seats(2 + self.below(9))),
                Action::Table(TableAction::Key(seat, self.key())),
                Action::Table(TableAction::Suit { seat, place: self.below(6), suit }),
                self.run_action(app),
                self.house_edit(),
            ],
        };
        self.pick(&options)
    }

    /// A field of the shown screen, and something to type into it.
    pub fn typing(&mut self, page: Page) -> (Field, String) {
        let (number, seat) = (Field::Number, Field::Seat(self.below(5)));
        let run = [number(Number::Trials), number(Number::Seed), number(Number::Workers)];
        let fields = match page {
            Page::Solve => vec![Field::Cards, Field::Cards, number(Number::Target)],
            Page::Play => vec![
                Field::Answer,
                number(Number::Target),
                number(Number::PracticeSize),
                number(Number::PracticeRanks),
            ],
            Page::Worksheet => vec![number(Number::Puzzles), number(Number::Target)],
            Page::Odds => vec![
                number(Number::Target),
                number(Number::Size),
                number(Number::Ranks),
                Field::Guess,
                self.pick(&run),
            ],
            Page::Hands => vec![Field::Cards, number(Number::Size), number(Number::Ranks)],
            Page::NiuHand | Page::NiuOdds => vec![Field::Cards, Field::Cards, self.pick(&run)],
            Page::NiuTable => vec![seat, seat, self.pick(&run)],
        };
        let field = self.pick(&fields);
        let long = "黑桃3 ".repeat(30);
        let texts: &[&str] = match field {
            Field::Number(Number::Target) => &["24", "24", "36", "-3", "2.5", ""],
            Field::Number(Number::Size | Number::PracticeSize) => &["2", "3", "4", "4", "11", ""],
            Field::Number(Number::Ranks | Number::PracticeRanks) => &["1", "4", "13", "0", ""],
            Field::Number(_) => &["3", "17", "1e4", "x", ""],
            Field::Guess => &["60", "0.05%", "101", ""],
            Field::Answer => &["1+2", "(", "none", ""],
            Field::Cards | Field::Seat(_) => &[
                "3 3 8 8",
                "3388",
                "K",
                "25,",
                "2 3 6 9 = 36",
                "2;3;x",
                "ks qh 10 4 3",
                "2 3 5 9 10",
                "7 7",
                "&=%#",
                "",
                &long,
            ],
        };
        (field, self.pick(texts).into())
    }

    pub fn link(&mut self, page: Page) -> String {
        let queries = [
            "",
            "cards=1,2,3,4",
            "cards=4,6&target=24&level=expert",
            "cards=1,1,1,1&unsolvable=1&lang=zh",
            "target=36&faces=ten&n=3&seed=5&run=1&trials=5000",
            "rules=standard&cards=KS,QH,3D&seats=KS,QH,3D,4;2,3,4,5,6&run=1&pace=max&trials=20000",
            "cards=x&seats=x&has=x&target=x&rules=x&outcome=x&lang=x",
            "hide=1&guess=12.5&pin=target%3D24%26rules%3Dplain%26seed%3D1%26trials%3D500",
            "n=5&ranks=1&decks=1&seats=2",
        ];
        format!("#/{}?{}", page.path(), self.pick(&queries))
    }
}
