use std::ops::Range;

use super::verdicts::Verdicts;
use super::{Deal, Rules};
use crate::cards::TypedCard;
use crate::cards::counting::{Multiset, sort_few};
use crate::simulation::{Experiment, Hands, LANES, Shoe};

/// Deals hands and asks the solver about them. Its outcomes are the three constants.
pub struct SolvableExperiment {
    shoe: Shoe,
    ranks: u16,
    kind_at: Vec<u8>,
    verdicts: Verdicts<u8>,
    /// Outcomes by the kinds in the order dealt, which saves sorting. Empty if that is too many.
    seen: Vec<u8>,
}

const UNSEEN: u8 = u8::MAX;

impl SolvableExperiment {
    pub const SOLVABLE: usize = 0;
    pub const UNSOLVABLE: usize = 1;
    pub const UNDECIDED: usize = 2;

    pub fn new(rules: Rules, deal: Deal) -> Self {
        let (shoe, ranks, values) = (deal.shoe(), deal.ranks().into(), deal.values(rules.faces()));
        let kind = |place: u16| {
            let value = rules.faces().value(TypedCard::at(place, ranks).number());
            values.partition_point(|&lower| lower < value) as u8
        };
        let orders = values.len().checked_pow(deal.size() as u32).filter(|&count| count < 1 << 23);
        Self {
            kind_at: (0..shoe.size()).map(kind).collect(),
            seen: vec![UNSEEN; orders.unwrap_or(0)],
            verdicts: Verdicts::new(values, vec![rules.target()], rules.steps()),
            shoe,
            ranks,
        }
    }

    fn judge(&mut self, hands: &Hands, lane: usize) -> u8 {
        let mut hand: Multiset = hands.lane(lane).map(|at| self.kind_at[usize::from(at)]).collect();
        sort_few(&mut hand);
        (match self.verdicts.remembered(&hand) {
            Ok(0) => Self::UNSOLVABLE,
            Ok(_) => Self::SOLVABLE,
            Err(_) => Self::UNDECIDED,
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
        if self.seen.is_empty() {
            return lanes.for_each(|lane| counts[usize::from(self.judge(hands, lane))] += 1);
        }
        let (mut orders, kinds) = ([0; LANES], self.verdicts.kinds() as u32);
        for draw in hands.draws() {
            for (order, &at) in orders.iter_mut().zip(draw) {
                *order = *order * kinds + u32::from(self.kind_at[usize::from(at)]);
            }
        }
        for lane in lanes {
            let order = orders[lane] as usize;
            if self.seen[order] == UNSEEN {
                self.seen[order] = self.judge(hands, lane);
            }
            counts[usize::from(self.seen[order])] += 1;
        }
    }

    fn cards(&self, hands: &Hands, lane: usize) -> Vec<TypedCard> {
        hands.lane(lane).map(|place| TypedCard::at(place, self.ranks)).collect()
    }
}
