//! The stage: the question, the two figures, the chart and Start, all in view together.

use yew::prelude::*;

use super::commentary::Commentary;
use super::figures::Figures;
use super::scene::{Scene, SceneProps};
use crate::format::{grouped, share};
use crate::parts::simulation::{Phase, RunAction, Topic};
use crate::questions::Kind;
use crate::widgets::chart::{Chart, ChartPicture, PaperChart, use_saving};
use crate::widgets::{Button, Select, Sends};
use crate::world::Snapshot;

#[derive(PartialEq, Properties)]
pub struct StageProps {
    pub scene: Snapshot<Scene>,
    pub chart: Snapshot<Chart>,
    /// This link stands beside the question.
    pub other_game: Html,
    /// This stands under the question.
    pub children: Html,
}

#[component]
pub fn Stage(StageProps { scene, chart, other_game, children }: &StageProps) -> Html {
    let Scene { simulation, study, driver, row, decimals, lang, .. } = &**scene;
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
        simulation.classroom.clone(),
    );
    use_effect_with(news, move |_| cursor.set(None));

    let on_tap = scene.guessing_by_tap(chart);
    // Only a run at rest is announced, so that a screen reader is not flooded.
    let at_rest = if is_running { None } else { driver.run.tally().estimate(&row.outcomes) };
    let announcement = at_rest.map(|it| {
        lang.estimate_after(lang.topic(row.topic), grouped(it.trials), share(it.share, *decimals))
    });
    html! {
        <div class="felt stage">
            <div class="question">
                {other_game.clone()}
                <h2>{lang.question(&study.subject, row.topic)}</h2>
                <p>{lang.subject(&study.subject)}</p>
                {children.clone()}
            </div>
            if study.rows().len() > 1 {
                <Choices {scene} />
            }
            <Figures {scene} />
            <ChartPicture
                class={classes!("screen-only", on_tap.is_some().then_some("guessing"))}
                fills_holder=true
                {chart}
                {stop}
                on_tap={&on_tap}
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
    let Scene { study, row, lang, act, .. } = &**scene;
    let topics: Vec<_> =
        study.rows().iter().map(|(_, row)| (row.topic, lang.topic(row.topic))).collect();
    html! {
        <div class="buttons choices unseen-labels">
            <Select<Topic> label={lang.outcome()} options={topics} chosen={row.topic} on_choose={act.reform(RunAction::Chart)} />
            if scene.has_classroom {
                <GuessButton {scene} />
            }
        </div>
    }
}

#[component]
pub fn GuessButton(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { simulation, driver, lang, act, .. } = &**scene;
    let is_hidden = simulation.classroom.hides_exact;
    html! {
        <Button
            class={classes!((is_hidden && driver.phase == Phase::Done).then_some("primary"))}
            on_press={act.sending(RunAction::HideExact(!is_hidden))}
        >
            {if is_hidden { lang.reveal() } else { lang.guess_first() }}
        </Button>
    }
}

#[component]
fn RunButtons(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { simulation, study, driver, lang, act, .. } = &**scene;
    let is_series =
        study.subject.question().is_some_and(|it| matches!(it.kind, Kind::Series { .. }));
    let (words, action) = scene.main_action();
    let is_done = driver.phase == Phase::Done;
    html! {
        <div class="buttons run-buttons">
            <Button class={classes!((!is_done).then_some("primary"))} test_id="start" enabled={!is_done} on_press={act.sending(action)}>
                {words}
            </Button>
            <Button enabled={scene.can_step()} on_press={act.sending(RunAction::Step(1))}>{if is_series { lang.one_trial() } else { lang.deal_count(1) }}</Button>
            if !driver.has_failed {
                <Button
                    class={classes!((is_done && !simulation.classroom.hides_exact).then_some("primary"))}
                    enabled={driver.phase != Phase::Idle}
                    on_press={act.sending(RunAction::TryAgain)}
                >
                    {lang.again()}
                </Button>
            }
            // A question has the button beside its sentence, which is not presented.
            if study.subject.question().is_some() && simulation.is_presenting() {
                <GuessButton {scene} />
            }
        </div>
    }
}
