//! What the first screen offers beside its hand.

use niu24::link::Page;
use niu24::model::twenty_four::SolveAction;
use niu24::model::{Action, App};

use super::lobby::{daily_door, door};
use crate::ui::components::button;
use crate::ui::element::{El, Node};
use crate::ui::text::Lang;

pub fn offers(has_hand: bool, lang: Lang) -> Node {
    nodes![
        el!("button.primary", lang.try_it())
            .enabled_if(has_hand)
            .test_id("try")
            .on_press(Action::TryHand),
        button(lang.see_answers(), Action::Solve(SolveAction::HideAnswers(false)))
            .test_id("reveal"),
    ]
}

pub fn doors(app: &App, lang: Lang) -> El {
    el!(
        "div.doors.welcome.result",
        daily_door(app, lang),
        door(lang.niu_door(), lang.niu_door_detail(), Action::Show(Page::NiuHand)),
        door(lang.odds_door(), lang.odds_door_detail(), Action::Show(Page::Odds)),
    )
}
