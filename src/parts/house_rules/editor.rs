//! The editor for house rules: named games first, and the switches folded behind them.

use yew::prelude::*;

use super::switches::Switches;
use crate::link::{Choice, Lang, nearest_variant};
use crate::niu::{HouseRules, Jokers, Variant};
use crate::parts::rule_sets::{Described, LinkedRules, OwnSets, Owner, RulesProps};
use crate::settings::{HouseEdit, RulesAction, variant_of};
use crate::widgets::{Button, Fold, Select, Sends, options, use_lang};

pub(super) const MORE_RULES: &str = "more-rules";

impl Described for HouseRules {
    fn plain_name(&self, lang: Lang) -> String {
        // The summary says whether there are jokers, which any game may have.
        lang.rules_name(variant_of(&self.clone().with_jokers(Jokers::None)), self)
    }

    fn summary(&self, lang: Lang) -> String {
        let usual = nearest_variant(self).rules();
        let changed =
            self.ranking().filter(|&hand| self.multiplier(hand) != usual.multiplier(hand));
        let points =
            changed.map(|hand| format!(" · {} ×{}", lang.hand_type(hand), self.multiplier(hand)));
        lang.rules_in_full(self) + &points.collect::<String>()
    }
}

/// Named sets come first. The whole list comes last, since an edit may add to it, and nothing above
/// the edit should move.
#[component]
pub fn RulesEditor(props: &RulesProps<HouseRules>) -> Html {
    let lang = use_lang();
    let own = &props.world.records.house_rules;
    // Jokers stay in the deck from game to game, unless they belong to a set that has a name.
    let is_named = own.place_of(&props.rules).is_some_and(|place| !own.sets[place].name.is_empty());
    let jokers = if is_named { Jokers::None } else { props.rules.jokers() };
    html! {
        <div class="rules-editor" data-testid="rules-editor">
            <LinkedRules<HouseRules> ..props.clone() />
            if props.owner == Owner::Book {
                <p class="muted">{lang.book_rules_help()}</p>
            }
            <div class="variants" role="group" aria-label={lang.house_rules()}>
                for set in own.sets.iter().filter(|set| !set.name.is_empty()) {
                    <Button pressed={set.rules == props.rules} on_press={props.act.sending(RulesAction::Choose(set.rules.clone()))}>
                        <b>{&set.name}</b>
                        <small>{set.rules.summary(lang)}</small>
                    </Button>
                }
                for variant in Variant::all() {
                    <button
                        aria-pressed={(variant.rules().with_jokers(jokers) == props.rules).to_string()}
                        data-rules={Choice::name(variant)}
                        onclick={props.act.sending(RulesAction::Choose(variant.rules().with_jokers(jokers)))}
                    >
                        <b>{lang.variant(variant)}</b>
                        <small>{lang.variant_help(variant)}</small>
                    </button>
                }
            </div>
            <Select<Jokers>
                label={lang.jokers()}
                options={options(|it| lang.jokers_option(it))}
                chosen={props.rules.jokers()}
                on_choose={props.editing(HouseEdit::Jokers)}
            />
            <Fold name={MORE_RULES} class="more" title={lang.more_rules()}>
                <Switches ..props.clone() />
            </Fold>
            <OwnSets<HouseRules> ..props.clone() />
        </div>
    }
}

/// The editor, folded away under the name of the rules.
#[component]
pub fn RulesFold(props: &RulesProps<HouseRules>) -> Html {
    let lang = use_lang();
    let name = props.rules.name(&props.world.records.house_rules, lang);
    html! { <Fold name="house-rules" title={lang.house_rules()} summary={name}><RulesEditor ..props.clone() /></Fold> }
}
