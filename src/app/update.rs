//! Where each event goes, and what follows every one.

use std::collections::BTreeMap;

use super::history::History;
use super::state::Slot;
use super::version_1::Migration;
use super::{App, Device};

use crate::parts::simulation::{RunAction, Simulation};
use crate::screen::Route;
use crate::screens::routes;
use crate::store::{Records, Shelf, mark_told, set_aside_texts};
use crate::world::{Effect, Event, Moment, Notice, PageEvent, PageState, Snapshot, Spot, World};

/// The time that a job has taken is shown anew so often.
const JOB_TICK_MS: f64 = 250.0;
/// What could not be stored is tried again so often.
const RETRY_MS: f64 = 2000.0;

impl App {
    /// `is_revisit` says that the app wrote this address itself, as before a reload.
    pub fn open(device: Device, hash: &str, is_revisit: bool, time: Moment) -> (Self, Vec<Effect>) {
        let tab = device.saved_tab();
        let shelf = Shelf::new(
            device.seed,
            tab.as_ref().and_then(|tab| tab.open_book),
            device.unsaved_changes(),
        );
        let world =
            World::new(Records::load(&device.storage), shelf, device.cores, device.seed, time);
        let slot = |route: Route| Slot {
            route,
            screen: (route.create)(),
            page: PageState::default(),
            has_been_opened: false,
        };
        let mut app = Self {
            world: Snapshot::new(world),
            slots: routes().into_iter().map(slot).collect(),
            shown: 0,
            left_at: BTreeMap::new(),
            history: History::default(),
            lang: device.lang,
            names_lang: false,
            has_language_failed: false,
            is_visible: true,
            migration: Migration::new(&device.storage),
            closed_notices: Vec::new(),
            was_in_web_view: false,
            is_session_saved: true,
            last_retry_ms: time.steady_ms,
            device,
        };
        app.migration.begin(&mut app.world);
        let records = &mut app.world.records;
        records.turn_to(
            tab.as_ref().map_or(records.players.or_first(records.players.latest), |tab| tab.player),
        );
        app.restore_screens();
        let has_session = app.restore_old_tab() || tab.is_some();
        if let Some(tab) = tab {
            app.lang = tab.lang;
            app.names_lang = tab.names_lang;
            app.history = tab.history;
            app.left_at = tab.left_at;
        }

        app.open_first_address(hash, is_revisit, has_session);
        let effects = app.catch_up();
        (app, effects)
    }

    pub fn update(&mut self, event: Event, time: Moment) -> Vec<Effect> {
        if self.is_visible {
            let passed = time.steady_ms.floor() - self.world.now().floor();
            self.with_screen(|screen, _| screen.pass_time(passed as u32));
        }
        self.world.time = time;
        match event {
            Event::Worker(worker, message) => {
                let now = self.world.now();
                let World { jobs, outbox, .. } = &mut *self.world;
                let is_news = jobs.receive(worker, message.as_ref(), now, outbox)
                    || self.with_simulation(|run, world| run.receive(worker, message, world))
                        == Some(true);
                // A running simulation's replies are drawn by the clock, many at once.
                if !is_news {
                    return self.world.outbox.take();
                }
            }
            Event::Address { hash, is_revisit } => {
                self.migration.begin(&mut self.world);
                self.follow_address(&hash, is_revisit);
            }
            Event::Books(library) => self.world.receive_books(library),
            Event::Tick => {
                self.with_simulation(Simulation::tick);
                if self.has_unsaved_work() && self.world.now() >= self.last_retry_ms + RETRY_MS {
                    self.refresh();
                }
            }
            Event::Visible(is_visible) => {
                self.is_visible = is_visible;
                self.with_screen(|screen, world| screen.rest(world));
                if is_visible || self.has_unsaved_work() {
                    self.refresh();
                }
            }
            Event::RecordsChanged => self.world.records.refresh(),
            Event::BooksChanged => self.world.shelf.ask_for_transaction(),
            Event::Printing => {
                _ = self.with_simulation(|run, world| run.act(RunAction::Pause, world))
            }
            Event::SavedInWebView => {
                self.was_in_web_view = true;
                self.closed_notices.retain(|&notice| notice != Notice::InWebView);
            }
            Event::Host(host) => self.world.host = host,
            Event::Persistence(is_persistent) => self.world.is_persistent = Some(is_persistent),
            Event::Act(action) => self.with_screen(|screen, world| screen.act(&*action, world)),
            Event::Page(event) => self.change_page(event),
            Event::Go(handoff) => self.hand_off(handoff),
            Event::Player(event) => self.change_players(event),
            Event::LanguageNotLoaded { shown } => {
                self.lang = shown;
                self.has_language_failed = true;
                self.closed_notices.retain(|&notice| notice != Notice::LanguageNotLoaded);
            }
            Event::ChooseLanguage(lang) => {
                self.has_language_failed = false;
                self.lang = lang;
                self.names_lang = true;
                self.world.records.preferences.change(move |it| it.lang = Some(lang));
            }
            Event::StopJob(worker) => {
                let World { jobs, outbox, .. } = &mut *self.world;
                jobs.stop(worker, outbox);
            }
            Event::RetryJob(worker) => {
                let World { jobs, outbox, .. } = &mut *self.world;
                jobs.retry(worker, time.steady_ms, outbox);
            }
            Event::CloseNotice(notice) => {
                self.closed_notices.push(notice);
                if notice == Notice::SetAside {
                    mark_told(&*self.device.storage);
                }
            }
            Event::PutOffBackup => {
                self.world.records.backups.change(move |it| it.put_off_at = Some(time.utc_ms));
                self.world.drop_double_tap();
            }
            Event::SaveUnreadable => {
                let books =
                    self.world.shelf.unread().into_iter().map(|book| format!("{}\n\n", book.text));
                let text = set_aside_texts(&*self.device.storage) + &books.collect::<String>();
                self.world.ask(Effect::SaveFile {
                    file_name: "niu24-unreadable.txt".into(),
                    media_type: "text/plain;charset=utf-8",
                    text,
                });
            }
        }
        self.catch_up()
    }

