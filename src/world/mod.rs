//! What all screens share: the time, the dice, the records, the jobs and a way to ask for effects.

mod effect;
mod event;
mod page;
mod snapshot;
mod work;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub use effect::{Effect, Spot, WorkerId};
pub use event::{Event, Handoff, Host, Moment, Notice, PlayerEvent};
pub use page::{Draft, PageEvent, PageState};
pub use snapshot::Snapshot;
pub use work::{JobState, Jobs, Need, Outbox, Status, Work};

use crate::book::Book;
use crate::jobs::Job;
use crate::link::{Day, Link, LinkError};
use crate::store::{Backup, BookId, ChangeKind, Contents, Library, Records, Restored, Shelf};

#[derive(Clone)]
pub struct World {
    pub time: Moment,
    pub records: Records,
    pub shelf: Shelf,
    /// This belongs to the screen that is shown.
    pub page: PageState,
    /// What was wrong with the link that opened this screen.
    pub link_errors: Vec<LinkError>,
    pub cores: usize,
    pub host: Host,
    /// This is `None` until the browser has said whether it promises to keep what is stored.
    pub is_persistent: Option<bool>,
    pub(crate) jobs: Jobs,
    pub(crate) outbox: Outbox,
    pub(crate) handoff: Option<Handoff>,
    /// Whether Back should undo the event in hand.
    pub(crate) makes_history_entry: bool,
    dice: Xoshiro256PlusPlus,
}

impl World {
    pub fn new(records: Records, shelf: Shelf, cores: usize, seed: u64, time: Moment) -> Self {
        Self {
            time,
            records,
            shelf,
            page: PageState::default(),
            link_errors: Vec::new(),
            cores,
            host: Host::default(),
            is_persistent: None,
            jobs: Jobs::new(cores),
            outbox: Outbox::default(),
            handoff: None,
            makes_history_entry: false,
            dice: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// Gives the milliseconds on a clock that never goes back, for measuring how long things take.
    pub fn now(&self) -> f64 {
        self.time.steady_ms
    }

    pub fn today(&self) -> Day {
        Day::at(self.time.utc_ms as f64 + self.time.zone_ms)
    }

    /// A seed is short enough to read out to someone.
    pub fn random_seed(&mut self) -> u64 {
        self.dice.next_u32().into()
    }

    pub fn ask(&mut self, effect: Effect) {
        self.outbox.push(effect);
    }

    pub fn scroll_to(&mut self, spot: Spot) {
        self.ask(Effect::ScrollTo(spot));
    }

    /// Says that what lies under the finger has changed, so that a quick second tap is not meant.
    pub fn drop_double_tap(&mut self) {
        self.ask(Effect::DropDoubleTap);
    }

    /// Makes what the event in hand changes a step that Back undoes.
    pub fn mark_history_entry(&mut self) {
        self.makes_history_entry = true;
    }

    /// Goes to another screen, as it was left.
    pub fn show(&mut self, path: &'static str) {
        self.handoff = Some(Handoff::Show(path));
    }

    /// Goes to another screen, and hands it a link.
    pub fn follow(&mut self, link: Link) {
        self.handoff = Some(Handoff::Follow(link));
    }

    /// Keeps a job going, or starts it. A screen asks again each time that it catches up.
    pub fn want<J: Job>(&mut self, job: Option<J>) {
        self.need(job, Need::Now);
    }

    pub fn need<J: Job>(&mut self, job: Option<J>, need: Need) {
        if let Some(job) = job {
            self.jobs.want(job, need, self.time.steady_ms, &mut self.outbox);
        }
    }

    /// Gives what is known of this very job, and so never the result of another.
    pub fn work<J: Job>(&self, job: Option<J>) -> Work<J::Report> {
        self.jobs.work(job, self.now())
    }

    /// Gives one of the shown screen's jobs that is under way, stopped or failed.
    pub fn unfinished_job(&self) -> Option<JobState> {
        self.jobs.first_unfinished(self.now())
    }

    /// Stop was meant for the last question, but the next may need the same count.
    pub fn forget_stopped_jobs(&mut self) {
        self.jobs.forget_stopped();
    }

    /// Shows what is wrong with a field, if anything is, so that nothing goes on with its old value.
    pub fn stops_at_refused_field(&mut self) -> bool {
        let is_refused = self.page.unfold_refused();
        if is_refused {
            self.scroll_to(Spot::Refusal);
        }
        is_refused
    }

    /// Puts a book on the shelf and opens it.
    pub fn add_book(&mut self, book: Book) {
        let id = BookId(self.dice.next_u64());
        let book = Box::new(book);
        self.shelf.change(id, ChangeKind::Add { book, number: None });
        self.open_book(id);
    }

    /// Adds a backup to what is here. The shelf must have all its rounds.
    pub fn restore(&mut self, backup: &Backup) -> Restored {
        let mut new_id = || BookId(self.dice.next_u64());
        backup.restore(&mut self.records, &mut self.shelf, self.time.utc_ms, &mut new_id)
    }

    pub fn contents(&self) -> Contents {
        Contents::of(&self.records, &self.shelf)
    }

    /// Firefox puts the question to the person, so it waits for something worth keeping, and is
    /// seldom repeated. Other browsers decide by themselves, and may say yes after more visits.
    pub(crate) fn ask_to_persist_if_due(&mut self) {
        let today = self.today();
        if self.is_persistent == Some(false)
            && self.records.backups.may_ask_to_persist(today)
            && self.contents().is_worth_keeping()
        {
            self.records.backups.change(move |it| it.asked_to_persist = Some(today));
            self.ask(Effect::AskToPersist);
        }
    }

    /// Opens a book, also for tabs and visits to come.
    pub fn open_book(&mut self, id: BookId) {
        self.shelf.open(id);
        self.records.preferences.change(move |it| it.last_book = Some(id));
    }

    /// A copy that is opened in place of a spoilt book is also the one for visits to come.
    pub(crate) fn receive_books(&mut self, library: Option<Library>) {
        let was_open = self.shelf.open_id();
        self.shelf.receive(library);
        if let Some(copy) = self.shelf.open_id().filter(|&id| Some(id) != was_open) {
            self.open_book(copy);
        }
    }

    /// A tab without an open book goes to the one that was last opened in any tab. If that could
    /// not be stored, it goes to the latest book.
    pub fn fall_back_on_last_book(&mut self) {
        let open = self.shelf.open_id();
        let lacks_book =
            open.is_none() || (!self.shelf.is_loading() && self.shelf.open_entry().is_none());
        if !lacks_book {
            return;
        }
        let latest = || self.shelf.entries().into_iter().find(|it| it.deleted_at.is_none());
        if let Some(last) = self.records.preferences.last_book.or_else(|| Some(latest()?.id))
            && open != Some(last)
        {
            self.shelf.open(last);
        }
    }

    /// `header` has the names of the columns, with commas between.
    pub fn save_csv(&mut self, file_name: &str, header: &str, rows: Vec<Vec<String>>) {
        // The byte-order mark tells a spreadsheet that the file is UTF-8.
        let mut csv = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{FEFF}"));
        for row in [header.split(',').map(String::from).collect()].into_iter().chain(rows) {
            csv.write_record(row).expect("every row has a cell for each column");
        }
        let bytes = csv.into_inner().expect("a vector takes all that is written");
        let text = String::from_utf8_lossy(&bytes).into();
        self.ask(Effect::SaveFile {
            file_name: file_name.into(),
            media_type: "text/csv;charset=utf-8",
            text,
        });
    }
}
