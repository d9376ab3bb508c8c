//! Choosing puzzles, for practice and for worksheets.

use crate::cards::TypedCard;
use crate::jobs::{DrawTiles, ListHands};
use crate::link::{DealSettings, Pile, Practice};
use crate::model::records::Puzzle;
use crate::model::{JobState, Work, World};
use crate::simulation::shuffle;
use crate::twenty_four::tiles::TilePuzzle;
use crate::twenty_four::{Catalogue, Entry, Hand, Undecided};

/// With unsolvable deals on, one hand in so many has no solution, at every level.
const ONE_UNSOLVABLE_IN: u64 = 4;

pub(super) fn listing_job(deal: DealSettings, world: &World) -> Option<ListHands> {
    Some(ListHands(world.rules_for(deal), deal.checked().ok()?))
}

/// The listing of a deal's hands under the rules in force.
pub fn listing(deal: DealSettings, world: &World) -> Work<'_, Result<Catalogue, Undecided>> {
    world.work(listing_job(deal, world))
}

pub fn catalogue(deal: DealSettings, world: &World) -> Option<&Catalogue> {
    listing(deal, world).report?.as_ref().ok()
}

/// Where puzzles come from: a graded list of all hands, or for tiles so many draws from a seed.
#[derive(Clone, Copy)]
pub(super) struct Supply {
    pub seed: u64,
    pub count: usize,
    pub may_be_unsolvable: bool,
}

impl Supply {
    fn draw_job(self, world: &World) -> Option<DrawTiles> {
        let Practice { rules, deal, level, .. } = world.settings.practice.as_set();
        (deal.pile == Pile::Tiles).then_some(DrawTiles {
            rules,
            large: deal.large.0,
            draws_target: deal.draws_target,
            level,
            is_unsolvable: self.may_be_unsolvable && self.seed.is_multiple_of(ONE_UNSOLVABLE_IN),
            seed: self.seed,
            count: self.count,
        })
    }

    fn listing_job(world: &World) -> Option<ListHands> {
        listing_job(world.settings.practice.deal, world)
            .filter(|_| world.settings.practice.deal.pile != Pile::Tiles)
    }

    pub fn want(self, world: &mut World) {
        world.want(Self::listing_job(world));
        world.want(self.draw_job(world));
    }

    pub fn tiles(self, world: &World) -> Option<&[TilePuzzle]> {
        world.work(self.draw_job(world)).report.map(Vec::as_slice)
    }

    pub fn state(self, world: &World) -> Stock {
        let (listing, draws) =
            (world.work(Self::listing_job(world)), world.work(self.draw_job(world)));
        Stock {
            job: listing.state.or(draws.state),
            result: listing.report.map(Result::is_ok).or(draws.report.map(|_| true)),
        }
    }
}

/// How the supply of puzzles stands.
pub struct Stock {
    pub job: Option<JobState>,
    /// Once it is done: whether the search could decide every hand.
    pub result: Option<bool>,
}

pub(super) fn tile_cards(puzzle: &TilePuzzle) -> Vec<TypedCard> {
    puzzle.tiles.iter().filter_map(|&tile| TypedCard::new(tile, None)).collect()
}

/// Every hand, in an order that the seed fixes. Worksheets rely on it from release to release.
pub(super) fn shuffled(catalogue: &Catalogue, seed: u64) -> Vec<&Entry> {
    let mut entries: Vec<_> = catalogue.entries.iter().collect();
    shuffle(&mut entries, seed);
    entries
}

/// Whether the hand is solvable, and of the level.
pub(super) fn fits(entry: &Entry, practice: Practice) -> bool {
    entry.level.is_some_and(|level| practice.level.is_none_or(|wanted| wanted == level))
}

/// Cards with the hand's values, in no telling order. A 10 may come as a king if kings count 10.
pub(super) fn cards(hand: Hand, practice: Practice, seed: u64) -> Vec<TypedCard> {
    let card = |(&value, seed): (&u16, u64)| {
        let mut ranks = practice.deal.numbers();
        ranks.retain(|&rank| practice.rules.faces().value(rank) == value);
        shuffle(&mut ranks, seed);
        TypedCard::new(*ranks.first()?, None)
    };
    let seeds = (1..).map(|place| seed.wrapping_add(place));
    let mut cards: Vec<_> = hand.values().iter().zip(seeds).filter_map(card).collect();
    shuffle(&mut cards, seed);
    cards
}

pub(super) struct NextPuzzle {
    pub cards: Vec<TypedCard>,
    pub target: i32,
    pub all_were_played: bool,
}

/// A hand that is new to the player, or else the one met longest ago.
/// `None` if no hand fits, or until the hands are listed.
pub(super) fn next_puzzle(supply: Supply, world: &mut World) -> Option<NextPuzzle> {
    if world.settings.practice.deal.pile == Pile::Tiles {
        let puzzle = supply.tiles(world)?.first()?;
        return Some(NextPuzzle {
            cards: tile_cards(puzzle),
            target: puzzle.target,
            all_were_played: false,
        });
    }
    let [order, kind, faces] = [(); 3].map(|()| world.random_seed());
    let practice = world.settings.practice;
    let entries = shuffled(catalogue(practice.deal, world)?, order);
    let recency = |hand: &Hand| world.records.played.recency(&Puzzle::new(practice.rules, *hand));
    let stalest = |is_wanted: &dyn Fn(&Entry) -> bool| {
        let hands = entries.iter().filter(|entry| is_wanted(entry)).map(|entry| entry.hand);
        hands.clone().find(|hand| recency(hand).is_none()).or_else(|| hands.min_by_key(recency))
    };
    let solvable = stalest(&|entry| fits(entry, practice))?;
    let unsolvable = stalest(&|entry| practice.with_unsolvable && !entry.is_solvable());
    let hand = unsolvable.filter(|_| kind % ONE_UNSOLVABLE_IN == 0).unwrap_or(solvable);
    Some(NextPuzzle {
        cards: cards(hand, practice, faces),
        target: practice.rules.target(),
        // Said of one kind alone, this would give away which kind the hand is.
        all_were_played: [solvable].iter().chain(&unsolvable).all(|hand| recency(hand).is_some()),
    })
}
