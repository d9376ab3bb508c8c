//! Red cards as negative numbers.

use niu24::cards::{ReadError, read_numbers, read_signed_numbers};
use niu24::twenty_four::*;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::extra_ops::{assert_is_accepted, with};
use crate::plain::tree_counts;
use crate::support::{hand, seeded};

fn signed() -> Rules {
    Rules::default().with_signs(Signs::Red)
}

#[test]
fn the_odds_of_four_cards() {
    for (rules, hands, deals) in [
        (signed(), "17227/23751", "343240/456976"),
        (with(&[Op::Pow]).with_signs(Signs::Red), "17974/23751", "358514/456976"),
    ] {
        let odds = odds(rules, Deal::default(), &mut |_| {}).unwrap();
        assert_eq!([odds.hands, odds.deals].map(|it| it.to_string()), [hands, deals]);
    }
}

#[test]
fn one_deck_has_two_cards_of_each_value() {
    let rules = signed().with_faces(Faces::Ten).with_target(-20).unwrap();
    let deck: Vec<i16> =
        (1..=13).flat_map(|rank: i16| [1, 1, -1, -1].map(|sign| sign * rank.min(10))).collect();
    let pairs = (0..52).flat_map(|second| (0..second).map(move |first| (first, second)));
    let makes = |&(a, b): &(usize, usize)| {
        tree_counts(&[deck[a], deck[b]], Steps::Any).contains_key(&Value::from(-20))
    };
    let odds = odds(rules, Deal::new(2, 13, Decks::Finite(1)).unwrap(), &mut |_| {}).unwrap();
    assert_eq!(odds.deals.to_string(), format!("{}/1326", pairs.filter(makes).count()));
}

#[test]
fn every_listed_hand_has_its_weight_and_an_answer_that_is_accepted() {
    let catalogue = Catalogue::new(signed(), Deal::default(), &mut |_| {}).unwrap();
    let solvable = || catalogue.entries.iter().filter(|entry| entry.is_solvable());
    assert_eq!(solvable().map(|entry| entry.weight).sum::<u128>(), 343_240);
    solvable().for_each(|it| assert_is_accepted(it.example.unwrap(), &it.hand, signed()));
}

#[test]
fn a_minus_makes_a_card_only_under_the_rule() {
    let read = |text| {
        Hand::under(signed(), &read_signed_numbers(text, 4)?).map_err(|_| ReadError::TooLong)
    };
    for text in [
        "-6 4 -K 1",
        "−6，4，－13，A",
        "(-6) 4 (-k) 1",
        "负六 四 负K 一",
        "6H 4S KD 1",
        "-6♦ 4 -13 1 = 24",
    ] {
        assert_eq!(read(text), Ok(hand("-13 -6 1 4")), "{text}");
    }
    assert_eq!(read("3-3-8-8"), Err(ReadError::NeedsSpaces("3-3-8-8".into())));
    assert_eq!(read("-6S 4"), Err(ReadError::UnknownToken("-6S".into())));
    assert_eq!(read_numbers("-6 4", 4), Err(ReadError::UnknownToken("-6".into())));
    assert_eq!(Rules::default().check_hand(&hand("-6 4")), Err(PuzzleError::NegativeCard(-6)));
    assert_eq!(Solver::new(Rules::default()).first(&hand("-6 -4")), Err(Undecided));
}

#[test]
fn a_negative_card_is_written_in_brackets() {
    let cards = hand("-6 -4");
    let expr = Solver::new(signed()).solutions(&cards).unwrap()[0].expr();
    assert_eq!([expr.to_string(), format!("{expr:#}")], ["(-6)*(-4)", "(−6) × (−4)"]);
    assert_eq!(judge_answer("-6*-4=24", &cards, signed()), Ok(expr));
    assert_eq!(judge_answer("6*4", &cards, signed()), Err(Mistake::WrongSign(-6)));
    let whole = signed().with_steps(Steps::Whole);
    assert!(judge_answer("(-6)*2*(-2)", &hand("-6 -2 2"), whole).is_ok());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_solver_finds_every_expression(cards in vec(-13..=13i16, 2..=4), goal in -30..30) {
        let (hand, rules) = (Hand::new(&cards).unwrap(), signed().with_target(goal).unwrap());
        let counts = tree_counts(hand.values(), Steps::Any);
        let expected = counts.get(&i128::from(goal).into()).copied().unwrap_or(0);
        let mut solver = Solver::new(rules);
        prop_assert_eq!(solver.first(&hand).unwrap().is_some(), expected > 0);
        let mut listed = 0;
        for (solution, expressions) in solver.expressions(&hand).unwrap() {
            assert_is_accepted(solution.expr(), &hand, rules);
            listed += expressions.len() as u64;
        }
        prop_assert_eq!(listed, expected);
    }
}

#[test]
fn a_card_with_the_wrong_sign_is_named() {
    let rules = Rules::default().with_signs(Signs::Red);
    for (text, card) in [("(3-2)*6*4", -3), ("-4*-6*(-3+2)", 4)] {
        let cards = Hand::new(&[-3, 4, -6, 2]).unwrap();
        assert_eq!(judge_answer(text, &cards, rules), Err(Mistake::WrongSign(card)));
    }
}
