//! Check boxes and drop-down lists.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::Sends;
use crate::link::Choice;

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub checked: bool,
    pub on_change: Callback<bool>,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn Checkbox(props: &CheckboxProps) -> Html {
    // The box itself may be wrong: a click that also applies a typed field draws it as it was.
    let onchange = props.on_change.sending(!props.checked);
    html! {
        <label class={classes!("check", props.class.clone())}>
            <input type="checkbox" checked={props.checked} {onchange} />
            {props.children.clone()}
        </label>
    }
}

/// Gives every value of a setting with its words, for a [`Select`].
pub fn options<T: Choice>(words: impl Fn(T) -> String) -> Vec<(T, String)> {
    T::all().map(|value| (value, words(value))).collect()
}

#[derive(PartialEq, Properties)]
pub struct SelectProps<T: PartialEq> {
    pub label: AttrValue,
    pub options: Vec<(T, String)>,
    pub chosen: T,
    pub on_choose: Callback<T>,
}

#[component]
pub fn Select<T: Copy + PartialEq + 'static>(props: &SelectProps<T>) -> Html {
    let values: Vec<_> = props.options.iter().map(|(value, _)| *value).collect();
    let chosen = values.iter().position(|value| *value == props.chosen).unwrap_or(0);
    let on_choose = props.on_choose.clone();
    let on_choose = move |place: usize| {
        if let Some(&value) = values.get(place) {
            on_choose.emit(value);
        }
    };
    let words: Vec<_> = props.options.iter().map(|(_, words)| words.clone()).collect();
    html! { <List label={&props.label} {words} {chosen} {on_choose} /> }
}

#[derive(PartialEq, Properties)]
struct ListProps {
    label: AttrValue,
    words: Vec<String>,
    chosen: usize,
    on_choose: Callback<usize>,
}

#[component]
fn List(props: &ListProps) -> Html {
    let list = use_node_ref();
    // The `selected` attribute no longer moves a choice once a person has made one.
    use_effect({
        let list = list.clone();
        let chosen = props.chosen as i32;
        move || {
            if let Some(list) =
                list.cast::<HtmlSelectElement>().filter(|it| it.selected_index() != chosen)
            {
                list.set_selected_index(chosen);
            }
        }
    });
    let onchange = props.on_choose.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    html! {
        <label class="field">
            <span>{&props.label}</span>
            <select ref={list} {onchange}>
                for (place, words) in props.words.iter().enumerate() {
                    <option key={place}>{words}</option>
                }
            </select>
        </label>
    }
}
