//! Who pays whom at the end, and what is remembered of the evening.

use niu24::book::{BookEdit, Ledger, Payment, Presence, payments};
use niu24::niu::HandType;

use crate::dice::Dice;
use crate::family::{book, edit, play, start};

/// Tries every way to hand the first open total on to someone who is on the other side of zero.
fn fewest_by_search(totals: &[i64]) -> usize {
    let Some((&first, rest)) = totals.split_first() else { return 0 };
    let handed_to = |other: usize| {
        let mut rest = rest.to_vec();
        rest[other] += first;
        1 + fewest_by_search(&rest)
    };
    let others = (0..rest.len()).filter(|&other| rest[other] * first < 0);
    others.map(handed_to).min().unwrap_or_else(|| fewest_by_search(rest))
}

fn random_totals(dice: &mut Dice, people: usize) -> Vec<i64> {
    let mut totals: Vec<_> = (1..people).map(|_| dice.below(19) as i64 - 9).collect();
    totals.push(-totals.iter().sum::<i64>());
    totals
}

fn assert_cleared(totals: &[i64], payments: &[Payment]) {
    let mut left = totals.to_vec();
    for &Payment { from, to, points } in payments {
        assert!(points > 0 && totals[from] < 0 && totals[to] > 0, "{totals:?}");
        left[from] += points;
        left[to] -= points;
    }
    assert!(left.iter().all(|&it| it == 0), "{totals:?}");
}

#[test]
fn payments_clear_every_total_and_are_as_few_as_a_plain_search_finds() {
    let mut dice = Dice::new(1);
    for case in 0..2000 {
        let totals = random_totals(&mut dice, 1 + case % 10);
        let payments = payments(&totals);
        assert_cleared(&totals, &payments);
        assert_eq!(payments.len(), fewest_by_search(&totals), "{totals:?}");
    }
    assert_eq!(payments(&[5, 4, -4, -3, -2]).len(), 3);
}

#[test]
fn a_crowd_is_cleared_too() {
    let mut dice = Dice::new(2);
    for people in [20, 21, 25, 300] {
        let totals = random_totals(&mut dice, people);
        let payments = payments(&totals);
        assert_cleared(&totals, &payments);
        assert!(payments.len() < people);
    }
}

#[test]
fn the_best_hand_is_the_first_of_its_kind_and_sitting_out_ends_no_run() {
    let mut tab = start("standard", "a b c");
    play(&mut tab, "niu1 niu2 niu10 niu1 none niu3");
    edit(&mut tab, BookEdit::Presence(2, Presence::SittingOut));
    play(&mut tab, "niu10 none");
    edit(&mut tab, BookEdit::Presence(2, Presence::Playing));
    play(&mut tab, "niu1 none niu2");
    let book = book(&tab);
    assert_eq!(book.best_hand(), Some((HandType::Niu10, 2, 0)));
    assert_eq!(book.longest_run(&Ledger::of(book)), Some((2, 3)));
}

#[test]
fn the_best_hand_is_not_one_that_lost_its_tie() {
    let mut tab = start("standard", "a b c");
    play(&mut tab, "niu9 niu9 niu1");
    tab.act(niu24::screens::score::Action::Highest(Some(1)));
    assert_eq!(book(&tab).best_hand(), Some((HandType::Niu9, 1, 0)));
}
