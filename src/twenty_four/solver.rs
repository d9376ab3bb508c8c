use std::collections::HashMap;
use std::hash::BuildHasher;

use rustc_hash::{FxHashMap, FxHashSet};

use super::distinct::{self, Forms, Lister};
use super::fraction::Narrow;
use super::plain_search::PlainSearch;
use super::search::{Domain, MEMORY_LIMIT, Search};
use super::{Deal, Expr, Hand, Limit, Op, Rules, Solution, Undecided};
use crate::cards::counting::multiset_count;

/// With any of the cards, a partial list ends with the choice of them that takes it past this many.
const ENOUGH_OF_A_PARTIAL_LIST: usize = 200;
/// With powers, roots or factorials, a list has at most so many solutions.
const SIMPLEST_FEW: usize = 8;

/// Solves hands under one set of rules. Reuse it: hands share what it learns about their parts. A hand
/// that fails [`Rules::check_hand`] is [`Undecided`].
///
/// ```
/// use niu24::twenty_four::{Hand, Rules, Solver};
///
/// let mut solver = Solver::new(Rules::default());
/// let solutions = solver.solutions(&Hand::new(&[3, 3, 8, 8])?)?;
/// assert_eq!(solutions[0].expr().to_string(), "8/(3-8/3)");
/// assert_eq!(solver.first(&Hand::new(&[1, 1, 1, 1])?)?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    rules: Rules,
    /// Passes through no more values than a verdict needs.
    search: Search,
    /// Passes through negative values too, as expressions may.
    full_search: Search,
    lister: Lister,
    forms: Forms,
    plain_search: PlainSearch,
}

impl Solver {
    /// The largest hand whose expressions are listed or counted.
    pub const MAX_EXPRESSIONS_SIZE: usize = 5;
    /// The largest hand whose nearest value is looked for.
    pub const MAX_NEAREST_SIZE: usize = 6;
    /// The largest hand whose list of distinct solutions is complete.
    pub const MAX_COMPLETE_SIZE: usize = 7;

    /// It allocates nothing until it is asked.
    pub fn new(rules: Rules) -> Self {
        Self::with_memory_limit(rules, MEMORY_LIMIT)
    }

    /// A search that would need more than about `bytes` ends as [`Undecided`].
    pub fn with_memory_limit(rules: Rules, bytes: usize) -> Self {
        let search = |needs_negatives| Search::new(Domain::new(rules, needs_negatives), bytes);
        Self {
            rules,
            // The value nearest to zero may be negative too.
            search: search(rules.target() <= 0),
            full_search: search(true),
            lister: Lister::new(rules, bytes),
            forms: Forms::new(rules, bytes),
            plain_search: PlainSearch::new(rules),
        }
    }

    fn goal(&self) -> Narrow {
        Narrow::whole(self.rules.target().into())
    }

    /// Returns the cards that a solution may be made of, the fewest first.
    fn choices(&self, hand: &Hand) -> Result<Vec<Hand>, Undecided> {
        self.rules.check_hand(hand).or(Err(Undecided))?;
        Ok(if self.rules.uses_any_cards() { hand.choices() } else { vec![*hand] })
    }

    /// Says whether [`Self::solutions`] has all of this hand's.
    pub fn lists_all(&self, hand: &Hand) -> bool {
        // Negative cards make many more ways.
        let most = Self::MAX_COMPLETE_SIZE - usize::from(self.rules.is_signed());
        !self.rules.has_extra_ops() && hand.size() <= most
    }

    fn lists_expressions(&self, hand: &Hand) -> bool {
        !self.rules.has_extra_ops() && hand.size() <= Self::MAX_EXPRESSIONS_SIZE
    }

    /// Finds some solution, or `None` if there is none. With any of the cards, it has the fewest.
    pub fn first(&mut self, hand: &Hand) -> Result<Option<Solution>, Undecided> {
        self.first_with_progress(hand, &mut |_| {})
    }

