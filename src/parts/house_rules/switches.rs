//! Single rules and multipliers.

use yew::prelude::*;

use crate::niu::{Deck, FiveSmall, HandType, HouseRules, PairOrder, PayTable, Ties};
use crate::parts::niu_cards::use_endings;
use crate::parts::rule_sets::RulesProps;
use crate::settings::HouseEdit;
use crate::widgets::{Button, Checkbox, Select, Stepper, options, use_lang};

/// What comes and goes with a choice stands below it, so that no control moves when it is used.
#[component]
pub fn Switches(props: &RulesProps<HouseRules>) -> Html {
    let lang = use_lang();
    let rules = &props.rules;
    let endings = use_endings(rules);
    // A special hand cannot come if the deck lacks its cards, or a higher one takes all of them.
    let can_come =
        |hand: HandType| endings.iter().any(|&(it, chance)| it == hand && chance.count() > 0);
    html! {
        <div class="stack">
            <div class="fields long">
                <Select<Deck>
                    label={lang.deck()}
                    options={options(|it| lang.deck_option(it))}
                    chosen={rules.deck()}
                    on_choose={props.editing(HouseEdit::Deck)}
                />
                <Select<Ties>
                    label={lang.ties()}
                    options={options(|it| lang.ties_option(it))}
                    chosen={rules.ties()}
                    on_choose={props.editing(HouseEdit::Ties)}
                />
            </div>
            <div class="checks">
                <Checkbox checked={rules.has_swap()} on_change={props.editing(HouseEdit::Swap)}>{lang.swap_rule()}</Checkbox>
                <Checkbox checked={rules.has_valid_triple()} on_change={props.editing(HouseEdit::ValidTriple)}>
                    {lang.triple_rule()}
                </Checkbox>
                <Checkbox checked={rules.has_valid_row()} on_change={props.editing(HouseEdit::ValidRow)}>{lang.row_rule()}</Checkbox>
            </div>
            <h2 class="minor">{lang.special_hands()}</h2>
            <ul class="specials unseen-labels">
                for &hand in HandType::SPECIAL.iter().rev() {
                    <Special control={props.clone()} {hand} can_come={can_come(hand)} />
                }
            </ul>
            <div class="fields long">
                if rules.specials().contains(&HandType::FiveSmall) {
                    <Select<FiveSmall>
                        label={lang.five_small()}
                        options={options(|it| lang.five_small_option(it))}
                        chosen={rules.five_small()}
                        on_choose={props.editing(HouseEdit::FiveSmall)}
                    />
                }
                if rules.specials().contains(&HandType::Pair) {
                    <Select<PairOrder>
                        label={lang.pair_order()}
                        options={options(|it| lang.pair_order_option(it))}
                        chosen={rules.pair_order()}
                        on_choose={props.editing(HouseEdit::PairOrder)}
                    />
                }
            </div>
            <h2 class="minor">{lang.multipliers()}</h2>
            <div class="variants">
                for table in PayTable::ALL {
                    <Button
                        test_id="pay-table"
                        pressed={rules.ranking().all(|it| rules.multiplier(it) == table.multiplier(it))}
                        on_press={props.editing(move |()| HouseEdit::PayTable(table))}
                    >
                        {lang.pay_table(table)}
                    </Button>
                }
            </div>
            <div class="fields long">
                for hand in rules.ranking() {
                    <Stepper
                        key={hand.name()}
                        name={hand.name()}
                        label={lang.hand_type(hand)}
                        value={rules.multiplier(hand)}
                        range={0..=u8::MAX}
                        on_set={props.editing(move |points| HouseEdit::Multiplier(hand, points))}
                    />
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SpecialProps {
    control: RulesProps<HouseRules>,
    hand: HandType,
    can_come: bool,
}

#[component]
fn Special(&SpecialProps { ref control, hand, can_come }: &SpecialProps) -> Html {
    let lang = use_lang();
    let name = lang.hand_type(hand);
    let specials = control.rules.specials();
    let place = specials.iter().position(|&it| it == hand);
    html! {
        <li>
            <Checkbox checked={place.is_some()} on_change={control.editing(move |is_on| HouseEdit::Special(hand, is_on))}>
                <span>
                    {&name}
                    if place.is_some() && !can_come {
                        <small class="warning" data-testid="never-comes">{lang.never_comes()}</small>
                    } else {
                        <small aria-hidden="true">{lang.special_in_brief(hand)}</small>
                    }
                </span>
            </Checkbox>
            if let Some(place) = place {
                <Select<usize>
                    label={lang.rank_of(&name)}
                    options={(0..specials.len()).map(|to| (to, lang.place(to + 1))).collect::<Vec<_>>()}
                    chosen={place}
                    on_choose={control.editing(move |to| HouseEdit::Rank(hand, to))}
                />
            }
        </li>
    }
}
