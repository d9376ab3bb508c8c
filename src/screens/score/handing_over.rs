//! Handing a book to another phone, and taking one in.

use yew::prelude::*;

use super::Action;
use super::link::COPY;
use super::open_book::OpenBook;
use crate::link::{Link, paths};
use crate::store::{Handover, Unusable};
use crate::widgets::{Button, Problem, Sends, WaysToShare};

#[component]
pub fn HandOver(OpenBook { state, act, lang, book, .. }: &OpenBook) -> Html {
    let code = use_memo((**book).clone(), Handover::code_of);
    html! {
        <>
            <p>{if code.is_some() { lang.hand_over_help() } else { lang.too_long_for_a_link() }}</p>
            if state.is_mid_deal() {
                <p class="notice">{lang.deal_stays_here()}</p>
            }
            if let Some(code) = &*code {
                <WaysToShare link={Link::to(paths::SCORE).with(COPY, code)} />
            }
            <Button class={classes!(code.is_none().then_some("primary"))} test_id="save-book-file" on_press={act.sending(Action::SaveFile)}>
                {lang.save_book_file()}
            </Button>
        </>
    }
}

/// A link stores nothing by itself, so its book waits to be asked for.
#[component]
pub fn Offer(OpenBook { state, act, lang, .. }: &OpenBook) -> Html {
    let book = use_memo(state.offer.clone().unwrap_or_default(), |code| Handover::read_code(code));
    let decline = act.sending(Action::TakeOffer(false));
    match &*book {
        Ok(book) => {
            let names: Vec<_> =
                book.listed().into_iter().map(|it| lang.player_name(book, it)).collect();
            html! {
                <div class="panel narrow">
                    <h2>{lang.book_title(book, book.rounds.len())}</h2>
                    <p>{names.join(&lang.comma())}</p>
                    <p class="muted">{lang.offer_help()}</p>
                    <div class="buttons">
                        <Button class="primary" test_id="take-book" on_press={act.sending(Action::TakeOffer(true))}>{lang.open_copy()}</Button>
                        <Button on_press={decline}>{lang.cancel()}</Button>
                    </div>
                </div>
            }
        }
        Err(why) => html! {
            <Problem message={if *why == Unusable::Newer { lang.handed_book_is_newer() } else { lang.link_is_cut_short() }}>
                <Button on_press={decline}>{lang.close()}</Button>
            </Problem>
        },
    }
}
