//! The sortable table of hands.

use std::rc::Rc;

use niu24::link::{Named, Page};
use niu24::twenty_four::Entry;
use yew::prelude::*;

use crate::ui::components::{expression, use_paging};
use crate::ui::format::{count, decimal, grouped};
use crate::ui::navigation::use_navigator;
use crate::ui::pages::link_to;
use crate::ui::text::{Lang, use_lang};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Sort {
    #[default]
    Hand,
    Weight,
    Distinct,
    Expressions,
    Difficulty,
}

impl Named for Sort {
    const NAMES: &[(Self, &str)] = &[
        (Self::Hand, "hand"),
        (Self::Weight, "weight"),
        (Self::Distinct, "distinct"),
        (Self::Expressions, "expressions"),
        (Self::Difficulty, "difficulty"),
    ];
}

impl Sort {
    fn label(self, lang: Lang) -> String {
        match self {
            Self::Hand => lang.hand(),
            Self::Weight => lang.weight(),
            Self::Distinct => lang.distinct(),
            Self::Expressions => lang.expressions(),
            Self::Difficulty => lang.difficulty(),
        }
    }
}

pub struct Listing {
    pub entries: Vec<Entry>,
    sort: Sort,
    descends: bool,
}

impl Listing {
    /// `entries` come in the order of their hands. Those without a difficulty sort last either way.
    pub fn new(mut entries: Vec<Entry>, sort: Sort, descends: bool) -> Self {
        let key = |entry: &Entry| match sort {
            Sort::Hand => Some(0),
            Sort::Weight => Some(entry.weight as i128),
            Sort::Distinct => Some(entry.distinct as i128),
            Sort::Expressions => Some(entry.expressions.into()),
            Sort::Difficulty => entry.difficulty.map(|score| (score * 1e6) as i128),
        };
        entries.sort_by_key(|entry| {
            key(entry).map_or(i128::MAX, |key| if descends { -key } else { key })
        });
        if sort == Sort::Hand && descends {
            entries.reverse();
        }
        Self { entries, sort, descends }
    }
}

/// A listing is only ever replaced as a whole.
impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(PartialEq, Properties)]
pub struct HandsTableProps {
    pub listing: Rc<Listing>,
}

#[component]
pub fn HandsTable(HandsTableProps { listing }: &HandsTableProps) -> Html {
    let (navigator, lang) = (use_navigator(), use_lang());
    let list = navigator.link.clone().without(&["lang"]).to_string();
    let (shown, pager) = use_paging(list, listing.entries.len(), 50);
    let heading = |sort: Sort| {
        let is_current = sort == listing.sort;
        let reversed = u8::from(if is_current { !listing.descends } else { sort != Sort::Hand });
        let order = is_current.then_some(if listing.descends { "descending" } else { "ascending" });
        let onclick =
            navigator.edit(move |link, _| link.with("sort", sort.name()).with("desc", reversed));
        html! { <th scope="col" aria-sort={order}><button {onclick}>{ sort.label(lang) }</button></th> }
    };
    let solver = link_to(&navigator.link, Page::Solve);
    let row = |entry: &Entry| {
        let link = solver.clone().with("cards", entry.hand.to_string().replace(' ', ","));
        let example = entry.example.map_or_else(|| lang.unsolvable_row().into(), expression);
        html! {
            <tr>
                <th scope="row"><a href={link.to_string()}><b>{ entry.hand.to_string() }</b><span>{ example }</span></a></th>
                <td>{ grouped(entry.weight) }</td>
                <td>{ count(entry.distinct) }</td>
                <td>{ grouped(entry.expressions) }</td>
                <td>
                    { entry.difficulty.map_or("—".into(), |score| decimal(score, 1)) }
                    <small>{ entry.level.map(|level| lang.level_option(Some(level))) }</small>
                </td>
            </tr>
        }
    };
    html! {
        if !listing.entries.is_empty() {
            <table class="hands">
                <thead><tr>{ for Sort::all().map(heading) }</tr></thead>
                <tbody>{ for listing.entries[shown].iter().map(row) }</tbody>
            </table>
            { pager }
        }
    }
}
