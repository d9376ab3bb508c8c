//! What is kept on the device: JSON records in local storage, each with a format version.
//!
//! Storage may be blocked, full or damaged, so every read has a default and a write may fail.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web_sys::Storage;

use super::browser::window;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

#[derive(Deserialize)]
struct VersionOnly {
    version: u64,
}

pub trait Record: Default + Serialize + DeserializeOwned {
    const KEY: &str;

    fn load() -> Self {
        let envelope = read(Self::KEY).and_then(|json| serde_json::from_str(&json).ok());
        envelope
            .filter(|it: &Envelope<Self>| it.version == VERSION)
            .map(|it| it.data)
            .unwrap_or_default()
    }

    /// Says whether it was kept.
    fn save(&self) -> bool {
        let json = serde_json::to_string(&Envelope { version: VERSION, data: self });
        json.is_ok_and(|json| write(Self::KEY, &json))
    }
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Leaves a record from a newer release as it is.
fn write(key: &str, json: &str) -> bool {
    let stored = read(key).and_then(|json| serde_json::from_str::<VersionOnly>(&json).ok());
    stored.is_none_or(|stored| stored.version <= VERSION)
        && storage().is_some_and(|storage| storage.set_item(key, json).is_ok())
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// As in links.
    pub lang: String,
    /// A link that holds the house rules last used.
    pub house_rules: String,
    pub hide_timer: bool,
}

impl Record for Settings {
    const KEY: &str = "niu24.settings";
}

impl Settings {
    pub fn update(change: impl FnOnce(&mut Self)) {
        let mut settings = Self::load();
        change(&mut settings);
        settings.save();
    }
}
