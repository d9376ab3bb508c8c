//! What a lesson is made of. Its first step explains the game, and its last gives the point. Each
//! step between asks for a guess, and answers it with a picture.

pub mod counting;
mod enough;
mod settling;
pub mod streaks;
pub mod weights;

use std::cmp::Ordering;

use num_rational::Ratio;

use crate::cards::Chance;
use crate::link::Lang;
use crate::niu::{HandType, Variant};
use crate::parts::simulation::{Study, Topic};
use crate::questions::{Condition, Game, Kind, Question};
use crate::simulation::{Z_95, standard_error};
use crate::world::World;

pub const LESSONS: [Lesson; 5] =
    [weights::LESSON, counting::LESSON, settling::LESSON, enough::LESSON, streaks::LESSON];

pub struct Lesson {
    pub title: fn(&World, Lang) -> String,
    pub summary: fn(Lang) -> String,
    pub steps: &'static [Step],
    /// This asks for the counts that the words need.
    pub want: fn(&mut World),
    /// This gives the words of each step, once those counts are done.
    pub script: fn(&World, Lang) -> Option<Vec<Words>>,
    pub handout: OnHandout,
}

/// What a handout shows beside its words.
#[derive(Clone, Copy)]
pub enum OnHandout {
    /// Many runs count no niu there, whichever step is open.
    Picture(Picture),
    /// Boxes to mark for one's own deals.
    Grid,
}

pub struct Step {
    pub picture: Picture,
    /// This is what the picture deals. One that deals nothing has an idle study, for its stage.
    pub study: fn(&mut World) -> Study,
}

const NIU_HANDS: Step = Step { picture: Picture::NiuHands, study: no_niu_study };
const POINT: Step = Step { picture: Picture::Point, study: no_niu_study };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    /// These three follow no guess. Two show hands of a game, and one the lesson's point.
    HandOf24,
    NiuHands,
    Point,
    /// One run of so many trials closes in on its exact value.
    Convergence(u64),
    /// It does so after a guess in percent. The pictures below follow a choice.
    GuessedConvergence(u64),
    /// It does so beside a pinned run that deals the other way.
    Comparison,
    /// Two hands are counted as they come up.
    Race,
    Orders,
    /// The table of hands is counted as far as this part.
    Table(counting::Part),
    /// One run gives its estimate at each of [`LADDER`].
    Ladder,
    /// These four show a hundred runs: their paths, their estimates after so many deals, their
    /// intervals, and their numbers of hits.
    Paths,
    /// It has up to three numbers of deals, each one of the `STOPS`.
    Spread(&'static [u64]),
    Intervals,
    Sightings,
}

pub const MILLION: u64 = 1_000_000;
pub const LADDER: [u64; 3] = [100, 10_000, MILLION];
/// Each of the hundred runs has so many deals for its interval and its sightings.
pub const SAMPLE: u64 = 1000;
pub const NO_NIU: Topic = Topic::Category(HandType::None);

impl Picture {
    /// Gives the length of its run, if it is drawn from one that the person watches.
    pub fn trials(self) -> Option<u64> {
        match self {
            Self::Convergence(trials) | Self::GuessedConvergence(trials) => Some(trials),
            Self::Comparison | Self::Ladder => Some(MILLION),
            // The rarer hand must come some hundreds of times for the ratio to show.
            Self::Race => Some(10 * MILLION),
            _ => None,
        }
    }

    pub fn takes_guess(self) -> bool {
        !matches!(self, Self::HandOf24 | Self::NiuHands | Self::Point)
    }

    pub fn deals(self) -> bool {
        self.trials().is_some() || self.has_many_runs()
    }

    pub fn takes_percentage(self) -> bool {
        matches!(self, Self::GuessedConvergence(_))
    }

    pub fn has_many_runs(self) -> bool {
        matches!(self, Self::Paths | Self::Spread(_) | Self::Intervals | Self::Sightings)
    }
}

#[derive(Clone, PartialEq)]
pub struct Words {
    pub question: String,
    /// Without these, any guess is a percentage.
    pub choices: Option<Choices>,
    pub answer: String,
}

impl Words {
    fn telling(words: String) -> Self {
        Self { question: String::new(), choices: None, answer: words }
    }
}

#[derive(Clone, PartialEq)]
pub struct Choices {
    pub names: [String; Self::COUNT],
    pub right: usize,
}

impl Choices {
    pub const COUNT: usize = 3;

    /// The right one is that nearest to the computed `truth`.
    fn among(values: [u64; Self::COUNT], truth: f64, name: impl Fn(u64) -> String) -> Option<Self> {
        let distance = |place: &usize| (values[*place] as f64 - truth).abs();
        let right = (0..Self::COUNT).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        Some(Self { names: values.map(name), right })
    }

    /// The names are for less, the same and more.
    fn comparing(order: Ordering, names: [String; Self::COUNT]) -> Option<Self> {
        Some(Self { names, right: (order as isize + 1) as usize })
    }
}

/// The lessons deal Dou Niu from forty cards, whatever rules the person plays by.
fn of_forty(topic: Topic, kind: Kind) -> Question {
    Question { game: Game::Niu(Variant::Forty.rules()), hits: topic.results(), kind }
}

pub fn one_deal(topic: Topic) -> Question {
    of_forty(topic, Kind::Given(Condition::ANY))
}

pub fn no_niu_study(world: &mut World) -> Study {
    Study::of_question(one_deal(NO_NIU), NO_NIU, world)
}

pub fn chance(question: &Question, world: &World) -> Option<Chance> {
    Some(question.answer(world).probability?.chance)
}

fn compare(ours: Chance, theirs: Chance) -> Ordering {
    let ratio = |chance: Chance| Ratio::new_raw(chance.count(), chance.total());
    ratio(ours).cmp(&ratio(theirs))
}

/// About 95 estimates in 100 are within this of the exact chance, after so many deals.
pub fn margin(chance: Chance, deals: u64) -> f64 {
    Z_95 * standard_error(chance.to_f64(), deals)
}
