//! Each seat's odds against the banker.

use yew::prelude::*;

use crate::format::{percent, signed};
use crate::link::Lang;
use crate::niu::HeadToHead;
use crate::widgets::use_lang;

/// Gives each player's odds as far as they are counted, and for the banker those against the first player.
pub fn odds_by_seat(
    counted: &[HeadToHead],
    seats: usize,
    banker: usize,
) -> Vec<Option<HeadToHead>> {
    let of_seat = |seat: usize| match seat == banker {
        true => counted.first().map(|odds| odds.reversed()),
        false => counted.get(seat - usize::from(seat > banker)).copied(),
    };
    (0..seats).map(of_seat).collect()
}

pub fn duel_table_head(lang: Lang) -> Html {
    html! {
        <thead>
            <tr>
                <td />
                for name in [lang.win(), lang.draw(), lang.lose(), lang.expected_points()] {
                    <th>{name}</th>
                }
            </tr>
        </thead>
    }
}

#[derive(PartialEq, Properties)]
pub struct DuelTableProps {
    pub names: Vec<String>,
    pub banker: usize,
    pub odds: Vec<Option<HeadToHead>>,
}

/// The banker meets every player, and so has expected points but no one chance to win.
#[component]
pub fn DuelTable(DuelTableProps { names, banker, odds }: &DuelTableProps) -> Html {
    let lang = use_lang();
    let line = |seat: usize| {
        let is_banker = seat == *banker;
        let points = if is_banker {
            (0..odds.len())
                .filter(|it| it != banker)
                .map(|it| Some(-odds[it]?.expected_points()))
                .sum()
        } else {
            odds[seat].map(HeadToHead::expected_points)
        };
        let shares = match odds[seat] {
            _ if is_banker => Default::default(),
            Some(it) => [it.win, it.draw, it.loss].map(|it| percent(it, 1)),
            None => ["…"; 3].map(String::from),
        };
        html! {
            <tr>
                <th scope="row">
                    {names.get(seat)}
                    if is_banker {
                        <small>{lang.banker()}</small>
                    }
                </th>
                for share in shares {
                    <td>{share}</td>
                }
                <td>{points.map_or("…".into(), |it| signed(it, 2))}</td>
            </tr>
        }
    };
    html! {
        <>
            <table class="figures-table">
                {duel_table_head(lang)}
                <tbody>{for (0..odds.len()).map(line)}</tbody>
            </table>
            <p class="muted">{lang.table_odds_help()}</p>
        </>
    }
}
