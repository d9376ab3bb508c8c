//! Choosing puzzles, for practice, rounds and worksheets.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::cards::{Suit, TypedCard};
use crate::game::Puzzle;
use crate::jobs::{DrawTiles, ListHands};
use crate::link::{Lang, Pile, Practice};
use crate::simulation::shuffle;
use crate::store::Played;
use crate::twenty_four::tiles::TilePuzzle;
use crate::twenty_four::{Catalogue, Entry, Expr, Limit, Pattern, PuzzleError, Undecided};
use crate::world::{JobState, World};

/// With unsolvable deals on, one hand in so many has no solution, at every level.
const ONE_UNSOLVABLE_IN: u64 = 4;

/// A puzzle with its simplest solution, if it has one.
pub struct Question {
    pub puzzle: Puzzle,
    pub answer: Option<Expr>,
    /// A practised player takes about so long over it, if it is graded.
    pub seconds: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Readiness {
    Waiting,
    Ready,
    /// Some hands were too much for the search, so none can be graded.
    Undecided,
    /// The rules take fewer cards.
    Refused(PuzzleError),
}

impl Readiness {
    /// Says why there is no puzzle, unless one may yet come.
    pub fn why_none(self, lang: Lang) -> Option<String> {
        match self {
            Self::Waiting => None,
            Self::Ready => Some(lang.no_hand_fits()),
            Self::Undecided => Some(lang.odds_undecided()),
            Self::Refused(error) => Some(lang.puzzle_error(error)),
        }
    }
}

/// A stretch of a seed's puzzles: all graded hands in the seed's order, or its draws of tiles.
#[derive(Clone, Copy)]
pub struct PuzzleList {
    pub practice: Practice,
    pub seed: u64,
    /// So many are passed over before those that are wanted.
    pub skip: usize,
    pub count: usize,
}

impl PuzzleList {
    pub fn first(practice: Practice, seed: u64, count: usize) -> Self {
        Self { practice, seed, skip: 0, count }
    }

    fn is_of_tiles(self) -> bool {
        self.practice.deal.pile == Pile::Tiles
    }

    fn draw_job(self) -> Option<DrawTiles> {
        let Practice { rules, deal, level, with_unsolvable, .. } = self.practice;
        (self.is_of_tiles() && self.practice.deal_for(Limit::Grading).is_ok()).then_some(
            DrawTiles {
                rules,
                large: deal.large.0,
                draws_target: deal.draws_target,
                level,
                is_unsolvable: with_unsolvable && self.seed.is_multiple_of(ONE_UNSOLVABLE_IN),
                seed: self.seed,
                places: self.skip..self.skip + self.count,
            },
        )
    }

    fn listing_job(self) -> Option<ListHands> {
        let deal = self.practice.deal_for(Limit::Grading).ok()?;
        (!self.is_of_tiles()).then_some(ListHands(self.practice.rules, deal))
    }

    fn listing(self, world: &World) -> Option<Rc<Result<Catalogue, Undecided>>> {
        world.work(self.listing_job()).report
    }

    pub fn want(self, world: &mut World) {
        world.want(self.listing_job());
        world.want(self.draw_job());
    }

    pub fn job(self, world: &World) -> Option<JobState> {
        world.work(self.listing_job()).state.or(world.work(self.draw_job()).state)
    }

    pub fn readiness(self, world: &World) -> Readiness {
        if let Err(error @ PuzzleError::TooManyCards { .. }) =
            self.practice.deal_for(Limit::Grading)
        {
            return Readiness::Refused(error);
        }
        match self.listing(world).as_deref() {
            Some(Ok(_)) => Readiness::Ready,
            Some(Err(Undecided)) => Readiness::Undecided,
            None if world.work(self.draw_job()).report.is_some() => Readiness::Ready,
            None => Readiness::Waiting,
        }
    }

    /// Gives `None` until they are known, and then perhaps fewer than were wanted. A list of hands
    /// that is passed over to its end begins again.
    pub fn questions(self, world: &World) -> Option<Vec<Question>> {
        if self.is_of_tiles() {
            let draws = world.work(self.draw_job()).report?;
            return Some(draws.iter().filter_map(|draw| self.of_tiles(draw)).collect());
        }
        let listing = self.listing(world)?;
        let mut entries = shuffled((*listing).as_ref().ok()?, self.seed);
        entries.retain(|entry| self.fits(entry));
        let wanted = entries.iter().skip(self.skip % entries.len().max(1)).take(self.count);
        let seeds = (self.skip as u64..).map(|place| self.seed.wrapping_add(place << 8));
        Some(wanted.zip(seeds).filter_map(|(entry, seed)| self.of_cards(entry, seed)).collect())
    }

