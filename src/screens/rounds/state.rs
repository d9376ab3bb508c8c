use serde::{Deserialize, Serialize};

use super::hands::{NextHand, next_hand};
use super::progress::{follow_other_tabs, keep, move_on, record};
use crate::game::{Game, Move, Round, Stage, Turn};
use crate::link::{Length, Practice, RoundPlan, Source};
use crate::parts::game::{GameAction, review, review_skip};
use crate::settings::{InForce, RulesAction};
use crate::world::{Spot, World};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Rules(RulesAction<Practice>),
    /// Opens a round under the rules and the level in force.
    New(Length),
    /// Starts one like the open one, with other hands.
    Again,
    /// Shows a round as far as it has come, and leaves the starting to the player.
    Open(RoundPlan),
    /// This also goes on after a pause.
    Start,
    Pause,
    /// Goes back to the choice of rounds. The round is kept.
    Leave,
    Game(GameAction),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Rounds {
    /// New rounds take a copy of these. The open one has its own.
    pub rules: InForce<Practice>,
    pub(super) round: Option<Round>,
    /// In a pause the hand is out of sight, and its clock stands.
    pub is_paused: bool,
    /// Whether solving the hand on the table took it out of the mistake book.
    pub is_mastered: bool,
}

impl Rounds {
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// Gives the hand that is in sight.
    pub fn game(&self) -> Option<&Game> {
        if self.is_paused { None } else { self.round()?.game() }
    }

    /// Says whether the open round has no hand to begin with.
    pub fn has_no_hands(&self, world: &World) -> bool {
        self.round().is_some_and(|it| {
            it.games.is_empty() && matches!(next_hand(it, world), NextHand::NoMore)
        })
    }

    /// A pattern is not offered against the clock.
    pub fn practice(&self) -> Practice {
        Practice { pattern: None, ..self.rules.get() }
    }

    pub(super) fn keep(&mut self, world: &mut World) {
        if let Some(round) = &mut self.round {
            keep(round, world);
        }
    }

    /// A round opens as far as it has come on this device.
    pub(super) fn open(&mut self, plan: Option<RoundPlan>, world: &mut World) {
        self.keep(world);
        let kept = |plan| {
            world
                .records
                .rounds
                .find(plan)
                .cloned()
                .unwrap_or_else(|| Round::new(plan, world.today()))
        };
        self.round = plan.map(kept);
        self.is_paused = false;
        self.is_mastered = false;
    }

    pub(super) fn start(&mut self, world: &mut World) {
        if let Some(round) = self.round.as_mut().filter(|round| round.stage == Stage::NotStarted) {
            round.stage = Stage::AwaitsHand;
        }
        self.is_paused = false;
        self.keep(world);
        world.drop_double_tap();
    }

    fn turn_to(&mut self, plan: Option<RoundPlan>, world: &mut World) {
        self.open(plan, world);
        world.mark_history_entry();
        world.scroll_to(Spot::Top);
    }

    pub(super) fn apply(&mut self, action: Action, world: &mut World) {
        let seed = world.random_seed();
        let seeded =
            |practice, length| RoundPlan { source: Source::seeded(practice, seed), length };
        match action {
            Action::Rules(action) => self.rules.act(action, world),
            Action::New(length) => self.turn_to(Some(seeded(self.practice(), length)), world),
            Action::Again => {
                self.turn_to(
                    self.round().map(|round| seeded(round.plan.practice(), round.plan.length)),
                    world,
                );
                self.start(world);
            }
            Action::Open(plan) => self.turn_to(Some(plan), world),
            Action::Start => self.start(world),
            Action::Pause => {
                self.is_paused |= self.game().is_some();
                self.keep(world);
            }
            Action::Leave => {
                self.turn_to(None, world);
                world.drop_double_tap();
            }
            Action::Game(action) => self.play(action, world),
        }
    }

    fn play(&mut self, action: GameAction, world: &mut World) {
        // The time may have run out, or another tab have played on.
        world.records.rounds.refresh();
        let Some(round) = &mut self.round else { return };
        if follow_other_tabs(round, world) || move_on(round, world) {
            return self.keep(world);
        }
        // Typing is stored with the next move, or when the page goes out of view.
        let is_typing = matches!(action, GameAction::Move(Move::Type(_)));
        match action {
            GameAction::Move(next) => _ = self.advance(|game, _| game.play(next), world),
            GameAction::Key(key) => _ = self.advance(|game, _| game.press(key), world),
            GameAction::Next => self.ask_for_next_hand(world),
        }
        if !is_typing {
            self.keep(world);
        }
    }

    /// Skips the hand on the table unless it is over.
    fn ask_for_next_hand(&mut self, world: &mut World) {
        let Some(game) = self.game() else { return };
        if !game.is_over() {
            review_skip(game, world);
        }
        if let Some(round) = &mut self.round {
            round.stage = Stage::AwaitsHand;
        }
        self.is_mastered = false;
        world.drop_double_tap();
        world.scroll_to(Spot::Focus(".game"));
    }

    /// Says whether the game took a turn.
    pub(super) fn advance(
        &mut self,
        step: impl FnOnce(&mut Game, &mut World) -> Option<Turn>,
        world: &mut World,
    ) -> bool {
        let (Some(round), false) = (&mut self.round, self.is_paused) else { return false };
        let Some(game) = round.game_mut() else { return false };
        let Some(turn) = step(game, world) else { return false };
        self.is_mastered = review(game, turn, world);
        if turn == Turn::Ended {
            record(round, world);
        }
        true
    }
}
