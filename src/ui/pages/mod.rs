//! One component for each route.

mod niu;
mod twenty_four;

use niu24::link::{HOUSE_RULE_PARAMS, Link, Page};
use yew::prelude::*;

pub fn view(page: Page) -> Html {
    match page {
        Page::Solve => html! { <twenty_four::SolvePage /> },
        Page::Play => html! { <twenty_four::PlayPage /> },
        Page::Worksheet => html! { <twenty_four::WorksheetPage /> },
        Page::Odds => html! { <twenty_four::OddsPage /> },
        Page::Hands => html! { <twenty_four::HandsPage /> },
        Page::NiuHand => html! { <niu::HandPage /> },
        Page::NiuOdds => html! { <niu::OddsPage /> },
        Page::NiuTable => html! { <niu::TablePage /> },
    }
}

/// A link to another page that keeps the settings the two have in common.
pub fn link_to(from: &Link, page: Page) -> Link {
    let settings = |page: Page| match page {
        Page::Solve => &["target", "faces", "steps"][..],
        Page::Odds | Page::Hands => &["target", "faces", "steps", "n", "ranks", "decks"],
        Page::Play | Page::Worksheet => &["target", "faces", "steps", "ranks", "level"],
        Page::NiuHand | Page::NiuOdds | Page::NiuTable => HOUSE_RULE_PARAMS,
    };
    let shared = settings(page).iter().filter(|name| settings(from.page()).contains(name));
    let mut carried: Vec<_> = shared.copied().chain(["lang"]).collect();
    // Practice has a lower limit on the size of a hand than the odds have.
    if [from.page(), page].iter().all(|it| matches!(it, Page::Play | Page::Worksheet)) {
        carried.push("n");
    }
    from.to(page, &carried)
}
