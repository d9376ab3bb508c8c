//! The rules in force on every niu page: the link's, else the last ones used.

use niu24::link::{Link, LinkError, Page};
use niu24::niu::Rules;
use yew::prelude::*;

use crate::ui::navigation::use_navigator;
use crate::ui::preferences::Preferences;

pub struct HouseRules {
    pub rules: Rules,
    pub errors: Vec<LinkError>,
    /// The current link with the rules written out. A link with mistakes stays as it is.
    pub link: Link,
}

#[hook]
pub fn use_house_rules() -> HouseRules {
    let link = use_navigator().link;
    let remembered =
        Link::parse(&Preferences::load().house_rules).0.reader().house_rules(Rules::default());
    let mut reader = link.reader();
    let (rules, errors) = (reader.house_rules(remembered), reader.errors());
    use_effect_with(errors.is_empty().then(|| rules.clone()), |rules| {
        if let Some(rules) = rules {
            let link = Link::new(Page::NiuHand).with_house_rules(rules);
            Preferences::update(|it| it.house_rules = link.to_string());
        }
    });
    let link = if errors.is_empty() { link.with_house_rules(&rules) } else { link };
    HouseRules { rules, errors, link }
}
