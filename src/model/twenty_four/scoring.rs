//! The rules of the streak and of best times.
//!
//! A hand is *live* while it can still add to the streak. Winning it, skipping it or getting help
//! with it spends it, in every tab. A live hand is *at stake* while there is a streak to lose.

use super::Game;
use crate::model::World;
use crate::model::records::{PuzzleKind, Scores};

#[derive(Default)]
pub(super) struct Scorer {
    /// What Clear took away, for Restore.
    pub cleared: Option<Scores>,
}

pub(super) fn is_live(game: &Game, world: &World) -> bool {
    !game.is_won() && !game.had_help && !world.records.played.is_spent(&game.puzzle())
}

/// Only a hand that the player has never seen can set a best time.
pub(super) fn is_new(game: &Game, world: &mut World) -> bool {
    world.records.played.refresh();
    world.records.played.recency(&game.puzzle()).is_none()
}

/// Says whether the hand could still score. Another tab may have had it, and its news may be late.
pub(super) fn spend(game: &Game, world: &mut World) -> bool {
    let (played, puzzle) = (&mut world.records.played, game.puzzle());
    played.refresh();
    let was_unspent = !played.is_spent(&puzzle);
    played.change(move |played| played.spend(&puzzle));
    was_unspent
}

impl Scorer {
    /// A streak that was cleared counts too, as it can be restored.
    pub fn is_at_stake(&self, game: &Game, world: &World) -> bool {
        let has_streak =
            self.cleared.iter().chain([&*world.records.scores]).any(|it| it.streak > 0);
        has_streak && is_live(game, world)
    }

    /// For a hand that is skipped, hinted at or looked up.
    pub fn forfeit(&mut self, game: &Game, world: &mut World) {
        if spend(game, world) {
            world.records.scores.change(|scores| scores.streak = 0);
            self.cleared.iter_mut().for_each(|cleared| cleared.streak = 0);
        }
    }

    /// It scores its points, and ends the streak.
    pub fn count_near_miss(&mut self, game: &mut Game, world: &mut World) {
        world.records.played.refresh();
        game.has_scored = !game.had_help && !world.records.played.is_spent(&game.puzzle());
        let points = game.nearest.filter(|_| game.has_scored).map_or(0, |it| game.points_for(it));
        world.records.scores.change(move |scores| scores.add_tile_points(points));
        self.forfeit(game, world);
    }

    pub fn count_win(game: &mut Game, world: &mut World) {
        game.has_scored = spend(game, world) && !game.had_help;
        if game.has_scored {
            let was_solved = game.win.is_some_and(|win| win.solution.is_some());
            let time =
                Some(game.elapsed_ms as u32).filter(|&ms| ms > 0 && game.is_timed && was_solved);
            let kind = PuzzleKind::of(game.practice, game.hand.size());
            game.is_record = time
                .zip(world.records.scores.best_time(&kind))
                .is_some_and(|(time, best)| time < best);
            let points = if game.scores_near_misses() && was_solved {
                game.points_for(game.rules().target())
            } else {
                0
            };
            world.records.scores.change(move |scores| {
                scores.add_win();
                scores.add_tile_points(points);
                time.inspect(|&time| scores.add_time(&kind, time));
            });
        }
    }

    pub fn clear(&mut self, world: &mut World) {
        world.records.scores.refresh();
        self.cleared.get_or_insert_default().take_back(&world.records.scores);
        world.records.scores.change(|scores| *scores = Scores::default());
    }

    pub fn restore(&mut self, world: &mut World) {
        if let Some(cleared) = self.cleared.take() {
            world.records.scores.change(move |scores| scores.take_back(&cleared));
        }
    }
}
