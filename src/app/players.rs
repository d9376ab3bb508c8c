//! Changing who plays 24 in this tab.

use super::App;
use crate::link::Link;
use crate::store::{PlayerId, Players};
use crate::world::PlayerEvent;

impl App {
    pub(super) fn change_players(&mut self, event: PlayerEvent) {
        let new_id = PlayerId(self.world.random_seed() as u32);
        let players = &mut self.world.records.players;
        match event {
            PlayerEvent::Add(name) => players.change(move |it| it.add(&name, new_id)),
            PlayerEvent::Rename(id, name) => players.change(move |it| it.rename(id, &name)),
            PlayerEvent::Remove(id) => players.change(move |it| it.remove(id)),
            PlayerEvent::Choose(id) => {
                players.change(move |it: &mut Players| it.latest = id);
                self.world.page.set_panel(None);
                self.hand_over_to(id);
            }
        }
        self.world.records.refresh();
        self.world.drop_double_tap();
    }

    /// A screen that holds one player's game begins anew for the next. The others only follow that
    /// player's rules. A player who is not here stands for the first who is.
    pub(super) fn hand_over_to(&mut self, player: PlayerId) {
        let player = self.world.records.players.or_first(player);
        if player == self.world.records.player() {
            return;
        }
        self.with_screen(|screen, world| screen.rest(world));
        self.world.records.turn_to(player);
        let path = self.route().path;
        if self.shown_screen().link_for_next_player(Link::to(path)).is_none() {
            self.with_screen(|screen, world| screen.resume(world));
        }
        for place in 0..self.slots.len() {
            let slot = &mut self.slots[place];
            let Some(link) = slot.screen.link_for_next_player(Link::to(slot.route.path)) else {
                continue;
            };
            let link = if place == self.shown { link } else { Link::to(slot.route.path) };
            slot.screen = (slot.route.create)();
            if slot.has_been_opened {
                slot.screen.read(&mut link.reader(), &mut self.world);
                self.save_screen(place);
            }
        }
    }
}