    fn with_simulation<T>(
        &mut self,
        call: impl FnOnce(&mut Simulation, &mut World) -> T,
    ) -> Option<T> {
        self.with_screen(|screen, world| Some(call(screen.simulation_mut()?, world)))
    }

    /// Sees what other tabs have stored, and tries again to store what is waiting.
    fn refresh(&mut self) {
        self.world.records.refresh();
        self.world.shelf.ask_for_transaction();
        self.last_retry_ms = self.world.now();
    }

    fn change_page(&mut self, event: PageEvent) {
        if matches!(event, PageEvent::Panel(_) | PageEvent::Dialog(_)) {
            self.world.drop_double_tap();
        }
        if matches!(event, PageEvent::Panel(_)) {
            self.world.scroll_to(Spot::Top);
        }
        self.world.page.apply(event);
    }

    /// The shown screen deals if it lacks cards, and asks for its jobs. Jobs that nobody asks for are
    /// stopped, and the address and the session are written from what the screen then holds.
    fn catch_up(&mut self) -> Vec<Effect> {
        if let Some(handoff) = self.world.handoff.take() {
            self.hand_off(handoff);
        }
        self.migration.finish(&self.world);
        self.world.fall_back_on_last_book();
        // The player may have been removed, here or in another tab.
        self.hand_over_to(self.world.records.player());
        let chosen_lang = self.world.records.preferences.lang;
        self.with_screen(|screen, world| screen.catch_up(world));
        // A backup that has just been restored may have brought a language.
        if chosen_lang.is_none() && !self.names_lang {
            self.lang = self.world.records.preferences.lang.unwrap_or(self.lang);
        }
        self.world.ask_to_persist_if_due();

        let address = self.address();
        let world = &mut *self.world;
        world.jobs.sweep(&mut world.outbox);
        let is_step = std::mem::take(&mut world.makes_history_entry);
        if is_step {
            world.link_errors.clear();
        }
        let writing = self.history.write(address, world.page.panel().is_some(), is_step);
        let transaction =
            world.shelf.next_transaction(world.time.utc_ms).map(|it| Effect::Books(it.into()));
        for effect in writing.into_iter().chain(transaction).chain([Effect::Redraw]) {
            world.ask(effect);
        }
        self.is_session_saved = self.save_session();
        let due = self.due_notices();
        self.closed_notices.retain(|notice| due.contains(notice));
        let mut effects = self.world.outbox.take();
        // The address is for this entry of the history, so it is written before Back leaves that.
        effects.sort_by_key(|effect| matches!(effect, Effect::Back));
        effects
    }

    /// Says how soon the app wants an [`Event::Tick`], if at all.
    pub fn wait_ms(&self) -> Option<f64> {
        let screen = self.shown_screen();
        let waits = [
            screen.simulation().and_then(Simulation::wait_ms),
            self.world.jobs.any_working().then_some(JOB_TICK_MS),
            if self.is_visible { screen.next_tick_ms(&self.world).map(f64::from) } else { None },
            self.has_unsaved_work().then_some(RETRY_MS),
        ];
        waits.into_iter().flatten().reduce(f64::min)
    }
}
