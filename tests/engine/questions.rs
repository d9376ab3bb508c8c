//! Questions of one's own, against published figures, plain enumerations and their simulations.

use niu24::cards::{Card, TypedCard, read_cards_and_jokers};
use niu24::niu::{HandType, HouseRules, Jokers, Seating, Ties, Variant};
use niu24::questions::{
    Condition, Game, Goal, Kind, Probability, Question, QuestionSampler, Results, Series,
};
use niu24::simulation::{Trials, standard_error};
use niu24::twenty_four::{Deal, Decks, Faces, Hand, Portion, Rules, Solver};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::support::seeded;

const NO_NIU: i32 = HandType::None as i32;
const SOLVABLE: i32 = 0;
const UNSOLVABLE: i32 = 1;

fn forty() -> Game {
    Game::Niu(Variant::Forty.rules())
}

fn named(cards: &str) -> Condition {
    Condition::Cards(read_cards_and_jokers(cards).unwrap())
}

fn count(game: &Game, condition: &Condition) -> Results {
    game.count(condition, Portion::WHOLE, &mut |_| {}).unwrap()
}

fn series(results: &Results, hit: i32, goal: Goal, deals: u16) -> Probability {
    Series::new(results, &[hit], goal, deals).answer(&mut |_| {}).unwrap().probability
}

fn nine_places(it: Probability) -> String {
    format!("{:.9}", it.chance.to_f64())
}

#[test]
fn an_outcome_given_something_of_the_hand() {
    for (hit, condition, expected) in [
        (NO_NIU, Condition::Repeat, "147456/399960"),
        (HandType::Niu10 as i32, Condition::Repeat, "24000/399960"),
        (NO_NIU, Condition::NoRepeat, "49152/258048"),
        (NO_NIU, Condition::TenCard, "80384/281016"),
        (NO_NIU, Condition::ANY, "196608/658008"),
    ] {
        assert_eq!(count(&forty(), &condition).chance_of(&[hit]).unwrap().to_string(), expected);
    }
}

#[test]
fn streaks() {
    let classic = Game::TwentyFour(Rules::default(), Deal::default());
    for (game, hit, times, deals, expected) in [
        (forty(), NO_NIU, 5, 30, "0.043523007"),
        (forty(), NO_NIU, 4, 50, "0.237890040"),
        (classic, UNSOLVABLE, 3, 20, "0.125018700"),
    ] {
        let results = count(&game, &Condition::ANY);
        assert_eq!(nine_places(series(&results, hit, Goal::InARow(times), deals)), expected);
    }
}

#[test]
fn totals_against_the_banker() {
    let results = count(&Game::AgainstBanker(Variant::Forty.rules()), &Condition::ANY);
    for (points, count, total) in [
        (1, 810_229_828, 3_337_663_329),
        (2, 96_697_043, 606_847_878),
        (3, 1_465_045, 24_451_746),
        (5, 908_885, 23_925_902),
    ] {
        for chance in [points, -points].map(|it| results.chance_of(&[it]).unwrap()) {
            assert_eq!(chance.count() * total, count * chance.total(), "{points}");
        }
    }
    let answers = [Goal::Level, Goal::Ahead, Goal::Down(20)].map(|it| series(&results, 0, it, 30));
    assert_eq!(answers.map(nine_places), ["0.033433133", "0.483283433", "0.050929346"]);

    // The game is fair, so the longest series is as likely to end ahead as behind.
    let longest = |goal| series(&results, 0, goal, Question::MOST_DEALS);
    assert_eq!(longest(Goal::Ahead), longest(Goal::Down(1)));
}

