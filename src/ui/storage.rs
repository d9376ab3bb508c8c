//! What is kept on the device: flat JSON objects in local storage, each with a format version.
//!
//! Storage may be blocked, full or damaged, so every field has a default and a write may fail.
//! The browser's own JSON does the work, which spares the download a parser.

use js_sys::{JSON, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Storage;

use super::browser::window;

const VERSION: u32 = 1;

/// One stored object.
#[derive(Default)]
pub struct Record(Object);

impl Record {
    /// Empty unless what is stored is whole and of this version.
    pub fn load(key: &str) -> Self {
        Self::stored(key).filter(|it| it.number("version") == Some(VERSION)).unwrap_or_default()
    }

    fn stored(key: &str) -> Option<Self> {
        Some(Self(JSON::parse(&storage()?.get_item(key).ok()??).ok()?.dyn_into().ok()?))
    }

    /// Says whether it was kept. A record from a newer release is left as it is.
    pub fn save(self, key: &str) -> bool {
        let is_newer = Self::stored(key).and_then(|it| it.number("version")) > Some(VERSION);
        let json = JSON::stringify(&self.with("version", VERSION).0).ok().map(String::from);
        !is_newer && storage().zip(json).is_some_and(|(it, json)| it.set_item(key, &json).is_ok())
    }

    #[must_use]
    pub fn with(self, name: &str, value: impl Into<JsValue>) -> Self {
        let _ = Reflect::set(&self.0, &name.into(), &value.into());
        self
    }

    fn get(&self, name: &str) -> JsValue {
        Reflect::get(&self.0, &name.into()).unwrap_or_default()
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        Object::keys(&self.0).into_iter().filter_map(|name| name.as_string())
    }

    pub fn text(&self, name: &str) -> String {
        self.get(name).as_string().unwrap_or_default()
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.get(name).as_f64().filter(|&number| number >= 0.0).map(|number| number as u32)
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name).as_bool().unwrap_or(false)
    }
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}
