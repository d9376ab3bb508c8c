//! The root component. It holds the state, and hands snapshots of it down as properties.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::database::Database;
use super::device::{device, host, moment};
use super::double_tap::DoubleTapGuard;
use super::frame::Frame;
use super::header::HeaderProps;
use super::history::{self, History};
use super::scrolling::Scrolling;
use super::workers::Workers;
use super::{language, layout, persistence};
use crate::app::App;
use crate::browser::{self, WEB_VIEW_EVENT, document, now, save_text, window};
use crate::link::Lang;
use crate::widgets::PageContext;
use crate::widgets::chart::ShownCharts;
use crate::world::{Effect, Event, Moment, Spot};

pub enum Message {
    Event(Event, Moment),
    WriteAddress,
    UpdateReady,
    /// The fetch of this language's catalogue has ended, well or badly.
    Fetched(Lang),
}

pub struct Root {
    app: App,
    send: Callback<Event>,
    /// The page is drawn in this language, which follows the app's once its catalogue has come.
    lang: Lang,
    /// These languages' catalogues are on their way.
    fetching: Vec<Lang>,
    on_fetched: Callback<Lang>,
    charts: ShownCharts,
    history: History,
    workers: Workers,
    database: Database,
    double_tap: DoubleTapGuard,
    scrolling: Scrolling,
    /// This is the next tick, and when it is due.
    tick: Option<(Timeout, f64)>,
    /// These two wait until the page is drawn.
    scroll_to: Option<Spot>,
    is_to_print: bool,
    has_update: bool,
    /// This is there while leaving the page would lose something.
    leaving_guard: Option<EventListener>,
    _listeners: Vec<EventListener>,
}

fn visibility() -> Event {
    Event::Visible(!document().hidden())
}

fn listen(send: &Callback<Event>, on_update: Callback<()>) -> Vec<EventListener> {
    let on = |name: &'static str, event: fn() -> Event| {
        let send = send.clone();
        EventListener::new(&window(), name, move |_| send.emit(event()))
    };
    vec![
        on("popstate", || {
            let (hash, is_revisit) = history::arrive();
            Event::Address { hash, is_revisit }
        }),
        on("storage", || Event::RecordsChanged),
        on("pageshow", visibility),
        on("visibilitychange", visibility),
        on("pagehide", visibility),
        on("beforeprint", || Event::Printing),
        on(WEB_VIEW_EVENT, || Event::SavedInWebView),
        // This comes from `watchForUpdates` in `web/boot.js`.
        EventListener::new(&window(), "niu24-update", move |_| on_update.emit(())),
    ]
}

/// Has the browser ask before the page is left, after one more try at storing.
fn guard_leaving(send: Callback<Event>) -> EventListener {
    EventListener::new_with_options(
        &window(),
        "beforeunload",
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            send.emit(visibility());
            event.prevent_default();
        },
    )
}

