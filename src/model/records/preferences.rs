//! Choices that stand in for a default the next time. Rules are stored as links.

use super::{Fields, Record, Value};
use crate::link::{Choice, Language, Link, Page, Practice};
use crate::niu::HouseRules;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    pub language: Option<Language>,
    pub house_rules: HouseRules,
    pub hides_timer: bool,
}

impl Record for Preferences {
    const KEY: &str = "niu24.preferences";
    const VERSION: u32 = 1;

    fn read(fields: &Fields) -> Self {
        Self {
            language: Language::named(fields.text("lang")),
            house_rules: Link::parse(fields.text("house_rules"))
                .0
                .reader()
                .house_rules(HouseRules::default()),
            hides_timer: fields.flag("hide_timer"),
        }
    }

    fn write(&self, fields: &mut Fields) {
        fields.put_text("lang", self.language.map_or("", Language::name));
        fields.put_text(
            "house_rules",
            &Link::new(Page::NiuHand).with_house_rules(&self.house_rules).to_string(),
        );
        fields.put("hide_timer", Value::Flag(self.hides_timer));
    }
}

/// A record apart, because a tab that still runs an older release rewrites the preferences whole.
impl Record for Practice {
    const KEY: &str = "niu24.practice";
    const VERSION: u32 = 1;

    fn read(fields: &Fields) -> Self {
        Link::parse(fields.text("settings")).0.reader().practice()
    }

    fn write(&self, fields: &mut Fields) {
        fields.put_text("settings", &Link::new(Page::Play).with_practice(*self).to_string());
    }
}
