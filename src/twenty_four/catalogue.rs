//! Every hand of a deal, with what is known about it.

use serde::{Deserialize, Serialize};

use super::difficulty::{Model, hand_features, solution_features, work};
use super::fraction::Narrow;
use super::portion::interleaved;
use super::search::{Domain, Purpose, Sweep};
use super::{
    Census, Deal, Expr, Hand, Partial, Pattern, Portion, Rules, Solution, Solver, TileOdds,
    Undecided,
};
use crate::cards::counting::{Multiset, MultisetIndex, multiset_count};

const MEMORY_LIMIT: usize = 64 << 20;

/// Where a hand's difficulty stands among the solvable hands of its deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// The lowest 30%.
    Easy,
    /// The next 35%.
    Medium,
    /// The next 25%.
    Hard,
    /// The last 10%.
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

/// What is known about one hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// Its values.
    pub hand: Hand,
    /// How many of the [`Deal::total`] deals give this hand.
    pub weight: u128,
    /// How many distinct solutions it has.
    pub distinct: usize,
    /// How many expressions make the target.
    pub expressions: u64,
    /// Solvable, but not without a fraction on the way.
    pub needs_fractions: bool,
    /// Higher is harder. For the classic game, roughly the seconds a practised player takes.
    /// `None` also where one card is the target by itself.
    pub difficulty: Option<f64>,
    /// `None` if it has no difficulty.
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

    /// A solution without fractions is simpler than any with them.
    fn set_simplest(&mut self, simplest: Solution) {
        self.needs_fractions = simplest.needs_fractions();
        (self.example, self.pattern) = (Some(simplest.expr()), Pattern::of(simplest.expr()));
    }

    /// Whether it has any solution.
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
    /// How many of those have no solution.
    pub unsolvable: u128,
}

impl Catalogue {
    /// A list of unsolvable hands ends here.
    pub const MAX_ENTRIES: usize = 100_000;

    /// `progress` is told the share of hands done.
    pub fn new(rules: Rules, deal: Deal, progress: &mut dyn FnMut(f32)) -> Result<Self, Undecided> {
        Self::of_portion(Portion::WHOLE, rules, deal, progress)
    }

    /// Only a list of unsolvable hands comes in portions: levels compare each hand with all others.
    pub(crate) fn of_portion(
        portion: Portion,
        rules: Rules,
        deal: Deal,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Self, Undecided> {
        if deal.size() > Solver::MAX_EXPRESSIONS_SIZE {
            return Self::of_unsolvable(portion, rules, deal, progress);
        }
        let mut entries = match Solver::lists_whole_decks(rules, deal) {
            true => graded_together(rules, deal, progress)?,
            false => graded_one_by_one(rules, deal, progress)?,
        };
        assign_levels(&mut entries);
        let unsolvable = entries.iter().filter(|entry| !entry.is_solvable()).count() as u128;
        Ok(Self { hands: entries.len() as u128, unsolvable, entries })
    }

    fn of_unsolvable(
        portion: Portion,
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
        let odds =
            Census::new(rules, deal, portion).odds(deal, progress, &mut |hand, weight| {
                if entries.len() < Self::MAX_ENTRIES {
                    entries.push(Entry::unsolvable(hand, weight));
                }
            })?;
        let hands = odds.hands.total();
        Ok(Self { entries, hands, unsolvable: hands - odds.hands.count() })
    }
}

impl Partial for Catalogue {
    fn and(self, other: Self) -> Self {
        let mut entries = interleaved(self.entries, other.entries, |a, b| a.hand < b.hand);
        entries.truncate(Self::MAX_ENTRIES);
        Self { entries, hands: self.hands, unsolvable: self.unsolvable + other.unsolvable }
    }
}

fn graded_one_by_one(
    rules: Rules,
    deal: Deal,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<Entry>, Undecided> {
    let (mut solver, mut entries) = (Solver::with_memory_limit(rules, MEMORY_LIMIT), Vec::new());
    let count = multiset_count(deal.values(rules.faces()).len(), deal.size());
    for (hand, weight) in deal.hands(rules.faces()) {
        progress(entries.len() as f32 / count as f32);
        let (mut entry, solutions) = (Entry::unsolvable(hand, weight), solver.solutions(&hand)?);
        if let Some(&simplest) = solutions.first() {
            entry.set_simplest(simplest);
            entry.distinct = solutions.len();
            entry.expressions = solver.count_expressions(&hand)?.ok_or(Undecided)?;
            entry.difficulty = work(&solutions);
        }
        entries.push(entry);
    }
    Ok(entries)
}

/// What is kept of a hand's solutions. A large deck has too many to hold them all.
#[derive(Clone, Default)]
struct Summary {
    simplest: Option<Solution>,
    count: usize,
    /// By the solutions' own features alone.
    rate: f64,
}

/// Two searches of wild cards give every hand's solutions and count its expressions.
fn graded_together(
    rules: Rules,
    deal: Deal,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<Entry>, Undecided> {
    let (values, model) = (deal.values(rules.faces()), Model::FITTED);
    let index = MultisetIndex::new(values.len());
    let place = |hand: Hand| {
        let kind = |card: &u16| values.partition_point(|value| value < card) as u8;
        index.of(&hand.values().iter().map(kind).collect::<Multiset>())
    };
    let expressions = Sweep::new(&values, Domain::new(rules, true), Purpose::Counts, MEMORY_LIMIT)
        .of_hands(deal.size(), Narrow::whole(rules.target().into()))?;
    let (mut summaries, mut met) = (vec![Summary::default(); expressions.len()], 0);
    let solvable = expressions.iter().filter(|&&count| count > 0).count();
    Solver::new(rules).each_solution_of_deck(deal, &mut |solution| {
        let summary = &mut summaries[place(Hand::collect(solution.expr().cards()))];
        if summary.count == 0 {
            met += 1;
            progress(met as f32 / solvable as f32);
        }
        summary.simplest = Some(summary.simplest.map_or(solution, |it| it.min(solution)));
        summary.count += 1;
        summary.rate += model.rate(&solution_features(&solution, rules.target()));
    })?;
    let entry = |(hand, weight)| {
        let (mut entry, place) = (Entry::unsolvable(hand, weight), place(hand));
        if let Summary { simplest: Some(simplest), count, rate } = summaries[place] {
            let rate = rate * model.rate(&hand_features(&hand, count, expressions[place]));
            entry.set_simplest(simplest);
            (entry.distinct, entry.expressions) = (count, expressions[place]);
            entry.difficulty = Some(model.log_seconds_at(rate).exp());
        }
        entry
    };
    Ok(deal.hands(rules.faces()).map(entry).collect())
}

fn assign_levels(entries: &mut [Entry]) {
    let mut scores: Vec<f64> = entries.iter().filter_map(|entry| entry.difficulty).collect();
    scores.sort_unstable_by(f64::total_cmp);
    for entry in entries {
        let easier = entry.difficulty.map(|score| scores.partition_point(|&other| other < score));
        entry.level = easier.map(|easier| Level::at_percentile(100 * easier / scores.len()));
    }
}
