//! The judge, the counter and the simulation against brute force, under any mix of house rules.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use niu24::cards::{Chance, Suit, TypedCard};
use niu24::niu::*;
use niu24::simulation::{Sampler, standard_error};
use proptest::prelude::*;

use crate::plain_niu::{self as plain, each_hand, with_every_suit, without};
use crate::strategies::{house_rules, seeded};

/// Rules and their shuffled deck, often with the makings of rare hands on top.
pub fn decks() -> impl Strategy<Value = (HouseRules, Vec<TypedCard>)> {
    house_rules().prop_flat_map(|rules| {
        let stacked =
            (Just(rules.cards()).prop_shuffle(), 0..6usize).prop_map(|(mut deck, stack)| {
                deck.sort_by_key(|card| {
                    let number = card.number();
                    let is_spade = card.suit() == Some(Suit::Spades);
                    let is_big = number >= 10 || (number == 1 && is_spade);
                    ![true, is_spade, number <= 4, is_big, is_spade || is_big, number % 3 == 1]
                        [stack]
                });
                deck
            });
        (Just(rules), stacked)
    })
}

/// The first two seats take from the top of the deck. The others take from the bottom, and so leave
/// few enough cards to list. `hidden` are the places, over all seats, of cards that lose their suit.
fn seats(
    deck: &[TypedCard],
    known: [usize; 2],
    others: usize,
    hidden: &[usize],
) -> Vec<Vec<TypedCard>> {
    let mut top = deck.iter().copied();
    let mut seats: Vec<Vec<_>> =
        known.iter().map(|&count| top.by_ref().take(count).collect()).collect();
    seats.extend(deck.rchunks(5).take(others).map(<[_]>::to_vec));
    for (place, card) in seats.iter_mut().flatten().enumerate() {
        if hidden.contains(&place) {
            *card = card.with_suit(None);
        }
    }
    seats
}

fn is_share(chance: Chance, count: u128, total: u128) -> bool {
    chance.count() * total == count * chance.total()
}

