//! `#/24/hands`: every hand of a deal, to filter, sort and save.

use std::collections::BinaryHeap;

use super::puzzles::{catalogue, listing_job};
use crate::format::decimal;
use crate::jobs::ListHands;
use crate::link::{Choice, Link, Reader, Reading};
use crate::model::records::Puzzle;
use crate::model::screen::Screen;
use crate::model::{CardEntry, Effect, List, Paging, Spot, World};
use crate::twenty_four::{Entry, Solver};

const HAS: &str = "has";
const DESCENDS: &str = "desc";
const PAGE: &str = "page";
const HANDS_TO_A_PAGE: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Show {
    #[default]
    All,
    Unsolvable,
    Fractions,
    Single,
}

impl Choice for Show {
    const PARAM: &str = "show";
    const NAMES: &[(Self, &str)] = &[
        (Self::All, "all"),
        (Self::Unsolvable, "unsolvable"),
        (Self::Fractions, "fractions"),
        (Self::Single, "single"),
    ];
}

impl Show {
    fn admits(self, entry: &Entry) -> bool {
        match self {
            Self::All => true,
            Self::Unsolvable => !entry.is_solvable(),
            Self::Fractions => entry.needs_fractions,
            Self::Single => entry.distinct == 1,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sort {
    #[default]
    Hand,
    Weight,
    Distinct,
    Expressions,
    Difficulty,
}

impl Choice for Sort {
    const PARAM: &str = "sort";
    const NAMES: &[(Self, &str)] = &[
        (Self::Hand, "hand"),
        (Self::Weight, "weight"),
        (Self::Distinct, "distinct"),
        (Self::Expressions, "expressions"),
        (Self::Difficulty, "difficulty"),
    ];
}

impl Sort {
    /// `place` is the entry's in the catalogue, which is in the order of hands.
    fn key(self, place: usize, entry: &Entry) -> Option<i128> {
        match self {
            Self::Hand => Some(place as i128),
            Self::Weight => Some(entry.weight as i128),
            Self::Distinct => Some(entry.distinct as i128),
            Self::Expressions => Some(entry.expressions.into()),
            Self::Difficulty => entry.difficulty.map(|score| (score * 1e6) as i128),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum HandsAction {
    Show(Show),
    /// Sorts by this column, or the other way round if it does so already.
    Sort(Sort),
    Turn(usize),
    Export,
}

/// All that decides which rows there are, and their order.
type Query = (Option<ListHands>, Show, Vec<u16>, Sort, bool);

#[derive(Default)]
pub struct HandsScreen {
    pub show: Show,
    pub sort: Sort,
    pub descends: bool,
    pub has: CardEntry,
    page: usize,
    /// Places in the catalogue, and what they were found for.
    rows: Vec<usize>,
    query: Option<Query>,
    is_listed: bool,
}

impl HandsScreen {
    /// Above five cards only the unsolvable hands are listed.
    pub fn lists_all(world: &World) -> bool {
        world.settings.counted_deal.hand_size() <= Solver::MAX_EXPRESSIONS_SIZE
    }

    /// Whether the filter asks for solvable hands where none are listed.
    pub fn ignores_filter(&self, world: &World) -> bool {
        !Self::lists_all(world) && matches!(self.show, Show::Fractions | Show::Single)
    }

    pub fn has_too_many(&self, world: &World) -> bool {
        self.has.cards().len() > world.settings.counted_deal.hand_size()
    }

    pub fn paging(&self) -> Paging {
        Paging::new(self.page, self.rows.len(), HANDS_TO_A_PAGE)
    }

    pub fn rows<'a>(&'a self, world: &'a World) -> impl Iterator<Item = &'a Entry> {
        let catalogue = catalogue(world.settings.counted_deal, world);
        self.rows.iter().filter_map(move |&place| catalogue?.entries.get(place))
    }

    pub(in crate::model) fn act(&mut self, action: HandsAction, world: &mut World) {
        match action {
            HandsAction::Show(show) => self.show = show,
            HandsAction::Sort(sort) => {
                self.descends = if sort == self.sort { !self.descends } else { sort != Sort::Hand };
                self.sort = sort;
            }
            HandsAction::Turn(page) => {
                self.page = page;
                return world.outbox.push(Effect::ScrollTo(Spot::List(List::Hands)));
            }
            HandsAction::Export => {
                const HEADER: &str = "hand,weight,solvable,distinct,expressions,needs_fractions,difficulty,example,level";
                let rows = self.rows(world).map(csv_row).collect();
                return world.save_csv("niu24-hands.csv", HEADER, rows);
            }
        }
        world.mark_history_entry();
    }

    fn list(&mut self, show: Show, has: &[u16], entries: &[Entry]) {
        let passes =
            |&place: &usize| show.admits(&entries[place]) && entries[place].hand.contains(has);
        // Hands without a difficulty sort last either way.
        let sign = if self.descends { -1 } else { 1 };
        let key = |place: usize| {
            self.sort.key(place, &entries[place]).map_or(i128::MAX, |key| sign * key)
        };
        // A heap sorts with a fraction of the code that the standard sort adds to the download.
        let keyed: BinaryHeap<_> =
            (0..entries.len()).filter(passes).map(|place| (key(place), place)).collect();
        self.rows = keyed.into_sorted_vec().into_iter().map(|(_, place)| place).collect();
    }
}

fn csv_row(entry: &Entry) -> String {
    let Entry { hand, weight, distinct, expressions, .. } = entry;
    let (solvable, fractions) = (u8::from(entry.is_solvable()), u8::from(entry.needs_fractions));
    let difficulty = entry.difficulty.map(|score| decimal(score, 2)).unwrap_or_default();
    // With ÷ and −, no spreadsheet takes `12/3` or `9-4-1` for a date.
    let example = entry.example.map(|expr| format!("{expr:#}")).unwrap_or_default();
    let level = entry.level.map_or("", |_| entry.level.name());
    format!(
        "{hand},{weight},{solvable},{distinct},{expressions},{fractions},{difficulty},{example},{level}"
    )
}

impl Screen for HandsScreen {
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        world.read_counted(reader);
        self.show = reader.choice().unwrap_or_default();
        self.sort = reader.choice().unwrap_or_default();
        self.descends = reader.switch(DESCENDS);
        self.has.read(reader.link().get(HAS).unwrap_or_default(), Reading::Few);
        self.page = reader.integer(PAGE, 1..=u16::MAX.into()).map_or(0, |page| page as usize - 1);
        self.query = None;
    }

    fn write(&self, link: Link, world: &World) -> Link {
        link.with_puzzle_rules(world.settings.rules())
            .with_deal(world.settings.counted_deal)
            .with_choice(self.show)
            .with_some(HAS, Some(self.has.param(Reading::Few)).filter(|has| !has.is_empty()))
            .with_choice(self.sort)
            .with_switch(DESCENDS, self.descends)
            .with_some(PAGE, (self.page > 0).then_some(self.page + 1))
    }

    fn catch_up(&mut self, world: &mut World) {
        let job = listing_job(world.settings.counted_deal, world);
        world.want(job.clone());
        let show = if Self::lists_all(world) { self.show } else { Show::All };
        let faces = world.settings.rules().faces();
        let has: Vec<_> = self.has.cards().iter().map(|card| faces.value(card.number())).collect();
        let query = (job, show, has.clone(), self.sort, self.descends);
        let before = self.query.replace(query);
        if before != self.query {
            // Another list starts at its first page, unless a link has just named one.
            self.page = if before.is_some() { 0 } else { self.page };
            self.is_listed = false;
        }
        match catalogue(world.settings.counted_deal, world) {
            Some(catalogue) if !self.is_listed => self.list(show, &has, &catalogue.entries),
            Some(_) => {}
            None => self.rows.clear(),
        }
        self.is_listed = catalogue(world.settings.counted_deal, world).is_some();
    }

    /// Filtering down to one hand is looking it up.
    fn given_away(&self, world: &World) -> Option<Puzzle> {
        let entry = self.rows(world).next().filter(|_| self.rows.len() == 1)?;
        Some(Puzzle::new(world.settings.rules(), entry.hand))
    }

    fn cards(&self) -> Option<&CardEntry> {
        Some(&self.has)
    }

    fn type_cards(&mut self, text: &str, world: &mut World) {
        self.has.read(text, Reading::Few);
        world.mark_history_entry();
    }
}
