//! Counts the exact odds of how a hand ends and of who wins, over up to 4 × 10^12 deals.
//!
//! It never lists cards. A [`Case`] says how many cards of each rank a hand holds, and
//! the deals that fit one case for each of two seats are a product over the ranks. For K K 9 4 2
//! against K 9 9 7 7 from a full deck:
//!
//! ```text
//! rank     K      9      7    4    2
//! ours     2      1      0    1    1
//! theirs   1      2      2    0    0
//! ways   6 × 2  4 × 3    6    4    4      = 13,824 deals
//! ```
//!
//! Both are no niu with a king on top, so suits decide. Of the 12 ways to share out the kings, 8
//! give us the best of them: we win 9,216 of those deals.

mod cases;
mod pairs;
mod ways;

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Duel, HAND_SIZE, HandType, Seating, Ties};
use crate::cards::{Chance, Suit, TypedCard};
use cases::{Case, cases};
use pairs::DuelCounts;
use ways::RankShares;

/// One side's prospects against the other, out of the same total of deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HeadToHead {
    /// The deals that the player wins.
    pub win: Chance,
    /// The deals that nobody wins.
    pub draw: Chance,
    /// The deals that the player loses.
    pub loss: Chance,
    /// The points gained in all those deals together.
    pub total_points: i128,
}

impl HeadToHead {
    /// Returns the same deals as the other side sees them.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { win: self.loss, loss: self.win, total_points: -self.total_points, ..self }
    }

    /// Returns the mean points of a deal, for display. The exact value is [`Self::total_points`]
    /// over the total of deals.
    pub fn expected_points(self) -> f64 {
        self.total_points as f64 / self.win.total() as f64
    }
}

impl Seating {
    /// Returns the chance that a seat ends with each type of hand in play, highest first. The
    /// result is `None` for a seat that is not there.
    ///
    /// Each way that missing suits could lie counts as a deal of its own where it makes a
    /// difference.
    ///
    /// ```
    /// use niu24::niu::{HandType, Seating, Variant};
    ///
    /// let table = Seating::new(Variant::Gnau.rules(), &[Vec::new()]).unwrap();
    /// let (hand_type, chance) = table.endings(0).unwrap()[1];
    /// assert_eq!((hand_type, chance.to_string()), (HandType::Tonku, "26143/2598960".into()));
    /// ```
    pub fn endings(&self, seat: usize) -> Option<Vec<(HandType, Chance)>> {
        self.has_seat(seat).then(|| self.count_endings(seat))
    }

    pub(crate) fn count_endings(&self, seat: usize) -> Vec<(HandType, Chance)> {
        let counts = self.count_types(seat, &|_| true);
        let total = counts.iter().sum();
        self.rules().ranking().map(|it| (it, Chance::new(counts[it.index()], total))).collect()
    }

    /// Counts the deals of each type of hand, by its index, among those whose ranks meet a condition.
    pub(crate) fn count_types_where(
        &self,
        seat: usize,
        is_met: &dyn Fn(&[TypedCard]) -> bool,
    ) -> [u128; HandType::COUNT] {
        self.count_types(seat, &|case| is_met(&case.cards()))
    }

    fn count_types(&self, seat: usize, is_kept: &dyn Fn(&Case) -> bool) -> [u128; HandType::COUNT] {
        let ways = RankShares::new(self, seat, None);
        let mut counts = [0; HandType::COUNT];
        for case in cases(self.seat(seat), self.rules()).into_iter().filter(is_kept) {
            counts[case.reading.hand_type.index()] +=
                i128::from(case.sign) * ways.deals_of_one_seat(&case.holdings);
        }
        ways.divide_out_missing_suits(&mut counts);
        counts.map(|count| count as u128)
    }

    /// Returns the types of hand that a seat can end with, highest first.
    pub fn hand_types(&self, seat: usize) -> Vec<HandType> {
        let endings = self.endings(seat).into_iter().flatten();
        endings.filter(|(_, chance)| chance.count() > 0).map(|(it, _)| it).collect()
    }

    /// For a seat with four known cards, lists the last cards that give each type of hand, highest
    /// first.
    ///
    /// A rank is given without suits where it is not known which are left. A card that may give one
    /// type or another, as the missing suits lie, is under both.
    pub fn last_cards(&self, seat: usize) -> Vec<(HandType, Vec<TypedCard>)> {
        if self.seat(seat).len() != HAND_SIZE - 1 {
            return Vec::new();
        }
        let mut seats = self.seats().to_vec();
        let mut giving = vec![Vec::new(); HandType::COUNT];
        let known = seats.concat();
        let as_known = |card: TypedCard| {
            let is_open =
                known.iter().any(|&it| it.number() == card.number() && self.is_suit_open(it));
            if is_open { card.with_suit(None) } else { card }
        };
        for last in
            self.undealt_places().into_iter().map(|place| as_known(self.rules().card_at(place)))
        {
            seats[seat] = [self.seat(seat), &[last]].concat();
            let types = Self::new(self.rules().clone(), &seats).map(|it| it.hand_types(seat));
            for hand_type in types.unwrap_or_default() {
                giving[hand_type.index()].push(last);
            }
        }
        let lines = self.rules().ranking().map(|it| (it, giving[it.index()].clone()));
        lines.filter(|(_, cards)| !cards.is_empty()).collect()
    }

