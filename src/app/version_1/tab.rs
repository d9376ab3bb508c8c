//! What one browser tab held, when it is reloaded into this release.

use super::fields::{Fields, link};
use super::{puzzles, records};
use crate::app::App;
use crate::screen::Screen;
use crate::screens::{play::Play, score::Score, table::Table};
use crate::world::Draft;

const KEY: &str = "niu24.session";

impl App {
    /// Says whether there was such a tab.
    pub(in crate::app) fn restore_old_tab(&mut self) -> bool {
        let storage = self.device.session_storage.clone();
        let Some(Ok(fields)) = storage.get(KEY).map(|text| Fields::read(&text)) else {
            return false;
        };
        self.lang = fields.choice("lang").unwrap_or_default();
        self.names_lang = fields.flag("names_lang");

        let game = |(place, line)| puzzles::game(line, fields.text(&format!("answer {place}")));
        let games = fields.text("games").lines().enumerate().filter_map(game).collect();
        self.change_screen(|play| *play = Play::with_earlier_games(games));
        for link in fields.text("links").lines().map(link) {
            if let Some(place) = self.slot_at(link.path()) {
                self.slots[place].screen.read(&mut link.reader(), &mut self.world);
                self.slots[place].has_been_opened = true;
            }
        }
        self.change_screen(|table: &mut Table| table.restore_bench(fields.text("bench")));
        self.change_screen(|score: &mut Score| {
            score.new_name = fields.text("typed niu/score new-name").into()
        });
        self.restore_drafts(&fields.after("typed "));

        let cleared = fields.after("cleared ");
        if cleared.names().next().is_some() {
            let tally = records::tally(&cleared);
            self.world
                .records
                .scores
                .change(move |scores| _ = scores.cleared.get_or_insert_with(|| tally.clone()));
        }
        if (0..self.slots.len()).all(|place| self.save_screen(place)) {
            storage.remove(KEY);
        }
        true
    }

    fn change_screen<S: Screen>(&mut self, change: impl FnOnce(&mut S)) {
        if let Some(screen) =
            self.slots.iter_mut().find_map(|slot| slot.screen.state_mut().downcast_mut())
        {
            change(screen);
        }
    }

    /// Each text is named by its screen and its field, such as `24/play target`.
    fn restore_drafts(&mut self, typed: &Fields) {
        for name in typed.names() {
            let Some((path, field)) = name.split_once(' ') else { continue };
            let Some(place) = self.slot_at(path) else { continue };
            let draft = Draft { text: typed.text(name).into(), refused_over: None, fold: None };
            self.slots[place]
                .page
                .drafts
                .insert(field.trim_start_matches("practice-").into(), draft);
        }
    }
}
