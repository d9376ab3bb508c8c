//! Local and session storage, as stores of flat JSON objects.

use js_sys::{JSON, Object, Reflect};
use niu24::model::records::{Fields, Store, Value};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Storage;

/// `None` where the browser blocks it.
pub struct BrowserStore(pub Option<Storage>);

impl Store for BrowserStore {
    fn read(&self, key: &str) -> Option<Fields> {
        let object: Object =
            JSON::parse(&self.0.as_ref()?.get_item(key).ok()??).ok()?.dyn_into().ok()?;
        let field = |name: JsValue| {
            let value = Reflect::get(&object, &name).ok()?;
            let number = value.as_f64().filter(|&it| it >= 0.0).map(|it| Value::Number(it as u32));
            Some((
                name.as_string()?,
                number
                    .or(value.as_bool().map(Value::Flag))
                    .or(value.as_string().map(Value::Text))?,
            ))
        };
        Some(Fields(Object::keys(&object).into_iter().filter_map(field).collect()))
    }

    fn write(&self, key: &str, fields: &Fields) -> bool {
        let object = Object::new();
        for (name, value) in &fields.0 {
            let value = match value {
                Value::Text(text) => JsValue::from(text),
                Value::Number(number) => JsValue::from(*number),
                Value::Flag(flag) => JsValue::from(*flag),
            };
            let _ = Reflect::set(&object, &name.into(), &value);
        }
        let json = JSON::stringify(&object).ok().map(String::from);
        self.0
            .as_ref()
            .zip(json)
            .is_some_and(|(storage, json)| storage.set_item(key, &json).is_ok())
    }
}
