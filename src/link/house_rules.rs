//! House rules in a link: the nearest preset, and what differs from it.

use super::{Choice, Expected, Link, Reader};
use crate::cards::read_integer;
use crate::niu::{Category, Deck, FiveSmall, Preset, Rules, Ties};

const SPECIALS: &str = "specials";
const POINTS: &str = "points";

impl Choice for Preset {
    const PARAM: &str = "rules";
    const NAMES: &[(Self, &str)] =
        &[(Self::Forty, "forty"), (Self::Standard, "standard"), (Self::Plain, "plain")];
}

impl Choice for Deck {
    const PARAM: &str = "deck";
    const NAMES: &[(Self, &str)] = &[(Self::Forty, "40"), (Self::FiftyTwo, "52")];
}

impl Choice for FiveSmall {
    const PARAM: &str = "small";
    const NAMES: &[(Self, &str)] = &[
        (Self::BelowFive, "below-five"),
        (Self::Strict, "strict"),
        (Self::UpToFive, "up-to-five"),
        (Self::SumOnly, "sum-only"),
    ];
}

impl Choice for Ties {
    const PARAM: &str = "ties";
    const NAMES: &[(Self, &str)] =
        &[(Self::HighestCard, "card"), (Self::Banker, "banker"), (Self::Draw, "draw")];
}

impl Reader<'_> {
    /// The link's rules. Without `rules=`, what it says is applied to the `remembered` ones.
    pub fn house_rules(&mut self, remembered: Rules) -> Rules {
        let base = self.choice().map_or(remembered, Preset::rules);
        let special_names = Category::SPECIAL.iter().map(|special| special.name()).collect();
        let specials = self.read(SPECIALS, read_specials, Expected::ListOf(special_names));
        let multipliers = self.read(POINTS, read_multipliers, Expected::Multipliers);
        let rules = base
            .clone()
            .with_deck(self.choice().unwrap_or(base.deck()))
            .with_specials(specials.as_deref().unwrap_or(base.specials()))
            .with_five_small(self.choice().unwrap_or(base.five_small()))
            .with_ties(self.choice().unwrap_or(base.ties()));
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
        nearest.into_iter().flatten().fold(self, |link, (name, value)| link.with(name, value))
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
            (Deck::PARAM, rules.deck().name().to_owned()),
            (SPECIALS, specials.join(",")),
            (FiveSmall::PARAM, rules.five_small().name().to_owned()),
            (Ties::PARAM, rules.ties().name().to_owned()),
            (POINTS, points.join(",")),
        ]
    };
    let usual = describe(&base);
    let differences = describe(rules).into_iter().filter(|param| !usual.contains(param));
    std::iter::once((Preset::PARAM, preset.name().to_owned())).chain(differences).collect()
}
