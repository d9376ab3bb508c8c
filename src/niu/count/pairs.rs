//! Sums over every pair of cases, of which two unknown hands have 40 million or more.
//!
//! The product over the ranks is cut in two, the low ranks and the high. A half has only about a
//! thousand different holdings, so its products fit in a table. For K K 9 4 2 against K 9 9 7 7,
//! the table of the ranks up to 7 has 4 × 4 × 6 = 96 for 2 4 against 7 7. That of the higher ranks
//! has 12 × 12 = 144 for 9 K K against 9 9 K. The pair has 96 × 144 deals.
//!
//! Only cases of equal strength are taken pair by pair. For the rest, see [`deals_won`].
//!
//! The inner loops are kept from being inlined, as a browser optimises a function only between calls.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::cases::{Case, Holding, RANKS};
use super::ways::RankShares;
use crate::niu::HandType;
use crate::niu::reading::Reading;
use crate::niu::strength::Strength;

const HALF: usize = RANKS / 2;
type Half = [Holding; HALF];

/// This counts deals by our outcome and by the type of the winner's hand.
pub struct DuelCounts([[i128; HandType::COUNT]; 3]);

/// A case, with the places of its low half and its high half in [`Side::halves`].
#[derive(Clone, Copy)]
struct Halved {
    strength: Strength,
    hand_type: HandType,
    /// This is what it holds of the rank whose suits settle a tie.
    deciding: Holding,
    sign: i64,
    low: usize,
    high: usize,
}

struct Side<'a> {
    /// The weakest comes first.
    cases: Vec<Halved>,
    /// The different low halves, and the different high ones.
    halves: [Vec<&'a Half>; 2],
}

/// This has the ways over one half of the ranks, for each holding of one side and of the other.
type Products = Vec<Vec<u32>>;

/// Returns the place in `list` of the item with this key, which is added if it is new.
fn place_of<T>(key: u64, places: &mut FxHashMap<u64, usize>, list: &mut Vec<T>, item: T) -> usize {
    let place = *places.entry(key).or_insert(list.len());
    if place == list.len() {
        list.push(item);
    }
    place
}

impl<'a> Side<'a> {
    fn new(cases: &'a [Case]) -> Self {
        let mut side = Self { cases: Vec::new(), halves: Default::default() };
        let mut half_places = [0, 1].map(|_| FxHashMap::default());
        for case in cases {
            let [low, high] = [0, 1].map(|half| {
                let holdings = &case.holdings.as_chunks::<HALF>().0[half];
                let key = holdings.iter().fold(0, |key, it| key << 8 | it.index() as u64);
                place_of(key, &mut half_places[half], &mut side.halves[half], holdings)
            });
            let Reading { strength, hand_type, .. } = case.reading;
            let deciding =
                deciding_rank(strength).map_or(Holding::default(), |it| case.holdings[it]);
            side.cases.push(Halved {
                strength,
                hand_type,
                deciding,
                sign: case.sign.into(),
                low,
                high,
            });
        }
        side.cases.sort_by_key(|it| it.strength);
        side
    }
}

/// The ace is 0.
fn deciding_rank(strength: Strength) -> Option<usize> {
    usize::from(strength.deciding_rank()).checked_sub(1)
}

fn half_products(half: usize, ours: &Side<'_>, theirs: &Side<'_>, ways: &RankShares) -> Products {
    let row = |ours: &&Half| row_of_products(half, ours, &theirs.halves[half], ways);
    ours.halves[half].iter().map(row).collect()
}

#[inline(never)]
fn row_of_products(half: usize, ours: &Half, theirs: &[&Half], ways: &RankShares) -> Vec<u32> {
    let shares: [_; HALF] = std::array::from_fn(|it| ways.shares(half * HALF + it, ours[it]));
    let product = |theirs: &&Half| {
        (0..HALF).map(|it| u32::from(shares[it][theirs[it].index()].all)).product()
    };
    theirs.iter().map(product).collect()
}

fn transposed(products: &Products) -> Products {
    let columns = products.first().map_or(0, Vec::len);
    (0..columns).map(|column| products.iter().map(|row| row[column]).collect()).collect()
}

