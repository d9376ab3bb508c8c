use yew::prelude::*;

use crate::format::shortened;
use crate::link::{Link, NamedGame, RoundPlan};
use crate::widgets::{LargeButton, Sends, use_lang, use_page};
use crate::world::{Event, Handoff, Snapshot, World};

#[derive(PartialEq, Properties)]
pub struct DailyButtonProps {
    pub world: Snapshot<World>,
}

/// Leads to the daily puzzle of the player's game, and says how the days in a row stand.
#[component]
pub fn DailyButton(DailyButtonProps { world }: &DailyButtonProps) -> Html {
    let lang = use_lang();
    let page = use_page();
    let rounds = &world.records.rounds;
    let today = world.today();
    let game = NamedGame::nearest(world.records.puzzle_rules.chosen.unwrap_or_default());
    let is_over = rounds.find(RoundPlan::daily(today, game)).is_some_and(|round| round.is_over());
    let streak = if is_over && !rounds.has_day(today) { 0 } else { rounds.day_streak(today) };
    let player = world.records.players.name_of(world.records.player());
    html! {
        <LargeButton
            name={player.map_or(lang.daily(), |name| lang.labelled(lang.daily(), shortened(name, 12)))}
            detail={lang.daily_status(is_over, streak)}
            test_id="daily"
            on_press={page.send.sending(Event::Go(Handoff::Follow(Link::todays_puzzle(game))))}
        />
    }
}
