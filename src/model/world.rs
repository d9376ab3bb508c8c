//! What all screens share.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::niu::Guide;
use super::records::Records;
use super::work::{Jobs, Need, Outbox};
use super::{Charts, Device, Effect, Fold, Settings, Work};
use crate::jobs::Job;
use crate::link::{Day, LinkError};

pub struct World {
    /// Milliseconds since 1970, on a clock that never goes back.
    pub now: f64,
    /// How far the clock on the wall is ahead of that one.
    pub(super) wall_offset_ms: f64,
    pub settings: Settings,
    pub records: Records,
    pub charts: Charts,
    pub guide: Guide,
    /// Whether a tap on J, Q or K has just brought in the 52-card deck.
    pub has_grown_deck: bool,
    /// Whether the person has just tried to do without any operator.
    pub keeps_last_operator: bool,
    /// What was wrong with the link that opened this screen.
    pub link_errors: Vec<LinkError>,
    pub(super) open_folds: Vec<Fold>,
    pub(super) cores: usize,
    pub(super) jobs: Jobs,
    pub(super) outbox: Outbox,
    /// Whether Back should undo the event in hand.
    pub(super) makes_history_entry: bool,
    dice: Xoshiro256PlusPlus,
}

impl World {
    pub(super) fn new(device: &Device, now: f64) -> Self {
        let records = Records::load(&device.storage);
        Self {
            now,
            wall_offset_ms: device.wall_offset_ms,
            settings: Settings::remembered(&records),
            records,
            charts: Charts::default(),
            guide: Guide::default(),
            has_grown_deck: false,
            keeps_last_operator: false,
            link_errors: Vec::new(),
            open_folds: Vec::new(),
            cores: device.cores,
            jobs: Jobs::new(device.cores),
            outbox: Outbox::default(),
            makes_history_entry: false,
            dice: Xoshiro256PlusPlus::seed_from_u64(device.seed),
        }
    }

    pub fn today(&self) -> Day {
        Day::at(self.now + self.wall_offset_ms)
    }

    pub fn is_open(&self, fold: Fold) -> bool {
        self.open_folds.contains(&fold)
    }

    pub(super) fn unfold(&mut self, fold: Fold, is_open: bool) {
        self.open_folds
            .retain(|&it| it != fold && !(is_open && it.is_on_felt() && fold.is_on_felt()));
        self.open_folds.extend(is_open.then_some(fold));
    }

    /// Short enough to read out to someone.
    pub(super) fn random_seed(&mut self) -> u64 {
        self.dice.next_u32().into()
    }

    /// Makes what the event in hand changes a step that Back undoes.
    pub(super) fn mark_history_entry(&mut self) {
        self.makes_history_entry = true;
    }

    pub(super) fn drop_double_tap(&mut self) {
        self.outbox.push(Effect::DropDoubleTap);
    }

    /// Keeps a job going, or starts it. A screen asks again each time that it catches up.
    pub(super) fn want<J: Job>(&mut self, job: Option<J>) {
        self.need(job, Need::Now);
    }

    pub(super) fn need<J: Job>(&mut self, job: Option<J>, need: Need) {
        if let Some(job) = job {
            self.jobs.want(job, need, self.now, &mut self.outbox);
        }
    }

    /// What is known of this very job, and so never the result of another.
    pub(super) fn work<J: Job>(&self, job: Option<J>) -> Work<'_, J::Report> {
        self.jobs.work(job, self.now)
    }

    /// The byte-order mark tells a spreadsheet that the file is UTF-8.
    pub(super) fn save_csv(&mut self, file_name: &'static str, header: &str, rows: Vec<String>) {
        let text =
            rows.iter().fold(format!("\u{FEFF}{header}\r\n"), |text, row| text + row + "\r\n");
        self.outbox.push(Effect::SaveCsv { file_name, text });
    }
}
