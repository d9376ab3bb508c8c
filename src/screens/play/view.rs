use yew::prelude::*;

use super::scores::{ScoreSettings, ScoresPanel};
use super::{Action, Play};
use crate::format::clock;
use crate::game::{Ending, Game, Judgement, Puzzle};
use crate::jobs::Answer;
use crate::link::{Lang, Practice, Reading, paths};
use crate::parts::daily::DailyButton;
use crate::parts::game::{GameAction, GameFelt, WaitingFelt};
use crate::parts::players::PlayerChooser;
use crate::parts::puzzle_settings::{GameChooser, GameSettings, LevelChoice, PatternChoice};
use crate::parts::rule_sets::{LinkedRules, RulesProps};
use crate::parts::solutions::Solutions;
use crate::screen::ScreenProps;
use crate::settings::PracticeEdit;
use crate::widgets::{
    Button, Checkbox, JobStatus, LargeButton, Problem, Sends, use_lang, use_page,
};
use crate::world::{Event, Snapshot, Status, World};

#[component]
pub fn View(props: &ScreenProps<Play>) -> Html {
    let lang = use_lang();
    let ScreenProps { state, world, act } = props;
    let control = RulesProps::of(&state.rules, world, act.reform(Action::Rules));
    let practice = control.rules;
    let to_rounds =
        use_page().send.sending(Event::Go(state.rules.handoff_to(paths::ROUNDS, world)));
    html! {
        <div class="split">
            <div class="stack tight">
                <div class="game-bar unseen-labels"><PlayerChooser {world} /><GameChooser ..control.clone() /><LevelChoice ..control.clone() /></div>
                <Felt ..props.clone() />
            </div>
            <div class="stack result">
                <div class="doors">
                    <DailyButton {world} />
                    <LargeButton name={lang.rounds_door()} detail={lang.rounds_door_detail()} test_id="rounds" on_press={to_rounds} />
                </div>
                <Commentary ..props.clone() />
                <ScoresPanel ..props.clone() />
                <GameSettings control={control.clone()}>
                    <div class="stack tight">
                        <p class="muted">{lang.level_help(practice)}</p>
                        <div class="fields"><PatternChoice ..control.clone() /></div>
                        <Checkbox checked={practice.with_unsolvable} on_change={control.editing(PracticeEdit::WithUnsolvable)}>
                            {lang.deal_unsolvable()}
                        </Checkbox>
                        <ScoreSettings ..props.clone() />
                    </div>
                </GameSettings>
            </div>
        </div>
    }
}

fn gains(game: &Game, state: &Play, world: &World, lang: Lang) -> Vec<String> {
    let shows_time = !world.records.preferences.hides_timer && game.elapsed_ms >= 100;
    let gains = [
        (game.points() > 0).then(|| lang.points_won(game.points())),
        shows_time.then(|| lang.seconds_of(game.elapsed_ms.into())),
        state.news.is_best_time.then(|| lang.new_best()),
        Some(lang.streak_of(world.records.scores.current.streak)),
        state.news.is_mastered.then(|| lang.mastered()),
    ];
    gains.into_iter().flatten().collect()
}

#[component]
fn Felt(ScreenProps { state, world, act }: &ScreenProps<Play>) -> Html {
    let lang = use_lang();
    let practice = state.rules.get();
    if let Some(game) = state.game() {
        let of_hand = game.puzzle.practice().without_drawn_target();
        return html! {
            <GameFelt
                game={game.clone()}
                {world}
                act={act.reform(Action::Game)}
                standing={lang.streak_of(world.records.scores.current.streak)}
                clock={(!world.records.preferences.hides_timer).then(|| clock(game.elapsed_ms.into()))}
                next={lang.next_puzzle()}
                gains={gains(game, state, world, lang)}
                skipped={state.skipped().cloned()}
            >
                <LinkedRules<Practice> ..RulesProps::of(&state.rules, world, act.reform(Action::Rules)) />
                if of_hand.rules != practice.rules {
                    <div class="linked-rules" data-testid="hand-rules">
                        <p>{lang.hand_keeps_its_rules(lang.rules_summary(of_hand.rules, of_hand.deal.draws_target))}</p>
                    </div>
                }
            </GameFelt>
        };
    }
    if let Some(entry) = &state.unplayable {
        let unread = entry.error().map(|it| lang.unread(&it, Reading::of_hand(practice.rules, 0)));
        let refused =
            Puzzle::new(entry.cards().into(), practice).err().map(|it| lang.puzzle_error(it));
        return html! {
            <Problem message={unread.or(refused).unwrap_or_default()}>
                <Button class="primary" test_id="deal" on_press={act.sending(Action::Game(GameAction::Next))}>{lang.deal()}</Button>
            </Problem>
        };
    }
    let title =
        if practice.deal.draws_target { "…".into() } else { lang.make(practice.rules.target()) };
    match state.puzzles().readiness(world).why_none(lang) {
        Some(message) => html! { <Problem {message} /> },
        None => html! {
            <WaitingFelt {title} {practice}>
                <JobStatus job={state.puzzles().job(world)} label={lang.grading()} />
            </WaitingFelt>
        },
    }
}

/// The rules until the hand is solved, and then its other solutions.
#[component]
fn Commentary(ScreenProps { state, world, act }: &ScreenProps<Play>) -> Html {
    let lang = use_lang();
    let Some(game) = state.game() else { return html! { <div hidden=true /> } };
    let solutions = game.solutions(world);
    let job = game.hint_state(world).filter(|hint| hint.status != Status::Done).or(solutions.state);
    let found = match game.judgement() {
        Some(Judgement::Right(Ending::Solved(latest))) if game.solution().is_some() => Some(latest),
        _ => game.solution(),
    };
    html! {
        <div class="panel">
            if state.news.all_were_played {
                <p class="notice" data-testid="all-played">{lang.all_played()}</p>
            }
            <JobStatus {job} label={lang.searching()} />
            if let Some((found, answer)) = found.zip(solutions.report) {
                <h3>
                    {if matches!(*answer, Answer::Solvable { is_complete: true, .. }) { lang.all_solutions() } else { lang.partial_list() }}
                </h3>
                <Solutions answer={Snapshot::from(answer.clone())} {found} unfolded={state.unfolded} on_unfold={act.reform(Action::Unfold)} />
            } else {
                <p>{lang.instructions(game.rules())}</p>
                if game.scores_near_misses() {
                    <p>{lang.near_miss_help()}</p>
                }
                <p class="muted for-keyboard">{lang.keys_help()}</p>
            }
        </div>
    }
}
