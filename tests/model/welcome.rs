//! The first screen.

use std::rc::Rc;

use niu24::model::twenty_four::SolveAction;
use niu24::model::{Action, Field};

use crate::browser::Tab;

fn is_solvable(tab: &Tab) -> Option<bool> {
    tab.app.screens.solve.answer(&tab.app.world).report?.is_solvable()
}

#[test]
fn its_hand_can_be_solved_has_a_face_card_and_scores() {
    for seed in 0..25 {
        let mut tab = Tab::open(&Rc::default(), "", seed);
        tab.finish_work();
        tab.reload();
        tab.finish_work();
        let solve = &tab.app.screens.solve;
        assert_eq!(
            (solve.is_welcome, solve.hides_answers, is_solvable(&tab)),
            (true, true, Some(true))
        );
        assert!(solve.entry.cards().iter().any(|card| card.number() > 10));
        let simplest = solve.answer(&tab.app.world).report.unwrap().solutions()[0].0;
        assert!(simplest.expr().to_string().contains('*'));
        tab.act(Action::TryHand);
        assert!(!tab.game().may_be_unsolvable());
        tab.win();
        assert_eq!(tab.scores().streak, 1);
    }
}

#[test]
fn a_hand_typed_before_the_first_is_dealt_is_looked_up() {
    for link in ["", "#/24?solvable=1"] {
        let mut tab = Tab::open(&Rc::default(), link, 1);
        tab.type_in(Field::Cards, "1 1 1");
        tab.finish_work();
        tab.enter(Field::Cards, &(tab.app.text(Field::Cards) + " 1"));
        assert_eq!((is_solvable(&tab), tab.app.screens.solve.hides_answers), (Some(false), false));
    }
}

#[test]
fn its_answers_are_one_tap_away() {
    let mut tab = Tab::visit("");
    let cards = tab.param("cards");
    tab.act(Action::Solve(SolveAction::HideAnswers(false)));
    assert_eq!(
        (tab.app.screens.solve.is_welcome, tab.param("hide"), tab.param("cards")),
        (false, None, cards)
    );
}

#[test]
fn rules_that_no_hand_fits_still_get_a_verdict() {
    let tab = Tab::visit("#/24?welcome=1&target=999999");
    assert_eq!((tab.app.screens.solve.is_welcome, is_solvable(&tab)), (false, Some(false)));
}

#[test]
fn the_first_verdict_waits_for_no_worker() {
    for (link, expected) in [
        ("", Some(true)),
        ("#/24?welcome=1&target=10&ops=add,sub&steps=whole&ranks=10&n=3", Some(true)),
        ("#/24?cards=3,3,8,8", Some(true)),
        ("#/24?cards=1,1,1,1", Some(false)),
        ("#/24?cards=1,2,3,4,5", None),
    ] {
        assert_eq!(is_solvable(&Tab::open(&Rc::default(), link, 1)), expected, "{link}");
    }
}
