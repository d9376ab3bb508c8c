//! The pictures that answer. Before the guess, each shows only what the question is about.

use yew::prelude::*;

use super::charts::runs_chart;
use super::course::counting::{Part, rows};
use super::course::weights::{ALL_ALIKE, ALL_DIFFERENT, RACING, TWO_PAIRS, cards, orders};
use super::course::{LADDER, Picture};
use super::examples::{hand_of_24, niu_hands};
use super::{Lessons, Phase, Words};
use crate::format::{decimal, grouped, points, share};
use crate::link::Lang;
use crate::parts::simulation::{Figures, Scene, convergence};
use crate::questions::{Kind, Question};
use crate::widgets::Chips;
use crate::widgets::chart::{Chart, ChartPicture};
use crate::world::{Snapshot, World};

/// The ladder's intervals are drawn on a scale that reaches so far to each side of the first.
const LADDER_REACH: f64 = 0.2;

pub fn picture(
    picture: Picture,
    words: Option<&Words>,
    state: &Lessons,
    scene: &Snapshot<Scene>,
) -> Html {
    let Scene { world, row, lang, .. } = &**scene;
    let is_shown = state.phase() != Phase::Guessing;
    let chart = match picture {
        Picture::Convergence(_) | Picture::GuessedConvergence(_) | Picture::Comparison => {
            convergence(scene).map(|chart| in_plain_words(chart, scene))
        }
        Picture::HandOf24 => return hand_of_24(),
        Picture::NiuHands => return niu_hands(*lang),
        Picture::Point => return html! { <p class="board point">{words.map(|it| &it.answer)}</p> },
        Picture::Race => return race(scene),
        Picture::Orders => return all_orders(is_shown, *lang),
        Picture::Table(part) => return table(part, is_shown, world, *lang),
        Picture::Ladder => return ladder(is_shown, scene),
        Picture::Paths | Picture::Spread(_) | Picture::Intervals | Picture::Sightings => {
            let runs = world.work(state.runs_of_step()).report.unwrap_or_default();
            row.exact.and_then(|exact| runs_chart(picture, &runs, is_shown, exact, *lang))
        }
    };
    let Some(chart) = chart.map(Snapshot::new) else { return html! { <div class="chart" /> } };
    let on_tap = scene.guessing_by_tap(&chart).filter(|_| picture.takes_percentage());
    html! {
        <>
            if picture.trials().is_some() {
                <Figures {scene} />
            }
            <ChartPicture
                class={classes!(on_tap.is_some().then_some("guessing"))}
                {chart}
                fills_holder=true
                stop={None}
                on_point={Callback::noop()}
                on_tap={&on_tap}
            />
        </>
    }
}

/// Says what a trial is here, and shows a band only around the exact value.
fn in_plain_words(mut chart: Chart, Scene { study, row, lang, .. }: &Scene) -> Chart {
    chart.plot.x.title = match study.subject.question().map(|it| &it.kind) {
        Some(Kind::Series { .. }) => lang.evenings_axis(),
        Some(Kind::After { .. }) => lang.streaks_axis(),
        _ => lang.deals_axis(),
    };
    chart.plot.series.retain(|it| it.class != "band" || row.exact.is_some());
    for band in chart.plot.series.iter_mut().filter(|it| it.class == "band" && it.legend.is_some())
    {
        band.legend = Some(lang.usual_band());
    }
    chart
}

/// Draws a bar between two shares of its width.
fn bar(from: f64, to: f64) -> Html {
    let [x, width] = [from, to - from].map(|it| decimal(100.0 * it.clamp(0.0, 1.0), 2) + "%");
    html! { <svg class="length" aria-hidden="true"><rect {x} {width} height="100%" /></svg> }
}

fn race(Scene { driver, lang, .. }: &Scene) -> Html {
    let tally = driver.run.tally();
    let counts = [0, 1].map(|place| tally.hits(&[Question::FIRST_CONDITION + place]));
    let longest = counts[0].max(counts[1]).max(10) as f64;
    html! {
        <div class="board race">
            for (hand, count) in RACING.into_iter().zip(counts) {
                <div>
                    <Chips cards={cards(&hand)} as_numbers=true />
                    <b data-testid="race-count">{grouped(count)}</b>
                    {bar(0.0, count as f64 / longest)}
                </div>
            }
            <p>{lang.deals_so_far(tally.trials)}</p>
        </div>
    }
}

