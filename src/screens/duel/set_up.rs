//! Who races, with what handicap, and to what score.

use yew::prelude::*;

use super::arena::Arena;
use super::{Action, Duels, Who};
use crate::game::Duel;
use crate::link::Practice;
use crate::parts::players::NewPlayer;
use crate::parts::puzzle_settings::{GameChooser, GameSettings, LevelChoice};
use crate::parts::rule_sets::{LinkedRules, RulesProps};
use crate::screen::ScreenProps;
use crate::settings::PracticeEdit;
use crate::widgets::{Button, Checkbox, Select, Sends, Stepper, use_lang};

const HANDICAP_SECONDS: [u8; 7] = [0, 2, 3, 5, 10, 15, 30];

#[component]
pub fn View(props: &ScreenProps<Duels>) -> Html {
    let lang = use_lang();
    let ScreenProps { state, world, act } = props;
    if state.shown().is_some() {
        return html! { <Arena ..props.clone() /> };
    }
    let control = RulesProps::of(&state.rules, world, act.reform(Action::Rules));
    let unfinished = state.duel.as_ref().filter(|duel| duel.winner().is_none());
    let scores = |duel: &Duel| duel.seats.iter().map(|it| it.score.to_string()).collect::<Vec<_>>();
    html! {
        <div class="split">
            <div class="stack tight">
                <div class="felt lead-in">
                    <h2>{lang.duel_tab()}</h2>
                    <p>{lang.duel_help()}</p>
                    <div class="buttons">
                        if let Some(duel) = unfinished {
                            <Button class="primary" test_id="go-on" on_press={act.sending(Action::Show(true))}>
                                {lang.labelled(lang.resume_round(), scores(duel).join(" – "))}
                            </Button>
                        }
                        <Button class={classes!(unfinished.is_none().then_some("primary"))} test_id="start" on_press={act.sending(Action::Start)}>
                            {if unfinished.is_some() { lang.new_duel() } else { lang.start_round() }}
                        </Button>
                    </div>
                    <LinkedRules<Practice> ..control.clone() />
                </div>
                <Lineup ..props.clone() />
                <div class="game-bar unseen-labels"><GameChooser ..control.clone() /><LevelChoice ..control.clone() /></div>
            </div>
            <div class="stack result">
                <div class="panel tight">
                    <Stepper name="goal" label={lang.points_to_win()} value={state.goal()} range={1..=Duels::MOST_GOAL} on_set={act.reform(Action::Goal)} />
                    <Checkbox checked={control.rules.with_unsolvable} on_change={control.editing(PracticeEdit::WithUnsolvable)}>
                        {lang.deal_unsolvable()}
                    </Checkbox>
                    <NewPlayer {world} />
                </div>
                <GameSettings {control} />
            </div>
        </div>
    }
}

#[component]
fn Lineup(ScreenProps { state, world, act }: &ScreenProps<Duels>) -> Html {
    let lang = use_lang();
    let people = |seat: usize| {
        let named = world.records.players.present();
        let mut people = vec![(Who::Guest, lang.numbered_player(seat))];
        people.extend(named.iter().map(|it| (Who::Named(it.id), it.name.clone())));
        people.extend((seat > 0).then(|| (Who::Computer, lang.computer())));
        people
    };
    let handicaps = HANDICAP_SECONDS.map(|seconds| (seconds, lang.handicap(seconds))).to_vec();
    html! {
        <div class="panel tight">
            <Stepper
                name="seats"
                label={lang.how_many_players()}
                value={state.seat_count()}
                range={Duels::FEWEST_SEATS..=Duel::MOST_SEATS as u8}
                on_set={act.reform(Action::Seats)}
            />
            for (seat, who) in state.lineup(world).into_iter().enumerate() {
                <div class="lineup unseen-labels">
                    <Select<Who> label={lang.seat_name(seat)} options={people(seat)} chosen={who} on_choose={act.reform(move |who| Action::Who(seat, who))} />
                    <Select<u8>
                        label={lang.labelled(lang.seat_name(seat), lang.handicap_label())}
                        options={handicaps.clone()}
                        chosen={state.handicaps[seat]}
                        on_choose={act.reform(move |seconds| Action::Handicap(seat, seconds))}
                    />
                </div>
            }
            <p class="muted">{lang.handicap_help()}</p>
        </div>
    }
}
