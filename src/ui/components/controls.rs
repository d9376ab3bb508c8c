//! Buttons, links, lists and folding sections.

use niu24::link::{Choice, Link};
use niu24::model::{Action, App, Event, Fold};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement, MouseEvent};
use yew::virtual_dom::ListenerKind;

use crate::ui::browser::target;
use crate::ui::element::{El, Node, each};
use crate::ui::text::Lang;

pub fn button(label: String, action: Action) -> El {
    el!("button", label).on_press(action)
}

/// A button that stays pressed.
pub fn toggle(label: String, is_on: bool, action: Action) -> El {
    button(label, action).attr("aria-pressed", is_on)
}

pub fn deal_button(action: Action, lang: Lang) -> El {
    el!("button.primary", lang.deal()).test_id("deal").on_press(action)
}

/// A plain click acts at once. Any other is the browser's, to open the link in a new tab or window.
pub fn anchor(link: &Link, action: Action, content: Node) -> El {
    el!("a", content).attr("href", link).on(ListenerKind::onclick, move |event| {
        let click = event.dyn_ref::<MouseEvent>()?;
        if click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key() {
            return None;
        }
        event.prevent_default();
        Some(Event::Act(action.clone()))
    })
}

pub fn link(app: &App, link: Link, content: Node) -> El {
    anchor(&app.in_language(link.clone()), Action::Follow(link), content)
}

pub fn checkbox(
    label: impl Into<Node>,
    is_on: bool,
    action: impl Fn(bool) -> Action + 'static,
) -> El {
    let input = el!("input")
        .attr("type", "checkbox")
        .checked(is_on)
        .on(ListenerKind::onchange, move |event| {
            Some(Event::Act(action(target::<HtmlInputElement>(event)?.checked())))
        });
    el!("label.check", input, label.into())
}

/// A drop-down list, of each option's label and what choosing it does.
pub fn select(label: String, options: Vec<(String, Action)>, chosen: usize) -> El {
    let (labels, actions): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let option = |(place, label): (usize, String)| el!("option", label).selected(place == chosen);
    let list = el!("select", each(labels.into_iter().enumerate().map(option))).on(
        ListenerKind::onchange,
        move |event| {
            let place = target::<HtmlSelectElement>(event)?.selected_index();
            actions.get(place as usize).cloned().map(Event::Act)
        },
    );
    el!("label.field", el!("span", label), list)
}

pub fn choice<T: Choice>(
    label: String,
    current: T,
    describe: impl Fn(T) -> String,
    action: fn(T) -> Action,
) -> El {
    let options = T::all().map(|option| (describe(option), action(option))).collect();
    select(label, options, T::all().position(|option| option == current).unwrap_or(0))
}

/// Makes a button open and close a section.
pub fn opener(button: El, fold: Fold, app: &App) -> El {
    button.attr("aria-expanded", app.world.is_open(fold)).on_press(Action::Toggle(fold))
}

/// Keeps a `details` element and the model in step.
pub fn on_unfold(details: El, fold: Fold, app: &App) -> El {
    details
        .attr_if("open", app.world.is_open(fold).then_some(""))
        .on(ListenerKind::ontoggle, move |event| {
            Some(Event::Unfold(fold, target::<Element>(event)?.has_attribute("open")))
        })
}

/// The content is made only while it is open: the house rules alone have hundreds of elements.
pub fn folded(
    fold: Fold,
    title: String,
    summary: String,
    content: &dyn Fn() -> Node,
    app: &App,
) -> El {
    let head = el!("summary", el!("b", title), el!("span.muted", summary));
    on_unfold(el!("details.panel", head, app.world.is_open(fold).then(content)), fold, app)
}
