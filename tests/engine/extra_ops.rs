//! Powers, roots and factorials.

use std::collections::BTreeSet;

use niu24::twenty_four::Op::{Fact, Pow, Root};
use niu24::twenty_four::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;

use crate::support::{hand, seeded, target};

pub fn with(extra: &[Op]) -> Rules {
    Rules::default().with_ops(&[&Op::ALL, extra].concat()).unwrap()
}

fn plain_result(a: Value, op: Op, b: Value) -> Option<Value> {
    let bound = 1_000_000_000_000;
    let within = |it: Value| (it.numer().abs() <= bound && *it.denom() <= bound).then_some(it);
    let (zero, one) = (Value::from(0), Value::from(1));
    within(match op {
        Op::Add => a + b,
        Op::Sub => a - b,
        Op::Mul => a * b,
        Op::Div => (b != zero).then(|| a / b)?,
        Pow if !b.is_integer() || (a == zero && b <= zero) => return None,
        Pow if a == zero => zero,
        Pow if a * a == one => a.pow((b.to_integer() % 2) as i32),
        Pow => {
            let base = if b < zero { a.recip() } else { a };
            (0..b.to_integer().abs()).try_fold(one, |power, _| within(power * base))?
        }
        Root => {
            let root = Value::new(a.numer().checked_isqrt()?, a.denom().isqrt());
            (root * root == a).then_some(root)?
        }
        Fact if !a.is_integer() || a < zero => return None,
        Fact => (1..=a.to_integer()).try_fold(one, |product, factor| within(product * factor))?,
    })
}

/// Every value that all the cards make, found forwards and with nothing left out.
fn plain_values(cards: &[i16], rules: Rules) -> BTreeSet<Value> {
    let (unary, binary): (Vec<_>, Vec<_>) = rules.ops().into_iter().partition(|op| op.is_unary());
    let step = |a, op, b| plain_result(a, op, b).filter(|&it| rules.allows_step(it));
    let mut waiting = Vec::new();
    if let [card] = *cards {
        waiting.push(Value::from(i128::from(card)));
    }
    for mask in 1..(1 << cards.len()) - 1 {
        let [left, right] = [mask, !mask].map(|mask: i32| {
            let chosen = (0..cards.len()).filter(|place| mask >> place & 1 == 1);
            plain_values(&chosen.map(|place| cards[place]).collect::<Vec<_>>(), rules)
        });
        for (&a, &b) in left.iter().flat_map(|a| right.iter().map(move |b| (a, b))) {
            waiting.extend(binary.iter().filter_map(|&op| step(a, op, b)));
        }
    }
    let mut values = BTreeSet::new();
    while let Some(value) = waiting.pop() {
        if values.insert(value) {
            waiting.extend(unary.iter().filter_map(|&op| step(value, op, value)));
        }
    }
    values
}

pub fn assert_is_accepted(expr: Expr, hand: &Hand, rules: Rules) {
    for text in [expr.to_string(), format!("{expr:#}")] {
        let judged = judge_answer(&text, hand, rules).unwrap_or_else(|why| panic!("{text}: {why}"));
        assert_eq!(judged.value(), Some(i128::from(rules.target()).into()), "{text}");
    }
    let json = serde_json::to_string(&expr).unwrap();
    assert_eq!(serde_json::from_str::<Expr>(&json).unwrap(), expr);
}

#[test]
fn the_odds_of_four_cards() {
    for (extra, hands, deals) in [
        (&[Pow][..], 1414, 23491),
        (&[Root], 1673, 27015),
        (&[Fact], 1769, 28164),
        (&[Pow, Root], 1710, 27551),
        (&[Pow, Fact], 1771, 28188),
        (&[Root, Fact], 1807, 28496),
        (&[Pow, Root, Fact], 1807, 28496),
    ] {
        let odds = odds(with(extra), Deal::default(), &mut |_| {}).unwrap();
        assert_eq!((odds.hands.count(), odds.deals.count()), (hands, deals), "{extra:?}");
    }
}

#[test]
fn thirteen_hands_remain_and_every_other_has_an_answer_that_is_accepted() {
    let rules = with(&Op::EXTRA);
    let catalogue = Catalogue::new(rules, Deal::default(), &mut |_| {}).unwrap();
    let mut left = Vec::new();
    for entry in catalogue.entries {
        match entry.example {
            Some(expr) => assert_is_accepted(expr, &entry.hand, rules),
            None => left.push(entry.hand.to_string()),
        }
        assert_eq!(entry.level.is_some(), entry.is_solvable());
    }
    assert_eq!(
        left.join(", "),
        "1 7 7 13, 1 11 11 11, 1 13 13 13, 6 6 7 7, 6 6 13 13, 6 7 7 13, 7 7 7 7, 7 7 7 13, \
         7 7 13 13, 7 13 13 13, 10 11 11 11, 11 11 11 11, 13 13 13 13"
    );
}

#[test]
fn the_simplest_way_has_the_fewest_of_them() {
    let mut solver = Solver::new(with(&Op::EXTRA));
    let mut simplest = |cards| solver.solutions(&hand(cards)).unwrap()[0].expr();
    assert_eq!(simplest("1 1 1 1").to_string(), "(1+1+1+1)!");
    assert!(!simplest("2 3 6 9").has_extra_ops());
    assert_eq!(simplest("3 3 8 8").steps().len(), 4);
}

