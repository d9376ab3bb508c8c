use std::ops::RangeInclusive;

use yew::prelude::*;

use super::{Button, Field, InputKind, Sends, use_lang};
use crate::cards::read_integer;

#[derive(PartialEq, Properties)]
pub struct StepperProps {
    /// The name is unique on its page.
    pub name: AttrValue,
    pub label: AttrValue,
    pub value: u8,
    pub range: RangeInclusive<u8>,
    pub on_set: Callback<u8>,
}

/// A small number with a button for one less and one more. A far one is typed.
#[component]
pub fn Stepper(props: &StepperProps) -> Html {
    let lang = use_lang();
    let StepperProps { name, label, value, range, on_set } = props;
    let allowed = i128::from(*range.start())..=i128::from(*range.end());
    let problem = lang.range_error(label, allowed.clone());
    let read = Callback::from(move |text: String| {
        read_integer(&text).filter(|number| allowed.contains(number)).map(|number| number as u8)
    });
    let check = {
        let read = read.clone();
        move |text| read.emit(text).is_none().then(|| problem.clone())
    };
    let apply = {
        let on_set = on_set.clone();
        move |text| read.emit(text).into_iter().for_each(|number| on_set.emit(number))
    };
    let step = |symbol: &'static str, label: String, next: Option<u8>| {
        let next = next.filter(|next| range.contains(next));
        html! { <Button {label} enabled={next.is_some()} on_press={on_set.sending(next.unwrap_or(*value))}>{symbol}</Button> }
    };
    html! {
        <div class="stepper unseen-labels">
            <span aria-hidden="true">{label}</span>
            {step("−", lang.one_less(label), value.checked_sub(1))}
            <Field
                {name}
                {label}
                value={value.to_string()}
                kind={InputKind::Unsigned}
                selects_all=true
                {check}
                on_apply={apply}
            />
            {step("+", lang.one_more(label), value.checked_add(1))}
        </div>
    }
}
