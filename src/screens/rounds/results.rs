//! How a round went: its result, a text to share, and each hand's time and answer.

use yew::prelude::*;

use super::Action;
use crate::game::{Game, Outcome, Round};
use crate::link::{Lang, Link, NamedGame, Source, paths};
use crate::parts::game::AnswerOf;
use crate::parts::players::PlayerChooser;
use crate::widgets::{Button, Chips, Go, Look, Sends, Share, use_lang, use_page};
use crate::world::{Event, Handoff, Snapshot, World};

struct Signs {
    class: &'static str,
    on_page: char,
    in_chat: char,
}

fn signs(outcome: Outcome) -> Signs {
    let (class, on_page, in_chat) = match outcome {
        Outcome::Solved => ("solved", '✓', '🟩'),
        Outcome::Helped => ("helped", '?', '🟨'),
        Outcome::Near => ("helped", '≈', '🟦'),
        Outcome::Unsolved => ("unsolved", '–', '⬜'),
    };
    Signs { class, on_page, in_chat }
}

#[derive(PartialEq, Properties)]
pub struct MarkProps {
    pub outcome: Outcome,
}

#[component]
pub fn Mark(&MarkProps { outcome }: &MarkProps) -> Html {
    let lang = use_lang();
    let Signs { class, on_page, .. } = signs(outcome);
    html! { <span class={classes!("hand-mark", class)} role="img" aria-label={lang.outcome_of_hand(outcome)}>{on_page}</span> }
}

#[derive(Clone, PartialEq, Properties)]
pub struct RoundProps {
    pub round: Round,
    pub world: Snapshot<World>,
    pub act: Callback<Action>,
}

/// Leads from an earlier day's puzzle to today's.
#[component]
pub fn PastDay(RoundProps { round, world, .. }: &RoundProps) -> Html {
    let lang = use_lang();
    let page = use_page();
    if round.plan.source.day().is_none_or(|day| day >= world.today()) {
        return html! { <div hidden=true /> };
    }
    html! {
        <div class="notice">
            <p>{lang.past_day(round.is_on_time)}</p>
            <Button on_press={page.send.sending(Event::Go(Handoff::Follow(Link::todays_puzzle(NamedGame::nearest(round.plan.practice())))))}>{lang.todays_puzzle()}</Button>
        </div>
    }
}

/// The text names no card and no answer.
fn challenge(round: &Round, lang: Lang) -> String {
    let squares: String = round.games.iter().map(|game| signs(game.outcome()).in_chat).collect();
    let title = lang.round_title(round.plan);
    let game = lang.round_game(round.plan);
    let score = lang.round_score(round.score(), round.plan);
    format!("Niu24 · {title} · {game}\n{squares}\n{score}\n{}", lang.same_hands())
}

fn standing(round: &Round, world: &World, lang: Lang) -> Option<String> {
    let rounds = &world.records.rounds;
    match round.plan.source {
        Source::Seeded(..) if round.is_best => Some(lang.new_best()),
        Source::Seeded(practice, _) => rounds
            .best(practice, round.plan.length)
            .map(|it| lang.your_best(lang.round_score(it, round.plan))),
        Source::Daily(day) | Source::DailyOf(_, day) => {
            let days = rounds.day_streak(world.today());
            (days > 0 && rounds.has_day(day)).then(|| lang.day_streak(days))
        }
        Source::Mistakes(_) => Some(lang.left_in_book(world.records.mistakes.0.len())),
    }
}

#[component]
pub fn Results(props: &RoundProps) -> Html {
    let lang = use_lang();
    let RoundProps { round, world, act } = props;
    let score = round.score();
    html! {
        <div class="split">
            <div class="stack">
                <div class={classes!("felt", "game", "over", round.is_best.then_some("celebrates"))} tabindex="-1">
                    <p>{format!("{} · {}", lang.round_title(round.plan), lang.round_game(round.plan))}</p>
                    <h2 data-testid="round-result" data-points={score.points.to_string()}>{lang.round_score(score, round.plan)}</h2>
                    <p class="gains">
                        if round.ran_out_of_time() {
                            <span>{lang.time_up()}</span>
                        }
                        if let Some(words) = standing(round, world, lang) {
                            <span data-testid="standing">{words}</span>
                        }
                    </p>
                    if let Some(rival) = round.rival {
                        <p class="rival" data-testid="rival">
                            {lang.against_rival(score.beats(rival), rival.beats(score), lang.round_score(rival, round.plan))}
                        </p>
                    }
                    <div class="buttons">
                        if !matches!(round.plan.source, Source::Mistakes(_)) {
                            <Share class="primary" link={round.plan.link().with_rival(Some(score))} message={challenge(round, lang)} words={lang.share()} />
                        }
                        if matches!(round.plan.source, Source::Seeded(..)) {
                            <Button on_press={act.sending(Action::Again)}>{lang.another_round()}</Button>
                        }
                        if !matches!(round.plan.source, Source::Mistakes(_)) {
                            <PlayerChooser {world} words={lang.someone_elses_turn()} />
                        }
                        <Button on_press={act.sending(Action::Leave)}>{lang.all_rounds()}</Button>
                    </div>
                </div>
                <PastDay ..props.clone() />
            </div>
            <div class="panel result">
                <ol class="hand-list">{for round.games.iter().map(|game| row(game, lang))}</ol>
                if round.games.iter().any(|game| world.records.mistakes.find(&game.puzzle).is_some()) {
                    <div class="buttons"><Go to={Handoff::Show(paths::MISTAKES)}>{lang.open_mistakes()}</Go></div>
                }
            </div>
        </div>
    }
}

fn row(game: &Game, lang: Lang) -> Html {
    let outcome = game.outcome();
    let cards = game.puzzle.cards();
    html! {
        <li data-testid="round-hand" data-outcome={signs(outcome).class}>
            <Mark {outcome} />
            <div>
                <Chips cards={cards.to_vec()} as_numbers={Look::counts_as_shown(cards, game.rules())} />
                <p><AnswerOf game={game.clone()} /></p>
            </div>
            <span class="muted">
                {lang.seconds_of(game.elapsed_ms.into())}
                if outcome != Outcome::Solved {
                    <small>{lang.outcome_of_hand(outcome)}</small>
                }
            </span>
        </li>
    }
}
