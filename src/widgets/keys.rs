use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::browser::{target, window};

/// Gives the press, unless the browser or the control in focus has its own use for it.
fn free_press(event: &Event, takes_space: bool) -> Option<KeyboardEvent> {
    let press = event.dyn_ref::<KeyboardEvent>()?;
    let key = press.key();
    let focused = target::<Element>(event)?;
    let is_taken = match focused.tag_name().as_str() {
        _ if focused.closest("dialog").ok()?.is_some() => true,
        _ if key == " " && takes_space => false,
        "INPUT" => !["Escape", " ", "PageDown", "PageUp"].contains(&key.as_str()),
        "SELECT" => ["ArrowUp", "ArrowDown", " "].contains(&key.as_str()),
        "BUTTON" => key == " ",
        _ => event.default_prevented(),
    };
    (!is_taken && !press.ctrl_key() && !press.meta_key() && !press.alt_key()).then(|| press.clone())
}

#[hook]
fn use_free_presses(takes_space: bool, on_key: Callback<KeyboardEvent>) {
    use_effect(move || {
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                if let Some(press) = free_press(event, takes_space) {
                    on_key.emit(press);
                }
            });
        move || drop(listener)
    });
}

/// Hears the keys that no control has a use for, wherever the focus is.
#[hook]
pub fn use_keys(on_key: Callback<KeyboardEvent>) {
    use_free_presses(false, on_key);
}

/// Turns keys, named in lower case, into actions. With `takes_space`, Space is never left to the
/// button that was last clicked.
#[hook]
pub fn use_remote<A>(takes_space: bool, action_of: fn(&str) -> Option<A>, act: Callback<A>)
where
    A: 'static,
{
    let on_key = move |press: KeyboardEvent| {
        let Some(action) = action_of(&press.key().to_ascii_lowercase()) else { return };
        press.prevent_default();
        // Leaving a field applies what was typed, and Firefox would press a button as Space comes up.
        let focused = target::<HtmlElement>(&press);
        let is_in_field = focused.as_ref().is_some_and(|it| it.tag_name() == "INPUT");
        if let Some(focused) = focused
            && (is_in_field || press.key() == " ")
        {
            _ = focused.blur();
        }
        // In a field, Escape only leaves that.
        if !(is_in_field && press.key() == "Escape") {
            act.emit(action);
        }
    };
    use_free_presses(takes_space, on_key.into());
}
