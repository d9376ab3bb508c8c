//! `#/niu/table`: several seats, and who wins.

use std::cmp::Ordering;

use niu24::cards::TypedCard;
use niu24::jobs::{CountDuels, Subject};
use niu24::link::{niu_cards_param, seats_param};
use niu24::niu::{Deck, HAND_SIZE, HeadToHead, Table, TableError, TableExperiment, Ties};
use yew::prelude::*;

use super::house_rules::{HouseRules, use_house_rules};
use super::known_cards::{shuffled, table_error};
use super::rules_editor::rules_editor;
use super::seat::{Seat, against_banker};
use crate::ui::components::*;
use crate::ui::navigation::{use_completed_link, use_navigator};
use crate::ui::simulation::{Row, Section, SimulationPanel};
use crate::ui::text::{Lang, use_lang};
use crate::ui::workers::use_job;

const USUAL_SEATS: usize = 4;
const FEWEST_SEATS: usize = 2;

fn dealt(deck: Deck, seats: usize) -> String {
    let cards = shuffled(deck.cards());
    seats_param(&cards.chunks_exact(HAND_SIZE).take(seats).map(<[_]>::to_vec).collect::<Vec<_>>())
}

/// Fills every unknown place from the cards that are left.
fn completed(table: &Table, seats: &[Vec<TypedCard>]) -> String {
    let mut rest = shuffled(table.unseen()).into_iter();
    let fill =
        |cards: &Vec<TypedCard>| cards.iter().copied().chain(&mut rest).take(HAND_SIZE).collect();
    seats_param(&seats.iter().map(fill).collect::<Vec<_>>())
}

#[component]
pub fn TablePage() -> Html {
    let (navigator, lang) = (use_navigator(), use_lang());
    let HouseRules { rules, errors, link } = use_house_rules();
    let deck = rules.deck();
    let given = link.get("seats").map(str::to_owned);
    let param = use_memo(given, |given| given.clone().unwrap_or_else(|| dealt(deck, USUAL_SEATS)));
    use_completed_link(link.with("seats", &param));

    let params: Vec<String> = param.split(';').map(str::to_owned).collect();
    let read = || params.iter().map(|seat| ReadCards::Playing.read(seat));
    let seats: Vec<_> = read().map(Result::unwrap_or_default).collect();
    let checked = match seats.len() {
        count @ ..FEWEST_SEATS => Err(TableError::SeatCount(count)),
        _ => Table::new(rules.clone(), &seats),
    };
    let table = checked.clone().ok().filter(|_| read().all(|seat| seat.is_ok()));
    let (duels, job) = use_job(table.clone().map(CountDuels));
    let duels = duels.unwrap_or_default();

    let set_seats = navigator.setter("seats");
    let seat = |(seat, param): (usize, &String)| {
        let replace = set_seats.reform({
            let params = params.clone();
            move |next: Option<String>| {
                let mut params = params.clone();
                params.splice(seat..=seat, next);
                params.join(";")
            }
        });
        let on_cards = replace.reform(|cards: Vec<TypedCard>| Some(niu_cards_param(&cards)));
        let on_remove = (params.len() > FEWEST_SEATS).then(|| replace.reform(|()| None));
        let taken = [&seats[..seat], &seats[seat + 1..]].concat().concat();
        html! { <Seat {seat} param={param.clone()} {deck} table={table.clone()} duels={&duels} {taken} {on_cards} {on_remove} /> }
    };
    let count = seats.len().clamp(FEWEST_SEATS, Table::MAX_SEATS);
    let resize = set_seats.reform({
        let params = params.clone();
        move |place: usize| {
            let mut params = params.clone();
            params.resize(place + FEWEST_SEATS, String::new());
            params.join(";")
        }
    });
    let counts = (FEWEST_SEATS..=Table::MAX_SEATS).map(|count| count.to_string()).collect();
    let unfinished = table.clone().filter(|table| table.place(0).is_none());
    let deal_rest =
        unfinished.clone().filter(|_| seats.iter().any(|it| !it.is_empty())).map(|table| {
            let seats = seats.clone();
            button("", lang.deal_the_rest(), set_seats.reform(move |()| completed(&table, &seats)))
        });
    html! {
        <div class="stack">
            <Errors link={errors} />
            <div class="felt table">
                <div class="buttons">
                    { deal_button(lang, set_seats.reform(move |()| dealt(deck, count))) }
                    { deal_rest }
                    { button("", lang.clear(), set_seats.reform(move |()| ";".repeat(count - 1))) }
                    { select(lang.seats(), counts, count - FEWEST_SEATS, resize) }
                </div>
                { for checked.err().map(|problem| table_error(problem, true, &rules, &navigator, lang)) }
                <JobStatus {job} label={lang.counting()} />
                <ol class="seats">{ for params.iter().enumerate().take(Table::MAX_SEATS).map(seat) }</ol>
                <p role="status">{ table.as_ref().and_then(|table| order(table, lang)) }</p>
            </div>
            { rules_editor(&navigator, &rules, lang) }
            if let Some(table) = unfinished {
                <SimulationPanel sections={sections(&table, &duels, lang)} subject={Subject::Table(table)} featured="seat2-win" />
            }
        </div>
    }
}

/// The seats from best to worst, once all cards are known.
fn order(table: &Table, lang: Lang) -> Option<String> {
    let places: Vec<_> =
        (0..table.seat_count()).map(|seat| table.place(seat)).collect::<Option<_>>()?;
    let in_place = |place: usize| {
        let seats = (0..places.len()).filter(|&seat| places[seat] == place);
        seats.map(|seat| lang.seat_name(seat)).collect::<Vec<_>>().join(" / ")
    };
    let groups: Vec<_> =
        (1..=places.len()).map(in_place).filter(|group| !group.is_empty()).collect();
    Some(lang.labelled(&lang.order(), &groups.join(" > ")))
}

fn sections(table: &Table, duels: &[HeadToHead], lang: Lang) -> Vec<Section> {
    let row = |seat: usize, name: &str, label: String, outcome: usize, exact| Row {
        key: format!("seat{}-{name}", seat + 1),
        label: lang.seat_event(lang.seat_name(seat), label),
        outcomes: vec![outcome],
        exact,
    };
    let duel = |seat: usize| {
        let (odds, outcome) =
            (against_banker(table, seat, duels), |it| TableExperiment::duel_outcome(seat, it));
        let mut rows = vec![
            row(seat, "win", lang.wins(), outcome(Ordering::Greater), odds.map(|it| it.win)),
            row(seat, "loss", lang.loses(), outcome(Ordering::Less), odds.map(|it| it.loss)),
        ];
        if table.rules().ties() == Ties::Draw {
            rows.insert(
                1,
                row(seat, "draw", lang.draws(), outcome(Ordering::Equal), odds.map(|it| it.draw)),
            );
        }
        Section {
            title: lang.against_banker(lang.seat_name(seat)),
            rows,
            is_partition: true,
            tagged_rows: 0,
        }
    };
    let best = |seat| row(seat, "best", lang.is_best(), TableExperiment::best_outcome(seat), None);
    let rows = (0..table.seat_count()).map(best).collect();
    let best = Section { title: lang.best_hand(), rows, is_partition: false, tagged_rows: 0 };
    (1..table.seat_count()).map(duel).chain([best]).collect()
}
