//! Everything that a person can do on each screen, sensible or not, to draw from at random.

use niu24::cards::{Suit, TypedCard};
use niu24::link::{Choice, Length, NamedGame, Number, Page, RoundPlan};
use niu24::model::niu::score::{Book, BookEdit, ScoreAction};
use niu24::model::niu::{FindAction, HandAction, HouseEdit, TableAction};
use niu24::model::simulation::RunAction;
use niu24::model::twenty_four::{
    HandsAction, MistakesAction, Move, PlayAction, RoundAction, SolveAction,
};
use niu24::model::{Action, App, DealEdit, Field, Fold, Key, PracticeEdit};
use niu24::niu::{HandType, HouseRules};
use niu24::twenty_four::{Op, Pattern};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub struct Dice {
    source: Xoshiro256PlusPlus,
    pub has_tiles: bool,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { source: Xoshiro256PlusPlus::seed_from_u64(seed), has_tiles: false }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.source.next_u32() as usize % bound
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    pub fn choice<T: Choice>(&mut self) -> T {
        self.pick(T::NAMES).0
    }

    fn flag(&mut self) -> bool {
        self.below(2) == 0
    }

    fn key(&mut self) -> Key {
        match self.below(10) {
            0 => self.pick(&[Key::Toggle, Key::RemoveLast, Key::Clear]),
            _ => Key::Card(TypedCard::new(1 + self.below(13) as u16, None).unwrap()),
        }
    }

    fn card(&mut self) -> TypedCard {
        TypedCard::new(1 + self.below(14) as u16, None)
            .filter(|it| it.number() < 14)
            .unwrap_or(TypedCard::JOKER)
    }

    /// Mostly what the open round waits for, so that rounds get finished.
    pub fn book_edit(&mut self, book: &Book, rules: &HouseRules) -> BookEdit {
        let (round, player, place) =
            (book.open_round(rules), self.below(12), self.below(book.rounds.len() + 2));
        let hand = Some(self.pick(&[
            HandType::None,
            HandType::None,
            HandType::Niu7,
            HandType::Niu10,
            HandType::Pair,
        ]));
        let name = self.pick(&["", "", "a", "小明", "=1,\"2\"\n;", &"x".repeat(41)]).to_owned();
        match (
            self.below(10),
            round.plays.iter().find(|play| play.hand.is_none()),
            book.question(&round),
        ) {
            (0..7, Some(play), _) => BookEdit::Hand(play.player, hand),
            (0..7, _, Some(question)) => {
                BookEdit::Highest(question.players.get(self.below(3)).copied())
            }
            (0..7, ..) => BookEdit::Save,
            _ => {
                let edits = [
                    BookEdit::Join(name.clone()),
                    BookEdit::Rename(player, name),
                    BookEdit::Presence(player, self.choice()),
                    BookEdit::Settlement(self.choice()),
                    BookEdit::Succession(self.choice()),
                    BookEdit::HasStakes(self.flag()),
                    BookEdit::Banker(player),
                    BookEdit::Stake(player, self.below(120) as u8),
                    BookEdit::Hand(player, hand.filter(|_| self.flag())),
                    BookEdit::Highest(Some(player)),
                    BookEdit::Correct(place),
                    BookEdit::CancelCorrection,
                    BookEdit::Remove(place),
                    BookEdit::Restore,
                ];
                self.pick(&edits)
            }
        }
    }

    fn score_action(&mut self, app: &App) -> Action {
        let actions = [
            ScoreAction::Select(self.below(6)),
            ScoreAction::Hand(self.pick(HandType::ALL)),
            ScoreAction::Back,
            ScoreAction::Turn(self.below(3)),
            ScoreAction::NewBook,
            ScoreAction::OpenBook(self.below(4)),
            ScoreAction::DeleteBook(self.below(4)),
            ScoreAction::RestoreBook,
            ScoreAction::Export,
        ];
        let edit = self.book_edit(app.world.records.shelf.book(), &app.world.settings.house_rules);
        Action::Score(if self.below(8) == 0 {
            self.pick(&actions)
        } else {
            ScoreAction::Edit(edit)
        })
    }

    fn practice_edit(&mut self) -> Action {
        if self.has_tiles && self.flag() {
            return self.tile_edit();
        }
        let edits = [
            PracticeEdit::Game(self.pick(&NamedGame::ALL[..4])),
            PracticeEdit::Game(NamedGame::Classic),
            PracticeEdit::Op(self.pick(&Op::ALL), self.below(3) > 0),
            PracticeEdit::Pattern(self.pick(&[
                None,
                None,
                Some(Pattern::Sum),
                Some(Pattern::Product(3, 8)),
            ])),
            PracticeEdit::AnyCards(self.flag()),
            PracticeEdit::Faces(self.choice()),
            PracticeEdit::Steps(self.choice()),
            PracticeEdit::Level(self.choice()),
            PracticeEdit::WithUnsolvable(self.flag()),
        ];
        Action::EditPractice(self.pick(&edits))
    }

    /// For the pages that draw tiles. Counting them all takes too long to do at random.
    fn tile_edit(&mut self) -> Action {
        let edits = [
            PracticeEdit::Game(NamedGame::SixTiles),
            PracticeEdit::Deal(DealEdit::Pile(self.choice())),
            PracticeEdit::Deal(DealEdit::Large(self.choice())),
            PracticeEdit::Deal(DealEdit::DrawsTarget(self.flag())),
        ];
        Action::EditPractice(self.pick(&edits))
    }

    fn house_edit(&mut self) -> Action {
        let special = self.pick(HandType::SPECIAL);
        let edits = [
            HouseEdit::Variant(self.choice()),
            HouseEdit::Deck(self.choice()),
            HouseEdit::Jokers(self.choice()),
            HouseEdit::Swap(self.flag()),
            HouseEdit::ValidTriple(self.flag()),
            HouseEdit::PairOrder(self.choice()),
            HouseEdit::Ties(self.choice()),
            HouseEdit::FiveSmall(self.choice()),
            HouseEdit::Special(special, self.flag()),
            HouseEdit::Rank(special, self.below(5)),
            HouseEdit::Multiplier(self.pick(HandType::ALL), self.below(20) as u8),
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
        let (seat, suit, card) = (self.below(5), self.pick(&Suit::ALL), self.card());
        let key = self.pick(&['1', '2', 'k', 'r', '+', '/', '=', '\u{8}']);
        let tap = Action::Play(PlayAction::Move(Move::Tap(self.below(5))));
        let options = match page {
            Page::Round if app.game().is_some() && self.below(15) > 0 => vec![
                Action::Play(PlayAction::Deal),
                tap,
                Action::Play(PlayAction::Move(self.pick(&[
                    Move::Hint,
                    Move::Undo,
                    Move::Choose(Op::Add),
                    Move::Key('1'),
                    Move::Settle,
                ]))),
            ],
            Page::Round | Page::Mistakes => vec![
                Action::Round(RoundAction::New(self.pick(&[
                    Length::THREE_MINUTES,
                    Length { hands: 2, minutes: 1 },
                    Length { hands: 3, minutes: 60 },
                ]))),
                Action::Round(self.pick(&[
                    RoundAction::Again,
                    RoundAction::ReplayMistakes,
                    RoundAction::Leave,
                    RoundAction::Open(RoundPlan::daily(app.world.today())),
                ])),
                Action::Round(RoundAction::Start),
                Action::Round(self.pick(&[RoundAction::Start, RoundAction::Pause])),
                Action::Mistakes(self.pick(&[MistakesAction::Turn(seat), MistakesAction::Restore])),
                self.practice_edit(),
            ],
            Page::Solve => vec![
                Action::Solve(SolveAction::Deal),
                Action::Solve(SolveAction::Size(2 + self.below(4))),
                Action::Solve(SolveAction::Key(self.key())),
                Action::Solve(SolveAction::Key(self.key())),
                Action::Solve(SolveAction::Key(self.key())),
                Action::Solve(SolveAction::HideAnswers(self.flag())),
                Action::TryHand,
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
                    Move::Settle,
                    Move::Key(key),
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
                Action::Hand(HandAction::Key(Key::Card(card))),
                Action::Hand(self.pick(&[
                    HandAction::Suit(card, Some(suit)),
                    HandAction::AskSuit(card),
                    HandAction::Undo,
                    HandAction::Opponents(seat),
                ])),
                self.run_action(app),
                self.run_action(app),
                self.house_edit(),
            ],
            Page::NiuTable => vec![
                Action::Table(self.pick(&[
                    TableAction::Deal,
                    TableAction::Undo,
                    TableAction::RemoveLast,
                    TableAction::Select(seat),
                    TableAction::Clear,
                    TableAction::Banker(seat),
                ])),
                self.run_action(app),
                self.run_action(app),
                Action::Table(TableAction::Seats(2 + self.below(9))),
                Action::Table(TableAction::Card(card)),
                Action::Table(TableAction::Card(card)),
                Action::Table(TableAction::Suit(seat, card, suit)),
                self.pick(&[Action::ScoreTable, Action::ScoreTable, Action::SeatPlayers]),
                self.run_action(app),
                self.house_edit(),
            ],
            Page::NiuScore if self.below(10) > 0 => vec![self.score_action(app)],
            Page::NiuScore => vec![
                Action::Toggle(self.pick(&[Fold::Players, Fold::Books, Fold::HowToPlay])),
                self.house_edit(),
            ],
            Page::NiuPractice => vec![
                Action::Find(FindAction::Deal),
                Action::Find(FindAction::Tap(seat)),
                Action::Find(FindAction::Tap(self.below(6))),
                Action::Find(FindAction::Call(self.pick(HandType::ALL))),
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
            Page::Round | Page::Mistakes => {
                vec![Field::Answer, Field::Answer, number(Number::Target)]
            }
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
            Page::NiuScore | Page::NiuPractice => {
                vec![Field::NewName, Field::NewName, Field::Name(self.below(4))]
            }
        };
        let field = self.pick(&fields);
        let long = "黑桃3 ".repeat(30);
        let texts: &[&str] = match field {
            Field::Number(Number::Target) => &["24", "24", "36", "-3", "2.5", ""],
            Field::Number(Number::Size | Number::PracticeSize) => &["2", "3", "4", "4", "11", ""],
            Field::Number(Number::Ranks | Number::PracticeRanks) => &["1", "4", "13", "0", ""],
            Field::Number(_) => &["3", "17", "1e4", "x", ""],
            Field::NewName | Field::Name(_) => &["", "a", "b", "小明", &long],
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
                "大王 王 A",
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
            "cards=7,0,2,1&pile=digits&target=10&ops=add,sub&use=any",
            "ops=&use=x&large=9&target=random",
            "daily=today&rival=2,9000&pattern=3x8",
            "daily=2999-01-01&count=0&rival=x&pattern=x",
            "n=5&ranks=1&decks=1&seats=2",
            "rules=gnau&jokers=wild&cards=joker,3,6,A,K&seats=joker,A;3,3,3,K,K&banker=2&dealt=1,9&book=2&picked=1,1&call=pair",
        ];
        format!("#/{}?{}", page.path(), self.pick(&queries)).trim_end_matches('?').into()
    }
}
