//! Chosen operators and any of the cards, against brute force.

use std::collections::BTreeSet;

use niu24::simulation::Sampler;
use niu24::twenty_four::Op::{Add, Mul, Sub};
use niu24::twenty_four::*;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::plain::{counts_under, evaluate};
use crate::support::{hand, target};

/// All 15 sets of operators, with both ways to use the cards and both kinds of step.
pub fn every_kind_of_rules() -> impl Iterator<Item = Rules> {
    (4..64).map(|bits: usize| {
        let ops: Vec<_> =
            Op::ALL.into_iter().filter(|&op| bits >> (2 + op as usize) & 1 == 1).collect();
        let steps = [Steps::Any, Steps::Whole][bits & 1];
        Rules::default().with_ops(&ops).unwrap().with_steps(steps).with_any_cards(bits & 2 == 2)
    })
}

#[test]
fn the_reference_figures() {
    let sums = target(10).with_ops(&[Add, Sub]).unwrap().with_steps(Steps::Whole);
    for (rules, size, ranks, expected) in [
        (target(24).with_any_cards(true), 4, 13, "1564/1820 25982/28561"),
        (target(24).with_ops(&[Add, Sub, Mul]).unwrap(), 4, 13, "1163/1820 19802/28561"),
        (target(24).with_ops(&[Add, Sub]).unwrap(), 4, 13, "220/1820 3730/28561"),
        (sums, 4, 10, "175/715 2723/10000"),
        (sums, 3, 10, "38/220 172/1000"),
    ] {
        let deal = Deal::new(size, ranks, Decks::Endless).unwrap();
        let odds = odds(rules, deal, &mut |_| {}).unwrap();
        assert_eq!(format!("{} {}", odds.hands, odds.deals), expected);
        let catalogue = Catalogue::new(rules, deal, &mut |_| {}).unwrap();
        assert_eq!(catalogue.hands - catalogue.unsolvable, odds.hands.count());
        let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
        assert!(
            levels.iter().all(|&level| catalogue.entries.iter().any(|it| it.level == Some(level)))
        );
    }
    assert_eq!(Rules::default().with_ops(&[]), Err(PuzzleError::NoOperator));
}

fn check_solution(expr: Expr, hand: &Hand, rules: Rules) {
    let (value, cards) = evaluate(&expr.to_string());
    assert!(value == Value::from(i128::from(rules.target())) && hand.contains(&cards), "{expr}");
    assert!(rules.uses_any_cards() || cards == hand.values());
    assert!(
        expr.steps()
            .iter()
            .all(|it| rules.ops().contains(&it.op) && rules.steps().allows(it.result)),
        "{expr} {rules:?}"
    );
    assert!(judge_answer(&expr.to_string(), hand, rules).is_ok(), "{expr} {rules:?}");
}

fn check_hand(hand: &Hand, rules: Rules, counts: &std::collections::BTreeMap<Value, u64>) {
    let mut solver = Solver::new(rules);
    let goal = Value::from(i128::from(rules.target()));
    let count = counts.get(&goal).copied().unwrap_or(0);
    let context = format!("{hand} {rules:?}");
    assert_eq!(solver.count_expressions(hand).unwrap(), Some(count), "{context}");
    assert_eq!(
        solver.first(hand).unwrap().inspect(|it| check_solution(it.expr(), hand, rules)).is_some(),
        count > 0,
        "{context}"
    );

    // Every expression is under one solution, and none is shorter than the solution shown.
    let solutions = solver.expressions(hand).unwrap();
    assert_eq!(
        solutions.iter().map(|(_, ways)| ways.len() as u64).sum::<u64>(),
        count,
        "{context}"
    );
    for (solution, ways) in &solutions {
        check_solution(solution.expr(), hand, rules);
        assert!(solution.includes(solution.expr()));
        assert_eq!(
            ways.iter().map(|it| it.cards().count()).min(),
            Some(solution.expr().cards().count()),
            "{context}"
        );
    }
    assert!(solutions.is_sorted_by_key(|(it, _)| it.expr().cards().count()));

    let distance = |value: &Value| if *value < goal { goal - value } else { value - goal };
    let nearest = solver.nearest(hand).unwrap().and_then(|it| it.value());
    assert_eq!(nearest, counts.keys().copied().min_by_key(distance), "{context}");

    let mut board = Board::new(hand.values(), rules).unwrap();
    assert_eq!(board.hint().unwrap().is_some(), count > 0, "{context}");
    while let Some((left, op, right)) = board.hint().unwrap().and_then(|hint| hint.next) {
        board = board.merge(left, op, right).unwrap();
    }
    assert_eq!(board.solution().is_some(), count > 0, "{context}");
}

