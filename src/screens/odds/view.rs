use yew::prelude::*;

use super::charts::{ByDecks, BySize, ByTarget, ChartProps};
use super::tile_charts::TileCharts;
use super::{Action, Odds};
use crate::link::{Link, Pile, Practice, paths};
use crate::parts::puzzle_settings::CountingSettings;
use crate::parts::rule_sets::{LinkedRules, RulesProps};
use crate::parts::simulation::SimulationPanel;
use crate::screen::ScreenProps;
use crate::twenty_four::Limit;
use crate::widgets::{Go, use_lang};
use crate::world::{Handoff, Snapshot};

#[component]
pub fn View(ScreenProps { state, world, act }: &ScreenProps<Odds>) -> Html {
    let lang = use_lang();
    let control = RulesProps::of(&state.rules, world, act.reform(Action::Rules));
    let practice = control.rules;
    let count = state.count();
    let (report, counting) = count.as_ref().map_or((None, None), |count| count.odds(world));
    // Each of the further charts would give a hidden answer away.
    let odds =
        if state.simulation.classroom.hides_exact { None } else { report.and_then(Result::ok) };
    let first_charts = html! {
        if let Some(table) = odds.and(count.and_then(|count| count.table(world))) {
            <TileCharts table={Snapshot::from(table)} {practice} />
        }
    };
    let charted = odds.map(|odds| ChartProps { state: state.clone(), world: world.clone(), odds });
    let later_charts = html! {
        if let (Some(props), Pile::Cards | Pile::Digits) = (charted, practice.deal.pile) {
            if practice.deal.pile == Pile::Cards {
                <ByDecks ..props.clone() />
            }
            <BySize ..props.clone() />
            <ByTarget ..props />
        }
    };
    let of_deal = Link::to(paths::HANDS).with_puzzle_rules(practice.rules).with_deal(practice.deal);
    let every_hand = Handoff::Follow(of_deal);
    let settings = html! {
        <>
            if report.is_some() && practice.deal_for(Limit::Counting).is_err() {
                <p class="notice">{lang.only_simulated(practice.rules.most_cards(Limit::Counting))}</p>
            } else if report.is_some_and(|it| it.is_err()) {
                <p class="notice">{lang.odds_undecided()}</p>
            }
            <div class="buttons"><Go to={every_hand}>{lang.see_every_hand()}</Go></div>
            <CountingSettings control={control.clone()} limit={Limit::Simulating} />
        </>
    };
    html! {
        <SimulationPanel
            simulation={&state.simulation}
            {world}
            act={act.reform(Action::Run)}
            has_classroom=true
            {counting}
            note={html! { <LinkedRules<Practice> ..control /> }}
            other_game={html! { <Go class="other-game" to={Handoff::Show(paths::NIU_ODDS)}>{lang.odds_of_niu()}</Go> }}
            {settings}
            {first_charts}
            {later_charts}
        />
    }
}