    /// Returns a player's odds against the banker, with every known card out of the deck. The
    /// result is `None` for the banker and for a seat that is not there. `progress` is told the
    /// share done.
    pub fn against_banker(&self, seat: usize, progress: &mut dyn FnMut(f32)) -> Option<HeadToHead> {
        let results = self.count_duel(seat, self.banker(), progress)?;
        let deals = |outcome: Ordering| {
            results
                .iter()
                .filter(|it| it.0 == outcome)
                .map(|(_, _, deals)| deals as u128)
                .sum::<u128>()
        };
        let [win, draw, loss] = [Ordering::Greater, Ordering::Equal, Ordering::Less].map(deals);
        let chance = |count| Chance::new(count, win + draw + loss);
        let points = results
            .iter()
            .map(|(outcome, winner, deals)| i128::from(self.points(outcome, winner)) * deals);
        Some(HeadToHead {
            win: chance(win),
            draw: chance(draw),
            loss: chance(loss),
            total_points: points.sum(),
        })
    }

    /// Lists the points that a player can win from the banker, with their deals. Some come twice.
    pub(crate) fn count_points(
        &self,
        seat: usize,
        progress: &mut dyn FnMut(f32),
    ) -> Vec<(i32, u128)> {
        let results = self.count_duel(seat, self.banker(), progress);
        let results = results.iter().flat_map(DuelCounts::iter);
        results
            .map(|(outcome, winner, deals)| (self.points(outcome, winner), deals as u128))
            .collect()
    }

    /// Lists each outcome and points that one full hand can have against another, as the missing
    /// suits lie.
    pub(crate) fn possible_results(&self, seat: usize, other: usize) -> Vec<(Ordering, i32)> {
        if seat == other {
            return Vec::new();
        }
        let (Some(ours), Some(theirs)) = (self.stand_in_hand(seat), self.stand_in_hand(other))
        else {
            return Vec::new();
        };
        let by_strength = ours.strength(self.rules()).cmp(&theirs.strength(self.rules()));
        let mut cards = self.seat(seat).iter().chain(self.seat(other));
        if (by_strength.is_ne() && !self.rules().suits_name_hands())
            || !cards.any(|&it| self.is_suit_open(it))
        {
            let duel =
                Duel::between(&ours, &theirs, self.outcome_on_tie(seat, other), self.rules());
            return vec![(duel.outcome, duel.points)];
        }
        let mut possible = Vec::new();
        for (outcome, winner, _) in
            self.count_duel(seat, other, &mut |_| {}).iter().flat_map(DuelCounts::iter)
        {
            let result = (outcome, self.points(outcome, winner));
            if !possible.contains(&result) {
                possible.push(result);
            }
        }
        possible
    }

    /// Returns the first seat's outcome between equal hands that no card tells apart.
    pub(super) fn outcome_on_tie(&self, seat: usize, other: usize) -> Ordering {
        let takes_ties = |seat: usize| self.rules().ties() == Ties::Banker && seat == self.banker();
        takes_ties(seat).cmp(&takes_ties(other))
    }

    fn points(&self, outcome: Ordering, winner: HandType) -> i32 {
        outcome as i32 * i32::from(self.rules().multiplier(winner))
    }

    fn count_duel(
        &self,
        seat: usize,
        other: usize,
        progress: &mut dyn FnMut(f32),
    ) -> Option<DuelCounts> {
        if seat == other || !self.has_seat(seat) || !self.has_seat(other) {
            return None;
        }
        let [ours, theirs] = [seat, other].map(|it| cases(self.seat(it), self.rules()));
        let ways = RankShares::new(self, seat, Some(other));
        Some(DuelCounts::count(&ours, &theirs, &ways, self.outcome_on_tie(seat, other), progress))
    }

    /// For each type of hand that can come, lists five cards that make it, as unlike as they can
    /// be.
    pub(crate) fn examples(&self) -> Vec<[TypedCard; HAND_SIZE]> {
        let ways = RankShares::new(self, 0, None);
        let cases = cases(self.seat(0), self.rules());
        let example = |hand_type: HandType| {
            let makes_it =
                cases.iter().filter(|it| it.sign > 0 && it.reading.hand_type == hand_type);
            let case = makes_it
                .filter(|it| ways.deals_of_one_seat(&it.holdings) > 0)
                .max_by_key(|it| it.merit_as_example())?;
            let cards = Self::new(self.rules().clone(), &[case.cards()]).ok()?;
            cards.stand_ins(0).try_into().ok()
        };
        self.rules().ranking().filter_map(example).collect()
    }
}

/// A set of suits has a bit for each, so that the set with the best suit is the greater number.
fn suit_bit(suit: Suit) -> usize {
    1 << suit as usize
}

#[cfg(test)]
mod tests {
    use crate::niu::{HandType, Jokers, JudgedHand, Seating, Variant};

    #[test]
    fn there_is_an_example_of_each_special_hand_that_can_come() {
        use HandType::{FiveFace, FullHouse, ThreeKind};
        let all: Vec<_> = HandType::SPECIAL.iter().rev().copied().collect();
        for (rules, impossible) in [
            (Variant::Gnau.rules().with_jokers(Jokers::Wild).with_specials(&all), vec![]),
            (
                Variant::Forty.rules().with_specials(&[ThreeKind, FullHouse, FiveFace]),
                vec![FullHouse, FiveFace],
            ),
        ] {
            let examples = Seating::new(rules.clone(), &[Vec::new()]).unwrap().examples();
            let shown: Vec<_> =
                examples.into_iter().map(|it| JudgedHand::new(it, &rules).hand_type()).collect();
            for special in rules.specials() {
                assert_eq!(shown.contains(special), !impossible.contains(special), "{special:?}");
            }
        }
    }
}
