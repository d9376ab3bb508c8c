//! `#/24/round`: the choice of rounds, and the one that is open.

use super::{Game, Move, PlayAction, Round};
use crate::link::{Length, Link, Practice, Reader, RoundPlan, Source};
use crate::model::screen::Screen;
use crate::model::{Effect, Spot, World};

const PAUSED: &str = "paused";

#[derive(Clone, Debug)]
pub enum RoundAction {
    /// Opens one under the rules and the level in force.
    New(Length),
    /// Starts one like the open one, with other hands.
    Again,
    ReplayMistakes,
    /// Shows a round as far as it has come, and leaves the starting to the player.
    Open(RoundPlan),
    /// Opens the puzzle of the date that it is by then.
    Daily,
    /// Also after a pause.
    Start,
    Pause,
    /// Goes back to the choice of rounds. The round is kept.
    Leave,
    Share(String),
}

#[derive(Default)]
pub struct RoundScreen {
    round: Option<Round>,
    /// Whether the result reached the clipboard, if it was to.
    pub was_copied: Option<bool>,
}

impl RoundScreen {
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// The latest round that was left midway, other than today's puzzle.
    pub fn unfinished(world: &World) -> Option<RoundPlan> {
        let kept = world
            .records
            .rounds
            .kept
            .iter()
            .rev()
            .filter(|round| !round.is_over && !round.games.is_empty());
        let mut plans = kept
            .filter_map(|round| Link::parse(&round.link).0.reader().round_plan(world.today(), 0));
        plans.find(|&plan| plan != RoundPlan::daily(world.today()))
    }

    /// Whoever comes back to the tab later wants the choice of rounds, and not an old result.
    pub(in crate::model) fn close_if_over(&mut self) {
        self.round.take_if(|round| round.is_over);
    }

    fn open(&mut self, plan: Option<RoundPlan>, world: &mut World) {
        self.rest(world);
        *self = Self { round: plan.map(|plan| Round::open(plan, world)), ..Self::default() };
    }

    pub(in crate::model) fn act(&mut self, action: RoundAction, world: &mut World) {
        let seed = world.random_seed();
        let of_mistakes = RoundPlan {
            source: Source::Mistakes(seed),
            length: Length {
                hands: world.records.mistakes.0.len().clamp(1, Length::TEN_HANDS.hands),
                ..Length::TEN_HANDS
            },
        };
        let seeded =
            |practice, length| RoundPlan { source: Source::seeded(practice, seed), length };
        match action {
            RoundAction::New(length) => {
                let practice = Practice { pattern: None, ..world.settings.practice };
                return self.open(Some(seeded(practice, length)), world);
            }
            RoundAction::Again => {
                let like = |round: &Round| seeded(round.practice(), round.plan.length);
                self.open(self.round().map(like), world);
            }
            RoundAction::ReplayMistakes => self.open(Some(of_mistakes), world),
            RoundAction::Open(plan) => return self.open(Some(plan), world),
            RoundAction::Daily => return self.open(Some(RoundPlan::daily(world.today())), world),
            RoundAction::Pause => {
                self.round.iter_mut().for_each(|round| round.is_paused = round.game().is_some());
                return self.rest(world);
            }
            RoundAction::Start => {}
            RoundAction::Leave => self.open(None, world),
            RoundAction::Share(text) => return world.outbox.push(Effect::Share(text)),
        }
        world.drop_double_tap();
        self.round.iter_mut().for_each(Round::start);
        self.rest(world);
    }

    pub(in crate::model) fn play(&mut self, action: PlayAction, world: &mut World) {
        // The time may have run out, or another tab have played on.
        world.records.rounds.refresh();
        let was_behind = self.round.as_mut().is_some_and(|round| round.follow_other_tabs(world));
        self.catch_up(world);
        let Some(round) = self.round.as_mut().filter(|_| !was_behind) else { return };
        // Typing is stored with the next move, or when the page goes out of view.
        let is_typing = matches!(action, PlayAction::Move(Move::Type(_)));
        match action {
            PlayAction::Move(next) => drop(round.advance(|game, _| game.play(next), world)),
            PlayAction::Deal => {
                round.move_on(world);
                world.drop_double_tap();
                world.outbox.push(Effect::ScrollTo(Spot::Game));
            }
            PlayAction::List(action) => {
                round.game_mut().into_iter().for_each(|game| game.list.act(action, world))
            }
            PlayAction::ShowTimer(_) | PlayAction::ClearScores | PlayAction::RestoreScores => {}
        }
        if !is_typing {
            round.keep(world);
        }
    }
}

impl Screen for RoundScreen {
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        let plan = reader.round_plan(world.today(), world.random_seed());
        if plan.is_none() {
            world.read_practice(reader);
        }
        self.open(plan, world);
        if let Some(round) = &mut self.round {
            round.rival = reader.rival().or(round.rival);
            round.is_paused = reader.switch(PAUSED);
        }
    }

    fn write(&self, link: Link, world: &World) -> Link {
        match &self.round {
            Some(round) => {
                round.plan.link().with_rival(round.rival).with_switch(PAUSED, round.is_paused)
            }
            None => link.with_practice(world.settings.practice),
        }
    }

    fn catch_up(&mut self, world: &mut World) {
        let Some(round) = &mut self.round else { return };
        round.follow_other_tabs(world);
        if round.catch_up(world) {
            round.keep(world);
        }
    }

    fn game(&self) -> Option<&Game> {
        self.round()?.game()
    }

    fn pass_time(&mut self, ms: f64) {
        self.round.iter_mut().for_each(|round| round.pass_time(ms));
    }

    /// The clock's ticks are not stored, or two tabs in view would answer each other's without end.
    fn rest(&mut self, world: &mut World) {
        self.round.iter_mut().for_each(|round| round.keep(world));
    }
}
