//! What the felt of a game says: a verdict, hints, the answer to a skipped hand, or what to do.

use niu24::format::number;
use niu24::model::twenty_four::{Clue, Game, Judgement};
use niu24::model::{App, Status};
use niu24::twenty_four::Mistake;

use super::game::Setting;
use crate::ui::components::*;
use crate::ui::element::{El, Node, each};
use crate::ui::text::Lang;

pub fn view(game: &Game, setting: &Setting<'_>, app: &App, lang: Lang) -> El {
    let (judgement, clues) = (game.judgement(), game.clues(&app.world));
    let hint = game.hint(&app.world).state.map(|job| job.status);
    let words = match (&judgement, setting.skipped.filter(|_| game.is_fresh())) {
        _ if !game.digits.is_empty() => el!("p", lang.number_goes_on(&game.digits)),
        (Some(judgement), _) => verdict(judgement, game, setting, lang),
        _ if !clues.is_empty() => {
            el!("ol.hints", each(clues.into_iter().map(|it| el!("li", clue(it, lang)))))
                .test_id("hints")
        }
        _ if matches!(hint, Some(Status::Working(_))) => el!("p", lang.finding_a_hint()),
        _ if hint == Some(Status::Failed) => el!("p", lang.hint_failed()),
        (None, Some(skipped)) if skipped.answer.is_some() || skipped.is_unsolvable => {
            el!("p.skipped", lang.skipped_hand(), el!("b", answer_of(skipped, lang)))
                .test_id("skipped")
        }
        (None, _) => el!("p.guidance", guidance(game, lang)),
    };
    el!("div.message", words).role("status")
}

pub fn answer_of(game: &Game, lang: Lang) -> Node {
    let target = number(game.rules().target());
    match game.solution().or(game.answer) {
        Some(answer) => nodes![expression(answer), format!(" =\u{A0}{target}")],
        None => game.is_unsolvable.then(|| lang.no_solution()).into(),
    }
}

fn guidance(game: &Game, lang: Lang) -> String {
    match game.nearest {
        Some(nearest) => {
            lang.nearest_so_far(number(nearest), nearest.abs_diff(game.rules().target()))
        }
        None if game.scores_near_misses() => lang.tap_help() + &lang.near_counts(),
        None => lang.tap_help(),
    }
}

fn clue(clue: Clue, lang: Lang) -> Node {
    match clue {
        Clue::Undecided => lang.undecided_help().into(),
        Clue::NoSolution => lang.rightly_impossible().into(),
        Clue::DeadEnd => lang.dead_end().into(),
        Clue::Possible => lang.still_possible().into(),
        Clue::Pattern(pattern) => lang.pattern_clue(pattern).into(),
        Clue::Aim(left, right) => nodes![
            lang.last_step_joins(),
            el!("b", value(left)),
            lang.and(),
            el!("b", value(right))
        ],
        Clue::Step(left, op, right) => {
            nodes![lang.next_step(), el!("b", operation(left, op, right))]
        }
        Clue::Answer(answer) => nodes![lang.the_answer(), el!("b", expression(answer))],
    }
}

fn verdict(judgement: &Judgement, game: &Game, setting: &Setting<'_>, lang: Lang) -> El {
    let target = game.rules().target();
    let (state, heading, detail): (_, _, Node) = match judgement {
        Judgement::Pending => return el!("p", lang.cannot_judge_yet()),
        &Judgement::Near(nearest) => {
            let way = if game.is_unsolvable {
                lang.rightly_impossible().into()
            } else {
                nodes![lang.one_way(), answer_of(game, lang)]
            };
            ("near", lang.near_result(number(nearest), nearest.abs_diff(target)), way)
        }
        &Judgement::Solved(expr) => (
            "right",
            lang.right(),
            nodes![expression(expr), format!(" =\u{A0}{} ", number(target))],
        ),
        Judgement::RightlyImpossible => ("right", lang.right(), lang.rightly_impossible().into()),
        Judgement::WronglyImpossible => ("wrong", lang.wrong(), lang.wrongly_impossible().into()),
        Judgement::Wrong(mistake @ (Mistake::Syntax { .. } | Mistake::Unclosed { .. })) => {
            ("wrong", lang.unreadable(), lang.mistake(mistake, target).into())
        }
        Judgement::Wrong(mistake) => ("wrong", lang.wrong(), lang.mistake(mistake, target).into()),
    };
    let gains = setting.gains.iter().cloned().chain(game.is_mastered.then(|| lang.mastered()));
    let gains = game
        .is_won()
        .then(|| el!("p.gains", each(gains.map(|it| el!("span", it)))).test_id("gains"));
    el!(
        "div",
        el!("div.judgement", el!("h2", heading), el!("p", detail))
            .test_id("answer-result")
            .attr("data-state", state),
        gains
    )
}
