//! The shortcuts for large hands and large targets, against plainer ways.

use niu24::jobs::*;
use niu24::twenty_four::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::other_rules::every_kind_of_rules;
use crate::plain::{evaluate, tree_counts};
use crate::support::{hand, seeded, target};

fn deal(size: usize, ranks: u8) -> Deal {
    Deal::new(size, ranks, Decks::Endless).unwrap()
}

fn hands(size: usize, ranks: i16) -> Vec<Vec<i16>> {
    let longer = |hand: Vec<i16>| {
        (*hand.last().unwrap_or(&1)..=ranks).map(move |card| [&hand[..], &[card]].concat())
    };
    (0..size).fold(vec![Vec::new()], |hands, _| hands.into_iter().flat_map(longer).collect())
}

fn replies(request: Request) -> Vec<Message> {
    let mut replies = Vec::new();
    Runner::default().run(request, &mut |reply| replies.push(reply));
    replies
}

fn last_report<J: Job>(request: Request) -> J::Report {
    let mut reports = replies(request).into_iter().rev().filter_map(|reply| match reply {
        Message::Report(bytes) => decode(&bytes),
        _ => None,
    });
    reports.next().unwrap()
}

#[test]
fn the_figures_for_large_targets() {
    for (goal, size, ranks, expected) in [
        (997, 7, 13, "61089967/62748517 45856/50388"),
        (997, 8, 13, "814516421/815730721 124140/125970"),
        (997, 6, 20, "49695058/64000000 117168/177100"),
    ] {
        let odds = odds(target(goal), deal(size, ranks), &mut |_| {}).unwrap();
        assert_eq!(format!("{} {}", odds.deals, odds.hands), expected);
    }
}

#[test]
fn a_whole_deck_is_decided_as_its_hands_are_one_by_one() {
    let cases = [(6, 6, 97), (7, 4, 101), (6, 5, -59), (6, 7, 5), (5, 9, 211)].into_iter().cycle();
    for (rules, (size, ranks, goal)) in every_kind_of_rules().zip(cases) {
        let rules = rules.with_target(goal).unwrap();
        let mut solver = Solver::new(rules);
        let mut is_solvable =
            |it: &Vec<i16>| solver.first(&Hand::new(it).unwrap()).unwrap().is_some();
        let solvable = hands(size, ranks.into()).iter().filter(|it| is_solvable(it)).count();
        let odds = odds(rules, deal(size, ranks), &mut |_| {}).unwrap();
        assert_eq!(odds.hands.count(), solvable as u128, "{rules:?}");
    }
}

#[test]
fn counts_with_fewer_operators_are_those_of_a_search_of_each_hand() {
    let digits = hands(4, 10).into_iter().map(|it| it.iter().map(|card| card - 1).collect());
    let decks = [(deal(5, 6), hands(5, 6)), (Deal::digits(4).unwrap(), digits.collect())];
    for chosen in 1..15 {
        let ops: Vec<_> = Op::ALL.into_iter().filter(|&op| chosen >> op as u8 & 1 == 1).collect();
        for (steps, goal) in
            [Steps::Any, Steps::Whole].into_iter().flat_map(|it| [-6, 0, 1, 4, 24].map(|n| (it, n)))
        {
            let rules = target(goal).with_steps(steps).with_ops(&ops).unwrap();
            let mut solver = Solver::new(rules);
            for (deal, hands) in &decks {
                let hands = hands.iter().map(|it| Hand::new(it).unwrap());
                let solvable = hands.filter(|it| solver.first(it).unwrap().is_some()).count();
                let odds = odds(rules, *deal, &mut |_| {}).unwrap();
                assert_eq!(odds.hands.count(), solvable as u128, "{rules:?} {deal:?}");
            }
        }
    }
}

#[test]
fn ten_cards_in_sums_and_differences_are_counted_as_their_signs_are() {
    let has_signs = |hand: &&Vec<i16>| {
        let sign = |signs: usize, place: usize| if signs >> place & 1 == 1 { -1 } else { 1 };
        let sum = |signs| (0..10).map(|it| sign(signs, it) * hand[it]).sum::<i16>();
        (0..1 << 10).any(|signs| sum(signs) == 24)
    };
    let rules = target(24).with_ops(&[Op::Add, Op::Sub]).unwrap();
    let odds = odds(rules, deal(10, 7), &mut |_| {}).unwrap();
    assert_eq!(odds.hands.count(), hands(10, 7).iter().filter(has_signs).count() as u128);
}

