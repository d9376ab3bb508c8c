//! Parts a hand into a three and a two, and says what each card counts there.
//!
//! In Gnau a 3 may count as 6. So in 3 4 5 9 K the three 3 4 K are valid as 6 + 4 + 10, and the two
//! 5 9 end in 4: that split is niu four.

use super::shape::JOKER;
use super::{HAND_SIZE, HouseRules, Jokers};

/// Returns what a card of this rank adds to a sum, unless a house rule says otherwise.
pub fn points(rank: u8) -> u8 {
    rank.min(10)
}

/// A split names the places of the three and of the two in a sorted hand.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Split {
    pub three: [usize; 3],
    pub two: [usize; 2],
}

impl Split {
    /// Of two splits that give the same hand, the earlier is shown.
    pub const ALL: [Self; 10] = [
        Self { three: [2, 3, 4], two: [0, 1] },
        Self { three: [1, 3, 4], two: [0, 2] },
        Self { three: [0, 3, 4], two: [1, 2] },
        Self { three: [1, 2, 4], two: [0, 3] },
        Self { three: [0, 2, 4], two: [1, 3] },
        Self { three: [0, 1, 4], two: [2, 3] },
        Self { three: [1, 2, 3], two: [0, 4] },
        Self { three: [0, 2, 3], two: [1, 4] },
        Self { three: [0, 1, 3], two: [2, 4] },
        Self { three: [0, 1, 2], two: [3, 4] },
    ];

    /// Returns what the three count so as to be valid, if they can be.
    pub fn three_counts(self, ranks: [u8; HAND_SIZE], rules: &HouseRules) -> Option<[u8; 3]> {
        let [a, b, c] = self.three.map(|place| ranks[place]);
        for &first in possible_counts(a, rules) {
            for &second in possible_counts(b, rules) {
                let completes = |&&third: &&u8| (first + second + third).is_multiple_of(10);
                if let Some(&third) = possible_counts(c, rules).iter().find(completes) {
                    return Some([first, second, third]);
                }
            }
        }
        let is_row = (a + 1 == b && b + 1 == c && c != JOKER) || [a, b, c] == [1, 12, 13];
        let is_valid = (rules.has_valid_triple() && a == c) || (rules.has_valid_row() && is_row);
        is_valid.then(|| [a, b, c].map(points))
    }

    /// Returns what the two count so as to give the highest number.
    pub fn two_counts(self, ranks: [u8; HAND_SIZE], rules: &HouseRules) -> [u8; 2] {
        let [a, b] = self.two.map(|place| possible_counts(ranks[place], rules));
        let mut best = [a[0], b[0]];
        for two in a.iter().flat_map(|&first| b.iter().map(move |&second| [first, second])) {
            if niu_number(two) > niu_number(best) {
                best = two;
            }
        }
        best
    }
}

/// Returns the last digit of the sum, with 0 as 10.
pub(super) fn niu_number([first, second]: [u8; 2]) -> u8 {
    (first + second + 9) % 10 + 1
}

/// Lists all that a card may count, its printed value first.
fn possible_counts(rank: u8, rules: &HouseRules) -> &'static [u8] {
    const VALUES: &[u8] = &[10, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    match rank {
        3 if rules.has_swap() => &[3, 6],
        6 if rules.has_swap() => &[6, 3],
        JOKER if rules.jokers() == Jokers::Wild => VALUES,
        _ => &VALUES[usize::from(points(rank) % 10)..][..1],
    }
}