    /// `progress` is told the share of the work that it would take to find none.
    pub(crate) fn first_with_progress(
        &mut self,
        hand: &Hand,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Option<Solution>, Undecided> {
        let mut found = self.tidy_tree(hand, self.goal(), progress)?;
        if self.rules.has_extra_ops() {
            let most = found.map_or(usize::MAX, |it| it.cards().count());
            for cards in self.choices(hand)?.into_iter().filter(|it| it.size() < most) {
                if let Some(expr) = self.plain_search.first(cards, self.rules.target())? {
                    found = Some(distinct::tidy_within(expr, self.rules));
                    break;
                }
            }
        }
        Ok(found.map(|expr| Solution::new(expr, distinct::core(expr))))
    }

    fn tidy_tree(
        &mut self,
        hand: &Hand,
        goal: Narrow,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Option<Expr>, Undecided> {
        // Each card makes about thirty times the work.
        let choices = self.choices(hand)?;
        let work = |it: &Hand| (1u64 << (5 * it.size())) as f32;
        let mut done = 0.0;
        let all = choices.iter().map(work).sum::<f32>();
        for cards in &choices {
            let part = self.search.start(cards.values());
            let mut progress = |share| progress((done + share * work(cards)) / all);
            if let Some(expr) = self.search.first_tree_with_progress((part, goal), &mut progress)? {
                return Ok(Some(distinct::tidy_within(expr, self.rules)));
            }
            done += work(cards);
        }
        Ok(None)
    }

    /// Returns the distinct solutions, simplest first: all of them up to
    /// [`Self::MAX_COMPLETE_SIZE`] cards, and for a larger hand some, but never none if it is
    /// solvable. With powers, roots or factorials it has only the simplest few: see
    /// [`Self::lists_all`].
    ///
    /// With any of the cards, each idea comes with as few as it can, and those with fewer come
    /// first.
    pub fn solutions(&mut self, hand: &Hand) -> Result<Vec<Solution>, Undecided> {
        self.rules.check_hand(hand).or(Err(Undecided))?;
        if self.rules.has_extra_ops() {
            return self.simplest_few(hand, SIMPLEST_FEW);
        }
        let is_partial = !self.lists_all(hand);
        let mut solutions = if self.rules.uses_any_cards() {
            self.with_fewest_cards(hand, is_partial)?
        } else {
            self.with_all_cards(hand, is_partial)?
        };
        if is_partial
            && let Some(first) = self.first(hand)?
            && solutions.iter().all(|listed| listed.core() != first.core())
        {
            solutions.push(first);
        }
        solutions
            .sort_unstable_by(|a, b| a.expr().len().cmp(&b.expr().len()).then_with(|| a.cmp(b)));
        Ok(solutions)
    }

    /// Lists up to `count` solutions by the plain search, whatever the operators.
    pub(super) fn simplest_few(
        &mut self,
        hand: &Hand,
        count: usize,
    ) -> Result<Vec<Solution>, Undecided> {
        let mut solutions = Vec::<Solution>::new();
        for same_size in self.choices(hand)?.chunk_by(|a, b| a.size() == b.size()) {
            let mut more = Vec::<Solution>::new();
            for &cards in same_size {
                let ways = self.plain_search.ways(cards, self.rules.target())?.into_iter();
                let mut cores = FxHashSet::default();
                let ideas =
                    ways.map(|way| (way, distinct::core(way))).filter(|it| cores.insert(it.1));
                let tidied =
                    |(way, core)| Solution::new(distinct::tidy_within(way, self.rules), core);
                more.extend(ideas.take(count).map(tidied));
            }
            more.sort_unstable();
            for solution in more {
                if solutions.len() < count
                    && solutions.iter().all(|it| it.core() != solution.core())
                {
                    solutions.push(solution);
                }
            }
            if solutions.len() == count {
                break;
            }
        }
        Ok(solutions)
    }

    fn with_all_cards(
        &mut self,
        hand: &Hand,
        is_partial: bool,
    ) -> Result<Vec<Solution>, Undecided> {
        if self.rules.ops.has_all_four() && !self.rules.is_signed() {
            self.lister.list(hand, !is_partial)
        } else if is_partial {
            Ok(Vec::new())
        } else {
            self.forms.list(hand)
        }
    }

    fn with_fewest_cards(
        &mut self,
        hand: &Hand,
        is_partial: bool,
    ) -> Result<Vec<Solution>, Undecided> {
        let mut solutions = Vec::new();
        let mut cores = FxHashSet::default();
        for cards in hand.choices() {
            if is_partial
                && (cards.size() > Self::MAX_EXPRESSIONS_SIZE
                    || solutions.len() >= ENOUGH_OF_A_PARTIAL_LIST)
            {
                break;
            }
            solutions.extend(
                self.with_all_cards(&cards, false)?
                    .into_iter()
                    .filter(|it| cores.insert(it.core())),
            );
        }
        Ok(solutions)
    }

    /// Returns the distinct solutions, simplest first, of every solvable hand that the deal's ranks
    /// can form. This is much quicker than asking for each. The result is `None` above
    /// the [`Limit::Grading`].
    pub fn solutions_of_deal(
        &mut self,
        deal: Deal,
    ) -> Result<Option<HashMap<Hand, Vec<Solution>, impl BuildHasher + use<>>>, Undecided> {
        if deal.size() > self.rules.most_cards(Limit::Grading) {
            return Ok(None);
        }
        let mut by_hand = FxHashMap::<Hand, Vec<Solution>>::default();
        if !Self::lists_whole_decks(self.rules, deal) {
            for (hand, _) in deal.hands(self.rules) {
                let solutions = self.solutions(&hand)?;
                if !solutions.is_empty() {
                    by_hand.insert(hand, solutions);
                }
            }
            return Ok(Some(by_hand));
        }
        by_hand.reserve(multiset_count(deal.values(self.rules).len(), deal.size()));
        self.each_solution_of_deck(deal, &mut |solution| {
            by_hand.entry(Hand::unchecked(solution.expr().cards())).or_default().push(solution);
        })?;
        by_hand.values_mut().for_each(|solutions| solutions.sort_unstable());
        Ok(Some(by_hand))
    }

    /// Says whether one search of wild cards serves for every hand of the deal.
    pub(super) fn lists_whole_decks(rules: Rules, deal: Deal) -> bool {
        rules.has_classic_moves() && deal.is_of_cards()
    }

    /// Shows `found` each solution in no particular order, where it [`Self::lists_whole_decks`].
    pub(super) fn each_solution_of_deck(
        &mut self,
        deal: Deal,
        found: &mut dyn FnMut(Solution),
    ) -> Result<(), Undecided> {
        self.lister.list_deck(&deal.values(self.rules), deal.size(), found)
    }

    /// Lists each distinct solution with all of its expressions. Above
    /// [`Self::MAX_EXPRESSIONS_SIZE`] cards, or with powers, roots or factorials, the lists of
    /// expressions are empty.
    pub fn expressions(&mut self, hand: &Hand) -> Result<Vec<(Solution, Vec<Expr>)>, Undecided> {
        let mut by_core = FxHashMap::<Expr, Vec<Expr>>::default();
        if self.lists_expressions(hand) {
            for cards in self.choices(hand)? {
                let part = self.full_search.start(cards.values());
                for expr in self.full_search.all_trees((part, self.goal()))? {
                    by_core.entry(distinct::core(expr)).or_default().push(expr);
                }
            }
        }
        let with_expressions = |it: Solution| (it, by_core.remove(&it.core()).unwrap_or_default());
        Ok(self.solutions(hand)?.into_iter().map(with_expressions).collect())
    }

    /// Returns how many expressions make the target. The result is `None` above
    /// [`Self::MAX_EXPRESSIONS_SIZE`] cards, or with powers, roots or factorials.
    pub fn count_expressions(&mut self, hand: &Hand) -> Result<Option<u64>, Undecided> {
        if !self.lists_expressions(hand) {
            return Ok(None);
        }
        let mut count = 0;
        for cards in self.choices(hand)? {
            let part = self.full_search.start(cards.values());
            count += self.full_search.count_trees((part, self.goal()))?;
        }
        Ok(Some(count))
    }

    /// Returns an expression whose value is nearest the target; of two equally near, the lower. The
    /// result is `None` above [`Self::MAX_NEAREST_SIZE`] cards, or with powers, roots or factorials.
    pub fn nearest(&mut self, hand: &Hand) -> Result<Option<Expr>, Undecided> {
        if hand.size() > Self::MAX_NEAREST_SIZE || self.rules.has_extra_ops() {
            return Ok(None);
        }
        let goal = self.goal();
        let mut below = None;
        let mut above = None;
        for cards in self.choices(hand)? {
            let part = self.search.start(cards.values());
            let values = self.search.values(part)?;
            below =
                values.as_slice().iter().copied().filter(|value| *value <= goal).chain(below).max();
            above =
                values.as_slice().iter().copied().filter(|value| *value > goal).chain(above).min();
        }
        let distance = |value: &Narrow| value.widen().apply(Op::Sub, goal.widen()).abs().to_value();
        match below.into_iter().chain(above).min_by_key(distance) {
            Some(nearest) => self.tidy_tree(hand, nearest, &mut |_| {}),
            None => Ok(None),
        }
    }
}
