//! `#/24/worksheet`: puzzles to print, with the answers on a page of their own.

use niu24::cards::TypedCard;
use niu24::format::number;
use niu24::link::{NamedGame, Number, Practice};
use niu24::model::twenty_four::Question;
use niu24::model::{Action, App};

use crate::ui::browser::window;
use crate::ui::components::*;
use crate::ui::element::{El, Node, each};
use crate::ui::text::Lang;

pub fn view(app: &App, lang: Lang) -> El {
    let (screen, practice) = (&app.screens.worksheet, app.world.settings.practice);
    let questions = screen.questions(&app.world);
    let too_few = questions.as_ref().map(Vec::len).filter(|&found| found < screen.wanted());
    let print = el!("button.primary", lang.print()).on_press_do(|| drop(window().print()));
    let controls = el!(
        "div.panel.screen-only",
        el!("h2", lang.worksheet()),
        named_games(app, lang),
        el!(
            "div.fields",
            number_field(Number::Puzzles, app, lang),
            level_setting(app, lang),
            tile_fields(app, lang)
        ),
        el!("p.muted", lang.level_help(practice)),
        el!("div.buttons", print, button(lang.new_sheet(), Action::NewSheet)),
        job_status(screen.stock(&app.world).job, lang.counting(), lang),
        too_few.map(|found| error(lang.too_few_hands(found, screen.wanted()), None)),
    );
    let sheets = questions
        .filter(|it| !it.is_empty())
        .zip(screen.seed)
        .map(|(it, seed)| sheets(&it, practice, seed, lang));
    el!("div.stack", controls, el!("div.screen-only", practice_panel(app, lang)), sheets)
}

fn sheets(
    questions: &[Question],
    Practice { rules, level, deal, .. }: Practice,
    seed: u64,
    lang: Lang,
) -> Node {
    let title = if deal.draws_target {
        lang.named_game(NamedGame::SixTiles)
    } else {
        lang.make(rules.target())
    };
    // Numbers are easier to calculate with than letters, unless the letter is the point.
    let face = |card: &TypedCard| match rules.faces().value(card.number()) {
        value if value == card.number() => el!("span", value.to_string()),
        _ => el!("span", card.label()),
    };
    let question = |it: &Question| {
        el!(
            "li",
            el!("span.tiles", each(it.cards.iter().map(face))),
            el!("span.blank", format!("= {}", number(it.target)))
        )
        .test_id("puzzle")
    };
    let answer =
        |it: &Question| el!("li", it.answer.map(expression), format!(" = {}", number(it.target)));
    let source = || el!("p.source", lang.sheet_source(lang.level_option(level), seed));
    nodes![
        el!(
            "section.sheet",
            el!("header", el!("h2", title), el!("p", lang.name_and_date())),
            el!("p", lang.sheet_instructions(rules, deal.draws_target)),
            el!("ol.puzzles", each(questions.iter().map(question))),
            source(),
        ),
        el!(
            "section.sheet.answers",
            el!("header", el!("h2", lang.answers())),
            el!("p", lang.answers_help()),
            el!("ol", each(questions.iter().map(answer))),
            source(),
        ),
    ]
}
