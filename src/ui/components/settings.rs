//! The settings that the 24 pages share.

use niu24::link::{DealSettings, Number};
use niu24::model::{Action, App, DealEdit, Fold, PracticeEdit};
use niu24::twenty_four::Decks;

use super::{choice, error, folded, number_field};
use crate::ui::element::{El, Node};
use crate::ui::text::Lang;

pub fn rule_fields(app: &App, lang: Lang) -> Node {
    let rules = app.world.settings.rules();
    nodes![
        number_field(Number::Target, app, lang),
        choice(
            lang.faces(),
            rules.faces(),
            |it| lang.faces_option(it),
            |it| Action::EditPractice(PracticeEdit::Faces(it))
        ),
        choice(
            lang.steps(),
            rules.steps(),
            |it| lang.steps_option(it),
            |it| Action::EditPractice(PracticeEdit::Steps(it))
        ),
    ]
}

pub fn level_setting(app: &App, lang: Lang) -> El {
    let level = app.world.settings.practice.level;
    choice(
        lang.level(),
        level,
        |it| lang.level_option(it),
        |it| Action::EditPractice(PracticeEdit::Level(it)),
    )
}

fn decks_setting(deal: DealSettings, action: fn(Decks) -> Action, lang: Lang) -> El {
    choice(lang.decks(), deal.decks, |it| lang.decks_option(it), action)
}

/// The folded settings, and below them why they make no deal.
fn panel(
    title: String,
    summary: String,
    deal: DealSettings,
    fields: &dyn Fn() -> Node,
    app: &App,
) -> El {
    let problem =
        deal.checked().err().map(|it| error(Lang::from(app.language()).puzzle_error(it), None));
    el!(
        "div.stack.settings",
        folded(Fold::Rules, title, summary, &|| el!("div.fields", fields()).into(), app),
        problem
    )
}

/// For the pages that deal puzzles.
pub fn practice_panel(app: &App, lang: Lang) -> El {
    let practice = app.world.settings.practice;
    // Decks hardly matter here, so the list shows only if a link has changed them.
    let has_decks = practice.deal.decks != DealSettings::default().decks;
    let fields = || {
        nodes![
            rule_fields(app, lang),
            number_field(Number::PracticeSize, app, lang),
            number_field(Number::PracticeRanks, app, lang),
            has_decks.then(|| decks_setting(
                practice.deal,
                |it| Action::EditPractice(PracticeEdit::Deal(DealEdit::Decks(it))),
                lang
            )),
        ]
    };
    panel(lang.rules(), lang.rules_summary(practice.rules), practice.deal, &fields, app)
}

/// For the pages that count whole deals.
pub fn deal_panel(app: &App, lang: Lang) -> El {
    let (rules, deal) = (app.world.settings.rules(), app.world.settings.counted_deal);
    let fields = || {
        nodes![
            number_field(Number::Size, app, lang),
            number_field(Number::Ranks, app, lang),
            decks_setting(deal, |it| Action::EditDeal(DealEdit::Decks(it)), lang),
            rule_fields(app, lang),
        ]
    };
    let summary = format!("{} · {}", lang.rules_summary(rules), lang.deal_summary(deal));
    panel(lang.deal_and_rules(), summary, deal, &fields, app)
}
