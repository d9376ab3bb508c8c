//! Powers, roots, factorials and negative cards, on the screens of 24.

use niu24::game::Move;
use niu24::screens::worksheet::Worksheet;
use niu24::twenty_four::{Op, judge_answer};

use crate::browser::Tab;

const ALL_SEVEN: &str = "ops=add,sub,mul,div,pow,root,fact";

#[test]
fn one_pile_is_not_wrong_while_a_factorial_can_still_win() {
    let mut tab = Tab::visit("#/24/play?ops=add,fact&cards=1,3");
    [Move::Tap(0), Move::Choose(Op::Add), Move::Tap(1)].into_iter().for_each(|it| tab.play(it));
    assert_eq!(tab.game().judgement(), None);
    tab.reload();
    tab.play(Move::Choose(Op::Fact));
    assert_eq!(tab.scores().streak, 1);
}

#[test]
fn hands_are_dealt_and_won_through_reloads() {
    for rules in [ALL_SEVEN, "signs=red", "ops=add,sub,pow&n=3", "signs=red&steps=whole&n=3"] {
        let mut tab = Tab::visit(&format!("#/24/play?{rules}"));
        for streak in 1..=3 {
            tab.reload();
            tab.win();
            tab.deal();
            assert_eq!(tab.scores().streak, streak, "{rules}");
        }
    }
}

#[test]
fn a_worksheets_answers_are_right_under_its_rules() {
    for (query, mark) in [("ops=add,sub,pow,root,fact", "!"), ("signs=red", "(-")] {
        let tab = Tab::visit(&format!("#/24/worksheet?seed=1&{query}"));
        let sheet = tab.screen::<Worksheet>();
        let questions = sheet.puzzles().questions(tab.world()).unwrap();
        let answers: Vec<_> = questions.iter().map(|it| it.answer.unwrap().to_string()).collect();
        assert!(answers.len() == 20 && answers.concat().contains(mark), "{answers:?}");
        for (question, answer) in questions.iter().zip(answers) {
            let judged = judge_answer(&answer, &question.puzzle.hand(), sheet.rules.get().rules);
            assert!(judged.is_ok(), "{answer}");
        }
    }
}
