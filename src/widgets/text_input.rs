//! A labelled text box. Its owner hears every key, so no redraw can lose one.

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::browser::{document, view_height};

/// This decides which keyboard a phone shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum InputKind {
    #[default]
    Text,
    /// A phone's number pad has no minus sign.
    Unsigned,
    Decimal,
}

#[derive(PartialEq, Properties)]
pub struct TextInputProps {
    /// The name is unique on its page.
    pub name: AttrValue,
    pub label: AttrValue,
    pub text: AttrValue,
    pub on_input: Callback<String>,
    /// This gets the text, which a script may have put there unannounced.
    pub on_enter: Callback<String>,
    #[prop_or_default]
    pub on_leave: Callback<()>,
    /// These are the words on a button that does what Enter does.
    #[prop_or_default]
    pub button: Option<AttrValue>,
    /// What is wrong with the text is said right below it.
    #[prop_or_default]
    pub problem: Option<AttrValue>,
    /// This stands beside the problem, to mend it.
    #[prop_or_default]
    pub remedy: Html,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub kind: InputKind,
    /// Whether typing replaces what is there.
    #[prop_or_default]
    pub selects_all: bool,
    #[prop_or_default]
    pub test_id: Option<AttrValue>,
    #[prop_or_default]
    pub form: NodeRef,
}

#[component]
pub fn TextInput(props: &TextInputProps) -> Html {
    let input = use_node_ref();
    let problem_id = props.problem.as_ref().map(|_| format!("{}-problem", props.name));
    let oninput = props
        .on_input
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let onsubmit = props.on_enter.reform({
        let input = input.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            input.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default()
        }
    });
    // A message that appears below the field in use may be below the edge of the view as well.
    let message = use_node_ref();
    use_effect_with(props.problem.clone(), {
        let (input, message) = (input.clone(), message.clone());
        move |_| {
            if let Some(message) = message.cast::<Element>()
                && document().active_element() == input.cast()
                && message.get_bounding_client_rect().bottom() > view_height()
            {
                message.scroll_into_view_with_bool(false);
            }
        }
    });
    let on_leave = props.on_leave.clone();
    let onfocusout = move |_| {
        // Going to another window or app is not leaving the field.
        if document().has_focus().unwrap_or(false) {
            on_leave.emit(());
        }
    };
    // Safari puts the caret where a tap ends, after the focus has selected all.
    let is_newly_focused = use_mut_ref(|| false);
    let select_all = Callback::from({
        move |event: Event| {
            let has_come = event.type_() == "focus";
            if is_newly_focused.replace(has_come) || has_come {
                let input = event.target_unchecked_into::<HtmlInputElement>();
                let _ = input.set_selection_range(0, u32::MAX);
            }
        }
    });
    let select_all = props.selects_all.then_some(select_all);
    // A value that comes or is applied while the field has the focus is to be typed over too.
    use_effect_with((props.text.clone(), props.selects_all), {
        let input = input.clone();
        move |&(_, selects_all)| {
            if selects_all && document().active_element() == input.cast() {
                input.cast::<HtmlInputElement>().inspect(HtmlInputElement::select);
            }
        }
    });
    let inputmode = match props.kind {
        InputKind::Text => None,
        InputKind::Unsigned => Some("numeric"),
        InputKind::Decimal => Some("decimal"),
    };
    html! {
        <div class="entry">
            <form ref={&props.form} class="text-field" {onsubmit}>
                <label class="field">
                    <span>{&props.label}</span>
                    <input
                        ref={input}
                        type="text"
                        value={&props.text}
                        placeholder={&props.placeholder}
                        {inputmode}
                        autocomplete="off"
                        autocapitalize="off"
                        autocorrect="off"
                        spellcheck="false"
                        aria-invalid={props.problem.as_ref().map(|_| "true")}
                        aria-describedby={problem_id.clone()}
                        data-testid={&props.test_id}
                        {oninput}
                        {onfocusout}
                        onfocus={select_all.as_ref().map(|it| it.reform(FocusEvent::into))}
                        onclick={select_all.as_ref().map(|it| it.reform(MouseEvent::into))}
                    />
                </label>
                if let Some(words) = &props.button {
                    <button>{words}</button>
                }
            </form>
            if let Some(problem) = &props.problem {
                <div ref={message} id={problem_id} class="notice error" role="alert" data-testid="error">
                    <p>{problem}</p>
                    {props.remedy.clone()}
                </div>
            }
        </div>
    }
}
