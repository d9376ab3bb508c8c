use std::collections::HashSet;
use std::ops::RangeInclusive;

use niu24::twenty_four::*;
use num_traits::Signed;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::plain::{evaluate, tree_counts};
use crate::support::{seeded, target};

fn value_of(rules: Rules) -> Value {
    Value::from(i128::from(rules.target()))
}

fn steps() -> impl Strategy<Value = Steps> {
    prop_oneof![2 => Just(Steps::Any), 1 => Just(Steps::Whole)]
}

fn hands(sizes: RangeInclusive<usize>) -> impl Strategy<Value = Hand> {
    let mixed = prop_oneof![0..=13i16, 0..=999i16, 997..=999i16];
    let cards =
        prop_oneof![vec(0..=4i16, sizes.clone()), vec(0..=13i16, sizes.clone()), vec(mixed, sizes)];
    cards.prop_map(|cards| Hand::new(&cards).unwrap())
}

/// A hand with a small target, or with one that it is known to make.
pub fn puzzles(sizes: RangeInclusive<usize>) -> impl Strategy<Value = (Hand, Rules)> {
    let small = prop_oneof![Just(0), -4..=4, -30..=30];
    (hands(sizes), steps(), small, any::<Option<Index>>()).prop_map(|(hand, steps, small, pick)| {
        let made = pick.and_then(|pick| {
            let values = tree_counts(&hand.values()[..hand.size().min(5)], steps);
            let whole = values.keys().filter(|it| it.is_integer() && it.numer().abs() < 1_000_000);
            let whole: Vec<_> = whole.map(|it| *it.numer() as i32).collect();
            (!whole.is_empty()).then(|| *pick.get(&whole))
        });
        (hand, target(made.unwrap_or(small)).with_steps(steps))
    })
}

fn assert_solves(expr: Expr, hand: &Hand, rules: Rules) {
    assert_eq!(evaluate(&expr.to_string()), (value_of(rules), hand.values().to_vec()), "{expr}");
    assert!(expr.steps().iter().all(|step| rules.steps().allows(step.result)), "{expr}");
}

fn has_fraction(expr: &Expr) -> bool {
    expr.steps().iter().any(|step| !step.result.is_integer())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn verdicts_and_counts_equal_brute_force((hand, rules) in puzzles(2..=5)) {
        let values = tree_counts(hand.values(), rules.steps());
        let expected = values.get(&value_of(rules)).copied().unwrap_or(0);
        let mut solver = Solver::new(rules);
        assert_eq!(solver.count_expressions(&hand), Ok(Some(expected)));

        let first = solver.first(&hand).unwrap();
        assert_eq!(first.is_some(), expected > 0);
        first.inspect(|first| assert_solves(first.expr(), &hand, rules));

        let nearest = values.keys().min_by_key(|&value| (value - value_of(rules)).abs());
        let found = solver.nearest(&hand).unwrap().unwrap();
        assert_eq!(evaluate(&found.to_string()), (*nearest.unwrap(), hand.values().to_vec()));
    }

    #[test]
    fn distinct_solutions_partition_the_expressions((hand, rules) in puzzles(2..=5)) {
        let mut solver = Solver::new(rules);
        let mut printed = HashSet::new();
        for (solution, expressions) in solver.expressions(&hand).unwrap() {
            assert!(expressions.contains(&solution.expr()), "{solution:?}");
            assert_eq!(solution.needs_fractions(), expressions.iter().all(has_fraction), "{solution:?}");
            let has_negative = solution.expr().steps().iter().any(|it| it.result.is_negative());
            assert_eq!(has_negative, rules.target() < 0, "{solution:?}");
            for expr in expressions.iter().step_by(1 + expressions.len() / 200) {
                assert_solves(*expr, &hand, rules);
            }
            printed.extend(expressions.iter().map(Expr::to_string));
        }
        assert_eq!(Some(printed.len() as u64), solver.count_expressions(&hand).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn large_hands_get_right_and_different_solutions((hand, rules) in puzzles(6..=7)) {
        let mut solver = Solver::new(rules);
        let first = solver.first(&hand).unwrap();
        let solutions = solver.solutions(&hand).unwrap();
        assert_eq!(first.is_some(), !solutions.is_empty());
        for solution in solutions.iter().step_by(1 + solutions.len() / 100) {
            assert_solves(solution.expr(), &hand, rules);
        }
        if let Some(first) = first {
            let sample = solutions.iter().filter(|it| it.includes(first.expr())).take(2);
            assert_eq!(sample.count(), 1, "{first:?}");
        }
    }

    #[test]
    fn ten_large_cards_do_not_overflow(cards in vec(990..=999i16, 10), goal in -30..=30) {
        let hand = Hand::new(&cards).unwrap();
        let rules = target(goal);
        assert_solves(Solver::new(rules).first(&hand).unwrap().unwrap().expr(), &hand, rules);
    }

    #[test]
    fn a_deal_at_once_equals_hand_by_hand(size in 2..=5usize, ranks in 1..=6u8, goal in -8..=24, steps in steps()) {
        let mut solver = Solver::new(target(goal).with_steps(steps));
        let deal = Deal::new(size, ranks, Decks::Endless);
        let at_once = solver.solutions_of_deal(deal.unwrap()).unwrap().unwrap();
        let pile: Vec<_> = (1..=i16::from(ranks)).collect();
        each_deal(&pile, true, size, &mut Vec::new(), &mut |cards| {
            if cards.is_sorted() {
                let hand = Hand::new(cards).unwrap();
                assert_eq!(at_once.get(&hand).cloned().unwrap_or_default(), solver.solutions(&hand).unwrap());
            }
        });
    }

    #[test]
    fn odds_equal_dealing_every_hand(
        size in 2..=4usize,
        ranks in 1..=15u8,
        decks in 0..=2u8,
        goal in -12..=40,
        steps in steps(),
        faces in prop::sample::select(&[Faces::Rank, Faces::Ten, Faces::One]),
    ) {
        let rules = target(goal).with_steps(steps).with_faces(faces);
        let copies = if decks == 0 { 1 } else { 4 * usize::from(decks) };
        let pile: Vec<_> = (1..=ranks).flat_map(|rank| vec![faces.value(rank.into()).cast_signed(); copies]).collect();
        let mut deals = std::collections::HashMap::<Hand, u128>::new();
        each_deal(&pile, decks == 0, size, &mut Vec::new(), &mut |cards| {
            *deals.entry(Hand::new(cards).unwrap()).or_default() += 1;
        });
        let total: u128 = deals.values().sum();
        deals.retain(|hand, _| tree_counts(hand.values(), steps).contains_key(&value_of(rules)));

        let decks = if decks == 0 { Decks::Endless } else { Decks::Finite(decks) };
        let odds = odds(rules, Deal::new(size, ranks, decks).unwrap(), &mut |_| {}).unwrap();
        assert_eq!((odds.deals.count(), odds.deals.total()), (deals.values().sum(), total));
        assert_eq!(odds.hands.count(), deals.len() as u128);
    }
}

fn each_deal(
    pile: &[i16],
    replace: bool,
    size: usize,
    hand: &mut Vec<i16>,
    visit: &mut dyn FnMut(&[i16]),
) {
    if hand.len() == size {
        return visit(hand);
    }
    for (place, &card) in pile.iter().enumerate() {
        hand.push(card);
        each_deal(if replace { pile } else { &pile[place + 1..] }, replace, size, hand, visit);
        hand.pop();
    }
}
