//! Every round so far, the latest first, each to correct or undo.

use yew::prelude::*;

use super::open_book::OpenBook;
use super::{Action, Remark};
use crate::book::BookEdit;
use crate::cards::TypedCard;
use crate::widgets::{Button, Pager, Paging, Points, Sends};

const ROUNDS_A_PAGE: usize = 10;

#[component]
pub fn History(open: &OpenBook) -> Html {
    let OpenBook { state, act, lang, book, .. } = open;
    let count = book.rounds.len();
    let paging = Paging::new(state.page, count, ROUNDS_A_PAGE);
    let mut rows: Vec<_> = paging.shown().map(|it| round(count - 1 - it, open)).collect();
    // The offer stands where the round stood, which is where the person is looking.
    if let Some(place) = book.last_undone() {
        let offer = html! {
            <li key="undone" class="notice">
                <p>
                    {lang.round_removed(place.saturating_add(1))}
                    if book.undone.len() > 1 {
                        {lang.sentences("", lang.more_undone(book.undone.len() - 1))}
                    }
                </p>
                <Button on_press={open.editing(BookEdit::Redo)}>{lang.restore()}</Button>
            </li>
        };
        rows.insert(
            count.saturating_sub(place).saturating_sub(paging.shown().start).min(rows.len()),
            offer,
        );
    }
    html! {
        <section class="panel">
            <h2 id="rounds">{lang.rounds()}</h2>
            <ol class="rounds">{for rows}</ol>
            <Pager {paging} list="rounds" on_turn={act.reform(Action::Turn)} />
        </section>
    }
}

fn round(place: usize, open: &OpenBook) -> Html {
    let OpenBook { state, act, lang, book, ledger, .. } = open;
    let round = &book.rounds[place];
    let title = lang.round(place + 1);
    let mut differences = Vec::new();
    if round.rules != book.rules {
        differences.push(lang.under_earlier_rules());
    }
    if round.settlement != book.settlement {
        differences.push(lang.settlement_option(round.settlement));
    }
    let follows_restored = state.remark == Some(Remark::FollowsRestored(place));
    let passed_over = if follows_restored { book.passed_over(place) } else { None };
    let with_suit = |&card: &TypedCard| {
        if card.is_joker() { lang.card_label(card) } else { card.to_string() }
    };
    let tool = |words: String, action: Action| {
        html! {
            <Button class="quiet" label={lang.labelled(&words, &title)} on_press={act.sending(action)}>{&words}</Button>
        }
    };
    html! {
        <li key={place} data-testid="round">
            <div class="round-head">
                <h3>{&title}<small>{differences.join(" · ")}</small></h3>
                {tool(lang.correct(), Action::Correct(place))}
                {tool(lang.undo_round(), Action::Edit(BookEdit::Undo(place)))}
            </div>
            <ul>
                for play in &round.plays {
                    <li>
                        <span class="name">
                            if round.has_banker() && play.player == round.banker {
                                <span class="badge">{lang.bank_mark()}</span>
                            }
                            {open.short_name(play.player)}
                        </span>
                        <span>
                            {play.hand.map(|it| lang.short_hand_type(it)).unwrap_or_default()}
                            {" "}
                            {if ledger.gain(place, play.player) == 0 { "±" } else { "" }}
                            <Points points={ledger.gain(place, play.player)} />
                        </span>
                        if play.stake > 1 {
                            <span class="name">{if play.player == round.banker { lang.bid_for_bank(play.stake) } else { lang.staked(play.stake) }}</span>
                        }
                        <small>{round.cards_of(play.player).iter().map(with_suit).collect::<Vec<_>>().join(" ")}</small>
                    </li>
                }
            </ul>
            if let Some(player) = passed_over {
                <div class="notice" role="alert">
                    <p>{lang.banker_twice(open.name(round.banker), open.name(player))}</p>
                    <Button on_press={act.sending(Action::CorrectBanker(place))}>{lang.give_bank_to(open.short_name(player))}</Button>
                </div>
            }
        </li>
    }
}
