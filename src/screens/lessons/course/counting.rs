//! The table of the forty-card game, counted part by part.
//!
//! The whole, four of a kind and three of a kind come from their formulas here, and the nius from
//! the engine. That the parts add up is therefore a real check.

use super::{
    Choices, Lesson, NIU_HANDS, NO_NIU, OnHandout, POINT, Picture, Step, Words, chance,
    no_niu_study, one_deal,
};
use crate::cards::counting::binomial;
use crate::format::{grouped, percent};
use crate::link::Lang;
use crate::niu::{HAND_SIZE, HandType};
use crate::parts::simulation::Topic;
use crate::world::World;

pub const LESSON: Lesson = Lesson {
    title: |_, lang| lang.counting_title(grouped(Part::Whole.count())),
    summary: Lang::counting_summary,
    steps: &[
        NIU_HANDS,
        Step { picture: Picture::Table(Part::Whole), study: no_niu_study },
        Step { picture: Picture::Table(Part::FourOfAKind), study: no_niu_study },
        Step { picture: Picture::Table(Part::ThreeOfAKind), study: no_niu_study },
        Step { picture: Picture::Table(Part::Nius), study: no_niu_study },
        Step { picture: Picture::Table(Part::Sum), study: no_niu_study },
        POINT,
    ],
    want: |world| one_deal(NO_NIU).want_answer(world),
    script,
    handout: OnHandout::Picture(Picture::Table(Part::Sum)),
};

const RANKS: usize = 10;
const SUITS: usize = 4;
const CARDS: usize = RANKS * SUITS;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Part {
    Whole,
    FourOfAKind,
    ThreeOfAKind,
    Nius,
    Sum,
}

impl Part {
    /// Gives the choices that multiply. For the nius, they are the suits of five different ranks.
    pub fn factors(self) -> Vec<u128> {
        let alike = |cards| {
            vec![RANKS as u128, binomial(SUITS, cards), binomial(CARDS - SUITS, HAND_SIZE - cards)]
        };
        match self {
            Self::Whole => (0..HAND_SIZE).map(|taken| (CARDS - taken) as u128).collect(),
            Self::FourOfAKind => alike(4),
            Self::ThreeOfAKind => alike(3),
            Self::Nius => vec![SUITS as u128; HAND_SIZE],
            Self::Sum => Vec::new(),
        }
    }

    /// The product counts each hand so many times.
    pub fn repeats(self) -> u128 {
        if self == Self::Whole { (1..=HAND_SIZE as u128).product() } else { 1 }
    }

    pub fn count(self) -> u128 {
        self.factors().into_iter().product::<u128>() / self.repeats()
    }
}

/// Gives each row of the table, with the part that counts it and its number of hands.
pub fn rows(world: &World) -> Option<Vec<(Part, Topic, u128)>> {
    let by_formula = |part: Part, hand_type| Some((part, Topic::Category(hand_type), part.count()));
    let counted = |topic| Some((Part::Nius, topic, chance(&one_deal(topic), world)?.count()));
    Some(vec![
        by_formula(Part::FourOfAKind, HandType::FourKind)?,
        by_formula(Part::ThreeOfAKind, HandType::ThreeKind)?,
        counted(Topic::Category(HandType::Niu10))?,
        counted(Topic::NiuEightOrNine)?,
        counted(Topic::NiuOneToSeven)?,
        counted(NO_NIU)?,
    ])
}

fn script(world: &World, lang: Lang) -> Option<Vec<Words>> {
    let [whole, four, three] =
        [Part::Whole, Part::FourOfAKind, Part::ThreeOfAKind].map(Part::count);
    let sum: u128 = rows(world)?.iter().map(|&(_, _, hands)| hands).sum();
    let no_niu = chance(&one_deal(NO_NIU), world)?;
    let last_factor = |part: Part| grouped(part.factors().pop().unwrap_or(0));
    let all = grouped(whole);
    Some(vec![
        Words::telling(lang.game_of_niu_told()),
        Words {
            question: lang.counting_whole(),
            choices: Choices::among([5, 25, 120], Part::Whole.repeats() as f64, grouped),
            answer: lang.counting_whole_answer(grouped(Part::Whole.repeats()), &all),
        },
        Words {
            question: lang.counting_four(),
            choices: Choices::among([10, 40, 360], four as f64, grouped),
            answer: lang.counting_four_answer(last_factor(Part::FourOfAKind), grouped(four)),
        },
        Words {
            question: lang.counting_three(),
            choices: Choices::among([4, 20, 70], (three / four) as f64, |it| {
                lang.times_as_often(it)
            }),
            answer: lang.counting_three_answer(
                last_factor(Part::ThreeOfAKind),
                grouped(three),
                grouped(three / four),
            ),
        },
        Words {
            question: lang.counting_nius(),
            choices: Choices::among([1, 3, 6], 10.0 * no_niu.to_f64(), |it| lang.about(it)),
            answer: lang.counting_nius_answer(
                grouped(Part::Nius.count()),
                grouped(no_niu.count()),
                percent(no_niu, 1),
            ),
        },
        Words {
            question: lang.counting_sum(&all),
            choices: Choices::comparing(
                sum.cmp(&whole),
                [lang.less(), lang.just_that(&all), lang.more()],
            ),
            answer: lang.counting_sum_answer(grouped(sum)),
        },
        Words::telling(lang.counting_point()),
    ])
}
