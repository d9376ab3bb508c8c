//! Buttons and form fields.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::ui::text::Lang;

pub fn button(class: &'static str, label: String, on_press: Callback<()>) -> Html {
    html! { <button type="button" {class} onclick={on_press.reform(drop)}>{ label }</button> }
}

/// A button that stays pressed.
pub fn toggle(label: String, is_on: bool, on_press: Callback<()>) -> Html {
    html! {
        <button type="button" aria-pressed={is_on.to_string()} onclick={on_press.reform(drop)}>
            { label }
        </button>
    }
}

/// A button that turns a piece of state on and off.
pub fn switch(label: String, state: &UseStateHandle<bool>) -> Html {
    let (setter, is_on) = (state.setter(), **state);
    toggle(label, is_on, Callback::from(move |()| setter.set(!is_on)))
}

pub fn deal_button(lang: Lang, on_press: Callback<()>) -> Html {
    html! {
        <button type="button" class="primary" data-testid="deal" onclick={on_press.reform(drop)}>
            { lang.deal() }
        </button>
    }
}

pub fn checkbox(label: String, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

/// A drop-down list that reports the place of the option chosen.
pub fn select(
    label: String,
    options: Vec<String>,
    chosen: usize,
    on_change: Callback<usize>,
) -> Html {
    html! { <Select {label} {options} {chosen} {on_change} /> }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    label: String,
    options: Vec<String>,
    chosen: usize,
    on_change: Callback<usize>,
}

#[component]
fn Select(SelectProps { label, options, chosen, on_change }: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once a person has chosen, the `selected` attribute no longer moves the choice.
    use_effect({
        let (node, chosen) = (node.clone(), *chosen as i32);
        move || {
            drop(node.cast::<HtmlSelectElement>().inspect(|list| list.set_selected_index(chosen)))
        }
    });
    let onchange = on_change.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    html! {
        <label class="field">
            <span>{ label }</span>
            <select ref={node} {onchange}>
                { for options.iter().map(|option| html! { <option>{ option }</option> }) }
            </select>
        </label>
    }
}

/// A section that opens on request.
pub fn folded(title: String, summary: String, content: Html) -> Html {
    html! { <Folded {title} {summary} {content} /> }
}

#[derive(PartialEq, Properties)]
struct FoldedProps {
    title: String,
    summary: String,
    content: Html,
}

/// The content is made on first opening: the house rules alone have hundreds of elements.
#[component]
fn Folded(FoldedProps { title, summary, content }: &FoldedProps) -> Html {
    let was_opened = use_state_eq(|| false);
    let setter = was_opened.setter();
    html! {
        <details class="panel" ontoggle={move |_| setter.set(true)}>
            <summary><b>{ title }</b><span class="muted">{ summary }</span></summary>
            if *was_opened { { content.clone() } }
        </details>
    }
}

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub label: String,
    /// Replaces what is typed whenever it changes.
    pub text: String,
    pub on_apply: Callback<String>,
    /// With a button, only it or Enter applies the text; without, leaving the field does too.
    #[prop_or_default]
    pub button: Option<String>,
    #[prop_or_default]
    pub placeholder: Option<String>,
    #[prop_or_default]
    pub test_id: Option<&'static str>,
    #[prop_or_default]
    pub is_numeric: bool,
    #[prop_or_default]
    pub is_invalid: bool,
    #[prop_or_default]
    pub node: NodeRef,
}

/// The browser owns the text while it is typed, so no redraw can disturb it or an input method.
#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let node = props.node.clone();
    use_effect_with(props.text.clone(), move |text| {
        node.cast::<HtmlInputElement>().inspect(|input| input.set_value(text));
    });
    let (node, on_apply) = (props.node.clone(), props.on_apply.clone());
    let apply = Callback::from(move |()| {
        node.cast::<HtmlInputElement>().inspect(|input| on_apply.emit(input.value()));
    });
    let onsubmit = apply.reform(|event: SubmitEvent| event.prevent_default());
    let onchange = props.button.is_none().then(|| apply.reform(drop));
    html! {
        <form class="text-field" {onsubmit}>
            <label class="field">
                <span>{ &props.label }</span>
                <input
                    ref={&props.node}
                    type="text"
                    inputmode={props.is_numeric.then_some("numeric")}
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    placeholder={props.placeholder.clone()}
                    aria-invalid={props.is_invalid.then_some("true")}
                    data-testid={props.test_id}
                    {onchange}
                />
            </label>
            if let Some(button) = &props.button {
                <button type="submit">{ button }</button>
            }
        </form>
    }
}
