//! `#/niu/odds`: the chance of every category, counted and simulated.

use yew::prelude::*;

use super::endings::{endings, last_cards};
use super::house_rules::{HouseRules, use_house_rules};
use super::known_cards::{HandEntry, use_known_hand};
use super::rules_editor::rules_editor;
use crate::ui::components::Errors;
use crate::ui::navigation::{use_completed_link, use_navigator};
use crate::ui::text::use_lang;

/// Many tables show three cards before the rest.
const CARDS_SHOWN_EARLY: usize = 3;

#[component]
pub fn OddsPage() -> Html {
    let (navigator, lang) = (use_navigator(), use_lang());
    let HouseRules { rules, errors, link } = use_house_rules();
    let hand = use_known_hand(link.get("cards").unwrap_or_default(), &rules);
    use_completed_link(link);
    html! {
        <div class="stack">
            <Errors link={errors} />
            <div class="split compact">
                <HandEntry hand={hand.clone()} label={lang.known_cards()} deals={CARDS_SHOWN_EARLY} />
                { for hand.table().map(|table| last_cards(table, hand.endings(), lang)) }
                { rules_editor(&navigator, &rules, lang) }
            </div>
            if let Some(table) = hand.table() {
                { endings(table, hand.endings(), lang) }
            }
        </div>
    }
}
