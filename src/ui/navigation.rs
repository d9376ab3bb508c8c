//! The address is the app's state. This reads it, changes it, and follows the Back button.

use gloo_events::EventListener;
use niu24::link::{Link, LinkError};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::browser::{random_seed, window};

#[derive(Clone, PartialEq)]
pub struct Navigator {
    pub link: Link,
    /// What was wrong with the address as a whole.
    pub error: Option<LinkError>,
    on_change: Callback<(Link, Option<LinkError>)>,
}

impl Navigator {
    /// Shows another screen, which Back undoes. It does not start a simulation by itself.
    pub fn go(&self, link: Link) {
        let link = link.without(&["run"]);
        write_address(&link, link != self.link);
        self.on_change.emit((link, None));
    }

    /// Records more about the same screen.
    pub fn amend(&self, link: Link) {
        // The address may have moved on since this screen was drawn.
        if read_address().0 == self.link && link != self.link {
            write_address(&link, false);
            self.on_change.emit((link, self.error.clone()));
        }
    }

    /// A callback that goes to a changed copy of the current link.
    pub fn edit<T>(&self, change: impl Fn(Link, T) -> Link + 'static) -> Callback<T> {
        let navigator = self.clone();
        Callback::from(move |value| navigator.go(change(navigator.link.clone(), value)))
    }

    /// A callback that sets one parameter.
    pub fn setter(&self, name: &'static str) -> Callback<String> {
        self.edit(move |link, value| link.with(name, value))
    }
}

fn read_address() -> (Link, Option<LinkError>) {
    Link::parse(&window().location().hash().unwrap_or_default())
}

fn write_address(link: &Link, is_new_entry: bool) {
    let hash = link.to_string();
    let written = window().history().and_then(|history| match is_new_entry {
        true => history.push_state_with_url(&JsValue::NULL, "", Some(&hash)),
        false => history.replace_state_with_url(&JsValue::NULL, "", Some(&hash)),
    });
    // Safari refuses after a hundred changes in quick succession.
    if written.is_err() {
        let location = window().location();
        let _ = if is_new_entry { location.set_hash(&hash) } else { location.replace(&hash) };
    }
}

/// For the root component, which provides the result as a context.
#[hook]
pub fn use_address() -> Navigator {
    let address = use_state_eq(read_address);
    let setter = address.setter();
    let on_change = use_callback((), move |next, ()| setter.set(next));
    use_effect_with(on_change.clone(), |on_change| {
        let on_change = on_change.clone();
        let listener =
            EventListener::new(&window(), "hashchange", move |_| on_change.emit(read_address()));
        move || drop(listener)
    });
    let (link, error) = (*address).clone();
    Navigator { link, error, on_change }
}

#[hook]
pub fn use_navigator() -> Navigator {
    use_context().expect("the app provides a navigator")
}

/// Writes into the address what the page had to choose for itself: a deal, a seed, the rules.
#[hook]
pub fn use_completed_link(complete: Link) {
    let navigator = use_navigator();
    use_effect_with((navigator, complete), |(navigator, complete)| {
        navigator.amend(complete.clone())
    });
}

/// The link's seed, or a random one. It is written into `link`, which then becomes the address.
#[hook]
pub fn use_seed(given: Option<u64>, link: Link) -> u64 {
    let seed = *use_memo(given, |given| given.unwrap_or_else(random_seed));
    use_completed_link(link.with_default("seed", seed));
    seed
}
