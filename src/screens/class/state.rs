use serde::{Deserialize, Serialize};

use super::Reveals;
use crate::game::{Clock, Game, Move};
use crate::link::{Length, Link, Number, Practice, Reader, RoundPlan, Source, paths};
use crate::parts::puzzle_list::PuzzleList;
use crate::screen::Screen;
use crate::settings::{InForce, RulesAction};
use crate::store::keep_latest;
use crate::world::{Effect, Spot, World};

const SECONDS: &str = "seconds";
const TEAMS: &str = "teams";
const HAND: &str = "hand";

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Rules(RulesAction<Practice>),
    Count(u8),
    Seconds(u16),
    Teams(u8),
    NewHands,
    /// Begins at the first hand, with no points.
    Start,
    /// Goes to the hands as they were left, or leaves them.
    Present(bool),

    /// Reveals the next thing, or else brings the next hand. A clicker needs no more.
    Forward,
    Back,
    NextHand,
    AnotherWay,
    Points(usize, i32),
    ToWorksheet,
    GoToAnswer,
    Type(String),
    Judge(String),
}

/// How far the class has come with the hand in view.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Turn {
    /// So many of the hints and of the way's steps are revealed.
    pub shown: usize,
    pub way: usize,
    pub elapsed_ms: u32,
    pub typed: String,
    pub is_judged: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Class {
    pub rules: InForce<Practice>,
    seed: Option<u64>,
    count: Option<u8>,
    /// The countdown is off at 0.
    pub seconds: u16,
    pub teams: u8,
    pub points: [i32; Class::MOST_TEAMS as usize],
    /// The teams had these points with the hands of other seeds, the latest last.
    #[serde(default)]
    other_points: Vec<(u64, [i32; Class::MOST_TEAMS as usize])>,
    /// This counts from 0, and is one past the last hand at the end.
    pub place: usize,
    pub turn: Turn,
    pub is_presenting: bool,
    /// The countdown waits for the cards.
    #[serde(skip)]
    has_hand: bool,
}

impl Class {
    pub const MOST_TEAMS: u8 = 8;
    pub const MOST_HANDS: u8 = Length::LONGEST.hands as u8;
    const MOST_SECONDS: u16 = 600;
    const MOST_OTHER_POINTS: usize = 10;

    pub fn count(&self) -> u8 {
        self.count.unwrap_or(Length::TEN_HANDS.hands as u8).clamp(1, Self::MOST_HANDS)
    }

    /// A worksheet and a round of the same seed have the same hands.
    pub fn puzzles(&self) -> PuzzleList {
        let practice = Practice { with_unsolvable: false, ..self.rules.get() };
        PuzzleList { practice, seed: self.seed.unwrap_or(0), skip: self.place, count: 1 }
    }

    pub fn is_over(&self) -> bool {
        self.place >= self.count().into()
    }

    pub fn has_begun(&self) -> bool {
        self.place > 0 || self.turn.shown > 0 || self.points.iter().any(|&it| it != 0)
    }

    /// Gives the hand in view, with all its hints asked for.
    pub fn game(&self, world: &World) -> Option<Game> {
        let question = self.puzzles().questions(world).filter(|_| !self.is_over())?.pop()?;
        let mut game = Game::dealt(question.puzzle, question.answer, Clock::Waiting);
        game.hints = Game::MOST_HINTS;
        Some(game)
    }

    pub fn reveals(&self, world: &World) -> Option<Reveals> {
        Reveals::of(&self.game(world)?, world)
    }

    /// Gives the hand as the typed answer would leave it.
    pub fn judged(&self, world: &World) -> Option<Game> {
        let mut game = self.game(world).filter(|_| self.turn.is_judged)?;
        game.play(Move::Answer(self.turn.typed.clone()));
        Some(game)
    }

    pub fn ms_left(&self) -> u32 {
        (u32::from(self.seconds) * 1000).saturating_sub(self.turn.elapsed_ms)
    }

    fn is_counting_down(&self) -> bool {
        self.is_presenting && self.has_hand && self.turn.shown == 0 && self.ms_left() > 0
    }

    pub fn worksheet_link(&self) -> Link {
        let PuzzleList { practice, seed, .. } = self.puzzles();
        Link::to(paths::WORKSHEET)
            .with_practice(practice)
            .with(Number::Puzzles.param(), self.count())
            .with_puzzle_seed(seed)
    }

    pub fn homework_link(&self) -> Link {
        let PuzzleList { practice, seed, .. } = self.puzzles();
        let length = Length { hands: self.count().into(), ..Length::LONGEST };
        RoundPlan { source: Source::seeded(practice, seed), length }.link()
    }

    fn put_points_by(&mut self, seed: Option<u64>) {
        self.other_points.retain(|it| Some(it.0) != seed);
        self.other_points.extend(seed.map(|seed| (seed, self.points)));
        keep_latest(&mut self.other_points, Self::MOST_OTHER_POINTS);
    }

    /// Says whether a pupil has just given a right answer.
    pub fn is_solved(&self, world: &World) -> bool {
        self.judged(world).is_some_and(|game| game.is_over())
    }

    fn turn_to(&mut self, place: usize) {
        (self.place, self.turn) = (place.min(self.count().into()), Turn::default());
    }

    fn present(&mut self, is_on: bool, world: &mut World) {
        self.is_presenting = is_on;
        world.ask(Effect::FullScreen(is_on));
        world.mark_history_entry();
        world.scroll_to(Spot::Top);
        world.drop_double_tap();
    }
}

