//! A duel under way. The device lies flat, so each of its two sides has the cards and the words.

use yew::prelude::*;

use super::touches::use_instant_touches;
use super::{Action, Duels};
use crate::game::{Duel, Failure, Judgement, Move, Phase};
use crate::link::Lang;
use crate::parts::game::{AnswerOf, Operators, Piles, key_of};
use crate::screen::ScreenProps;
use crate::widgets::{Button, CardRow, JobStatus, Look, Problem, Sends, use_keys, use_lang};

/// Seats take the near side and the far side in turn.
fn is_far(seat: usize) -> bool {
    seat % 2 == 1
}

fn name(duel: &Duel, seat: usize, lang: Lang) -> String {
    match duel.seats.get(seat) {
        Some(it) if it.is_computer => lang.computer(),
        it => it.and_then(|it| it.name.clone()).unwrap_or_else(|| lang.numbered_player(seat)),
    }
}

fn seconds(ms: u32) -> u32 {
    ms.div_ceil(1000)
}

#[component]
pub fn Arena(props: &ScreenProps<Duels>) -> Html {
    let lang = use_lang();
    let ScreenProps { state, act, .. } = props;
    let area = use_instant_touches();
    use_keys(Callback::from({
        let act = act.clone();
        move |press: KeyboardEvent| {
            // A key that is held down is a finger resting on the glass.
            let key = key_of(&press).or(press.key().parse().ok()).filter(|_| !press.repeat());
            if let Some(key) = key {
                if " /".contains(key) {
                    press.prevent_default();
                }
                act.emit(Action::Key(key));
            }
        }
    }));
    let Some(duel) = state.shown() else { return html! { <div hidden=true /> } };
    let seats = 0..duel.seats.len();
    let has_far_side = seats.clone().any(|seat| is_far(seat) && !duel.seats[seat].is_computer);
    let is_answered_from_far = matches!(duel.phase, Phase::Answering(seat) if is_far(seat));
    let buzzers = |far: bool| {
        let here = seats.clone().filter(|&seat| is_far(seat) == far);
        html! { <div class={classes!("buzzers", far.then_some("far"))}>{for here.map(|seat| buzzer(duel, seat, act, lang))}</div> }
    };
    html! {
        <div ref={area} class={classes!("arena", "game", has_far_side.then_some("two-sided"))} data-testid="duel">
            {buzzers(true)}
            if has_far_side {
                <div class={classes!("side", "far", is_answered_from_far.then_some("acting"))}>{side(duel, is_answered_from_far, props, lang)}</div>
            }
            <div class={classes!("side", (!is_answered_from_far).then_some("acting"))}>{side(duel, !is_answered_from_far, props, lang)}</div>
            {buzzers(false)}
            <div class="keys">
                <p>{lang.duel_keys()}</p>
                <Button test_id="leave" on_press={act.sending(Action::Show(false))}>{lang.leave_duel()}</Button>
            </div>
        </div>
    }
}

fn buzzer(duel: &Duel, seat: usize, act: &Callback<Action>, lang: Lang) -> Html {
    let player = &duel.seats[seat];
    let is_live = matches!(duel.phase, Phase::Open | Phase::Answering(_));
    let has_the_hand = [Phase::Answering(seat), Phase::Settled(Some(seat))].contains(&duel.phase);
    let note = match duel.locked_ms(seat) {
        _ if player.has_tried => "✗".into(),
        ms @ 1.. if is_live && !player.is_computer => lang.wait_seconds(seconds(ms)),
        _ if duel.may_buzz(seat) => lang.got_it(),
        _ => String::new(),
    };
    // It is never disabled, since a press that comes at the same moment as another still counts.
    html! {
        <Button
            class={classes!("buzzer", format!("seat-{}", seat + 1), (!duel.may_buzz(seat)).then_some("idle"))}
            test_id="buzzer"
            pressed={has_the_hand}
            on_press={act.sending(Action::Buzz(seat))}
        >
            <span class="name">{name(duel, seat, lang)}</span>
            <strong data-testid="duel-score">{format!("{} / {}", player.score, duel.goal)}</strong>
            <span>
                {note}
                if let (Some(key), false) = (Duels::BUZZER_KEYS.get(seat), player.is_computer) {
                    <kbd>{key.to_ascii_uppercase()}</kbd>
                }
            </span>
        </Button>
    }
}

