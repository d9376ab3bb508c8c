//! The folded settings, and below them why they make no deal.

use yew::prelude::*;

use super::fields::{DealFields, SETTINGS_FOLD};
use super::{GameChooser, LargeTiles, RuleFields, TargetField};
use crate::link::{DealSettings, Number, Pile, Practice};
use crate::parts::rule_sets::{Described, OwnSets, RulesProps};
use crate::settings::RulesAction;
use crate::twenty_four::Limit;
use crate::widgets::{Fold, Problem, use_lang, use_page};

#[derive(PartialEq, Properties)]
struct DealProblemProps {
    practice: Practice,
    limit: Limit,
}

/// Says why there is no deal, unless the field for the ranks is in view to say so.
#[component]
fn DealProblem(&DealProblemProps { practice, limit }: &DealProblemProps) -> Html {
    let lang = use_lang();
    let is_said = use_page().state.is_unfolded(SETTINGS_FOLD) && practice.deal.checked().is_err();
    html! {
        if let (Err(error), false) = (practice.deal_for(limit), is_said) {
            <Problem message={lang.puzzle_error(error)} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct GameSettingsProps {
    pub control: RulesProps<Practice>,
    /// These are the screen's own settings, which come first.
    #[prop_or_default]
    pub children: Html,
}

/// The settings of a screen that deals puzzles.
#[component]
pub fn GameSettings(GameSettingsProps { control: props, children }: &GameSettingsProps) -> Html {
    let lang = use_lang();
    let Practice { rules, deal, .. } = props.rules;
    // Decks hardly matter here, so their list shows only if a link has changed them.
    let has_decks = deal.decks != DealSettings::default().decks;
    html! {
        <div class="stack settings">
            <Fold name={SETTINGS_FOLD} title={lang.game_settings()} summary={lang.rules_summary(rules, deal.draws_target)}>
                {children.clone()}
                <div class="fields">
                    <TargetField ..props.clone() />
                    <LargeTiles ..props.clone() />
                    <RuleFields ..props.clone() />
                    <DealFields control={props.clone()} size={Number::PracticeSize} {has_decks} />
                </div>
                <OwnSets<Practice> ..props.clone() />
            </Fold>
            <DealProblem practice={props.rules} limit={Limit::Grading} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CountingSettingsProps {
    pub control: RulesProps<Practice>,
    pub limit: Limit,
}

/// The settings of a screen that counts whole deals. Another deal is a question there, and not a
/// game to play, so it is only tried out.
#[component]
pub fn CountingSettings(
    CountingSettingsProps { control: props, limit }: &CountingSettingsProps,
) -> Html {
    let lang = use_lang();
    let deal = props.rules.deal;
    let only_tried = |action| {
        if let RulesAction::Edit(edit) = action { RulesAction::TryOut(edit) } else { action }
    };
    let trying = RulesProps { act: props.act.reform(only_tried), ..props.clone() };
    html! {
        <div class="stack">
            <div class="game-bar unseen-labels"><GameChooser ..props.clone() /></div>
            if deal.pile == Pile::Tiles {
                <div class="fields"><LargeTiles ..trying.clone() /><TargetField ..trying.clone() /></div>
            }
            <Fold name={SETTINGS_FOLD} title={lang.game_settings()} summary={props.rules.summary(lang)}>
                <div class="fields">
                    <DealFields control={trying} size={Number::Size} has_decks=true />
                    if deal.pile != Pile::Tiles {
                        <TargetField ..props.clone() />
                    }
                    <RuleFields ..props.clone() />
                </div>
                <OwnSets<Practice> ..props.clone() />
            </Fold>
            <DealProblem practice={props.rules} limit={*limit} />
            if props.rules.rules.has_extra_ops() {
                <p class="muted">{lang.counted_within_bound(lang.bound())}</p>
            }
        </div>
    }
}
