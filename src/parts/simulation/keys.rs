//! Keys whose meaning depends on how the run stands. The state decides it, since what is drawn may
//! be a key or two behind.

use super::{Phase, RunAction, Simulation};
use crate::link::Guess;
use crate::world::World;

const FIRST_GUESS: i32 = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RemoteKey {
    StartOrPause,
    /// Moves the guess by so many percentage points.
    MoveGuess(i32),
    HideOrReveal,
    PinOrUnpin,
}

impl Simulation {
    pub(super) fn action_of(&self, key: RemoteKey, world: &World) -> Option<RunAction> {
        let classroom = &self.classroom;
        Some(match key {
            RemoteKey::StartOrPause => self.main_action(world),
            RemoteKey::MoveGuess(_) if !classroom.hides_exact => return None,
            RemoteKey::MoveGuess(step) => {
                let moved =
                    classroom.guess.map(|guess| (guess.share() * 100.0).round() as i32 + step);
                RunAction::Guess(Some(Guess::percent(moved.unwrap_or(FIRST_GUESS).max(0) as u32)))
            }
            RemoteKey::HideOrReveal => RunAction::HideExact(!classroom.hides_exact),
            RemoteKey::PinOrUnpin if classroom.pin.is_some() => RunAction::Unpin,
            RemoteKey::PinOrUnpin => RunAction::Pin,
        })
    }

    /// Gives what the first button does. At the end it starts nothing, so that a late press of Pause
    /// loses no run.
    pub fn main_action(&self, world: &World) -> RunAction {
        let can_start = self.driver().is_some_and(|driver| match driver.phase {
            Phase::Idle => true,
            Phase::Paused => driver.stalled_ms(world.now()).is_none(),
            Phase::Running | Phase::Done => false,
        });
        if can_start { RunAction::Start } else { RunAction::Pause }
    }
}
