use yew::prelude::*;

use super::details::Details;
use super::form::SentenceForm;
use super::{Action, Ask, Form, Sentence};
use crate::jobs::Subject;
use crate::link::{Lang, Practice, paths};
use crate::niu::{Deck, HouseRules};
use crate::parts::house_rules::RulesFold;
use crate::parts::puzzle_settings::CountingSettings;
use crate::parts::rule_sets::{LinkedRules, RulesProps};
use crate::parts::simulation::{GuessButton, Scene, SimulationPanel};
use crate::questions::{Game, Question};
use crate::screen::ScreenProps;
use crate::settings::{HouseEdit, RulesAction};
use crate::twenty_four::Limit;
use crate::widgets::{Button, Checkbox, Go, LargeButton, Select, Sends, use_lang};
use crate::world::{Handoff, Snapshot};

#[component]
pub fn View(props: &ScreenProps<Ask>) -> Html {
    let lang = use_lang();
    let ScreenProps { state, world, act } = props;
    let (note, rules) = rules_controls(props);
    let (other_path, other_name) = match state.is_niu {
        true => (paths::ASK_24, lang.game_24()),
        false => (paths::ASK_NIU, lang.game_niu()),
    };
    let other_game = html! { <Go class="other-game" to={Handoff::Show(other_path)}>{lang.ask_about(other_name)}</Go> };
    let Some(sentence) = &state.sentence else {
        return html! {
            <div class="stack narrow">
                <div class="heading-row">
                    <h2>{lang.ask_about(if state.is_niu { lang.game_niu() } else { lang.game_24() })}</h2>
                    {other_game}
                </div>
                <p>{lang.ask_help()}</p>
                {note}
                {samples(props, lang)}
                {rules}
            </div>
        };
    };
    let question = state.question();
    let forms: Vec<_> = Form::all(state.is_niu).map(|form| (form, form.name(lang))).collect();
    let panel = html! {
        <SimulationPanel
            simulation={&state.simulation}
            {world}
            act={act.reform(Action::Run)}
            has_classroom=true
            counting={question.as_ref().and_then(|it| it.answer(world).counting)}
            {note}
            settings={rules}
            details={Callback::from(|scene| html! { <Details {scene} /> })}
        />
    };
    if state.simulation.is_presenting() {
        return panel;
    }
    html! {
        <div class="asking">
            <div class="felt screen-only">
                <div class="buttons unseen-labels">
                    <Select<Form> label={lang.kind_of_question()} options={forms} chosen={sentence.form} on_choose={act.reform(Action::Form)} />
                    if let Some(scene) = Scene::of(&state.simulation, world, act.reform(Action::Run), lang) {
                        <GuessButton scene={Snapshot::new(scene)} />
                    }
                </div>
                <SentenceForm {state} sentence={sentence.clone()} {act} />
                if let Some(question) = question.filter(|it| !it.is_possible()) {
                    {impossible(question, act, lang)}
                }
            </div>
            {panel}
            <div class="stack screen-only">
                <div class="heading-row"><h2>{lang.more_questions()}</h2>{other_game}</div>
                {samples(props, lang)}
            </div>
        </div>
    }
}

/// Names the rules that make a condition impossible, and offers the deck that has its J, Q or K.
fn impossible(question: Question, act: &Callback<Action>, lang: Lang) -> Html {
    let with_faces = match &question.game {
        Game::Niu(rules) => Some(Game::Niu(rules.clone().with_deck(Deck::FiftyTwo))),
        Game::TwentyFour(..) | Game::AgainstBanker(_) => None,
    };
    let needs_faces =
        with_faces.is_some_and(|game| Question { game, ..question.clone() }.is_possible());
    let switch = Action::HouseRules(RulesAction::TryOut(HouseEdit::Deck(Deck::FiftyTwo)));
    html! {
        <div class="impossible" role="status" data-testid="question" data-state="impossible">
            <b>{lang.impossible_condition()}</b>
            <p>{lang.subject(&Subject::Question(question))}</p>
            if needs_faces {
                <Button on_press={act.sending(switch)}>{lang.switch_to_52()}</Button>
            }
        </div>
    }
}

/// Gives the note on whose rules are in force, and the controls that change them.
fn rules_controls(ScreenProps { state, world, act }: &ScreenProps<Ask>) -> (Html, Html) {
    if state.is_niu {
        let control = RulesProps::of(&state.house_rules, world, act.reform(Action::HouseRules));
        (html! { <LinkedRules<HouseRules> ..control.clone() /> }, html! { <RulesFold ..control /> })
    } else {
        let control = RulesProps::of(&state.puzzle_rules, world, act.reform(Action::PuzzleRules));
        (
            html! { <LinkedRules<Practice> ..control.clone() /> },
            html! { <CountingSettings {control} limit={Limit::Counting} /> },
        )
    }
}

fn samples(ScreenProps { state, act, .. }: &ScreenProps<Ask>, lang: Lang) -> Html {
    let sample = |(place, sentence): (usize, Sentence)| {
        let game = state.game()?;
        let topic = sentence.topic(&game);
        let name = lang.asked(&sentence.question(game)?, lang.outcome_in_question(topic));
        let on_press = act.sending(Action::Sample(place));
        Some(
            html! { <LargeButton {name} detail={sentence.form.name(lang)} test_id="sample" {on_press} /> },
        )
    };
    html! {
        <>
            <Checkbox checked={state.guesses_first} on_change={act.reform(Action::GuessFirst)}>{lang.let_me_guess()}</Checkbox>
            <div class="doors listed">{for Sentence::samples(state.is_niu).into_iter().enumerate().filter_map(sample)}</div>
        </>
    }
}
