//! Exact odds, by deciding every different hand and weighting it by the deals that give it.

use num_traits::PrimInt;
use serde::{Deserialize, Serialize};

use super::deal::Weights;
use super::verdicts::Verdicts;
use super::{Deal, Faces, Hand, Pile, Rules, TileOdds, Undecided};
use crate::cards::Chance;
use crate::cards::counting::{multiset_count, multisets};

/// How often a deal is solvable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Odds {
    /// The probability.
    pub deals: Chance,
    /// The share of the different hands that can be dealt. They are not equally likely.
    pub hands: Chance,
}

/// The exact chance that a deal is solvable. `progress` is told the share of hands done.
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
        _ => Census::new(rules, deal).odds(deal, progress, |_, _| {}),
    }
}

/// The chance of each target from 1 to 100, under otherwise the same rules.
pub fn odds_by_target(
    rules: Rules,
    deal: Deal,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<Chance>, Undecided> {
    const TARGETS: usize = 100;
    let total =
        deal.total() / if deal.draws_target() { super::tiles::TARGETS.len() as u128 } else { 1 };
    let targets = (1..=TARGETS as i32).collect();
    let mut verdicts = Verdicts::<u128>::new(deal.values(rules.faces()), targets, rules);
    // Large hands make nearly every target, so the misses are the few to count.
    let mut misses = [0; TARGETS];
    each_hand(&mut verdicts, deal, rules.faces(), progress, |_, _, weight, made| {
        let mut missed = !made & ((1 << TARGETS) - 1);
        while missed != 0 {
            misses[missed.trailing_zeros() as usize] += weight;
            missed &= missed - 1;
        }
    })?;
    Ok(misses.iter().map(|missed| Chance::new(total - missed, total)).collect())
}

/// Counts deals of several sizes from the same ranks, sharing the work between them.
pub(crate) struct Census {
    faces: Faces,
    verdicts: Verdicts<u8>,
}

impl Census {
    pub fn new(rules: Rules, deal: Deal) -> Self {
        let values = deal.values(rules.faces());
        let verdicts = Verdicts::new(values, vec![rules.target()], rules);
        Self { faces: rules.faces(), verdicts }
    }

    /// Also hands each unsolvable hand, with its weight, to `unsolvable`.
    pub fn odds(
        &mut self,
        deal: Deal,
        progress: &mut dyn FnMut(f32),
        mut unsolvable: impl FnMut(Hand, u128),
    ) -> Result<Odds, Undecided> {
        let (mut deals, mut solvable_hands, mut hands) = (0, 0, 0);
        each_hand(
            &mut self.verdicts,
            deal,
            self.faces,
            progress,
            |verdicts, hand, weight, made| {
                hands += 1;
                if made == 0 {
                    unsolvable(verdicts.hand(hand), weight);
                } else {
                    solvable_hands += 1;
                    deals += weight;
                }
            },
        )?;
        let deals = Chance::new(deals, deal.total());
        Ok(Odds { deals, hands: Chance::new(solvable_hands, hands) })
    }
}

/// Visits each hand that can be dealt, with its weight and the targets it makes.
fn each_hand<Mask: PrimInt>(
    verdicts: &mut Verdicts<Mask>,
    deal: Deal,
    faces: Faces,
    progress: &mut dyn FnMut(f32),
    mut visit: impl FnMut(&Verdicts<Mask>, &[u8], u128, Mask),
) -> Result<(), Undecided> {
    let weights = Weights::new(deal, faces);
    let count = multiset_count(verdicts.kinds(), deal.size());
    let report_every = (count / 2000).max(1);
    for (done, hand) in multisets(verdicts.kinds(), deal.size()).enumerate() {
        if done % report_every == 0 {
            progress(done as f32 / count as f32);
        }
        let weight = weights.of(&hand);
        if weight > 0 {
            let made = verdicts.decide(&hand)?;
            visit(verdicts, &hand, weight, made);
        }
    }
    Ok(())
}
