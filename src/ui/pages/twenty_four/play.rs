//! `#/24/play`: a game, the choice of puzzles, and the scores.

use niu24::format::clock;
use niu24::jobs::Answer;
use niu24::link::{Page, Pile};
use niu24::model::records::Scores;
use niu24::model::twenty_four::{Game, Judgement, PlayAction, Unplayable};
use niu24::model::{Action, App, PracticeEdit};

use super::game::{self, Setting};
use super::solutions::SolutionsView;
use crate::ui::components::*;
use crate::ui::element::El;
use crate::ui::text::Lang;

pub fn view(app: &App, lang: Lang) -> El {
    let (screen, practice) = (&app.screens.play, app.world.settings.practice);
    let stock = screen.stock(&app.world);
    let refusal = |message| error(message, Some(deal_button(Action::Play(PlayAction::Deal), lang)));
    let table = match (screen.game(), screen.unplayable(), stock.result) {
        (Some(game), ..) => game::view(game, &setting(game, app, lang), app, lang),
        (None, Some(Unplayable::Unread(problem)), _) => refusal(lang.unread(problem, false)),
        (None, Some(Unplayable::Hand(problem)), _) => refusal(lang.puzzle_error(*problem)),
        (None, None, Some(true)) => error(lang.no_hand_fits(), None),
        (None, None, Some(false)) => error(lang.odds_undecided(), None),
        (None, None, None) => {
            let title = if practice.deal.draws_target {
                "…".into()
            } else {
                lang.make(practice.rules.target())
            };
            game::waiting(title, practice, job_status(stock.job, lang.grading(), lang).into(), lang)
        }
    };
    let beside = el!(
        "div.stack.result",
        puzzle_choice(app, lang),
        screen.game().map(|game| commentary(game, app, lang)),
        scores(app, lang),
        practice_panel(app, lang)
    );
    let awaits_other_game = screen.game().is_some_and(|game| {
        let (held, chosen) = (game.practice.as_set(), practice.as_set());
        (held.rules, held.deal) != (chosen.rules, chosen.deal)
    });
    let wait = awaits_other_game.then(|| notice(lang.settings_wait()));
    el!("div.split", el!("div.stack.tight", named_games(app, lang), wait, table), beside)
}

fn setting<'a>(game: &Game, app: &'a App, lang: Lang) -> Setting<'a> {
    let (screen, records) = (&app.screens.play, &app.world.records);
    let standing = if screen.is_for_fun(&app.world) {
        lang.not_scored()
    } else {
        lang.streak_of(records.scores.streak)
    };
    let shows_timer = !records.preferences.hides_timer;
    let gains = [
        (game.has_scored && game.scores_near_misses()).then(|| lang.points_won(game.points())),
        (shows_timer && game.elapsed_ms >= 100.0).then(|| lang.seconds_of(game.elapsed_ms)),
        game.is_record.then(|| lang.new_best()),
        Some(standing.clone()),
    ];
    Setting {
        standing,
        clock: shows_timer.then(|| clock(game.elapsed_ms)),
        next: lang.next_puzzle(),
        gains: gains.into_iter().flatten().collect(),
        skipped: screen.skipped(),
    }
}

/// The rules until the hand is solved, and then its other solutions.
fn commentary(game: &Game, app: &App, lang: Lang) -> El {
    let (screen, world) = (&app.screens.play, &app.world);
    let solutions = game.solutions(world);
    let body = match game.solution().zip(solutions.report) {
        Some((own, answer)) => {
            let is_complete = matches!(answer, Answer::Solvable { is_complete: true, .. });
            let found =
                if let Some(Judgement::Solved(latest)) = game.judgement() { latest } else { own };
            let list = SolutionsView {
                list: &game.list,
                found: Some(found),
                act: |it| Action::Play(PlayAction::List(it)),
                lang,
            };
            nodes![
                el!("h3", if is_complete { lang.all_solutions() } else { lang.partial_list() }),
                list.view(answer)
            ]
        }
        None => nodes![
            el!("p", lang.instructions(game.rules())),
            game.scores_near_misses().then(|| el!("p", lang.near_miss_help())),
            el!("p.muted.for-keyboard", lang.keys_help())
        ],
    };
    el!(
        "div.panel",
        (screen.is_for_fun(world) && game.hints == 0)
            .then(|| notice(lang.for_fun()).test_id("for-fun")),
        screen.all_were_played.then(|| notice(lang.all_played()).test_id("all-played")),
        job_status(game.hint(world).state, lang.searching(), lang).or_else(|| job_status(
            solutions.state,
            lang.searching(),
            lang
        )),
        body,
    )
}

fn puzzle_choice(app: &App, lang: Lang) -> El {
    let worksheet = anchor(
        &app.link(Page::Worksheet),
        Action::Show(Page::Worksheet),
        lang.make_worksheet().into(),
    );
    let with_unsolvable = app.world.settings.practice.with_unsolvable;
    el!(
        "div.panel",
        el!(
            "div.fields",
            level_setting(app, lang),
            pattern_setting(app, lang),
            tile_fields(app, lang),
            worksheet
        ),
        app.world
            .settings
            .practice
            .level
            .map(|_| el!("p.muted", lang.level_help(app.world.settings.practice))),
        checkbox(lang.deal_unsolvable(), with_unsolvable, |it| Action::EditPractice(
            PracticeEdit::WithUnsolvable(it)
        )),
        app.screens
            .play
            .holds_hand(&app.world)
            .then(|| notice(lang.settings_wait()).role("status").test_id("held")),
    )
}

fn scores(app: &App, lang: Lang) -> El {
    let (screen, records) = (&app.screens.play, &app.world.records);
    let score = |name: String, value: String, id: &str| {
        el!("div", el!("dt", name), el!("dd", value).test_id(id))
    };
    let best_time = screen.best_time(&app.world).map(|ms| lang.seconds_of(ms.into()));
    let quiet = |label: String, action| el!("button.quiet", label).on_press(Action::Play(action));
    let restore = screen
        .can_restore_scores()
        .then(|| quiet(lang.restore_scores(), PlayAction::RestoreScores));
    let clear = (*records.scores != Scores::default() || restore.is_none())
        .then(|| quiet(lang.clear_scores(), PlayAction::ClearScores));
    el!(
        "div.panel",
        el!(
            "dl.scores",
            score(lang.streak(), records.scores.streak.to_string(), "streak"),
            score(lang.best_streak(), records.scores.best_streak.to_string(), "best-streak"),
            score(lang.best_time(), best_time.unwrap_or("—".into()), "best-time"),
            (app.world.settings.practice.deal.pile == Pile::Tiles).then(|| score(
                lang.tile_points(),
                records.scores.tile_points.to_string(),
                "tile-points"
            )),
        ),
        el!("p.muted", lang.streak_help()),
        el!(
            "div.buttons.spread",
            checkbox(lang.show_timer(), !records.preferences.hides_timer, |it| Action::Play(
                PlayAction::ShowTimer(it)
            )),
            el!("div", restore, clear),
        ),
    )
}
