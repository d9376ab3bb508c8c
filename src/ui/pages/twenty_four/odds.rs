//! `#/24/odds`: how often a deal is solvable, counted and simulated.

use niu24::cards::Chance;
use niu24::jobs::{CountOdds, Subject};
use niu24::twenty_four::{Deal, Decks, Hand, Odds, SolvableExperiment, Undecided};
use yew::prelude::*;

use super::odds_charts::{BySize, ByTarget};
use crate::ui::components::*;
use crate::ui::format::{grouped, number, percent};
use crate::ui::navigation::use_navigator;
use crate::ui::simulation::{Row, Section, SimulationPanel};
use crate::ui::text::{Lang, use_lang};
use crate::ui::workers::use_job;

#[component]
pub fn OddsPage() -> Html {
    let (navigator, lang) = (use_navigator(), use_lang());
    let mut reader = navigator.link.reader();
    let (rules, deal) = (reader.puzzle_rules(), reader.deal(Hand::MAX_SIZE));
    let (report, job) = use_job(deal.ok().map(|deal| CountOdds(rules, deal)));
    let odds = report.as_deref().copied().and_then(Result::ok);
    // The other way of dealing is the natural comparison, and can wait its turn.
    let other_deal = deal.ok().filter(|_| odds.is_some()).and_then(other_way);
    let (other_odds, _) = use_job(other_deal.map(|deal| CountOdds(rules, deal)));
    let other = other_deal.zip(other_odds.as_deref().copied().and_then(Result::ok));

    html! {
        <div class="stack">
            if let Ok(deal) = deal {
                <div class="felt headline">
                    <h2>{ lang.odds_question(deal.size(), number(rules.target())) }</h2>
                    <div class="figures" role="status">
                        { figure(lang.decks_option(deal.decks()), odds.map(|odds| odds.deals)) }
                        { for other.map(|(deal, odds)| figure(lang.decks_option(deal.decks()), Some(odds.deals))) }
                    </div>
                    if let Some(Odds { hands, .. }) = odds.filter(|it| (1..it.hands.total()).contains(&it.hands.count())) {
                        <p>{ lang.why_not_hands(grouped(hands.count()), grouped(hands.total()), percent(hands, 2)) }</p>
                    }
                    if report.as_deref() == Some(&Err(Undecided)) {
                        <p>{ lang.odds_undecided() }</p>
                    }
                </div>
            }
            <JobStatus {job} label={lang.counting()} />
            { deal_panel(&navigator, rules, deal, reader.errors(), lang) }
            if let Ok(deal) = deal {
                <SimulationPanel
                    subject={Subject::Solvable(rules, deal)}
                    sections={vec![section(odds.map(|odds| odds.deals), lang)]}
                    featured="solvable"
                />
                if odds.is_some() {
                    <div class="more-charts"><BySize {rules} {deal} /><ByTarget {rules} {deal} /></div>
                }
            }
        </div>
    }
}

fn other_way(deal: Deal) -> Option<Deal> {
    let decks = if deal.decks() == Decks::Endless { Decks::Finite(1) } else { Decks::Endless };
    Deal::new(deal.size(), deal.ranks(), decks).ok()
}

fn section(solvable: Option<Chance>, lang: Lang) -> Section {
    let row = |key: &str, label, outcome, exact| Row {
        key: key.into(),
        label,
        outcomes: vec![outcome],
        exact,
    };
    let unsolvable = solvable.map(|it| Chance::new(it.total() - it.count(), it.total()));
    Section {
        title: lang.results(),
        rows: vec![
            row("solvable", lang.solvable_row(), SolvableExperiment::SOLVABLE, solvable),
            row("unsolvable", lang.unsolvable_row(), SolvableExperiment::UNSOLVABLE, unsolvable),
        ],
        is_partition: true,
        tagged_rows: 1,
    }
}
