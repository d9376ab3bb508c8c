//! Choosing puzzles, for practice and for worksheets.

use crate::cards::TypedCard;
use crate::jobs::ListHands;
use crate::link::{DealSettings, Practice};
use crate::model::records::Puzzle;
use crate::model::{Work, World};
use crate::simulation::shuffle;
use crate::twenty_four::{Catalogue, Entry, Hand, Undecided};

/// With unsolvable deals on, one hand in so many has no solution, at every level.
const ONE_UNSOLVABLE_IN: u64 = 4;

pub(super) fn listing_job(deal: DealSettings, world: &World) -> Option<ListHands> {
    Some(ListHands(world.settings.rules(), deal.checked().ok()?))
}

/// The listing of a deal's hands under the rules in force.
pub fn listing(deal: DealSettings, world: &World) -> Work<'_, Result<Catalogue, Undecided>> {
    world.work(listing_job(deal, world))
}

pub fn catalogue(deal: DealSettings, world: &World) -> Option<&Catalogue> {
    listing(deal, world).report?.as_ref().ok()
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
        let mut ranks: Vec<u16> = (1..=practice.deal.ranks.into()).collect();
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
    pub all_were_played: bool,
}

/// A hand that is new to the player, or else the one met longest ago.
/// `None` if no hand fits, or until the hands are listed.
pub(super) fn next_puzzle(world: &mut World) -> Option<NextPuzzle> {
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
        // Said of one kind alone, this would give away which kind the hand is.
        all_were_played: [solvable].iter().chain(&unsolvable).all(|hand| recency(hand).is_some()),
    })
}