#[test]
fn an_answer_is_0_or_1_only_if_it_is() {
    let coin: Results = [(0, 1), (1, 1)].into_iter().collect();
    let heads = |goal, deals| series(&coin, 1, goal, deals);
    assert_eq!(heads(Goal::InARow(1000), 999).written(), "0/1");
    assert_eq!(heads(Goal::InARow(2), 3).written(), "3/8");
    // 2 to the power of 1,000 is just over 10 to the power of 301.
    for (goal, count) in [(Goal::InARow(1000), 1), (Goal::InAll(1), 10u128.pow(30) - 1)] {
        let Probability { chance, is_rounded, rarity } = heads(goal, 1000);
        assert_eq!((chance.count(), is_rounded, rarity), (count, true, 300));
    }
    assert_eq!(heads(Goal::InAll(501), 1000).written(), "0.487387490910819599046579155619");
}

#[test]
fn a_series_agrees_with_a_list_of_all_its_sequences() {
    let goal = prop_oneof![
        (1..5u16).prop_map(Goal::InARow),
        (1..8u16).prop_map(Goal::InAll),
        (1..9u32).prop_map(Goal::Down),
        Just(Goal::Level),
        Just(Goal::Ahead),
    ];
    let ways = proptest::collection::btree_map(-4..=4i32, 1..9u128, 1..5);
    let check = |(ways, goal, deals): (std::collections::BTreeMap<i32, u128>, Goal, u16)| {
        let mut sequences = vec![(Vec::new(), 1)];
        for _ in 0..deals {
            let longer = |(sequence, weight): &(Vec<i32>, u128)| {
                let add = |(&result, ways)| ([&sequence[..], &[result]].concat(), weight * ways);
                ways.iter().map(add).collect::<Vec<_>>()
            };
            sequences = sequences.iter().flat_map(longer).collect();
        }
        let hit = *ways.keys().next().unwrap();
        let is_reached = |results: &[i32]| match goal {
            Goal::InARow(times) => {
                results.windows(times.into()).any(|it| it.iter().all(|&it| it == hit))
            }
            Goal::InAll(times) => results.iter().filter(|&&it| it == hit).count() >= times.into(),
            Goal::Level => results.iter().sum::<i32>() == 0,
            Goal::Ahead => results.iter().sum::<i32>() > 0,
            Goal::Down(points) => results.iter().sum::<i32>() <= -(points as i32),
        };
        let reached: u128 = sequences.iter().filter(|it| is_reached(&it.0)).map(|it| it.1).sum();
        let all: u128 = sequences.iter().map(|it| it.1).sum();
        let results = ways.clone().into_iter().collect();
        let answer = Series::new(&results, &[hit], goal, deals).answer(&mut |_| {}).unwrap();
        let chance = answer.probability.chance;
        prop_assert_eq!(chance.count() * all, reached * chance.total());
        if !matches!(goal, Goal::InARow(_)) {
            let drawn: f64 = answer.bars.iter().filter(|it| it.is_reached).map(|it| it.share).sum();
            prop_assert!((drawn - chance.to_f64()).abs() < 1e-4);
        }
        Ok(())
    };
    TestRunner::new(seeded(300)).run(&(ways, goal, 1..=6u16), check).unwrap();
}

/// Says whether a hand meets a condition, by other means than the engine's.
fn meets(hand: &[TypedCard], condition: &Condition) -> bool {
    let mut ranks: Vec<_> = hand.iter().filter(|it| !it.is_joker()).map(|it| it.number()).collect();
    ranks.sort_unstable();
    let has_repeat = ranks.windows(2).any(|pair| pair[0] == pair[1]);
    match condition {
        Condition::Repeat => has_repeat,
        Condition::NoRepeat => !has_repeat,
        Condition::TenCard => ranks.iter().any(|rank| (10..=13).contains(rank)),
        Condition::Cards(named) => {
            let (mut left, mut named) = (hand.to_vec(), named.clone());
            named.sort_by_key(|card| card.suit().is_none());
            named.iter().all(|&card| {
                let found = left.iter().position(|&it| it == card || it.with_suit(None) == card);
                found.map(|place| left.remove(place)).is_some()
            })
        }
    }
}

