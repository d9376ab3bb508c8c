//! The settings that the 24 pages share.

use niu24::link::{AnyCards, Choice, DealSettings, Number, Page, Pile};
use niu24::model::twenty_four::patterns;
use niu24::model::{Action, App, DealEdit, Fold, PracticeEdit};
use niu24::twenty_four::{Faces, Op, Pattern};

use super::{checkbox, choice, error, folded, named_games, number_field, select, toggle};
use crate::ui::element::{El, Node, each};
use crate::ui::text::Lang;

const EDIT: fn(PracticeEdit) -> Action = Action::EditPractice;

/// Odds and Every hand have a deal of their own.
fn edit_deal(edit: DealEdit, page: Page) -> Action {
    if matches!(page, Page::Odds | Page::Hands) {
        Action::EditDeal(edit)
    } else {
        EDIT(PracticeEdit::Deal(edit))
    }
}

fn deal_choice<T: Choice>(
    label: String,
    current: T,
    describe: impl Fn(T) -> String,
    edit: fn(T) -> DealEdit,
    page: Page,
) -> El {
    let options =
        T::all().map(|option| (describe(option), edit_deal(edit(option), page))).collect();
    select(label, options, T::all().position(|option| option == current).unwrap_or(0))
}

/// `has_target` is false where the target's field stands outside the settings.
pub fn rule_fields(has_target: bool, app: &App, lang: Lang) -> Node {
    let (rules, deal, page) = (app.world.settings.rules(), app.deal_of(app.page), app.page);
    let has_faces = (deal.pile == Pile::Cards && deal.ranks > 10) || rules.faces() != Faces::Rank;
    let op = |op: Op| {
        let is_on = rules.ops().contains(&op);
        toggle(op.symbol().into(), is_on, EDIT(PracticeEdit::Op(op, !is_on)))
            .label(lang.allow_op(&lang.op_name(op)))
    };
    let ops = el!(
        "div.field.ops",
        el!("span", lang.operators()),
        el!("div.buttons.even", each(Op::ALL.map(op)))
    );
    nodes![
        has_target.then(|| number_field(Number::Target, app, lang)),
        has_faces.then(|| choice(
            lang.faces(),
            rules.faces(),
            |it| lang.faces_option(it),
            |it| EDIT(PracticeEdit::Faces(it))
        )),
        choice(
            lang.steps(),
            rules.steps(),
            |it| lang.steps_option(it),
            |it| EDIT(PracticeEdit::Steps(it))
        ),
        choice(
            lang.cards_to_use(),
            AnyCards(rules.uses_any_cards()),
            |it| lang.use_option(it),
            |it| EDIT(PracticeEdit::AnyCards(it.0))
        ),
        deal_choice(lang.pile(), deal.pile, |it| lang.pile_option(it), DealEdit::Pile, page),
        ops,
        app.world.keeps_last_operator.then(|| error(lang.needs_an_operator(), None)),
        (deal.pile == Pile::Tiles).then(|| checkbox(
            lang.draw_target(),
            deal.draws_target,
            move |it| edit_deal(DealEdit::DrawsTarget(it), page)
        )
        .class_if("wide", true)),
    ]
}

/// How many large tiles to draw, where the pile is of tiles.
pub fn tile_fields(app: &App, lang: Lang) -> Option<El> {
    let deal = Some(app.deal_of(app.page)).filter(|deal| deal.pile == Pile::Tiles)?;
    Some(deal_choice(
        lang.large_tiles(),
        deal.large,
        |it| lang.large_option(it),
        DealEdit::Large,
        app.page,
    ))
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

/// Tiles are not sorted by pattern.
pub fn pattern_setting(app: &App, lang: Lang) -> Option<El> {
    let practice = Some(app.world.settings.practice).filter(|it| it.deal.pile != Pile::Tiles)?;
    let all: Vec<_> =
        [None].into_iter().chain(patterns(&app.world).into_iter().map(Some)).collect();
    let option = |&it: &Option<Pattern>| {
        (
            it.map_or_else(|| lang.any_pattern(), |it| lang.pattern(it)),
            EDIT(PracticeEdit::Pattern(it)),
        )
    };
    Some(select(
        lang.pattern_label(),
        all.iter().map(option).collect(),
        all.iter().position(|&it| it == practice.pattern)?,
    ))
}

fn decks_setting(app: &App, lang: Lang) -> El {
    deal_choice(
        lang.decks(),
        app.deal_of(app.page).decks,
        |it| lang.decks_option(it),
        DealEdit::Decks,
        app.page,
    )
}

/// The folded settings, and below them why they make no deal.
fn panel(summary: String, deal: DealSettings, fields: &dyn Fn() -> Node, app: &App) -> El {
    let lang = Lang::from(app.language());
    let problem = deal.checked().err().map(|it| error(lang.puzzle_error(it), None));
    el!(
        "div.stack.settings",
        folded(
            Fold::Rules,
            lang.game_settings(),
            summary,
            &|| el!("div.fields", fields()).into(),
            app
        ),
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
            rule_fields(true, app, lang),
            (practice.deal.pile != Pile::Tiles).then(|| number_field(
                Number::PracticeSize,
                app,
                lang
            )),
            (practice.deal.pile == Pile::Cards).then(|| number_field(
                Number::PracticeRanks,
                app,
                lang
            )),
            has_decks.then(|| decks_setting(app, lang)),
        ]
    };
    panel(
        lang.rules_summary(practice.rules, practice.deal.draws_target),
        practice.deal,
        &fields,
        app,
    )
}

/// For the pages that count whole deals.
pub fn deal_panel(app: &App, lang: Lang) -> El {
    let (rules, deal) = (app.world.settings.rules(), app.world.settings.counted_deal);
    let fields = || {
        nodes![
            (deal.pile != Pile::Tiles).then(|| number_field(Number::Size, app, lang)),
            (deal.pile == Pile::Cards)
                .then(|| nodes![number_field(Number::Ranks, app, lang), decks_setting(app, lang)]),
            rule_fields(deal.pile != Pile::Tiles, app, lang),
        ]
    };
    let summary =
        format!("{} · {}", lang.rules_summary(rules, deal.draws_target), lang.deal_summary(deal));
    let for_tiles = tile_fields(app, lang)
        .map(|large| el!("div.fields", large, number_field(Number::Target, app, lang)));
    el!("div.stack", named_games(app, lang), for_tiles, panel(summary, deal, &fields, app))
}
