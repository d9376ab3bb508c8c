//! How a round goes on, and what it leaves in the records.

use super::hands::{NextHand, next_hand, next_hands};
use crate::game::{Game, Round, Stage};
use crate::link::Source;
use crate::parts::game::review_time_out;
use crate::store::RoundBest;
use crate::world::World;

/// Says whether another tab had gone further.
pub fn follow_other_tabs(round: &mut Round, world: &World) -> bool {
    let Some(ahead) =
        world.records.rounds.find(round.plan).filter(|kept| kept.revision > round.revision)
    else {
        return false;
    };
    *round = Round { rival: round.rival, ..ahead.clone() };
    true
}

/// Stores the round, unless another tab has gone further.
pub fn keep(round: &mut Round, world: &mut World) {
    world.records.rounds.refresh();
    if round.stage == Stage::NotStarted
        || follow_other_tabs(round, world)
        || world.records.rounds.find(round.plan) == Some(round)
    {
        return;
    }
    round.revision = round.revision.saturating_add(1);
    let round = round.clone();
    let today = world.today();
    world.records.rounds.change(move |rounds| rounds.keep(&round, today));
}

/// Deals the hand that is awaited, or ends the round. Says whether the round has moved on.
pub fn move_on(round: &mut Round, world: &mut World) -> bool {
    let before = round.stage;
    if !round.is_over() && round.ran_out_of_time() {
        round.games.last().inspect(|game| review_time_out(game, world));
        finish(round, world);
    }
    if round.stage == Stage::AwaitsHand {
        match next_hand(round, world) {
            NextHand::Ready(game) => {
                let (rules, hand) = (game.rules(), game.puzzle.hand());
                world.records.played.change(move |played| played.meet(rules, hand));
                round.games.push(*game);
                round.stage = Stage::Playing;
            }
            NextHand::NoMore if !round.games.is_empty() => finish(round, world),
            NextHand::NoMore | NextHand::NotReady => {}
        }
    }
    next_hands(round).inspect(|list| list.want(world));
    round.stage != before
}

fn finish(round: &mut Round, world: &mut World) {
    round.stage = Stage::Over;
    record(round, world);
    world.drop_double_tap();
}

/// Notes a best or a day. Whoever closes the page on the last win has still earned these.
pub fn record(round: &mut Round, world: &mut World) {
    let is_complete = round.is_over() || round.is_at_last_hand();
    let score = round.score();
    let length = round.plan.length;
    let rounds = &mut world.records.rounds;
    match round.plan.source {
        Source::Seeded(practice, _) if is_complete && score.points > 0 => {
            rounds.refresh();
            round.is_best |= rounds.best(practice, length).is_none_or(|best| score.beats(best));
            rounds.change(move |rounds| rounds.add_score(RoundBest::new(practice, length, score)));
        }
        Source::Daily(day) | Source::DailyOf(_, day)
            if round.is_on_time && round.games.iter().any(Game::is_over) =>
        {
            rounds.change(move |rounds| rounds.add_days(day, day));
        }
        Source::Seeded(..) | Source::Daily(_) | Source::DailyOf(..) | Source::Mistakes(_) => {}
    }
}