fn hidden(most: usize) -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..16usize, 0..=most)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn hands_and_duels_are_the_plain_judges((rules, deck) in decks()) {
        for cards in deck.chunks_exact(10) {
            let table = Seating::new(rules.clone(), &[cards[..5].into(), cards[5..].into()]).unwrap();
            let [banker, player] = [0, 1].map(|seat| plain::judge(table.seat(seat), &rules));
            let hand = table.hand(1).unwrap();
            let duel = table.duel(1).unwrap();
            assert_eq!(hand.hand_type(), player.hand_type, "{:?}", table.seat(1));
            assert_eq!((duel.outcome, duel.points), plain::duel(player, banker, &rules));
            assert_eq!(without(table.seat(1), &hand.cards()), []);
            if hand.hand_type().needs_split() {
                let [a, b, c, d, e] = hand.counts();
                let is_triple = hand.front().iter().all(|it| it.number() == hand.front()[0].number());
                let is_row = plain::is_row(hand.front()) && rules.has_valid_row();
                assert!((a + b + c) % 10 == 0 || is_row || is_triple && rules.has_valid_triple());
                assert!(hand.hand_type().number().is_none_or(|number| (d + e) % 10 == number % 10));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_result_is_given_exactly_when_every_suit_agrees((rules, deck) in decks(), hidden in hidden(6)) {
        let seats = seats(&deck, [5, 5], 1, &hidden);
        let mut results = HashSet::new();
        let mut types = HashSet::new();
        for seats in with_every_suit(&seats) {
            let [banker, player] = [0, 1].map(|seat| plain::judge(&seats[seat], &rules));
            results.insert(plain::duel(player, banker, &rules));
            types.insert(player.hand_type);
        }
        let table = Seating::new(rules, &seats).unwrap();
        let sure = if results.len() == 1 { results.into_iter().next() } else { None };
        assert_eq!(table.duel(1).map(|it| (it.outcome, it.points)), sure);
        assert!(types.contains(&table.hand(1).unwrap().hand_type()));
        assert_eq!(table.hand_types(1).into_iter().collect::<HashSet<_>>(), types);
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn endings_equal_enumeration((rules, deck) in decks(), known in 0..=5usize, hidden in hidden(3)) {
        let seats = seats(&deck, [known, 0], if known < 3 { deck.len() / 5 - 3 } else { 1 }, &hidden);
        let mut counts = HashMap::<HandType, u128>::new();
        for seats in with_every_suit(&seats) {
            each_hand(&seats[0], &without(&deck, &seats.concat()), &mut |hand| {
                *counts.entry(plain::judge(hand, &rules).hand_type).or_default() += 1;
            });
        }
        for (hand_type, chance) in Seating::new(rules, &seats).unwrap().endings(0).unwrap() {
            assert!(is_share(chance, counts.get(&hand_type).copied().unwrap_or(0), counts.values().sum()));
            assert!(!hidden.is_empty() || chance.total() == counts.values().sum());
        }
    }

    #[test]
    fn duel_odds_equal_enumeration(
        (rules, deck) in decks(), known in [0..=5usize, 0..=5], hidden in hidden(3), banker in 0..2usize,
    ) {
        let seats = seats(&deck, known, deck.len() / 5 - 2, &hidden);
        let mut outcomes = [0; 3];
        let mut points = 0;
        let mut judged = HashMap::new();
        let mut judge = |hand: &[TypedCard]| *judged.entry(hand.to_vec()).or_insert_with(|| plain::judge(hand, &rules));
        for seats in with_every_suit(&seats) {
            let left = without(&deck, &seats.concat());
            each_hand(&seats[banker], &left, &mut |theirs| {
                let left = without(&left, &theirs[known[banker]..]);
                let theirs = judge(theirs);
                each_hand(&seats[1 - banker], &left, &mut |ours| {
                    let (outcome, gain) = plain::duel(judge(ours), theirs, &rules);
                    outcomes[(outcome as i8 + 1) as usize] += 1;
                    points += i128::from(gain);
                });
            });
        }
        let table = Seating::new(rules.clone(), &seats).unwrap().with_banker(banker).unwrap();
        let odds = table.against_banker(1 - banker, &mut |_| {}).unwrap();
        let total = outcomes.iter().sum();
        assert!([odds.loss, odds.draw, odds.win].iter().zip(outcomes).all(|(&it, count)| is_share(it, count, total)));
        assert_eq!(odds.total_points * total as i128, points * odds.win.total() as i128);
        assert!(!hidden.is_empty() || odds.win.total() == total);
    }

    #[test]
    fn each_trial_is_tallied_as_its_cards_are_judged(
        (rules, deck) in decks(), known in [0..=5usize, 0..=5], hidden in hidden(8), banker in 0..3usize,
    ) {
        let table = Seating::new(rules.clone(), &seats(&deck, known, 1, &hidden)).unwrap().with_banker(banker).unwrap();
        let mut of_hand = Sampler::new(Box::new(CategoryExperiment::of(&table)), 1);
        let mut of_table = Sampler::new(Box::new(TableExperiment::of(&table)), 1);
        for trial in 0..40 {
            let deal = |sampler: &mut Sampler| {
                let mut run = niu24::simulation::Run::new(u64::MAX, None);
                run.add(sampler.batch(0..trial + 1));
                (run.last_cards().to_vec(), sampler.count(trial..trial + 1))
            };
            let (cards, counts) = deal(&mut of_hand);
            assert_eq!(counts[plain::judge(&cards, &rules).hand_type.index()], 1);
            let (cards, counts) = deal(&mut of_table);
            assert_eq!(without(&deck, &cards).len(), deck.len() - 15);
            let hands: Vec<_> = cards.chunks(5).map(|hand| plain::judge(hand, &rules)).collect();
            for seat in table.players() {
                let (outcome, _) = plain::duel(hands[seat], hands[banker], &rules);
                assert_eq!(counts[TableExperiment::duel_outcome(seat, outcome)], 1);
                let mut pairs = table.seat(seat).iter().zip(&cards[5 * seat..]);
                assert!(pairs.all(|(given, dealt)| given == dealt || *given == dealt.with_suit(None)));
            }
        }
    }

    #[test]
    fn the_simulation_closes_in_on_the_count((rules, deck) in decks(), known in [2..=5usize, 2..=5], hidden in hidden(12)) {
        const TRIALS: u64 = 60_000;
        let table = Seating::new(rules, &seats(&deck, known, 1, &hidden)).unwrap();
        let is_near = |hits: u64, exact: Chance| {
            let p = exact.to_f64();
            let slack = if exact.count() == 0 { 0.0 } else { 3.0 / TRIALS as f64 };
            (hits as f64 / TRIALS as f64 - p).abs() <= 4.5 * standard_error(p, TRIALS) + slack
        };
        let counts = Sampler::new(Box::new(CategoryExperiment::of(&table)), 2).count(0..TRIALS);
        assert!(table.endings(0).unwrap().iter().all(|&(it, exact)| is_near(counts[it.index()], exact)));
        let counts = Sampler::new(Box::new(TableExperiment::of(&table)), 3).count(0..TRIALS);
        let odds = table.against_banker(1, &mut |_| {}).unwrap();
        assert!(is_near(counts[TableExperiment::duel_outcome(1, Ordering::Greater)], odds.win));
    }
}
