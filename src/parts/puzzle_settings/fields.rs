//! Single settings. Each stands in a grid of fields, and is hidden where it has no meaning.

use yew::prelude::*;

use crate::link::{AnyCards, Large, Number, Pile, Practice};
use crate::parts::puzzle_list::PuzzleList;
use crate::parts::rule_sets::RulesProps;
use crate::settings::{PracticeEdit, RulesAction};
use crate::twenty_four::{Decks, Faces, Level, Op, Pattern, Signs, Steps};
use crate::widgets::{Button, Checkbox, NumberField, Problem, Select, options, use_lang, use_page};

pub const SETTINGS_FOLD: &str = "settings";

type Props = RulesProps<Practice>;

#[component]
pub fn TargetField(props: &Props) -> Html {
    let lang = use_lang();
    let Practice { rules, deal, .. } = props.rules;
    html! {
        <NumberField
            number={Number::Target}
            value={(!deal.draws_target).then(|| i128::from(rules.target()))}
            placeholder={deal.draws_target.then(|| lang.drawn())}
            on_set={props.editing(|target: Option<i128>| PracticeEdit::Target(target.map(|it| it as i32)))}
        />
    }
}

/// What J, Q and K count, the steps, the cards to use, the pile and the operators.
#[component]
pub fn RuleFields(props: &Props) -> Html {
    let lang = use_lang();
    let Practice { rules, deal, .. } = props.rules;
    let has_faces = (deal.pile == Pile::Cards && deal.ranks > 10) || rules.faces() != Faces::Rank;
    html! {
        <>
            if has_faces {
                <Select<Faces>
                    label={lang.faces()}
                    options={options(|it| lang.faces_option(it))}
                    chosen={rules.faces()}
                    on_choose={props.editing(PracticeEdit::Faces)}
                />
            }
            <Select<Steps>
                label={lang.steps()}
                options={options(|it| lang.steps_option(it))}
                chosen={rules.steps()}
                on_choose={props.editing(PracticeEdit::Steps)}
            />
            <Select<AnyCards>
                label={lang.cards_to_use()}
                options={options(|it| lang.use_option(it))}
                chosen={AnyCards(rules.uses_any_cards())}
                on_choose={props.editing(|AnyCards(is_on)| PracticeEdit::AnyCards(is_on))}
            />
            <Select<Pile>
                label={lang.pile()}
                options={options(|it| lang.pile_option(it))}
                chosen={deal.pile}
                on_choose={props.editing(PracticeEdit::Pile)}
            />
            <Operators ..props.clone() />
            if deal.pile == Pile::Cards {
                <Checkbox
                    class="wide"
                    checked={rules.is_signed()}
                    on_change={props.editing(|is_on| PracticeEdit::Signs(if is_on { Signs::Red } else { Signs::None }))}
                >
                    {lang.red_is_negative()}
                </Checkbox>
            }
            if deal.pile == Pile::Tiles {
                <Checkbox class="wide" checked={deal.draws_target} on_change={props.editing(PracticeEdit::DrawsTarget)}>
                    {lang.draw_target()}
                </Checkbox>
            }
        </>
    }
}

#[component]
fn Operators(props: &Props) -> Html {
    let lang = use_lang();
    let ops = props.rules.rules.ops();
    let was_refused = use_state_eq(|| false);
    let switch = |op: Op| {
        let is_on = ops.contains(&op);
        let is_last = ops == [op];
        let (act, was_refused) = (props.act.clone(), was_refused.clone());
        let on_press = move |()| {
            was_refused.set(is_last);
            act.emit(RulesAction::Edit(PracticeEdit::Op(op, !is_on)));
        };
        html! { <Button label={lang.allow_op(lang.op_name(op))} pressed={is_on} {on_press}>{op.symbol()}</Button> }
    };
    html! {
        <>
            <div class="field ops">
                <span>{lang.operators()}</span>
                <div class="buttons even">{for Op::ALL.map(switch)}</div>
            </div>
            <div class="field ops">
                <span>{lang.extra_operators()}</span>
                <div class="buttons even">{for Op::EXTRA.map(switch)}</div>
            </div>
            if *was_refused && ops.len() == 1 {
                <Problem message={lang.needs_an_operator()} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct DealFieldsProps {
    pub control: Props,
    /// This says which limit the hand has.
    pub size: Number,
    pub has_decks: bool,
}

#[component]
pub fn DealFields(DealFieldsProps { control, size, has_decks }: &DealFieldsProps) -> Html {
    let lang = use_lang();
    let deal = control.rules.deal;
    let usual = Practice::default().deal;
    if deal.pile == Pile::Tiles {
        return html! { <div hidden=true /> };
    }
    let set_size = control.editing(move |it: Option<i128>| {
        PracticeEdit::Size(it.map_or(usual.size, |it| it as usize))
    });
    let is_unfolded = use_page().state.is_unfolded(SETTINGS_FOLD);
    let problem = deal.checked().err().filter(|_| is_unfolded).map(|it| lang.puzzle_error(it));
    let set_ranks = control.editing(move |it: Option<i128>| {
        PracticeEdit::Ranks(it.map_or(usual.ranks, |it| it as u8))
    });
    html! {
        <>
            <NumberField number={*size} value={deal.size as i128} on_set={set_size} />
            if deal.pile == Pile::Cards {
                <NumberField number={Number::Ranks} value={i128::from(deal.ranks)} on_set={set_ranks} {problem} />
            }
            if deal.pile == Pile::Cards && *has_decks {
                <Select<Decks>
                    label={lang.decks()}
                    options={options(|it| lang.decks_option(it))}
                    chosen={deal.decks}
                    on_choose={control.editing(PracticeEdit::Decks)}
                />
            }
        </>
    }
}

#[component]
pub fn LargeTiles(props: &Props) -> Html {
    let lang = use_lang();
    if props.rules.deal.pile != Pile::Tiles {
        return html! { <div hidden=true /> };
    }
    html! {
        <Select<Large>
            label={lang.large_tiles()}
            options={options(|it| lang.large_option(it))}
            chosen={props.rules.deal.large}
            on_choose={props.editing(PracticeEdit::Large)}
        />
    }
}

#[component]
pub fn LevelChoice(props: &Props) -> Html {
    let lang = use_lang();
    html! {
        <Select<Option<Level>>
            label={lang.level()}
            options={options(|it| lang.level_option(it))}
            chosen={props.rules.level}
            on_choose={props.editing(PracticeEdit::Level)}
        />
    }
}

/// Tiles are not sorted by pattern.
#[component]
pub fn PatternChoice(props: &Props) -> Html {
    let lang = use_lang();
    if props.rules.deal.pile == Pile::Tiles {
        return html! { <div hidden=true /> };
    }
    let patterns = PuzzleList::first(props.rules, 0, 0).patterns(&props.world);
    let named = patterns.into_iter().map(|it| (Some(it), lang.pattern(it)));
    html! {
        <Select<Option<Pattern>>
            label={lang.pattern_label()}
            options={[(None, lang.any_pattern())].into_iter().chain(named).collect::<Vec<_>>()}
            chosen={props.rules.pattern}
            on_choose={props.editing(PracticeEdit::Pattern)}
        />
    }
}
