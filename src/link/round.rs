//! The parameters of a round of 24.

use serde::{Deserialize, Serialize};

use super::{Day, Expected, Link, NamedGame, Pile, Practice, Reader, paths};
use crate::twenty_four::tiles::points_for_miss;

const DAILY: &str = "daily";
const TODAY: &str = "today";
const MISTAKES: &str = "mistakes";
const COUNT: &str = "count";
const MINUTES: &str = "minutes";
const RIVAL: &str = "rival";

/// Where a round's hands come from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Seeded(Practice, u64),
    /// This is of the classic game, which has always been stored so.
    Daily(Day),
    DailyOf(NamedGame, Day),
    /// This device's mistake book. The number tells one replay from the next.
    Mistakes(u64),
}

/// A round ends after its hands or its minutes, whichever comes first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Length {
    pub hands: usize,
    pub minutes: u32,
}

impl Length {
    pub const LONGEST: Self = Self { hands: 100, minutes: 60 };
    pub const TEN_HANDS: Self = Self { hands: 10, ..Self::LONGEST };
    pub const THREE_MINUTES: Self = Self { minutes: 3, ..Self::LONGEST };
    const DAILY: Self = Self { hands: 3, ..Self::LONGEST };

    /// Whether the clock counts down, and the aim is as many hands as possible.
    pub fn is_race(self) -> bool {
        self.hands == Self::LONGEST.hands && self.minutes < Self::LONGEST.minutes
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundPlan {
    pub source: Source,
    pub length: Length,
}

impl RoundPlan {
    pub fn daily(day: Day, game: NamedGame) -> Self {
        let source = match game {
            NamedGame::Classic => Source::Daily(day),
            _ => Source::DailyOf(game, day),
        };
        Self { source, length: Length::DAILY }
    }

    pub fn is_daily_of(self, day: Day) -> bool {
        self.source.day() == Some(day)
    }

    /// Gives the settings of its hands, as far as they share them.
    pub fn practice(self) -> Practice {
        match self.source {
            Source::Seeded(practice, _) => practice,
            Source::DailyOf(game, _) => game.practice(),
            Source::Daily(_) | Source::Mistakes(_) => Practice::default(),
        }
    }

    /// The mistake book mixes games, so there a hand of tiles counts as any other.
    pub fn counts_tile_points(self) -> bool {
        self.practice().deal.pile == Pile::Tiles
    }

    pub fn link(self) -> Link {
        let (link, Length { hands, minutes }) = (Link::to(paths::ROUNDS), self.length);
        let (link, seed) = match self.source {
            Source::Daily(day) => return link.with(DAILY, day),
            Source::DailyOf(game, day) => return link.with(DAILY, day).with_choice(game),
            Source::Seeded(practice, seed) => (link.with_practice(practice), seed),
            Source::Mistakes(seed) => (link.with_switch(MISTAKES, true), seed),
        };
        link.with_some(COUNT, (!self.length.is_race()).then_some(hands))
            .with_some(MINUTES, (minutes < Length::LONGEST.minutes).then_some(minutes))
            .with_puzzle_seed(seed)
    }
}

/// What a round came to. More points are better, and of equal points less time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundScore {
    pub points: u32,
    pub ms: u32,
}

impl RoundScore {
    pub fn beats(self, other: Self) -> bool {
        (self.points, other.ms) > (other.points, self.ms)
    }

    pub fn read(text: &str) -> Option<Self> {
        let (points, ms) = text.split_once(',')?;
        Some(Self { points: points.parse().ok()?, ms: ms.parse().ok()? })
    }

    pub fn text(self) -> String {
        format!("{},{}", self.points, self.ms)
    }
}

impl Reader<'_> {
    /// `None` for a link that names no round. Tomorrow's puzzle is today's further east.
    pub fn round_plan(&mut self, today: Day, new_seed: u64) -> Option<RoundPlan> {
        if self.link().get(DAILY).is_some() {
            let read = |text: &str| {
                if text == TODAY {
                    Some(today)
                } else {
                    Day::read(text).filter(|&it| it <= today.next())
                }
            };
            return Some(RoundPlan::daily(
                self.read(DAILY, read, Expected::PastDay).unwrap_or(today),
                self.choice().unwrap_or(NamedGame::Classic),
            ));
        }
        let hands = self.integer(COUNT, 1..=Length::LONGEST.hands as i128).map(|it| it as usize);
        let minutes = self.integer(MINUTES, 1..=Length::LONGEST.minutes.into()).map(|it| it as u32);
        let (seed, of_mistakes) = (self.puzzle_seed(), self.switch(MISTAKES));
        let is_named = of_mistakes || hands.is_some() || minutes.is_some() || seed.is_some();
        let usual = if minutes.is_some() { Length::LONGEST } else { Length::TEN_HANDS };
        let length = Length {
            hands: hands.unwrap_or(usual.hands),
            minutes: minutes.unwrap_or(usual.minutes),
        };
        let seed = seed.unwrap_or(new_seed);
        is_named.then(|| RoundPlan {
            source: if of_mistakes {
                Source::Mistakes(seed)
            } else {
                Source::seeded(self.practice(), seed)
            },
            length,
        })
    }

    /// Takes only a score that the round can come to.
    pub fn rival(&mut self, plan: RoundPlan) -> Option<RoundScore> {
        let for_a_hand = if plan.counts_tile_points() { points_for_miss(0) } else { 1 };
        let most = for_a_hand * plan.length.hands as u32;
        let read = |text: &str| RoundScore::read(text).filter(|it| it.points <= most);
        self.read(RIVAL, read, Expected::RoundScore)
    }
}

impl Source {
    /// Gives the day of a daily puzzle.
    pub fn day(self) -> Option<Day> {
        match self {
            Self::Daily(day) | Self::DailyOf(_, day) => Some(day),
            Self::Seeded(..) | Self::Mistakes(_) => None,
        }
    }

    /// Every hand of a round can be solved.
    pub fn seeded(practice: Practice, seed: u64) -> Self {
        Self::Seeded(Practice { with_unsolvable: false, ..practice.without_drawn_target() }, seed)
    }
}

impl Link {
    /// Links to the daily puzzle of whatever day it is when the link is followed.
    pub fn todays_puzzle(game: NamedGame) -> Self {
        Self::to(paths::ROUNDS).with(DAILY, TODAY).with_choice(game)
    }

    /// Links to a round of so many hands from the mistake book.
    pub fn mistakes_round(hands: usize) -> Self {
        Self::to(paths::ROUNDS).with_switch(MISTAKES, true).with(COUNT, hands)
    }

    #[must_use]
    pub fn with_rival(self, score: Option<RoundScore>) -> Self {
        self.with_some(RIVAL, score.map(RoundScore::text))
    }
}
