use rustc_hash::FxHashMap;

use super::distinct::{self, Cores, Spare};
use super::fraction::Narrow;
use super::search::{Domain, MEMORY_LIMIT, Search, selections};
use super::{Expr, Hand, Op, Rules, Solution, Undecided, Value};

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
    /// One search for each [`Domain`].
    searches: [Search; 3],
    cores: Cores,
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
        let domains = [Domain::Whole, Domain::NonNegative, Domain::Signed];
        Self { rules, searches: domains.map(|it| Search::new(it, bytes)), cores: Cores::default() }
    }

    fn goal(&self) -> Narrow {
        Narrow::whole(self.rules.target().into())
    }

    fn search(&mut self, needs_negatives: bool) -> &mut Search {
        &mut self.searches[Domain::for_steps(self.rules.steps(), needs_negatives) as usize]
    }

    /// Some solution, or `None` if there is none.
    pub fn first(&mut self, hand: &Hand) -> Result<Option<Solution>, Undecided> {
        let found = self.tidy_tree(hand, self.goal())?;
        Ok(found.map(|expr| Solution::new(expr, distinct::core(expr))))
    }

    fn tidy_tree(&mut self, hand: &Hand, goal: Narrow) -> Result<Option<Expr>, Undecided> {
        let search = self.search(goal.is_negative());
        let part = search.start(hand.values());
        let found = search.first_tree((part, goal))?;
        Ok(found.map(|expr| distinct::tidy(expr, goal.is_negative()).unwrap_or(expr)))
    }

    /// The distinct solutions, simplest first: all of them up to [`Self::MAX_COMPLETE_SIZE`]
    /// cards, and for a larger hand some, but never none if it is solvable.
    pub fn solutions(&mut self, hand: &Hand) -> Result<Vec<Solution>, Undecided> {
        const ENOUGH_OF_A_PARTIAL_LIST: usize = 200;
        let mut solutions = Vec::new();
        if !self.rules.steps().allows(Value::from(i128::from(self.rules.target()))) {
            return Ok(solutions);
        }
        self.cores.clear();
        self.searches[Domain::Whole as usize].start(&[]);
        self.searches[Domain::NonNegative as usize].start(&[]);
        let is_partial = hand.size() > Self::MAX_COMPLETE_SIZE;
        for core_size in 1..=if is_partial { 5 } else { hand.size() } {
            for (used, spare) in selections(hand.values(), core_size) {
                if is_partial && solutions.len() >= ENOUGH_OF_A_PARTIAL_LIST {
                    break;
                }
                self.add_solutions(&used, &spare, !is_partial, &mut solutions)?;
            }
        }
        if is_partial
            && let Some(first) = self.first(hand)?
            && solutions.iter().all(|listed| listed.core() != first.core())
        {
            solutions.push(first);
        }
        solutions.sort_unstable();
        Ok(solutions)
    }

    /// Adds the solutions whose core uses exactly the cards `used`.
    fn add_solutions(
        &mut self,
        used: &[u16],
        spare: &[u16],
        thorough: bool,
        solutions: &mut Vec<Solution>,
    ) -> Result<(), Undecided> {
        let (target, size) = (self.rules.target(), self.goal().abs());
        let domain = Domain::for_steps(self.rules.steps(), false) as usize;
        let search = &mut self.searches[domain];
        let part = search.part(used);
        if !spare.is_empty() && !search.makes(part, size)? {
            return Ok(());
        }
        let mut cores = self.cores.of(search, (part, size))?;
        if spare.is_empty() {
            let signed = |core| if target < 0 { distinct::tidy(core, true) } else { Some(core) };
            let solution = |core| Some(Solution::new(signed(core)?, core));
            solutions.extend(cores.into_iter().filter_map(solution));
            return Ok(());
        }
        let mut complete = |spare: Spare, cores: &mut Vec<Expr>| {
            cores.retain(|&core| {
                let expr = spare.complete(core);
                solutions.extend(expr.map(|expr| Solution::new(expr, core)));
                expr.is_none()
            });
        };
        if !cores.is_empty() {
            let whole = &mut self.searches[Domain::Whole as usize];
            complete(Spare::quick(whole, spare, target)?, &mut cores);
        }
        if thorough && !cores.is_empty() {
            complete(Spare::thorough(&mut self.searches[domain], spare, target)?, &mut cores);
        }
        Ok(())
    }

    /// Each distinct solution with all of its expressions.
    /// Above [`Self::MAX_EXPRESSIONS_SIZE`] cards the lists of expressions are empty.
    pub fn expressions(&mut self, hand: &Hand) -> Result<Vec<(Solution, Vec<Expr>)>, Undecided> {
        let mut by_core = FxHashMap::<Expr, Vec<Expr>>::default();
        if hand.size() <= Self::MAX_EXPRESSIONS_SIZE {
            let (goal, search) = (self.goal(), self.search(true));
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
        let (goal, search) = (self.goal(), self.search(true));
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
        let search = self.search(goal.is_negative());
        let part = search.start(hand.values());
        let values = search.values(part)?;
        let below = values.iter().filter(|value| *value <= goal).max();
        let above = values.iter().filter(|value| *value > goal).min();
        let distance = |value: &Narrow| value.widen().apply(Op::Sub, goal.widen()).abs().to_value();
        match below.into_iter().chain(above).min_by_key(distance) {
            Some(nearest) => self.tidy_tree(hand, nearest),
            None => Ok(None),
        }
    }
}
