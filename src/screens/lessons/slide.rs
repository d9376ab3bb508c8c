//! One step: its words, its picture, the guess, and the button that goes on.

use yew::prelude::*;

use super::course::{Choices, Picture};
use super::pictures::picture;
use super::{Action, Lessons, Phase, Place, Words};
use crate::parts::simulation::{GuessField, LastHand, Scene};
use crate::widgets::{Button, Problem, Sends};
use crate::world::Snapshot;

#[derive(Clone, PartialEq, Properties)]
pub struct SlideProps {
    pub state: Snapshot<Lessons>,
    pub scene: Snapshot<Scene>,
    pub act: Callback<Action>,
}

#[component]
pub fn Slide(props: &SlideProps) -> Html {
    let SlideProps { state, scene, act } = props;
    let Scene { world, driver, lang, .. } = &**scene;
    let Some((place, lesson, step)) = state.current() else { return html! { <div hidden=true /> } };
    let words = (lesson.script)(world, *lang).and_then(|all| all.into_iter().nth(place.step));
    let phase = state.phase();
    let is_answered = phase == Phase::Answered;
    html! {
        <div class="felt stage slide screen-only" data-testid="slide" data-state={format!("{phase:?}").to_lowercase()}>
            <div class="question">
                <h2>{(lesson.title)(world, *lang)}</h2>
                <p>{lang.step_of(place.step + 1, lesson.steps.len())}</p>
            </div>
            // Both texts keep their room, so that nothing moves when one gives way to the other.
            <div class="words" role="status">
                if step.picture == Picture::Point {
                    <p>{lang.the_point()}</p>
                } else if let Some(Words { question, answer, .. }) = &words {
                    <p class={classes!(is_answered.then_some("asked"))}>{question}</p>
                    <p class={classes!("moral", (!is_answered).then_some("to-come"))}>{answer}</p>
                } else {
                    <p>{lang.counting()}</p>
                }
            </div>
            {picture(step.picture, words.as_ref(), state, scene)}
            <div class="commentary">
                if driver.has_failed {
                    <Problem message={lang.simulation_failed()} />
                } else if let (Some(words), true) = (&words, step.picture.takes_guess()) {
                    {guess(words, props)}
                }
            </div>
            <div class="buttons run-buttons">
                <Button on_press={act.sending(Action::Back)}>{lang.step_back()}</Button>
                if step.picture.deals() {
                    <Button enabled={is_answered} on_press={act.sending(Action::DealAgain)}>{lang.again()}</Button>
                }
                <Button class="primary" test_id="forward" on_press={act.sending(Action::Forward)}>
                    {forward_words(place, step.picture, phase, scene)}
                </Button>
            </div>
        </div>
    }
}

fn forward_words(
    place: Place,
    picture: Picture,
    phase: Phase,
    Scene { driver, lang, .. }: &Scene,
) -> String {
    match (phase, picture, place.next()) {
        (Phase::Guessing, Picture::Table(_), _) => lang.count_them(),
        (Phase::Guessing, Picture::Orders, _) => lang.show_them(),
        (Phase::Guessing, ..) => lang.deal_them(),
        (Phase::Dealing, ..) if driver.has_failed => lang.try_again(),
        (Phase::Dealing, ..) => lang.faster(),
        (Phase::Answered, _, None) => lang.all_lessons(),
        (Phase::Answered, _, Some(next)) if next.step == 0 => lang.next_lesson(),
        (Phase::Answered, ..) => lang.step_on(),
    }
}

fn guess(words: &Words, SlideProps { state, scene, act }: &SlideProps) -> Html {
    match (&words.choices, state.phase()) {
        (Some(choices), _) => choice_buttons(choices, state, act),
        (None, Phase::Guessing) => html! { <GuessField {scene} /> },
        (None, Phase::Dealing) => html! { <div class="trial"><LastHand {scene} /></div> },
        (None, Phase::Answered) => html! { <p data-testid="ending">{scene.guess_result()}</p> },
    }
}

fn choice_buttons(choices: &Choices, state: &Lessons, act: &Callback<Action>) -> Html {
    let phase = state.phase();
    // Each step has buttons of its own, or the focus would stay on one and look like a guess.
    let step = state.current().map_or(0, |(place, ..)| place.step);
    let button = |(place, name): (usize, &String)| {
        let is_chosen = state.choice == Some(place);
        let (class, mark) = match phase {
            Phase::Answered if place == choices.right => ("right", "✓ "),
            Phase::Answered if is_chosen => ("wrong", "✗ "),
            _ => ("", ""),
        };
        html! {
            <Button key={format!("{step} {place}")} {class} test_id="choice" pressed={is_chosen} enabled={phase == Phase::Guessing} on_press={act.sending(Action::Choose(place))}>
                {mark}{name}
            </Button>
        }
    };
    html! { <div class="buttons even guesses">{for choices.names.iter().enumerate().map(button)}</div> }
}
