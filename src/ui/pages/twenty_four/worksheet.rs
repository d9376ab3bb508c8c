//! `#/24/worksheet`: the choice of puzzles to print, and their sheet.

use niu24::link::{NamedGame, Number, Practice};
use niu24::model::twenty_four::Question;
use niu24::model::{Action, App};

use super::sheet::{Exercise, Sheet, print_button};
use crate::ui::components::*;
use crate::ui::element::El;
use crate::ui::text::Lang;

pub fn view(app: &App, lang: Lang) -> El {
    let (screen, practice) = (&app.screens.worksheet, app.world.settings.practice);
    let questions = screen.questions(&app.world);
    let too_few = questions.as_ref().map(Vec::len).filter(|&found| found < screen.wanted());
    let print = print_button(lang).class_if("primary", true);
    let controls = el!(
        "div.panel.screen-only",
        el!("h2", lang.worksheet()),
        named_games(app, lang),
        el!(
            "div.fields",
            number_field(Number::Puzzles, app, lang),
            level_setting(app, lang),
            pattern_setting(app, lang),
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
        .map(|(it, seed)| sheet(it, practice, seed, lang).view(lang));
    el!("div.stack", controls, el!("div.screen-only", practice_panel(app, lang)), sheets)
}

fn sheet(
    questions: Vec<Question>,
    Practice { rules, level, deal, pattern, .. }: Practice,
    seed: u64,
    lang: Lang,
) -> Sheet {
    let exercise = |it: Question| Exercise {
        cards: it.cards,
        rules: rules.with_target(it.target).unwrap_or(rules),
        note: None,
        answer: it.answer.map(|answer| format!("{answer:#}")).unwrap_or_default(),
    };
    let title = if deal.draws_target {
        lang.named_game(NamedGame::SixTiles)
    } else {
        lang.make(rules.target())
    };
    Sheet {
        title: pattern.map_or(title.clone(), |it| lang.labelled(&title, &lang.pattern(it))),
        instructions: lang.sheet_instructions(rules, deal.draws_target),
        exercises: questions.into_iter().map(exercise).collect(),
        source: lang.sheet_source(lang.level_option(level), seed),
    }
}
