//! What the state hears.

use std::any::Any;
use std::rc::Rc;

use super::{PageEvent, WorkerId};
use crate::jobs::Message;
use crate::link::{Lang, Link};
use crate::store::{Library, PlayerId};

/// When an event happened, by both clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// This clock never goes back, but may stand still while the device sleeps.
    pub steady_ms: f64,
    /// Milliseconds since 1970.
    pub utc_ms: u64,
    /// Local time is so far ahead of UTC.
    pub zone_ms: f64,
}

/// How one screen leads to another. The app opens it, so no screen knows another's state.
#[derive(Clone, Debug, PartialEq)]
pub enum Handoff {
    /// Shows the screen at this path as it was left.
    Show(&'static str),
    /// Has a screen read a link, just as it would read a friend's.
    Follow(Link),
}

/// A change to the people who play 24 on this device, or to whose turn it is.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayerEvent {
    /// This also brings back one who was removed.
    Add(String),
    Rename(PlayerId, String),
    Remove(PlayerId),
    Choose(PlayerId),
}

/// Something that the app has to say about itself, whatever the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    SetAside,
    NewerRecords,
    NotSaved,
    LanguageNotLoaded,
    /// Saving or printing was tried inside another app, which may have ignored it.
    InWebView,
}

/// Where the page runs, as far as that decides how long its data lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Host {
    #[default]
    Browser,
    /// Safari, and every browser on iOS, clears a site that has not been visited for seven days.
    Safari,
    /// An app on Apple's home screen shares nothing with the browser that it was added from.
    HomeScreen,
    /// A page inside an app such as WeChat shares nothing with the browser either.
    WebView,
}

/// Any event may come at any time: a tap can land on a button that is drawn but already outdated.
#[derive(Clone)]
pub enum Event {
    /// The address changed: by Back or Forward, or by a link from outside.
    Address {
        hash: String,
        is_revisit: bool,
    },
    /// The message is `None` if the worker could not be loaded, or died.
    Worker(WorkerId, Option<Message>),
    /// A transaction ended with this library, or failed.
    Books(Option<Library>),
    /// The wait that the app asked for is over.
    Tick,
    Visible(bool),
    /// Another tab wrote a record.
    RecordsChanged,
    /// Another tab changed a score book.
    BooksChanged,
    /// The browser is about to print.
    Printing,
    SavedInWebView,
    Host(Host),
    /// Says whether the browser has promised to keep what is stored.
    Persistence(bool),
    /// Holds an action of the shown screen. One of any other screen is ignored.
    Act(Rc<dyn Any>),
    Page(PageEvent),
    Go(Handoff),
    Player(PlayerEvent),
    ChooseLanguage(Lang),
    /// The wanted language's catalogue could not be fetched, so the page stays in the one shown.
    LanguageNotLoaded {
        shown: Lang,
    },
    StopJob(WorkerId),
    RetryJob(WorkerId),
    CloseNotice(Notice),
    /// The person has turned down the offer of a backup.
    PutOffBackup,
    /// Saves the texts that could not be read, as a file.
    SaveUnreadable,
}
