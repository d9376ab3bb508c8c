//! Settling up: the standings and the payments, to read, to copy and to save as a picture.

use std::cmp::Reverse;

use yew::prelude::*;

use super::open_book::OpenBook;
use super::shelving::file_name;
use crate::book::{Payment, payments};
use crate::format::{shortened, whole_signed};
use crate::widgets::chart::{Axis, Chart, Mark, Plot, SaveChart, Source};
use crate::widgets::{Button, Copied, Points, use_copy};
use crate::world::Snapshot;

fn highlights(open: &OpenBook) -> Vec<String> {
    let OpenBook { lang, book, ledger, .. } = open;
    let best = book.best_hand().map(|(hand, player, place)| {
        lang.best_hand_of_evening(open.name(player), lang.hand_type(hand), place + 1)
    });
    let run =
        book.longest_run(ledger).map(|(player, wins)| lang.longest_run(open.name(player), wins));
    best.into_iter().chain(run).collect()
}

#[component]
pub fn SettleUp(open: &OpenBook) -> Html {
    let OpenBook { lang, book, ledger, .. } = open;
    let totals: Vec<_> = (0..book.players.len()).map(|player| ledger.total(player)).collect();
    let payments = use_memo(totals, |totals| payments(totals));
    let mut players = book.listed();
    players.sort_by_key(|&player| Reverse(ledger.total(player)));
    let paying = |it: &Payment| lang.pays(it.points as u64, open.name(it.from), open.name(it.to));
    let highlights = highlights(open);
    let lines: Vec<_> = payments.iter().map(paying).chain(highlights.clone()).collect();
    let title = lang.book_title(book, book.rounds.len());
    let standings = players.iter().map(|&player| open.with_total(player));
    let text =
        [title.clone(), standings.collect::<Vec<_>>().join("\n"), lines.join("\n")].join("\n\n");
    let (copy, has_worked) = use_copy(&text);
    html! {
        <>
            <ul class="transfers">
                for payment in payments.iter() {
                    <li data-testid="transfer" data-from={open.name(payment.from)} data-to={open.name(payment.to)} data-points={payment.points.to_string()}>
                        {paying(payment)}
                    </li>
                }
                if payments.is_empty() {
                    <li>{lang.nobody_owes()}</li>
                }
            </ul>
            <ol class="standings">
                for &player in &players {
                    <li><span>{open.name(player)}</span><Points points={ledger.total(player)} test_id="standing" /></li>
                }
            </ol>
            for line in highlights {
                <p class="muted">{line}</p>
            }
            <Button class="primary" test_id="copy" on_press={copy}>{lang.copy_text()}</Button>
            <Copied {text} {has_worked} />
            <SaveChart chart={Snapshot::new(picture(title, &players, &lines, open))} />
        </>
    }
}

fn picture(title: String, players: &[usize], lines: &[String], open: &OpenBook) -> Chart {
    let totals: Vec<_> = players.iter().map(|&player| open.ledger.total(player)).collect();
    let tops: Vec<_> = (0..).map(f64::from).zip(totals.iter().map(|&it| it as f64)).collect();
    let (low, high) = totals.iter().fold((0, 0), |(low, high), &it| (it.min(low), it.max(high)));
    let margin = 1 + (high - low) / 8;
    let bars = |has_won: bool| {
        let tops = tops.iter().copied().filter(|top| (top.1 > 0.0) == has_won).collect();
        Mark::Bars { tops, from: -0.35, to: 0.35 }
    };
    let label = |&(place, total): &(f64, f64)| {
        Mark::Label((place, total.max(0.0)), whole_signed(total as i64)).styled("label")
    };
    let mut series = vec![bars(true).styled("bar"), bars(false).styled("exact-bar")];
    series.extend(tops.iter().map(label));
    let names = players.iter().map(|&player| shortened(&open.short_name(player), 10));
    Chart {
        name: "standings",
        title,
        summary: lines.join("\n"),
        source: Source { words: "Niu24".into(), file_name: file_name(&open.world) },
        plot: Plot {
            x: Axis::categories(names.collect()),
            y: Axis::whole(String::new(), low - margin, high + margin),
            series,
        },
        stops: Vec::new(),
        describe: Box::new(|_| String::new()),
    }
}