#[test]
fn large_hands_that_miss_a_small_target_are_all_found() {
    for (size, ranks, goal) in [(8, 5, 24), (9, 4, 59), (10, 3, 97), (9, 4, -31)] {
        for decks in [Decks::Endless, Decks::Finite(1)] {
            let mut solver = Solver::new(target(goal));
            let mut all = hands(size, ranks.into());
            all.retain(|it| decks == Decks::Endless || it.windows(5).all(|five| five[0] < five[4]));
            let unsolvable = all
                .iter()
                .map(|it| Hand::new(it).unwrap())
                .filter(|it| solver.first(it).unwrap().is_none());
            let deal = Deal::new(size, ranks, decks).unwrap();
            let listed = Catalogue::new(target(goal), deal, &mut |_| {}).unwrap();
            assert_eq!(listed.hands, all.len() as u128);
            assert_eq!(
                listed.entries.iter().map(|it| it.hand).collect::<Vec<_>>(),
                unsolvable.collect::<Vec<_>>()
            );
        }
    }
}

#[test]
fn a_catalogue_says_of_each_hand_what_the_solver_does() {
    for (size, ranks, goal) in [(5, 7, 24), (5, 5, 3), (4, 9, -7), (4, 6, 0), (2, 13, 1)] {
        for rules in [Steps::Any, Steps::Whole].map(|steps| target(goal).with_steps(steps)) {
            let mut solver = Solver::new(rules);
            for entry in Catalogue::new(rules, deal(size, ranks), &mut |_| {}).unwrap().entries {
                let solutions = solver.solutions(&entry.hand).unwrap();
                let expressions = solver.count_expressions(&entry.hand).unwrap().unwrap();
                assert_eq!(
                    (entry.distinct, entry.expressions, entry.example),
                    (solutions.len(), expressions, solutions.first().map(Solution::expr)),
                );
                let features = difficulty::features(&entry.hand, goal, &solutions, expressions);
                let seconds = difficulty::Model::FITTED.log_seconds(&features).exp();
                assert!(entry.difficulty.is_none_or(|it| (it / seconds - 1.0).abs() < 1e-9));
            }
        }
    }
}

fn assert_portions_make_the_whole<J: Job>(job: J) {
    let whole = encode(&last_report::<J>(job.clone().into()));
    let join = job.joiner().unwrap();
    for count in 2..=MOST_SEARCHING_WORKERS as u8 {
        let request = |portion| Request::Portion(portion, Box::new(job.clone().into()));
        let reports =
            Portion::each_of(count).map(|it| Box::new(last_report::<J>(request(it))) as _);
        let joined = reports.reduce(|a, b| join(a, b).unwrap()).unwrap();
        assert!(encode(joined.downcast_ref::<J::Report>().unwrap()) == whole, "{count} portions");
    }
}

#[test]
fn the_portions_of_a_count_make_the_whole() {
    let one_deck = Deal::new(8, 5, Decks::Finite(1)).unwrap();
    assert_portions_make_the_whole(CountOdds(target(499), one_deck));
    assert_portions_make_the_whole(CountOdds(target(24), deal(8, 1)));
    assert_portions_make_the_whole(ListHands(target(499), one_deck));
    assert_portions_make_the_whole(OddsByTarget(target(1), one_deck));
    assert_portions_make_the_whole(OddsBySize(target(24), deal(2, 4)));
    let differences = target(0).with_steps(Steps::Whole).with_ops(&[Op::Sub, Op::Add]).unwrap();
    assert_portions_make_the_whole(CountTiles(differences));
}

#[test]
fn a_long_search_tells_how_far_it_is() {
    for any_cards in [false, true] {
        let rules = target(999_983).with_any_cards(any_cards);
        let shares: Vec<_> = replies(Solve { hand: hand("2 3 4 5 6 7 8"), rules }.into())
            .into_iter()
            .filter_map(
                |reply| if let Message::Progress(share) = reply { Some(share) } else { None },
            )
            .collect();
        assert!(shares.is_sorted() && shares.len() > 50);
        assert!((0.8..1.0).contains(shares.last().unwrap()));
    }
}

#[test]
fn ten_cards_make_the_largest_target() {
    let cards = hand("1 2 3 4 5 6 7 8 9 10");
    let found = Solver::new(target(999_999)).first(&cards).unwrap().unwrap();
    assert_eq!(evaluate(&found.expr().to_string()), (999_999.into(), cards.values().to_vec()));
}

#[test]
fn a_search_that_is_short_of_memory_drops_tables_and_goes_on() {
    let rules = target(999_983);
    let cards = hand("7 7 7 7 11 11 13 13 17 19");
    let roomy = Solver::new(rules).first(&cards).unwrap();
    assert_eq!(Solver::with_memory_limit(rules, 8 << 20).first(&cards), Ok(roomy));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_highest_values_of_small_cards_are_not_passed_over(mut cards in vec(0..=5i16, 6), pick: Index) {
        cards.sort_unstable();
        let values = tree_counts(&cards, Steps::Any);
        let highest = *values.keys().next_back().unwrap().ceil().numer() as i32;
        let lowest = highest / 2 + pick.index(highest as usize / 2 + 1) as i32;
        for goal in (lowest..lowest + 8).chain([highest, highest + 1]) {
            let found = Solver::new(target(goal)).first(&Hand::new(&cards).unwrap()).unwrap();
            assert_eq!(found.is_some(), values.contains_key(&i128::from(goal).into()), "{goal}");
        }
    }
}
