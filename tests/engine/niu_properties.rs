use std::collections::HashMap;

use niu24::cards::{Card, Suit, TypedCard};
use niu24::link::Choice;
use niu24::niu::*;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::plain::each_completion;
use crate::support::seeded;

fn any_of<T: Choice + std::fmt::Debug>() -> impl Strategy<Value = T> {
    select(T::all().collect::<Vec<_>>())
}

pub fn house_rules() -> impl Strategy<Value = Rules> {
    let specials = subsequence(Category::SPECIAL, 0..=9).prop_shuffle();
    let multipliers = prop::collection::vec((select(Category::ALL), 0..=255u8), 0..8);
    (any_of(), specials, any_of(), any_of(), multipliers).prop_map(
        |(deck, specials, small, ties, points)| {
            let rules = Rules::default().with_deck(deck).with_specials(&specials);
            let rules = rules.with_five_small(small).with_ties(ties);
            points
                .into_iter()
                .fold(rules, |rules, (category, it)| rules.with_multiplier(category, it))
        },
    )
}

/// Rules and their shuffled deck, sometimes with one suit or the low cards on top for rare hands.
pub fn shuffled_decks() -> impl Strategy<Value = (Rules, Vec<Card>)> {
    house_rules().prop_flat_map(|rules| {
        let deck = Just(rules.deck().cards().collect::<Vec<_>>()).prop_shuffle();
        let stacked = (deck, 0..3).prop_map(|(mut deck, stack)| {
            deck.sort_by_key(|card| {
                [false, card.suit() != Suit::Hearts, card.rank() > 4][stack as usize]
            });
            deck
        });
        (Just(rules), stacked)
    })
}

pub fn seat_table(rules: &Rules, deck: &[Card], known: &[usize]) -> Table {
    let mut cards = deck.iter().map(|&card| TypedCard::from(card));
    let seats: Vec<Vec<_>> =
        known.iter().map(|&count| cards.by_ref().take(count).collect()).collect();
    Table::new(rules.clone(), &seats).unwrap()
}

fn cards_of(table: &Table, seat: usize) -> Vec<Card> {
    table.seat(seat).iter().map(|held| held.card).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn endings_equal_enumeration((rules, deck) in shuffled_decks(), known in 1..=5usize, others in 0..=5usize) {
        let table = seat_table(&rules, &deck, &[known, others]);
        let mut counts = HashMap::<Category, u128>::new();
        each_completion(&cards_of(&table, 0), &table.unseen(), &mut |hand| {
            *counts.entry(judge(hand, &rules).category()).or_default() += 1;
        });
        for (category, chance) in table.endings(0) {
            assert_eq!(chance.count(), counts.get(&category).copied().unwrap_or(0));
            assert_eq!(chance.total(), counts.values().sum());
        }
    }

    /// Other seats show most of the deck, which keeps even ten unknown cards few enough to list.
    #[test]
    fn head_to_head_equals_enumeration((rules, deck) in shuffled_decks(), banker in 0..=5usize, player in 0..=5usize) {
        let others = rules.deck().size() / 5 - 2;
        let known = [vec![banker, player], vec![if banker + player > 6 { 1 } else { 5 }; others]].concat();
        let reversed: Vec<_> = deck.iter().rev().copied().collect();
        let table = seat_table(&rules, if banker + player > 6 { &deck } else { &reversed }, &known);
        let (mut outcomes, mut points) = ([0; 3], 0);
        each_completion(&cards_of(&table, 0), &table.unseen(), &mut |theirs| {
            let left: Vec<_> = table.unseen().into_iter().filter(|it| !theirs.contains(it)).collect();
            each_completion(&cards_of(&table, 1), &left, &mut |ours| {
                let duel = duel(&judge(ours, &rules), &judge(theirs, &rules), &rules);
                outcomes[(duel.outcome as i8 + 1) as usize] += 1;
                points += i128::from(duel.points);
            });
        });
        let odds = table.against_banker(1, &mut |_| {}).unwrap();
        assert_eq!([odds.loss, odds.draw, odds.win].map(|it| it.count()), outcomes);
        assert_eq!((odds.win.total(), odds.total_points), (outcomes.iter().sum(), points));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn comparison_is_an_order_whatever_the_order_of_the_cards((rules, deck) in shuffled_decks()) {
        let rules = if rules.ties() == Ties::Banker { rules.with_ties(Ties::Draw) } else { rules };
        let hands = &deck.as_chunks::<5>().0[..4];
        let compare = |a, b| duel(&judge(a, &rules), &judge(b, &rules), &rules).outcome;
        for &a in hands {
            assert_eq!(judge(a, &rules), judge([a[3], a[0], a[4], a[2], a[1]], &rules));
            for &b in hands.iter().filter(|&&b| b != a) {
                assert_eq!(compare(a, b), compare(b, a).reverse());
                assert!(compare(a, b).is_ne() || rules.ties() == Ties::Draw);
                for &c in hands.iter().filter(|&&c| compare(a, b).is_ge() && compare(b, c).is_ge()) {
                    assert!(compare(a, c).is_ge());
                }
            }
        }
    }

    #[test]
    fn suits_decide_exactly_when_they_could_change_the_winner(
        kings in subsequence(Suit::ALL.to_vec(), 2..=4).prop_shuffle(),
        given in any::<[bool; 4]>(),
        bankers in 1..=3usize,
    ) {
        let bankers = bankers.min(kings.len() - 1);
        // Five cards of ten points each: niu ten on both sides, with a king on top.
        let table_with = |suits: &[Option<Suit>]| {
            let seat = |kings: &[Option<Suit>], filler: u16| {
                let kings = kings.iter().map(|&suit| TypedCard::new(13, suit).unwrap());
                kings.chain([TypedCard::new(filler, None).unwrap(); 4]).take(5).collect()
            };
            let seats = [seat(&suits[..bankers], 12), seat(&suits[bankers..], 11)];
            Table::new(Preset::Plain.rules(), &seats).unwrap()
        };
        let typed: Vec<_> = kings.iter().zip(given).map(|(&suit, given)| given.then_some(suit)).collect();
        let mut outcomes = std::collections::HashSet::new();
        for choice in 0..256usize {
            let guess = |place: usize| typed[place].or(Some(Suit::ALL[choice >> (2 * place) & 3]));
            let suits: Vec<_> = (0..typed.len()).map(guess).collect();
            if (1..suits.len()).all(|place| !suits[..place].contains(&suits[place])) {
                outcomes.insert(table_with(&suits).duel(1).unwrap().outcome);
            }
        }
        let sure = outcomes.iter().next().copied().filter(|_| outcomes.len() == 1);
        assert_eq!(table_with(&typed).duel(1).map(|duel| duel.outcome), sure);
    }
}
