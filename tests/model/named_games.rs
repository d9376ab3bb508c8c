//! Named games, other rules, and six tiles.

use niu24::game::{Judgement, Move};
use niu24::link::{Expected, Large, LinkError, NamedGame, paths};
use niu24::screens::solve::{self, Solve};
use niu24::screens::worksheet::Worksheet;
use niu24::settings::PracticeEdit;
use niu24::twenty_four::{Level, Mistake, Op, Solver, judge_answer};

use crate::browser::{Profile, Tab};

const TILES: &str = "pile=tiles&use=any&steps=whole";

fn named(tab: &Tab) -> Option<NamedGame> {
    let practice = tab.puzzle_rules().get();
    NamedGame::of(practice.rules, practice.deal)
}

#[test]
fn a_game_holds_on_every_page_and_on_the_next_visit() {
    for game in NamedGame::ALL {
        let mut tab = Tab::visit("#/24/play");
        tab.choose_game(game);
        for streak in 1..=3 {
            tab.win();
            tab.deal();
            assert_eq!(tab.scores().streak, streak, "{game:?}");
        }
        for path in [paths::SOLVE, paths::WORKSHEET, paths::PLAY] {
            tab.show(path);
            assert_eq!(named(&tab), Some(game), "{path}");
            assert_eq!(named(&tab.beside(&format!("#/{path}"))), Some(game), "{path}");
        }
    }
}

#[test]
fn first_sums_need_neither_times_nor_negative_numbers_nor_faces() {
    let mut tab = Tab::visit("#/24/worksheet");
    tab.choose_game(NamedGame::FirstSums);
    let questions = tab.screen::<Worksheet>().puzzles().questions(tab.world()).unwrap();
    assert_eq!(questions.len(), 20);
    for question in questions {
        let hand = question.puzzle.hand();
        let answer = question.answer.unwrap().to_string();
        assert!(
            judge_answer(&answer, &hand, NamedGame::FirstSums.rules()).is_ok()
                && !answer.contains(['*', '/'])
        );
        assert!(hand.values().iter().all(|&it| it <= 10));
    }
}

#[test]
fn an_operator_that_is_not_allowed_is_named_and_the_last_one_stays() {
    let mut tab = Tab::visit("#/24/play?cards=2,3,4&target=10&ops=add");
    tab.answer("2*3+4");
    assert_eq!(tab.game().judgement(), Some(Judgement::Wrong(Mistake::ForbiddenOp(Op::Mul))));
    tab.edit_practice(PracticeEdit::Op(Op::Add, false));
    assert_eq!(tab.param("ops").as_deref(), Some("add"));
}

#[test]
fn with_any_cards_the_first_result_on_target_wins() {
    let mut tab = Tab::visit(&format!("#/24/play?{TILES}&cards=100,6,3,3,2,1&target=106"));
    [Move::Tap(0), Move::Choose(Op::Add), Move::Tap(1)].into_iter().for_each(|it| tab.play(it));
    assert_eq!((tab.scores().streak, tab.scores().tile_points), (1, 10));
    let mut tab = Tab::visit("#/24/play?cards=5,7,1&target=7&use=any");
    tab.play(Move::Tap(1));
    assert!(tab.game().is_over());
}

#[test]
fn a_near_miss_scores_once_by_how_near_it_is() {
    for (target, points) in [(107, 7), (111, 7), (112, 5), (116, 5), (117, 0)] {
        let mut tab = Tab::visit(&format!("#/24/play?{TILES}&cards=100,6,3,3,2,1&target={target}"));
        tab.answer("100+6");
        tab.answer("6+3");
        for _ in 0..2 {
            tab.reload();
            tab.play(Move::Settle);
        }
        assert_eq!(
            (tab.scores().tile_points, tab.scores().streak, tab.game().is_over()),
            (points, 0, points > 0)
        );
    }
}

#[test]
fn tiles_come_with_the_chosen_number_of_large_ones_and_level_and_a_new_target() {
    let mut tab = Tab::visit("#/24/play");
    tab.choose_game(NamedGame::SixTiles);
    tab.edit_practice(PracticeEdit::Large(Large(Some(2))));
    tab.edit_practice(PracticeEdit::Level(Some(Level::Medium)));
    let mut targets = std::collections::HashSet::new();
    for _ in 0..6 {
        let game = tab.game();
        assert_eq!(game.puzzle.hand().values().iter().filter(|&&it| it > 10).count(), 2);
        assert_eq!(
            Solver::new(game.rules())
                .first(&game.puzzle.hand())
                .unwrap()
                .unwrap()
                .expr()
                .cards()
                .count(),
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
    tab.act(solve::Action::Target(Some(952)));
    tab.act(solve::Action::Type("100 75 50 25 6 3".into()));
    assert_eq!(tab.screen::<Solve>().answer(tab.world()).report.unwrap().is_solvable(), Some(true));
    assert_eq!(tab.param("target").as_deref(), Some("952"));
    tab.act(solve::Action::Deal);
    assert_ne!(tab.param("target").as_deref(), Some("952"));
}

#[test]
fn a_bad_combination_names_its_cause() {
    let ops = ["add", "sub", "mul", "div", "pow", "root", "fact"];
    for (query, param, cause) in [
        ("ops=", "ops", Expected::Operators(ops)),
        ("ops=add,log", "ops", Expected::Operators(ops)),
        ("pile=digits&decks=2", "decks", Expected::OnlyWithCards),
        ("pile=tiles&signs=red", "signs", Expected::OnlyWithCards),
        ("target=random", "target", Expected::TargetOfCards),
        ("large=2", "large", Expected::OnlyWithTiles),
        ("pile=tiles&n=3", "n", Expected::Integer(6..=6)),
    ] {
        for page in ["24", "24/play"] {
            let tab = Tab::open(&Profile::default(), &format!("#/{page}?{query}"), 1);
            let errors = &tab.world().link_errors;
            assert!(
                matches!(&errors[..], [LinkError::Param { name: it, expected, .. }] if *it == param && *expected == cause),
                "{query} {errors:?}"
            );
        }
    }
}
