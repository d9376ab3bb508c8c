//! What can be done with the open book, and the books that the device keeps.

use yew::prelude::*;

use super::handing_over::HandOver;
use super::open_book::OpenBook;
use super::settling::SettleUp;
use super::{Action, Remark};
use crate::store::{Entry, Handover, Transaction, Unusable};
use crate::widgets::chart::SaveMenu;
use crate::widgets::{Button, Dialog, FileButton, Fold, Problem, Sends, use_page};
use crate::world::Event;

/// These stay when people leave, which is when they are wanted.
#[component]
pub fn BookTools(open: &OpenBook) -> Html {
    let OpenBook { act, lang, book, .. } = open;
    let playing = book.playing();
    let has_row = |player: &usize| playing.len() > 1 && playing.contains(player);
    let resting: Vec<_> =
        book.listed().into_iter().filter(|it| !has_row(it)).map(|it| open.with_total(it)).collect();
    html! {
        <div class="stack">
            if !resting.is_empty() {
                <p data-testid="resting">{lang.not_playing(resting.join(&lang.comma()))}</p>
            }
            <div class="buttons even">
                <Dialog name="settle-up" title={lang.settle_up()} opener={lang.settle_up()}><SettleUp ..open.clone() /></Dialog>
                <Dialog name="hand-over" title={lang.hand_over_title()} opener={lang.hand_over()}><HandOver ..open.clone() /></Dialog>
                <SaveMenu>
                    <Button test_id="export" enabled={!book.rounds.is_empty()} on_press={act.sending(Action::Export(*lang))}>{lang.save_book()}</Button>
                </SaveMenu>
            </div>
        </div>
    }
}

/// Says that there are books which this release cannot open, and why.
#[component]
pub fn UnreadBooks(OpenBook { world, lang, .. }: &OpenBook) -> Html {
    let page = use_page();
    let is_newer = world.shelf.unread().iter().any(|it| it.why == Unusable::Newer);
    html! {
        <Problem message={if is_newer { lang.book_is_newer() } else { lang.book_is_damaged() }}>
            <Button on_press={page.send.sending(Event::SaveUnreadable)}>{lang.save_a_copy()}</Button>
        </Problem>
    }
}

#[component]
pub fn BookList(open: &OpenBook) -> Html {
    let OpenBook { state, world, act, lang, .. } = open;
    let shelf = &world.shelf;
    let (kept, binned): (Vec<_>, Vec<_>) =
        shelf.entries().into_iter().partition(|it| it.deleted_at.is_none());
    let title = |entry: &Entry| lang.book_title(&entry.book, entry.round_count);
    let cover = |entry: &Entry| {
        let names: Vec<_> = entry
            .book
            .seat_order()
            .into_iter()
            .map(|it| lang.player_name(&entry.book, it))
            .collect();
        html! { <><b>{title(entry)}</b><small>{names.join(&lang.comma())}</small></> }
    };
    let tool = |words: String, entry: &Entry, action: Action| {
        html! {
            <Button class="quiet" label={lang.labelled(&words, title(entry))} on_press={act.sending(action)}>{&words}</Button>
        }
    };
    html! {
        <Fold name="books" title={lang.books()} summary={lang.books_summary()}>
            <div class="stack">
                if shelf.book().is_some() {
                    <Button on_press={act.sending(Action::NewBook)}>{lang.new_book()}</Button>
                }
                if state.remark == Some(Remark::ShelfFull) {
                    <Problem message={lang.shelf_is_full()} />
                }
                <ul class="books">
                    for entry in kept {
                        <li key={entry.id.0} data-testid="book">
                            <Button pressed={shelf.open_id() == Some(entry.id)} on_press={act.sending(Action::OpenBook(entry.id))}>{cover(entry)}</Button>
                            {tool(lang.delete(), entry, Action::DeleteBook(entry.id))}
                        </li>
                    }
                </ul>
                if !binned.is_empty() {
                    <h3>{lang.bin()}<small>{lang.bin_help(Transaction::DAYS_IN_BIN)}</small></h3>
                    <ul class="books">
                        for entry in binned {
                            <li key={entry.id.0} data-testid="binned-book">
                                <p>{cover(entry)}</p>
                                {tool(lang.restore(), entry, Action::RestoreBook(entry.id))}
                            </li>
                        }
                    </ul>
                }
                if !shelf.unread().is_empty() && shelf.book().is_some() {
                    <UnreadBooks ..open.clone() />
                }
                <FileButton
                    words={lang.open_book_file()}
                    test_id="open-book-file"
                    most_bytes={Handover::MOST_BYTES}
                    on_read={act.reform(|text: Result<_, _>| Action::OpenFile(text.ok()))}
                />
                if let Some(Remark::BadFile(why)) = state.remark {
                    <Problem message={if why == Unusable::Newer { lang.handed_book_is_newer() } else { lang.not_a_book_file() }} />
                }
                <p class="muted">{lang.books_help()}</p>
            </div>
        </Fold>
    }
}
