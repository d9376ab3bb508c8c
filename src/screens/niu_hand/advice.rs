//! With three or four cards: whether to bid for the bank.

use yew::prelude::*;

use super::{Action, NiuHand};
use crate::format::{percent, ratio, signed};
use crate::niu::HeadToHead;
use crate::parts::bank_advice::{Advice, BankOdds};
use crate::parts::known_hand::HandSuitQuestion;
use crate::parts::niu_cards::duel_table_head;
use crate::screen::ScreenProps;
use crate::widgets::{JobStatus, Select, use_lang};

/// This stands on the felt. A question about a suit takes the place of the figures.
#[component]
pub fn BankAdvice(ScreenProps { state, world, act }: &ScreenProps<NiuHand>) -> Html {
    let lang = use_lang();
    let odds = state.bank_odds(world);
    let words = |advice| match advice {
        Advice::Take => lang.take_the_bank(),
        Advice::Pass => lang.pass_the_bank(),
        Advice::Even => lang.either_way(),
    };
    let counts: Vec<_> =
        (1..=state.most_opponents()).map(|count| (count, lang.opponent_count(count))).collect();
    html! {
        <>
            <div role="status">
                if let Some(odds) = odds {
                    <h2
                        data-testid="bank-advice"
                        data-advice={odds.advice().name()}
                        data-points={format!("{}/{}", odds.as_player.total_points, odds.as_player.win.total())}
                    >
                        {words(odds.advice())}
                    </h2>
                } else {
                    <h2>{"…"}</h2>
                }
            </div>
            if state.hand.asked_card().is_some() {
                <HandSuitQuestion hand={state.hand.clone()} act={act.reform(Action::Hand)} />
            } else {
                <div class="line figures-line unseen-labels">
                    <p>
                        if let Some(odds) = odds {
                            {lang.wins_share(percent(odds.as_player.win, 1))}
                            <br />
                            {lang.points_each_way(signed(odds.as_player.expected_points(), 2), signed(odds.bankers_points(), 2))}
                        }
                    </p>
                    <Select<usize> label={lang.opponents()} options={counts} chosen={state.opponents()} on_choose={act.reform(Action::Opponents)} />
                </div>
            }
        </>
    }
}

/// The figures behind the advice, and what it takes for granted.
#[component]
pub fn BankDetails(ScreenProps { state, world, .. }: &ScreenProps<NiuHand>) -> Html {
    let lang = use_lang();
    let odds = state.bank_odds(world);
    let line = |name: String, duel: Option<HeadToHead>, points: Option<f64>| {
        html! {
            <tr>
                <th scope="row">{name}</th>
                for share in duel.map_or([None; 3], |it| [it.win, it.draw, it.loss].map(Some)) {
                    <td>{share.map_or("…".into(), |it| percent(it, 2))}</td>
                }
                <td>{points.map_or("…".into(), |it| signed(it, 3))}</td>
            </tr>
        }
    };
    html! {
        <div class="stack">
            <h2>{lang.bank_question()}</h2>
            <table class="figures-table">
                {duel_table_head(lang)}
                <tbody>
                    {line(lang.as_player(), odds.map(|it| it.as_player), odds.map(|it| it.as_player.expected_points()))}
                    {line(lang.as_banker(), odds.map(|it| it.as_banker), odds.map(BankOdds::bankers_points))}
                </tbody>
            </table>
            <p class="muted">
                {lang.paragraph(&[
                    lang.bank_assumptions(state.opponents()),
                    odds.map(|it| lang.wins_in(ratio(it.as_player.win))).unwrap_or_default(),
                ])}
            </p>
            for work in state.duels(world) {
                <JobStatus job={work.state} label={lang.counting()} />
            }
        </div>
    }
}
