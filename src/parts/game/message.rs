//! What the felt of a game says: a verdict, hints, the answer to a skipped hand, or what to do.

use yew::prelude::*;

use crate::format::number;
use crate::game::{Clue, Ending, Game, Judgement, Solvable};
use crate::link::Lang;
use crate::twenty_four::{Mistake, Rules};
use crate::widgets::{Expression, Fraction, Operation, SLOTS, use_lang, with_markup};
use crate::world::{Snapshot, Status, World};

#[derive(PartialEq, Properties)]
pub struct MessageProps {
    pub game: Game,
    pub world: Snapshot<World>,
    pub gains: Vec<String>,
    pub skipped: Option<Game>,
}

#[component]
pub fn Message(MessageProps { game, world, gains, skipped }: &MessageProps) -> Html {
    let lang = use_lang();
    let clues = game.clues_asked_for(world);
    let hint = game.hint_state(world).map(|job| job.status);
    let skipped =
        skipped.as_ref().filter(|skipped| game.is_fresh() && skipped.solvable != Solvable::Unknown);
    html! {
        <div class="message" role="status">
            if !game.digits.is_empty() {
                <p>{lang.number_goes_on(&game.digits)}</p>
            } else if let Some(judgement) = game.judgement() {
                {verdict(&judgement, game, gains, lang)}
            } else if !clues.is_empty() {
                <ol class="hints" data-testid="hints">
                    for (place, &it) in clues.iter().enumerate() {
                        <li key={place}>{clue(it, game.rules(), lang)}</li>
                    }
                </ol>
            } else if matches!(hint, Some(Status::Working(_))) {
                <p>{lang.finding_a_hint()}</p>
            } else if hint == Some(Status::Failed) {
                <p>{lang.hint_failed()}</p>
            } else if let Some(skipped) = skipped {
                <p class="skipped" data-testid="skipped">{with_markup(lang.skipped_hand(SLOTS[0]), &[html! { <b><AnswerOf game={skipped.clone()} /></b> }])}</p>
            } else {
                <p class="guidance">{guidance(game, lang)}</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct AnswerOfProps {
    pub game: Game,
}

/// Shows the player's solution, or else the simplest.
#[component]
pub fn AnswerOf(AnswerOfProps { game }: &AnswerOfProps) -> Html {
    let lang = use_lang();
    html! {
        <span>
            if let Some(expr) = game.solution().or(game.answer()) {
                <Expression {expr} />
                {format!(" =\u{A0}{}", number(game.rules().target()))}
            } else if game.solvable == Solvable::No {
                {lang.no_solution()}
            }
        </span>
    }
}

fn guidance(game: &Game, lang: Lang) -> String {
    match game.nearest {
        Some(nearest) => {
            lang.nearest_so_far(number(nearest), nearest.abs_diff(game.rules().target()))
        }
        None if game.scores_near_misses() => lang.sentences(lang.tap_help(), lang.near_counts()),
        None if game.board().piles().count() == 1 => lang.one_number_left(),
        None => lang.tap_help(),
    }
}

pub fn clue(clue: Clue, rules: Rules, lang: Lang) -> Html {
    match clue {
        Clue::Undecided => lang.undecided_help().into(),
        Clue::NoSolution => lang.within_bound(lang.rightly_impossible(), rules).into(),
        Clue::DeadEnd => lang.within_bound(lang.dead_end(), rules).into(),
        Clue::Possible => lang.still_possible().into(),
        Clue::Pattern(pattern) => lang.pattern_clue(pattern).into(),
        Clue::Aim(left, right) => with_markup(
            lang.last_step_joins(SLOTS[0], SLOTS[1]),
            &[left, right].map(|value| html! { <b><Fraction {value} /></b> }),
        ),
        Clue::AimFor(op, value) => with_markup(
            lang.last_step_is(SLOTS[0]),
            &[html! { <b><Operation left={value} {op} right={value} /></b> }],
        ),
        Clue::Step(left, op, right) => with_markup(
            lang.next_step(SLOTS[0]),
            &[html! { <b><Operation {left} {op} {right} /></b> }],
        ),
        Clue::Answer(expr) => {
            with_markup(lang.the_answer(SLOTS[0]), &[html! { <b><Expression {expr} /></b> }])
        }
    }
}

pub fn verdict(judgement: &Judgement, game: &Game, gains: &[String], lang: Lang) -> Html {
    let target = game.rules().target();
    let (state, heading, detail): (_, _, Html) = match *judgement {
        Judgement::Pending => return html! { <p>{lang.cannot_judge_yet()}</p> },
        Judgement::Right(Ending::Near(nearest)) => {
            let way = if game.solvable == Solvable::No {
                lang.rightly_impossible().into()
            } else {
                with_markup(lang.one_way(SLOTS[0]), &[html! { <AnswerOf game={game.clone()} /> }])
            };
            ("near", lang.near_result(number(nearest), nearest.abs_diff(target)), way)
        }
        Judgement::Right(Ending::Solved(expr)) => (
            "right",
            lang.right(),
            html! { <><Expression {expr} />{format!(" =\u{A0}{} ", number(target))}</> },
        ),
        Judgement::Right(Ending::NoSolution) => (
            "right",
            lang.right(),
            lang.within_bound(lang.rightly_impossible(), game.rules()).into(),
        ),
        Judgement::WronglyImpossible => ("wrong", lang.wrong(), lang.wrongly_impossible().into()),
        Judgement::Wrong(ref mistake) => {
            let is_unread = matches!(mistake, Mistake::Syntax { .. } | Mistake::Unclosed { .. });
            (
                "wrong",
                if is_unread { lang.unreadable() } else { lang.wrong() },
                lang.mistake(mistake, game.rules()).into(),
            )
        }
    };
    html! {
        <div>
            <div class="judgement" data-testid="answer-result" data-state={state}><h2>{heading}</h2><p>{detail}</p></div>
            if game.is_over() {
                <p class="gains" data-testid="gains">
                    for gain in gains {
                        <span>{gain}</span>
                    }
                </p>
            }
        </div>
    }
}
