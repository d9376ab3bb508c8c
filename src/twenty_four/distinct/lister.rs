//! Lists a hand's distinct solutions: each core within it whose spare cards can be used up.
//!
//! It needs all four operators, to write cores in their one form and to attach spare cards.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::cores::Cores;
use super::spare::Spare;
use super::tidy;
use crate::cards::counting::multisets;
use crate::twenty_four::fraction::Narrow;
use crate::twenty_four::search::{Domain, FIRST_STAND_IN, PartId, Search};
use crate::twenty_four::{Expr, Hand, Rules, Solution, Steps, Undecided, Value};

/// A partial list ends with the choice of cards that takes it past this many.
const ENOUGH_OF_A_PARTIAL_LIST: usize = 200;
const LARGEST_CORE_OF_A_PARTIAL_LIST: usize = 5;

pub struct Lister {
    rules: Rules,
    memory_limit: usize,
    search: Search,
    /// Spare cards are used up without fractions where they can be.
    whole_search: Search,
    cores: Cores,
    spares: FxHashMap<PartId, Rc<Spare>>,
}

impl Lister {
    pub fn new(rules: Rules, memory_limit: usize) -> Self {
        Self {
            rules,
            memory_limit,
            search: Search::new(Domain::new(rules, false), memory_limit / 2),
            whole_search: Search::new(
                Domain::new(rules.with_steps(Steps::Whole), false),
                memory_limit / 2,
            ),
            cores: Cores::default(),
            spares: FxHashMap::default(),
        }
    }

    /// In no particular order. A list that is not `complete` has only solutions with short cores.
    pub fn list(&mut self, hand: &Hand, complete: bool) -> Result<Vec<Solution>, Undecided> {
        let mut solutions = Vec::new();
        if !self.begin() {
            return Ok(solutions);
        }
        let whole_hand = self.search.part(hand.values());
        for &(small, large) in self.search.splits(whole_hand).iter() {
            if !complete && solutions.len() >= ENOUGH_OF_A_PARTIAL_LIST {
                break;
            }
            if self.search.makes(small, self.size())? {
                self.add_completed(small, large, complete, &mut solutions)?;
            }
            let is_wanted =
                complete || self.search.cards(large).len() <= LARGEST_CORE_OF_A_PARTIAL_LIST;
            if small != large && is_wanted && self.may_be_spare(small)? {
                self.add_completed(large, small, complete, &mut solutions)?;
            }
        }
        if complete {
            let size = self.size();
            let cores = self.cores.of(&mut self.search, (whole_hand, size))?;
            solutions.extend(cores.filter_map(|core| alone(core, self.rules)));
        }
        Ok(solutions)
    }

    /// Shows `found` the solutions of all hands of `hand_size` cards with these `values`.
    ///
    /// This is one search, for a hand of wild cards, so it never looks at a hand that fails.
    pub fn list_deck(
        &mut self,
        values: &[u16],
        hand_size: usize,
        found: &mut dyn FnMut(Solution),
    ) -> Result<(), Undecided> {
        if !self.begin() {
            return Ok(());
        }
        let wild_card = values.iter().map(|&value| Narrow::whole(value.into())).collect();
        let domain = Domain::new(self.rules, false);
        let (mut search, mut cores) =
            (Search::with_stand_ins(domain, vec![wild_card]), Cores::default());
        for used in 1..hand_size {
            let goal = (search.part(&vec![FIRST_STAND_IN; used]), self.size());
            let ideas: Vec<_> = cores.of(&mut search, goal)?.collect();
            for kinds in multisets(values.len(), hand_size - used).take_while(|_| !ideas.is_empty())
            {
                let cards: Vec<_> = kinds.iter().map(|&kind| values[usize::from(kind)]).collect();
                let spare = self.search.part(&cards);
                if self.may_be_spare(spare)? {
                    self.complete(ideas.clone(), spare, true, found)?;
                }
            }
        }
        let goal = (search.part(&vec![FIRST_STAND_IN; hand_size]), self.size());
        cores.of(&mut search, goal)?.filter_map(|core| alone(core, self.rules)).for_each(found);
        Ok(())
    }

    /// Makes room if need be, and says whether the rules allow the target at all.
    fn begin(&mut self) -> bool {
        if self.search.is_full() || self.whole_search.is_full() || self.cores.is_full() {
            *self = Self::new(self.rules, self.memory_limit);
        }
        self.rules.steps().allows(Value::from(i128::from(self.rules.target())))
    }

    /// Cores make the target without its sign.
    fn size(&self) -> Narrow {
        Narrow::whole(self.rules.target().into()).abs()
    }

    fn may_be_spare(&mut self, part: PartId) -> Result<bool, Undecided> {
        let mut makes = |value| self.search.makes(part, Narrow::whole(value));
        Ok(self.rules.target() == 0 || makes(0)? || makes(1)?)
    }

    /// Adds the solutions whose core has exactly the cards `used`.
    fn add_completed(
        &mut self,
        used: PartId,
        spare: PartId,
        thorough: bool,
        solutions: &mut Vec<Solution>,
    ) -> Result<(), Undecided> {
        if !self.may_be_spare(spare)? {
            return Ok(());
        }
        let size = self.size();
        let cores = self.cores.of(&mut self.search, (used, size))?.collect();
        self.complete(cores, spare, thorough, &mut |solution| solutions.push(solution))
    }

    /// Makes a solution of each core that the spare cards can be attached to.
    fn complete(
        &mut self,
        mut cores: Vec<Expr>,
        spare: PartId,
        thorough: bool,
        found: &mut dyn FnMut(Solution),
    ) -> Result<(), Undecided> {
        let mut complete = |spare: &Spare, cores: &mut Vec<Expr>| {
            cores.retain(|&core| {
                spare.complete(core).map(|it| found(Solution::new(it, core))).is_none()
            });
        };
        if !cores.is_empty() {
            complete(&*self.quick_spare(spare)?, &mut cores);
        }
        if thorough && !cores.is_empty() {
            complete(&Spare::thorough(&mut self.search, spare, self.rules.target())?, &mut cores);
        }
        Ok(())
    }

    fn quick_spare(&mut self, part: PartId) -> Result<Rc<Spare>, Undecided> {
        if let Some(spare) = self.spares.get(&part) {
            return Ok(spare.clone());
        }
        let same_part = self.whole_search.part(self.search.cards(part));
        let spare = Spare::quick(&mut self.whole_search, same_part, self.rules.target())?;
        Ok(self.spares.entry(part).or_insert(Rc::new(spare)).clone())
    }
}

/// The solution of a core that uses the whole hand, if it can have the target's sign.
fn alone(core: Expr, rules: Rules) -> Option<Solution> {
    Some(Solution::new(if rules.target() < 0 { tidy(core, true)? } else { core }, core))
}
