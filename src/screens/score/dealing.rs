//! The table while the app deals: the rows, one hand shown large, and the button that goes on.

use yew::prelude::*;

use super::open_book::OpenBook;
use super::reasons::reason;
use super::seats::seats;
use super::{Action, Dealt, Stage};
use crate::book::Play;
use crate::cards::TypedCard;
use crate::niu::{HAND_SIZE, TableError};
use crate::parts::niu_cards::FiveCards;
use crate::widgets::{Button, HandKeys, JobStatus, Sends};

/// This is what the dock shows.
#[derive(Default)]
struct Shown {
    active: Option<usize>,
    cards: Vec<TypedCard>,
    front: Option<usize>,
    heading: String,
    detail: String,
    controls: Html,
}

#[component]
pub fn DealingTable(open: &OpenBook) -> Html {
    let OpenBook { state, world, lang, book, .. } = open;
    let (round, shown) = match &state.dealt {
        Some(dealt) => (dealt.round.clone(), at_stage(dealt, open)),
        None => (book.open_round(), before_the_deal(open)),
    };
    let active = shown.active.and_then(|seat| round.plays.get(seat)).map(|play| play.player);
    html! {
        <>
            {seats(&round, active, state.dealt.is_none(), open)}
            <div class="dock dealing">
                <FiveCards cards={shown.cards} front={shown.front} />
                <p role="status" data-testid="prompt"><b>{shown.heading}</b><small>{shown.detail}</small></p>
                {shown.controls}
                if state.dealt.as_ref().is_some_and(|it| it.stage == Stage::Bidding) {
                    <JobStatus job={world.unfinished_job()} label={lang.counting()} />
                }
            </div>
        </>
    }
}

fn main_button(test_id: &'static str, words: String, action: Action, open: &OpenBook) -> Html {
    html! { <div class="buttons even felt-buttons"><Button class="primary" {test_id} on_press={open.act.sending(action)}>{words}</Button></div> }
}

fn before_the_deal(open: &OpenBook) -> Shown {
    let OpenBook { lang, book, .. } = open;
    let (seats, deck) = (book.playing().len(), book.rules.card_count());
    let heading = lang.round(book.rounds.len() + 1);
    let detail = match seats * HAND_SIZE > deck {
        true => lang.table_error(TableError::DeckTooSmall { seats, deck }, true),
        false if book.is_full() => lang.book_is_full(),
        false => {
            let controls = main_button("next-round", lang.deal(), Action::NextRound, open);
            return Shown { heading, detail: lang.no_cards_needed(), controls, ..Shown::default() };
        }
    };
    Shown { heading, detail, ..Shown::default() }
}

fn at_stage(dealt: &Dealt, open: &OpenBook) -> Shown {
    let OpenBook { act, lang, .. } = open;
    let name = |seat: usize| {
        dealt.round.plays.get(seat).map(|it| open.short_name(it.player)).unwrap_or_default()
    };
    let proceed = |words| main_button("proceed", words, Action::Proceed, open);
    let looking = |seat: usize, detail, controls| Shown {
        active: Some(seat),
        cards: dealt.held(seat).into(),
        heading: lang.cards_of(name(seat)),
        detail,
        controls,
        front: None,
    };
    match (dealt.stage, dealt.next_to_turn()) {
        (Stage::Passing(seat), _) => Shown {
            active: Some(seat),
            heading: lang.pass_the_phone(name(seat)),
            detail: lang.others_look_away(),
            controls: proceed(lang.show_my_cards()),
            ..Shown::default()
        },
        (Stage::Looking(seat), _) if dealt.bids.is_some() => {
            looking(seat, lang.bid_help(), bids(open))
        }
        (Stage::Looking(seat), _) => looking(seat, String::new(), proceed(lang.hide_my_cards())),
        (Stage::Bidding, _) => Shown { heading: lang.computers_are_bidding(), ..Shown::default() },
        (Stage::Turning(_), Some(seat)) if open.state.awaits_call() => {
            let keys = html! {
                <div class="ranks names fills-row" role="group" aria-label={lang.name_the_hand()}>
                    <HandKeys rules={&dealt.round.rules} enabled=true on_call={act.reform(Action::Hand)} />
                </div>
            };
            let bank = dealt.bids.as_ref().map(|_| who_banks(dealt, open)).unwrap_or_default();
            looking(seat, lang.paragraph(&[bank, lang.find_your_niu()]), keys)
        }
        (Stage::Turning(_), next) => {
            let controls = match next {
                Some(seat) => proceed(lang.turn_over(name(seat))),
                None => main_button("next-round", lang.next_round(), Action::NextRound, open),
            };
            match (dealt.last_turned(), dealt.only_person()) {
                (Some((seat, hand)), _) => {
                    let named = lang.labelled(name(seat), lang.hand_type(hand.hand_type()));
                    let verdict = dealt.call.map(|call| match call == hand.hand_type() {
                        true => format!("✓ {}", lang.call_was_right()),
                        false => format!("✗ {}", lang.you_called(lang.hand_type(call))),
                    });
                    let why = equal_hands(dealt, open)
                        .unwrap_or_else(|| lang.explanation(&hand, &dealt.round.rules));
                    Shown {
                        active: Some(seat),
                        cards: hand.cards().into(),
                        front: Some(hand.front().len()),
                        heading: named,
                        detail: lang.paragraph(&[verdict.unwrap_or_default(), why]),
                        controls,
                    }
                }
                (None, Some(seat)) => looking(seat, who_banks(dealt, open), controls),
                (None, None) => Shown {
                    heading: lang.all_have_looked(),
                    detail: who_banks(dealt, open),
                    controls,
                    ..Shown::default()
                },
            }
        }
    }
}

/// At the end, a person's hand that has the same name as the other's needs a word on who won.
fn equal_hands(dealt: &Dealt, open: &OpenBook) -> Option<String> {
    let round = &dealt.round;
    let banker = round.play(round.banker).filter(|_| dealt.is_over())?;
    let is_person = |player: usize| !open.book.players[player].is_computer;
    let is_tie = |play: &Play| {
        play.hand == banker.hand && (is_person(play.player) || is_person(banker.player))
    };
    let mut tied = round.plays.iter().enumerate().filter(|(_, play)| is_tie(play));
    tied.find_map(|(seat, _)| reason(seat, round, open))
}

fn who_banks(Dealt { round, bids, .. }: &Dealt, open: &OpenBook) -> String {
    let (lang, name) = (open.lang, open.name(round.banker));
    match bids.iter().flatten().flatten().max() {
        _ if !round.has_banker() => lang.settlement_option(round.settlement),
        Some(0) => lang.nobody_bid(name),
        Some(&bid) => lang.took_the_bank(name, bid),
        None => lang.has_the_bank(name),
    }
}

fn bids(OpenBook { act, lang, .. }: &OpenBook) -> Html {
    html! {
        <div class="buttons even">
            for bid in 0..=Dealt::MOST_BID {
                <Button test_id="bid" on_press={act.sending(Action::Bid(bid))}>{lang.bid_for_bank(bid)}</Button>
            }
        </div>
    }
}
