//! The odds of a round whose cards are partly known. They are counted only on request.

use yew::prelude::*;

use super::open_book::OpenBook;
use super::{Score, Way};
use crate::book::Book;
use crate::jobs::CountDuels;
use crate::link::{Link, paths};
use crate::niu::Seating;
use crate::parts::niu_cards::{DuelTable, odds_by_seat};
use crate::widgets::{Fold, Go, JobStatus};
use crate::world::{Handoff, World};

const FOLD: &str = "table-odds";

impl Score {
    fn partly_known(&self, book: &Book) -> Option<Seating> {
        let round = book.open_round();
        let is_due = self.way(book) == Way::Cards && round.has_cards() && round.has_banker();
        is_due.then(|| round.table())?.filter(|table| !table.is_complete())
    }

    pub(super) fn odds_job(&self, world: &World) -> Option<CountDuels> {
        let book = world.shelf.book().filter(|_| world.page.is_unfolded(FOLD))?;
        self.partly_known(book).map(CountDuels)
    }
}

#[component]
pub fn TableOdds(open: &OpenBook) -> Html {
    let OpenBook { state, world, lang, book, .. } = open;
    let Some(table) = state.partly_known(book) else { return html! { <div hidden=true /> } };
    let work = world.work(state.odds_job(world));
    let odds = odds_by_seat(&work.report.unwrap_or_default(), table.seat_count(), table.banker());
    let names: Vec<_> = book.open_round().plays.iter().map(|play| open.name(play.player)).collect();
    let simulation = Handoff::Follow(Link::to(paths::TABLE).with_table(&table));
    html! {
        <Fold name={FOLD} title={lang.exact_odds()} summary="">
            <DuelTable {names} banker={table.banker()} {odds} />
            <JobStatus job={work.state} label={lang.counting()} />
            <div class="buttons"><Go to={simulation}>{lang.simulate_table()}</Go></div>
        </Fold>
    }
}