impl Screen for Class {
    type Action = Action;

    const NAMES_LANGUAGE: bool = true;

    /// Points belong to their hands, so that Back or another class's link costs the teams nothing.
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        self.rules.read(reader, world);
        let before = self.seed;
        if !reader.link().is_bare() {
            let mut small = |name, range| reader.integer(name, range);
            self.count =
                small(Number::Puzzles.param(), 1..=Self::MOST_HANDS.into()).map(|it| it as u8);
            self.seconds = small(SECONDS, 0..=Self::MOST_SECONDS.into()).unwrap_or(0) as u16;
            self.teams = small(TEAMS, 0..=Self::MOST_TEAMS.into()).unwrap_or(0) as u8;
            self.seed = reader.puzzle_seed();
        }
        self.seed.get_or_insert_with(|| world.random_seed());
        if self.seed != before {
            self.put_points_by(before);
            let known = self.other_points.iter().find(|it| Some(it.0) == self.seed);
            self.points = known.map(|it| it.1).unwrap_or_default();
        }
        let place = reader.place(HAND, usize::from(self.count()) + 1);
        if std::mem::replace(&mut self.is_presenting, place.is_some()) && place.is_none() {
            world.ask(Effect::FullScreen(false));
        }
        if self.seed != before || place.is_some_and(|place| place != self.place) {
            self.turn_to(place.unwrap_or(0));
        }
    }

    fn write(&self, link: Link, _: &World) -> Link {
        link.with_practice(self.rules.get())
            .with(Number::Puzzles.param(), self.count())
            .with_puzzle_seed(self.puzzles().seed)
            .with_count(SECONDS, self.seconds.into(), 0)
            .with_count(TEAMS, self.teams.into(), 0)
            .with_some(HAND, self.is_presenting.then_some(self.place + 1))
    }

    fn act(&mut self, action: Action, world: &mut World) {
        let reveals = self.reveals(world);
        let Turn { shown, way, .. } = self.turn;
        match (action, reveals) {
            (Action::Rules(action), _) => {
                self.rules.act_for_all(action, world);
                self.turn = Turn::default();
            }
            (Action::Count(count), _) => {
                self.count = Some(count);
                self.turn_to(self.place);
            }
            (Action::Seconds(seconds), _) => self.seconds = seconds.min(Self::MOST_SECONDS),
            (Action::Teams(teams), _) => self.teams = teams.min(Self::MOST_TEAMS),
            (Action::NewHands, _) => {
                self.put_points_by(self.seed);
                self.seed = Some(world.random_seed());
                self.turn_to(0);
                world.mark_history_entry();
            }
            (Action::Start, _) if world.stops_at_refused_field() => {}
            (Action::Start, _) => {
                self.points = Default::default();
                self.turn_to(0);
                self.present(true, world);
            }
            (Action::Present(is_on), _) => self.present(is_on, world),
            (Action::Forward, _) if self.is_solved(world) => self.turn_to(self.place + 1),
            (Action::Forward, Some(reveals)) if shown < reveals.count(way) => {
                (self.turn.shown, self.turn.is_judged) = (shown + 1, false);
            }
            (Action::Forward, None) => {}
            (Action::Forward | Action::NextHand, _) => self.turn_to(self.place + 1),
            (Action::Back, _) if shown > 0 => self.turn.shown -= 1,
            (Action::Back, _) => self.turn_to(self.place.saturating_sub(1)),
            (Action::AnotherWay, Some(reveals))
                if shown >= reveals.count(way) && way + 1 < reveals.ways.len() =>
            {
                let shown = reveals.clues.len() + 1;
                self.turn = Turn { way: way + 1, shown, is_judged: false, ..self.turn.clone() };
            }
            (Action::AnotherWay, _) => {}
            (Action::Points(team, change), _) => {
                if let Some(points) = self.points.get_mut(team).filter(|_| team < self.teams.into())
                {
                    *points = points.saturating_add(change);
                }
            }
            (Action::ToWorksheet, _) => {
                self.present(false, world);
                world.follow(self.worksheet_link());
            }
            (Action::GoToAnswer, _) => world.scroll_to(Spot::Focus(".spoken input")),
            (Action::Type(text), _) => (self.turn.typed, self.turn.is_judged) = (text, false),
            (Action::Judge(text), _) => {
                (self.turn.typed, self.turn.is_judged) = (text, true);
                // A wrong answer is typed over, and its digits must not be taken for teams' points.
                if self.is_solved(world) {
                    world.scroll_to(Spot::Focus(".classroom"));
                }
            }
        }
    }

    fn catch_up(&mut self, world: &mut World) {
        self.puzzles().want(world);
        let game = self.game(world).filter(|_| self.is_presenting);
        self.has_hand = game.is_some();
        if let Some(mut game) = game {
            game.catch_up(world);
        }
    }

    fn resume(&mut self, world: &mut World) {
        self.rules.resume(world);
        self.is_presenting = false;
    }

    fn fills_window(&self) -> bool {
        self.is_presenting
    }

    fn pass_time(&mut self, ms: u32) {
        if self.is_counting_down() {
            self.turn.elapsed_ms = self.turn.elapsed_ms.saturating_add(ms);
        }
    }

    fn next_tick_ms(&self, _: &World) -> Option<u32> {
        self.is_counting_down().then(|| 1000 - self.turn.elapsed_ms % 1000)
    }
}
