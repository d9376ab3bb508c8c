//! The table of a practice game, its hints and its judgement.

use niu24::format::{clock, number};
use niu24::jobs::Answer;
use niu24::link::without_drawn_target;
use niu24::model::twenty_four::{Game, Judgement, Move, PlayAction};
use niu24::model::{Action, App, Field};
use niu24::twenty_four::{Hint, Mistake, Op, Undecided};

use super::solutions::SolutionsView;
use crate::ui::components::*;
use crate::ui::element::{El, Node, each};
use crate::ui::text::Lang;

fn play(next: Move) -> Action {
    Action::Play(PlayAction::Move(next))
}

pub fn view(game: &Game, app: &App, lang: Lang) -> El {
    let timer = el!("span", clock(game.elapsed_ms(app.world.now))).role("timer");
    let shows_timer = !app.world.records.preferences.hides_timer;
    let stake = if app.screens.play.is_for_fun(&app.world) {
        lang.not_scored()
    } else {
        lang.streak_of(app.world.records.scores.streak)
    };
    let felt = el!(
        "div.felt.game",
        el!(
            "div.goal",
            el!("h2", lang.make(game.rules().target())),
            el!("span.badge", stake).test_id("stake"),
            shows_timer.then_some(timer)
        ),
        piles(game, app.shows_tiles(&game.cards), lang),
        el!(
            "div.operators",
            each(game.rules().ops().into_iter().map(|op| operator(op, game, lang)))
        ),
        game.scores_near_misses().then(|| near_miss(game, lang)),
        el!(
            "div.buttons",
            deal_button(Action::Play(PlayAction::Deal), lang),
            button(lang.undo(), play(Move::Undo)).enabled_if(game.can_undo()),
            button(lang.hint(), play(Move::Hint)).enabled_if(game.can_hint()),
            game.may_be_unsolvable().then(|| button(
                lang.no_solution(),
                play(Move::ClaimImpossible)
            )
            .enabled_if(!game.is_won())),
        ),
    );
    let dress = |input: El| {
        input.attr("placeholder", lang.answer_example(game.rules())).test_id("answer-input")
    };
    let field =
        text_field(Field::Answer, lang.type_answer(), Some(lang.check()), None, &dress, app);
    el!("div.split", el!("div.stack", felt, field), commentary(game, app, lang))
}

/// Until the hands are graded and one can be dealt.
pub fn waiting(size: usize, app: &App, lang: Lang) -> El {
    let practice = app.world.settings.practice;
    let goal = el!(
        "div.goal",
        el!(
            "h2",
            if practice.deal.draws_target {
                "…".into()
            } else {
                lang.make(practice.rules.target())
            }
        )
    );
    el!("div.split", el!("div.felt.game", goal, card_row(&[], size, app.shows_tiles(&[]), lang)))
}

/// The nearest result so far, and the points that it can be left at.
fn near_miss(game: &Game, lang: Lang) -> El {
    let words = match game.nearest.filter(|_| !game.is_won()) {
        Some(nearest) => {
            lang.nearest_so_far(number(nearest), nearest.abs_diff(game.rules().target()))
        }
        None => lang.near_miss_help(),
    };
    let points = game.nearest.filter(|_| game.can_settle()).map(|it| game.points_for(it));
    el!(
        "div.line",
        el!("p", words),
        points.map(|it| button(lang.take_points(it), play(Move::Settle)).test_id("settle"))
    )
}

fn piles(game: &Game, as_tiles: bool, lang: Lang) -> El {
    let slot = |(slot, face): (usize, El)| {
        let pile = game.board.piles().find(|pile| pile.0 == slot).map(|(_, expr, value)| {
            el!("button", if expr.cards().count() == 1 { face } else { value_card(value) })
                .test_id("pile")
                .attr("aria-pressed", game.chosen == Some(slot))
                .on_press(play(Move::Tap(slot)))
        });
        el!("li", pile.unwrap_or(el!("span.card.gap"))).key(format!("{slot} {}", game.cards[slot]))
    };
    el!("ul.cards", each(faces(&game.cards, as_tiles, lang).into_iter().enumerate().map(slot)))
        .class_if("of-tiles", as_tiles)
        .attr("data-count", game.cards.len())
}

fn operator(op: Op, game: &Game, lang: Lang) -> El {
    toggle(op.symbol().into(), game.op == Some(op), play(Move::Choose(op)))
        .label(lang.op_name(op))
        .enabled_if(game.chosen.is_some())
}

