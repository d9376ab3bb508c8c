use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::query::Query;
use super::{Show, Sort};
use crate::cards::read_integer;
use crate::format::{decimal, number};
use crate::jobs::ListHands;
use crate::link::{CARDS, Choice, Link, Practice, Reader, Reading, paths};
use crate::parts::card_entry::CardEntry;
use crate::screen::Screen;
use crate::settings::{InForce, RulesAction};
use crate::twenty_four::tiles::{TARGETS, is_drawable};
use crate::twenty_four::{Catalogue, Entry, Hand, Limit, Undecided};
use crate::widgets::Paging;
use crate::world::{Work, World};

const HAS: &str = "has";
const DESCENDS: &str = "desc";
const PAGE: &str = "page";
const HANDS_TO_A_PAGE: usize = 50;
const CSV_HEADER: &str =
    "hand,weight,solvable,distinct,expressions,needs_fractions,difficulty,example,level";

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Rules(RulesAction<Practice>),
    Show(Show),
    Has(String),
    /// Sorts by this column, or the other way round if it does so already.
    Sort(Sort),
    Turn(usize),
    Export,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct EveryHand {
    pub rules: InForce<Practice>,
    pub show: Show,
    pub has: CardEntry,
    pub sort: Sort,
    pub descends: bool,
    page: usize,
    /// The page and the rows are of this list.
    listed: Option<(Option<ListHands>, Query)>,
    /// These are places in the catalogue, once that is there.
    #[serde(skip)]
    rows: Option<Rc<[usize]>>,
    /// Save was pressed, and the list is still on its way.
    #[serde(skip)]
    awaits_export: bool,
}

impl EveryHand {
    fn job(&self) -> Option<ListHands> {
        let practice = self.rules.get();
        Some(ListHands(practice.rules, practice.deal_for(Limit::Counting).ok()?))
    }

    pub fn listing(&self, world: &World) -> Work<Result<Catalogue, Undecided>> {
        world.work(self.job())
    }

    pub fn size(&self) -> usize {
        self.rules.get().deal.hand_size()
    }

    /// Of larger hands, only the unsolvable hands are listed.
    pub fn lists_all(&self) -> bool {
        self.size() <= self.rules.get().rules.most_cards(Limit::Grading)
    }

    /// Says whether each hand has its numbers of solutions and expressions.
    pub fn has_counts(&self) -> bool {
        self.rules.get().rules.counts_every_hand()
    }

    pub fn reading(&self) -> Reading {
        if self.rules.get().rules.is_signed() { Reading::Signed(self.size()) } else { Reading::Few }
    }

    /// Says whether the filter asks for solvable hands where none are listed.
    pub fn ignores_filter(&self) -> bool {
        !self.lists_all() && matches!(self.show, Show::Fractions | Show::Single)
    }

    pub fn paging(&self) -> Paging {
        Paging::new(self.page, self.rows.as_deref().map_or(0, <[_]>::len), HANDS_TO_A_PAGE)
    }

    pub fn rows<'a>(&'a self, catalogue: &'a Catalogue) -> impl Iterator<Item = &'a Entry> {
        self.rows.as_deref().into_iter().flatten().filter_map(|&place| catalogue.entries.get(place))
    }

    /// A hand opens under the very target that it was listed for, even where the game draws one.
    /// A list for drawn targets has the hands that make none, and they open under the lowest.
    pub fn solve_link(&self, hand: Hand) -> Link {
        let Practice { rules, deal, .. } = self.rules.get();
        let is_for_all = deal.draws_target && !is_drawable(rules.target());
        let target = if is_for_all { (*TARGETS.start()).into() } else { rules.target() };
        Link::to(paths::SOLVE)
            .with(CARDS, hand.to_string().replace(' ', ","))
            .with_puzzle_rules(rules)
            .with_deal(deal)
            .with_drawn_target(target)
    }

