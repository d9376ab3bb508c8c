//! Draws six-tile puzzles to play or to print. There are too many to grade them all first.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::Rng;
use serde::{Deserialize, Serialize};

use super::{DRAWN, LARGE, SMALL, TARGETS, TILES, kind_at};
use crate::simulation::{generator, shuffle};
use crate::twenty_four::{Expr, Hand, Level, Rules, Solver};

/// A kind of puzzle that is not found in so many draws is too rare to practise.
const MOST_DRAWS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TilePuzzle {
    pub tiles: Vec<u16>,
    pub target: i32,
    pub answer: Option<Expr>,
}

/// Draws six tiles with the large ones first, and a target. The seed fixes them in every release.
pub fn draw_tiles(large: Option<u8>, seed: u64) -> (Vec<u16>, i32) {
    let mut places: Vec<_> = (0..(SMALL + LARGE) as u16).collect();
    let mut targets: Vec<_> = TARGETS.collect();
    shuffle(&mut places, seed);
    shuffle(&mut targets, !seed);
    let is_large = |place: &u16| usize::from(*place) >= SMALL;
    let large =
        large.map_or_else(|| places[..DRAWN].iter().filter(|it| is_large(it)).count(), usize::from);
    let drawn = places
        .iter()
        .filter(|it| is_large(it))
        .take(large)
        .chain(places.iter().filter(|it| !is_large(it)));
    (
        drawn.take(DRAWN).map(|&place| TILES[usize::from(kind_at(place))]).collect(),
        targets[0].into(),
    )
}

/// Grades a puzzle by the fewest tiles that make the target: each one more is a step more to see
/// ahead.
fn level(hand: &Hand, rules: Rules) -> Option<Level> {
    match Solver::new(rules.with_any_cards(true)).first(hand).ok()??.expr().cards().count() {
        ..=1 => None,
        2 | 3 => Some(Level::Easy),
        4 => Some(Level::Medium),
        5 => Some(Level::Hard),
        _ => Some(Level::Expert),
    }
}

/// Returns the first of a seed's draws that is solvable and of a `wanted` level, or else unsolvable
/// if that is `None`. Without `draws_target` it is for the rules' target.
pub fn tile_puzzle(
    rules: Rules,
    (large, draws_target): (Option<u8>, bool),
    wanted: Option<&dyn Fn(Level) -> bool>,
    seed: u64,
) -> Option<TilePuzzle> {
    let mut seeds: Xoshiro256PlusPlus = generator(seed, 0);
    (0..MOST_DRAWS).find_map(|_| {
        let (tiles, target) = draw_tiles(large, seeds.next_u64());
        let hand = Hand::unchecked(tiles.iter().map(|tile| tile.cast_signed()));
        let rules = if draws_target { rules.with_target(target).ok()? } else { rules };
        if wanted.is_some_and(|is_wanted| !level(&hand, rules).is_some_and(is_wanted)) {
            return None;
        }
        let answer = Solver::new(rules).first(&hand).ok()?.map(|it| it.expr());
        (answer.is_some() == wanted.is_some()).then_some(TilePuzzle {
            tiles,
            target: rules.target(),
            answer,
        })
    })
}
