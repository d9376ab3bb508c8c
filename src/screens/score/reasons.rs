//! Why each player won or lost, in a round whose cards are known.

use yew::prelude::*;

use super::open_book::OpenBook;
use crate::book::Round;
use crate::widgets::Fold;

/// Gives `None` for the banker, and where the cards do not tell.
pub fn reason(seat: usize, round: &Round, open: &OpenBook) -> Option<String> {
    let table = round.table().filter(|table| round.has_banker() && seat != table.banker())?;
    let why =
        open.lang.duel_result(table.duel(seat)?, &table.hand(seat)?, &table.hand(table.banker())?);
    Some(format!("{} {why}", open.short_name(round.plays[seat].player)))
}

/// This is for the last round, while its cards are on the table.
#[component]
pub fn Reasons(open: &OpenBook) -> Html {
    let OpenBook { state, lang, book, .. } = open;
    let dealt = state.dealt.as_ref().filter(|it| it.is_over()).map(|it| &it.round);
    let of_round = |round: &Round| -> Vec<_> {
        (0..round.plays.len()).filter_map(|seat| reason(seat, round, open)).collect()
    };
    let reasons = dealt.or(state.round_on_show(book)).map(of_round).unwrap_or_default();
    html! {
        <div hidden={reasons.is_empty()}>
            <Fold name="reasons" title={lang.why()} summary="">
                <ul class="reasons">{for reasons.iter().map(|it| html! { <li>{it}</li> })}</ul>
            </Fold>
        </div>
    }
}
