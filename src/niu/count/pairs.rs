//! Sums over every pair of cases, of which two unknown hands have 40 million or more.
//!
//! The product over the ranks is cut in two, the low ranks and the high. A half has only about a
//! thousand different holdings, so its products fit in a table. For K K 9 4 2 against K 9 9 7 7,
//! the table of the ranks up to 7 has 4 × 4 × 6 = 96 for 2 4 against 7 7. That of the higher ranks
//! has 12 × 12 = 144 for 9 K K against 9 9 K. The pair has 96 × 144 deals.
//!
//! Only cases of equal strength are taken pair by pair. For the rest, see [`deals_won`].

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::cases::{Case, Holding, RANKS};
use super::ways::RankShares;
use crate::niu::HandType;
use crate::niu::strength::Strength;

const HALF: usize = RANKS / 2;

/// This counts deals by our outcome and by the type of the winner's hand.
pub struct DuelCounts([[i128; HandType::COUNT]; 3]);

/// A case, with the places of its low half and its high half in [`Side::halves`].
#[derive(Clone, Copy)]
struct Halved<'a> {
    case: &'a Case,
    strength: Strength,
    sign: i64,
    low: usize,
    high: usize,
}

struct Side<'a> {
    /// The weakest comes first.
    cases: Vec<Halved<'a>>,
    /// The different low halves, and the different high ones.
    halves: [Vec<&'a [Holding]>; 2],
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
                let holdings = &case.holdings[half * HALF..][..HALF];
                let key = holdings.iter().fold(0, |key, it| key << 8 | it.index() as u64);
                place_of(key, &mut half_places[half], &mut side.halves[half], holdings)
            });
            let (strength, sign) = (case.reading.strength, case.sign.into());
            side.cases.push(Halved { case, strength, sign, low, high });
        }
        side.cases.sort_by_key(|it| it.strength);
        side
    }
}

fn half_products(half: usize, ours: &Side<'_>, theirs: &Side<'_>, ways: &RankShares) -> Products {
    let product = |ours: &[Holding], theirs: &[Holding]| {
        (0..HALF)
            .map(|it| u32::from(ways.share(half * HALF + it, ours[it], theirs[it]).all))
            .product()
    };
    let row = |ours: &&[Holding]| {
        theirs.halves[half].iter().map(|theirs| product(ours, theirs)).collect()
    };
    ours.halves[half].iter().map(row).collect()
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
            weaker.iter().for_each(|it| passed[it.low] += it.sign * i64::from(high[it.high]));
            let ways = lows[winner.low].iter().zip(&passed).map(|(&low, sum)| i64::from(low) * sum);
            deals[winner.case.reading.hand_type.index()] +=
                i128::from(winner.sign * ways.sum::<i64>());
        }
    }
    deals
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
            let weaker = theirs.cases.partition_point(|it| it.strength < ours.strength);
            let equals =
                theirs.cases[weaker..].iter().take_while(|it| it.strength == ours.strength);
            results.add_ties(ours, equals, &products, ways, on_tie);
        }
        ways.divide_out_missing_suits(results.0.as_flattened_mut());
        progress(1.0);
        results
    }

    fn add_ties<'a>(
        &mut self,
        ours: &Halved<'_>,
        equals: impl Iterator<Item = &'a Halved<'a>>,
        [lows, highs]: &[Products; 2],
        ways: &RankShares,
        on_tie: Ordering,
    ) {
        let deciding_rank = usize::from(ours.strength.deciding_rank()).checked_sub(1);
        let (low, high) = (&lows[ours.low], &highs[ours.high]);
        let (mut all, mut by_suit) = (0, 0);
        for theirs in equals {
            let deals = i64::from(low[theirs.low]) * i64::from(high[theirs.high]);
            all += theirs.sign * deals;
            if let Some(rank) = deciding_rank.filter(|_| deals > 0) {
                let share = ways.share(rank, ours.case.holdings[rank], theirs.case.holdings[rank]);
                by_suit +=
                    theirs.sign * deals / i64::from(share.all) * i64::from(share.ours_higher);
            }
        }
        let otherwise = if deciding_rank.is_some() { Ordering::Less } else { on_tie };
        for (outcome, deals) in [(Ordering::Greater, by_suit), (otherwise, all - by_suit)] {
            self.0[(outcome as isize + 1) as usize][ours.case.reading.hand_type.index()] +=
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
