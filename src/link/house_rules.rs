//! House rules in a link: the nearest variant, and what differs from it.

use super::reader::items;
use super::{BANKER, Choice, Expected, Link, Reader, Reading, SEATS};
use crate::cards::read_integer;
use crate::niu::{
    Deck, FiveSmall, HandType, HouseRules, Jokers, PairOrder, Seating, Ties, Variant,
};

const SPECIALS: &str = "specials";
const POINTS: &str = "points";
const SWAP: &str = "swap";
const TRIPLE: &str = "triple";
const ROW: &str = "row";

impl Choice for Variant {
    const PARAM: &str = "rules";
    const NAMES: &[(Self, &str)] = Self::NAMED;
}

impl Choice for Deck {
    const PARAM: &str = "deck";
    const NAMES: &[(Self, &str)] = &[(Self::Forty, "40"), (Self::FiftyTwo, "52")];
}

impl Choice for Jokers {
    const PARAM: &str = "jokers";
    const NAMES: &[(Self, &str)] =
        &[(Self::None, "none"), (Self::Ten, "ten"), (Self::Wild, "wild")];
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

impl Choice for PairOrder {
    const PARAM: &str = "pairs";
    const NAMES: &[(Self, &str)] =
        &[(Self::Equal, "equal"), (Self::AcesHigh, "aces-high"), (Self::AcesLow, "aces-low")];
}

impl Choice for Ties {
    const PARAM: &str = "ties";
    const NAMES: &[(Self, &str)] =
        &[(Self::HighestCard, "card"), (Self::Banker, "banker"), (Self::Draw, "draw")];
}

impl Reader<'_> {
    /// Says whether the link has anything to say about house rules.
    pub fn names_house_rules(&self) -> bool {
        let described = described(&HouseRules::default(), &HouseRules::default());
        let mut names = described.iter().map(|(name, _)| *name).chain([Variant::PARAM]);
        names.any(|name| self.link().get(name).is_some())
    }

    /// The link's rules. Without `rules=`, what it says is applied to the `remembered` ones.
    pub fn house_rules(&mut self, remembered: HouseRules) -> HouseRules {
        let base = self.choice().map_or(remembered, Variant::rules);
        let special_names = HandType::SPECIAL.iter().map(|special| special.name()).collect();
        let specials = self.read(SPECIALS, read_specials, Expected::ListOf(special_names));
        let multipliers = self.read(POINTS, read_multipliers, Expected::Multipliers);
        let rules = base
            .clone()
            .with_deck(self.choice().unwrap_or(base.deck()))
            .with_jokers(self.choice().unwrap_or(base.jokers()))
            .with_swap(self.flag(SWAP).unwrap_or(base.has_swap()))
            .with_valid_triple(self.flag(TRIPLE).unwrap_or(base.has_valid_triple()))
            .with_valid_row(self.flag(ROW).unwrap_or(base.has_valid_row()))
            .with_specials(specials.as_deref().unwrap_or(base.specials()))
            .with_five_small(self.choice().unwrap_or(base.five_small()))
            .with_pair_order(self.choice().unwrap_or(base.pair_order()))
            .with_ties(self.choice().unwrap_or(base.ties()));
        let apply =
            |rules: HouseRules, (hand_type, points)| rules.with_multiplier(hand_type, points);
        multipliers.into_iter().flatten().fold(rules, apply)
    }
}

fn has_repeats(types: &[HandType]) -> bool {
    types.iter().enumerate().any(|(place, it)| types[..place].contains(it))
}

fn read_specials(list: &str) -> Option<Vec<HandType>> {
    let special = |name: &str| name.parse().ok().filter(|it: &HandType| it.is_special());
    items(list).map(special).collect::<Option<Vec<_>>>().filter(|specials| !has_repeats(specials))
}

fn read_multipliers(list: &str) -> Option<Vec<(HandType, u8)>> {
    let multiplier = |item: &str| {
        let (name, points) = item.split_once(':')?;
        Some((name.parse().ok()?, read_integer(points)?.try_into().ok()?))
    };
    let multipliers: Vec<_> = items(list).map(multiplier).collect::<Option<_>>()?;
    let types: Vec<_> = multipliers.iter().map(|&(hand_type, _)| hand_type).collect();
    (!has_repeats(&types)).then_some(multipliers)
}

impl Link {
    /// Gives the rules, the known cards and the banker of a table.
    #[must_use]
    pub fn with_table(self, table: &Seating) -> Self {
        let seats: Vec<_> = table.seats().iter().map(|it| Reading::Playing.write(it)).collect();
        self.with_house_rules(table.rules()).with(SEATS, seats.join(";")).with_count(
            BANKER,
            table.banker() + 1,
            1,
        )
    }

    #[must_use]
    pub fn with_house_rules(self, rules: &HouseRules) -> Self {
        let params = params_from(nearest_variant(rules), rules);
        params.into_iter().fold(self, |link, (name, value)| link.with(name, value))
    }
}

/// The one that takes the fewest changes to make these rules.
pub fn nearest_variant(rules: &HouseRules) -> Variant {
    Variant::all().min_by_key(|&variant| params_from(variant, rules).len()).unwrap_or_default()
}

/// Gives every parameter of some rules, but only those multipliers that differ from `base`.
fn described(rules: &HouseRules, base: &HouseRules) -> [(&'static str, String); 10] {
    let specials: Vec<_> = rules.specials().iter().map(|special| special.name()).collect();
    let changed = HandType::ALL.iter().filter(|&&it| rules.multiplier(it) != base.multiplier(it));
    let points: Vec<_> =
        changed.map(|&it| format!("{}:{}", it.name(), rules.multiplier(it))).collect();
    let flag = |is_on| if is_on { "1" } else { "0" };
    [
        (Deck::PARAM, rules.deck().name()),
        (Jokers::PARAM, rules.jokers().name()),
        (SWAP, flag(rules.has_swap())),
        (TRIPLE, flag(rules.has_valid_triple())),
        (ROW, flag(rules.has_valid_row())),
        (SPECIALS, &specials.join(",")),
        (FiveSmall::PARAM, rules.five_small().name()),
        (PairOrder::PARAM, rules.pair_order().name()),
        (Ties::PARAM, rules.ties().name()),
        (POINTS, &points.join(",")),
    ]
    .map(|(name, value)| (name, value.to_owned()))
}

fn params_from(variant: Variant, rules: &HouseRules) -> Vec<(&'static str, String)> {
    let base = variant.rules();
    let usual = described(&base, &base);
    let differences = described(rules, &base).into_iter().filter(|param| !usual.contains(param));
    std::iter::once((Variant::PARAM, variant.name().to_owned())).chain(differences).collect()
}
