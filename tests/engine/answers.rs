use niu24::twenty_four::*;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::solver_properties::puzzles;
use crate::support::{hand, seeded, target};

fn judged(text: &str, cards: &str) -> Result<String, Mistake> {
    judge_answer(text, &hand(cards), Rules::default()).map(|expr| expr.to_string())
}

#[test]
fn answers_are_read_as_people_type_them() {
    for text in [
        "4*(1+2+3)",
        "4x(1+2+3)",
        "4 X [1+2+3]",
        "4×{1+2+3}=",
        "4·((a+2)+(3)) = 24",
        "４＊（１＋２＋３）＝２４",
        "4(1+2+3)",
        "(4)(A+2+3)",
        "4【1+2+3】\u{200B}",
    ] {
        assert_eq!(judged(text, "1 2 3 4"), Ok("4*(1+2+3)".into()), "{text}");
    }
    assert_eq!(judged("(1+2+3)4", "1 2 3 4"), Ok("(1+2+3)*4".into()));
    assert_eq!(judged("8÷(3−8/3)", "3 3 8 8"), Ok("8/(3-8/3)".into()));
    assert_eq!(judged("(k–J)*q*A", "1 11 12 13"), Ok("(13-11)*12*1".into()));
    let tens = Rules::default().with_faces(Faces::Ten);
    assert!(judge_answer("K+Q+4", &hand("4 10 10"), tens).is_ok());
    assert!(judge_answer("1-4=-3", &hand("1 4"), target(-3)).is_ok());
}

#[test]
fn a_wrong_answer_is_told_why() {
    let syntax = |position, found| Mistake::Syntax { position, found };
    for (text, mistake) in [
        ("4*7-2-3", Mistake::WrongValue(23.into())),
        ("4*7-2-3=24", Mistake::WrongValue(23.into())),
        ("2*3*4", Mistake::LeftOut(vec![7])),
        ("4*7-4+2+3", Mistake::UsedTooOften { value: 4, used: 2, held: 1 }),
        ("3*8", Mistake::NotInHand("8".into())),
        ("99999999999999999999999", Mistake::NotInHand("99999999999999999999999".into())),
        ("27-3*4", Mistake::JoinedDigits("27".into())),
        ("2/(7-3-4)", Mistake::DividesByZero),
        ("2^3+4+7", Mistake::Refused(Refusal::Power)),
        ("2**3", Mistake::Refused(Refusal::Power)),
        ("4！", Mistake::Refused(Refusal::Factorial)),
        ("√4", Mistake::Refused(Refusal::Root)),
        ("2.4*(3+7)", Mistake::Refused(Refusal::Decimal)),
        ("-2+3", Mistake::Refused(Refusal::Negation)),
        ("2+*3", syntax(3, Some('*'))),
        ("2 3", syntax(3, Some('3'))),
        ("2+3+", syntax(5, None)),
        ("(2+3]", syntax(5, Some(']'))),
        ("牛+3", syntax(1, Some('牛'))),
        ("2*(3+4", Mistake::Unclosed { position: 3 }),
        ("(2*7-4)*3=25", Mistake::WrongValue(30.into())),
        ("(7+3-4)*2*1", Mistake::NotInHand("1".into())),
        (" ", Mistake::Empty),
    ] {
        assert_eq!(judged(text, "2 3 4 7"), Err(mistake), "{text}");
    }
    let whole = Rules::default().with_steps(Steps::Whole);
    let refused = judge_answer("8/(3-8/3)", &hand("3 3 8 8"), whole);
    assert!(
        matches!(refused, Err(Mistake::ForbiddenStep(step)) if step.result == Value::new(8, 3))
    );
}

#[test]
fn the_limits_are_exact() {
    let nested = |depth| format!("{}4*6{}", "(".repeat(depth), ")".repeat(depth));
    assert!(judged(&nested(50), "4 6").is_ok());
    assert_eq!(judged(&nested(51), "4 6"), Err(Mistake::TooDeep));
    assert!(judged(&format!("{:2000}", "4*6"), "4 6").is_ok());
    assert_eq!(judged(&format!("{:2001}", "4*6"), "4 6"), Err(Mistake::TooLong));
    let too_often = Mistake::UsedTooOften { value: 999, used: 500, held: 2 };
    assert_eq!(judged(&["999"; 500].join("*"), "999 999"), Err(too_often));
}

#[test]
fn a_board_refuses_what_is_no_move() {
    let board = Board::new(&[4, 0], Rules::default()).unwrap();
    assert_eq!(board.merge(0, Op::Div, 1), Err(Mistake::DividesByZero));
    assert_eq!(board.merge(0, Op::Add, 0), Err(Mistake::Empty));
    assert_eq!(board.merge(0, Op::Add, 7), Err(Mistake::Empty));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_displayed_expression_is_judged_right((hand, rules) in puzzles(2..=4)) {
        for expr in Solver::new(rules).expressions(&hand).unwrap().into_iter().flat_map(|it| it.1) {
            assert_eq!(judge_answer(&format!("{expr:#}"), &hand, rules), Ok(expr));
            assert_eq!(judge_answer(&expr.to_string(), &hand, rules), Ok(expr));
        }
    }

    #[test]
    fn following_hints_ends_in_a_solution((hand, rules) in puzzles(2..=6), op in any::<Index>()) {
        let start = Board::new(hand.values(), rules).unwrap();
        assert_eq!(start.hint().unwrap().is_some(), Solver::new(rules).first(&hand).unwrap().is_some());
        let strayed = start.merge(0, *op.get(&Op::ALL), 1);
        for mut board in [Ok(start), strayed].into_iter().flatten() {
            let Some(mut hint) = board.hint().unwrap() else { continue };
            while let Some((left, op, right)) = hint.next {
                board = board.merge(left, op, right).unwrap();
                hint = board.hint().unwrap().unwrap();
            }
            assert_eq!(judge_answer(&board.solution().unwrap().to_string(), &hand, rules), Ok(hint.answer));
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_text_gets_a_judgement(text in "\\PC{0,30}|[-+*/()\\[\\]=1234Ax .]{0,14}") {
        if let Ok(expr) = judge_answer(&text, &hand("1 2"), target(3)) {
            assert!(["1+2", "2+1"].contains(&expr.to_string().as_str()));
        }
    }
}
