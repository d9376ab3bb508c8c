//! A stage that fills the screen: the keys that work it, and the way out.

use gloo_events::EventListener;
use yew::prelude::*;

use super::scene::SceneProps;
use crate::browser::{document, window};
use crate::parts::simulation::{RemoteKey, RunAction};
use crate::widgets::{Button, Sends, use_lang, use_remote};

/// A presenter's remote sends Page Down.
fn action_of(key: &str) -> Option<RunAction> {
    match key {
        " " | "pagedown" => Some(RunAction::Key(RemoteKey::StartOrPause)),
        "arrowright" => Some(RunAction::Step(1)),
        "arrowup" => Some(RunAction::Key(RemoteKey::MoveGuess(1))),
        "arrowdown" => Some(RunAction::Key(RemoteKey::MoveGuess(-1))),
        "n" => Some(RunAction::TryAgain),
        "h" => Some(RunAction::Key(RemoteKey::HideOrReveal)),
        "p" => Some(RunAction::Key(RemoteKey::PinOrUnpin)),
        "c" => Some(RunAction::Compare),
        "escape" => Some(RunAction::Present(false)),
        _ => None,
    }
}

#[component]
pub fn PresentingKeys(SceneProps { scene }: &SceneProps) -> Html {
    use_remote(true, action_of, scene.act.clone());
    let lang = scene.lang;
    let is_question = scene.study.subject.question().is_some();
    let keys = if is_question { lang.asking_keys() } else { lang.presenting_keys() };
    html! { <PresentingBar {keys} on_leave={scene.act.sending(RunAction::Present(false))} /> }
}

#[derive(PartialEq, Properties)]
pub struct PresentingBarProps {
    /// This says what the keys do.
    pub keys: AttrValue,
    pub on_leave: Callback<()>,
}

#[component]
pub fn PresentingBar(PresentingBarProps { keys, on_leave }: &PresentingBarProps) -> Html {
    let lang = use_lang();
    // The browser keeps to itself the Escape that ends a full screen. An iPad also ends it to show
    // its keyboard, and the presentation then goes on in the window.
    use_effect({
        let on_leave = on_leave.clone();
        move || {
            let listener = EventListener::new(&window(), "fullscreenchange", move |_| {
                let is_typing =
                    document().active_element().is_some_and(|it| it.tag_name() == "INPUT");
                if document().fullscreen_element().is_none() && !is_typing {
                    on_leave.emit(());
                }
            });
            move || drop(listener)
        }
    });
    html! {
        <div class="keys">
            <p>{keys}</p>
            <Button on_press={on_leave}>{lang.leave_presenting()}</Button>
        </div>
    }
}
