//! Answers that show their working, in the forms that people write.

use std::time::{Duration, Instant};

use niu24::twenty_four::*;

use crate::support::{hand, target};

/// The expression, or the mistake in words.
fn judged(text: &str, cards: &str, rules: Rules) -> String {
    judge_answer(text, &hand(cards), rules).map_or_else(|it| it.to_string(), |it| it.to_string())
}

fn assert_all(cards: &str, expression: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(judged(text, cards, Rules::default()), expression, "{text}");
    }
}

#[test]
fn steps_may_be_parted_in_any_way() {
    for between in
        [",", ", ", ";", "，", "；", "、", "。", ". ", " ", "\n", "\r\n", "，\u{3000}", r" \\ "]
    {
        let parted = |steps: &str| steps.replace('|', between);
        assert_all(
            "2 3 6 9",
            "(9-3)*(6-2)",
            &[
                &parted("9-3=6|6-2=4|6*4=24"),
                &parted("9 - 3 = 6|6 - 2 = 4|6 * 4 = 24"),
                &parted("6=9-3|4=6-2|24=6*4"),
                &parted("(9-3)=6|(6-2)=4|(6)(4)=24"),
                &parted("九减三得六|六減二得四|六乘四等於二十四"),
            ],
        );
        assert_all("1 2 4 10", "(1-4)*(2-10)", &[&parted("1-4=-3|2-10=-8|-3*-8=24")]);
        assert_all("3 3 8 8", "8/(3-8/3)", &[&parted("8/3=8/3|3-8/3=1/3|8/(1/3)=24")]);
    }
}

#[test]
fn chains_simplifications_and_mixtures() {
    assert_all(
        "2 3 6 9",
        "6/2*9-3",
        &[
            "6/2=3*9=27-3=24",
            "6/2=3 *9=27 -3=24",
            "6/2*9-3=3*9-3=27-3=24",
            "6/2=3*9=27, 27-3=24",
            "6/2=3*9-3=27-3=24",
        ],
    );
    assert_all(
        "2 3 6 9",
        "(9-3)*(6-2)",
        &[
            "(9-3)×(6-2)=6×4=24",
            "(9-3)×(6-2)\n=6×4\n=24",
            "(9-3) (6-2) = 6 (4) = 24",
            "9-3=6*(6-2)=6*4=24",
            "6-2=4, (9-3)*4=6*4=24",
            "24=(9-3)(6-2)",
            "24 = (9-3) (6-2)",
            "24=6*4=(9-3)(6-2)",
            "24=(9-3)(6-2)=6*4",
        ],
    );
    assert_all("1 2 2 6", "2*2*1*6", &["2*2=4*1=4*6=24"]);
    assert_all("2 2 6", "2*2*6", &["2*2=4*1=4*6=24"]);
}

#[test]
fn a_number_is_a_card_before_it_is_a_result() {
    assert_all("2 3 6 9", "3*9-6/2", &["6/2, 3*9, 27-3", "6、2=3、3*9=27、27-3=24"]);
    assert_all("2 3 6 9", "6/2*9-3", &["6/2=3.0, 3.0*9=27, 27-3=24"]);
}

#[test]
fn words_keyboards_and_chats() {
    assert_all(
        "2 3 6 9",
        "(9-3)*(6-2)",
        &[
            "(9-3)*(6-2)=24。",
            "(9-3)*(6-2).",
            "(9-3)*(6-2) = 24!!",
            "9减3等于6，6减2得4，6乘以4等于24",
            "（九减去三）乘（六减二），等于二十四。",
            "先算9-3=6，再算6-2=4，最后6×4=24",
            "①9-3=6 ②6-2=4 ③6×4=24",
            "First 9 minus 3 is 6, then 6 minus 2 is 4, then 6 times 4 makes 24.",
            "(9 minus 3) times (6 minus 2) equals 24",
            r"(9-3)\*(6-2)",
            r"\(9\-3\)\*\(6\-2\)\=24",
            r"(9-3) \times (6-2)",
            r"$\left(9-3\right)\,\cdot\,\left(6-2\right) = \boxed{24}$",
            r"\(9-3=6\), \(6-2=4\), \[6\times4=24\]",
            "`(9-3)*(6-2)`",
        ],
    );
    assert_all(
        "2 3 6 9",
        "6/2*9-3",
        &["6、2*9-3", "6:2*9-3", "6：2＊9－3", "6除以2乘9減3", r"6 \div 2 \times 9 - 3"],
    );
}

#[test]
fn results_may_be_fractions_decimals_or_negative() {
    assert_all(
        "3 3 8 8",
        "8/(3-8/3)",
        &[
            "8、(3-8、3)",
            "3-8/3=1/3, 8÷1/3=24",
            "3-8/3=1/3, 8/1/3=24",
            "3-8、3=1、3，8、（1、3）=24",
            "1/3=3-8/3, 24=8÷1/3",
            "8÷3=16/6, 3-16/6=2/6, 8÷2/6=24",
            "8/(3-8/3)=8/(9/3-8/3)=8÷1/3=8*3=24",
            r"\frac{8}{3-\frac{8}{3}} = \dfrac{8}{\frac{1}{3}} = 24",
            r"3-\frac{8}{3}=\frac{1}{3}, 8\div\frac{1}{3}=24",
        ],
    );
    assert_all(
        "1 5 5 5",
        "(5-1/5)*5",
        &["1/5=0.2, 5-0.2=4.8, 4.8*5=24", "1/5=.2 5-1/5=4.80 24/5*5=24.0.", "(5-1/5)*5=25-1=24"],
    );
    assert_all(
        "1 2 4 10",
        "(1-4)*(2-10)",
        &[
            "1-4=-3, 2-10=-8, (-3)*(-8)=24",
            "1-4=-3*(2-10)=24",
            "1减4得负3，2减10得负8，负3乘负8得24",
        ],
    );
    assert_eq!(judged("-3=1-4", "1 4", target(-3)), "1-4");
}

