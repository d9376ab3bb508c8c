//! Storage that holds JSON text, as a browser's does, and can be full.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use niu24::model::records::{Fields, Store, Value};
use serde_json::{Map, Value as Json, json};

#[derive(Default)]
pub struct Storage {
    items: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
}

impl Storage {
    pub fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    pub fn set(&self, key: &str, json: &str) {
        self.items.borrow_mut().insert(key.into(), json.into());
    }
}

impl Store for Storage {
    fn read(&self, key: &str) -> Option<Fields> {
        let object: Map<String, Json> = serde_json::from_str(&self.get(key)?).ok()?;
        let field = |(name, value)| match value {
            Json::String(text) => Some((name, Value::Text(text))),
            Json::Bool(flag) => Some((name, Value::Flag(flag))),
            other => Some((name, Value::Number(other.as_u64()? as u32))),
        };
        Some(Fields(object.into_iter().filter_map(field).collect()))
    }

    fn write(&self, key: &str, fields: &Fields) -> bool {
        let field = |(name, value): &(String, Value)| match value {
            Value::Text(text) => (name.clone(), json!(text)),
            Value::Number(number) => (name.clone(), json!(number)),
            Value::Flag(flag) => (name.clone(), json!(flag)),
        };
        if !self.is_full.get() {
            self.set(key, &Json::Object(fields.0.iter().map(field).collect()).to_string());
        }
        !self.is_full.get()
    }
}
