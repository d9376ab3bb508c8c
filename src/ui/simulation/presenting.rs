//! The stage alone, filling the screen, and the keys that work it.

use niu24::link::Guess;
use niu24::model::App;
use niu24::model::simulation::RunAction;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlSelectElement, KeyboardEvent};
use yew::virtual_dom::ListenerKind;

use super::panel::{Panel, RUN, colophon, pictures};
use super::{convergence, outcomes, stage};
use crate::ui::browser::target;
use crate::ui::components::button;
use crate::ui::element::El;
use crate::ui::text::Lang;

fn presented(app: &App) -> Option<Panel<'_>> {
    Panel::of(app, app.language().into()).filter(|panel| panel.simulation.lesson.is_presenting)
}

pub fn presentation(app: &App, lang: Lang) -> Option<El> {
    let panel = presented(app)?;
    let exit = button(lang.leave_presenting(), RUN(RunAction::Present(false)));
    let keys = el!("div.keys", el!("p", lang.presenting_keys()), exit);
    let chart = convergence::parts(panel)?;
    let stage =
        stage::view(pictures(chart.picture, &chart.plot, panel), chart.reading, None, panel);
    // A list in focus would take these keys to change the outcome.
    let stage = stage.on(ListenerKind::onkeydown, |event| {
        let is_ours = target::<HtmlSelectElement>(event)
            .and(free_key(event))
            .is_some_and(|key| key.len() == 1 || key == "ArrowRight");
        is_ours.then(|| event.prevent_default());
        None
    });
    Some(panel.marked(el!(
        "div",
        stage,
        keys,
        el!("div.print-only", outcomes::view(panel), colophon(panel))
    )))
}

/// The key that was pressed, unless the browser or the control in focus has its own use for it.
pub fn free_key(event: &web_sys::Event) -> Option<String> {
    let (press, focus) = (event.dyn_ref::<KeyboardEvent>()?, target::<Element>(event)?);
    let key = press.key();
    let is_taken = match focus.tag_name().as_str() {
        "INPUT" => key != "Escape" && key != " ",
        "SELECT" => ["ArrowUp", "ArrowDown", " "].contains(&key.as_str()),
        "BUTTON" => key == " ",
        _ => event.default_prevented(),
    };
    (!is_taken && !press.ctrl_key() && !press.meta_key() && !press.alt_key()).then_some(key)
}

/// A presenter's remote sends Page Down.
pub fn presenting_key(key: &str, app: &App) -> Option<RunAction> {
    let panel = presented(app)?;
    let lesson = &panel.simulation.lesson;
    let guess = |step: i32| {
        let percent =
            lesson.guess.map_or(50, |guess| (guess.share() * 100.0).round() as i32 + step);
        lesson.hides_exact.then(|| RunAction::Guess(Guess::percent(percent.max(0) as u32)))
    };
    match key.to_ascii_lowercase().as_str() {
        " " | "pagedown" => Some(stage::main_action(panel).1),
        "arrowright" => Some(RunAction::Step(1)),
        "arrowup" => guess(1),
        "arrowdown" => guess(-1),
        "n" => Some(RunAction::TryAgain),
        "h" => Some(RunAction::HideExact(!lesson.hides_exact)),
        "p" => Some(if lesson.pin.is_some() { RunAction::Unpin } else { RunAction::Pin }),
        "c" => Some(RunAction::Compare),
        "escape" => Some(RunAction::Present(false)),
        _ => None,
    }
}
