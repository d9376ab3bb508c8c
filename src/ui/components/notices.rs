use niu24::link::LinkError;
use yew::prelude::*;

use crate::ui::text::use_lang;

/// A message about bad input or a failure, with anything that helps to mend it.
pub fn error(message: String, remedy: Html) -> Html {
    html! {
        <div class="notice error" role="alert" data-testid="error"><p>{ message }</p>{ remedy }</div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ErrorsProps {
    pub link: Vec<LinkError>,
}

#[component]
pub fn Errors(ErrorsProps { link }: &ErrorsProps) -> Html {
    let lang = use_lang();
    let messages: Vec<_> = link.iter().map(|it| lang.link_error(it)).collect();
    if messages.is_empty() {
        return html! { <span hidden=true /> };
    }
    error(messages.join("\n"), Html::default())
}
