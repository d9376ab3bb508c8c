//! Every hand of a deal, with what is known about it.

use serde::{Deserialize, Serialize};

use super::deal::Weights;
use super::difficulty::{Model, features};
use super::{Census, Deal, Expr, Hand, Rules, Solver, Undecided};
use crate::cards::counting::{multiset_count, multisets};

/// Where a hand's difficulty stands among the solvable hands of its deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    fn at_percentile(percentile: usize) -> Self {
        match percentile {
            ..30 => Self::Easy,
            30..65 => Self::Medium,
            65..90 => Self::Hard,
            _ => Self::Expert,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    pub hand: Hand,
    /// How many of the [`Deal::total`] deals give this hand.
    pub weight: u128,
    pub distinct: usize,
    pub expressions: u64,
    /// Solvable, but not without a fraction on the way.
    pub needs_fractions: bool,
    /// Higher is harder. For the classic game, roughly the seconds a practised player takes.
    pub difficulty: Option<f64>,
    pub level: Option<Level>,
    /// The simplest solution.
    pub example: Option<Expr>,
}

impl Entry {
    fn unsolvable(hand: Hand, weight: u128) -> Self {
        Self {
            hand,
            weight,
            distinct: 0,
            expressions: 0,
            needs_fractions: false,
            difficulty: None,
            level: None,
            example: None,
        }
    }

    pub fn is_solvable(&self) -> bool {
        self.distinct > 0
    }
}

/// Up to five cards, every hand that can be dealt; above that, the unsolvable ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Catalogue {
    /// In dictionary order.
    pub entries: Vec<Entry>,
    /// The different hands that can be dealt, listed or not.
    pub hands: u128,
    pub unsolvable: u128,
}

impl Catalogue {
    /// A list of unsolvable hands ends here.
    pub const MAX_ENTRIES: usize = 100_000;

    /// `progress` is told the share of hands done.
    pub fn new(rules: Rules, deal: Deal, progress: &mut dyn FnMut(f32)) -> Result<Self, Undecided> {
        let (mut solver, mut entries) = (Solver::new(rules), Vec::new());
        let Some(mut by_hand) = solver.solutions_of_deal(deal)? else {
            return Self::of_unsolvable(rules, deal, progress);
        };
        let (values, weights) = (deal.values(rules.faces()), Weights::new(deal, rules.faces()));
        let count = multiset_count(values.len(), deal.size());
        for kinds in multisets(values.len(), deal.size()).filter(|kinds| weights.of(kinds) > 0) {
            progress(entries.len() as f32 / count as f32);
            let hand = Hand::collect(kinds.iter().map(|&kind| values[usize::from(kind)]));
            let mut entry = Entry::unsolvable(hand, weights.of(&kinds));
            let solutions = by_hand.remove(&hand).unwrap_or_default();
            if let Some(simplest) = solutions.first() {
                entry.distinct = solutions.len();
                entry.expressions = solver.count_expressions(&hand)?.ok_or(Undecided)?;
                entry.needs_fractions = simplest.needs_fractions();
                entry.example = Some(simplest.expr());
                let features = features(&hand, rules.target(), &solutions, entry.expressions);
                entry.difficulty = Some(Model::FITTED.log_seconds(&features).exp());
            }
            entries.push(entry);
        }
        assign_levels(&mut entries);
        let unsolvable = entries.iter().filter(|entry| !entry.is_solvable()).count() as u128;
        Ok(Self { hands: entries.len() as u128, unsolvable, entries })
    }

    fn of_unsolvable(
        rules: Rules,
        deal: Deal,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Self, Undecided> {
        let mut entries = Vec::new();
        let odds = Census::new(rules, deal).odds(deal, progress, |hand, weight| {
            if entries.len() < Self::MAX_ENTRIES {
                entries.push(Entry::unsolvable(hand, weight));
            }
        })?;
        let hands = odds.hands.total();
        Ok(Self { entries, hands, unsolvable: hands - odds.hands.count() })
    }
}

fn assign_levels(entries: &mut [Entry]) {
    let mut scores: Vec<f64> = entries.iter().filter_map(|entry| entry.difficulty).collect();
    scores.sort_unstable_by(f64::total_cmp);
    for entry in entries {
        let easier = entry.difficulty.map(|score| scores.partition_point(|&other| other < score));
        entry.level = easier.map(|easier| Level::at_percentile(100 * easier / scores.len()));
    }
}