    fn query(&self) -> Query {
        let rules = self.rules.get().rules;
        let can_filter = self.lists_all() && (self.has_counts() || self.show != Show::Single);
        Query {
            show: if can_filter { self.show } else { Show::All },
            has: self.has.cards().iter().map(|&card| rules.value_of(card)).collect(),
            sort: self.sort,
            descends: self.descends,
        }
    }
}

fn csv_row(entry: &Entry, has_counts: bool) -> Vec<String> {
    let if_counted = |count: String| if has_counts { count } else { String::new() };
    vec![
        // A spreadsheet would take a cell that begins with a hyphen for a formula.
        number(entry.hand),
        entry.weight.to_string(),
        u8::from(entry.is_solvable()).to_string(),
        if_counted(entry.distinct.to_string()),
        if_counted(entry.expressions.to_string()),
        u8::from(entry.needs_fractions).to_string(),
        entry.difficulty.map(|score| decimal(score, 2)).unwrap_or_default(),
        // With ÷ and −, no spreadsheet takes `12/3` or `9-4-1` for a date.
        entry.example.map(|expr| format!("{expr:#}")).unwrap_or_default(),
        entry.level.map_or("", |level| Choice::name(Some(level))).into(),
    ]
}

impl Screen for EveryHand {
    type Action = Action;

    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        self.rules.read_game(reader, world);
        self.show = reader.choice().unwrap_or_default();
        self.sort = reader.choice().unwrap_or_default();
        self.descends = reader.switch(DESCENDS);
        self.has.read(reader.link().get(HAS).unwrap_or_default(), self.reading());
        self.page = reader.place(PAGE, u16::MAX.into()).unwrap_or(0);
        self.listed = Some((self.job(), self.query()));
        self.rows = None;
        self.awaits_export = false;
    }

    fn write(&self, link: Link, _: &World) -> Link {
        let Practice { rules, deal, .. } = self.rules.get();
        link.with_puzzle_rules(rules)
            .with_deal(deal)
            .with_choice(self.show)
            .with_some(HAS, Some(self.has.param(self.reading())).filter(|has| !has.is_empty()))
            .with_choice(self.sort)
            .with_switch(DESCENDS, self.descends)
            .with_count(PAGE, self.page.saturating_add(1), 1)
    }

    fn act(&mut self, action: Action, world: &mut World) {
        self.awaits_export = false;
        match action {
            Action::Rules(action) => {
                self.rules.act(action, world);
                return self.has.read_anew(self.reading());
            }
            Action::Turn(page) => return self.page = page,
            Action::Export => {
                return self.awaits_export =
                    !world.stops_at_refused_field() && self.has.error().is_none();
            }
            Action::Show(show) => self.show = show,
            Action::Has(text) => {
                // Where 25 is a tile, it is not a 2 and a 5. A comma after it says so.
                let numbers = self.rules.get().deal.numbers();
                let lone = read_integer(&text)
                    .filter(|it| *it > 9 && numbers.iter().any(|&card| i128::from(card) == *it));
                self.has.type_in(&lone.map_or(text, |card| format!("{card},")), self.reading());
            }
            Action::Sort(sort) => {
                self.descends = if sort == self.sort { !self.descends } else { sort != Sort::Hand };
                self.sort = sort;
            }
        }
        world.mark_history_entry();
    }

    fn catch_up(&mut self, world: &mut World) {
        world.want(self.job());
        let wanted = Some((self.job(), self.query()));
        if self.listed != wanted {
            self.listed = wanted;
            self.page = 0;
            self.rows = None;
        }
        let listing = self.listing(world).report;
        let Some(Ok(catalogue)) = listing.as_deref() else { return self.rows = None };
        if self.rows.is_none() {
            self.rows = Some(self.query().rows(&catalogue.entries).into());
        }
        if std::mem::take(&mut self.awaits_export) {
            world.save_csv(
                "niu24-hands.csv",
                CSV_HEADER,
                self.rows(catalogue).map(|entry| csv_row(entry, self.has_counts())).collect(),
            );
        }
    }

    fn resume(&mut self, world: &mut World) {
        self.rules.resume(world);
    }

    fn rest(&mut self, _: &mut World) {
        self.awaits_export = false;
    }
}
