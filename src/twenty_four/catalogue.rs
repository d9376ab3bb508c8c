//! Every hand of a deal, with what is known about it.

use serde::{Deserialize, Serialize};

use super::difficulty::{Model, features, work};
use super::{Census, Deal, Expr, Hand, Pattern, Rules, Solver, TileOdds, Undecided};
use crate::cards::counting::multiset_count;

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
    /// `None` also where one card is the target by itself.
    pub difficulty: Option<f64>,
    pub level: Option<Level>,
    /// The simplest solution.
    pub example: Option<Expr>,
    /// The example's.
    #[serde(default)]
    pub(crate) pattern: Option<Pattern>,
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
            pattern: None,
        }
    }

    pub fn is_solvable(&self) -> bool {
        self.distinct > 0
    }
}

/// Up to five cards, every hand that can be dealt; above that, the unsolvable ones. Where the target
/// is drawn, those are the hands that make none of the targets.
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
        if deal.size() > Solver::MAX_EXPRESSIONS_SIZE {
            return Self::of_unsolvable(rules, deal, progress);
        }
        let (mut solver, mut entries) = (Solver::new(rules), Vec::new());
        let is_classic = solver.lists_whole_decks(deal);
        let mut by_hand = if is_classic { solver.solutions_of_deal(deal)? } else { None };
        let count = multiset_count(deal.values(rules.faces()).len(), deal.size());
        for (hand, weight) in deal.hands(rules.faces()) {
            progress(entries.len() as f32 / count as f32);
            let mut entry = Entry::unsolvable(hand, weight);
            let solutions = match &mut by_hand {
                Some(by_hand) => by_hand.remove(&hand).unwrap_or_default(),
                None => solver.solutions(&hand)?,
            };
            if let Some(simplest) = solutions.first() {
                entry.distinct = solutions.len();
                entry.expressions = solver.count_expressions(&hand)?.ok_or(Undecided)?;
                entry.needs_fractions = solutions.iter().all(|it| it.needs_fractions());
                entry.example = Some(simplest.expr());
                entry.pattern = Pattern::of(simplest.expr());
                let fitted = || {
                    Model::FITTED
                        .log_seconds(&features(
                            &hand,
                            rules.target(),
                            &solutions,
                            entry.expressions,
                        ))
                        .exp()
                };
                entry.difficulty = if is_classic { Some(fitted()) } else { work(&solutions) };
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
        if deal.draws_target() {
            let (table, all): (_, Vec<_>) =
                (TileOdds::count(rules, progress)?, deal.hands(rules.faces()).collect());
            let hopeless =
                all.iter().filter(|(hand, _)| table.hopeless().binary_search(hand).is_ok());
            let entries: Vec<_> =
                hopeless.map(|&(hand, weight)| Entry::unsolvable(hand, weight)).collect();
            return Ok(Self {
                hands: all.len() as u128,
                unsolvable: entries.len() as u128,
                entries,
            });
        }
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
