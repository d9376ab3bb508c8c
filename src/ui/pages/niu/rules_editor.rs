//! The editor for house rules.

use niu24::link::Named;
use niu24::niu::{Category, Preset, Rules};
use yew::prelude::*;

use crate::ui::components::{checkbox, folded, select, toggle};
use crate::ui::navigation::Navigator;
use crate::ui::text::Lang;

pub fn rules_editor(navigator: &Navigator, rules: &Rules, lang: Lang) -> Html {
    let set = navigator.edit(|link, rules: Rules| link.with_house_rules(&rules));
    let preset = |preset: Preset| {
        toggle(lang.preset(preset), preset.rules() == *rules, set.reform(move |()| preset.rules()))
    };
    let unused = Category::SPECIAL.iter().rev().filter(|it| !rules.specials().contains(it));
    let specials = rules.specials().iter().chain(unused).map(|&it| special(it, rules, &set, lang));
    let editor = html! {
        <div class="rules-editor" data-testid="rules-editor">
            <div class="buttons" role="group" aria-label={lang.start_from()}>{ for Preset::all().map(preset) }</div>
            <div class="fields long">
                { choice(lang.deck(), rules.deck(), |it| lang.deck_option(it), edit(&set, rules, Rules::with_deck)) }
                { choice(lang.ties(), rules.ties(), |it| lang.ties_option(it), edit(&set, rules, Rules::with_ties)) }
                if rules.specials().contains(&Category::FiveSmall) {
                    { choice(lang.five_small(), rules.five_small(), |it| lang.five_small_option(it), edit(&set, rules, Rules::with_five_small)) }
                }
            </div>
            <h3>{ lang.special_hands() }</h3>
            <ul class="specials">{ for specials }</ul>
            <h3>{ lang.multipliers() }</h3>
            <div class="fields short">{ for rules.ranking().map(|it| multiplier(it, rules, &set, lang)) }</div>
        </div>
    };
    let name =
        Preset::all().find(|preset| preset.rules() == *rules).map(|preset| lang.preset(preset));
    folded(
        lang.house_rules(),
        name.unwrap_or_else(|| lang.custom_rules(rules.deck().size())),
        editor,
    )
}

fn edit<T>(
    set: &Callback<Rules>,
    rules: &Rules,
    change: impl Fn(Rules, T) -> Rules + 'static,
) -> Callback<T> {
    let rules = rules.clone();
    set.reform(move |value| change(rules.clone(), value))
}

fn choice<T: Named>(
    label: String,
    current: T,
    describe: impl Fn(T) -> String,
    on_change: Callback<T>,
) -> Html {
    let place = T::all().position(|it| it == current).unwrap_or(0);
    select(
        label,
        T::all().map(describe).collect(),
        place,
        on_change.reform(|place: usize| T::NAMES[place].0),
    )
}

fn special(category: Category, rules: &Rules, set: &Callback<Rules>, lang: Lang) -> Html {
    let (name, order) = (lang.category(category), rules.specials());
    let place = order.iter().position(|&it| it == category);
    let switch = edit(set, rules, move |rules, is_on: bool| {
        let mut order = rules.specials().to_vec();
        order.retain(|&it| it != category);
        // It starts where most tables rank it.
        let usual =
            order.iter().position(|it| it.index() < category.index()).unwrap_or(order.len());
        order.splice(usual..usual, is_on.then_some(category));
        rules.with_specials(&order)
    });
    let mover = |symbol: &'static str, label: String, from: usize, to: Option<usize>| {
        let to = to.filter(|&to| to < order.len());
        let onclick = edit(set, rules, move |rules, _: MouseEvent| {
            let mut order = rules.specials().to_vec();
            order.swap(from, to.unwrap_or(from));
            rules.with_specials(&order)
        });
        html! { <button aria-label={label} aria-disabled={to.is_none().to_string()} {onclick}>{ symbol }</button> }
    };
    html! {
        <li key={category.name()}>
            { checkbox(name.clone(), place.is_some(), switch) }
            if let Some(place) = place {
                { mover("↑", lang.move_up(&name), place, place.checked_sub(1)) }
                { mover("↓", lang.move_down(&name), place, Some(place + 1)) }
            }
        </li>
    }
}

fn multiplier(category: Category, rules: &Rules, set: &Callback<Rules>, lang: Lang) -> Html {
    let current = rules.multiplier(category);
    let options: Vec<u8> =
        (0..=u8::MAX).filter(|&it| it <= 10 || it == 20 || it == current).collect();
    let labels = options.iter().map(|it| format!("×{it}")).collect();
    let place = options.partition_point(|&it| it < current);
    let on_change = edit(set, rules, move |rules, place: usize| {
        rules.with_multiplier(category, options[place])
    });
    select(lang.category(category), labels, place, on_change)
}
