//! One seat at the table.

use std::rc::Rc;

use niu24::cards::TypedCard;
use niu24::niu::{Deck, HeadToHead, Table};
use yew::prelude::*;

use super::known_cards::{picker, seat_cards, suit_question};
use crate::ui::components::*;
use crate::ui::format::{percent, ratio, signed};
use crate::ui::text::{Lang, use_lang};

#[derive(PartialEq, Properties)]
pub struct SeatProps {
    pub seat: usize,
    /// The seat's cards as the link spells them.
    pub param: String,
    pub deck: Deck,
    /// `None` while some seat has a mistake.
    pub table: Option<Table>,
    /// The players' odds against the banker, as far as they are counted.
    pub duels: Rc<Vec<HeadToHead>>,
    /// The other seats' cards.
    pub taken: Vec<TypedCard>,
    pub on_cards: Callback<Vec<TypedCard>>,
    pub on_remove: Option<Callback<()>>,
}

#[component]
pub fn Seat(props: &SeatProps) -> Html {
    let (lang, seat, table) = (use_lang(), props.seat, props.table.as_ref());
    let is_editing = use_state(|| false);
    let read = ReadCards::Playing.read(&props.param);
    let cards = read.clone().unwrap_or_default();
    let odds = table.and_then(|table| match seat {
        0 => against_banker(table, 1, &props.duels).map(HeadToHead::reversed),
        _ => against_banker(table, seat, &props.duels),
    });
    let verdict = table.and_then(|table| table.verdict(seat));
    let place = table.and_then(|table| table.place(seat));
    let question = table.and_then(|table| Some((table, question(table, seat, lang)?)));
    html! {
        <li class={classes!("seat", (seat == 0).then_some("banker"))} data-testid="seat" data-win={odds.map(|it| it.win.to_string())}>
            <div class="seat-head">
                <h2>{ lang.seat_name(seat) }</h2>
                { for place.map(|place| html! { <span class="badge">{ lang.place(place) }</span> }) }
                <b data-testid="seat-category">{ verdict.map(|it| lang.category(it.category())) }</b>
                <button
                    class="quiet"
                    aria-label={lang.edit_seat(lang.seat_name(seat))}
                    aria-expanded={is_editing.to_string()}
                    onclick={let is_editing = is_editing.clone(); move |_| is_editing.set(!*is_editing)}
                >
                    { if *is_editing { lang.done() } else { lang.edit() } }
                </button>
            </div>
            { seat_cards(table, seat, &cards, lang) }
            { for table.map(|table| outcome(table, seat, odds, &props.duels, lang)) }
            { for question.map(|(table, question)| suit_question(question, table, seat, &cards, &props.on_cards, lang)) }
            if *is_editing || read.is_err() {
                <CardsInput label={lang.type_cards()} reading={ReadCards::Playing} param={props.param.clone()} on_cards={&props.on_cards} />
                { picker(&cards, props.deck, props.taken.clone(), &props.on_cards) }
                { for props.on_remove.clone().map(|remove| button("quiet", lang.remove_seat(), remove)) }
            }
        </li>
    }
}

/// Withheld where a suit that was not given would settle it outright.
pub fn against_banker(table: &Table, seat: usize, duels: &[HeadToHead]) -> Option<HeadToHead> {
    duels.get(seat - 1).copied().filter(|_| !table.suits_decide(seat, 0))
}

fn question(table: &Table, seat: usize, lang: Lang) -> Option<String> {
    let others = || (0..table.seat_count()).filter(|&other| other != seat);
    if table.may_be_flush(seat) {
        Some(lang.may_be_flush())
    } else if others().any(|other| table.suits_decide(seat, other) && !table.may_be_flush(other)) {
        Some(lang.suit_settles_tie())
    } else {
        (table.place(seat).is_none() && table.suits_sway_duels()).then(|| lang.suits_sway_odds())
    }
}

fn outcome(
    table: &Table,
    seat: usize,
    odds: Option<HeadToHead>,
    duels: &[HeadToHead],
    lang: Lang,
) -> Html {
    let players = || 1..table.seat_count();
    let settled = match seat {
        0 => players()
            .map(|it| Some(-table.duel(it)?.points))
            .sum::<Option<i32>>()
            .map(|it| (lang.all_seats_together(), it)),
        _ => table.duel(seat).zip(table.verdict(seat).zip(table.verdict(0))).map(
            |(duel, (ours, theirs))| (lang.duel_result(duel, &ours, &theirs, table), duel.points),
        ),
    };
    if let Some((why, points)) = settled {
        let class = ["lost", "even", "won"][(points.signum() + 1) as usize];
        return html! {
            <p class="outcome"><span>{ why }</span><strong {class} data-testid="points">{ signed(points.into(), 0) }</strong></p>
        };
    }
    let Some(odds) = odds else {
        let is_open = table.suits_decide(seat.max(1), 0);
        return html! { <p class="outcome">{ if is_open { lang.depends_on_suits() } else { "…".into() } }</p> };
    };
    let expected = match seat {
        0 => players().map(|it| Some(-against_banker(table, it, duels)?.expected_points())).sum(),
        _ => Some(odds.expected_points()),
    };
    let cell =
        |name: String, value: String| html! { <div><dt>{ name }</dt><dd>{ value }</dd></div> };
    html! {
        <>
            <dl class="scores">
                { cell(lang.win(), percent(odds.win, 2)) }
                { cell(lang.draw(), percent(odds.draw, 2)) }
                { cell(lang.lose(), percent(odds.loss, 2)) }
                { cell(lang.expected_points(), expected.map_or("…".into(), |points| signed(points, 3))) }
            </dl>
            <p class="muted">{ if seat == 0 { lang.banker_odds_help() } else { lang.wins_in(ratio(odds.win)) } }</p>
        </>
    }
}
