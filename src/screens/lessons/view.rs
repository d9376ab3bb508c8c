use yew::prelude::*;

use super::handout::Handout;
use super::slide::{Slide, SlideProps};
use super::{Action, LESSONS, Lessons, Place};
use crate::parts::simulation::{PresentingBar, RemoteKey, RunAction, Scene};
use crate::screen::ScreenProps;
use crate::widgets::{Button, JobStatus, LargeButton, Sends, use_lang, use_remote};
use crate::world::Snapshot;

/// A key moves the guess by so many percentage points.
const GUESS_STEP: i32 = 5;

#[component]
pub fn View(props: &ScreenProps<Lessons>) -> Html {
    let lang = use_lang();
    let ScreenProps { state, world, act } = props;
    let scene = Scene::of(&state.simulation, world, act.reform(Action::Run), lang);
    if let Some(scene) = scene {
        return html! { <OpenLesson {state} scene={Snapshot::new(scene)} {act} /> };
    }
    html! {
        <div class="stack narrow">
            <p>{lang.lessons_help()}</p>
            <div class="doors listed">
                for (lesson, it) in LESSONS.iter().enumerate() {
                    <LargeButton
                        name={lang.numbered(lesson + 1, (it.title)(world, lang))}
                        detail={(it.summary)(lang)}
                        test_id="lesson"
                        on_press={act.sending(Action::Open(Some(Place { lesson, step: 0 })))}
                    />
                }
            </div>
        </div>
    }
}

/// A presenter's remote sends Page Down and Page Up.
fn action_of(key: &str) -> Option<Action> {
    Some(match key {
        " " | "pagedown" | "arrowright" => Action::Forward,
        "pageup" | "arrowleft" => Action::Back,
        "1" | "a" => Action::Choose(0),
        "2" | "b" => Action::Choose(1),
        "3" | "c" => Action::Choose(2),
        "escape" => Action::Run(RunAction::Present(false)),
        _ => return None,
    })
}

/// Only where there is a guess to move do these two keys not scroll the page.
fn action_with_percentage(key: &str) -> Option<Action> {
    let moving = |step| Some(Action::Run(RunAction::Key(RemoteKey::MoveGuess(step))));
    match key {
        "arrowup" => moving(GUESS_STEP),
        "arrowdown" => moving(-GUESS_STEP),
        _ => action_of(key),
    }
}

#[component]
fn OpenLesson(props: &SlideProps) -> Html {
    let SlideProps { state, scene, act } = props;
    let Scene { world, lang, .. } = &**scene;
    let is_presenting = state.simulation.is_presenting();
    let keys = if state.takes_percentage() { action_with_percentage } else { action_of };
    use_remote(is_presenting, keys, act.clone());
    let present = |is_on| act.sending(Action::Run(RunAction::Present(is_on)));
    let is_ready =
        state.current().is_some_and(|(_, lesson, _)| (lesson.script)(world, *lang).is_some())
            && !world.work(state.runs_of_handout()).is_working();
    html! {
        <section class={classes!((!is_presenting).then_some("stack"))}>
            <Slide ..props.clone() />
            if is_presenting {
                <PresentingBar keys={lang.lesson_keys(if state.takes_percentage() { "↑ ↓" } else { "1 2 3" })} on_leave={present(false)} />
            } else {
                <div class="buttons even lesson-tools screen-only">
                    <Button on_press={act.sending(Action::Open(None))}>{lang.all_lessons()}</Button>
                    <Button on_press={present(true)}>{lang.present()}</Button>
                    <Button enabled={is_ready} on_press={act.sending(Action::Print)}>{lang.print_handout()}</Button>
                </div>
                <JobStatus job={world.unfinished_job()} label={lang.counting()} />
            }
            <Handout state={state.clone()} world={world.clone()} />
        </section>
    }
}
