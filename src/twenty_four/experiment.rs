use std::ops::Range;

use super::search::Sweep;
use super::tiles::{self, TILES, TargetFinder};
use super::verdicts::Verdicts;
use super::{Deal, Hand, Limit, Pile, Rules, Undecided};
use crate::cards::TypedCard;
use crate::cards::counting::Multiset;
use crate::simulation::{Experiment, Hands, Judge, LANES, Shoe};

/// Deals hands and asks the solver about them. Its outcomes are the three constants.
pub struct SolvableExperiment {
    shoe: Shoe,
    deal: Deal,
    is_past_limit: bool,
    /// Only a deal that draws its target needs this.
    target_finder: Option<TargetFinder>,
    kind_at: Vec<u8>,
    verdicts: Verdicts<u8>,
    /// This remembers outcomes by the kinds in the order dealt, which saves sorting. It is empty if
    /// those orders are too many.
    outcome_by_order: Vec<u8>,
}

const UNSEEN: u8 = u8::MAX;

impl SolvableExperiment {
    /// The hand makes the target.
    pub const SOLVABLE: usize = 0;
    /// The hand does not make the target.
    pub const UNSOLVABLE: usize = 1;
    /// The search reached a limit.
    pub const UNDECIDED: usize = 2;

    /// Its trials are this deal's hands, judged by these rules. Above the [`Limit::Simulating`],
    /// each is undecided.
    pub fn new(rules: Rules, deal: Deal) -> Self {
        let shoe = deal.shoe();
        let values = deal.values(rules);
        let kind = |place: u16| {
            let value = deal.card_at(place).map_or(0, |card| rules.value_of(card));
            values.partition_point(|&lower| lower < value) as u8
        };
        let orders = match values.len().checked_pow(deal.size() as u32) {
            Some(count) if count < 1 << 23 && !matches!(deal.pile(), Pile::Tiles { .. }) => count,
            _ => 0,
        };
        let kind_at = (0..shoe.size()).map(kind).collect();
        Self {
            kind_at,
            outcome_by_order: vec![UNSEEN; orders],
            verdicts: Verdicts::new(values, vec![rules.target()], rules),
            shoe,
            deal,
            is_past_limit: rules.check_size(deal.size(), Limit::Simulating).is_err(),
            target_finder: deal.draws_target().then(|| TargetFinder::new(rules)),
        }
    }

    /// Returns the ascending kinds of a hand, and the target that was drawn with it.
    #[inline]
    fn dealt(&self, hands: &Hands, lane: usize) -> (Multiset, u16) {
        if let Pile::Tiles { large, .. } = self.deal.pile() {
            return tiles::dealt(large, hands, lane);
        }
        // Filling the hand in place is quicker than collecting it, and this runs for every trial.
        let mut hand = Multiset::from([0; Hand::MAX_SIZE]);
        hand.truncate(self.deal.size());
        for (kind, place) in hand.iter_mut().zip(hands.lane(lane)) {
            *kind = self.kind_at[usize::from(place)];
        }
        hand.sort_unstable();
        (hand, 0)
    }

    fn makes_target(&mut self, hand: &[u8]) -> Result<bool, Undecided> {
        // A sweep takes much memory, and is worth it here only if it settles every trial.
        if hand.len() <= Sweep::MAX_SIZE {
            self.verdicts.sweep_if_due(hand.len(), &mut |_| {})?;
        }
        Ok(self.verdicts.decide_and_remember(hand)? != 0)
    }

    fn judge(&mut self, hands: &Hands, lane: usize) -> u8 {
        let (hand, target) = self.dealt(hands, lane);
        let is_solvable = match &mut self.target_finder {
            _ if self.is_past_limit => Err(Undecided),
            Some(target_finder) => target_finder.of(&hand).map(|made| made.has(target)),
            None => self.makes_target(&hand),
        };
        (match is_solvable {
            Ok(true) => Self::SOLVABLE,
            Ok(false) => Self::UNSOLVABLE,
            Err(Undecided) => Self::UNDECIDED,
        }) as u8
    }
}

impl Experiment for SolvableExperiment {
    fn shoe(&self) -> &Shoe {
        &self.shoe
    }

    fn outcome_count(&self) -> usize {
        3
    }

    fn tally(&mut self, hands: &Hands, lanes: Range<usize>, counts: &mut [u64]) {
        if self.outcome_by_order.is_empty() {
            for lane in lanes {
                counts[usize::from(self.judge(hands, lane))] += 1;
            }
            return;
        }
        let mut orders = [0; LANES];
        let kinds = self.verdicts.kinds() as u32;
        for draw in hands.draws() {
            for (order, &at) in orders.iter_mut().zip(draw) {
                *order = *order * kinds + u32::from(self.kind_at[usize::from(at)]);
            }
        }
        for lane in lanes {
            let order = orders[lane] as usize;
            if self.outcome_by_order[order] == UNSEEN {
                self.outcome_by_order[order] = self.judge(hands, lane);
            }
            counts[usize::from(self.outcome_by_order[order])] += 1;
        }
    }

    /// A target that was drawn comes last.
    fn cards(&self, hands: &Hands, lane: usize) -> Vec<TypedCard> {
        let Pile::Tiles { draws_target, .. } = self.deal.pile() else {
            return hands.lane(lane).filter_map(|place| self.deal.card_at(place)).collect();
        };
        let (kinds, target) = self.dealt(hands, lane);
        let numbers = kinds
            .into_iter()
            .rev()
            .map(|kind| TILES[usize::from(kind)])
            .chain(draws_target.then_some(target));
        numbers.filter_map(|number| TypedCard::new(number, None)).collect()
    }
}

impl Judge for SolvableExperiment {
    fn result(&mut self, hands: &Hands, lane: usize) -> Option<i32> {
        let outcome = self.judge(hands, lane);
        (usize::from(outcome) != Self::UNDECIDED).then_some(outcome.into())
    }
}
