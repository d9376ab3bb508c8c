//! The top of every Dou Niu felt: which rules are in force, one tap from changing them.

use yew::prelude::*;

use super::RulesEditor;
use super::editor::MORE_RULES;
use super::how_to_play::HowToPlay;
use crate::niu::HouseRules;
use crate::parts::rule_sets::{Described, Owner, RulesProps};
use crate::settings::RulesAction;
use crate::widgets::{Button, Sends, use_lang, use_page};
use crate::world::{Event, PageEvent};

const RULES_PANEL: &str = "rules";
const GUIDE_PANEL: &str = "how-to-play";

#[derive(PartialEq, Properties)]
pub struct RulesBarProps {
    pub control: RulesProps<HouseRules>,
    /// Whether a tap on J, Q or K has brought in the larger deck.
    #[prop_or_default]
    pub has_grown_deck: bool,
    /// This is the screen's own control, which stands beside the rules.
    #[prop_or_default]
    pub children: Html,
}

/// Keep stands in the bar itself, so that the keys below do not move when it appears.
#[component]
pub fn RulesBar(RulesBarProps { control, has_grown_deck, children }: &RulesBarProps) -> Html {
    let lang = use_lang();
    let page = use_page();
    let RulesProps { rules, owner, world, act } = control;
    let panel = page.state.panel();
    let open = |panel| page.send.sending(Event::Page(PageEvent::Panel(panel)));
    let note = match owner {
        Owner::Screen if *has_grown_deck => lang.deck_has_grown(),
        Owner::Screen => lang.not_saved_rules(),
        Owner::Book => lang.rules_of_book(lang.rules_in_brief(rules)),
        Owner::Person => lang.rules_in_brief(rules),
    };
    // Someone who only wants a named game is done once they have chosen it.
    let closing = RulesProps {
        act: Callback::from({
            let (page, act) = (page.clone(), act.clone());
            move |action| {
                let is_done =
                    matches!(action, RulesAction::Choose(_)) && !page.state.is_unfolded(MORE_RULES);
                act.emit(action);
                if is_done {
                    page.tell(PageEvent::Panel(None));
                }
            }
        }),
        ..control.clone()
    };
    let is_editing = panel == Some(RULES_PANEL);
    html! {
        <>
            <div class="buttons bar unseen-labels">
                <Button
                    class={classes!("rules", "opener", (*owner == Owner::Screen).then_some("changed"))}
                    test_id="rules"
                    expanded={is_editing}
                    on_press={open((!is_editing).then_some(RULES_PANEL))}
                >
                    <b>{rules.name(&world.records.house_rules, lang)}</b>
                    <small role="status">{note}</small>
                </Button>
                if *owner == Owner::Screen && !is_editing {
                    <Button class="keep" test_id="keep-rules" on_press={act.sending(RulesAction::Keep)}>{lang.keep_rules()}</Button>
                    if world.records.house_rules.chosen.is_some() {
                        <Button class="use-own" on_press={act.sending(RulesAction::UseOwn)}>{lang.use_own_rules()}</Button>
                    }
                }
                {children.clone()}
            </div>
            if is_editing {
                <div class="drawer">
                    <RulesEditor ..closing />
                    <Button on_press={open(None)}>{lang.done()}</Button>
                </div>
            } else if panel == Some(GUIDE_PANEL) {
                <div class="drawer">
                    <HowToPlay rules={rules.clone()} />
                    <Button on_press={open(None)}>{lang.close()}</Button>
                </div>
            }
        </>
    }
}

/// Opens the guide, under the [`RulesBar`] that it stands in.
#[component]
pub fn HowToPlayButton() -> Html {
    let lang = use_lang();
    let page = use_page();
    let is_open = page.state.panel() == Some(GUIDE_PANEL);
    let toggle = Event::Page(PageEvent::Panel((!is_open).then_some(GUIDE_PANEL)));
    html! { <Button class="opens-guide" expanded={is_open} on_press={page.send.sending(toggle)}>{lang.how_to_play_niu()}</Button> }
}
