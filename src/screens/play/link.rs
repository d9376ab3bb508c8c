use super::{Action, Play};
use crate::game::{Game, Puzzle};
use crate::link::{CARDS, Link, ONCE, Reader, Reading, SOLVABLE};
use crate::parts::card_entry::CardEntry;
use crate::screen::Screen;
use crate::twenty_four::tiles::draw_tiles;
use crate::world::World;

impl Play {
    /// A hand that another screen vouches for begins afresh, unless it is still untouched by help.
    /// Any other link finds it as it was left.
    fn open(&mut self, puzzle: Puzzle, is_vouched_for: bool, world: &mut World) {
        let earlier = self
            .take_earlier(&puzzle)
            .filter(|game| !is_vouched_for || (!game.is_over() && !game.had_help));
        let mut game = earlier.unwrap_or_else(|| Game::new(puzzle));
        game.may_be_unsolvable &= !is_vouched_for;
        self.begin(game, world);
    }
}

impl Screen for Play {
    type Action = Action;

    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        self.put_away();
        let Some(text) = reader.link().get(CARDS) else { return self.rules.read(reader, world) };
        let mut practice = reader.practice();
        let mut entry = CardEntry::default();
        let typed_target =
            entry.read(text, Reading::of_hand(practice.rules, practice.deal.hand_size()));
        let needs_draw = practice.deal.draws_target && reader.has_random_target();
        if let Some(target) =
            typed_target.or_else(|| needs_draw.then(|| draw_tiles(None, world.random_seed()).1))
        {
            practice.rules = practice.rules.with_target(target).unwrap_or(practice.rules);
        }
        if reader.switch(ONCE) {
            self.rules.resume(world);
        } else {
            self.rules.open(Some(practice.without_drawn_target()), world);
        }
        match Puzzle::new(entry.cards().into(), practice) {
            Ok(puzzle) => self.open(puzzle, reader.switch(SOLVABLE), world),
            Err(_) => self.unplayable = Some(entry),
        }
    }

    fn write(&self, link: Link, _: &World) -> Link {
        let practice = self.rules.get();
        match &self.game {
            Some(game) => {
                let has_other_rules = game.puzzle.practice().without_drawn_target() != practice;
                game.puzzle.link(link.path()).with_switch(ONCE, has_other_rules)
            }
            None => {
                let reading = Reading::of_hand(practice.rules, practice.deal.hand_size());
                link.with_some(CARDS, self.unplayable.as_ref().map(|it| it.param(reading)))
                    .with_practice(practice)
            }
        }
    }

    fn act(&mut self, action: Action, world: &mut World) {
        self.apply(action, world);
    }

    fn catch_up(&mut self, world: &mut World) {
        self.deal_if_needed(world);
        self.advance(Game::catch_up, world);
    }

    fn resume(&mut self, world: &mut World) {
        self.change_rules(|rules| rules.resume(world));
    }

    fn link_for_next_player(&self, bare: Link) -> Option<Link> {
        Some(bare)
    }

    fn pass_time(&mut self, ms: u32) {
        if let Some(game) = &mut self.game {
            game.pass_time(ms);
        }
    }

    fn next_tick_ms(&self, world: &World) -> Option<u32> {
        let game = self.game()?;
        (game.is_running() && !world.records.preferences.hides_timer)
            .then(|| 1000 - game.elapsed_ms % 1000)
    }
}
