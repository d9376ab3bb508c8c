//! The second search, for rules with powers, roots or factorials. It is for five cards at most, and
//! finds the simplest ways rather than all.
//!
//! Each part of up to three cards gets a table of every value that it makes, with the simplest way
//! to it. More cards are cut in two, and worked [`backwards`] from the goal. For 24 from 1 1 1 1:
//! 24 is 4!, one cut is 1 against 1 1 1, and `1 + x = 4` needs a 3, which is in that part's table.

mod backwards;

use std::ops::ControlFlow;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::bounded::Bounded;
use super::search::FIRST_STAND_IN;
use super::solution::step_effort;
use super::{Expr, Hand, Op, Rules, Undecided};
use backwards::{other_operands, sources};

const LARGEST_TABLE: usize = 3;
/// So many values in tables take about 40 MB.
const MOST_STORED: usize = 300_000;
/// A fraction on the way outweighs all other effort.
const COST_OF_A_FRACTION: u32 = 10_000;

/// Simpler ways sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    cost: u32,
    expr: Expr,
}

type Table = FxHashMap<Bounded, Way>;
/// It is shown each way, and says whether to look for more.
type Visit<'a> = &'a mut dyn FnMut(Way) -> ControlFlow<()>;

pub struct PlainSearch {
    rules: Rules,
    /// These are the operators that join two values, each with whether the known one comes first.
    joins: Rc<[(Op, bool)]>,
    stand_ins: Vec<Bounded>,
    tables: FxHashMap<Hand, Rc<Table>>,
    stored: usize,
    /// Some way was too long for an [`Expr`], so to find none proves nothing.
    has_dropped_a_way: bool,
}

/// Lists each way to cut a part in two, once, with the smaller part first. The most even cuts come
/// first, since they need the smallest tables.
fn cuts(part: Hand) -> Vec<(Hand, Hand)> {
    let halves = part.masks().map(|mask| (part.chosen(mask), part.chosen(!mask)));
    let mut cuts: Vec<_> = halves.filter(|(small, large)| small <= large).collect();
    cuts.sort_by_key(|(_, large)| large.size());
    cuts
}

impl PlainSearch {
    pub fn new(rules: Rules) -> Self {
        Self::with_stand_ins(rules, Vec::new())
    }

    /// Cards numbered from [`FIRST_STAND_IN`] have these values.
    pub fn with_stand_ins(rules: Rules, stand_ins: Vec<Bounded>) -> Self {
        let binary = rules.ops().into_iter().filter(|op| !op.is_unary());
        let both_ways = binary.flat_map(|op| [(op, true), (op, false)]);
        let joins = both_ways.filter(|&(op, leads)| leads || !matches!(op, Op::Add | Op::Mul));
        Self {
            rules,
            joins: joins.collect(),
            stand_ins,
            tables: FxHashMap::default(),
            stored: 0,
            has_dropped_a_way: false,
        }
    }

    /// Finds any one way to the goal with all the cards.
    pub fn first(&mut self, cards: Hand, goal: i32) -> Result<Option<Expr>, Undecided> {
        Ok(self.ways_until(cards, goal, ControlFlow::Break(()))?.pop())
    }

    /// Returns the simplest way for each last step, and the simplest of those first.
    pub fn ways(&mut self, cards: Hand, goal: i32) -> Result<Vec<Expr>, Undecided> {
        self.ways_until(cards, goal, ControlFlow::Continue(()))
    }

    fn ways_until(
        &mut self,
        cards: Hand,
        goal: i32,
        after_each: ControlFlow<()>,
    ) -> Result<Vec<Expr>, Undecided> {
        if self.stored > MOST_STORED {
            self.tables.retain(|part, _| part.size() < LARGEST_TABLE);
            self.stored = 0;
        }
        let goal = Bounded::whole(goal.into());
        let mut ways = Vec::new();
        if cards.size() == 1 {
            ways.extend(self.table(cards).get(&goal));
        }
        let _ = self.each_way(cards, goal, after_each, &mut |way| {
            ways.push(way);
            after_each
        });
        if ways.is_empty() && self.has_dropped_a_way {
            return Err(Undecided);
        }
        ways.sort_unstable();
        Ok(ways.into_iter().map(|way| way.expr).collect())
    }

