//! What stands below the stage: the answer in full, and where it comes from.

use yew::prelude::*;

use crate::format::{grouped, percent, ratio, share, whole_signed};
use crate::link::Lang;
use crate::parts::simulation::{Answer, Scene, SceneProps};
use crate::questions::{Bar, Goal, Kind, Probability, Question, SeriesAnswer};
use crate::widgets::chart::{Axis, Chart, ChartFigure, Mark, Plot, Source};
use crate::widgets::use_lang;
use crate::world::Snapshot;

/// With more, writing a chance out of 10³⁰ could overflow.
const DECIMALS: usize = 7;

#[component]
pub fn Details(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { simulation, world, study, driver, lang, .. } = &**scene;
    let Some(question) = study.subject.question() else { return html! { <div hidden=true /> } };
    let Answer { probability, unconditional, series, is_undecided, .. } = question.answer(world);
    let is_hidden = simulation.classroom.hides_exact;
    let probability = probability.filter(|_| !is_hidden);
    let tally = driver.run.tally();
    let undecided = tally.trials - tally.hits(&[Question::YES, Question::NO]);
    let words = match probability {
        Some(probability) => in_full(probability, scene),
        None if is_hidden => lang.answer_is_hidden(),
        None if is_undecided => lang.odds_undecided(),
        None => lang.answer_not_counted(),
    };
    html! {
        <div class="panel outcomes">
            <h2 class="unseen">{lang.results()}</h2>
            <p
                class="answer-in-full"
                data-testid="question"
                data-exact={probability.map(Probability::written)}
                data-hits={tally.hits(&[Question::YES]).to_string()}
            >
                {words}
            </p>
            if let (Some((_, meeting)), false) = (unconditional, is_hidden) {
                <p>{lang.how_given(percent(meeting, 2))}</p>
            }
            if let Kind::Series { goal, deals } = question.kind {
                <p>{lang.how_series(deals)}</p>
                if let (Some(series), false) = (series, is_hidden) {
                    <Totals
                        series={Snapshot::from(series)}
                        {goal}
                        source={lang.subject(&study.subject) + " · Niu24"}
                        file_name={study.file_name(scene.row.topic)}
                        title={if goal.counts_hits() { lang.hits_chart_title(lang.topic(scene.row.topic), deals) } else { lang.totals_chart_title(deals) }}
                    />
                }
            }
            if undecided > 0 {
                <p class="notice" data-testid="undecided">{lang.undecided_questions(grouped(undecided))}</p>
            }
        </div>
    }
}

fn in_full(probability: Probability, Scene { study, lang, .. }: &Scene) -> String {
    let Probability { chance, is_rounded, .. } = probability;
    match study.extreme {
        Some(extreme) if is_rounded => lang.extreme_in_full(extreme),
        _ if is_rounded => lang.answer_rounded(percent(chance, DECIMALS)),
        _ if chance.count() == 0 => lang.answer_never(),
        _ if chance.count() == chance.total() => lang.answer_always(),
        _ => lang.answer_as_fraction(ratio(chance), percent(chance, 4)),
    }
}

/// None of these changes while a run goes on, so the chart is drawn once.
#[derive(PartialEq, Properties)]
struct TotalsProps {
    series: Snapshot<SeriesAnswer>,
    goal: Goal,
    title: String,
    source: String,
    file_name: String,
}

#[component]
fn Totals(props: &TotalsProps) -> Html {
    match totals_chart(props, use_lang()) {
        Some(chart) => {
            html! { <div class="screen-only"><ChartFigure chart={Snapshot::new(chart)} /></div> }
        }
        None => html! { <div hidden=true /> },
    }
}

fn totals_chart(props: &TotalsProps, lang: Lang) -> Option<Chart> {
    let bars = props.series.bars.clone();
    let (lowest, highest) = (bars.first()?.first, bars.last()?.last);
    // A bar that joins several totals is as tall as their mean.
    let height = |bar: &Bar| bar.share / f64::from(bar.last - bar.first + 1);
    let outline = |is_reached: bool| {
        let edges = |bar: &Bar| {
            let top = if bar.is_reached == is_reached { height(bar) } else { 0.0 };
            [(f64::from(bar.first) - 0.5, 0.0, top), (f64::from(bar.last) + 0.5, 0.0, top)]
        };
        Mark::Band(bars.iter().flat_map(edges).collect())
    };
    let counts_hits = props.goal.counts_hits();
    let across = if counts_hits { lang.times_axis() } else { lang.points_axis() };
    let mut plot = Plot {
        x: Axis::whole(across, i64::from(lowest) - 1, i64::from(highest) + 1),
        y: Axis::percent(0.0, bars.iter().map(height).fold(0.0, f64::max) * 1.08),
        series: vec![
            outline(true).named("bar", lang.totals_asked_for()),
            outline(false).named("exact-bar", lang.other_totals()),
        ],
    };
    // One total among hundreds would be too thin to see.
    if let Some(bar) = bars.iter().find(|bar| bar.is_reached && props.goal == Goal::Level) {
        plot.series
            .push(Mark::Lines(vec![vec![(0.0, 0.0), (0.0, height(bar))]]).styled("estimate"));
    }
    let written =
        move |total: i32| if counts_hits { total.to_string() } else { whole_signed(total.into()) };
    Some(Chart {
        name: "totals-chart",
        title: props.title.clone(),
        summary: lang.totals_summary(),
        source: Source { words: props.source.clone(), file_name: props.file_name.clone() },
        plot,
        stops: bars
            .iter()
            .map(|bar| (f64::from(bar.first + bar.last) / 2.0, height(bar)))
            .collect(),
        describe: Box::new(move |stop| {
            let Bar { first, last, share: chance, .. } = bars[stop];
            let totals = if first == last {
                written(first)
            } else {
                format!("{} … {}", written(first), written(last))
            };
            lang.labelled(totals, share(chance, 2))
        }),
    })
}
