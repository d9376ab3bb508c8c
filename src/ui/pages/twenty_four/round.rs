//! `#/24/round`: a round before its start and under way.

use niu24::format::clock;
use niu24::link::Source;
use niu24::model::twenty_four::{Game, Outcome, Round, RoundAction};
use niu24::model::{Action, App};

use super::game::{self, Setting};
use super::{lobby, results};
use crate::ui::components::*;
use crate::ui::element::{El, Node};
use crate::ui::text::Lang;

pub fn view(app: &App, lang: Lang) -> El {
    let Some(round) = app.screens.round.round() else { return lobby::view(app, lang) };
    if round.is_over {
        return results::view(round, app, lang);
    }
    let (label, action) = if round.game().is_some() {
        (lang.pause(), RoundAction::Pause)
    } else {
        (lang.all_rounds(), RoundAction::Leave)
    };
    let leave = el!("button.quiet", label).on_press(Action::Round(action));
    let head = el!(
        "div.round-bar",
        el!("b", lang.round_title(round.plan)),
        results::marks(round, lang),
        leave
    );
    let table = match round.game() {
        Some(game) => game::view(game, &setting(game, round, lang), app, lang),
        None => game::waiting(
            lang.round_game(round.plan),
            round.practice(),
            before_a_hand(round, app, lang),
            lang,
        ),
    };
    let help = round.game().map(|game| {
        nodes![
            el!("p.muted", lang.instructions(game.rules())),
            el!("p.muted.for-keyboard", lang.keys_help()),
            job_status(game.hint(&app.world).state, lang.searching(), lang),
        ]
    });
    el!("div.stack.tight.narrow", head, table, results::past_day_notice(round, app, lang), help)
        .test_id("round")
}

fn before_a_hand(round: &Round, app: &App, lang: Lang) -> Node {
    let stock = round.stock(&app.world);
    if round.is_empty(&app.world) {
        let is_of_mistakes = matches!(round.plan.source, Source::Mistakes(_));
        return error(if is_of_mistakes { lang.no_mistakes() } else { lang.no_hand_fits() }, None)
            .into();
    }
    let start = el!(
        "button.primary.next",
        if round.is_paused { lang.resume_round() } else { lang.start_round() }
    )
    .test_id("start-round")
    .on_press(Action::Round(RoundAction::Start));
    let rival = round
        .rival
        .map(|it| el!("p.rival", lang.to_beat(lang.round_score(it, round.plan))).test_id("rival"));
    let invitation = || {
        nodes![
            rival,
            el!(
                "p",
                lang.round_task(round.plan),
                lang.sheet_instructions(round.practice().rules, round.practice().deal.draws_target)
            ),
            el!("p.guidance", lang.hints_cost()),
            el!("div.buttons", start)
        ]
    };
    nodes![
        (!round.has_started() || round.is_paused).then(invitation),
        job_status(stock.job, lang.grading(), lang),
        (stock.result == Some(false)).then(|| error(lang.odds_undecided(), None)),
    ]
}

fn setting<'a>(game: &Game, round: &'a Round, lang: Lang) -> Setting<'a> {
    let (length, points) = (round.plan.length, round.score().points);
    let (standing, time) = match length.is_race() {
        true => (
            lang.so_far(points, round.counts_tile_points()),
            (round.ms_left() / 1000.0).ceil() * 1000.0,
        ),
        false => (format!("{} / {}", round.games.len(), length.hands), round.elapsed_ms()),
    };
    let gains = [
        round.counts_tile_points().then(|| lang.points_won(game.points())),
        Some(if game.outcome() == Outcome::Helped {
            lang.helped_is_not_counted()
        } else {
            lang.seconds_of(game.elapsed_ms)
        }),
        Some(lang.so_far(points, round.counts_tile_points())),
    ];
    Setting {
        standing,
        clock: Some(clock(time)),
        next: if round.is_at_last_hand() { lang.see_result() } else { lang.next_puzzle() },
        gains: gains.into_iter().flatten().collect(),
        skipped: round.skipped(),
    }
}
