//! Going from screen to screen: by an address, by a tab, or by what one screen hands another.

use super::App;
use super::history::Arrival;
use crate::link::{Choice, Lang, Link, LinkError, RUN};
use crate::world::{Effect, Handoff, Spot};

impl App {
    /// Shows the screen that the page was loaded at. `has_session` says that screens were restored.
    pub(super) fn open_first_address(&mut self, hash: &str, is_revisit: bool, has_session: bool) {
        let link = Link::parse(hash).0;
        self.shown = self.slot_at(link.path()).unwrap_or(0);
        self.world.page = std::mem::take(&mut self.slots[self.shown].page);
        // A reload loses the tallies, so a link that starts a run is read again.
        if link.get(RUN).is_some() {
            self.slots[self.shown].has_been_opened = false;
        }
        let is_reload = is_revisit && self.history.is_at(&link);
        if !is_reload {
            self.history.arrive(link, false);
            self.world.page.set_panel(None);
        }
        // A screen may read its own link again, as Score does until its book has been fetched.
        let drafts = self.world.page.drafts.clone();
        self.open_address(hash, is_revisit && has_session);
        if is_reload {
            self.world.page.drafts = drafts;
        }
    }

    pub(super) fn follow_address(&mut self, hash: &str, is_revisit: bool) {
        let before = self.address();
        let arrival = self.history.arrive(Link::parse(hash).0, is_revisit);
        self.world.page.set_panel(None);
        if arrival == Arrival::ClosesPanel {
            return;
        }
        if is_revisit {
            // Back does not start a run again.
            self.open_address(&Link::parse(hash).0.without(RUN).to_string(), true);
        } else {
            self.open_address(hash, false);
        }
        if arrival == Arrival::PastClosedPanel {
            self.with_screen(|screen, world| screen.catch_up(world));
            if self.address() == before {
                self.world.ask(Effect::Back);
            }
        }
        // After Back, the shell restores the scrolling.
        if !is_revisit && self.route().path != before.path() {
            self.world.scroll_to(Spot::Top);
        }
    }

    /// An earlier entry of the history does not bring back its language.
    pub(super) fn open_address(&mut self, hash: &str, is_revisit: bool) {
        let (link, too_long) = Link::parse(hash);
        let mut reader = link.reader();
        if !is_revisit {
            let named = reader.choice();
            self.lang = named.or(self.world.records.preferences.lang).unwrap_or(self.device.lang);
            self.names_lang = named.is_some();
        }
        let place = self.slot_at(link.path());
        let unknown = place.is_none().then(|| LinkError::UnknownPage(link.path().into()));
        self.world.link_errors =
            too_long.into_iter().chain(unknown).chain(reader.errors()).collect();
        self.turn_to(place.unwrap_or(0));
        self.open_link(&link.without(Lang::PARAM).on(self.route().path));
    }

    /// A screen holds more than its link does, and keeps that if the link is its own.
    pub(super) fn open_link(&mut self, link: &Link) {
        if self.slots[self.shown].has_been_opened && *link == self.link_to(link.path()) {
            return;
        }
        self.slots[self.shown].has_been_opened = true;
        self.with_screen(|screen, world| {
            let mut reader = link.reader();
            screen.read(&mut reader, world);
            world.link_errors.extend(reader.errors());
            world.page.drafts.clear();
        });
    }

    pub(super) fn hand_off(&mut self, handoff: Handoff) {
        let path = match &handoff {
            Handoff::Show(path) => path,
            Handoff::Follow(link) => link.path(),
        };
        let Some(place) = self.slot_at(path) else { return };
        self.turn_to(place);
        self.world.page.set_panel(None);
        match &handoff {
            Handoff::Follow(link) => self.open_link(link),
            Handoff::Show(_) if !self.slots[place].has_been_opened => {
                self.open_link(&Link::to(path))
            }
            Handoff::Show(_) => self.with_screen(|screen, world| screen.resume(world)),
        }
        self.world.mark_history_entry();
        self.world.scroll_to(Spot::Top);
        self.world.drop_double_tap();
    }

    /// Work that nobody is looking at does not run.
    pub(super) fn turn_to(&mut self, place: usize) {
        if place == self.shown {
            return;
        }
        self.with_screen(|screen, world| {
            if let Some(simulation) = screen.simulation_mut() {
                simulation.rest(world);
            }
            screen.rest(world);
            world.page.close();
        });
        self.save_screen(self.shown);
        self.slots[self.shown].page = std::mem::take(&mut self.world.page);
        self.world.page = std::mem::take(&mut self.slots[place].page);
        let left = self.route();
        self.left_at.insert(left.tab.into(), left.path.into());
        self.shown = place;
    }
}