    /// Gives a hand that is new to the player, or else the one met longest ago, and whether all
    /// were played. Gives `None` if no hand fits, or until the hands are listed.
    pub fn least_played(self, played: &Played, world: &mut World) -> Option<(Question, bool)> {
        if self.is_of_tiles() {
            return Some((self.questions(world)?.pop()?, false));
        }
        let listing = self.listing(world)?;
        let [order, kind, faces] = [(); 3].map(|()| world.random_seed());
        let entries = shuffled((*listing).as_ref().ok()?, order);
        let recency = |entry: &&Entry| played.recency(self.practice.rules, entry.hand);
        let stalest = |is_wanted: &dyn Fn(&Entry) -> bool| {
            let wanted = entries.iter().copied().filter(|entry| is_wanted(entry));
            wanted
                .clone()
                .find(|entry| recency(entry).is_none())
                .or_else(|| wanted.min_by_key(recency))
        };
        let solvable = stalest(&|entry| self.fits(entry))?;
        let unsolvable = stalest(&|entry| self.practice.with_unsolvable && !entry.is_solvable());
        let entry =
            if kind % ONE_UNSOLVABLE_IN == 0 { unsolvable.unwrap_or(solvable) } else { solvable };
        // Said of one kind alone, this would give away which kind the hand is.
        let all_were_played =
            [solvable].iter().chain(&unsolvable).all(|entry| recency(entry).is_some());
        Some((self.of_cards(entry, faces)?, all_were_played))
    }

    /// Gives the patterns that can be practised, once the hands are listed.
    pub fn patterns(self, world: &World) -> BTreeSet<Pattern> {
        let listing = self.listing(world);
        let entries = listing.as_deref().into_iter().flatten().flat_map(|it| &it.entries);
        let graded = entries.filter(|entry| entry.level.is_some());
        graded.filter_map(|entry| entry.pattern).chain(self.practice.pattern).collect()
    }

    /// Says whether the hand is solvable, and of the level and the pattern.
    fn fits(self, entry: &Entry) -> bool {
        let Practice { level, pattern, .. } = self.practice;
        entry.level.is_some()
            && (level.is_none() || level == entry.level)
            && (pattern.is_none() || pattern == entry.pattern)
    }

    /// Picks cards with the hand's values, in no telling order. A 10 may come as a king if kings
    /// count 10.
    fn of_cards(self, entry: &Entry, seed: u64) -> Option<Question> {
        let card = |(&value, seed): (&i16, u64)| {
            let mut ranks = self.practice.deal.numbers();
            ranks.retain(|&rank| self.practice.rules.faces().value(rank) == value.unsigned_abs());
            shuffle(&mut ranks, seed);
            TypedCard::new(*ranks.first()?, (value < 0).then_some(Suit::Hearts))
        };
        let seeds = (1..).map(|place| seed.wrapping_add(place));
        let mut cards: Vec<_> = entry.hand.values().iter().zip(seeds).filter_map(card).collect();
        shuffle(&mut cards, seed);
        Some(Question {
            puzzle: Puzzle::new(cards, self.practice).ok()?,
            answer: entry.example,
            seconds: entry.difficulty,
        })
    }

    fn of_tiles(self, draw: &TilePuzzle) -> Option<Question> {
        let cards = draw.tiles.iter().filter_map(|&tile| TypedCard::new(tile, None)).collect();
        let rules = self.practice.rules.with_target(draw.target).ok()?;
        Some(Question {
            puzzle: Puzzle::new(cards, Practice { rules, ..self.practice }).ok()?,
            answer: draw.answer,
            seconds: None,
        })
    }
}

/// Gives every hand in an order that the seed fixes. Worksheets and rounds rely on that order from
/// release to release.
fn shuffled(catalogue: &Catalogue, seed: u64) -> Vec<&Entry> {
    let mut entries: Vec<_> = catalogue.entries.iter().collect();
    shuffle(&mut entries, seed);
    entries
}
