//! Preparing a class's hands, and taking them to paper or home.

use yew::prelude::*;

use super::board::Board;
use super::{Action, Class};
use crate::link::Practice;
use crate::parts::puzzle_settings::{GameChooser, GameSettings, LevelChoice, PatternChoice};
use crate::parts::rule_sets::{LinkedRules, RulesProps};
use crate::screen::ScreenProps;
use crate::widgets::{Button, Dialog, Go, Select, Sends, Stepper, WaysToShare, use_lang};
use crate::world::Handoff;

const COUNTDOWN_SECONDS: [u16; 6] = [0, 15, 30, 60, 120, 180];

#[component]
pub fn View(props: &ScreenProps<Class>) -> Html {
    let lang = use_lang();
    let ScreenProps { state, world, act } = props;
    if state.is_presenting {
        return html! { <Board ..props.clone() /> };
    }
    let control = RulesProps::of(&state.rules, world, act.reform(Action::Rules));
    let mut countdowns = COUNTDOWN_SECONDS.to_vec();
    countdowns.extend(Some(state.seconds).filter(|it| !COUNTDOWN_SECONDS.contains(it)));
    let countdowns: Vec<_> = countdowns.into_iter().map(|it| (it, lang.countdown(it))).collect();
    let can_go_on = state.has_begun() && !state.is_over();
    html! {
        <div class="split">
            <div class="stack tight">
                <div class="felt lead-in">
                    <h2>{lang.class_tab()}</h2>
                    <p>{lang.class_help()}</p>
                    <div class="buttons">
                        if can_go_on {
                            <Button class="primary" test_id="go-on" on_press={act.sending(Action::Present(true))}>{lang.go_on_at_hand(state.place + 1)}</Button>
                        } else if state.is_over() {
                            <Button test_id="go-on" on_press={act.sending(Action::Present(true))}>{lang.see_final_score()}</Button>
                        }
                        <Button class={classes!((!can_go_on).then_some("primary"))} test_id="start" on_press={act.sending(Action::Start)}>
                            {if state.has_begun() { lang.start_afresh() } else { lang.start_round() }}
                        </Button>
                    </div>
                    <LinkedRules<Practice> ..control.clone() />
                </div>
                <div class="game-bar unseen-labels"><GameChooser ..control.clone() /><LevelChoice ..control.clone() /></div>
                <div class="panel tight">
                    <Stepper name="count" label={lang.puzzle_count()} value={state.count()} range={1..=Class::MOST_HANDS} on_set={act.reform(Action::Count)} />
                    <Stepper name="teams" label={lang.teams()} value={state.teams} range={0..=Class::MOST_TEAMS} on_set={act.reform(Action::Teams)} />
                    <div class="fields">
                        <Select<u16> label={lang.countdown_label()} options={countdowns} chosen={state.seconds} on_choose={act.reform(Action::Seconds)} />
                        <PatternChoice ..control.clone() />
                    </div>
                </div>
            </div>
            <div class="stack result">
                <div class="panel tight">
                    <p>{lang.same_class_hands()}</p>
                    <div class="buttons">
                        <Go to={Handoff::Follow(state.worksheet_link())}>{lang.as_worksheet()}</Go>
                        <Dialog name="send-home" title={lang.send_home()} opener={lang.send_home()}><WaysToShare link={state.homework_link()} /></Dialog>
                        <Button test_id="new-hands" on_press={act.sending(Action::NewHands)}>{lang.other_hands()}</Button>
                    </div>
                </div>
                <GameSettings {control} />
            </div>
        </div>
    }
}
