//! What the projector shows, and the keys that work it.

use yew::prelude::*;

use super::{Action, Class, Reveals};
use crate::format::{clock, number};
use crate::game::Game;
use crate::link::Lang;
use crate::parts::game::{Piles, clue, verdict};
use crate::parts::simulation::PresentingBar;
use crate::screen::ScreenProps;
use crate::widgets::{
    Button, Dialog, Expression, Fraction, JobStatus, Operation, Problem, Sends, TextInput,
    WaysToShare, use_lang, use_remote,
};

/// These stand below the digits of the teams, and take a point away.
const MINUS_KEYS: &str = "qwertyui";

/// A presenter's remote sends Page Down and Page Up.
fn action_of(key: &str) -> Option<Action> {
    let team_among = |keys: &str| keys.chars().position(|it| key.parse() == Ok(it));
    match key {
        "pagedown" | "arrowright" => Some(Action::Forward),
        "pageup" | "arrowleft" => Some(Action::Back),
        "n" => Some(Action::NextHand),
        "o" => Some(Action::AnotherWay),
        "a" => Some(Action::GoToAnswer),
        "escape" => Some(Action::Present(false)),
        _ => team_among("12345678")
            .map(|team| Action::Points(team, 1))
            .or(team_among(MINUS_KEYS).map(|team| Action::Points(team, -1))),
    }
}

#[component]
pub fn Board(props: &ScreenProps<Class>) -> Html {
    let lang = use_lang();
    let ScreenProps { state, world, act } = props;
    use_remote(false, action_of, act.clone());
    html! {
        <section>
            <div class="classroom game" tabindex="-1" data-testid="class">
                if let Some(game) = state.game(world) {
                    {hand(&game, props, lang)}
                } else if state.is_over() {
                    {ending(props, lang)}
                } else if let Some(message) = state.puzzles().readiness(world).why_none(lang) {
                    <Problem {message} />
                } else {
                    <JobStatus job={state.puzzles().job(world)} label={lang.grading()} />
                }
                <ol class="teams">{for (0..state.teams.min(Class::MOST_TEAMS).into()).map(|it| team(it, props, lang))}</ol>
            </div>
            <PresentingBar
                keys={lang.paragraph(&[lang.class_keys(), if state.teams > 0 { lang.team_keys() } else { String::new() }])}
                on_leave={act.sending(Action::Present(false))}
            />
        </section>
    }
}

fn hand(game: &Game, ScreenProps { state, world, act }: &ScreenProps<Class>, lang: Lang) -> Html {
    let reveals = state.reveals(world);
    let (shown, way) = (state.turn.shown, state.turn.way);
    let (clues, count, ways) =
        reveals.as_ref().map_or((1, 1, 0), |it| (it.clues.len(), it.count(way), it.ways.len()));
    let forward = match shown {
        _ if state.is_solved(world) => lang.next_puzzle(),
        _ if shown < clues => lang.hint(),
        _ if shown < count => lang.show_a_step(),
        _ => lang.next_puzzle(),
    };
    let judged = state.judged(world);
    html! {
        <>
            <div class="goal">
                <h2>{lang.make(game.rules().target())}</h2>
                if state.seconds > 0 {
                    <b role="timer">{if state.ms_left() == 0 { lang.time_up() } else { clock((state.ms_left().div_ceil(1000) * 1000).into()) }}</b>
                }
                <span data-testid="stake">{format!("{} / {}", state.place + 1, state.count())}</span>
            </div>
            <Piles game={game.clone()} on_tap={Callback::noop()} />
            <div class="revealed" role="status" data-testid="revealed">
                if let Some((judgement, game)) = judged.as_ref().and_then(|it| Some((it.judgement()?, it))) {
                    {verdict(&judgement, game, &[], lang)}
                } else if shown == 0 {
                    <p class="task">{lang.instructions(game.rules())}</p>
                } else if let Some(reveals) = &reveals {
                    {revealed(reveals, state, game, lang)}
                }
            </div>
            <div class="buttons felt-buttons spoken unseen-labels">
                <TextInput
                    name="answer"
                    test_id="answer-input"
                    label={lang.pupils_answer()}
                    text={state.turn.typed.clone()}
                    placeholder={lang.pupils_answer()}
                    button={lang.check()}
                    selects_all={state.turn.is_judged}
                    on_input={act.reform(Action::Type)}
                    on_enter={act.reform(Action::Judge)}
                />
                <Button enabled={shown > 0 || state.place > 0} on_press={act.sending(Action::Back)}>{lang.step_back()}</Button>
                <Button enabled={shown >= count && way + 1 < ways} on_press={act.sending(Action::AnotherWay)}>{lang.another_way()}</Button>
                <Button test_id="deal" on_press={act.sending(Action::NextHand)}>{lang.skip()}</Button>
                <Button class="primary" test_id="forward" enabled={reveals.is_some()} on_press={act.sending(Action::Forward)}>{forward}</Button>
            </div>
        </>
    }
}

/// The hints give way to the steps.
fn revealed(reveals: &Reveals, state: &Class, game: &Game, lang: Lang) -> Html {
    let (shown, way) = (state.turn.shown, state.turn.way);
    let steps_shown = shown.saturating_sub(reveals.clues.len());
    let Some(&expr) = reveals.ways.get(way).filter(|_| steps_shown > 0) else {
        return html! { <ol>{for reveals.clues.iter().take(shown).map(|&it| html! { <li>{clue(it, game.rules(), lang)}</li> })}</ol> };
    };
    html! {
        <>
            <ol>
                for step in expr.steps().into_iter().take(steps_shown) {
                    <li><Operation left={step.left} op={step.op} right={step.right} />{" = "}<b><Fraction value={step.result} /></b></li>
                }
            </ol>
            if shown >= reveals.count(way) {
                <p>
                    <b><Expression {expr} />{format!(" =\u{A0}{}", number(game.rules().target()))}</b>
                    <small>{lang.way_of(way + 1, reveals.ways.len())}</small>
                </p>
            }
        </>
    }
}

fn ending(ScreenProps { state, act, .. }: &ScreenProps<Class>, lang: Lang) -> Html {
    let points = || state.points.iter().copied().take(state.teams.into());
    let best = points().max();
    let leaders = points().enumerate().filter(|&(_, it)| Some(it) == best);
    let leaders: Vec<_> = leaders.map(|(team, _)| lang.numbered_team(team + 1)).collect();
    html! {
        <div class="finale" data-testid="class-result">
            <h2>{lang.class_is_over()}</h2>
            if !leaders.is_empty() {
                <p>{lang.most_points(leaders.join(&lang.comma()))}</p>
            }
            <div class="buttons felt-buttons">
                <Button on_press={act.sending(Action::Back)}>{lang.step_back()}</Button>
                <Button on_press={act.sending(Action::ToWorksheet)}>{lang.as_worksheet()}</Button>
                <Dialog name="send-home" class="primary" title={lang.send_home()} opener={lang.send_home()}><WaysToShare link={state.homework_link()} /></Dialog>
            </div>
        </div>
    }
}

fn team(team: usize, ScreenProps { state, act, .. }: &ScreenProps<Class>, lang: Lang) -> Html {
    let name = lang.numbered_team(team + 1);
    html! {
        <li class="felt-buttons">
            <span>{&name}</span>
            <Button label={lang.one_less(&name)} on_press={act.sending(Action::Points(team, -1))}>{"−"}</Button>
            <strong data-testid="team-points">{number(state.points[team])}</strong>
            <Button label={lang.one_more(&name)} on_press={act.sending(Action::Points(team, 1))}>{"+"}</Button>
        </li>
    }
}
