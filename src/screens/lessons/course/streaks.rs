//! Streaks are common, and say nothing of the next hand.

use super::{
    Choices, Lesson, MILLION, NIU_HANDS, NO_NIU, OnHandout, POINT, Picture, Step, Words, chance,
    compare, of_forty, one_deal,
};
use crate::format::percent;
use crate::link::Lang;
use crate::niu::HandType;
use crate::parts::simulation::{Study, Topic};
use crate::questions::{Goal, Kind, Question};
use crate::world::World;

/// An evening has so many deals.
pub const EVENING: u16 = 30;
const SHORT: u16 = 3;
const LONG: u16 = 5;
const GOOD: Topic = Topic::Category(HandType::Niu10);
/// It takes some 600 deals to find each long streak, so these runs are shorter.
const STREAKS_FOUND: u64 = 100_000;

pub const LESSON: Lesson = Lesson {
    title: |_, lang| lang.streaks_title(),
    summary: Lang::streaks_summary,
    steps: &[
        NIU_HANDS,
        Step {
            picture: Picture::GuessedConvergence(MILLION),
            study: |world| Study::of_question(streak(SHORT, EVENING), NO_NIU, world),
        },
        Step {
            picture: Picture::Convergence(MILLION),
            study: |world| Study::of_question(streak(LONG, EVENING), NO_NIU, world),
        },
        Step {
            picture: Picture::GuessedConvergence(STREAKS_FOUND),
            study: |world| Study::of_question(after_streak(NO_NIU), NO_NIU, world),
        },
        Step {
            picture: Picture::Convergence(STREAKS_FOUND),
            study: |world| Study::of_question(after_streak(GOOD), GOOD, world),
        },
        POINT,
    ],
    want: |world| streaks().iter().for_each(|it| it.want_answer(world)),
    script,
    handout: OnHandout::Grid,
};

fn streak(times: u16, deals: u16) -> Question {
    of_forty(NO_NIU, Kind::Series { goal: Goal::InARow(times), deals })
}

fn streaks() -> [Question; 3] {
    [streak(SHORT, SHORT), streak(SHORT, EVENING), streak(LONG, EVENING)]
}

fn after_streak(topic: Topic) -> Question {
    of_forty(topic, Kind::After { earlier: NO_NIU.results(), times: LONG })
}

fn script(world: &World, lang: Lang) -> Option<Vec<Words>> {
    let [at_once, short, long] = streaks().map(|it| chance(&it, world));
    let (no_niu, good) = (chance(&one_deal(NO_NIU), world)?, chance(&one_deal(GOOD), world)?);
    let good_after = chance(&after_streak(GOOD), world)?;
    let once_in = 1.0 / long?.to_f64();
    Some(vec![
        Words::telling(lang.game_of_niu_told()),
        Words {
            question: lang.streaks_short(percent(no_niu, 1), SHORT, EVENING),
            choices: None,
            answer: lang.streaks_short_answer(
                percent(short?, 1),
                SHORT,
                percent(at_once?, 1),
                EVENING - SHORT + 1,
            ),
        },
        Words {
            question: lang.streaks_long(LONG, EVENING),
            choices: Choices::among([20, 400, 10_000], once_in, |it| lang.one_in(it)),
            answer: lang.streaks_long_answer(percent(long?, 1), once_in.round() as u64),
        },
        Words {
            question: lang.streaks_next(LONG),
            choices: None,
            answer: lang.streaks_next_answer(percent(chance(&after_streak(NO_NIU), world)?, 1)),
        },
        Words {
            question: lang.streaks_due(percent(good, 2), LONG),
            choices: Choices::comparing(
                compare(good_after, good),
                [lang.less_likely(), lang.just_as_likely(), lang.more_likely()],
            ),
            answer: lang.streaks_due_answer(percent(good_after, 2)),
        },
        Words::telling(lang.streaks_point()),
    ])
}
