//! What precision costs, what 95% means, and why a rare hand needs more deals.

use super::{
    Choices, LADDER, Lesson, MILLION, NIU_HANDS, NO_NIU, OnHandout, POINT, Picture, SAMPLE, Step,
    Words, chance, margin, no_niu_study, of_forty, one_deal,
};
use crate::cards::Chance;
use crate::format::{grouped, one_in, percent, points};
use crate::jobs::ManyRuns;
use crate::link::{Confidence, Lang};
use crate::niu::HandType;
use crate::parts::simulation::{Study, Topic};
use crate::questions::{Goal, Kind, Question};
use crate::world::World;

const RARE: Topic = Topic::Category(HandType::FourKind);

pub const LESSON: Lesson = Lesson {
    title: |_, lang| lang.enough_title(),
    summary: Lang::enough_summary,
    steps: &[
        NIU_HANDS,
        Step { picture: Picture::Ladder, study: no_niu_study },
        Step { picture: Picture::Intervals, study: no_niu_study },
        Step { picture: Picture::Sightings, study: rare_study },
        Step { picture: Picture::Convergence(MILLION), study: rare_study },
        POINT,
    ],
    want: |world| seen_at_all().want_answer(world),
    script,
    handout: OnHandout::Picture(Picture::Intervals),
};

fn rare_study(world: &mut World) -> Study {
    Study::of_question(one_deal(RARE), RARE, world)
}

fn seen_at_all() -> Question {
    of_forty(RARE, Kind::Series { goal: Goal::InAll(1), deals: SAMPLE as u16 })
}

/// Gives the deals that bring the margin down to a tenth of the chance, to one significant digit.
fn deals_for_a_tenth(chance: Chance) -> u64 {
    let deals = (10.0 * margin(chance, 1) / chance.to_f64()).powi(2);
    let unit = 10f64.powf(deals.log10().floor());
    ((deals / unit).round() * unit) as u64
}

fn script(world: &World, lang: Lang) -> Option<Vec<Words>> {
    let no_niu = chance(&one_deal(NO_NIU), world)?;
    let rare = chance(&one_deal(RARE), world)?;
    let runs = ManyRuns::RUNS as f64;
    let never_seen = (runs * (1.0 - chance(&seen_at_all(), world)?.to_f64())).round();
    let misses = Confidence::default().expected_misses();
    let [first, second, third] = LADDER.map(|deals| points(margin(no_niu, deals)));
    let cost = LADDER[1] / LADDER[0];
    let needed = deals_for_a_tenth(rare);
    Some(vec![
        Words::telling(lang.game_of_niu_told()),
        Words {
            question: lang.enough_digit(LADDER[0], &first),
            choices: Choices::among([10, 100, 1000], cost as f64, |it| lang.times_as_many(it)),
            answer: lang.enough_digit_answer(cost, &first, second, third),
        },
        Words {
            question: lang.enough_intervals(SAMPLE, points(margin(no_niu, SAMPLE))),
            choices: Choices::among([0, 5, 50], misses as f64, |it| lang.about(it)),
            answer: lang.enough_intervals_answer(misses, ManyRuns::RUNS - misses),
        },
        Words {
            question: lang.enough_rare(one_in(rare)?, SAMPLE),
            choices: Choices::among([5, 20, 60], never_seen, |it| lang.about(it)),
            answer: lang.enough_rare_answer(
                never_seen as u64,
                percent(Chance::new(1, SAMPLE.into()), 1),
                percent(rare, 1),
            ),
        },
        Words {
            question: lang.enough_tenth(deals_for_a_tenth(no_niu)),
            choices: Choices::among([900, 20_000, 700_000], needed as f64, grouped),
            answer: lang.enough_tenth_answer(needed),
        },
        Words::telling(lang.enough_point()),
    ])
}