#[test]
fn hands_agree_with_brute_force_under_all_rules() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(24);
    let mut below = |bound: usize| dice.next_u32() as usize % bound;
    for rules in every_kind_of_rules() {
        for size in [2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5] {
            let highest = [3, 7, 14][below(3)];
            let hand =
                Hand::new(&(0..size).map(|_| below(highest) as i16).collect::<Vec<_>>()).unwrap();
            let counts = counts_under(hand.values(), rules);
            let made: Vec<_> = counts
                .keys()
                .filter(|it| it.is_integer())
                .map(|it| *it.numer() as i32)
                .chain([24])
                .collect();
            for target in [0, below(20) as i32 - 6, made[below(made.len())]]
                .into_iter()
                .skip(usize::from(size == 5))
            {
                check_hand(&hand, rules.with_target(target).unwrap(), &counts);
            }
        }
    }
}

#[test]
fn odds_and_trials_agree_with_brute_force_under_all_rules() {
    for (rules, target) in every_kind_of_rules().zip([6, 0, 1, -2, 10, 3, 24].into_iter().cycle()) {
        let rules = rules.with_target(target).unwrap();
        for (deal, values) in
            [(Deal::new(4, 5, Decks::Endless).unwrap(), 1..=5), (Deal::digits(3).unwrap(), 0..=9)]
        {
            let mut orders = vec![vec![]];
            for _ in 0..deal.size() {
                orders = orders
                    .iter()
                    .flat_map(|it| values.clone().map(|card| [&it[..], &[card]].concat()))
                    .collect();
            }
            let hands: Vec<_> = orders.iter().map(|it| Hand::new(it).unwrap()).collect();
            let mut solvable: BTreeSet<_> = hands.iter().copied().collect();
            solvable.retain(|it| {
                counts_under(it.values(), rules).contains_key(&i128::from(target).into())
            });
            let odds = odds(rules, deal, &mut |_| {}).unwrap();
            let deals = hands.iter().filter(|it| solvable.contains(it)).count();
            assert_eq!(
                (odds.hands.count(), odds.deals.to_string()),
                (solvable.len() as u128, format!("{deals}/{}", hands.len())),
                "{rules:?}"
            );
            let listed = Solver::new(rules).solutions_of_deal(deal).unwrap().unwrap();
            assert_eq!(listed.into_keys().collect::<BTreeSet<_>>(), solvable);

            let mut sampler = Sampler::new(Box::new(SolvableExperiment::new(rules, deal)), 1);
            for trial in 0..20 {
                let mut run = niu24::simulation::Run::new(u64::MAX, None);
                run.add(sampler.batch(0..trial + 1));
                let is_solvable =
                    solvable.contains(&Hand::from_cards(run.last_cards(), Faces::Rank).unwrap());
                assert_eq!(
                    sampler.count(trial..trial + 1)[SolvableExperiment::SOLVABLE],
                    u64::from(is_solvable)
                );
            }
        }
    }
}

#[test]
fn a_zero_takes_up_a_large_hand_with_whatever_operator_can() {
    for (ops, cards, steps, is_solvable) in [
        (&[Mul][..], "0 0 999 999 999 999 999 999 999 999", Steps::Any, true),
        (&[Op::Div], "0 2 3 5 7 11 13 17", Steps::Whole, true),
        (&[Op::Div], "0 0 2 3 5 7 11", Steps::Whole, false),
        (&[Sub, Op::Div], "0 0 2 3 5 7 11", Steps::Whole, true),
    ] {
        let rules = target(0).with_ops(ops).unwrap().with_steps(steps);
        let found = Solver::new(rules).first(&hand(cards)).unwrap();
        assert_eq!(
            found.inspect(|it| check_solution(it.expr(), &hand(cards), rules)).is_some(),
            is_solvable,
            "{cards}"
        );
    }
}

#[test]
fn answers_are_held_to_the_rules() {
    let tiles = hand("3 6 25 50 75 100");
    let any = target(106).with_any_cards(true);
    assert_eq!(Solver::new(any).solutions(&tiles).unwrap()[0].expr().to_string(), "6+100");
    for right in ["100+6", "50+25=75, 100+6=106", "75+25=100+6=106"] {
        assert!(judge_answer(right, &tiles, any).is_ok(), "{right}");
    }
    assert_eq!(judge_answer("100+3", &tiles, any), Err(Mistake::WrongValue(103.into())));
    assert!(
        judge_answer("100+3+3", &tiles, any).is_err() && judge_answer("106", &tiles, any).is_err()
    );
    assert!(judge_answer("100", &tiles, target(100).with_any_cards(true)).is_ok());
    let sums = target(6).with_ops(&[Add, Sub]).unwrap();
    assert_eq!(judge_answer("1*2*3", &hand("1 2 3"), sums), Err(Mistake::ForbiddenOp(Mul)));
    assert_eq!(
        Board::new(&[1, 2, 3], sums).unwrap().merge(0, Mul, 1),
        Err(Mistake::ForbiddenOp(Mul))
    );
}
