//! Solves every hand of a deal, and gives each its difficulty and level.

use super::{Entry, Level};
use crate::cards::counting::{Multiset, MultisetIndex, multiset_count};
use crate::twenty_four::difficulty::{Model, arithmetic_effort, hand_features, solution_features};
use crate::twenty_four::fraction::Narrow;
use crate::twenty_four::search::{Domain, Purpose, Sweep};
use crate::twenty_four::{Deal, Hand, Pattern, Rules, Solution, Solver, Undecided};

const MEMORY_LIMIT: usize = 64 << 20;

pub fn graded(
    rules: Rules,
    deal: Deal,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<Entry>, Undecided> {
    let mut entries = if Solver::lists_whole_decks(rules, deal) {
        graded_together(rules, deal, progress)?
    } else {
        graded_one_by_one(rules, deal, progress)?
    };
    assign_levels(&mut entries);
    Ok(entries)
}

impl Entry {
    /// A solution without fractions is simpler than any with them.
    fn set_simplest(&mut self, simplest: Solution) {
        self.needs_fractions = simplest.needs_fractions();
        self.example = Some(simplest.expr());
        self.pattern = Pattern::of(simplest.expr());
    }
}

fn graded_one_by_one(
    rules: Rules,
    deal: Deal,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<Entry>, Undecided> {
    let mut solver = Solver::with_memory_limit(rules, MEMORY_LIMIT);
    // It is far quicker, and nothing is simpler than what it finds in whole steps.
    let usual_ops: Vec<_> = rules.ops().into_iter().filter(|op| !op.is_extra()).collect();
    let is_shortcut = rules.has_extra_ops() && !rules.uses_any_cards();
    let mut without_extra_ops =
        rules.with_ops(&usual_ops).ok().filter(|_| is_shortcut).map(Solver::new);
    let mut entries = Vec::new();
    let count = multiset_count(deal.values(rules).len(), deal.size());
    for (hand, weight) in deal.hands(rules) {
        progress(entries.len() as f32 / count as f32);
        let mut entry = Entry::unsolvable(hand, weight);
        let mut solutions = Vec::new();
        if rules.counts_every_hand() {
            solutions = solver.solutions(&hand)?;
            entry.distinct = solutions.len();
        } else if let Some(solver) = &mut without_extra_ops {
            solutions = solver.simplest_few(&hand, 1)?;
            solutions.retain(|it| !it.needs_fractions());
        }
        if solutions.is_empty() && !rules.counts_every_hand() {
            solutions = solver.simplest_few(&hand, 1)?;
        }
        if entry.distinct > 0 {
            entry.expressions = solver.count_expressions(&hand)?.ok_or(Undecided)?;
        }
        if let Some(&simplest) = solutions.first() {
            entry.set_simplest(simplest);
            entry.difficulty = arithmetic_effort(&solutions);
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
    /// The rate goes by the solutions' own features alone.
    rate: f64,
}

/// Two searches of wild cards give every hand's solutions and count its expressions.
fn graded_together(
    rules: Rules,
    deal: Deal,
    progress: &mut dyn FnMut(f32),
) -> Result<Vec<Entry>, Undecided> {
    let values = deal.values(rules);
    let model = Model::FITTED;
    let index = MultisetIndex::new(values.len());
    let place = |hand: Hand| {
        let kind = |card: &i16| values.partition_point(|value| value < card) as u8;
        index.of(&hand.values().iter().map(kind).collect::<Multiset>())
    };
    let expressions = Sweep::new(&values, Domain::new(rules, true), Purpose::Counts, MEMORY_LIMIT)
        .of_hands(deal.size(), Narrow::whole(rules.target().into()), &mut |_| {})?;
    let mut summaries = vec![Summary::default(); expressions.len()];
    let mut solved = 0;
    let solvable = expressions.iter().filter(|&&count| count > 0).count();
    Solver::new(rules).each_solution_of_deck(deal, &mut |solution| {
        let summary = &mut summaries[place(Hand::unchecked(solution.expr().cards()))];
        if summary.count == 0 {
            solved += 1;
            progress(solved as f32 / solvable as f32);
        }
        summary.simplest = Some(summary.simplest.map_or(solution, |it| it.min(solution)));
        summary.count += 1;
        summary.rate += model.rate(&solution_features(&solution, rules.target()));
    })?;
    let entry = |(hand, weight)| {
        let mut entry = Entry::unsolvable(hand, weight);
        let place = place(hand);
        if let Summary { simplest: Some(simplest), count, rate } = summaries[place] {
            let rate = rate * model.rate(&hand_features(&hand, count, expressions[place]));
            entry.set_simplest(simplest);
            entry.distinct = count;
            entry.expressions = expressions[place];
            entry.difficulty = Some(model.log_seconds_at(rate).exp());
        }
        entry
    };
    Ok(deal.hands(rules).map(entry).collect())
}

fn assign_levels(entries: &mut [Entry]) {
    let mut scores: Vec<f64> = entries.iter().filter_map(|entry| entry.difficulty).collect();
    scores.sort_unstable_by(f64::total_cmp);
    for entry in entries {
        let easier = entry.difficulty.map(|score| scores.partition_point(|&other| other < score));
        entry.level = easier.map(|easier| Level::at_percentile(100 * easier / scores.len()));
    }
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
