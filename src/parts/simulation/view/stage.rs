//! The stage: the question, the two figures, the chart and Start, all in view together.

use yew::prelude::*;

use super::commentary::Commentary;
use super::scene::{Scene, SceneProps};
use crate::cards::Chance;
use crate::format::{grouped, one_in, percent, ratio, share};
use crate::link::Guess;
use crate::parts::simulation::{Phase, RunAction, Topic};
use crate::widgets::chart::{Chart, ChartPicture, PaperChart, use_saving};
use crate::widgets::{Button, Select, Sends};
use crate::world::{Snapshot, Status};

/// A longer fraction would not fit under its figure. The table has them all.
const LARGEST_TOTAL_SHOWN: u128 = 9_999_999;

#[derive(PartialEq, Properties)]
pub struct StageProps {
    pub scene: Snapshot<Scene>,
    pub chart: Snapshot<Chart>,
    /// This stands under the question.
    pub children: Html,
}

#[component]
pub fn Stage(StageProps { scene, chart, children }: &StageProps) -> Html {
    let Scene { simulation, study, driver, row, decimals, lang, act, .. } = &**scene;
    let is_running = simulation.is_running();
    use_saving(chart);

    // A point that was read gives way to whatever the run has to say next.
    let cursor = use_state_eq(|| None);
    let stop = *cursor;
    let point = cursor.setter();
    let news = (
        driver.phase,
        row.topic,
        (!is_running).then(|| driver.trials()),
        simulation.lesson.clone(),
    );
    use_effect_with(news, move |_| cursor.set(None));

    let takes_guess = simulation.lesson.hides_exact && driver.trials() == 0;
    let on_tap = takes_guess.then(|| {
        let chart = chart.clone();
        let percent = move |height: f64| (chart.plot.y.value_at(height) * 100.0).round() as u32;
        act.reform(move |height| RunAction::Guess(Some(Guess::percent(percent(height)))))
    });
    // Only a run at rest is announced, so that a screen reader is not flooded.
    let at_rest = if is_running { None } else { driver.run.tally().estimate(&row.outcomes) };
    let announcement = at_rest.map(|it| {
        lang.estimate_after(lang.topic(row.topic), grouped(it.trials), share(it.share, *decimals))
    });
    html! {
        <div class="felt stage">
            <div class="question">
                <h2>{lang.question(&study.subject, row.topic)}</h2>
                <p>{lang.subject(&study.subject)}</p>
                {children.clone()}
            </div>
            <Choices {scene} />
            <Figures {scene} />
            <ChartPicture
                class={classes!("screen-only", takes_guess.then_some("guessing"))}
                fills_holder=true
                {chart}
                {stop}
                {on_tap}
                on_point={move |stop| point.set(stop)}
            />
            // Printing pauses a run, so its frames need not be drawn twice.
            if !is_running {
                <PaperChart {chart} />
            }
            <Commentary {scene} {chart} {stop} />
            <RunButtons {scene} />
            <p class="unseen" role="status">{announcement.unwrap_or_default()}</p>
        </div>
    }
}

#[component]
fn Choices(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { simulation, study, driver, row, lang, act, .. } = &**scene;
    let topics: Vec<_> =
        study.rows().iter().map(|(_, row)| (row.topic, lang.topic(row.topic))).collect();
    let is_hidden = simulation.lesson.hides_exact;
    html! {
        <div class="buttons choices unseen-labels">
            <Select<Topic> label={lang.outcome()} options={topics} chosen={row.topic} on_choose={act.reform(RunAction::Chart)} />
            if scene.is_for_lessons {
                <Button
                    class={classes!((is_hidden && driver.phase == Phase::Done).then_some("primary"))}
                    on_press={act.sending(RunAction::HideExact(!is_hidden))}
                >
                    {if is_hidden { lang.reveal() } else { lang.guess_first() }}
                </Button>
            }
        </div>
    }
}

/// Gives the exact value and the note under it.
fn exact_figure(scene: &Scene) -> (String, String) {
    let lang = scene.lang;
    match (scene.row.exact, scene.counting.map(|job| job.status)) {
        (Some(exact), _) => {
            let fraction = (exact.total() <= LARGEST_TOTAL_SHOWN).then(|| ratio(exact));
            (
                percent(exact, scene.decimals),
                one_in(exact).map(|it| lang.one_in(it)).or(fraction).unwrap_or_default(),
            )
        }
        _ if scene.simulation.lesson.hides_exact => ("?".into(), lang.hidden()),
        _ if matches!(scene.row.topic, Topic::Best(_)) => ("—".into(), lang.simulated_only()),
        (_, Some(Status::Working(None))) => ("…".into(), lang.counting()),
        (_, Some(Status::Working(Some(done)))) => {
            ("…".into(), lang.counted_share(share(done.into(), 0)))
        }
        (_, Some(Status::Stopped | Status::Failed)) => ("—".into(), lang.not_counted()),
        _ => ("…".into(), String::new()),
    }
}

/// In a comparison, the pinned run's two values stand under the current one's.
#[component]
fn Figures(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { simulation, driver, row, decimals, lang, .. } = &**scene;
    let trials = driver.trials();
    let hits = driver.run.tally().hits(&row.outcomes);
    let estimate = match trials {
        0 => ("—".into(), String::new()),
        _ => (
            percent(Chance::new(hits.into(), trials.into()), *decimals),
            lang.hits_of(grouped(hits), grouped(trials)),
        ),
    };
    let figure = |id: &'static str, label: String, (value, note): (String, String)| {
        html! {
            <p class={id} data-testid={id}>
                <span>{label}</span>
                <strong class={classes!((value.len() > 7).then_some("long"))}>{&value}</strong>
                <span>{note}</span>
            </p>
        }
    };
    let pinned = simulation.comparison().zip(scene.run_names()).map(|(pinned, (_, name))| {
        let estimate =
            pinned.estimates.last().map_or("…".into(), |it| share(it.share, *decimals));
        lang.pinned_figures(
            name,
            estimate,
            pinned.exact.map_or("?".into(), |it| percent(it, *decimals)),
        )
    });
    html! {
        <div class="pair">
            {figure("estimate", lang.estimate(), estimate)}
            {figure("exact", lang.exact(), exact_figure(scene))}
            if let Some(words) = pinned {
                <p class="pinned"><span>{words}</span></p>
            }
        </div>
    }
}

#[component]
fn RunButtons(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { simulation, driver, lang, act, .. } = &**scene;
    let (words, action) = scene.main_action();
    let is_done = driver.phase == Phase::Done;
    html! {
        <div class="buttons run-buttons">
            <Button class={classes!((!is_done).then_some("primary"))} test_id="start" enabled={!is_done} on_press={act.sending(action)}>
                {words}
            </Button>
            <Button enabled={scene.can_step()} on_press={act.sending(RunAction::Step(1))}>{lang.deal_count(1)}</Button>
            if !driver.has_failed {
                <Button
                    class={classes!((is_done && !simulation.lesson.hides_exact).then_some("primary"))}
                    enabled={driver.phase != Phase::Idle}
                    on_press={act.sending(RunAction::TryAgain)}
                >
                    {lang.again()}
                </Button>
            }
        </div>
    }
}
