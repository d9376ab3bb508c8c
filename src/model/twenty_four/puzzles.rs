//! Choosing puzzles, for practice, rounds and worksheets.

use crate::cards::TypedCard;
use crate::jobs::{DrawTiles, ListHands};
use crate::link::{DealSettings, Pile, Practice};
use crate::model::records::Puzzle;
use crate::model::{JobState, Work, World};
use crate::simulation::shuffle;
use crate::twenty_four::tiles::TilePuzzle;
use crate::twenty_four::{Catalogue, Entry, Expr, Pattern, Undecided};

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

pub struct Question {
    pub cards: Vec<TypedCard>,
    pub target: i32,
    /// The simplest solution.
    pub answer: Option<Expr>,
}

impl From<&TilePuzzle> for Question {
    fn from(puzzle: &TilePuzzle) -> Self {
        let cards = puzzle.tiles.iter().filter_map(|&tile| TypedCard::new(tile, None)).collect();
        Self { cards, target: puzzle.target, answer: puzzle.answer }
    }
}

/// How the supply of puzzles stands.
#[derive(Default)]
pub struct Stock {
    pub job: Option<JobState>,
    /// Once it is done: whether the search could decide every hand.
    pub result: Option<bool>,
}

/// A seed's list of puzzles: a graded list of all hands in its order, or its draws of tiles.
#[derive(Clone, Copy)]
pub(super) struct Supply {
    pub practice: Practice,
    pub seed: u64,
    /// How many of the list are passed over, and how many are wanted then.
    pub skip: usize,
    pub count: usize,
}

impl Supply {
    pub fn first(practice: Practice, seed: u64, count: usize) -> Self {
        Self { practice: practice.as_set(), seed, skip: 0, count }
    }

    fn is_of_tiles(self) -> bool {
        self.practice.deal.pile == Pile::Tiles
    }

    fn draw_job(self) -> Option<DrawTiles> {
        let Practice { rules, deal, level, with_unsolvable, .. } = self.practice;
        self.is_of_tiles().then_some(DrawTiles {
            rules,
            large: deal.large.0,
            draws_target: deal.draws_target,
            level,
            is_unsolvable: with_unsolvable && self.seed.is_multiple_of(ONE_UNSOLVABLE_IN),
            seed: self.seed,
            places: self.skip..self.skip + self.count,
        })
    }

    fn listing_job(self) -> Option<ListHands> {
        Some(ListHands(
            self.practice.rules,
            self.practice.deal.checked().ok().filter(|_| !self.is_of_tiles())?,
        ))
    }

    pub fn want(self, world: &mut World) {
        world.want(self.listing_job());
        world.want(self.draw_job());
    }

    pub fn catalogue(self, world: &World) -> Option<&Catalogue> {
        world.work(self.listing_job()).report?.as_ref().ok()
    }

    pub fn state(self, world: &World) -> Stock {
        let (listing, draws) = (world.work(self.listing_job()), world.work(self.draw_job()));
        Stock {
            job: listing.state.or(draws.state),
            result: listing.report.map(Result::is_ok).or(draws.report.map(|_| true)),
        }
    }

    /// `None` until they are known. There may be fewer than were wanted. A list of hands that is
    /// passed over to its end begins again.
    pub fn questions(self, world: &World) -> Option<Vec<Question>> {
        if self.is_of_tiles() {
            return Some(world.work(self.draw_job()).report?.iter().map(Question::from).collect());
        }
        let mut entries = shuffled(self.catalogue(world)?, self.seed);
        entries.retain(|entry| fits(entry, self.practice));
        let rest = entries.iter().skip(self.skip % entries.len().max(1)).take(self.count);
        let seeds = (self.skip as u64..).map(|place| self.seed.wrapping_add(place << 8));
        Some(rest.zip(seeds).map(|(entry, seed)| question(entry, self.practice, seed)).collect())
    }
}

/// The patterns that can be practised under the settings in force, once the hands are listed.
pub fn patterns(world: &World) -> Vec<Pattern> {
    let (mut patterns, practice) = (Vec::new(), world.settings.practice);
    let entries =
        Supply::first(practice, 0, 0).catalogue(world).into_iter().flat_map(|it| &it.entries);
    for pattern in
        entries.filter(|it| it.level.is_some()).filter_map(|it| it.pattern).chain(practice.pattern)
    {
        if let Err(place) = patterns.binary_search(&pattern) {
            patterns.insert(place, pattern);
        }
    }
    patterns
}

/// Every hand, in an order that the seed fixes. Worksheets and rounds rely on it from release to release.
fn shuffled(catalogue: &Catalogue, seed: u64) -> Vec<&Entry> {
    let mut entries: Vec<_> = catalogue.entries.iter().collect();
    shuffle(&mut entries, seed);
    entries
}

/// Whether the hand is solvable, and of the level and the pattern.
fn fits(entry: &Entry, practice: Practice) -> bool {
    entry.level.is_some_and(|level| practice.level.is_none_or(|wanted| wanted == level))
        && practice.pattern.is_none_or(|wanted| entry.pattern == Some(wanted))
}

/// Cards with the hand's values, in no telling order. A 10 may come as a king if kings count 10.
fn question(entry: &Entry, practice: Practice, seed: u64) -> Question {
    let card = |(&value, seed): (&u16, u64)| {
        let mut ranks = practice.deal.numbers();
        ranks.retain(|&rank| practice.rules.faces().value(rank) == value);
        shuffle(&mut ranks, seed);
        TypedCard::new(*ranks.first()?, None)
    };
    let seeds = (1..).map(|place| seed.wrapping_add(place));
    let mut cards: Vec<_> = entry.hand.values().iter().zip(seeds).filter_map(card).collect();
    shuffle(&mut cards, seed);
    Question { cards, target: practice.rules.target(), answer: entry.example }
}

/// A hand that is new to the player, or else the one met longest ago, and whether all were played.
/// `None` if no hand fits, or until the hands are listed.
pub(super) fn next_puzzle(supply: Supply, world: &mut World) -> Option<(Question, bool)> {
    if supply.is_of_tiles() {
        return Some((supply.questions(world)?.pop()?, false));
    }
    let [order, kind, faces] = [(); 3].map(|()| world.random_seed());
    let (practice, entries) = (supply.practice, shuffled(supply.catalogue(world)?, order));
    let recency =
        |entry: &&Entry| world.records.played.recency(&Puzzle::new(practice.rules, entry.hand));
    let stalest = |is_wanted: &dyn Fn(&Entry) -> bool| {
        let wanted = entries.iter().copied().filter(|entry| is_wanted(entry));
        wanted.clone().find(|entry| recency(entry).is_none()).or_else(|| wanted.min_by_key(recency))
    };
    let solvable = stalest(&|entry| fits(entry, practice))?;
    let unsolvable = stalest(&|entry| practice.with_unsolvable && !entry.is_solvable());
    let entry = unsolvable.filter(|_| kind % ONE_UNSOLVABLE_IN == 0).unwrap_or(solvable);
    // Said of one kind alone, this would give away which kind the hand is.
    let all_were_played =
        [solvable].iter().chain(&unsolvable).all(|entry| recency(entry).is_some());
    Some((question(entry, practice, faces), all_were_played))
}
