//! Choices that stand in for a default the next time.

use super::storage::Record;

const KEY: &str = "niu24.preferences";

pub struct Preferences {
    /// As in links.
    pub lang: String,
    /// A link that holds the house rules last used.
    pub house_rules: String,
    pub hide_timer: bool,
}

impl Preferences {
    pub fn load() -> Self {
        let record = Record::load(KEY);
        Self {
            lang: record.text("lang"),
            house_rules: record.text("house_rules"),
            hide_timer: record.flag("hide_timer"),
        }
    }

    pub fn update(change: impl FnOnce(&mut Self)) {
        let mut preferences = Self::load();
        change(&mut preferences);
        Record::default()
            .with("lang", preferences.lang)
            .with("house_rules", preferences.house_rules)
            .with("hide_timer", preferences.hide_timer)
            .save(KEY);
    }
}
