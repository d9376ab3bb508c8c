//! Random solutions, written out as people write them.

use niu24::twenty_four::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::plain::evaluate;
use crate::support::{hand, seeded, target};

/// Cards merged at random, and the rules under which that solves them.
fn solutions() -> impl Strategy<Value = (Expr, Hand, Rules)> {
    let merges = vec((any::<Index>(), select(&Op::ALL[..]), any::<Index>()), 9);
    let cards = prop_oneof![vec(0..=13i16, 2..=6), vec(1..=3i16, 2..=10)];
    (cards, merges).prop_filter_map("no whole target", |(cards, merges)| {
        let mut board = Board::new(&cards, Rules::default()).ok()?;
        for (left, op, right) in &merges[..cards.len() - 1] {
            let mut slots: Vec<_> = board.piles().map(|pile| pile.0).collect();
            let left = slots.remove(left.index(slots.len()));
            board = board.merge(left, *op, *right.get(&slots)).ok()?;
        }
        let (_, expr, value) = board.piles().next()?;
        let whole = value.is_integer().then(|| value.to_integer().try_into().ok())??;
        Some((expr, Hand::new(&cards).ok()?, Rules::default().with_target(whole).ok()?))
    })
}

fn operation(step: &Step) -> String {
    format!("{}{}{}", step.left, step.op.symbol(), step.right)
}

fn as_steps(steps: &[Step], between: &str) -> String {
    let lines: Vec<_> = steps.iter().map(|it| format!("{}={}", operation(it), it.result)).collect();
    lines.join(between)
}

/// Runs on wherever a step starts from the result before it.
fn as_chains(steps: &[Step]) -> String {
    let mut text = operation(&steps[0]);
    for pair in steps.windows(2) {
        if pair[0].result != pair[1].left {
            text += &format!("={}, ", pair[0].result);
        } else {
            text += "=";
        }
        text += &operation(&pair[1]);
    }
    format!("{text}={}", steps[steps.len() - 1].result)
}

fn as_simplification(expr: Expr, last: &Step) -> String {
    format!("{expr}={}={}", operation(last), last.result)
}

fn in_chinese(text: &str) -> String {
    let words =
        [("+", "加"), ("−", "减"), ("-", "负"), ("×", "乘以"), ("÷", "除以"), ("=", "等于")];
    words.iter().fold(text.to_owned(), |text, (sign, word)| text.replace(sign, word)) + "。"
}

fn every_form(expr: Expr, steps: &[Step]) -> [String; 6] {
    let last = &steps[steps.len() - 1];
    [
        as_steps(steps, ", "),
        as_steps(steps, " "),
        as_chains(steps),
        in_chinese(&as_steps(steps, "，")),
        as_simplification(expr, last),
        format!("{}={expr:#}", last.result),
    ]
}

/// Writes each step by a pattern, in which `#` is its number in the list.
fn listed(steps: &[Step], pattern: &str, between: &str) -> String {
    let line = |(place, step): (usize, &Step)| {
        let line = pattern.replace('#', &(place + 1).to_string()).replace('@', &operation(step));
        line.replace('%', &step.result.to_string())
    };
    steps.iter().enumerate().map(line).collect::<Vec<_>>().join(between)
}

/// Leaves out the first operand wherever it is the result before.
fn going_on(steps: &[Step]) -> String {
    let mut text = as_steps(&steps[..1], "");
    for pair in steps.windows(2) {
        let Step { left, op, right, result, .. } = pair[1];
        let goes_on = pair[0].result == left && left.is_integer() && left >= Value::from(0);
        let start = if goes_on && op != Op::Sub { String::new() } else { left.to_string() };
        text += &format!(", {start}{}{right}={result}", op.symbol());
    }
    text
}

fn in_english(steps: &[Step]) -> String {
    let words = [("+", " plus "), ("−", " minus "), ("×", " times "), ("÷", " divided by ")];
    let text = listed(steps, "@ gives me %", ", and then ");
    words.iter().fold(text, |text, (sign, word)| text.replace(sign, word))
}

/// Recites each product of two digits from the times tables.
fn recited(steps: &[Step]) -> String {
    let digit = |value: Value| {
        let place = usize::try_from(value.to_integer() - 1).ok().filter(|_| value.is_integer())?;
        "一二三四五六七八九".chars().nth(place)
    };
    let line = |step: &Step| match digit(step.left).zip(digit(step.right)) {
        Some((left, right)) if step.op == Op::Mul => format!("{left}{right}得{}", step.result),
        _ => format!("{}就是{}", operation(step), step.result),
    };
    steps.iter().map(line).collect::<Vec<_>>().join("，")
}

