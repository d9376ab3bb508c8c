//! Text fields. The model hears every key, so no redraw can lose one.

use niu24::link::{Number, Reading};
use niu24::model::{App, CardEntry, Event, Field};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::virtual_dom::ListenerKind;

use super::error;
use crate::ui::browser::{document, target};
use crate::ui::element::El;
use crate::ui::text::Lang;

/// `dress` adds to the input. The `problem` with its text is said right below it.
pub fn text_field(
    field: Field,
    label: String,
    button: Option<String>,
    problem: Option<El>,
    dress: &dyn Fn(El) -> El,
    app: &App,
) -> El {
    let problem_id = problem.as_ref().map(|_| field.id() + "-problem");
    let input = el!("input")
        .attr("type", "text")
        .attr("autocomplete", "off")
        .attr("autocapitalize", "off")
        .attr("autocorrect", "off")
        .attr("spellcheck", false)
        .attr_if("aria-invalid", problem.as_ref().map(|_| true))
        .attr_if("aria-describedby", problem_id.as_ref())
        .value(app.text(field))
        .on(ListenerKind::oninput, move |event| {
            Some(Event::Type(field, target::<HtmlInputElement>(event)?.value()))
        })
        // Going to another window or app is not leaving the field.
        .on(ListenerKind::onfocusout, move |_| {
            document().has_focus().ok()?.then_some(Event::Leave(field))
        });
    let form = el!(
        "form.text-field",
        el!("label.field", el!("span", label), dress(input)),
        button.map(|label| el!("button", label))
    );
    let form = form.on(ListenerKind::onsubmit, move |event| {
        event.prevent_default();
        let input = target::<Element>(event)?.query_selector("input").ok()??;
        Some(Event::Enter(field, input.unchecked_into::<HtmlInputElement>().value()))
    });
    el!("div.entry", form, problem.map(|problem| problem.attr_if("id", problem_id)))
}

pub fn number_field(number: Number, app: &App, lang: Lang) -> El {
    let problem =
        app.is_refused(Field::Number(number)).then(|| error(lang.number_error(number), None));
    // A phone's number pad has no minus sign.
    let dress = |input: El| {
        let is_drawn = number == Number::Target && app.deal_of(app.page).draws_target;
        let has_no_sign = *number.range().start() >= 0 || is_drawn;
        input
            .attr_if("inputmode", has_no_sign.then_some("numeric"))
            .attr_if("placeholder", is_drawn.then(|| lang.drawn()))
            .test_id(&Field::Number(number).id())
    };
    text_field(Field::Number(number), lang.number_label(number), None, problem, &dress, app)
}

/// `problem` is what the screen finds wrong with cards that could be read.
pub fn cards_field(
    field: Field,
    label: String,
    entry: &CardEntry,
    reading: Reading,
    problem: Option<El>,
    app: &App,
) -> El {
    let lang = Lang::from(app.language());
    let unread = entry.error().map(|it| error(lang.unread(it, reading == Reading::Playing), None));
    typed_cards_field(field, label, reading, unread.or(problem), app)
}

pub fn typed_cards_field(
    field: Field,
    label: String,
    reading: Reading,
    problem: Option<El>,
    app: &App,
) -> El {
    let lang = Lang::from(app.language());
    let example = match reading {
        Reading::Numbers(_) => lang.numbers_example(app.deal_of(app.page)),
        Reading::Few => lang.some_cards_example(),
        Reading::Playing => lang.niu_example(),
    };
    // Typing replaces a finished hand. Text that is half typed or refused is there to be mended.
    let is_finished = problem.is_none() && !app.is_being_typed(field);
    let select = move |event: &web_sys::Event| {
        target::<HtmlInputElement>(event).filter(|_| is_finished)?.select();
        None
    };
    let dress = |input: El| {
        input.attr("placeholder", &example).test_id("cards-input").on(ListenerKind::onfocus, select)
    };
    text_field(field, label, Some(lang.apply()), problem, &dress, app)
}
