//! Choices that stand in for a default the next time. Rules are stored as links.

use super::{Fields, Record, Value};
use crate::link::{Choice, Language, Link, Page, Practice};
use crate::niu::HouseRules;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    pub language: Option<Language>,
    pub house_rules: HouseRules,
    /// House rules that the person put together, and then left for others.
    pub own_mix: Option<HouseRules>,
    pub hides_timer: bool,
}

impl Record for Preferences {
    const KEY: &str = "niu24.preferences";
    const VERSION: u32 = 1;

    fn read(fields: &Fields) -> Self {
        let rules = |link: &str| Link::parse(link).0.reader().house_rules(HouseRules::default());
        Self {
            language: Language::named(fields.text("lang")),
            house_rules: rules(fields.text("house_rules")),
            own_mix: Some(fields.text("own_mix")).filter(|it| !it.is_empty()).map(rules),
            hides_timer: fields.flag("hide_timer"),
        }
    }

    fn write(&self, fields: &mut Fields) {
        fields.put_text("lang", self.language.map_or("", Language::name));
        let link = |rules| Link::new(Page::NiuHand).with_house_rules(rules).to_string();
        fields.put_text("house_rules", &link(&self.house_rules));
        self.own_mix.iter().for_each(|rules| fields.put_text("own_mix", &link(rules)));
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