fn commentary(game: &Game, app: &App, lang: Lang) -> El {
    let (screen, world, judgement) = (&app.screens.play, &app.world, game.judgement());
    let (solutions, hint) = (screen.solutions(world), screen.hint(world));
    let how_to_play = || {
        nodes![
            el!("h2", lang.how_to_play()),
            el!("p", lang.instructions(game.rules())),
            el!("p.muted", lang.tap_help())
        ]
    };
    let all_solutions = match (&judgement, solutions.report) {
        (Some(Judgement::Near(_)), Some(answer)) => {
            let solution = answer
                .solutions()
                .first()
                .map(|(it, _)| nodes![lang.one_way(), expression(it.expr())]);
            Some(
                el!(
                    "p",
                    solution,
                    (answer.is_solvable() == Some(false)).then(|| lang.rightly_impossible())
                )
                .into(),
            )
        }
        (&Some(Judgement::Solved(found)), Some(answer)) => {
            let is_complete = matches!(answer, Answer::Solvable { is_complete: true, .. });
            let list = SolutionsView {
                list: &game.list,
                found: Some(found),
                act: |it| Action::Play(PlayAction::List(it)),
                lang,
            };
            Some(nodes![
                el!("h3", if is_complete { lang.all_solutions() } else { lang.partial_list() }),
                list.view(answer)
            ])
        }
        _ => None,
    };
    let news = el!(
        "div",
        judgement.as_ref().map(|it| verdict(it, game, lang)),
        hint.report.map(|it| hints(it, game, lang))
    );
    el!(
        "div.panel.result",
        news.role("status"),
        (screen.is_for_fun(world) && game.hints == 0)
            .then(|| notice(lang.for_fun()).test_id("for-fun")),
        (world.rules_for(world.settings.practice.deal)
            != without_drawn_target(game.rules(), world.settings.practice.deal))
        .then(|| notice(lang.settings_wait())),
        screen.all_were_played.then(|| notice(lang.all_played()).test_id("all-played")),
        (judgement.is_none() && game.hints == 0).then(how_to_play),
        job_status(hint.state, lang.searching(), lang),
        job_status(solutions.state, lang.searching(), lang),
        all_solutions,
    )
}

fn verdict(judgement: &Judgement, game: &Game, lang: Lang) -> El {
    let rules = game.rules();
    let (is_right, detail) = match judgement {
        Judgement::Pending => return notice(lang.cannot_judge_yet()),
        &Judgement::Near(nearest) => {
            let words = lang.nearest_so_far(number(nearest), nearest.abs_diff(rules.target()));
            return el!(
                "div.verdict",
                el!("h2", lang.points_won(game.points_for(nearest))),
                el!("p", words)
            )
            .test_id("near-miss");
        }
        Judgement::Solved(expr) => (true, format!("{expr:#} = {}", number(rules.target()))),
        Judgement::RightlyImpossible => (true, lang.rightly_impossible()),
        Judgement::WronglyImpossible => (false, lang.wrongly_impossible()),
        Judgement::Wrong(mistake) => (false, lang.mistake(mistake, rules.target())),
    };
    let heading = match judgement {
        Judgement::Wrong(Mistake::Syntax { .. } | Mistake::Unclosed { .. }) => lang.unreadable(),
        Judgement::Solved(_) if game.scores_near_misses() && game.has_scored_in_full() => {
            format!("{} {}", lang.right(), lang.points_won(game.points_for(rules.target())))
        }
        _ if is_right => lang.right(),
        _ => lang.wrong(),
    };
    el!("div.verdict", el!("h2", heading), el!("p", detail))
        .test_id("answer-result")
        .attr("data-state", if is_right { "right" } else { "wrong" })
}

fn hints(report: &Result<Option<Hint>, Undecided>, game: &Game, lang: Lang) -> El {
    let pile = |slot| game.board.piles().find(|pile| pile.0 == slot).map(|pile| value(pile.2));
    let lines: Vec<Node> = match report {
        Err(Undecided) => vec![lang.undecided_help().into()],
        Ok(None) if game.can_undo() => vec![lang.dead_end().into()],
        Ok(None) => vec![lang.rightly_impossible().into()],
        Ok(Some(hint)) => {
            let last = hint.answer.steps().pop().map(|step| {
                nodes![
                    lang.last_step_makes(),
                    el!("b", value(step.left)),
                    lang.and(),
                    el!("b", value(step.right))
                ]
            });
            let next = hint.next.map(|(left, op, right)| {
                nodes![
                    lang.next_step(),
                    el!("b", pile(left), format!(" {} ", op.symbol()), pile(right))
                ]
            });
            let answer = nodes![lang.the_answer(), el!("b", expression(hint.answer))];
            [Some(lang.still_possible().into()), last, next, Some(answer)]
                .into_iter()
                .flatten()
                .collect()
        }
    };
    el!("ol.hints", each(lines.into_iter().take(game.hints).map(|line| el!("li", line))))
        .test_id("hints")
}
