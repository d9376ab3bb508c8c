use yew::prelude::*;

use super::felt::Felt;
use super::{Action, Solve};
use crate::link::{Number, Pile, Practice};
use crate::parts::puzzle_settings::{GameChooser, LargeTiles, RuleFields, SETTINGS_FOLD};
use crate::parts::rule_sets::{OwnSets, RulesProps};
use crate::parts::solutions::Solutions;
use crate::screen::ScreenProps;
use crate::twenty_four::Hand;
use crate::widgets::{Checkbox, Field, Fold, Look, NumberField, Stepper, Typing, use_lang};
use crate::world::Snapshot;

/// The settings stand above the solutions, whose length they change.
#[component]
pub fn View(props: &ScreenProps<Solve>) -> Html {
    let lang = use_lang();
    let ScreenProps { state, world, act } = props;
    let control = RulesProps::of(&state.rules, world, act.reform(Action::Rules));
    let is_of_tiles = state.deal().pile == Pile::Tiles;
    let target = html! {
        <NumberField
            number={Number::Target}
            value={i128::from(state.hand_rules().target())}
            placeholder={state.deal().draws_target.then(|| lang.drawn())}
            on_set={act.reform(|target: Option<i128>| Action::Target(target.map(|it| it as i32)))}
        />
    };
    html! {
        <div class="split tight">
            <div class="stack tight">
                <div class="game-bar unseen-labels">
                    <GameChooser ..control.clone() />
                    <Checkbox checked={state.hides_answers} on_change={act.reform(Action::HideAnswers)}>{lang.hide_answers()}</Checkbox>
                </div>
                <Felt ..props.clone() />
                <CardsField ..props.clone() />
                if is_of_tiles {
                    <div class="fields">{target.clone()}<LargeTiles ..control.clone() /></div>
                }
            </div>
            <div class="settings">
                <Fold name={SETTINGS_FOLD} title={lang.game_settings()} summary={lang.rules_summary(state.hand_rules(), false)}>
                    <div class="fields">
                        if !is_of_tiles {
                            {target}
                        }
                        <RuleFields ..control.clone() />
                        if !is_of_tiles {
                            <Stepper
                                name="n"
                                label={lang.hand_size()}
                                value={state.size() as u8}
                                range={Hand::MIN_SIZE as u8..=Hand::MAX_SIZE as u8}
                                on_set={act.reform(|size: u8| Action::Size(size.into()))}
                            />
                        }
                    </div>
                    <OwnSets<Practice> ..control />
                </Fold>
            </div>
            <SolutionsPanel ..props.clone() />
        </div>
    }
}

#[component]
fn CardsField(ScreenProps { state, act, .. }: &ScreenProps<Solve>) -> Html {
    let lang = use_lang();
    let entry = &state.entry;
    let value = match Look::of(entry.cards(), state.hand_rules(), state.deal()) {
        Look::Tiles => entry.numbers(),
        Look::Cards(rules) if rules.is_signed() => entry.signed(),
        Look::Cards(_) => entry.text(),
    };
    let unread = entry.error().map(|it| lang.unread(&it, state.reading()));
    let problem = unread.or(state.hand().and_then(Result::err).map(|it| lang.puzzle_error(it)));
    html! {
        <Typing is_in_use={problem.is_some()}>
            <Field
                name="cards"
                test_id="cards-input"
                label={lang.type_cards()}
                {value}
                placeholder={lang.numbers_example(state.deal())}
                button={lang.apply()}
                selects_all=true
                problem={problem.clone()}
                on_apply={act.reform(Action::Type)}
            />
        </Typing>
    }
}

#[component]
fn SolutionsPanel(ScreenProps { state, world, act }: &ScreenProps<Solve>) -> Html {
    let lang = use_lang();
    let work = state.answer(world);
    let Some(answer) =
        work.report.clone().filter(|it| !state.hides_answers && it.is_solvable() == Some(true))
    else {
        return html! { <div hidden=true /> };
    };
    let counts = match answer.final_counts() {
        (Some(ideas), Some(ways)) => lang.solution_and_expression_counts(ideas, ways),
        (Some(ideas), None) => lang.solution_count(ideas),
        (None, _) if work.is_working() => lang.looking_for_more(),
        (None, _) if state.hand_rules().has_extra_ops() => lang.simplest_few(),
        (None, _) => lang.partial_list(),
    };
    html! {
        <div class="panel result">
            <p class="muted" data-testid="counts">{counts}</p>
            <Solutions answer={Snapshot::from(answer)} unfolded={state.unfolded} on_unfold={act.reform(Action::Unfold)} />
        </div>
    }
}