fn with_mixed_numbers(steps: &[Step]) -> String {
    let mixed = |value: Value| match value > Value::from(1) && !value.is_integer() {
        true => format!("{} {}", value.trunc(), value.fract()),
        false => value.to_string(),
    };
    let line = |it: &Step| {
        format!(
            "({}){}({}) = {}",
            mixed(it.left),
            it.op.symbol(),
            mixed(it.right),
            mixed(it.result)
        )
    };
    steps.iter().map(line).collect::<Vec<_>>().join("; ")
}

fn spoken_forms(steps: &[Step]) -> [String; 10] {
    let (last, earlier) = steps.split_last().unwrap();
    [
        listed(steps, "#. @=%", " "),
        listed(steps, "Step #: @ = %", "\n"),
        listed(steps, "[@=%]", " "),
        listed(steps, "@ → %", ", "),
        format!("答：{}", recited(steps)),
        going_on(steps),
        in_english(steps),
        with_mixed_numbers(steps),
        as_steps(&[&[*last], earlier].concat(), ", "),
        as_steps(&[&[*last], steps].concat(), ", "),
    ]
}

fn assert_solves(expr: Expr, hand: &Hand, rules: Rules) {
    let target = Value::from(i128::from(rules.target()));
    assert_eq!(evaluate(&expr.to_string()), (target, hand.values().to_vec()), "{expr}");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_solution_is_right_in_every_form((expr, hand, rules) in solutions()) {
        for text in every_form(expr, &expr.steps()) {
            let judged = judge_answer(&text, &hand, rules);
            assert_solves(judged.unwrap_or_else(|why| panic!("{text}: {why}")), &hand, rules);
        }
    }

    #[test]
    fn one_false_result_makes_it_wrong((expr, hand, rules) in solutions(), place in any::<Index>()) {
        let mut steps = expr.steps();
        let place = place.index(steps.len());
        steps[place].result += Value::new(1, 1009);
        let forms = if place + 1 == steps.len() { 6 } else { 4 };
        for text in &every_form(expr, &steps)[..forms] {
            assert!(judge_answer(text, &hand, rules).is_err(), "{text}");
        }
    }

    #[test]
    fn so_it_is_as_people_say_it((expr, hand, rules) in solutions(), place in any::<Index>()) {
        let mut steps = expr.steps();
        for text in spoken_forms(&steps) {
            let judged = judge_answer(&text, &hand, rules);
            assert_solves(judged.unwrap_or_else(|why| panic!("{text}: {why}")), &hand, rules);
        }
        let place = place.index(steps.len());
        steps[place].result += Value::from(1009);
        for text in spoken_forms(&steps) {
            assert!(judge_answer(&text, &hand, rules).is_err(), "{text}");
        }
    }

    #[test]
    fn working_fits_no_other_hand((expr, hand, rules) in solutions()) {
        let other = Hand::new(&[&hand.values()[1..], &[997]].concat()).unwrap();
        for text in every_form(expr, &expr.steps()) {
            if let Ok(expr) = judge_answer(&text, &other, rules) {
                assert_solves(expr, &other, rules);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn whatever_is_accepted_is_a_solution(
        text in r"([1-3][-+*/][1-3][-+*/=, ]{1,2}){1,3}[1-3]?|([-+*/=, .、(){}0-3十百二除!]|\\frac|\\\(|\\\)|9{38}){0,16}",
    ) {
        let hand = hand("1 2 3");
        let rules = target(1);
        if let Ok(expr) = judge_answer(&text, &hand, rules) {
            assert_solves(expr, &hand, rules);
        }
    }

    #[test]
    fn no_words_make_it_panic_or_take_other_cards(
        text in r"([-+*/=,. ()\[\]0-3二三得又!^√²→:、⅓]|分之|的和|的|次方|1\. |2\. |and|by|from|add|subtract|twenty|twos |\*\*|9{19}){0,14}",
    ) {
        let hand = hand("-1 2 3");
        let rules = target(1).with_extra_ops().with_signs(Signs::Red);
        if let Ok(expr) = judge_answer(&text, &hand, rules) {
            let cards = Hand::new(&expr.cards().collect::<Vec<_>>());
            assert_eq!((cards, expr.value()), (Ok(hand), Some(Value::from(1))), "{text}");
        }
    }
}
