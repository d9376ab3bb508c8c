//! Six tiles are drawn as in the numbers round of Countdown. This has the pile, and finds which
//! targets each selection makes.

mod odds;
mod puzzles;
mod target_finder;
mod targets;

use std::ops::RangeInclusive;

pub use odds::TileOdds;
pub use puzzles::TilePuzzle;
pub(crate) use puzzles::{draw_tiles, tile_puzzle};
pub(super) use target_finder::TargetFinder;

use super::Hand;
use crate::cards::counting::{Multiset, binomial};
use crate::simulation::{Hands, Shoe};

/// The different tiles. A kind is a place in this list.
pub const TILES: [u16; 14] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100];
pub const TARGETS: RangeInclusive<u16> = 100..=999;
pub const DRAWN: usize = 6;
pub const LARGE: usize = 4;
/// Two of each small kind come first in the pile.
const SMALL: usize = 20;

pub fn is_drawable(target: i32) -> bool {
    u16::try_from(target).is_ok_and(|it| TARGETS.contains(&it))
}

pub(super) fn copies(tile: u16) -> usize {
    if tile <= 10 { 2 } else { 1 }
}

pub(super) fn kind_at(place: u16) -> u8 {
    (place / 2).max(place.saturating_sub(SMALL as u16 / 2)) as u8
}

fn hand_of(kinds: &[u8]) -> Hand {
    Hand::unchecked(kinds.iter().map(|&kind| TILES[usize::from(kind)].cast_signed()))
}

pub(super) fn large_among(kinds: &[u8]) -> usize {
    kinds.iter().filter(|&&kind| usize::from(kind) >= SMALL / 2).count()
}

/// Counts the sets of six tiles, with so many large ones or with any number.
pub(super) fn deals(large: Option<u8>) -> u128 {
    match large.map(usize::from) {
        Some(large) => binomial(LARGE, large) * binomial(SMALL, DRAWN - large),
        None => binomial(SMALL + LARGE, DRAWN),
    }
}

/// Returns the sets of so many large tiles, with a bit for each.
fn large_sets(count: u8) -> impl Iterator<Item = u8> {
    (0..1 << LARGE).filter(move |set: &u8| set.count_ones() == u32::from(count))
}

/// One die chooses the set of large tiles, where their number is fixed, and another the target.
pub(super) fn shoe(large: Option<u8>, draws_target: bool) -> Shoe {
    let (size, draws) =
        large.map_or((SMALL + LARGE, DRAWN), |large| (SMALL, DRAWN - usize::from(large)));
    let sides = [
        large.map_or(1, |it| large_sets(it).count()),
        if draws_target { TARGETS.len() } else { 1 },
    ];
    Shoe::without_replacement(size as u16, draws, Vec::new())
        .with_dice(sides.map(|it| it as u16).into())
}

/// Returns the ascending kinds of a hand from [`shoe`], and its target if one is drawn.
pub(super) fn dealt(large: Option<u8>, hands: &Hands, lane: usize) -> (Multiset, u16) {
    let [set, target] = [0, 1].map(|die| hands.dice()[die][lane]);
    let set = large.and_then(|large| large_sets(large).nth(set.into())).unwrap_or(0);
    let mut kinds: Multiset = hands.lane(lane).map(kind_at).collect();
    kinds.sort_unstable();
    // Where the large tiles come from the die, all that were drawn are small, so the order holds.
    for large in (0..LARGE as u8).filter(|large| set >> large & 1 == 1) {
        kinds.push(SMALL as u8 / 2 + large);
    }
    (kinds, TARGETS.start() + target)
}

/// Returns the points for coming so near the target.
pub fn points_for_miss(distance: u128) -> u32 {
    match distance {
        0 => 10,
        1..=5 => 7,
        6..=10 => 5,
        _ => 0,
    }
}
