//! What stands right under the stage: how far the run has come, more to do with it, and its settings.

use yew::prelude::*;

use super::scene::{Scene, SceneProps};
use crate::format::{clock, grouped};
use crate::link::{HalfWidth, Number, Pace};
use crate::parts::simulation::{Phase, RunAction};
use crate::simulation::Sampler;
use crate::widgets::chart::SaveMenu;
use crate::widgets::{Button, Checkbox, Fold, JobStatus, NumberField, Select, Sends, options};

#[component]
pub fn Tools(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { simulation, world, driver, lang, act, .. } = &**scene;
    html! {
        <div class="panel tools">
            <Progress {scene} />
            <div class="buttons even">
                if scene.has_classroom {
                    <Button on_press={act.sending(RunAction::Present(true))}>{lang.present()}</Button>
                    if simulation.classroom.pin.is_some() {
                        <Button on_press={act.sending(RunAction::Unpin)}>{lang.unpin()}</Button>
                    } else if scene.study.subject.question().is_none() {
                        <Button enabled={driver.trials() > 0} on_press={act.sending(RunAction::Pin)}>{lang.pin()}</Button>
                    }
                }
                <SaveMenu>
                    <Button test_id="export" enabled={driver.trials() > 0} on_press={act.sending(RunAction::Export)}>{lang.save_run()}</Button>
                    if scene.has_classroom {
                        <Button on_press={act.sending(RunAction::Print)}>{lang.print()}</Button>
                    }
                </SaveMenu>
            </div>
            if let Some(version) = simulation.other_sampler() {
                <p class="notice" data-testid="other-sampler">{lang.other_sampler(version, Sampler::VERSION)}</p>
            }
            <JobStatus job={simulation.pinned_job(world)} label={lang.dealing()} />
        </div>
    }
}

#[component]
fn Progress(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { simulation, world, driver, lang, .. } = &**scene;
    let done = driver.trials();
    let expected = simulation.expected_trials();
    let count = match simulation.settings.precision {
        Some(precision) => lang.trials_until(grouped(done), lang.precision(Some(precision))),
        None => lang.trials_of(grouped(done), grouped(expected)),
    };
    let mut facts = Vec::new();
    // At the watching pace, the speed is only the clock's.
    if simulation.settings.pace == Pace::Max {
        facts.extend(driver.speed(world.now()).map(|speed| lang.speed(speed)));
    }
    facts.extend(
        driver.remaining_ms(expected, world.now()).map(|ms| lang.time_left(clock(ms + 999.0))),
    );
    let all = if driver.phase == Phase::Done { done } else { expected };
    html! {
        <div class="run-progress">
            <progress aria-label={lang.trials()} max={all.to_string()} value={done.to_string()} />
            <b data-testid="progress">{count}</b>
            <span class="muted">{facts.join(" · ")}</span>
        </div>
    }
}

#[component]
pub fn RunSettings(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { simulation, world, driver, lang, act, .. } = &**scene;
    let seed = driver.plan.seed;
    let set_pace =
        act.reform(|is_full| RunAction::Pace(if is_full { Pace::Max } else { Pace::Watch }));
    html! {
        <Fold name="run-settings" title={lang.run_settings()} summary={lang.run_settings_summary()}>
            <div class="buttons">
                <Checkbox checked={simulation.settings.pace == Pace::Max} on_change={set_pace}>{lang.full_speed()}</Checkbox>
                <Checkbox checked={simulation.settings.shows_whole_run} on_change={act.reform(RunAction::ShowWholeRun)}>
                    {lang.whole_run()}
                </Checkbox>
            </div>
            <div class="buttons">
                <Button enabled={scene.can_step()} on_press={act.sending(RunAction::Step(100))}>{lang.deal_count(100)}</Button>
                <Button on_press={act.sending(RunAction::Replay)}>{lang.replay()}</Button>
                <Button enabled={simulation.can_lengthen()} on_press={act.sending(RunAction::Lengthen)}>{lang.lengthen()}</Button>
                if simulation.has_earlier_runs() {
                    <Button on_press={act.sending(RunAction::ClearEarlierRuns)}>{lang.clear_earlier()}</Button>
                }
            </div>
            <div class="fields">
                <NumberField
                    number={Number::Trials}
                    value={i128::from(simulation.settings.limit())}
                    on_set={act.reform(|it: Option<i128>| RunAction::Trials(it.map(|it| it as u64)))}
                />
                <Select<Option<HalfWidth>>
                    label={lang.stop_at_precision()}
                    options={options(|it| lang.precision(it))}
                    chosen={simulation.settings.precision}
                    on_choose={act.reform(RunAction::Precision)}
                />
                <NumberField
                    number={Number::Seed}
                    value={i128::from(seed)}
                    on_set={act.reform(|it: Option<i128>| RunAction::Seed(it.map(|it| it as u64)))}
                />
                <NumberField
                    number={Number::Workers}
                    value={simulation.workers(world) as i128}
                    on_set={act.reform(|it: Option<i128>| RunAction::Workers(it.map(|it| it as usize)))}
                />
            </div>
            <p class="muted">{lang.seed_help()}</p>
        </Fold>
    }
}
