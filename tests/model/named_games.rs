//! Named games, other rules, and six tiles.

use niu24::link::{Expected, Large, LinkError, NamedGame, Number, Page};
use niu24::model::twenty_four::{Judgement, Move, SolveAction};
use niu24::model::{Action, DealEdit, Field, PracticeEdit};
use niu24::twenty_four::{Hand, Level, Mistake, Op, Solver, judge_answer};

use crate::browser::Tab;

const TILES: &str = "pile=tiles&use=any&steps=whole";

fn choose(tab: &mut Tab, game: NamedGame) {
    tab.act(Action::EditPractice(PracticeEdit::Game(game)));
}

fn named(tab: &Tab) -> Option<NamedGame> {
    NamedGame::of(tab.app.world.settings.rules(), tab.app.deal_of(tab.app.page))
}

#[test]
fn a_game_holds_on_every_page_and_on_the_next_visit() {
    for game in NamedGame::ALL {
        let mut tab = Tab::visit("#/24/play");
        choose(&mut tab, game);
        for streak in 1..=3 {
            tab.win();
            tab.deal();
            assert_eq!(tab.scores().streak, streak, "{game:?}");
        }
        for page in [Page::Solve, Page::Worksheet, Page::Play] {
            tab.show(page);
            assert_eq!(named(&tab), Some(game), "{page:?}");
            assert_eq!(named(&tab.beside(&format!("#/{}", page.path()))), Some(game), "{page:?}");
        }
    }
}

#[test]
fn first_sums_need_neither_times_nor_negative_numbers_nor_faces() {
    let mut tab = Tab::visit("#/24/worksheet");
    choose(&mut tab, NamedGame::FirstSums);
    let questions = tab.app.screens.worksheet.questions(&tab.app.world).unwrap();
    assert_eq!(questions.len(), 20);
    for question in questions {
        let (hand, answer) = (
            Hand::from_cards(&question.cards, Default::default()).unwrap(),
            question.answer.unwrap().to_string(),
        );
        assert!(
            judge_answer(&answer, &hand, NamedGame::FirstSums.rules()).is_ok()
                && !answer.contains(['×', '÷'])
        );
        assert!(tab.app.shows_tiles(&question.cards) && hand.values().iter().all(|&it| it <= 10));
    }
}

#[test]
fn an_operator_that_is_not_allowed_is_named_and_the_last_one_stays() {
    let mut tab = Tab::visit("#/24/play?cards=2,3,4&target=10&ops=add");
    tab.enter(Field::Answer, "2*3+4");
    assert_eq!(tab.game().judgement(), Some(Judgement::Wrong(Mistake::ForbiddenOp(Op::Mul))));
    tab.act(Action::EditPractice(PracticeEdit::Op(Op::Add, false)));
    assert!(tab.app.world.keeps_last_operator);
    assert_eq!(tab.param("ops").as_deref(), Some("add"));
}

#[test]
fn with_any_cards_the_first_result_on_target_wins() {
    let mut tab = Tab::visit(&format!("#/24/play?{TILES}&cards=100,6,3,3,2,1&target=106"));
    [Move::Tap(0), Move::Choose(Op::Add), Move::Tap(1)].into_iter().for_each(|it| tab.play(it));
    assert_eq!((tab.scores().streak, tab.scores().tile_points), (1, 10));
    let mut tab = Tab::visit("#/24/play?cards=5,7,1&target=7&use=any");
    tab.play(Move::Tap(1));
    assert!(tab.game().is_won());
}

#[test]
fn a_near_miss_scores_once_by_how_near_it_is() {
    for (target, points) in [(107, 7), (111, 7), (112, 5), (116, 5), (117, 0)] {
        let mut tab = Tab::visit(&format!("#/24/play?{TILES}&cards=100,6,3,3,2,1&target={target}"));
        tab.enter(Field::Answer, "100+6");
        tab.enter(Field::Answer, "6+3");
        for _ in 0..2 {
            tab.reload();
            tab.play(Move::Settle);
        }
        assert_eq!(
            (tab.scores().tile_points, tab.scores().streak, tab.game().is_won()),
            (points, 0, points > 0)
        );
    }
}

#[test]
fn tiles_come_with_the_chosen_number_of_large_ones_and_level_and_a_new_target() {
    let mut tab = Tab::visit("#/24/play");
    choose(&mut tab, NamedGame::SixTiles);
    tab.act(Action::EditPractice(PracticeEdit::Deal(DealEdit::Large(Large(Some(2))))));
    tab.act(Action::EditPractice(PracticeEdit::Level(Some(Level::Medium))));
    let mut targets = std::collections::HashSet::new();
    for _ in 0..6 {
        let game = tab.game();
        assert_eq!(game.hand.values().iter().filter(|&&it| it > 10).count(), 2);
        assert_eq!(
            Solver::new(game.rules()).first(&game.hand).unwrap().unwrap().expr().cards().count(),
            4
        );
        targets.insert(game.rules().target());
        tab.deal();
    }
    assert!(targets.len() > 4 && targets.iter().all(|it| (100..1000).contains(it)));
}

#[test]
fn a_target_typed_for_tiles_holds_for_that_selection_alone() {
    let mut tab = Tab::visit(&format!("#/24?{TILES}&target=random"));
    tab.enter(Field::Number(Number::Target), "952");
    tab.enter(Field::Cards, "100 75 50 25 6 3");
    assert_eq!(
        tab.app.screens.solve.answer(&tab.app.world).report.unwrap().is_solvable(),
        Some(true)
    );
    assert_eq!(tab.param("target").as_deref(), Some("952"));
    tab.act(Action::Solve(SolveAction::Deal));
    assert_ne!(tab.param("target").as_deref(), Some("952"));
}

#[test]
fn a_bad_combination_names_its_cause() {
    for (query, param, cause) in [
        ("ops=", "ops", Expected::Operators(["add", "sub", "mul", "div"])),
        ("ops=add,pow", "ops", Expected::Operators(["add", "sub", "mul", "div"])),
        ("target=random", "target", Expected::TargetOfCards),
        ("large=2", "large", Expected::OnlyWithTiles),
        ("pile=tiles&n=3", "n", Expected::Integer(6..=6)),
    ] {
        for page in ["24", "24/play"] {
            let tab = Tab::open(&Default::default(), &format!("#/{page}?{query}"), 1);
            let errors = &tab.app.world.link_errors;
            assert!(
                matches!(&errors[..], [LinkError::Param { name: it, expected, .. }] if *it == param && *expected == cause),
                "{query} {errors:?}"
            );
        }
    }
}