pub fn all_orders(is_shown: bool, lang: Lang) -> Html {
    let row = |hand| {
        let orders = orders(hand);
        let is_known = is_shown || hand == ALL_ALIKE;
        html! {
            <div>
                <p>
                    <Chips cards={cards(&hand)} as_numbers=true />
                    <b>{if is_known { lang.order_count(orders.len()) } else { "?".into() }}</b>
                </p>
                <ul class={classes!((!is_known).then_some("to-come"))}>
                    for order in orders {
                        <li>{order.map(|rank| rank.to_string()).concat()}</li>
                    }
                </ul>
            </div>
        }
    };
    html! { <div class="board orders">{for [ALL_ALIKE, TWO_PAIRS, ALL_DIFFERENT].map(row)}</div> }
}

fn formula(part: Part, lang: Lang) -> Html {
    let captions = match part {
        Part::FourOfAKind => vec![lang.factor_rank(), lang.factor_suits(), lang.factor_fifth()],
        Part::ThreeOfAKind => vec![lang.factor_rank(), lang.factor_suits(), lang.factor_others()],
        Part::Whole | Part::Nius | Part::Sum => Vec::new(),
    };
    let term = |sign: &str, number: u128, caption: Option<&String>| {
        html! { <span>{sign}<span><b>{grouped(number)}</b><small>{caption}</small></span></span> }
    };
    html! {
        <>
            for (place, factor) in part.factors().into_iter().enumerate() {
                {term(if place == 0 { "" } else { "×" }, factor, captions.get(place))}
            }
            if part.repeats() > 1 {
                {term("÷", part.repeats(), None)}
            }
            {term("=", part.count(), (part == Part::Nius).then(|| lang.factor_one_set()).as_ref())}
        </>
    }
}

pub fn table(part: Part, is_shown: bool, world: &World, lang: Lang) -> Html {
    let rows = rows(world).unwrap_or_default();
    let whole = Part::Whole.count();
    let row = |counted_in: Part, name: String, hands: u128| {
        let is_known = counted_in < part || (counted_in == part && is_shown);
        html! {
            <tr class={classes!((counted_in == part).then_some("current"))}>
                <th scope="row">{name}</th>
                <td>{if is_known { grouped(hands) } else if counted_in == part { "?".into() } else { String::new() }}</td>
                <td>{bar(0.0, if is_known { hands as f64 / whole as f64 } else { 0.0 })}</td>
            </tr>
        }
    };
    html! {
        <div class="board tally">
            if part != Part::Sum {
                <p class={classes!("formula", (!is_shown).then_some("to-come"))}>{formula(part, lang)}</p>
            }
            <table>
                <tbody>
                    {row(Part::Whole, lang.all_hands_row(), whole)}
                    for &(counted_in, topic, hands) in &rows {
                        {row(counted_in, lang.topic(topic), hands)}
                    }
                    if part == Part::Sum {
                        {row(Part::Sum, lang.sum_row(), rows.iter().map(|row| row.2).sum())}
                    }
                </tbody>
            </table>
        </div>
    }
}

fn ladder(is_shown: bool, Scene { driver, row, lang, .. }: &Scene) -> Html {
    let estimates = row.estimates(&driver.run);
    let at = |deals| estimates.iter().find(|it| it.trials == deals);
    let middle = at(LADDER[0]).map_or(0.5, |it| it.share);
    let place = |share: f64| 0.5 + (share - middle) / LADDER_REACH / 2.0;
    html! {
        <div class="board race">
            for (deals, decimals) in LADDER.into_iter().zip(0..) {
                <div>
                    <span>{if is_shown || deals == LADDER[0] { lang.deals_so_far(deals) } else { lang.more_deals() }}</span>
                    if let Some(it) = at(deals) {
                        <b>{lang.give_or_take(share(it.share, decimals), points(it.half_width()))}</b>
                        {bar(place(it.low), place(it.high))}
                    } else {
                        <b>{"?"}</b>
                        {bar(0.0, 0.0)}
                    }
                </div>
            }
            <p>{lang.ladder_help()}</p>
        </div>
    }
}
