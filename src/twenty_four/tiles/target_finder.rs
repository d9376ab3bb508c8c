//! Finds all the targets that a selection of six tiles makes.
//!
//! The last step joins one tile to five, two to four, or three to three. Selections share those
//! parts, so the sorted values of each part are listed once. Order lets a join skip whatever falls
//! outside 100 to 999. To join 7 to the values of a part:
//!
//! | step  | the part's values that matter |
//! |-------|-------------------------------|
//! | v + 7 | 93 to 992                     |
//! | v − 7 | 107 to 1,006                  |
//! | v × 7 | 15 to 142                     |
//! | v ÷ 7 | 700 to 6,993                  |
//!
//! Five tiles make thousands of values, too many to keep. What is kept of them is the targets that
//! they make with each sixth tile.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::targets::Targets;
use super::{DRAWN, TARGETS, TILES, hand_of};
use crate::cards::counting::{Multiset, MultisetIndex, distinct_masks, multiset_count};
use crate::twenty_four::fraction::Narrow;
use crate::twenty_four::op::Ops;
use crate::twenty_four::search::{Domain, MEMORY_LIMIT, Search};
use crate::twenty_four::{Op, Rules, Steps, Undecided};

const LOWEST: u32 = *TARGETS.start() as u32;
const HIGHEST: u32 = *TARGETS.end() as u32;
/// One tile cannot bring a larger value down to a target.
const LARGEST_OF_FIVE: u32 = HIGHEST * 100;

pub struct TargetFinder {
    rules: Rules,
    index: MultisetIndex,
    /// This has all that each part of one to four tiles makes, by its size and index.
    values: [Vec<Option<Rc<[u32]>>>; DRAWN - 2],
    /// Each part of five has the targets that it makes with each kind of sixth tile.
    with_a_sixth: Vec<Option<Box<[Targets; TILES.len()]>>>,
    selections: Vec<Option<Targets>>,
    /// The general search serves where steps need not be whole.
    search: Search,
}

/// Returns those of some sorted values that lie in a range.
#[inline]
fn within(values: &[u32], low: u32, high: u32) -> impl Iterator<Item = u32> {
    let values = &values[values.partition_point(|&it| it < low)..];
    values.iter().copied().take_while(move |&it| it <= high)
}

/// Visits each whole result in `range` of one of `few` and one of the sorted `many`.
#[inline(never)]
fn join(
    few: &[u32],
    many: &[u32],
    ops: Ops,
    range: RangeInclusive<u32>,
    mut visit: impl FnMut(u32),
) {
    let (low, high) = range.into_inner();
    for &a in few {
        if ops.has(Op::Add) && a <= high {
            within(many, low.saturating_sub(a), high - a).for_each(|b| visit(a + b));
        }
        if ops.has(Op::Sub) {
            within(many, a + low, a.saturating_add(high)).for_each(|b| visit(b - a));
            if a >= low {
                within(many, a.saturating_sub(high), a - low).for_each(|b| visit(a - b));
            }
        }
        if a == 0 {
            let is_divisible = ops.has(Op::Div) && many.last() > Some(&0);
            if low == 0 && (is_divisible || ops.has(Op::Mul) && !many.is_empty()) {
                visit(0);
            }
            continue;
        }
        if ops.has(Op::Mul) {
            within(many, low.div_ceil(a), high / a).for_each(|b| visit(a * b));
        }
        if ops.has(Op::Div) {
            let multiples = within(many, a.saturating_mul(low), a.saturating_mul(high));
            multiples.filter(|b| b % a == 0).for_each(|b| visit(b / a));
            if a >= low {
                let divisors = within(many, a.div_ceil(high), a / low.max(1));
                divisors.filter(|b| a % b == 0).for_each(|b| visit(a / b));
            }
        }
    }
}

/// Returns the targets that one tile makes with some value. Nearly all small numbers are values of
/// five tiles, so it is quicker to ask for each target than to go through the values.
#[inline(never)]
fn join_one(tile: usize, is_value: &[bool], ops: Ops) -> Targets {
    let (low, high) = (LOWEST as usize, HIGHEST as usize);
    let mut made = [false; HIGHEST as usize + 1];
    for (op, first) in [(Op::Add, low - tile), (Op::Sub, low + tile)] {
        if ops.has(op) {
            made[low..].iter_mut().zip(&is_value[first..]).for_each(|(made, it)| *made |= it);
        }
    }
    if ops.has(Op::Mul) {
        (1..=high / tile).for_each(|value| made[value * tile] |= is_value[value]);
    }
    if ops.has(Op::Div) {
        (low..high + 1).for_each(|target| made[target] |= is_value[target * tile]);
    }
    // The tile comes first only in 100 − 0 and 100 ÷ 1.
    made[tile] |= (ops.has(Op::Sub) && is_value[0]) || (ops.has(Op::Div) && is_value[1]);
    Targets::among(&made)
}

