//! What a game leaves behind, on any screen: mistakes, the week's count, and the pace at each pattern.

use crate::game::{Clock, Game, Judgement, Outcome, Turn};
use crate::store::{Miss, Paces, TimedHand, Trouble};
use crate::twenty_four::Pattern;
use crate::world::{Spot, World};

/// A hand is very slow from so long for each step, so four cards are from a minute and a half.
const VERY_SLOW_MS: u32 = 30_000;

fn very_slow_ms(game: &Game) -> u32 {
    VERY_SLOW_MS * (game.puzzle.hand().size() as u32 - 1)
}

/// A hand without a solution has nothing to teach.
fn note_trouble(game: &Game, trouble: Trouble, world: &mut World) {
    let Some(answer) = game.answer() else { return };
    let miss = Miss { puzzle: game.puzzle.clone(), day: world.today(), trouble, answer };
    world.records.mistakes.change(move |book| book.add(&miss));
}

/// A hand that was not solved unaided counts as very slow.
fn note_pace(game: &Game, world: &mut World) {
    let Some(pattern) = game.answer().and_then(Pattern::of) else { return };
    if game.clock == Clock::FromDeal && !game.scores_near_misses() {
        let least = if game.outcome() == Outcome::Solved { 0 } else { very_slow_ms(game) };
        let kind = Paces::kind(game.puzzle.practice(), game.puzzle.hand().size());
        let hand = TimedHand { kind, pattern, ms: game.elapsed_ms.max(least) };
        world.records.paces.change(move |paces| paces.add(hand));
    }
}

fn count_hand(game: &Game, world: &mut World) {
    let (today, is_solved) = (world.today(), game.outcome() == Outcome::Solved);
    world.records.weeks.change(move |weeks| weeks.add(today, is_solved));
    note_pace(game, world);
}

/// Says whether the turn took the hand out of the mistake book.
pub fn review(game: &Game, turn: Turn, world: &mut World) -> bool {
    if turn == Turn::Helped {
        let has_claimed = game.judgement() == Some(Judgement::WronglyImpossible);
        note_trouble(game, if has_claimed { Trouble::WrongClaim } else { Trouble::Helped }, world);
        return false;
    }
    world.scroll_to(Spot::Focus(".game"));
    world.drop_double_tap();
    count_hand(game, world);
    world.records.mistakes.refresh();
    let filed = world.records.mistakes.find(&game.puzzle).filter(|it| it.day == world.today());
    let is_filed_as_claim = filed.is_some_and(|it| it.trouble == Trouble::WrongClaim);
    match game.outcome() {
        Outcome::Solved if world.records.mistakes.is_due(&game.puzzle, world.today()) => {
            let puzzle = game.puzzle.clone();
            world.records.mistakes.change(move |book| book.remove(&puzzle));
            return true;
        }
        Outcome::Solved if game.elapsed_ms > very_slow_ms(game) => {
            note_trouble(game, Trouble::Slow, world)
        }
        Outcome::Helped if !is_filed_as_claim => note_trouble(game, Trouble::Helped, world),
        Outcome::Solved | Outcome::Helped | Outcome::Near | Outcome::Unsolved => {}
    }
    false
}

pub fn review_time_out(game: &Game, world: &mut World) {
    if game.elapsed_ms > very_slow_ms(game) && !game.is_over() {
        note_trouble(game, Trouble::Slow, world);
    }
}

pub fn review_skip(game: &Game, world: &mut World) {
    count_hand(game, world);
    note_trouble(game, Trouble::Skipped, world);
}
