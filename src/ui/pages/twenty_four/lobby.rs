//! The choice of rounds, with what the player has reached in each.

use niu24::link::{Length, Page, Practice, RoundPlan, Source};
use niu24::model::records::{Pace, Paces};
use niu24::model::twenty_four::{RoundAction, RoundScreen};
use niu24::model::{Action, App};

use crate::ui::components::*;
use crate::ui::element::{El, each};
use crate::ui::text::Lang;

const ACT: fn(RoundAction) -> Action = Action::Round;

/// A large button with a line below its name.
pub fn door(name: String, detail: String, action: Action) -> El {
    el!("button.door", el!("b", name), el!("small", detail)).on_press(action)
}

pub fn daily_door(app: &App, lang: Lang) -> El {
    let (rounds, today) = (&app.world.records.rounds, app.world.today());
    let is_over = rounds.find(RoundPlan::daily(today)).is_some_and(|round| round.is_over);
    let streak = if is_over && !rounds.has_day(today) { 0 } else { rounds.day_streak(today) };
    door(lang.daily(), lang.daily_status(is_over, streak), ACT(RoundAction::Daily)).test_id("daily")
}

pub fn view(app: &App, lang: Lang) -> El {
    let (world, practice) = (&app.world, Practice { pattern: None, ..app.world.settings.practice });
    let timed = |length: Length| {
        let plan = RoundPlan { source: Source::seeded(practice, 0), length };
        let best = world.records.rounds.best(practice, length);
        let detail = best.map_or_else(
            || lang.round_aim(length),
            |it| lang.your_best(lang.round_score(it, plan)),
        );
        door(lang.round_title(plan), detail, ACT(RoundAction::New(length))).test_id("new-round")
    };
    let unfinished = RoundScreen::unfinished(world).map(|plan| {
        door(
            lang.go_on(),
            format!("{} · {}", lang.round_title(plan), lang.round_game(plan)),
            ACT(RoundAction::Open(plan)),
        )
        .test_id("go-on")
    });
    let sheet = anchor(
        &app.link(Page::Worksheet),
        Action::Show(Page::Worksheet),
        lang.make_worksheet().into(),
    );
    let book = door(
        lang.mistake_book(),
        lang.book_status(world.records.mistakes.0.len()),
        Action::Show(Page::Mistakes),
    )
    .test_id("mistakes");
    let felt = el!(
        "div.felt.lobby",
        unfinished,
        el!(
            "div.doors",
            daily_door(app, lang),
            book,
            each([Length::TEN_HANDS, Length::THREE_MINUTES].map(timed))
        ),
    );
    let choice = el!(
        "div.stack.tight",
        el!("h2.minor", lang.timed_rounds_use()),
        named_games(app, lang),
        el!("div.fields", level_setting(app, lang), tile_fields(app, lang), sheet)
    );
    el!(
        "div.split",
        el!("div.stack", felt, choice),
        el!("div.stack.result", paces(app, lang), practice_panel(app, lang))
    )
}

fn paces(app: &App, lang: Lang) -> Option<El> {
    let practice = Some(app.world.settings.practice).filter(|it| !it.deal.draws_target)?;
    let paces = app.world.records.paces.under(practice);
    let row = |pace: &Pace| {
        let words = el!(
            "div",
            el!("b", lang.pattern(pace.pattern)),
            el!("small", lang.pace_of(lang.seconds_of(pace.median_ms.into()), pace.hands))
        );
        el!("li", words, button(lang.practise(), Action::Practise(pace.pattern))).test_id("pace")
    };
    let words = paces.first().map_or_else(
        || lang.too_few_paces(Paces::ENOUGH_HANDS),
        |it| lang.slowest_pattern(lang.pattern(it.pattern)),
    );
    Some(el!(
        "div.panel",
        el!("h2", lang.your_patterns()),
        el!("p.muted", words),
        (!paces.is_empty()).then(|| el!("ol.hand-list", each(paces.iter().map(row))))
    ))
}