/// Lists every set of `size` cards, or with `replaces` every sequence.
fn deals(deck: &[TypedCard], size: usize, replaces: bool) -> Vec<Vec<TypedCard>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let starting_at = |place: usize| {
        let rest = deals(if replaces { deck } else { &deck[place + 1..] }, size - 1, replaces);
        rest.into_iter().map(move |rest| [&[deck[place]], &rest[..]].concat())
    };
    (0..deck.len()).flat_map(starting_at).collect()
}

#[test]
fn a_condition_in_24_agrees_with_a_list_of_all_deals() {
    let rank = |number| TypedCard::new(number, None).unwrap();
    let condition = prop_oneof![
        Just(Condition::Repeat),
        Just(Condition::NoRepeat),
        Just(Condition::TenCard),
        proptest::collection::vec((1..=13u16).prop_map(rank), 0..=4).prop_map(Condition::Cards),
    ];
    let faces = prop_oneof![Just(Faces::Rank), Just(Faces::Ten), Just(Faces::One)];
    let ranks = prop_oneof![1..=3u8, 9..=13u8];
    let check =
        |(condition, faces, size, ranks, is_endless, target): (Condition, _, _, u8, _, _)| {
            let rules = Rules::default().with_faces(faces).with_target(target).unwrap();
            let deal =
                Deal::new(size, ranks, if is_endless { Decks::Endless } else { Decks::Finite(1) });
            let copies = if is_endless { 1 } else { 4 };
            let deck: Vec<_> = (1..=ranks.into()).flat_map(|it| vec![rank(it); copies]).collect();
            let mut solver = Solver::new(rules);
            let mut result = |hand: &[TypedCard]| {
                let found = solver.first(&Hand::from_cards(hand, faces).unwrap()).unwrap();
                (if found.is_some() { SOLVABLE } else { UNSOLVABLE }, 1)
            };
            let kept =
                deals(&deck, size, is_endless).into_iter().filter(|it| meets(it, &condition));
            let expected: Results = kept.map(|hand| result(&hand)).collect();
            let game = Game::TwentyFour(rules, deal.unwrap());
            prop_assert_eq!(game.can_meet(&condition), expected.deals() > 0);
            prop_assert_eq!(count(&game, &condition), expected);
            Ok(())
        };
    TestRunner::new(seeded(80))
        .run(&(condition, faces, 2..=3usize, ranks, any::<bool>(), 1..30), check)
        .unwrap();
}

#[test]
fn a_condition_in_dou_niu_agrees_with_a_list_of_all_deals() {
    let specials = [HandType::Flush, HandType::FourKind];
    let rules = Variant::Forty.rules().with_jokers(Jokers::Wild).with_specials(&specials);
    let all = deals(&rules.cards(), 5, false);
    let judged = |hand: &Vec<_>| {
        let table = Seating::new(rules.clone(), std::slice::from_ref(hand)).unwrap();
        (table.hand(0).unwrap().hand_type() as i32, 1)
    };
    let named = ["7 7S 3", "joker 5H", "joker joker", "AS 2S", "9 9 9 9"].map(named);
    for condition in named.into_iter().chain([Condition::NoRepeat]) {
        let expected: Results = all.iter().filter(|it| meets(it, &condition)).map(judged).collect();
        assert_eq!(count(&Game::Niu(rules.clone()), &condition), expected, "{condition:?}");
    }
}

#[test]
fn what_cannot_be_dealt_is_impossible_and_is_never_simulated() {
    let tiles = |large| Game::TwentyFour(Rules::default(), Deal::tiles(large, false).unwrap());
    let numbers = |numbers: &[u16]| {
        Condition::Cards(numbers.iter().map(|&it| TypedCard::new(it, None).unwrap()).collect())
    };
    assert!(tiles(Some(2)).can_meet(&numbers(&[25, 50, 1, 1])));
    for (game, condition) in [
        (forty(), named("K")),
        (forty(), named("joker")),
        (
            forty(),
            Condition::Cards(vec![Card::new(5, niu24::cards::Suit::Spades).unwrap().into(); 2]),
        ),
        (Game::TwentyFour(Rules::default(), Deal::digits(4).unwrap()), Condition::TenCard),
        (tiles(None), numbers(&[25, 25])),
        (tiles(Some(1)), numbers(&[25, 50])),
        (tiles(Some(4)), numbers(&[1, 2, 3])),
    ] {
        assert_eq!(count(&game, &condition).deals(), 0);
        let question = Question { game, hits: vec![0], kind: Kind::Given(condition) };
        assert!(QuestionSampler::new(question, 1).is_none());
    }
}

