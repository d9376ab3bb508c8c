//! House rules in a link: the nearest preset, and what differs from it.

use super::{Expected, Link, Named, Reader};
use crate::cards::read_integer;
use crate::niu::{Category, Deck, FiveSmall, Preset, Rules, Ties};

pub const HOUSE_RULE_PARAMS: &[&str] = &["rules", "deck", "specials", "small", "ties", "points"];

impl Named for Preset {
    const NAMES: &[(Self, &str)] =
        &[(Self::Forty, "forty"), (Self::Standard, "standard"), (Self::Plain, "plain")];
}

impl Named for Deck {
    const NAMES: &[(Self, &str)] = &[(Self::Forty, "40"), (Self::FiftyTwo, "52")];
}

impl Named for FiveSmall {
    const NAMES: &[(Self, &str)] = &[
        (Self::BelowFive, "below-five"),
        (Self::Strict, "strict"),
        (Self::UpToFive, "up-to-five"),
        (Self::SumOnly, "sum-only"),
    ];
}

impl Named for Ties {
    const NAMES: &[(Self, &str)] =
        &[(Self::HighestCard, "card"), (Self::Banker, "banker"), (Self::Draw, "draw")];
}

impl Reader<'_> {
    /// The link's rules. Without `rules=`, what it says is applied to the `remembered` ones.
    pub fn house_rules(&mut self, remembered: Rules) -> Rules {
        let base = self.choice("rules").map_or(remembered, Preset::rules);
        let special_names = Category::SPECIAL.iter().map(|special| special.name()).collect();
        let specials = self.read("specials", read_specials, Expected::ListOf(special_names));
        let multipliers = self.read("points", read_multipliers, Expected::Multipliers);
        let rules = base
            .clone()
            .with_deck(self.choice("deck").unwrap_or(base.deck()))
            .with_specials(specials.as_deref().unwrap_or(base.specials()))
            .with_five_small(self.choice("small").unwrap_or(base.five_small()))
            .with_ties(self.choice("ties").unwrap_or(base.ties()));
        let apply = |rules: Rules, (category, points)| rules.with_multiplier(category, points);
        multipliers.into_iter().flatten().fold(rules, apply)
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}

fn category_named(name: &str) -> Option<Category> {
    Category::ALL.iter().copied().find(|category| category.name() == name)
}

fn has_repeats(categories: &[Category]) -> bool {
    categories.iter().enumerate().any(|(place, it)| categories[..place].contains(it))
}

fn read_specials(list: &str) -> Option<Vec<Category>> {
    let special = |name| category_named(name).filter(|category| category.is_special());
    items(list).map(special).collect::<Option<Vec<_>>>().filter(|specials| !has_repeats(specials))
}

fn read_multipliers(list: &str) -> Option<Vec<(Category, u8)>> {
    let multiplier = |item: &str| {
        let (name, points) = item.split_once(':')?;
        Some((category_named(name)?, read_integer(points)?.try_into().ok()?))
    };
    let multipliers: Vec<_> = items(list).map(multiplier).collect::<Option<_>>()?;
    let categories: Vec<_> = multipliers.iter().map(|&(category, _)| category).collect();
    (!has_repeats(&categories)).then_some(multipliers)
}

impl Link {
    #[must_use]
    pub fn with_house_rules(self, rules: &Rules) -> Self {
        let nearest = Preset::all().map(|preset| params_from(preset, rules)).min_by_key(Vec::len);
        let params = nearest.unwrap_or_default();
        let is_unused = |name: &&str| params.iter().all(|(used, _)| used != name);
        let unused: Vec<_> = HOUSE_RULE_PARAMS.iter().copied().filter(is_unused).collect();
        params.into_iter().fold(self.without(&unused), |link, (name, value)| link.with(name, value))
    }
}

fn params_from(preset: Preset, rules: &Rules) -> Vec<(&'static str, String)> {
    let base = preset.rules();
    let describe = |rules: &Rules| {
        let specials: Vec<_> = rules.specials().iter().map(|special| special.name()).collect();
        let changed =
            Category::ALL.iter().filter(|&&it| rules.multiplier(it) != base.multiplier(it));
        let points: Vec<_> =
            changed.map(|&it| format!("{}:{}", it.name(), rules.multiplier(it))).collect();
        [
            ("deck", rules.deck().name().to_owned()),
            ("specials", specials.join(",")),
            ("small", rules.five_small().name().to_owned()),
            ("ties", rules.ties().name().to_owned()),
            ("points", points.join(",")),
        ]
    };
    let usual = describe(&base);
    let differences = describe(rules).into_iter().filter(|param| !usual.contains(param));
    std::iter::once(("rules", preset.name().to_owned())).chain(differences).collect()
}