    /// With `after_each` at `Break`, any way will do for a part that is too large for a table.
    fn each_way(
        &mut self,
        part: Hand,
        goal: Bounded,
        after_each: ControlFlow<()>,
        visit: Visit<'_>,
    ) -> ControlFlow<()> {
        for (joined, unary_steps) in sources(goal, self.rules) {
            for (small, large) in cuts(part) {
                for (op, left, right) in self.last_steps(small, large, joined, after_each) {
                    let way = self.step(left, op, right, joined);
                    let finish = |way, &(op, result)| self.step(way, op, way, result);
                    if let Some(way) = way.and_then(|it| unary_steps.iter().try_fold(it, finish)) {
                        visit(way)?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Lists the steps that join a value of each part to make the goal.
    fn last_steps(
        &mut self,
        small: Hand,
        large: Hand,
        goal: Bounded,
        after_each: ControlFlow<()>,
    ) -> Vec<(Op, Way, Way)> {
        let mut steps = Vec::new();
        let table = (large.size() <= LARGEST_TABLE).then(|| self.table(large));
        let joins = self.joins.clone();
        for (&known, &known_way) in self.table(small).iter() {
            for &(op, known_leads) in joins.iter() {
                let mut keep_if_right = |other: Bounded, other_way: Way| {
                    let (left, right) = if known_leads { (known, other) } else { (other, known) };
                    if left.apply(op, right) == Ok(goal) {
                        steps.push(match known_leads {
                            true => (op, known_way, other_way),
                            false => (op, other_way, known_way),
                        });
                    }
                };
                let Some(others) = other_operands(known, op, known_leads, goal) else {
                    self.table(large).iter().for_each(|(&other, &way)| keep_if_right(other, way));
                    continue;
                };
                for other in others {
                    let way = match &table {
                        Some(table) => table.get(&other).copied(),
                        None => self.simplest(large, other, after_each),
                    };
                    way.into_iter().for_each(|way| keep_if_right(other, way));
                }
            }
            if after_each.is_break() && !steps.is_empty() {
                break;
            }
        }
        steps
    }

    fn simplest(&mut self, part: Hand, goal: Bounded, after_each: ControlFlow<()>) -> Option<Way> {
        let mut simplest: Option<Way> = None;
        let _ = self.each_way(part, goal, after_each, &mut |way| {
            simplest = Some(simplest.map_or(way, |it| it.min(way)));
            after_each
        });
        simplest
    }

    fn step(&mut self, left: Way, op: Op, right: Way, result: Bounded) -> Option<Way> {
        let before = if op.is_unary() { left.cost } else { left.cost + right.cost };
        let effort = u32::from(step_effort(op, result.widen()));
        let cost = before + effort + if result.den == 1 { 0 } else { COST_OF_A_FRACTION };
        let expr = left.expr.checked_join(op, right.expr);
        self.has_dropped_a_way |= expr.is_none();
        Some(Way { cost, expr: expr? })
    }

    fn table(&mut self, part: Hand) -> Rc<Table> {
        if let Some(table) = self.tables.get(&part) {
            return table.clone();
        }
        let mut table = Table::default();
        if let [card] = *part.values() {
            let stand_in = usize::try_from(card - FIRST_STAND_IN).map(|it| self.stand_ins[it]);
            let value = stand_in.unwrap_or(Bounded::whole(card.into()));
            self.insert(&mut table, value, Way { cost: 0, expr: Expr::card(card) });
        }
        let joins = self.joins.clone();
        for (small, large) in cuts(part) {
            let large = self.table(large);
            for a in self.table(small).iter() {
                for b in large.iter() {
                    for &(op, a_leads) in joins.iter() {
                        let (left, right) = if a_leads { (a, b) } else { (b, a) };
                        self.insert_result(&mut table, left, op, right);
                    }
                }
            }
        }
        self.stored += table.len();
        self.tables.entry(part).or_insert(Rc::new(table)).clone()
    }

    fn insert_result(
        &mut self,
        table: &mut Table,
        (&left, &left_way): (&Bounded, &Way),
        op: Op,
        (&right, &right_way): (&Bounded, &Way),
    ) {
        if let Ok(result) = left.apply(op, right)
            && !(op.is_unary() && result == left)
            && self.rules.allows_step(result.to_value())
            && let Some(way) = self.step(left_way, op, right_way, result)
        {
            self.insert(table, result, way);
        }
    }

    /// Keeps a way that is the simplest so far, and goes on to its root and its factorial.
    fn insert(&mut self, table: &mut Table, value: Bounded, way: Way) {
        let simplest = table.entry(value).or_insert(way);
        if way > *simplest {
            return;
        }
        *simplest = way;
        for op in [Op::Root, Op::Fact] {
            if self.rules.ops.has(op) {
                self.insert_result(table, (&value, &way), op, (&value, &way));
            }
        }
    }
}
