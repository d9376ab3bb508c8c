//! The round in hand: its rows, and under them the keys or the question of a tie.

use yew::prelude::*;

use super::open_book::OpenBook;
use super::seats::seats;
use super::{Action, Way};
use crate::book::{BookEdit, Question, Round};
use crate::niu::{HAND_SIZE, Jokers};
use crate::widgets::{BackKey, Button, Checkbox, HandKeys, RankKeys, Sends};

#[component]
pub fn RoundEntry(open: &OpenBook) -> Html {
    let OpenBook { state, act, lang, book, .. } = open;
    let on_show = state.round_on_show(book);
    let round = on_show.cloned().unwrap_or_else(|| book.open_round());
    let turn = state.turn(&round).filter(|_| on_show.is_none());
    let question = if turn.is_none() && on_show.is_none() { book.question(&round) } else { None };
    let back =
        html! { <BackKey enabled={round.has_begun()} on_press={act.sending(Action::Back)} /> };
    let covered = (question.is_some() || on_show.is_some()).then_some("covered");
    html! {
        <>
            {seats(&round, turn, on_show.is_none(), open)}
            <div class="dock">
                {prompt(&round, question.as_ref(), open)}
                // The keys stay under the question, unseen, so that the dock keeps its height.
                <div class="pad">
                    if state.way(book) == Way::Cards && !state.needs_name(&round) {
                        <div class={classes!("ranks", "fills-row", covered)} role="group" aria-label={lang.pick_cards()}>
                            <RankKeys
                                has_jokers={round.rules.jokers() != Jokers::None}
                                used_up={RankKeys::cards().filter(|&card| state.with_card(&round, card).is_none()).collect::<Vec<_>>()}
                                on_pick={act.reform(Action::Card)}
                            />
                            {back.clone()}
                        </div>
                    } else {
                        <div class={classes!("ranks", "names", "fills-row", covered)} role="group" aria-label={lang.name_the_hand()}>
                            <HandKeys rules={&round.rules} enabled={turn.is_some()} on_call={act.reform(Action::Hand)} />
                            {back.clone()}
                        </div>
                    }
                    if let Some(question) = &question {
                        <div class="tie" data-testid="tie">
                            for &player in &question.players {
                                <Button on_press={act.sending(Action::Highest(Some(player)))}>{open.short_name(player)}</Button>
                            }
                            if question.may_be_equal {
                                <Button on_press={act.sending(Action::Highest(None))}>{lang.same_pair()}</Button>
                            }
                            {back}
                        </div>
                    } else if on_show.is_some() {
                        <div class="tie">
                            <Button test_id="next-round" on_press={act.sending(Action::NextRound)}>{lang.next_round()}</Button>
                        </div>
                    }
                </div>
            </div>
        </>
    }
}

fn asking_for(player: usize, round: &Round, open: &OpenBook) -> String {
    let OpenBook { state, lang, book, .. } = open;
    let name = open.short_name(player);
    if state.needs_name(round) {
        let names: Vec<_> =
            round.names_for(player).into_iter().map(|it| lang.short_hand_type(it)).collect();
        lang.suits_decide(name, names.join(" / "))
    } else if state.way(book) == Way::Cards {
        lang.tap_cards_of(name)
    } else {
        lang.whose_hand(name)
    }
}

/// Says above the keys what to do next.
fn prompt(round: &Round, question: Option<&Question>, open: &OpenBook) -> Html {
    let OpenBook { state, act, lang, book, .. } = open;
    let count = book.rounds.len();
    let correcting = book.correcting();
    let is_on_show = state.round_on_show(book).is_some();
    let is_full = book.is_full() && correcting.is_none();
    let has_all_cards =
        |it: &Question| it.players.iter().all(|&player| round.cards_of(player).len() == HAND_SIZE);
    let help = match (question, state.turn(round)) {
        _ if is_full => lang.book_is_full(),
        _ if is_on_show => lang.round_is_in_book(),
        (Some(question), _) if has_all_cards(question) => lang.whose_suit_is_higher(),
        (Some(question), _) => lang.tie_question(question),
        (None, Some(player)) => asking_for(player, round, open),
        (None, None) if correcting.is_some() => lang.correction_help(),
        (None, None) => String::new(),
    };
    let title = match correcting {
        Some(place) => lang.correcting(place + 1),
        None => lang.round(count + usize::from(!is_on_show)),
    };
    // A tie's question needs both lines beside Cancel and Save, or if it is about suits.
    let has_title = question.is_none_or(|it| correcting.is_none() && !has_all_cards(it));
    let save = html! { <Button class="primary" enabled={book.can_save(round)} on_press={act.sending(Action::Save)}>{lang.save()}</Button> };
    html! {
        <div class="line">
            <p class={classes!(has_title.then_some("two-lines"))} role="status" data-testid="prompt">
                if has_title {
                    <small>{title}</small>
                }
                <b>{help}</b>
            </p>
            if correcting.is_some() {
                <Button on_press={open.editing(BookEdit::Correction(None))}>{lang.cancel()}</Button>
                {save}
            } else if is_full {
                <Button on_press={act.sending(Action::NewBook)}>{lang.new_book()}</Button>
            } else if round.has_begun() && !is_on_show {
                if book.can_save(round) {
                    {save}
                }
            } else if book.last_undone() == Some(count) {
                <Button on_press={open.editing(BookEdit::Redo)}>{lang.restore_round(count + 1)}</Button>
            } else if count > 0 {
                <Button on_press={act.sending(Action::Correct(count - 1))}>{lang.correct_last()}</Button>
            }
        </div>
    }
}

/// The three ways to fill a round in.
#[component]
pub fn Ways(OpenBook { state, act, lang, book, .. }: &OpenBook) -> Html {
    let can_deal = book.correction.is_none() && !book.open_round().has_begun();
    let ways = [
        (Way::Names, "by-names", lang.by_names(), true),
        (Way::Cards, "by-cards", lang.enter_cards(), true),
        (Way::Dealing, "by-dealing", lang.by_dealing(), can_deal),
    ];
    html! {
        <div class="buttons even" role="group" aria-label={lang.ways_label()}>
            for (way, test_id, words, enabled) in ways {
                <Button {test_id} {enabled} pressed={state.way(book) == way} on_press={act.sending(Action::Way(way))}>{words}</Button>
            }
        </div>
    }
}

/// What a correction can change beside its hands, stakes and banker.
#[component]
pub fn CorrectionTools(open: &OpenBook) -> Html {
    let OpenBook { act, lang, book, .. } = open;
    let round = book.open_round();
    html! {
        <div class="panel tight">
            <h2>{lang.who_played()}</h2>
            <div class="buttons">
                for player in book.listed() {
                    <Checkbox checked={round.play(player).is_some()} on_change={act.reform(move |does| Action::TakesPart(player, does))}>
                        {open.name(player)}
                    </Checkbox>
                }
            </div>
            if !round.tiebreaks.is_empty() {
                <Button on_press={act.sending(Action::AskTiesAgain)}>{lang.ask_ties_again()}</Button>
            }
        </div>
    }
}
