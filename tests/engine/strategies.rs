//! Random cases, for the tests of the engine and those of links.

use niu24::niu::{Deck, FiveSmall, HandType, HouseRules, Jokers, PairOrder, Ties};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..Config::default() }
}

pub fn house_rules() -> impl Strategy<Value = HouseRules> {
    let decks = (
        select(vec![Deck::Forty, Deck::FiftyTwo]),
        select(vec![Jokers::None, Jokers::Ten, Jokers::Wild]),
    );
    let small = select(vec![
        FiveSmall::BelowFive,
        FiveSmall::Strict,
        FiveSmall::UpToFive,
        FiveSmall::SumOnly,
    ]);
    let ties = select(vec![Ties::HighestCard, Ties::HighestCard, Ties::Banker, Ties::Draw]);
    let pairs = select(vec![PairOrder::Equal, PairOrder::AcesHigh, PairOrder::AcesLow]);
    let specials = subsequence(HandType::SPECIAL, 0..=13).prop_shuffle();
    let points = prop::collection::vec((select(HandType::ALL), 0..=255u8), 0..8);
    (decks, any::<[bool; 3]>(), specials, small, ties, pairs, points).prop_map(
        |((deck, jokers), [swap, triple, row], specials, small, ties, pairs, points)| {
            let rules = HouseRules::default().with_deck(deck).with_jokers(jokers).with_swap(swap);
            let rules =
                rules.with_valid_triple(triple).with_specials(&specials).with_five_small(small);
            let rules = rules.with_valid_row(row).with_ties(ties).with_pair_order(pairs);
            points.into_iter().fold(rules, |rules, (it, points)| rules.with_multiplier(it, points))
        },
    )
}
