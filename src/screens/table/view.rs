use yew::prelude::*;

use super::details::Details;
use super::dock::Dock;
use super::{Action, Table};
use crate::format::percent;
use crate::link::{Reading, paths};
use crate::niu::{HeadToHead, Seating};
use crate::parts::house_rules::{DeckQuestion, RulesBar};
use crate::parts::niu_cards::{HeldCards, remedy};
use crate::parts::rule_sets::RulesProps;
use crate::parts::simulation::SimulationPanel;
use crate::screen::ScreenProps;
use crate::widgets::{
    BankButton, Button, Field, Go, Points, Problem, Select, Sends, Typing, use_lang,
};
use crate::world::Handoff;

#[component]
pub fn View(props: &ScreenProps<Table>) -> Html {
    let lang = use_lang();
    let ScreenProps { state, world, act } = props;
    let control = RulesProps::of(&state.rules, world, act.reform(Action::Rules));
    if state.seats().is_empty() {
        return html! { <DeckQuestion ..control /> };
    }
    let counts: Vec<_> = (Table::FEWEST_SEATS..=Seating::MAX_SEATS)
        .map(|count| (count, lang.seat_count(count)))
        .collect();

    // What is wrong with typed cards is said at their field, and anything else above the seats.
    let active = state.active();
    let unread = state
        .seats()
        .iter()
        .enumerate()
        .find_map(|(seat, it)| Some((seat, lang.unread(&it.entry.error()?, Reading::Playing))));
    let problem = match unread {
        Some((seat, message)) if seat == active && state.is_typing => Some(message),
        Some((seat, message)) => Some(lang.labelled(lang.seat_name(seat), &message)),
        None => state.problem().map(|it| lang.table_error(it, true)),
    };
    let remedy = state.problem().map(|it| remedy(it, &control.act, lang)).unwrap_or_default();
    let (at_field, above_seats) = if state.is_typing { (problem, None) } else { (None, problem) };
    html! {
        <div class="stack">
            <div class="split">
                <div class="stack">
                    <div class="felt niu rows">
                        <RulesBar {control} has_grown_deck={state.rules.has_grown_deck()}>
                            <Select<usize> label={lang.seats()} options={counts} chosen={state.seat_count()} on_choose={act.reform(Action::Seats)} />
                        </RulesBar>
                        if let Some(message) = above_seats {
                            <Problem {message}>{remedy.clone()}</Problem>
                        }
                        <Seats ..props.clone() />
                        <Dock ..props.clone() />
                    </div>
                    <Typing is_in_use={state.is_typing} beside={html! { <Go to={Handoff::Show(paths::SCORE)}>{lang.go_to_book()}</Go> }}>
                        <Field
                            name={format!("seat{}", active + 1)}
                            test_id="cards-input"
                            label={lang.type_seat(lang.seat_name(active))}
                            value={state.seats().get(active).map(|seat| seat.entry.text()).unwrap_or_default()}
                            placeholder={lang.niu_example()}
                            button={lang.apply()}
                            selects_all=true
                            problem={at_field}
                            {remedy}
                            on_apply={act.reform(move |text| Action::Type(active, text))}
                        />
                    </Typing>
                </div>
                <Details ..props.clone() />
            </div>
            if state.simulation.study().is_some() {
                <SimulationPanel simulation={&state.simulation} {world} act={act.reform(Action::Run)} />
            }
        </div>
    }
}

#[component]
fn Seats(props: &ScreenProps<Table>) -> Html {
    let lang = use_lang();
    let ScreenProps { state, world, act } = props;
    let odds = state.odds(world);
    html! {
        <ol class="seats">
            for (seat, odds) in odds.into_iter().enumerate().take(Seating::MAX_SEATS) {
                <li key={seat} data-testid="seat" data-win={odds.map(|it| it.win.to_string())}>
                    <BankButton name={lang.seat_name(seat)} is_banker={seat == state.banker()} on_press={act.sending(Action::Banker(seat))} />
                    <SeatHand
                        of={props.clone()}
                        {seat}
                        odds={if seat != state.banker() { odds } else { None }}
                    />
                </li>
            }
        </ol>
    }
}

#[derive(PartialEq, Properties)]
struct SeatHandProps {
    of: ScreenProps<Table>,
    seat: usize,
    odds: Option<HeadToHead>,
}

#[component]
fn SeatHand(
    &SeatHandProps { of: ScreenProps { ref state, ref act, .. }, seat, odds }: &SeatHandProps,
) -> Html {
    let lang = use_lang();
    let result = state.showdown().seats.get(seat);
    let hand = result.and_then(|it| it.hand);
    let cards = state.seats()[seat].entry.cards();
    let doubt = if result.is_some_and(|it| it.is_name_unsure) { "?" } else { "" };
    html! {
        <Button class="row" pressed={seat == state.active() && state.takes_cards()} on_press={act.sending(Action::Select(seat))}>
            <span class="who">
                <span>{lang.seat_name(seat)}</span>
                <b data-testid="seat-category">{hand.map(|it| lang.short_hand_type(it.hand_type()) + doubt).unwrap_or_default()}</b>
            </span>
            <HeldCards cards={cards.to_vec()} judged={hand} />
            if let Some(points) = result.and_then(|it| it.points) {
                <Points points={i64::from(points)} test_id="points" />
            } else {
                <small>
                    if let (Some(odds), false) = (odds, cards.is_empty()) {
                        {lang.wins_briefly(percent(odds.win, 0))}
                    }
                </small>
            }
        </Button>
    }
}
