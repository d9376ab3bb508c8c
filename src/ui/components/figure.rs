use niu24::cards::Chance;
use yew::prelude::*;

use crate::ui::format::{percent, ratio};

/// A headline probability, or a place for one that is still being counted.
pub fn figure(label: String, chance: Option<Chance>) -> Html {
    html! {
        <p>
            <span>{ label }</span>
            <strong>{ chance.map_or("…".into(), |chance| percent(chance, 2)) }</strong>
            <span>{ chance.map(ratio) }</span>
        </p>
    }
}