/// Counts the deals in which `winners` are the stronger, by their type of hand.
///
/// Winners with the same high half are taken together, from the weakest up. Each loser that they
/// pass is added to a sum for its low half, so a winner meets a thousand sums and not every case.
fn deals_won(
    winners: &Side<'_>,
    losers: &Side<'_>,
    [lows, highs]: &[Products; 2],
) -> [i128; HandType::COUNT] {
    let mut by_high = vec![Vec::new(); highs.len()];
    winners.cases.iter().for_each(|winner| by_high[winner.high].push(winner));
    let mut deals = [0; HandType::COUNT];
    for (winners, high) in by_high.iter().zip(highs) {
        let mut passed = vec![0; losers.halves[0].len()];
        let mut rest = &losers.cases[..];
        for winner in winners {
            let weaker;
            (weaker, rest) =
                rest.split_at(rest.partition_point(|it| it.strength < winner.strength));
            let ways = ways_over(weaker, &mut passed, &lows[winner.low], high);
            deals[winner.hand_type.index()] += i128::from(winner.sign * ways);
        }
    }
    deals
}

/// Adds more losers to those `passed`, and counts one winner's deals against them all.
#[inline(never)]
fn ways_over(losers: &[Halved], passed: &mut [i64], low: &[u32], high: &[u32]) -> i64 {
    losers.iter().for_each(|it| passed[it.low] += it.sign * i64::from(high[it.high]));
    low.iter().zip(passed).map(|(&low, sum)| i64::from(low) * *sum).sum()
}

impl DuelCounts {
    /// `on_tie` is our outcome between equal hands that no card tells apart.
    pub fn count(
        ours: &[Case],
        theirs: &[Case],
        ways: &RankShares,
        on_tie: Ordering,
        progress: &mut dyn FnMut(f32),
    ) -> Self {
        let ours = Side::new(ours);
        let theirs = Side::new(theirs);
        let products = [0, 1].map(|half| half_products(half, &ours, &theirs, ways));
        let won = deals_won(&ours, &theirs, &products);
        progress(0.4);
        let lost = deals_won(&theirs, &ours, &products.each_ref().map(transposed));
        progress(0.7);
        let mut results = Self([lost, [0; HandType::COUNT], won]);
        for ours in &ours.cases {
            let start = theirs.cases.partition_point(|it| it.strength < ours.strength);
            let end = theirs.cases.partition_point(|it| it.strength <= ours.strength);
            results.add_ties(ours, &theirs.cases[start..end], &products, ways, on_tie);
        }
        ways.divide_out_missing_suits(results.0.as_flattened_mut());
        progress(1.0);
        results
    }

    #[inline(never)]
    fn add_ties(
        &mut self,
        ours: &Halved,
        equals: &[Halved],
        [lows, highs]: &[Products; 2],
        ways: &RankShares,
        on_tie: Ordering,
    ) {
        let (low, high) = (&lows[ours.low], &highs[ours.high]);
        let mut by_holding = [0; Holding::KINDS];
        for theirs in equals {
            let deals = i64::from(low[theirs.low]) * i64::from(high[theirs.high]);
            by_holding[theirs.deciding.index()] += theirs.sign * deals;
        }
        let all: i64 = by_holding.iter().sum();
        let (by_suit, otherwise) = deciding_rank(ours.strength).map_or((0, on_tie), |rank| {
            let shares = by_holding.iter().zip(ways.shares(rank, ours.deciding));
            let higher = shares
                .filter(|(_, share)| share.all > 0)
                .map(|(deals, share)| deals / i64::from(share.all) * i64::from(share.ours_higher));
            (higher.sum(), Ordering::Less)
        });
        for (outcome, deals) in [(Ordering::Greater, by_suit), (otherwise, all - by_suit)] {
            self.0[(outcome as isize + 1) as usize][ours.hand_type.index()] +=
                i128::from(ours.sign * deals);
        }
    }

    /// Lists each outcome and winning type that can come, with its deals.
    pub fn iter(&self) -> impl Iterator<Item = (Ordering, HandType, i128)> {
        let outcomes =
            [Ordering::Less, Ordering::Equal, Ordering::Greater].into_iter().zip(&self.0);
        let all = outcomes.flat_map(|(outcome, deals)| {
            HandType::ALL.iter().zip(deals).map(move |(&it, &deals)| (outcome, it, deals))
        });
        all.filter(|&(_, _, deals)| deals > 0)
    }
}
