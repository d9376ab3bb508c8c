//! A row for each player of a round.

use yew::prelude::*;

use super::Action;
use super::open_book::OpenBook;
use crate::book::Round;
use crate::format::whole_signed;
use crate::niu::{HAND_SIZE, JudgedHand};
use crate::parts::niu_cards::HeldCards;
use crate::widgets::{BankButton, Button, Dialog, Points, Sends, Stepper, use_lang, use_page};
use crate::world::PageEvent;

/// Nought has a sign too, or "Niu 9 0" would read as one number.
fn gain(points: i64) -> Html {
    html! { <span class={classes!((points < 0).then_some("lost"))}>{if points == 0 { " ±" } else { " " }}{whole_signed(points)}</span> }
}

/// `active` is the player who is being waited for. Only a round that `is_open` can be changed.
pub fn seats(round: &Round, active: Option<usize>, is_open: bool, open: &OpenBook) -> Html {
    let book = &open.book;
    let has_stakes = round.has_banker()
        && (book.has_stakes
            || book.correction.is_some()
            || round.plays.iter().any(|it| it.stake > 1));
    let offers_stakes = has_stakes && is_open;
    let row = |seat: usize| {
        let play = round.plays[seat];
        let (player, name) = (play.player, open.name(play.player));
        let is_banker = round.banker == player;
        let action = |action| if is_open { open.act.sending(action) } else { Callback::noop() };
        html! {
            <li key={player} data-testid="player">
                if round.has_banker() {
                    <BankButton name={name.clone()} {is_banker} on_press={action(Action::Banker(player))} />
                }
                <Button class="row" pressed={active == Some(player)} on_press={action(Action::Select(player))}>
                    if round.has_cards() || !is_open {
                        {with_cards(seat, round, offers_stakes, open)}
                    } else {
                        {with_name(seat, round, open)}
                    }
                    <span class="total"><small>{open.lang.total()}</small><Points points={open.ledger.total(player)} test_id="total" /></span>
                </Button>
                if offers_stakes {
                    {stake(player, play.stake, if is_banker { open.lang.bid_of(&name) } else { open.lang.stake_of(&name) }, open)}
                }
            </li>
        }
    };
    html! { <ol class="seats">{for (0..round.plays.len()).map(row)}</ol> }
}

fn result(seat: usize, round: &Round, open: &OpenBook) -> Html {
    html! {
        <b>
            {round.plays[seat].hand.map(|it| open.lang.short_hand_type(it)).unwrap_or_default()}
            if round.is_decided() {
                {gain(round.points()[seat])}
            }
        </b>
    }
}

/// Until the next round is begun, the rows go on showing the last one.
fn with_name(seat: usize, round: &Round, open: &OpenBook) -> Html {
    let OpenBook { lang, book, ledger, .. } = open;
    let player = round.plays[seat].player;
    let shows_last = !round.has_begun() && book.correction.is_none();
    let last = book.rounds.last().and_then(|last| last.play(player)?.hand);
    html! {
        <>
            <span class="name">{open.short_name(player)}</span>
            if let (Some(hand), true) = (last, shows_last) {
                <span class="last">{lang.short_hand_type(hand)}{gain(ledger.gain(book.rounds.len() - 1, player))}</span>
            } else {
                {result(seat, round, open)}
            }
        </>
    }
}

fn with_cards(seat: usize, round: &Round, shows_stake: bool, open: &OpenBook) -> Html {
    let play = round.plays[seat];
    let cards = round.cards_of(play.player);
    let whole = <[_; HAND_SIZE]>::try_from(cards).ok().filter(|_| round.table().is_some());
    let judged = whole
        .map(|it| JudgedHand::new(it, &round.rules))
        .filter(|it| Some(it.hand_type()) == play.hand);
    let times = (play.stake > 1 && !shows_stake).then(|| format!(" ×{}", play.stake));
    html! {
        <span class="holding">
            <span><span class="name">{open.short_name(play.player)}{times}</span>{result(seat, round, open)}</span>
            <HeldCards cards={cards.to_vec()} {judged} />
        </span>
    }
}

/// The usual stakes take one more tap, and any other is stepped to or typed.
fn stake(player: usize, stake: u8, title: String, open: &OpenBook) -> Html {
    let set = open.act.reform(move |stake| Action::Stake(player, stake));
    html! {
        <Dialog name={format!("stake-{player}")} class="stake" label={open.lang.labelled(&title, format!("×{stake}"))} {title} opener={format!("×{stake}")}>
            <Stakes {stake} {set} />
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct StakesProps {
    stake: u8,
    set: Callback<u8>,
}

#[component]
fn Stakes(StakesProps { stake, set }: &StakesProps) -> Html {
    let lang = use_lang();
    let page = use_page();
    html! {
        <>
            <div class="buttons even" onclick={page.telling(PageEvent::Dialog(None))}>
                for usual in 1..=5 {
                    <Button pressed={usual == *stake} on_press={set.sending(usual)}>{format!("×{usual}")}</Button>
                }
            </div>
            <Stepper name="stake" label={lang.other_stake()} value={*stake} range={1..=Round::MOST_STAKE} on_set={set} />
        </>
    }
}
