//! A round before its start and under way.

use yew::prelude::*;

use super::lobby::Lobby;
use super::results::{Mark, PastDay, Results, RoundProps};
use super::{Action, Rounds, next_hands};
use crate::format::clock;
use crate::game::{Game, Outcome, Round, Stage};
use crate::link::{Lang, Source};
use crate::parts::game::{GameFelt, WaitingFelt};
use crate::parts::players::PlayerChooser;
use crate::parts::puzzle_list::Readiness;
use crate::screen::ScreenProps;
use crate::widgets::{Button, JobStatus, Problem, Sends, use_lang};

/// The marks of so many hands fit beside the title.
const MOST_MARKS: usize = 10;

#[component]
pub fn View(props: &ScreenProps<Rounds>) -> Html {
    let lang = use_lang();
    let ScreenProps { state, world, act } = props;
    let Some(round) = state.round() else { return html! { <Lobby ..props.clone() /> } };
    let of_round = RoundProps { round: round.clone(), world: world.clone(), act: act.clone() };
    if round.is_over() {
        return html! { <Results ..of_round /> };
    }
    let over = round.games.len() - usize::from(round.game().is_some_and(|game| !game.is_over()));
    html! {
        <div class="stack tight narrow" data-testid="round">
            <div class="round-bar">
                <b>{lang.round_title(round.plan)}</b>
                if state.game().is_none() {
                    <PlayerChooser {world} />
                }
                <span class="hand-marks">
                    for game in &round.games[over.saturating_sub(MOST_MARKS)..over] {
                        <Mark outcome={game.outcome()} />
                    }
                </span>
                if state.game().is_some() {
                    <Button class="quiet" on_press={act.sending(Action::Pause)}>{lang.pause()}</Button>
                } else {
                    <Button class="quiet" on_press={act.sending(Action::Leave)}>{lang.all_rounds()}</Button>
                }
            </div>
            if let Some(game) = state.game() {
                <GameFelt
                    game={game.clone()}
                    {world}
                    act={act.reform(Action::Game)}
                    standing={standing(round, lang)}
                    clock={clock(time_to_show(round).into())}
                    next={if round.is_at_last_hand() { lang.see_result() } else { lang.next_puzzle() }}
                    gains={gains(game, round, state.is_mastered, lang)}
                    skipped={round.skipped().cloned()}
                />
            } else {
                <BeforeAHand ..props.clone() />
            }
            <PastDay ..of_round />
            if let Some(game) = state.game() {
                <p class="muted">{lang.instructions(game.rules())}</p>
                <p class="muted for-keyboard">{lang.keys_help()}</p>
                <JobStatus job={game.hint_state(world)} label={lang.searching()} />
            }
        </div>
    }
}

fn standing(round: &Round, lang: Lang) -> String {
    if round.plan.length.is_race() {
        lang.so_far(round.score().points, round.plan.counts_tile_points())
    } else {
        format!("{} / {}", round.games.len(), round.plan.length.hands)
    }
}

fn time_to_show(round: &Round) -> u32 {
    if round.plan.length.is_race() {
        round.ms_left().div_ceil(1000).saturating_mul(1000)
    } else {
        round.elapsed_ms()
    }
}

fn gains(game: &Game, round: &Round, is_mastered: bool, lang: Lang) -> Vec<String> {
    let was_helped = game.outcome() == Outcome::Helped;
    let gains = [
        round.plan.counts_tile_points().then(|| lang.points_won(game.points())),
        Some(if was_helped {
            lang.helped_is_not_counted()
        } else {
            lang.seconds_of(game.elapsed_ms.into())
        }),
        Some(lang.so_far(round.score().points, round.plan.counts_tile_points())),
        is_mastered.then(|| lang.mastered()),
    ];
    gains.into_iter().flatten().collect()
}

#[component]
fn BeforeAHand(ScreenProps { state, world, act }: &ScreenProps<Rounds>) -> Html {
    let lang = use_lang();
    let Some(round) = state.round() else { return html! { <div hidden=true /> } };
    let practice = round.plan.practice();
    let hands = next_hands(round);
    let is_of_mistakes = matches!(round.plan.source, Source::Mistakes(_));
    html! {
        <WaitingFelt title={lang.round_game(round.plan)} {practice}>
            if state.has_no_hands(world) {
                <Problem message={if is_of_mistakes { lang.no_mistakes() } else { lang.no_hand_fits() }} />
            } else if round.stage == Stage::NotStarted || state.is_paused {
                if let Some(rival) = round.rival {
                    <p class="rival" data-testid="rival">{lang.to_beat(lang.round_score(rival, round.plan))}</p>
                }
                <p>{lang.sentences(lang.round_task(round.plan), lang.sheet_instructions(practice.rules, practice.deal.draws_target))}</p>
                <p class="guidance">{lang.hints_cost()}</p>
                <div class="buttons">
                    <Button class="primary next" test_id="start-round" on_press={act.sending(Action::Start)}>
                        {if state.is_paused { lang.resume_round() } else { lang.start_round() }}
                    </Button>
                </div>
            }
            <JobStatus job={hands.and_then(|list| list.job(world))} label={lang.grading()} />
            if let Some(message) = hands.map(|it| it.readiness(world)).filter(|&it| it != Readiness::Ready).and_then(|it| it.why_none(lang)) {
                <Problem {message} />
            }
        </WaitingFelt>
    }
}
