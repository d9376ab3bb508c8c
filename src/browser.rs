//! Small services of the browser.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;

use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{
    Blob, BlobPropertyBag, Document, Element, Event, FileReader, HtmlAnchorElement, ShareData, Url,
    Window,
};
use yew::Callback;

use crate::link::Link;

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Milliseconds since 1970, on a clock that never goes back while the page is open.
pub fn now() -> f64 {
    window().performance().map_or_else(js_sys::Date::now, |clock| clock.time_origin() + clock.now())
}

/// Gives the whole address of a link, to hand on. The query that the page was opened with, such as
/// a tracking tag, is no part of it.
pub fn address_of(link: &Link) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{link}", here.split(['?', '#']).next().unwrap_or_default())
}

pub fn view_height() -> f64 {
    document().document_element().map_or(0, |root| root.client_height()).into()
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// The element that an event happened to.
pub fn target<T: JsCast>(event: &Event) -> Option<T> {
    event.target()?.dyn_into().ok()
}

pub fn create<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    Ok(document().create_element(tag)?.unchecked_into())
}

/// Sent to the window when saving or printing was tried where it may well have done nothing.
pub const WEB_VIEW_EVENT: &str = "niu24-web-view";

/// Nothing tells a page that it is inside another app, so this goes by the names of the apps.
pub fn is_in_web_view() -> bool {
    const APPS: [&str; 9] = [
        "MicroMessenger",
        " QQ/",
        "Weibo",
        "DingTalk",
        "AlipayClient",
        "FBAN",
        "Instagram",
        " Line/",
        "; wv)",
    ];
    window().navigator().user_agent().is_ok_and(|agent| APPS.iter().any(|app| agent.contains(app)))
}

fn warn_in_web_view() {
    if is_in_web_view() {
        let _ = Event::new(WEB_VIEW_EVENT).and_then(|event| window().dispatch_event(&event));
    }
}

pub fn print() {
    warn_in_web_view();
    let _ = window().print();
}

pub fn save_url(file_name: &str, url: &str) -> Result<(), JsValue> {
    warn_in_web_view();
    let link: HtmlAnchorElement = create("a")?;
    link.set_href(url);
    link.set_download(file_name);
    link.click();
    Ok(())
}

pub fn save_text(file_name: &str, mime: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(mime);
    let blob =
        Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    save_url(file_name, &url)?;
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

/// Gives `done` the text of a file, or `None` if it cannot be read. A `FileReader` goes by a
/// byte-order mark, where `Blob::text` knows only UTF-8.
pub fn read_text(file: &Blob, done: impl FnOnce(Option<String>) + 'static) {
    let started = FileReader::new().and_then(|reader| reader.read_as_text(file).map(|()| reader));
    let Ok(reader) = started else { return done(None) };
    let finished = reader.clone();
    let on_end = move |_: &Event| done(finished.result().ok().and_then(|text| text.as_string()));
    EventListener::once(&reader, "loadend", on_end).forget();
}

/// Gives the date and the time of day, where the person is and in the language of `tag`.
pub fn local_date(utc_ms: u64, tag: &str) -> String {
    let options = js_sys::Object::new();
    let _ = js_sys::Reflect::set(&options, &"dateStyle".into(), &"medium".into());
    let _ = js_sys::Reflect::set(&options, &"timeStyle".into(), &"short".into());
    js_sys::Date::new(&(utc_ms as f64).into()).to_locale_string(tag, &options).into()
}

/// Tells `done` whether it worked. A page that is not served securely has no clipboard.
pub fn copy_text(text: &str, done: impl Fn(bool) + Clone + 'static) {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        return done(false);
    }
    let [worked, failed] = [true, false].map(|outcome| {
        let done = done.clone();
        Closure::<dyn FnMut(JsValue)>::new(move |_| done(outcome))
    });
    let _ = clipboard.write_text(text).then2(&worked, &failed);
    [worked, failed].into_iter().for_each(Closure::forget);
}

pub fn can_share() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

/// Opens the share sheet. If it fails, `instead` is called; closing it is no failure.
pub fn share(address: &str, message: Option<&str>, instead: Callback<()>) {
    let data = ShareData::new();
    data.set_title(&document().title());
    data.set_url(address);
    if let Some(message) = message {
        data.set_text(message);
    }
    let failed = Closure::<dyn FnMut(JsValue)>::new(move |error: JsValue| {
        if error.unchecked_into::<js_sys::Error>().name() != "AbortError" {
            instead.emit(());
        }
    });
    let _ = window().navigator().share_with_data(&data).catch(&failed);
    failed.forget();
}
