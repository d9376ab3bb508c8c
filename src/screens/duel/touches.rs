use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::browser::target;

/// Makes each button within an element act as a finger comes down on it.
///
/// A browser sends no click while another finger is on the glass, and a click waits for the finger
/// to lift. This way a resting finger blocks nobody, and presses nothing more.
#[hook]
pub fn use_instant_touches() -> NodeRef {
    let area = use_node_ref();
    use_effect_with(area.clone(), |area| {
        let listener = area.get().map(|area| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&area, "touchstart", options, |touch| {
                let button = target::<Element>(touch).and_then(|it| it.closest("button").ok()?);
                if let Some(button) = button {
                    touch.prevent_default();
                    button.unchecked_into::<HtmlElement>().click();
                }
            })
        });
        move || drop(listener)
    });
    area
}
