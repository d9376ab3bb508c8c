use super::progress::{follow_other_tabs, move_on};
use super::{Action, Rounds};
use crate::game::{Game, Round};
use crate::link::{Link, PAUSED, Reader, RoundScore, START, Source};
use crate::screen::Screen;
use crate::world::World;

impl Screen for Rounds {
    type Action = Action;

    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        let plan = reader.round_plan(world.today(), world.random_seed());
        self.open(plan, world);
        let Some(round) = &mut self.round else { return self.rules.read(reader, world) };
        // The player's own challenge has their result in it, and brings no rival.
        let is_own = |rival: &RoundScore| round.is_over() && *rival == round.score();
        round.rival = reader.rival(round.plan).filter(|it| !is_own(it)).or(round.rival);
        self.is_paused = reader.switch(PAUSED);
        self.rules.resume(world);
        if reader.switch(START) {
            self.start(world);
        }
    }

    fn write(&self, link: Link, _: &World) -> Link {
        match &self.round {
            Some(round) => {
                round.plan.link().with_rival(round.rival).with_switch(PAUSED, self.is_paused)
            }
            None => link.with_practice(self.rules.get()),
        }
    }

    /// A finished round has a Share of its own, which carries the result.
    fn link_to_share(&self, address: Link) -> Option<Link> {
        let round = self.round()?;
        let is_shared = !round.is_over() && !matches!(round.plan.source, Source::Mistakes(_));
        is_shared.then(|| address.without(PAUSED))
    }

    fn act(&mut self, action: Action, world: &mut World) {
        self.apply(action, world);
    }

    fn catch_up(&mut self, world: &mut World) {
        let Some(round) = &mut self.round else { return };
        follow_other_tabs(round, world);
        let has_moved_on = move_on(round, world);
        if self.advance(Game::catch_up, world) || has_moved_on {
            self.keep(world);
        }
    }

    /// Whoever comes back to the tab wants the choice of rounds, and not an old result.
    fn resume(&mut self, world: &mut World) {
        self.rules.resume(world);
        self.round.take_if(|round| round.is_over());
    }

    /// A challenge goes on to the next player, and so does a result to beat. Any other round is of
    /// this player's own game, so the next begins at the choice of rounds.
    fn link_for_next_player(&self, bare: Link) -> Option<Link> {
        let challenge = |round: &Round| {
            let rival = if round.is_over() { round.score() } else { round.rival? };
            Some(round.plan.link().with_rival(Some(rival)))
        };
        let round = self.round().filter(|it| !matches!(it.plan.source, Source::Mistakes(_)));
        Some(round.and_then(challenge).unwrap_or(bare))
    }

    /// The clock's ticks are not stored, or two tabs in view would answer each other's without end.
    fn rest(&mut self, world: &mut World) {
        self.keep(world);
    }

    fn pass_time(&mut self, ms: u32) {
        if let (Some(round), false) = (&mut self.round, self.is_paused) {
            let ms = ms.min(round.ms_left());
            round.game_mut().into_iter().for_each(|game| game.pass_time(ms));
        }
    }

    fn next_tick_ms(&self, _: &World) -> Option<u32> {
        let round = self.round()?;
        self.game()?.is_running().then(|| 1000 - round.elapsed_ms() % 1000)
    }
}
