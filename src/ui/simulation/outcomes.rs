//! The table of estimates beside exact values, and the run as CSV.

use niu24::cards::Chance;
use niu24::simulation::{Run, Tally};
use yew::prelude::*;

use super::{Row, Section};
use crate::ui::browser::save_csv;
use crate::ui::format::{self, decimal, percent, share};
use crate::ui::text::Lang;

pub fn table(
    section: &Section,
    tally: &Tally,
    charted: &str,
    decimals: usize,
    choose: &Callback<String>,
    lang: Lang,
) -> Html {
    let line = |(place, row): (usize, &Row)| {
        let (key, hits) = (row.key.clone(), tally.hits(&row.outcomes));
        let estimate = tally.estimate(&row.outcomes);
        let distance =
            estimate.zip(row.exact).and_then(|(it, exact)| it.errors_from(exact.to_f64()));
        html! {
            <tr
                class={(row.key == charted).then_some("charted")}
                data-testid={(place < section.tagged_rows).then_some("outcome")}
                data-outcome={row.key.clone()}
                data-exact={row.exact.map(|exact| exact.to_string())}
                data-hits={hits.to_string()}
                onclick={choose.reform(move |_| key.clone())}
            >
                <th scope="row"><button aria-pressed={(row.key == charted).to_string()}>{ &row.label }</button></th>
                <td>{ row.exact.map_or("—".into(), |exact| exact_value(exact, decimals, lang)) }</td>
                <td>
                    if let Some(estimate) = estimate {
                        { percent(Chance::new(hits.into(), tally.trials.into()), decimals) }
                        <small>{ format!("{}–\u{200B}{}", share(estimate.low, decimals).trim_end_matches('%'), share(estimate.high, decimals)) }</small>
                        <small>{ lang.hits(hits) }</small>
                    } else {
                        { "—" }
                    }
                </td>
                <td>{ distance.map_or("—".into(), |it| format::signed(it, 1)) }</td>
            </tr>
        }
    };
    html! {
        <table class="odds">
            <caption>{ &section.title }</caption>
            <thead>
                <tr>
                    <th scope="col">{ lang.outcome() }</th>
                    <th scope="col">{ lang.exact() }</th>
                    <th scope="col">{ lang.estimate() }<small>{ lang.interval() }</small></th>
                    <th scope="col">{ lang.distance() }</th>
                </tr>
            </thead>
            <tbody>{ for section.rows.iter().enumerate().map(line) }</tbody>
        </table>
    }
}

fn exact_value(exact: Chance, decimals: usize, lang: Lang) -> Html {
    html! {
        <>
            { percent(exact, decimals) }
            <small>{ format::ratio(exact) }</small>
            if let Some(count) = format::one_in(exact) {
                <small>{ lang.one_in(count) }</small>
            }
        </>
    }
}

pub fn footer(sections: &[Section], charted: &Section, run: &Run, lang: Lang) -> Html {
    let test = charted.chi_square(run.tally());
    let judged: u64 = charted.rows.iter().map(|row| run.tally().hits(&row.outcomes)).sum();
    let unjudged = if charted.is_partition { run.tally().trials - judged } else { 0 };
    let rows: Vec<Row> = sections.iter().flat_map(|section| section.rows.clone()).collect();
    let curve: Vec<Tally> = run.curve().cloned().collect();
    let is_empty = curve.is_empty();
    let export = Callback::from(move |_| {
        let mut lines =
            curve.iter().flat_map(|tally| rows.iter().filter_map(|row| csv_line(tally, row)));
        save_csv(
            "niu24-run.csv",
            "trials,outcome,hits,estimate,low,high,exact_count,exact_total",
            &mut lines,
        );
    });
    html! {
        <>
            <p class="muted">{ lang.table_help() }</p>
            if unjudged > 0 {
                <p class="notice" data-testid="undecided">{ lang.undecided_trials(format::grouped(unjudged)) }</p>
            }
            if let Some(test) = test {
                <p data-testid="chi-square">{ lang.chi_square_result(&test) }</p>
            }
            <button data-testid="export" disabled={is_empty} onclick={export}>{ lang.save_run() }</button>
        </>
    }
}

/// The exact value takes two columns: a spreadsheet would read `3/48` as a date.
fn csv_line(tally: &Tally, row: &Row) -> Option<String> {
    let estimate = tally.estimate(&row.outcomes)?;
    let shares =
        [estimate.share, estimate.low, estimate.high].map(|share| decimal(share, 14)).join(",");
    let exact =
        row.exact.map_or(",".into(), |exact| format!("{},{}", exact.count(), exact.total()));
    Some(format!("{},{},{},{shares},{exact}", tally.trials, row.key, tally.hits(&row.outcomes)))
}
