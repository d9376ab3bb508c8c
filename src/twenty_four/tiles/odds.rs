//! Counts the exact odds of six tiles, for every target and every number of large tiles at once.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::targets::Targets;
use super::{DRAWN, LARGE, TARGETS, TILES, TargetFinder, hand_of, large_among};
use crate::cards::Chance;
use crate::cards::counting::{multiset_count, multisets};
use crate::twenty_four::deal::Weights;
use crate::twenty_four::{Deal, Hand, Limit, Odds, Partial, Portion, Rules, Undecided};

/// All 13,243 selections of six tiles against all 900 targets.
///
/// ```
/// use niu24::twenty_four::{Op, Rules, Steps, TileOdds};
///
/// let rules = Rules::default().with_any_cards(true).with_steps(Steps::Whole).with_ops(&[Op::Add])?;
/// let table = TileOdds::count(rules, &mut |_| {})?;
/// // Four large tiles add up to 250, and the two small ones to at most 20.
/// assert_eq!(table.odds(Some(4), Some(270)).unwrap().deals.to_string(), "1/190");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileOdds {
    by_large: [Row; LARGE + 1],
    /// The selections that make no target at all.
    hopeless: Vec<Hand>,
}

/// This counts different selections, and the deals that give them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Count {
    selections: u32,
    deals: u32,
}

impl AddAssign for Count {
    fn add_assign(&mut self, other: Self) {
        self.selections += other.selections;
        self.deals += other.deals;
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Row {
    all: Count,
    /// Each target has the count of those that make it.
    making: Vec<Count>,
}

impl Row {
    /// A browser optimises a function only between calls, so this loop stays out of the long one.
    #[inline(never)]
    fn add(&mut self, made: &Targets, deals: u32) {
        let selection = Count { selections: 1, deals };
        self.all += selection;
        for (count, target) in self.making.iter_mut().zip(TARGETS) {
            *count += if made.has(target) { selection } else { Count::default() };
        }
    }
}

impl TileOdds {
    /// The rules' own target is not used. `progress` is told the share of selections done.
    /// Whole steps take under a second, and other steps many.
    ///
    /// # Errors
    ///
    /// If the search reaches its memory limit.
    pub fn count(rules: Rules, progress: &mut dyn FnMut(f32)) -> Result<Self, Undecided> {
        Self::of_portion(Portion::WHOLE, rules, progress)
    }

    /// The other portions' selections are left out.
    pub(crate) fn of_portion(
        portion: Portion,
        rules: Rules,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Self, Undecided> {
        rules.check_size(DRAWN, Limit::Counting).or(Err(Undecided))?;
        let mut table = Self {
            by_large: std::array::from_fn(|_| Row {
                all: Count::default(),
                making: vec![Count::default(); TARGETS.len()],
            }),
            hopeless: Vec::new(),
        };
        let weights = Weights::new(Deal::tiles(None, false).or(Err(Undecided))?, Rules::default());
        let mut finder = TargetFinder::new(rules);
        let count = multiset_count(TILES.len(), DRAWN);
        for (done, kinds) in multisets(TILES.len(), DRAWN).enumerate() {
            let weight = weights.of(&kinds) as u32;
            if weight > 0 && portion.has(&kinds) {
                progress(done as f32 / count as f32);
                let made = finder.of(&kinds)?;
                table.by_large[large_among(&kinds)].add(made, weight);
                if made.count() == 0 {
                    table.hopeless.push(hand_of(&kinds));
                }
            }
        }
        Ok(table)
    }

    /// Returns the odds for so many large tiles or any number, and for one target or a drawn one.
    /// The [`Odds::hands`] of a drawn target are pairs of a selection and a target. The result is
    /// `None` for more than four large tiles, or a target outside 100 to 999.
    pub fn odds(&self, large: Option<u8>, target: Option<i32>) -> Option<Odds> {
        let rows = match large.map(usize::from) {
            Some(large) => self.by_large.get(large..=large)?,
            None => &self.by_large,
        };
        let places = match target {
            Some(target) => {
                let place = usize::from(u16::try_from(target).ok()?.checked_sub(*TARGETS.start())?);
                place..place + 1
            }
            None => 0..TARGETS.len(),
        };
        let chance = |of: fn(&Count) -> u32| {
            let mut count = 0;
            let mut total = 0;
            for row in rows {
                let making = row.making.get(places.clone())?;
                count += making.iter().map(|count| u128::from(of(count))).sum::<u128>();
                total += u128::from(of(&row.all)) * places.len() as u128;
            }
            Chance::checked(count, total)
        };
        Some(Odds { hands: chance(|count| count.selections)?, deals: chance(|count| count.deals)? })
    }

    /// Returns the selections that make no target at all.
    pub fn hopeless(&self) -> &[Hand] {
        &self.hopeless
    }
}

impl Partial for TileOdds {
    fn and(mut self, other: Self) -> Self {
        for (ours, theirs) in self.by_large.iter_mut().zip(other.by_large) {
            ours.all += theirs.all;
            for (count, more) in ours.making.iter_mut().zip(theirs.making) {
                *count += more;
            }
        }
        self.hopeless.extend(other.hopeless);
        self.hopeless.sort();
        self
    }
}
