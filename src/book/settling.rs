//! The end of an evening: who pays whom, and what to remember it by.

use std::cmp::Reverse;

use super::{Book, Ledger};
use crate::niu::HandType;

/// The search for the fewest payments doubles with each person.
const MOST_SEARCHED: usize = 20;

/// Both people are places in the list of totals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Payment {
    pub from: usize,
    pub to: usize,
    pub points: i64,
}

/// Gives the fewest payments that bring every total to zero.
///
/// A group whose totals add up to zero can settle in one payment fewer than it has people, so the
/// most such groups give the fewest payments. For +5 +4 −4 −3 −2, matching the largest first takes
/// four, but the groups +4 −4 and +5 −3 −2 take three.
pub fn payments(totals: &[i64]) -> Vec<Payment> {
    let open: Vec<_> = totals.iter().copied().enumerate().filter(|it| it.1 != 0).collect();
    let groups = if open.len() <= MOST_SEARCHED { most_groups(&open) } else { vec![open] };
    groups.into_iter().flat_map(largest_first).collect()
}

/// A set of people has a bit for each. Taking them away one by one, a group ends each time that
/// those who are left add up to zero.
fn most_groups(people: &[(usize, i64)]) -> Vec<Vec<(usize, i64)>> {
    let everyone = (1usize << people.len()) - 1;
    let members = |set: usize| (0..people.len()).filter(move |person| set >> person & 1 == 1);
    let mut sums = vec![0; everyone + 1];
    let mut most = vec![0u8; everyone + 1];
    for set in 1..=everyone {
        sums[set] = sums[set & (set - 1)] + people[set.trailing_zeros() as usize].1;
        let without_one = members(set).map(|person| most[set ^ 1 << person]).max();
        most[set] = without_one.unwrap_or(0) + u8::from(sums[set] == 0);
    }
    let (mut groups, mut group, mut left) = (Vec::new(), Vec::new(), everyone);
    while let Some(person) = members(left).max_by_key(|person| most[left ^ 1 << person]) {
        group.push(people[person]);
        left ^= 1 << person;
        if sums[left] == 0 {
            groups.push(std::mem::take(&mut group));
        }
    }
    groups
}

fn largest_first(mut people: Vec<(usize, i64)>) -> Vec<Payment> {
    let mut payments = Vec::new();
    loop {
        people.sort_by_key(|&(person, total)| (total, person));
        match &mut people[..] {
            [(from, debt), .., (to, claim)] if *debt < 0 && *claim > 0 => {
                let points = (-*debt).min(*claim);
                (*debt, *claim) = (*debt + points, *claim - points);
                payments.push(Payment { from: *from, to: *to, points });
            }
            _ => return payments,
        }
    }
}

impl Book {
    /// Gives the highest hand, with its player and the place of its round. Of equals it is the first.
    pub fn best_hand(&self) -> Option<(HandType, usize, usize)> {
        let hands = self.rounds.iter().enumerate().flat_map(|(place, round)| {
            round.unbeaten().into_iter().filter_map(move |play| {
                Some((round.rules.level(play.hand?), (play.hand?, play.player, place)))
            })
        });
        hands.min_by_key(|&(level, _)| Reverse(level)).map(|(_, best)| best)
    }

    /// Gives the player who won the most of their rounds in a row, and how many.
    pub fn longest_run(&self, ledger: &Ledger) -> Option<(usize, usize)> {
        let longest = |player: usize| {
            let played =
                (0..self.rounds.len()).filter(|&it| self.rounds[it].play(player).is_some());
            let wins: Vec<_> = played.map(|place| ledger.gain(place, player) > 0).collect();
            (player, wins.split(|&has_won| !has_won).map(<[bool]>::len).max().unwrap_or(0))
        };
        (0..self.players.len()).map(longest).min_by_key(|it| Reverse(it.1)).filter(|it| it.1 > 1)
    }
}
