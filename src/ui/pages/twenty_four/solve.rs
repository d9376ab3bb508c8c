//! `#/24`: a hand, and how it makes the target.

use niu24::format::number;
use niu24::jobs::Answer;
use niu24::link::{Number, Pile, Reading};
use niu24::model::twenty_four::{SolveAction, SolveScreen};
use niu24::model::{Action, App, Field, Fold, Key, Work};
use niu24::twenty_four::{Hand, Rules};

use super::solutions::SolutionsView;
use crate::ui::components::*;
use crate::ui::element::{El, Node};
use crate::ui::text::Lang;

fn press(key: Key) -> Action {
    Action::Solve(SolveAction::Key(key))
}

pub fn view(app: &App, lang: Lang) -> El {
    let (screen, rules) = (&app.screens.solve, app.screens.solve.rules(&app.world));
    let (entry, hand) = (&screen.entry, screen.hand(&app.world));
    let cards = &entry.cards()[..entry.cards().len().min(Hand::MAX_SIZE)];
    let is_whole = hand.is_some_and(|hand| hand.is_ok());
    let (as_tiles, is_of_tiles) = (app.shows_tiles(cards), screen.deal.pile == Pile::Tiles);
    let felt = el!(
        "div.felt",
        is_of_tiles.then(|| el!("p.target", number(rules.target()))),
        card_row(
            cards,
            if is_whole {
                0
            } else {
                screen.cards_to_pick().max(screen.size().saturating_sub(cards.len()))
            },
            as_tiles,
            lang
        ),
        el!(
            "div.buttons",
            deal_button(Action::Solve(SolveAction::Deal), lang),
            keypad_switch(entry, &press, lang)
        ),
        entry.shows_keypad.then(|| keypad(
            entry,
            app.shows_tiles(&[]).then(|| screen.deal.numbers()),
            &press,
            lang
        )),
    );
    let problem = hand.and_then(Result::err).map(|it| error(lang.puzzle_error(it), None));
    let field = cards_field(
        Field::Cards,
        lang.type_cards(),
        entry,
        Reading::Numbers(screen.size()),
        problem,
        app,
    );
    let result =
        if is_whole { Some(result(screen, app, lang)) } else { picking_prompt(screen, lang) };
    let settings = || {
        let size = |size: usize| (size.to_string(), Action::Solve(SolveAction::Size(size)));
        let sizes = (Hand::MIN_SIZE..=Hand::MAX_SIZE).map(size).collect();
        el!(
            "div.fields",
            rule_fields(!is_of_tiles, app, lang),
            (!is_of_tiles).then(|| select(lang.hand_size(), sizes, screen.size() - Hand::MIN_SIZE))
        )
        .into()
    };
    let settings =
        folded(Fold::Rules, lang.rules(), lang.rules_summary(rules, false), &settings, app);
    let for_tiles = tile_fields(app, lang)
        .map(|large| el!("div.fields", number_field(Number::Target, app, lang), large));
    el!(
        "div.split",
        el!("div.stack", named_games(app, lang), felt, field, for_tiles),
        result,
        el!("div.settings", settings)
    )
}

fn picking_prompt(screen: &SolveScreen, lang: Lang) -> Option<El> {
    let (picked, to_pick) = (screen.entry.cards().len(), screen.cards_to_pick());
    let solve_now =
        (picked >= Hand::MIN_SIZE).then(|| button(lang.solve_these(picked), press(Key::Toggle)));
    let prompt = el!("h2", lang.cards_to_pick(to_pick)).attr("aria-live", "polite");
    (to_pick > 0).then(|| el!("div.panel.result", el!("div.buttons.spread", prompt, solve_now)))
}

fn result(screen: &SolveScreen, app: &App, lang: Lang) -> El {
    let work = screen.answer(&app.world);
    let list = SolutionsView {
        list: &screen.list,
        found: None,
        act: |it| Action::Solve(SolveAction::List(it)),
        lang,
    };
    let hide = checkbox(lang.hide_answers(), screen.hides_answers, |it| {
        Action::Solve(SolveAction::HideAnswers(it))
    });
    el!(
        "div.panel.result",
        verdict(&work, screen.rules(&app.world), screen.hides_answers, lang),
        job_status(work.state, lang.searching(), lang),
        work.report.filter(|_| !screen.hides_answers).map(|answer| list.view(answer)),
        el!(
            "div.buttons.spread",
            hide,
            link(app, screen.practice_link(&app.world), lang.try_it_yourself().into())
        ),
    )
}

fn verdict(work: &Work<'_, Answer>, rules: Rules, hides_answers: bool, lang: Lang) -> El {
    let target = number(rules.target());
    let (distinct, expressions) = work.report.map_or((None, None), Answer::final_counts);
    let unless_hidden = |detail: Option<Node>| detail.filter(|_| !hides_answers);
    let (state, headline, detail) = match work.report {
        None if work.is_working() => ("working", lang.solving(), None),
        None | Some(Answer::Undecided) => {
            ("undecided", lang.undecided(), Some(lang.undecided_help().into()))
        }
        Some(Answer::Unsolvable { .. })
            if !rules.steps().allows(i128::from(rules.target()).into()) =>
        {
            ("unsolvable", lang.unsolvable(target), Some(lang.negative_whole_target().into()))
        }
        Some(Answer::Unsolvable { nearest }) => {
            let nearest = nearest.map(|it| {
                nodes![lang.nearest(), " ", expression(it), " = ", el!("b", it.value().map(value))]
            });
            ("unsolvable", lang.unsolvable(target), unless_hidden(nearest))
        }
        Some(Answer::Solvable { .. }) => {
            let counts = match (distinct, expressions) {
                (Some(ideas), Some(ways)) => lang.solution_and_expression_counts(ideas, ways),
                (Some(ideas), None) => lang.solution_count(ideas),
                (None, _) if work.is_working() => lang.looking_for_more(),
                (None, _) => lang.partial_list(),
            };
            ("solvable", lang.solvable(target), unless_hidden(Some(counts.into())))
        }
    };
    el!("div.verdict", el!("h2", headline), el!("p", detail))
        .role("status")
        .test_id("verdict")
        .attr("data-state", state)
        .attr_if("data-distinct", distinct)
        .attr_if("data-expressions", expressions)
}
