//! `#/niu`: name a hand, or give the odds of a partly known one.

use niu24::niu::HAND_SIZE;
use yew::prelude::*;

use super::endings::{endings, last_cards};
use super::house_rules::{HouseRules, use_house_rules};
use super::known_cards::{HandEntry, dealt_hand, use_known_hand};
use super::result::HandResult;
use super::rules_editor::rules_editor;
use crate::ui::components::Errors;
use crate::ui::navigation::{use_completed_link, use_navigator};
use crate::ui::text::use_lang;

#[component]
pub fn HandPage() -> Html {
    let (navigator, lang) = (use_navigator(), use_lang());
    let HouseRules { rules, errors, link } = use_house_rules();
    let given = link.get("cards").map(str::to_owned);
    let param = use_memo(given, |given| given.clone().unwrap_or_else(|| dealt_hand(&rules)));
    use_completed_link(link.with("cards", &param));

    let hand = use_known_hand(&param, &rules);
    let partial = hand.table().filter(|table| table.verdict(0).is_none());
    html! {
        <div class="stack">
            <Errors link={errors} />
            <div class="split">
                <HandEntry hand={hand.clone()} label={lang.type_cards()} deals={HAND_SIZE} />
                if let Some(table) = partial {
                    { last_cards(table, hand.endings(), lang) }
                } else if let Some(table) = hand.table() {
                    <HandResult table={table.clone()} cards={hand.cards().to_vec()} />
                }
                { rules_editor(&navigator, &rules, lang) }
            </div>
            if let Some(table) = partial {
                { endings(table, hand.endings(), lang) }
            }
        </div>
    }
}
