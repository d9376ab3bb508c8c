//! Lists a hand's distinct solutions: each core within it whose spare cards can be used up.
//!
//! In 3 7 7 8 the cards 3 8 have the core `3 × 8`, and the spare 7 7 make 0, so `3 × 8 + 7 − 7` is
//! a solution. The cores that use all four cards are then added to those.
//!
//! It needs all four operators, to write cores in their one form and to attach spare cards.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::cores::Cores;
use super::few::{self, FewCards};
use super::spare::Spare;
use super::tidy;
use crate::cards::counting::multisets;
use crate::twenty_four::fraction::Narrow;
use crate::twenty_four::search::{Domain, PartId, Search};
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
    few: FewCards,
    spares: FxHashMap<Hand, Rc<Spare>>,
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
            few: FewCards::new(Domain::new(rules, false), absolute_target(rules)),
            spares: FxHashMap::default(),
        }
    }

    /// Lists a hand's solutions in no particular order. A list that is not `complete` has only
    /// solutions with short cores.
    pub fn list(&mut self, hand: &Hand, complete: bool) -> Result<Vec<Solution>, Undecided> {
        let mut solutions = Vec::new();
        self.make_room();
        if !self.allows_target() {
            return Ok(solutions);
        }
        if hand.size() <= few::MOST_CARDS && self.rules.target() != 0 {
            return self.list_few(hand);
        }
        let whole_hand = self.search.part(hand.values());
        for &(small, large) in self.search.splits(whole_hand).iter() {
            if !complete && solutions.len() >= ENOUGH_OF_A_PARTIAL_LIST {
                break;
            }
            if self.search.makes(small, absolute_target(self.rules))? {
                self.add_completed(small, large, complete, &mut solutions)?;
            }
            let is_wanted =
                complete || self.search.cards(large).len() <= LARGEST_CORE_OF_A_PARTIAL_LIST;
            if small != large && is_wanted && self.may_be_spare(small)? {
                self.add_completed(large, small, complete, &mut solutions)?;
            }
        }
        if complete {
            let goal = (whole_hand, absolute_target(self.rules));
            let rules = self.rules;
            self.cores.each(&mut self.search, goal, &mut |it| {
                solutions.extend(whole_hand_solution(it, rules))
            })?;
        }
        Ok(solutions)
    }

    fn list_few(&mut self, hand: &Hand) -> Result<Vec<Solution>, Undecided> {
        let cards = hand.values();
        let rules = self.rules;
        let mut solutions = Vec::new();
        solutions.extend(
            self.few.cores(cards).iter().filter_map(|&core| whole_hand_solution(core, rules)),
        );
        for choice in hand.masks().filter(|&mask| mask + 1 < 1 << cards.len()) {
            let card = |mask: usize| cards[mask.trailing_zeros() as usize];
            let may_be_spare = match choice.count_ones() {
                1 => card(choice) <= 1,
                2 => card(choice) == 0 || card(choice & (choice - 1)) - card(choice) <= 1,
                _ => i32::from(card(!choice)) == rules.target().abs(),
            };
            if may_be_spare {
                let mut cores = self.few.cores(hand.chosen(!choice).values()).to_vec();
                self.complete(&mut cores, hand.chosen(choice), true, &mut |it| solutions.push(it))?;
            }
        }
        Ok(solutions)
    }

    /// Shows `found` the solutions of all hands of `hand_size` cards with these `values`.
    ///
    /// This is one search, for a hand of wild cards, so it never looks at a hand that fails.
    pub fn list_deck(
        &mut self,
        values: &[i16],
        hand_size: usize,
        found: &mut dyn FnMut(Solution),
    ) -> Result<(), Undecided> {
        self.make_room();
        if !self.allows_target() {
            return Ok(());
        }
        let mut search = Search::of_wild_cards(Domain::new(self.rules, false), values);
        let mut cores = Cores::default();
        for used in 1..hand_size {
            let goal = (search.wild_cards(used), absolute_target(self.rules));
            let ideas = cores.of(&mut search, goal)?;
            if ideas.is_empty() {
                continue;
            }
            for kinds in multisets(values.len(), hand_size - used) {
                let cards = Hand::unchecked(kinds.iter().map(|&kind| values[usize::from(kind)]));
                let spare = self.search.part(cards.values());
                if self.may_be_spare(spare)? {
                    self.complete(&mut ideas.clone(), cards, true, found)?;
                }
            }
        }
        let goal = (search.wild_cards(hand_size), absolute_target(self.rules));
        cores.each(&mut search, goal, &mut |it| {
            whole_hand_solution(it, self.rules).into_iter().for_each(&mut *found)
        })
    }

    /// Forgets all that it has learnt, if that takes too much memory.
    fn make_room(&mut self) {
        if self.search.is_full() || self.whole_search.is_full() || self.cores.is_full() {
            *self = Self::new(self.rules, self.memory_limit);
        }
    }

    fn allows_target(&self) -> bool {
        self.rules.steps().allows(Value::from(i128::from(self.rules.target())))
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

        let mut cores = self.cores.of(&mut self.search, (used, absolute_target(self.rules)))?;
        let spare = Hand::unchecked(self.search.cards(spare).iter().copied());
        self.complete(&mut cores, spare, thorough, &mut |it| solutions.push(it))
    }

    /// Makes a solution of each core that the spare cards can be attached to.
    fn complete(
        &mut self,
        cores: &mut Vec<Expr>,
        spare: Hand,
        thorough: bool,
        found: &mut dyn FnMut(Solution),
    ) -> Result<(), Undecided> {
        let mut complete = |spare: &Spare, cores: &mut Vec<Expr>| {
            cores.retain(|&core| {
                let Some(expr) = spare.complete(core) else { return true };
                found(Solution::new(expr, core));
                false
            });
        };
        if !cores.is_empty() {
            complete(&*self.quick_spare(spare)?, cores);
        }
        if thorough && !cores.is_empty() {
            let part = self.search.part(spare.values());
            complete(&Spare::thorough(&mut self.search, part, self.rules.target())?, cores);
        }
        Ok(())
    }

    fn quick_spare(&mut self, hand: Hand) -> Result<Rc<Spare>, Undecided> {
        if let Some(spare) = self.spares.get(&hand) {
            return Ok(spare.clone());
        }
        let part = self.whole_search.part(hand.values());
        let spare = Spare::quick(&mut self.whole_search, part, self.rules.target())?;
        Ok(self.spares.entry(hand).or_insert(Rc::new(spare)).clone())
    }
}

/// Cores make the target without its sign.
fn absolute_target(rules: Rules) -> Narrow {
    Narrow::whole(rules.target().into()).abs()
}

/// Returns the solution of a core that uses the whole hand, if it can have the target's sign.
fn whole_hand_solution(core: Expr, rules: Rules) -> Option<Solution> {
    Some(Solution::new(if rules.target() < 0 { tidy(core, true)? } else { core }, core))
}
