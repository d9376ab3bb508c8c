//! Where a round's hands come from.

use crate::game::{Clock, Game, Round};
use crate::link::{Day, Practice, Source};
use crate::parts::puzzle_list::PuzzleList;
use crate::twenty_four::Level;
use crate::world::World;

/// With the levels, this fixes the puzzle of every date. Neither may change.
const DAILY_SEED: u64 = 24;
const DAILY_LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

pub(super) enum NextHand {
    NotReady,
    Ready(Box<Game>),
    NoMore,
}

/// Each level's hands are gone through in one order, a hand a day.
fn daily_hands(game: Practice, day: Day, place: usize) -> PuzzleList {
    let practice = Practice { level: DAILY_LEVELS.get(place).copied(), ..game };
    PuzzleList { practice, seed: DAILY_SEED, skip: day.0.into(), count: 1 }
}

/// Gives the list that begins with the next hand, which is got ready while this one is played.
pub fn next_hands(round: &Round) -> Option<PuzzleList> {
    let place = round.games.len();
    match round.plan.source {
        _ if round.is_over() || round.is_at_last_hand() => None,
        Source::Seeded(practice, seed) => {
            Some(PuzzleList { practice, seed, skip: place, count: 1 })
        }
        Source::Daily(day) | Source::DailyOf(_, day) => {
            Some(daily_hands(round.plan.practice(), day, place))
        }
        Source::Mistakes(_) => None,
    }
}

/// Mistakes of earlier days come first, since solving one takes it out of the book.
fn next_mistake(round: &Round, world: &World) -> Option<Game> {
    let is_new = |puzzle| round.games.iter().all(|game| !game.puzzle.is_same_as(puzzle));
    let unplayed = world.records.mistakes.0.iter().filter(|miss| is_new(&miss.puzzle));
    let miss = unplayed.min_by_key(|miss| miss.day >= world.today())?;
    let mut game = Game::dealt(miss.puzzle.clone(), Some(miss.answer), Clock::FromFirstMove);
    game.may_be_unsolvable = false;
    Some(game)
}

pub(super) fn next_hand(round: &Round, world: &World) -> NextHand {
    let game = match next_hands(round).map(|list| list.questions(world)) {
        Some(None) => return NextHand::NotReady,
        Some(Some(mut questions)) => {
            questions.pop().map(|it| Game::dealt(it.puzzle, it.answer, Clock::FromDeal))
        }
        None if round.is_at_last_hand() => None,
        None => next_mistake(round, world),
    };
    game.map_or(NextHand::NoMore, |game| NextHand::Ready(game.into()))
}