#[test]
fn typed_forms_and_their_mistakes() {
    let rules = with(&Op::EXTRA);
    for (cards, text, expected) in [
        ("2 3 3", "2^3*3", "2^3*3"),
        ("2 3 3", "2**3 x 3 = 24!", "2^3*3"),
        ("2 3 3", "2³×3", "2^3*3"),
        ("2 3 3", "2的3次方是8，三八二十四", "3*2^3"),
        ("2 3 3", r"2^{3} \times 3", "2^3*3"),
        ("8 9", "8√9", "8*sqrt(9)"),
        ("8 9", "sqrt(9)=3 3*8=24", "sqrt(9)*8"),
        ("8 9", r"\sqrt{9}\cdot 8", "sqrt(9)*8"),
        ("8 9", "根号九乘八", "sqrt(9)*8"),
        ("1 3", "1+3=4, 4!=24!", "(1+3)!"),
        ("1 3", "1+3=4!=24", "(1+3)!"),
        ("1 16", "(√16)!/1", "(sqrt(16))!/1"),
        ("4 6", "4*6=24!", "4*6"),
        ("1 4 6", "4*6=24!*1=24", "a numerator or denominator is above 10^12"),
        ("4 9", "sqrt(9)!*4", "(sqrt(9))!*4"),
        ("2 3 8", "sqrt(3)^2*8", "a root must come out exactly"),
        (
            "1 2 3 6",
            "1-3=-2, -2^2*6",
            "a negative number needs brackets before a power or a factorial",
        ),
        ("1 3", "1+3=4, 4!=25", "4! is 24, not 25"),
        ("3 8", "√8*3", "a root must come out exactly"),
        ("1 2 4", "4^(1/2)", "an exponent must be whole"),
        ("1 1 2", "(1-1)^(2-2)", "2 is used 2 times, but the hand has 1"),
        ("0 0", "0^0", "0 is raised only to a positive power"),
        ("1 3", "(1-3)!", "a factorial is of a whole number, zero or more"),
        ("13 13", "13^13", "a numerator or denominator is above 10^12"),
        ("1 24", &format!("{}1*24", "√".repeat(30)), "it has too many roots and factorials"),
        ("1 24", &format!("{}1*24", "√".repeat(900)), "the brackets are nested too deep"),
    ] {
        let judged = judge_answer(text, &hand(cards), rules);
        assert_eq!(
            judged.map_or_else(|it| it.to_string(), |it| it.to_string()),
            expected,
            "{text}"
        );
    }
    let refused = judge_answer("(1+3)!", &hand("1 3"), with(&[Pow, Root]));
    assert_eq!(refused, Err(Mistake::Refused(Refusal::Factorial)));
}

#[test]
fn past_the_limits_nothing_is_claimed() {
    let rules = with(&[Fact]);
    let six = hand("1 2 3 4 5 6");
    assert_eq!(rules.check_hand(&six), Err(PuzzleError::TooManyCards { most: 5, cards: 6 }));
    assert_eq!(Solver::new(rules).first(&six), Err(Undecided));
    assert!(Board::new(six.values(), rules).is_err());
    let five = Deal::new(5, 13, Decks::Endless).unwrap();
    assert_eq!(odds(rules, five, &mut |_| {}), Err(Undecided));
    assert_eq!(Solver::new(rules).count_expressions(&hand("1 3")), Ok(None));
}

fn puzzles(cards: impl Strategy<Value = Vec<i16>>) -> impl Strategy<Value = (Hand, Rules)> {
    let ops = (subsequence(&Op::ALL, 0..=4), subsequence(&Op::EXTRA, 1..=3));
    (cards, ops, any::<bool>()).prop_map(|(cards, (usual, extra), is_whole)| {
        let signs = if cards.iter().any(|&it| it < 0) { Signs::Red } else { Signs::None };
        let rules = Rules::default().with_ops(&[usual, extra].concat()).unwrap().with_signs(signs);
        let steps = if is_whole { Steps::Whole } else { Steps::Any };
        (Hand::new(&cards).unwrap(), rules.with_steps(steps))
    })
}

fn assert_agrees_with_plain(hand: Hand, rules: Rules) {
    let values = plain_values(hand.values(), rules);
    let mut whole = values.iter().filter(|it| it.is_integer()).map(Value::to_integer);
    let largest = whole.rfind(|it| it.abs() <= Rules::MAX_TARGET.into());
    for goal in [-1, 0, 1, 2, 24, 97, largest.unwrap_or(5) as i32] {
        let rules = rules.with_target(goal).unwrap();
        let mut solver = Solver::new(rules);
        let is_made = values.contains(&i128::from(goal).into());
        let first = solver.first(&hand).unwrap();
        assert_eq!(first.is_some(), is_made, "{hand} to {goal} under {rules:?}");
        let listed =
            if hand.size() < 5 { solver.solutions(&hand).unwrap() } else { Vec::from_iter(first) };
        assert_eq!(!listed.is_empty(), is_made);
        listed.iter().chain(&first).for_each(|it| assert_is_accepted(it.expr(), &hand, rules));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_search_agrees_with_a_plain_one(
        (hand, rules) in puzzles(prop_oneof![vec(0..=13i16, 2..=4), vec(-4..=4i16, 2..=4)]),
    ) {
        assert_agrees_with_plain(hand, rules);
    }

    #[test]
    fn hints_lead_to_the_target(cards in vec(1..=13i16, 2..=4), goal in 0..40, uses_any: bool) {
        let rules = target(goal).with_extra_ops().with_any_cards(uses_any);
        let mut board = Board::new(&cards, rules).unwrap();
        let is_solvable = Solver::new(rules).first(&Hand::new(&cards).unwrap()).unwrap().is_some();
        while let Some(Hint { next: Some((left, op, right)), .. }) = board.hint().unwrap() {
            board = board.merge(left, op, right).unwrap();
        }
        prop_assert_eq!(board.solution().is_some(), is_solvable);
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn so_it_does_for_five_cards((hand, rules) in puzzles(vec(0..=2i16, 5))) {
        assert_agrees_with_plain(hand, rules);
    }
}