fn words(duel: &Duel, props: &ScreenProps<Duels>, lang: Lang) -> String {
    let name = |seat| name(duel, seat, lang);
    let rules = duel.game.as_ref().map_or(props.state.practice.rules, |game| game.rules());
    let failure = duel.last_failure.map(|(seat, failure)| match failure {
        Failure::TooSlow => lang.was_too_slow(name(seat)),
        Failure::WrongValue => lang.made_another_number(name(seat)),
        Failure::WrongClaim => lang.claimed_wrongly(name(seat)),
    });
    match (duel.phase, duel.winner()) {
        (_, Some(seat)) => lang.wins_the_duel(name(seat)),
        (Phase::Countdown, _) => lang.get_ready(),
        (Phase::Open, _) => match failure {
            Some(failure) => lang.sentences(failure, lang.others_may_make(rules.target())),
            None => lang.make(rules.target()),
        },
        (Phase::Answering(seat), _) => match duel.game.as_ref().and_then(|game| game.judgement()) {
            Some(Judgement::Wrong(mistake)) => lang.mistake(&mistake, rules),
            _ => lang.labelled(name(seat), lang.make(rules.target())),
        },
        (Phase::Settled(Some(seat)), _) => lang.gets_the_point(name(seat)),
        (Phase::Settled(None), _) => {
            lang.paragraph(&[failure.unwrap_or_default(), lang.nobody_scores()])
        }
    }
}

/// Only the side that `is_acting` has the board. The other looks on.
fn side(duel: &Duel, is_acting: bool, props: &ScreenProps<Duels>, lang: Lang) -> Html {
    let ScreenProps { state, world, act } = props;
    let play = act.reform(Action::Move);
    let is_answering = matches!(duel.phase, Phase::Answering(_));
    let game = duel.game.as_ref().filter(|_| duel.phase != Phase::Countdown);
    let button = |test_id: &'static str, class: &'static str, words: String, action: Action| {
        html! { <Button {class} test_id={is_acting.then_some(test_id)} on_press={act.sending(action)}>{words}</Button> }
    };
    let practice = state.practice;
    html! {
        <>
            <p class="call" role={is_acting.then_some("status")} data-testid={is_acting.then_some("prompt")}>
                {words(duel, props, lang)}
                if let (Some(ms), true) = (duel.ms_left(), is_answering) {
                    <b role="timer">{seconds(ms)}</b>
                }
            </p>
            if let Some(game) = game {
                if is_acting && !matches!(duel.phase, Phase::Settled(_)) {
                    <Piles game={game.clone()} on_tap={play.reform(Move::Tap)} />
                } else {
                    <CardRow cards={game.puzzle.cards().to_vec()} unknown=0 look={Look::of(game.puzzle.cards(), game.rules(), practice.deal)} />
                }
                if let Phase::Settled(_) = duel.phase {
                    <p class="call"><AnswerOf game={game.clone()} /></p>
                } else if is_answering && is_acting {
                    <Operators game={game.clone()} on_choose={play.reform(Move::Choose)} />
                }
            } else if let (None, Some(message)) = (&duel.game, state.puzzles().readiness(world).why_none(lang)) {
                <Problem {message} />
            } else {
                <CardRow unknown={practice.deal.hand_size()} look={Look::of(&[], practice.rules, practice.deal)} />
                if duel.game.is_none() {
                    <JobStatus job={state.puzzles().job(world)} label={lang.grading()} />
                }
            }
            <div class="buttons felt-buttons">
                if duel.winner().is_some() {
                    {button("start", "primary", lang.another_duel(), Action::Start)}
                } else if let Phase::Settled(_) = duel.phase {
                    {button("deal", "primary", lang.next_puzzle(), Action::NextHand)}
                } else if duel.phase == Phase::Open {
                    {button("give-up", "", lang.nobody_knows(), Action::GiveUp)}
                } else if is_answering && is_acting {
                    {button("undo", "", lang.undo(), Action::Move(Move::Undo))}
                    {button("no-solution", "", lang.no_solution(), Action::Move(Move::ClaimImpossible))}
                }
            </div>
        </>
    }
}
