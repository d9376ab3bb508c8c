//! A flat JSON object. The browser's own JSON reads and writes it, which spares the download a parser.

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Number(u32),
    Flag(bool),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(pub Vec<(String, Value)>);

impl Fields {
    pub fn put(&mut self, name: &str, value: Value) {
        self.0.push((name.into(), value));
    }

    pub fn put_text(&mut self, name: &str, text: &str) {
        self.put(name, Value::Text(text.into()));
    }

    fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }

    /// Empty if there is no such text.
    pub fn text(&self, name: &str) -> &str {
        if let Some(Value::Text(text)) = self.get(name) { text } else { "" }
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        if let Some(&Value::Number(number)) = self.get(name) { Some(number) } else { None }
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(&Value::Flag(true))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }
}
