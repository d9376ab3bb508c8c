//! `#/24/worksheet`: puzzles to print, with the answers on a page of their own.

use niu24::cards::TypedCard;
use niu24::jobs::ListHands;
use niu24::twenty_four::Entry;
use yew::prelude::*;

use super::puzzles::{Choice, level_setting, rule_fields};
use crate::ui::browser::{random_seed, window};
use crate::ui::components::*;
use crate::ui::format::number;
use crate::ui::navigation::{use_navigator, use_seed};
use crate::ui::text::{Lang, use_lang};
use crate::ui::workers::use_job;

const USUAL_COUNT: i128 = 20;
const MOST_PUZZLES: i128 = 200;

#[component]
pub fn WorksheetPage() -> Html {
    let (navigator, lang) = (use_navigator(), use_lang());
    let mut reader = navigator.link.reader();
    let choice = Choice::read(&mut reader);
    let wanted = reader.integer("count", 1..=MOST_PUZZLES).unwrap_or(USUAL_COUNT) as usize;
    let seed = use_seed(reader.seed(), navigator.link.clone());

    let (report, job) = use_job(Some(ListHands(choice.rules, choice.deal)));
    let catalogue = report.as_deref().and_then(|report| report.as_ref().ok());
    let mut puzzles = catalogue.map(|it| choice.shuffled(it, false, seed)).unwrap_or_default();
    puzzles.truncate(wanted);
    let print = Callback::from(|()| drop(window().print()));
    html! {
        <div class="stack">
            <div class="panel screen-only">
                <h2>{ lang.worksheet() }</h2>
                <div class="fields">
                    { number_setting(&navigator, "count", lang.puzzle_count(), USUAL_COUNT) }
                    { level_setting(&navigator, lang) }
                </div>
                <div class="buttons">
                    { button("primary", lang.print(), print) }
                    { button("", lang.new_sheet(), navigator.edit(|link, ()| link.with("seed", random_seed()))) }
                </div>
                <Errors link={reader.errors()} />
                <JobStatus {job} label={lang.counting()} />
                if catalogue.is_some() && puzzles.len() < wanted {
                    { error(lang.too_few_hands(puzzles.len(), wanted), Html::default()) }
                }
            </div>
            <div class="screen-only">{ folded(lang.rules(), lang.rules_summary(choice.rules), rule_fields(&navigator, lang)) }</div>
            if !puzzles.is_empty() {
                { sheets(&puzzles, choice, seed, lang) }
            }
        </div>
    }
}

fn sheets(puzzles: &[&Entry], choice: Choice, seed: u64, lang: Lang) -> Html {
    let target = number(choice.rules.target());
    let question = |(entry, place): (&&Entry, u64)| {
        let cards = choice.cards(entry.hand, seed.wrapping_add(place << 8));
        // Numbers are easier to calculate with than letters, unless the letter is the point.
        let face = |card: &TypedCard| match choice.rules.faces().value(card.number()) {
            value if value == card.number() => value.to_string(),
            _ => card.label(),
        };
        html! {
            <li data-testid="puzzle">
                <span class="tiles">{ for cards.iter().map(|card| html! { <span>{ face(card) }</span> }) }</span>
                <span class="blank">{ format!("= {target}") }</span>
            </li>
        }
    };
    let answer = |entry: &&Entry| html! { <li>{ for entry.example.map(expression) }{ format!(" = {target}") }</li> };
    let source = lang.sheet_source(lang.level_option(choice.level), seed);
    html! {
        <>
            <section class="sheet">
                <header><h2>{ lang.make(&target) }</h2><p>{ lang.name_and_date() }</p></header>
                <p>{ lang.instructions(choice.rules) }</p>
                <ol class="puzzles">{ for puzzles.iter().zip(0..).map(question) }</ol>
                <p class="source">{ &source }</p>
            </section>
            <section class="sheet answers">
                <header><h2>{ lang.answers() }</h2></header>
                <p>{ lang.answers_help() }</p>
                <ol>{ for puzzles.iter().map(answer) }</ol>
                <p class="source">{ source }</p>
            </section>
        </>
    }
}