fn questions() -> Vec<Question> {
    let tiles = Rules::default().with_steps(niu24::twenty_four::Steps::Whole);
    let tiles = Game::TwentyFour(tiles, Deal::tiles(Some(4), true).unwrap());
    let eight = Deal::new(8, 11, Decks::Endless).unwrap();
    let classic = Game::TwentyFour(Rules::default(), Deal::default());
    let banker = |rules: HouseRules| Game::AgainstBanker(rules);
    let series = |goal, deals| Kind::Series { goal, deals };
    let all = [
        (forty(), NO_NIU, Kind::Given(Condition::Repeat)),
        (Game::Niu(Variant::Gnau.rules()), NO_NIU, Kind::Given(named("AS K"))),
        (classic.clone(), SOLVABLE, Kind::Given(named("3 8"))),
        (Game::TwentyFour(Rules::default(), eight), SOLVABLE, Kind::Given(Condition::TenCard)),
        (tiles, SOLVABLE, Kind::Given(Condition::Repeat)),
        (forty(), NO_NIU, Kind::After { earlier: vec![NO_NIU], times: 2 }),
        (forty(), NO_NIU, series(Goal::InARow(3), 30)),
        (classic, UNSOLVABLE, series(Goal::InAll(4), 20)),
        (banker(Variant::Forty.rules()), 0, series(Goal::Down(5), 12)),
        (banker(Variant::Gnau.rules().with_ties(Ties::Banker)), 0, series(Goal::Ahead, 9)),
        (banker(Variant::Plain.rules().with_ties(Ties::Draw)), 0, series(Goal::Level, 3)),
    ];
    all.into_iter().map(|(game, hit, kind)| Question { game, hits: vec![hit], kind }).collect()
}

#[test]
fn each_kind_of_question_agrees_with_its_simulation() {
    const TRIALS: u64 = 40_000;
    for (seed, question) in (0..).zip(questions()) {
        let Question { game, hits, kind } = &question;
        let exact = match kind {
            Kind::Given(condition) => count(game, condition).chance_of(hits).unwrap(),
            &Kind::Series { goal, deals } => {
                series(&count(game, &Condition::ANY), hits[0], goal, deals).chance
            }
            _ => count(game, &Condition::ANY).chance_of(hits).unwrap(),
        };
        let counts = QuestionSampler::new(question.clone(), seed).unwrap().count(0..TRIALS);
        assert_eq!(counts[Question::YES] + counts[Question::NO], TRIALS);
        let gap = counts[Question::YES] as f64 / TRIALS as f64 - exact.to_f64();
        assert!(
            gap.abs() <= 4.0 * standard_error(exact.to_f64(), TRIALS),
            "{gap} for {question:?}"
        );
    }
}

#[test]
fn a_run_is_the_same_however_it_is_cut_up() {
    for question in questions() {
        let mut sampler = QuestionSampler::new(question, 7).unwrap();
        let whole = sampler.count(0..300);
        let last = sampler.last_trial();
        let pieces = [130..200, 0..1, 1..64, 70..130, 64..70, 200..300].map(|it| sampler.count(it));
        let sums: Vec<u64> =
            (0..whole.len()).map(|it| pieces.iter().map(|piece| piece[it]).sum()).collect();
        assert_eq!((sums, sampler.last_trial()), (whole, last));
    }
}
