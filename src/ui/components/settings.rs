//! Fields that edit the link's parameters. What they write is checked when the link is read, so a
//! typed value and a pasted link get the same message.

use niu24::link::{LinkError, Named};
use niu24::twenty_four::{Deal, Decks, Faces, PuzzleError, Rules, Steps};
use yew::prelude::*;

use super::{Errors, TextField, checkbox, error, folded, select};
use crate::ui::navigation::Navigator;
use crate::ui::text::Lang;

pub fn number_setting(
    navigator: &Navigator,
    name: &'static str,
    label: String,
    usual: impl ToString,
) -> Html {
    let text = navigator.link.get(name).map_or_else(|| usual.to_string(), str::to_owned);
    let on_apply = navigator.edit(move |link, text: String| match text.trim() {
        "" => link.without(&[name]),
        // Longer than any number, and short enough to keep the link readable.
        text => link.with(name, text.chars().take(100).collect::<String>()),
    });
    // A phone's number pad has no minus sign.
    html! { <TextField {label} {text} {on_apply} is_numeric={name != "target"} /> }
}

pub fn choice_setting<T: Named>(
    navigator: &Navigator,
    name: &'static str,
    label: String,
    describe: impl Fn(T) -> String,
) -> Html {
    let chosen = navigator.link.reader().choice(name);
    let place = T::all().position(|it| Some(it) == chosen).unwrap_or(0);
    let on_change = navigator.setter(name).reform(|place: usize| T::NAMES[place].1.into());
    select(label, T::all().map(describe).collect(), place, on_change)
}

pub fn switch_setting(navigator: &Navigator, name: &'static str, label: String) -> Html {
    let on_change =
        navigator.edit(move |link, on| if on { link.with(name, 1) } else { link.without(&[name]) });
    checkbox(label, navigator.link.reader().switch(name), on_change)
}

pub fn puzzle_settings(navigator: &Navigator, lang: Lang) -> Html {
    html! {
        <>
            { number_setting(navigator, "target", lang.target(), Rules::default().target()) }
            { choice_setting(navigator, "faces", lang.faces(), |it: Faces| lang.faces_option(it)) }
            { choice_setting(navigator, "steps", lang.steps(), |it: Steps| lang.steps_option(it)) }
        </>
    }
}

/// The folded settings of a page that counts whole deals, and what is wrong with them.
pub fn deal_panel(
    navigator: &Navigator,
    rules: Rules,
    deal: Result<Deal, PuzzleError>,
    errors: Vec<LinkError>,
    lang: Lang,
) -> Html {
    let summary = deal.iter().fold(lang.rules_summary(rules), |rules, &deal| {
        format!("{rules} · {}", lang.deal_summary(deal))
    });
    let fields = html! { <div class="fields">{ deal_settings(navigator, lang, true) }{ puzzle_settings(navigator, lang) }</div> };
    html! {
        <>
            { folded(lang.deal_and_rules(), summary, fields) }
            <Errors link={errors} />
            { for deal.err().map(|problem| error(lang.puzzle_error(problem), Html::default())) }
        </>
    }
}

pub fn deal_settings(navigator: &Navigator, lang: Lang, with_decks: bool) -> Html {
    html! {
        <>
            { number_setting(navigator, "n", lang.hand_size(), Deal::default().size()) }
            { number_setting(navigator, "ranks", lang.highest_rank(), Deal::default().ranks()) }
            if with_decks {
                { choice_setting(navigator, "decks", lang.decks(), |it: Decks| lang.decks_option(it)) }
            }
        </>
    }
}
