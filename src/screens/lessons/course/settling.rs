//! The law of large numbers: one run, then many, then the spread of their estimates.

use super::{
    Choices, Lesson, NIU_HANDS, NO_NIU, OnHandout, POINT, Picture, Step, Words, chance, margin,
    no_niu_study, one_deal,
};
use crate::format::{percent, points};
use crate::link::Lang;
use crate::world::World;

const LENGTHS: [u64; 3] = [100, 1000, 10_000];

pub const LESSON: Lesson = Lesson {
    title: |_, lang| lang.settling_title(),
    summary: Lang::settling_summary,
    steps: &[
        NIU_HANDS,
        Step { picture: Picture::GuessedConvergence(LENGTHS[2]), study: no_niu_study },
        Step { picture: Picture::Paths, study: no_niu_study },
        Step { picture: Picture::Spread(&[LENGTHS[0]]), study: no_niu_study },
        Step { picture: Picture::Spread(&LENGTHS), study: no_niu_study },
        POINT,
    ],
    want: |world| one_deal(NO_NIU).want_answer(world),
    script,
    handout: OnHandout::Picture(Picture::Paths),
};

fn script(world: &World, lang: Lang) -> Option<Vec<Words>> {
    let no_niu = chance(&one_deal(NO_NIU), world)?;
    let exact = percent(no_niu, 1);
    let [wide, middling, narrow] = LENGTHS.map(|deals| margin(no_niu, deals));
    Some(vec![
        Words::telling(lang.game_of_niu_told()),
        Words {
            question: lang.settling_one(),
            choices: None,
            answer: lang.settling_one_answer(&exact),
        },
        Words {
            question: lang.settling_many(LENGTHS[2]),
            choices: Some(Choices {
                names: [lang.lines_alike(), lang.lines_apart(), lang.lines_together()],
                right: 2,
            }),
            answer: lang.settling_many_answer(&exact),
        },
        Words {
            question: lang.settling_spread(LENGTHS[0]),
            choices: Choices::among([1, 3, 10], 100.0 * wide, |it| lang.within_points(it)),
            answer: lang.settling_spread_answer(LENGTHS[0], points(wide), &exact),
        },
        Words {
            question: lang.settling_narrowing(LENGTHS[1], LENGTHS[2]),
            choices: Some(Choices {
                names: [lang.it_narrows(), lang.it_stays(), lang.it_widens()],
                right: 0,
            }),
            answer: lang.settling_narrowing_answer(
                points(middling),
                LENGTHS[1],
                points(narrow),
                LENGTHS[2],
            ),
        },
        Words::telling(lang.settling_point()),
    ])
}
