use std::collections::HashMap;
use std::hash::BuildHasher;

use rustc_hash::FxHashMap;

use super::distinct::{self, Lister};
use super::fraction::Narrow;
use super::search::{Domain, MEMORY_LIMIT, Search};
use super::{Deal, Expr, Hand, Op, Rules, Solution, Undecided};

/// Solves hands under one set of rules. Reuse it: hands share what it learns about their parts.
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
}

impl Solver {
    /// The largest hand whose expressions are listed or counted.
    pub const MAX_EXPRESSIONS_SIZE: usize = 5;
    /// The largest hand whose nearest value is looked for.
    pub const MAX_NEAREST_SIZE: usize = 6;
    /// The largest hand whose list of distinct solutions is complete.
    pub const MAX_COMPLETE_SIZE: usize = 7;

    pub fn new(rules: Rules) -> Self {
        Self::with_memory_limit(rules, MEMORY_LIMIT)
    }

    /// A search that would need more than about `bytes` ends as [`Undecided`].
    pub fn with_memory_limit(rules: Rules, bytes: usize) -> Self {
        let search =
            |needs_negatives| Search::new(Domain::for_steps(rules.steps(), needs_negatives), bytes);
        let (search, full_search) = (search(rules.target() < 0), search(true));
        Self { rules, search, full_search, lister: Lister::new(rules, bytes) }
    }

    fn goal(&self) -> Narrow {
        Narrow::whole(self.rules.target().into())
    }

    /// Some solution, or `None` if there is none.
    pub fn first(&mut self, hand: &Hand) -> Result<Option<Solution>, Undecided> {
        let found = self.tidy_tree(hand, self.goal())?;
        Ok(found.map(|expr| Solution::new(expr, distinct::core(expr))))
    }

    fn tidy_tree(&mut self, hand: &Hand, goal: Narrow) -> Result<Option<Expr>, Undecided> {
        let search = &mut self.search;
        let part = search.start(hand.values());
        let found = search.first_tree((part, goal))?;
        Ok(found.map(|expr| distinct::tidy(expr, goal.is_negative()).unwrap_or(expr)))
    }

    /// The distinct solutions, simplest first: all of them up to [`Self::MAX_COMPLETE_SIZE`]
    /// cards, and for a larger hand some, but never none if it is solvable.
    pub fn solutions(&mut self, hand: &Hand) -> Result<Vec<Solution>, Undecided> {
        let is_partial = hand.size() > Self::MAX_COMPLETE_SIZE;
        let mut solutions = self.lister.list(hand, !is_partial)?;
        if is_partial
            && let Some(first) = self.first(hand)?
            && solutions.iter().all(|listed| listed.core() != first.core())
        {
            solutions.push(first);
        }
        solutions.sort_unstable();
        Ok(solutions)
    }

    /// The distinct solutions, simplest first, of every solvable hand that the deal's ranks can
    /// form. Much quicker than asking for each. `None` above [`Self::MAX_EXPRESSIONS_SIZE`] cards.
    pub fn solutions_of_deal(
        &mut self,
        deal: Deal,
    ) -> Result<Option<HashMap<Hand, Vec<Solution>, impl BuildHasher + use<>>>, Undecided> {
        if deal.size() > Self::MAX_EXPRESSIONS_SIZE {
            return Ok(None);
        }
        let mut by_hand = FxHashMap::<Hand, Vec<Solution>>::default();
        self.lister.list_deck(&deal.values(self.rules.faces()), deal.size(), &mut |solution| {
            by_hand.entry(Hand::collect(solution.expr().cards())).or_default().push(solution);
        })?;
        by_hand.values_mut().for_each(|solutions| solutions.sort_unstable());
        Ok(Some(by_hand))
    }

    /// Each distinct solution with all of its expressions.
    /// Above [`Self::MAX_EXPRESSIONS_SIZE`] cards the lists of expressions are empty.
    pub fn expressions(&mut self, hand: &Hand) -> Result<Vec<(Solution, Vec<Expr>)>, Undecided> {
        let mut by_core = FxHashMap::<Expr, Vec<Expr>>::default();
        if hand.size() <= Self::MAX_EXPRESSIONS_SIZE {
            let (goal, search) = (self.goal(), &mut self.full_search);
            let part = search.start(hand.values());
            for expr in search.all_trees((part, goal))? {
                by_core.entry(distinct::core(expr)).or_default().push(expr);
            }
        }
        let with_expressions = |it: Solution| (it, by_core.remove(&it.core()).unwrap_or_default());
        Ok(self.solutions(hand)?.into_iter().map(with_expressions).collect())
    }

    /// How many expressions make the target. `None` above [`Self::MAX_EXPRESSIONS_SIZE`] cards.
    pub fn count_expressions(&mut self, hand: &Hand) -> Result<Option<u64>, Undecided> {
        if hand.size() > Self::MAX_EXPRESSIONS_SIZE {
            return Ok(None);
        }
        let (goal, search) = (self.goal(), &mut self.full_search);
        let part = search.start(hand.values());
        search.count_trees((part, goal)).map(Some)
    }

    /// An expression whose value is nearest the target; of two equally near, the lower.
    /// `None` above [`Self::MAX_NEAREST_SIZE`] cards.
    pub fn nearest(&mut self, hand: &Hand) -> Result<Option<Expr>, Undecided> {
        if hand.size() > Self::MAX_NEAREST_SIZE {
            return Ok(None);
        }
        let goal = self.goal();
        let search = &mut self.search;
        let part = search.start(hand.values());
        let values = search.values(part)?;
        let below = values.as_slice().iter().copied().filter(|value| *value <= goal).max();
        let above = values.as_slice().iter().copied().filter(|value| *value > goal).min();
        let distance = |value: &Narrow| value.widen().apply(Op::Sub, goal.widen()).abs().to_value();
        match below.into_iter().chain(above).min_by_key(distance) {
            Some(nearest) => self.tidy_tree(hand, nearest),
            None => Ok(None),
        }
    }
}
