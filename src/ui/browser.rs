//! Small services of the browser.

use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Blob, BlobPropertyBag, Document, HtmlAnchorElement, HtmlElement, Url, Window};
use yew::NodeRef;

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Milliseconds on a clock that never goes back.
pub fn now() -> f64 {
    window().performance().map_or_else(js_sys::Date::now, |clock| clock.now())
}

/// Short enough to read out to someone.
pub fn random_seed() -> u64 {
    getrandom::u32().map_or_else(|_| js_sys::Date::now() as u64, u64::from)
}

pub fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}

pub fn create<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    Ok(document().create_element(tag)?.unchecked_into())
}

pub fn save_url(file_name: &str, url: &str) -> Result<(), JsValue> {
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

/// Saves rows of numbers and fixed names, none of which needs quoting. The byte-order mark tells
/// a spreadsheet that the file is UTF-8.
pub fn save_csv(file_name: &str, header: &str, rows: &mut dyn Iterator<Item = String>) {
    let text = rows.fold(format!("\u{FEFF}{header}\r\n"), |text, row| text + &row + "\r\n");
    let _ = save_text(file_name, "text/csv;charset=utf-8", &text);
}
