//! `#/24/hands`: every hand of a deal, to filter, sort and save.

use std::rc::Rc;

use niu24::cards::TypedCard;
use niu24::jobs::ListHands;
use niu24::link::{Named, number_cards_param};
use niu24::twenty_four::{Catalogue, Entry, Hand, Solver};
use yew::prelude::*;

use super::hands_table::{HandsTable, Listing, Sort};
use crate::ui::browser::save_csv;
use crate::ui::components::*;
use crate::ui::format::{count, decimal, grouped};
use crate::ui::navigation::use_navigator;
use crate::ui::text::{Lang, use_lang};
use crate::ui::workers::use_job;

#[derive(Clone, Copy, Default, PartialEq)]
enum Show {
    #[default]
    All,
    Unsolvable,
    Fractions,
    Single,
}

impl Named for Show {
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

    fn label(self, lang: Lang) -> String {
        match self {
            Self::All => lang.all_hands(),
            Self::Unsolvable => lang.unsolvable_row(),
            Self::Fractions => lang.need_fractions(),
            Self::Single => lang.one_solution_only(),
        }
    }
}

#[component]
pub fn HandsPage() -> Html {
    let (navigator, lang) = (use_navigator(), use_lang());
    let mut reader = navigator.link.reader();
    let (rules, deal) = (reader.puzzle_rules(), reader.deal(Hand::MAX_SIZE));
    let lists_all = deal.is_ok_and(|deal| deal.size() <= Solver::MAX_EXPRESSIONS_SIZE);
    let show = reader.choice("show").filter(|_| lists_all).unwrap_or(Show::All);
    let (sort, descends): (Sort, _) =
        (reader.choice("sort").unwrap_or_default(), reader.switch("desc"));
    let has = navigator.link.get("has").unwrap_or_default().to_owned();
    let wanted = ReadCards::Some.read(&has).unwrap_or_default();
    let wanted: Vec<_> = wanted.iter().map(|card| rules.faces().value(card.number())).collect();

    let (report, job) = use_job(deal.ok().map(|deal| ListHands(rules, deal)));
    let catalogue = report.as_deref().and_then(|report| report.as_ref().ok());
    let entries = catalogue.iter().flat_map(|catalogue| &catalogue.entries);
    let passing = entries.filter(|entry| show.admits(entry) && entry.hand.contains(&wanted));
    let listing =
        use_memo((rules, deal, show, wanted.clone(), sort, descends, catalogue.is_some()), |_| {
            Listing::new(passing.cloned().collect(), sort, descends)
        });

    let set_has =
        navigator.edit(|link, cards: Vec<TypedCard>| link.with("has", number_cards_param(&cards)));
    html! {
        <div class="stack">
            { deal_panel(&navigator, rules, deal, reader.errors(), lang) }
            <JobStatus {job} label={lang.counting()} />
            if report.is_some() && catalogue.is_none() {
                <p class="notice">{ lang.odds_undecided() }</p>
            }
            <div class="panel">
                <h2>{ if lists_all { lang.all_hands() } else { lang.unsolvable_hands() } }</h2>
                <p>{ catalogue.map(|catalogue| summary(catalogue, lists_all, lang)) }</p>
                <div class="filters">
                    if lists_all {
                        { choice_setting(&navigator, "show", lang.show(), |it: Show| it.label(lang)) }
                    }
                    <div><CardsInput label={lang.containing()} reading={ReadCards::Some} param={has} on_cards={set_has} /></div>
                </div>
                if catalogue.is_some() {
                    <div class="buttons spread">
                        <b role="status" data-testid="hand-count">{ lang.hands_shown(listing.entries.len()) }</b>
                        <button data-testid="export" onclick={export(listing.clone())}>{ lang.save_csv() }</button>
                    </div>
                    <HandsTable {listing} />
                    <p class="muted">{ lang.hands_help() }</p>
                }
            </div>
        </div>
    }
}

fn summary(catalogue: &Catalogue, lists_all: bool, lang: Lang) -> String {
    let counts = lang.hands_summary(grouped(catalogue.hands), grouped(catalogue.unsolvable));
    let is_cut = !lists_all && (catalogue.entries.len() as u128) < catalogue.unsolvable;
    if is_cut { counts + &lang.list_cut(count(catalogue.entries.len())) } else { counts }
}

fn export(listing: Rc<Listing>) -> Callback<MouseEvent> {
    const HEADER: &str =
        "hand,weight,solvable,distinct,expressions,needs_fractions,difficulty,example";
    let line = |entry: &Entry| {
        let Entry { hand, weight, distinct, expressions, .. } = entry;
        let (solvable, fractions) =
            (u8::from(entry.is_solvable()), u8::from(entry.needs_fractions));
        let difficulty = entry.difficulty.map(|score| decimal(score, 2)).unwrap_or_default();
        // With ÷ and −, no spreadsheet takes `12/3` or `9-4-1` for a date.
        let example = entry.example.map(|expr| format!("{expr:#}")).unwrap_or_default();
        format!(
            "{hand},{weight},{solvable},{distinct},{expressions},{fractions},{difficulty},{example}"
        )
    };
    Callback::from(move |_| {
        save_csv("niu24-hands.csv", HEADER, &mut listing.entries.iter().map(line))
    })
}