/// Lists each way to cut ascending kinds in two, once, with the smaller part first.
fn cuts(kinds: &[u8]) -> impl Iterator<Item = (Multiset, Multiset)> {
    let part = |mask: usize| {
        (0..kinds.len()).filter(|it| mask >> it & 1 == 1).map(|it| kinds[it]).collect::<Multiset>()
    };
    let masks = distinct_masks(kinds).filter(|mask| 2 * mask.count_ones() as usize <= kinds.len());
    masks.map(move |mask| (part(mask), part(!mask))).filter(|(a, b)| a.len() < b.len() || a <= b)
}

impl TargetFinder {
    /// The rules' own target is not used.
    pub fn new(rules: Rules) -> Self {
        let count = |size| multiset_count(TILES.len(), size);
        Self {
            rules,
            index: MultisetIndex::new(TILES.len()),
            values: std::array::from_fn(|smaller| vec![None; count(smaller + 1)]),
            with_a_sixth: vec![None; count(DRAWN - 1)],
            selections: vec![None; count(DRAWN)],
            search: Search::new(Domain::new(rules, false), MEMORY_LIMIT / 2),
        }
    }

    /// Returns the targets that six ascending kinds make.
    pub fn of(&mut self, kinds: &[u8]) -> Result<&Targets, Undecided> {
        let place = self.index.of(kinds);
        let made = match self.selections[place] {
            Some(known) => known,
            None if self.rules.steps() == Steps::Whole && !self.rules.is_signed() => {
                self.in_whole_steps(kinds)
            }
            None => self.in_any_steps(kinds)?,
        };
        Ok(self.selections[place].insert(made))
    }

    /// Whole steps make most targets, which leaves few to search for.
    fn in_any_steps(&mut self, kinds: &[u8]) -> Result<Targets, Undecided> {
        let hand = hand_of(kinds);
        let mut made = self.in_whole_steps(kinds);
        let choices = if self.rules.uses_any_cards() { hand.choices() } else { vec![hand] };
        for tiles in choices {
            let part = self.search.start(tiles.values());
            for target in TARGETS {
                if !made.has(target) && self.search.makes(part, Narrow::whole(target.into()))? {
                    made.add(target.into());
                }
            }
        }
        Ok(made)
    }

    fn in_whole_steps(&mut self, kinds: &[u8]) -> Targets {
        let mut made = Targets::default();
        let cuts: Vec<_> = cuts(kinds).collect();
        for (sixth, five) in cuts.iter().filter(|(few, _)| few.len() == 1) {
            made |= self.with_a_sixth(five)[usize::from(sixth[0])];
        }
        for (few, many) in cuts.iter().filter(|(few, _)| few.len() > 1) {
            // Most values are small, and by now so are most of the targets that are made.
            let Some(wanted) = made.onward_from_first_gap() else { break };
            let few = self.values(few);
            let many = self.values(many);
            join(&few, &many, self.rules.ops, wanted, |target| made.add(target));
        }
        made
    }

    fn with_a_sixth(&mut self, five: &[u8]) -> &[Targets; TILES.len()] {
        let place = self.index.of(five);
        let known = self.with_a_sixth[place].take().unwrap_or_else(|| {
            let mut is_made = vec![false; LARGEST_OF_FIVE as usize + 1];
            let mut with_fewer = Targets::default();
            for (few, many) in cuts(five) {
                let parts = [&few, &many].map(|part| self.values(part));
                join(&parts[0], &parts[1], self.rules.ops, 0..=LARGEST_OF_FIVE, |value| {
                    is_made[value as usize] = true;
                });
                let in_range = parts.iter().flat_map(|it| within(it, LOWEST, HIGHEST));
                in_range.for_each(|target| with_fewer.add(target));
            }
            with_fewer |= Targets::among(&is_made);
            Box::new(TILES.map(|tile| {
                let mut made = join_one(tile.into(), &is_made, self.rules.ops);
                if self.rules.uses_any_cards() {
                    made |= with_fewer;
                }
                made
            }))
        });
        self.with_a_sixth[place].insert(known)
    }

    fn values(&mut self, part: &[u8]) -> Rc<[u32]> {
        let place = self.index.of(part);
        if let Some(known) = &self.values[part.len() - 1][place] {
            return known.clone();
        }
        let mut values =
            if let [kind] = *part { vec![TILES[usize::from(kind)].into()] } else { Vec::new() };
        for (few, many) in cuts(part) {
            let few = self.values(&few);
            let many = self.values(&many);
            join(&few, &many, self.rules.ops, 0..=u32::MAX, |value| values.push(value));
        }
        values.sort_unstable();
        values.dedup();
        self.values[part.len() - 1][place].insert(values.into()).clone()
    }
}
