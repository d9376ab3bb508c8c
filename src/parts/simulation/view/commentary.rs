//! The lines under the chart. They say the one thing that matters most just now.

use yew::prelude::*;

use super::ending::{ending, shortfall};
use super::scene::{Scene, SceneProps};
use super::trial::{LastHand, LastTrial, ThrownAway};
use crate::format::clock;
use crate::link::{Guess, Pace};
use crate::parts::simulation::{Phase, RunAction, natural_rival};
use crate::widgets::chart::{Chart, Readout};
use crate::widgets::{Button, Field, InputKind, Problem, Sends};
use crate::world::Snapshot;

#[derive(PartialEq, Properties)]
pub struct CommentaryProps {
    pub scene: Snapshot<Scene>,
    pub chart: Snapshot<Chart>,
    /// The reader is pointing at this stop of the chart.
    pub stop: Option<usize>,
}

#[component]
pub fn Commentary(CommentaryProps { scene, chart, stop }: &CommentaryProps) -> Html {
    let Scene { simulation, world, driver, lang, act, .. } = &**scene;
    let is_reading = stop.is_some_and(|stop| stop < chart.stops.len());
    let is_done = driver.phase == Phase::Done;
    let comparison = scene.comparison_words();
    let differs = simulation.comparison().is_some_and(|it| it.differs());
    let state = if differs { "differ" } else { "open" };
    html! {
        <div class="commentary">
            if driver.has_failed {
                <Problem message={lang.simulation_failed()}>
                    <Button on_press={act.sending(RunAction::Start)}>{lang.try_again()}</Button>
                </Problem>
            } else if let Some(ms) = driver.stalled_ms(world.now()) {
                <p class="hard-hand" data-testid="waiting">{lang.hard_hand(clock(ms))}<span class="busy" /></p>
            } else if is_reading && !simulation.is_running() {
                <Readout {chart} stop={*stop} />
            } else if let Some(words) = scene.guess_result() {
                <p data-testid="ending">{words}</p>
                if let Some(words) = comparison {
                    <p data-testid="comparison" data-state={state}>{words}</p>
                } else if simulation.is_pinned_itself() && !simulation.is_running() {
                    <InvitationToCompare {scene} />
                }
            } else if simulation.is_pinned_itself() && !simulation.is_running() {
                <InvitationToCompare {scene} />
            } else if simulation.classroom.hides_exact && driver.trials() == 0 && !driver.is_busy() {
                <GuessField {scene} />
            } else if driver.trials() > 0 && simulation.is_readable() {
                <div class="trial" data-testid="trial">
                    <ThrownAway {scene} />
                    <LastTrial {scene} />
                    if let (Some(words), true) = (comparison, driver.trials() > 100) {
                        <p data-testid="comparison" data-state={state}>{words}</p>
                    }
                </div>
            } else if let Some(words) = comparison {
                <p data-testid="comparison" data-state={state}>
                    {words}
                    if let (Some(words), true) = (shortfall(scene), is_done) {
                        {" "}{words}
                    }
                </p>
            } else if is_done {
                <p data-testid="ending">{ending(scene)}</p>
            } else if driver.trials() > 0 {
                <div class="trial">
                    <LastHand {scene} />
                    if simulation.settings.pace == Pace::Watch {
                        {lang.speeding_up()}
                    }
                </div>
            } else {
                <p>{lang.press_start()}</p>
            }
        </div>
    }
}

#[component]
pub fn GuessField(SceneProps { scene }: &SceneProps) -> Html {
    let lang = scene.lang;
    let check = move |text: String| {
        (!text.trim().is_empty() && Guess::read(&text).is_none()).then(|| lang.guess_error())
    };
    html! {
        <Field
            name="guess"
            label={lang.your_guess()}
            value={scene.simulation.classroom.guess.map(|guess| guess.to_string()).unwrap_or_default()}
            kind={InputKind::Decimal}
            {check}
            on_apply={scene.act.reform(|text: String| RunAction::Guess(Guess::read(&text)))}
        />
    }
}

#[component]
fn InvitationToCompare(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { study, lang, act, .. } = &**scene;
    let ours = lang.subject(&study.subject);
    let rival = natural_rival(&study.subject)
        .and_then(|rival| lang.difference(&lang.subject(&rival), &ours));
    html! {
        <div class="invitation">
            <p>{lang.pinned_help()}</p>
            if let Some(name) = rival {
                <Button test_id="compare" on_press={act.sending(RunAction::Compare)}>{lang.compare_with(name)}</Button>
            }
        </div>
    }
}
