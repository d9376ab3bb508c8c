//! The choice of rounds, with what the player has reached in each.

use yew::prelude::*;

use super::{Action, Rounds};
use crate::link::{Length, Link, Practice, RoundPlan, Source, paths};
use crate::parts::daily::DailyButton;
use crate::parts::puzzle_settings::{GameChooser, GameSettings, LevelChoice};
use crate::parts::rule_sets::{LinkedRules, RulesProps};
use crate::screen::ScreenProps;
use crate::settings::{PracticeEdit, RuleSet};
use crate::widgets::{Button, LargeButton, Sends, use_lang, use_page};
use crate::world::{Event, Handoff};

#[component]
pub fn Lobby(props: &ScreenProps<Rounds>) -> Html {
    let lang = use_lang();
    let page = use_page();
    let ScreenProps { state, world, act } = props;
    let control = RulesProps::of(&state.rules, world, act.reform(Action::Rules));
    let practice = state.practice();
    let timed = |length: Length| {
        let plan = RoundPlan { source: Source::seeded(practice, 0), length };
        let best = world.records.rounds.best(practice, length);
        let detail = best.map_or_else(
            || lang.round_aim(length),
            |it| lang.your_best(lang.round_score(it, plan)),
        );
        html! { <LargeButton name={lang.round_title(plan)} {detail} test_id="new-round" on_press={act.sending(Action::New(length))} /> }
    };
    html! {
        <div class="split">
            <div class="stack">
                <div class="felt lobby">
                    if let Some(plan) = world.records.rounds.unfinished(world.today()) {
                        <LargeButton
                            name={lang.go_on()}
                            detail={format!("{} · {}", lang.round_title(plan), lang.round_game(plan))}
                            test_id="go-on"
                            on_press={act.sending(Action::Open(plan))}
                        />
                    }
                    <div class="doors">
                        <DailyButton {world} />
                        <LargeButton
                            name={lang.mistake_book()}
                            detail={lang.book_status(world.records.mistakes.0.len())}
                            test_id="mistakes"
                            on_press={page.send.sending(Event::Go(Handoff::Show(paths::MISTAKES)))}
                        />
                        {timed(Length::TEN_HANDS)}
                        {timed(Length::THREE_MINUTES)}
                    </div>
                    <LinkedRules<Practice> ..control.clone() />
                </div>
                <div class="stack tight">
                    <h2 class="minor">{lang.timed_rounds_use()}</h2>
                    <div class="game-bar unseen-labels"><GameChooser ..control.clone() /><LevelChoice ..control.clone() /></div>
                </div>
            </div>
            <div class="stack result">
                if !practice.deal.draws_target {
                    <SlowPatterns ..props.clone() />
                }
                <GameSettings {control} />
            </div>
        </div>
    }
}

#[component]
fn SlowPatterns(ScreenProps { state, world, .. }: &ScreenProps<Rounds>) -> Html {
    let lang = use_lang();
    let page = use_page();
    let paces = world.records.paces.under(state.practice());
    let practise = |pattern| {
        let practice = state.practice().edited(PracticeEdit::Pattern(Some(pattern)));
        page.send.sending(Event::Go(Handoff::Follow(Link::to(paths::PLAY).with_practice(practice))))
    };
    let Some(slowest) = paces.first() else { return html! { <div hidden=true /> } };
    html! {
        <div class="panel">
            <h2>{lang.your_patterns()}</h2>
            <p class="muted">{lang.slowest_pattern(lang.pattern(slowest.pattern))}</p>
            <ol class="hand-list">
                for pace in &paces {
                    <li data-testid="pace">
                        <div>
                            <b>{lang.pattern(pace.pattern)}</b>
                            <small>{lang.pace_of(lang.seconds_of(pace.median_ms.into()), pace.hands)}</small>
                        </div>
                        <Button on_press={practise(pace.pattern)}>{lang.practise()}</Button>
                    </li>
                }
            </ol>
        </div>
    }
}
