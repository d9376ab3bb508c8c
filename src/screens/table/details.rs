//! Under the table, on request: why each seat won or lost, or its odds while cards are missing.

use yew::prelude::*;

use super::Table;
use super::link::ODDS_FOLD;
use crate::link::Lang;
use crate::niu::Seating;
use crate::parts::niu_cards::DuelTable;
use crate::screen::ScreenProps;
use crate::widgets::{Fold, JobStatus, use_lang};

#[component]
pub fn Details(props: &ScreenProps<Table>) -> Html {
    let lang = use_lang();
    let ScreenProps { state, world, .. } = props;
    let Some(table) = state.table() else { return html! { <div hidden=true /> } };
    let names: Vec<_> = (0..table.seat_count()).map(|seat| lang.seat_name(seat)).collect();
    let is_settled = state.showdown().is_settled();
    html! {
        <div class="stack result">
            <Fold name={ODDS_FOLD} title={if is_settled { lang.why() } else { lang.exact_odds() }} summary="">
                if is_settled {
                    {reasons(table, state, lang)}
                } else {
                    <DuelTable {names} banker={table.banker()} odds={state.odds(world)} />
                }
            </Fold>
            <JobStatus job={state.duels(world).state} label={lang.counting()} />
        </div>
    }
}

fn reasons(table: &Seating, state: &Table, lang: Lang) -> Html {
    let seats = &state.showdown().seats;
    let line = |seat: usize| {
        let why =
            lang.duel_result(seats[seat].duel?, &seats[seat].hand?, &seats[table.banker()].hand?);
        Some(html! { <li><b>{lang.seat_name(seat)}</b>{" "}{why}</li> })
    };
    html! { <ul class="reasons">{for table.players().filter_map(line)}</ul> }
}
