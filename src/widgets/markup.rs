//! Puts markup inside a message, wherever its language wants it.

use yew::prelude::*;

/// These stand in a message for the first, second and third piece of markup. No text has such characters.
pub const SLOTS: [char; 3] = ['\u{E000}', '\u{E001}', '\u{E002}'];

/// `with_markup(lang.the_answer(SLOTS[0]), &[html! { <b>{"8 × 3"}</b> }])` has its answer in bold.
pub fn with_markup(message: String, pieces: &[Html]) -> Html {
    let piece =
        |slot: &str| pieces.get(SLOTS.iter().position(|&it| slot.starts_with(it))?).cloned();
    let mut slots = message.matches(SLOTS);
    html! {
        for words in message.split(SLOTS) {
            {words}{slots.next().and_then(piece)}
        }
    }
}
