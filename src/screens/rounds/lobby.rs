//! The ways to play, with what the player has reached in each.

use yew::prelude::*;

use super::{Action, Rounds};
use crate::link::{Length, Practice, RoundPlan, Source, paths};
use crate::parts::daily::DailyButton;
use crate::parts::players::PlayerChooser;
use crate::parts::puzzle_settings::{GameChooser, GameSettings, LevelChoice};
use crate::parts::rule_sets::{LinkedRules, RulesProps};
use crate::screen::ScreenProps;
use crate::widgets::{LargeButton, Sends, use_lang, use_page};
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
    let door = |path, test_id: &'static str, name: String, detail: String| {
        html! { <LargeButton {name} {detail} {test_id} on_press={page.send.sending(Event::Go(Handoff::Show(path)))} /> }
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
                        {door(paths::DUEL, "duel-door", lang.duel_tab(), lang.duel_detail())}
                        {door(paths::CLASS, "class-door", lang.class_tab(), lang.class_detail())}
                        {timed(Length::TEN_HANDS)}
                        {timed(Length::THREE_MINUTES)}
                        <DailyButton {world} />
                        <LargeButton
                            name={lang.mistake_book()}
                            detail={lang.book_status(world.records.mistakes.0.len())}
                            test_id="mistakes"
                            on_press={page.send.sending(Event::Go(Handoff::Show(paths::MISTAKES)))}
                        />
                    </div>
                    {door(paths::PROGRESS, "progress-door", lang.progress_tab(), lang.progress_detail())}
                    <LinkedRules<Practice> ..control.clone() />
                </div>
                <div class="stack tight">
                    <h2 class="minor">{lang.timed_rounds_use()}</h2>
                    <div class="game-bar unseen-labels"><PlayerChooser {world} /><GameChooser ..control.clone() /><LevelChoice ..control.clone() /></div>
                </div>
            </div>
            <div class="stack result">
                <GameSettings {control} />
            </div>
        </div>
    }
}
