//! Counts exact odds, by deciding every different hand and weighting it by the deals that give it.

use num_traits::PrimInt;
use serde::{Deserialize, Serialize};

use super::deal::Weights;
use super::progress::Progress;
use super::verdicts::Verdicts;
use super::{Deal, Hand, Limit, Partial, Pile, Portion, Rules, TileOdds, Undecided};
use crate::cards::Chance;
use crate::cards::counting::{advance, multiset_count};

/// How often a deal is solvable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Odds {
    /// The probability that a deal is solvable.
    pub deals: Chance,
    /// The share of the different hands that can be dealt. They are not equally likely.
    pub hands: Chance,
}

impl Partial for Odds {
    fn and(self, other: Self) -> Self {
        Self { deals: self.deals.and(other.deals), hands: self.hands.and(other.hands) }
    }
}

/// Returns the exact chance that a deal is solvable. `progress` is told the share of hands done.
/// Above the [`Limit::Counting`] it is [`Undecided`].
///
/// ```
/// use niu24::twenty_four::{Deal, Rules, odds};
///
/// let odds = odds(Rules::default(), Deal::default(), &mut |_| {}).unwrap();
/// assert_eq!(odds.deals.to_string(), "22615/28561");
/// assert_eq!(odds.hands.to_string(), "1362/1820");
/// ```
pub fn odds(rules: Rules, deal: Deal, progress: &mut dyn FnMut(f32)) -> Result<Odds, Undecided> {
    match deal.pile() {
        Pile::Tiles { large, draws_target: true } => {
            TileOdds::count(rules, progress)?.odds(large, None).ok_or(Undecided)
        }
        _ => Census::new(rules, deal, Portion::WHOLE).odds(deal, progress, &mut |_, _| {}),
    }
}

/// Returns the chance of each target from 1 to 100, under otherwise the same rules.
pub fn odds_by_target(
    rules: Rules,
    deal: Deal,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<Chance>, Undecided> {
    odds_by_target_of(Portion::WHOLE, rules, deal, progress)
}

pub(crate) fn odds_by_target_of(
    portion: Portion,
    rules: Rules,
    deal: Deal,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<Chance>, Undecided> {
    const TARGETS: usize = 100;
    let total = deal.total_under(rules)
        / if deal.draws_target() { super::tiles::TARGETS.len() as u128 } else { 1 };
    let targets = (1..=TARGETS as i32).collect();
    let mut verdicts = Verdicts::<u128>::new(deal.values(rules), targets, rules);
    let mut misses = [0; TARGETS];
    each_miss(&mut verdicts, (deal, rules), portion, progress, |_, weight, mut missed| {
        while missed != 0 {
            misses[missed.trailing_zeros() as usize] += weight;
            missed &= missed - 1;
        }
    })?;
    Ok(misses.iter().map(|missed| Chance::new(total - missed, total)).collect())
}

/// Counts deals of several sizes from the same ranks, sharing the work between them.
pub(crate) struct Census {
    rules: Rules,
    portion: Portion,
    verdicts: Verdicts<u8>,
}

impl Census {
    pub fn new(rules: Rules, deal: Deal, portion: Portion) -> Self {
        let values = deal.values(rules);
        let verdicts = Verdicts::new(values, vec![rules.target()], rules);
        Self { rules, portion, verdicts }
    }

    /// Counts the odds, and hands each unsolvable hand, with its weight, to `unsolvable`.
    pub fn odds(
        &mut self,
        deal: Deal,
        progress: &mut dyn FnMut(f32),
        unsolvable: &mut dyn FnMut(Hand, u128),
    ) -> Result<Odds, Undecided> {
        let mut missed_deals = 0;
        let mut missed_hands = 0;
        let Self { rules, portion, ref mut verdicts } = *self;
        each_miss(verdicts, (deal, rules), portion, progress, |hand, weight, _| {
            missed_deals += weight;
            missed_hands += 1;
            unsolvable(hand, weight);
        })?;
        let hands = Weights::new(deal, rules).hand_count();
        let total = deal.total_under(rules);
        let deals = Chance::new(total - missed_deals, total);
        Ok(Odds { deals, hands: Chance::new(hands - missed_hands, hands) })
    }
}

/// Visits each hand of the portion that misses some target, with its weight and the targets missed.
/// Large hands make nearly every target, so few have to be weighed.
fn each_miss<Mask: PrimInt>(
    verdicts: &mut Verdicts<Mask>,
    (deal, rules): (Deal, Rules),
    portion: Portion,
    progress: &mut dyn FnMut(f32),
    mut visit: impl FnMut(Hand, u128, Mask),
) -> Result<(), Undecided> {
    rules.check_size(deal.size(), Limit::Counting).or(Err(Undecided))?;
    let weights = Weights::new(deal, rules);
    let possible_misses = verdicts.possible_misses(deal.size())?;
    let count =
        possible_misses.as_ref().map_or(multiset_count(verdicts.kinds(), deal.size()), Vec::len);
    let mut progress = Progress::new(deal.size(), count, progress);
    let next = &mut [0; Hand::MAX_SIZE][..deal.size()];
    for done in 0..count {
        progress.sweep_and_tell(done, verdicts)?;
        let hand = possible_misses.as_ref().map_or(&*next, |hands| &hands[done]);
        if portion.has(hand) && weights.can_be_dealt(hand) {
            let missed = verdicts.all_targets() & !verdicts.decide(hand)?;
            if !missed.is_zero() {
                visit(verdicts.hand(hand), weights.of(hand), missed);
            }
        }
        advance(next, verdicts.kinds());
    }
    Ok(())
}
