//! The keys at the foot of the view, and above them what to do next or how the round came out.

use yew::prelude::*;

use super::{Action, Table};
use crate::format::whole_signed;
use crate::niu::{Jokers, Seating};
use crate::parts::niu_cards::SuitQuestion;
use crate::screen::ScreenProps;
use crate::widgets::{BackKey, Button, RankKeys, Sends, use_lang};

#[component]
pub fn Dock(props: &ScreenProps<Table>) -> Html {
    let lang = use_lang();
    let ScreenProps { state, act, .. } = props;
    html! {
        <div class="dock">
            <Summary ..props.clone() />
            <div class="ranks wide" role="group" aria-label={lang.pick_cards()}>
                <RankKeys
                    has_jokers={state.rules.get().jokers() != Jokers::None}
                    used_up={RankKeys::cards().filter(|&card| !state.can_pick(card)).collect::<Vec<_>>()}
                    on_pick={act.reform(Action::Card)}
                />
                <div class="buttons even">
                    <Button test_id="deal" on_press={act.sending(Action::Deal)}>
                        {if state.deals_the_rest() { lang.deal_the_rest() } else { lang.deal() }}
                    </Button>
                    <Button test_id="clear" on_press={act.sending(Action::Clear)}>{lang.clear()}</Button>
                    <BackKey enabled={state.has_real_cards()} on_press={act.sending(Action::RemoveLast)} />
                </div>
            </div>
        </div>
    }
}

#[component]
fn Summary(ScreenProps { state, act, .. }: &ScreenProps<Table>) -> Html {
    let lang = use_lang();
    let name = |seat| lang.seat_name(seat);
    let showdown = state.showdown();
    if let Some(((seat, card), table)) = showdown.question.zip(state.table()) {
        let on_answer = act.reform(move |suit| Action::Suit(seat, card, suit));
        return html! { <SuitQuestion question={lang.whose_suit(name(seat), card.label())} {card} free={table.free_suits(card)} {on_answer} /> };
    }
    let is_complete = state.table().is_some_and(Seating::is_complete);
    let points = showdown.seats.get(state.banker()).and_then(|it| it.points);
    let summary = match (points.map(|it| whole_signed(it.into())), showdown.best.map(name)) {
        _ if !is_complete => lang.tap_cards_of(name(state.active())),
        (Some(points), Some(best)) => lang.banker_gets_and_best(points, best),
        (Some(points), None) => lang.banker_gets(points),
        (None, best) => best.map(|it| lang.seat_is_best(it)).unwrap_or_default(),
    };
    html! {
        <div class="line">
            <p class={classes!(state.has_dealt_cards().then_some("two-lines"))} role="status" data-testid="summary">
                <b>{summary}</b>
                if state.has_dealt_cards() {
                    <small>{lang.dealt_at_random()}</small>
                }
            </p>
            if state.can_undo() {
                <Button on_press={act.sending(Action::Undo)}>{lang.undo()}</Button>
            }
            if let Some((_, card)) = state.answered {
                <Button test_id="change-suit" on_press={act.sending(Action::ChangeSuit)}>{lang.change_suit(card.to_string())}</Button>
            }
        </div>
    }
}