impl Root {
    /// Says whether the page is to be drawn again.
    fn handle(&mut self, event: Event, time: Moment) -> bool {
        let is_unseen = matches!(event, Event::Tick) && document().hidden();
        match &event {
            Event::Worker(worker, message) => self.workers.note(*worker, message.as_ref()),
            Event::Tick => self.tick = None,
            Event::Address { .. } => {
                self.history.forget_unwritten();
                // Back or a link came between the two taps, so they are no double tap.
                self.double_tap.disarm();
            }
            _ => {}
        }
        let is_revisit = matches!(event, Event::Address { is_revisit: true, .. });
        let left = self.app.route().path;
        let effects = self.app.update(event, time);
        self.scrolling.note_turn(left, self.app.route().path, is_revisit);
        self.carry_out(effects) && !is_unseen
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> bool {
        let mut is_outdated = false;
        for effect in effects {
            match effect {
                Effect::Address { link, is_new_entry } => self.history.write(&link, is_new_entry),
                Effect::Back => _ = window().history().and_then(|history| history.back()),
                Effect::Work(worker, request) => self.workers.send(worker, &request),
                Effect::Dismiss(worker) => self.workers.dismiss(worker),
                Effect::Books(transaction) => self.database.run(*transaction),
                Effect::SaveFile { file_name, media_type, text } => {
                    _ = save_text(&file_name, media_type, &text)
                }
                Effect::AskToPersist => persistence::ask(self.send.clone()),
                Effect::Print => self.is_to_print = true,
                Effect::ScrollTo(spot) => self.scroll_to = Some(spot),
                Effect::FullScreen(is_on) => layout::set_full_screen(is_on),
                Effect::DropDoubleTap => self.double_tap.arm(),
                Effect::Redraw => is_outdated = true,
            }
        }
        self.follow_language();
        let is_sooner = |wait: &f64| self.tick.as_ref().is_none_or(|(_, due)| now() + wait < *due);
        if let Some(wait) = self.app.wait_ms().filter(is_sooner) {
            let send = self.send.clone();
            self.tick = Some((
                Timeout::new(wait.ceil() as u32, move || send.emit(Event::Tick)),
                now() + wait,
            ));
        }
        if self.app.has_unsaved_work() != self.leaving_guard.is_some() {
            self.leaving_guard =
                self.app.has_unsaved_work().then(|| guard_leaving(self.send.clone()));
        }
        is_outdated
    }

    fn follow_language(&mut self) {
        let wanted = self.app.lang();
        if wanted.is_loaded() {
            self.lang = wanted;
        } else if !self.fetching.contains(&wanted) {
            self.fetching.push(wanted);
            let on_fetched = self.on_fetched.clone();
            language::load(wanted, move |_| on_fetched.emit(wanted));
        }
    }

    fn end_fetch(&mut self, lang: Lang) {
        self.fetching.retain(|&it| it != lang);
        if lang == self.app.lang() && !lang.is_loaded() {
            self.handle(Event::LanguageNotLoaded { shown: self.lang }, moment());
        }
        self.follow_language();
    }
}

impl Component for Root {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|event| Message::Event(event, moment()));
        let (hash, is_revisit) = history::arrive();
        let (app, effects) = App::open(device(), &hash, is_revisit, moment());
        let mut root = Self {
            app,
            lang: language::first(),
            fetching: Vec::new(),
            on_fetched: context.link().callback(Message::Fetched),
            charts: ShownCharts::default(),
            history: History::new(context.link().callback(|()| Message::WriteAddress)),
            workers: Workers::new(send.clone()),
            database: Database::new(send.clone()),
            double_tap: DoubleTapGuard::new(),
            scrolling: Scrolling::default(),
            tick: None,
            scroll_to: None,
            is_to_print: false,
            has_update: false,
            leaving_guard: None,
            _listeners: listen(&send, context.link().callback(|()| Message::UpdateReady)),
            send,
        };
        root.carry_out(effects);
        root.handle(Event::Host(host()), moment());
        persistence::look_up(root.send.clone());
        if document().hidden() {
            root.handle(visibility(), moment());
        }
        root
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Event(event, time) => return self.handle(event, time),
            Message::WriteAddress => self.history.try_again(),
            Message::UpdateReady => self.has_update = true,
            Message::Fetched(lang) => self.end_fetch(lang),
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let app = &self.app;
        let lang = self.lang;
        let shown = app.route();
        let page = PageContext {
            state: app.world.page.clone(),
            address: app.address(),
            charts: self.charts.clone(),
            named_lang: app.named_lang(),
            send: self.send.clone(),
        };
        html! {
            <ContextProvider<Lang> context={lang}>
                <ContextProvider<Rc<PageContext>> context={Rc::new(page)}>
                    <Frame
                        title={shown.title(lang)}
                        header={HeaderProps::of(app, lang)}
                        is_presenting={app.shown_screen().fills_window()}
                        link_errors={app.world.link_errors.clone()}
                        notice={app.notice()}
                        has_update={self.has_update}
                    >
                        {app.shown_screen().view(&app.world, &self.send)}
                    </Frame>
                </ContextProvider<Rc<PageContext>>>
            </ContextProvider<Lang>>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _is_first: bool) {
        layout::name_document(&self.app.route().title(self.lang), self.lang);
        self.scrolling.restore();
        if let Some(spot) = self.scroll_to.take() {
            layout::scroll_to(spot);
        }
        // Printing holds the page still, so it waits until every component has been drawn.
        if std::mem::take(&mut self.is_to_print) {
            Timeout::new(0, browser::print).forget();
        }
    }
}