#[test]
fn wrong_working_is_told_why() {
    for (text, why) in [
        ("9-3=5, 6-2=4, 5*4=20", "9 − 3 is 6, not 5"),
        ("9-3=5 (6-2)*5=20", "9 − 3 is 6, not 5"),
        ("9-3=5*(6-2)=20", "9 − 3 is 6, not 5"),
        ("5=9-3, 6-2=4, 5*4=20", "9 − 3 is 6, not 5"),
        ("6/2=3*9=28-3=25", "3 × 9 is 27, not 28"),
        ("9-3=6, 6-2=4, 6+4=24", "6 + 4 is 10, not 24"),
        ("(9-3)(6-2)=6*5=24", "(9 − 3) × (6 − 2) is 24, not 6 × 5"),
        ("(9-3)(6-2)=6*4=24=25", "6 × 4 is 24, not 25"),
        ("(9-3)(6-2)=24/0", "(9 − 3) × (6 − 2) is 24, not 24 ÷ 0"),
        ("2/3=0.667, 6*9=54", "2 ÷ 3 is 2/3, not 0.667"),
        ("2/3=2/3, 6÷2/3=8", "6 ÷ 2/3 is 9, not 8"),
        ("(9-3)*(6-2)=25", "it comes to 24, not 25"),
        ("25=(9-3)*(6-2)", "it comes to 24, not 25"),
        ("24 = (9-3) (6+2)", "it comes to 48"),
        ("9-3=6, 6-2=4, 6+4=10", "it comes to 10"),
        ("9-3=6, 6*4=24", "4 is not in the hand"),
        ("6*4=24, 9-3=6", "4 is not in the hand"),
        ("6/2=3*8=24", "8 is not in the hand"),
        ("9+3=12, 24/2*2=24, 6", "24 is not in the hand"),
        ("24=24", "24 is not in the hand"),
        ("9+3=12, 12*2=24", "[6] are left out"),
        ("9+3=12*2=24*6*6", "6 is used 2 times, but the hand has 1"),
        ("9+3=12, 6-2=4, 12+12=24", "12 is already used"),
        ("9+3=12, 6-2=4, 2*12=24", "2 is used 2 times, but the hand has 1"),
        ("9+3=12, 6*2=12", "12 is left over"),
        ("9-3=6, 6-6=0, 2/0", "it divides by zero"),
        ("9-3=6, 6-2.5=3.5", "Decimal is not allowed"),
        ("9-3=6, -6*(2-6)=24", "Negation is not allowed"),
        ("(9-3)(6-2)=4!", "Factorial is not allowed"),
        ("6除2乘9减3", "除 can be read either way round, unlike 除以"),
        ("9-3=66-2=4", "9 − 3 is 6, not 66"),
        ("9-3 6-2 6*4", "there is a mistake at position 5"),
        ("(9-3)(6-2)==24", "there is a mistake at position 12"),
        (r"6\2*9-3", "there is a mistake at position 2"),
        ("。", "there is no answer"),
    ] {
        assert_eq!(judged(text, "2 3 6 9", Rules::default()), why, "{text}");
    }
}

#[test]
fn working_obeys_whole_steps() {
    let whole = Rules::default().with_steps(Steps::Whole);
    for (text, cards, result) in [
        ("8/3=8/3, 3-8/3=1/3, 8/(1/3)=24", "3 3 8 8", "8/3"),
        ("2+1=3/2=1.5*16=24", "1 2 2 16", "3/2"),
        ("1-4=-3, 2-10=-8, -3*-8=24", "1 2 4 10", "-3"),
    ] {
        assert!(judge_answer(text, &hand(cards), Rules::default()).is_ok(), "{text}");
        let why = format!("the rules forbid the step that gives {result}");
        assert_eq!(judged(text, cards, whole), why);
    }
}

#[test]
fn the_longest_and_most_ambiguous_texts_are_judged_at_once() {
    let limit = i128::MAX;
    let huge = format!("=-{limit}-1+{limit}/2*{limit}/0.{limit}");
    for cards in ["1 1 1 1 1 1 1 1 1 1", "1 2 3 4 5 6 7 8 9 10", "1 1 1 1 11 11 11 111 111 111"] {
        for (start, piece) in [
            ("1*1", "=1*1"),
            ("1*1", " (1)=1"),
            (
                "1*1=1+2+3-5=1+4+6-10=1+2+7-9=1+3+4-7=1+2+6-8=1+4+5-9=1+3+7-10",
                "=1+2/3-2/3+4/5-4/5+6/7-6/7",
            ),
            ("1/2", "/3"),
            ("1/2", ",1/2=1/2"),
            ("111111111111111111111", "1"),
            ("1*1", &huge),
            ("", r"\frac{"),
        ] {
            let text = start.to_owned() + &piece.repeat((2000 - start.len()) / piece.len());
            let clock = Instant::now();
            assert!(judge_answer(&text, &hand(cards), Rules::default()).is_err());
            assert!(clock.elapsed() < Duration::from_secs(2), "{piece}");
        }
    }
    let ones = hand(&["1"; 10].join(" "));
    assert!(judge_answer(&["1*1"; 400].join("="), &ones, target(1)).is_ok());
}
