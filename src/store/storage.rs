//! Texts under keys, the envelope that every record has, and setting aside what cannot be read.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Json;

/// Every record of this release says that it is of this version.
pub(super) const VERSION: u64 = 2;
/// The keys of what was set aside begin with this.
const ASIDE: &str = "niu24.unreadable.";
/// This key is there from when something is set aside until the person has closed the notice.
const UNTOLD: &str = "niu24.untold";

/// Local or session storage.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether the text was kept.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Why a stored text gives no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
pub enum Unusable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

#[derive(Serialize)]
struct Envelope<T> {
    version: u64,
    record: T,
}

pub fn encode(record: &impl Serialize) -> String {
    serde_json::to_string(&Envelope { version: VERSION, record }).expect("every record is JSON")
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Unusable> {
    let envelope: Value = serde_json::from_str(text).map_err(|_| Unusable::Damaged)?;
    match envelope["version"].as_u64() {
        Some(VERSION) => T::deserialize(Json(&envelope["record"])).map_err(|_| Unusable::Damaged),
        Some(version) if version > VERSION => Err(Unusable::Newer),
        Some(_) | None => Err(Unusable::Damaged),
    }
}

/// Moves a text to a key of its own, which nothing writes to. Says whether `key` is then free.
pub fn set_aside(storage: &dyn Storage, key: &str, text: &str) -> bool {
    let name = key.trim_start_matches("niu24.");
    let mut keys = (1..).map(|number| format!("{ASIDE}{name}.{number}"));
    let free = keys.find(|key| storage.get(key).is_none_or(|there| there == text));
    let is_copied = free.is_some_and(|aside| storage.set(&aside, text));
    if is_copied {
        storage.remove(key);
    }
    storage.set(UNTOLD, "");
    is_copied
}

/// Gives all that was ever set aside, each under its key.
pub fn set_aside_texts(storage: &dyn Storage) -> String {
    let keys = storage.keys().into_iter().filter(|key| key.starts_with(ASIDE));
    keys.filter_map(|key| Some(format!("{key}\n{}\n\n", storage.get(&key)?))).collect()
}

pub fn has_untold_losses(storage: &dyn Storage) -> bool {
    storage.get(UNTOLD).is_some()
}

pub fn mark_told(storage: &dyn Storage) {
    storage.remove(UNTOLD);
}
