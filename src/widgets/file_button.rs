use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::read_text;

#[derive(Clone, Copy, PartialEq)]
pub enum FileProblem {
    TooLarge,
    Unreadable,
}

#[derive(PartialEq, Properties)]
pub struct FileButtonProps {
    pub words: AttrValue,
    pub test_id: AttrValue,
    /// A larger file is refused before it is read.
    pub most_bytes: u32,
    pub on_read: Callback<Result<Rc<str>, FileProblem>>,
}

/// Lets the person choose a file, and gives its text.
#[component]
pub fn FileButton(props: &FileButtonProps) -> Html {
    let (most_bytes, on_read) = (props.most_bytes, props.on_read.clone());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Choosing the same file again is then a change too.
        input.set_value("");
        if file.size() > most_bytes.into() {
            return on_read.emit(Err(FileProblem::TooLarge));
        }
        let on_read = on_read.clone();
        read_text(&file, move |text| {
            on_read.emit(text.map(Into::into).ok_or(FileProblem::Unreadable))
        });
    };
    html! { <label class="file-button">{&props.words}<input type="file" data-testid={&props.test_id} {onchange} /></label> }
}
