//! `#/24/play`: a game, the choice of puzzles, and the scores.

use niu24::format::decimal;
use niu24::link::{Page, Pile};
use niu24::model::records::Scores;
use niu24::model::twenty_four::{PlayAction, Unplayable};
use niu24::model::{Action, App, PracticeEdit};

use super::game;
use crate::ui::components::*;
use crate::ui::element::El;
use crate::ui::text::Lang;

pub fn view(app: &App, lang: Lang) -> El {
    let (screen, deal) = (&app.screens.play, app.world.settings.practice.deal);
    let stock = screen.stock(&app.world);
    let refusal = |message| error(message, Some(deal_button(Action::Play(PlayAction::Deal), lang)));
    let table = match (screen.game(), screen.unplayable(), stock.result) {
        (Some(game), ..) => game::view(game, app, lang),
        (None, Some(Unplayable::Unread(problem)), _) => refusal(lang.unread(problem, false)),
        (None, Some(Unplayable::Hand(problem)), _) => refusal(lang.puzzle_error(*problem)),
        (None, None, Some(true)) => error(lang.no_hand_fits(), None),
        (None, None, Some(false)) => error(lang.odds_undecided(), None),
        (None, None, None) => game::waiting(deal.hand_size(), app, lang),
    };
    el!(
        "div.stack",
        named_games(app, lang),
        table,
        job_status(stock.job.filter(|_| screen.game().is_none()), lang.grading(), lang),
        el!("div.halves", scores(app, lang), puzzle_choice(app, lang)),
        practice_panel(app, lang),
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
        el!("div.fields", level_setting(app, lang), tile_fields(app, lang), worksheet),
        el!("p.muted", lang.level_help(app.world.settings.practice)),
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
    let best_time =
        screen.best_time(&app.world).map(|ms| lang.seconds(decimal(f64::from(ms) / 1000.0, 1)));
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
