//! The editor for house rules: named games first, and the switches folded behind them.

use niu24::link::Choice;
use niu24::model::niu::HouseEdit;
use niu24::model::{Action, App, Fold, World};
use niu24::niu::{HandType, HouseRules, Variant};

use crate::ui::components::{checkbox, choice, on_unfold, select};
use crate::ui::element::{El, Node, each};
use crate::ui::text::Lang;

const EDIT: fn(HouseEdit) -> Action = Action::EditHouseRules;
const MOST_LISTED_MULTIPLIER: u8 = 50;

pub fn rules_editor(app: &App, lang: Lang) -> El {
    let (world, rules) = (&app.world, &app.world.settings.house_rules);
    let variant = |variant: Variant| {
        el!("button", el!("b", lang.variant(variant)), el!("small", lang.variant_help(variant)))
            .attr("aria-pressed", world.variant() == Some(variant))
            .attr("data-rules", variant.name())
            .on_press(EDIT(HouseEdit::Variant(variant)))
    };
    let is_mix = world.variant().is_none();
    let mix = is_mix.then_some(rules).or(world.records.preferences.own_mix.as_ref()).map(|mix| {
        let action = if is_mix { Action::Toggle(Fold::Rules) } else { EDIT(HouseEdit::OwnMix) };
        el!("button", el!("b", lang.rules_name(None, mix)), el!("small", lang.rules_in_full(mix)))
            .attr("aria-pressed", is_mix)
            .on_press(action)
    });
    let more = el!(
        "details.inline.more",
        el!("summary", lang.more_rules()),
        world.is_open(Fold::MoreRules).then(|| switches(world, lang))
    );
    el!(
        "div.rules-editor",
        el!(
            "div.variants",
            each(Variant::all().map(variant)),
            mix.filter(|_| !world.is_open(Fold::MoreRules))
        )
        .role("group")
        .label(lang.house_rules()),
        choice(
            lang.jokers(),
            rules.jokers(),
            |it| lang.jokers_option(it),
            |it| EDIT(HouseEdit::Jokers(it))
        ),
        on_unfold(more, Fold::MoreRules, app),
    )
    .test_id("rules-editor")
}

/// What comes and goes with a choice stands below it, so that no control moves when it is used.
fn switches(world: &World, lang: Lang) -> El {
    let rules = &world.settings.house_rules;
    let has = |special| rules.specials().contains(&special);
    let five_small = || {
        choice(
            lang.five_small(),
            rules.five_small(),
            |it| lang.five_small_option(it),
            |it| EDIT(HouseEdit::FiveSmall(it)),
        )
    };
    let pair_order = || {
        choice(
            lang.pair_order(),
            rules.pair_order(),
            |it| lang.pair_order_option(it),
            |it| EDIT(HouseEdit::PairOrder(it)),
        )
    };
    let ordinary =
        HandType::ORDINARY.iter().rev().map(|&it| multiplier(lang.hand_type(it), it, rules));
    el!(
        "div.stack",
        el!(
            "div.fields.long",
            choice(
                lang.deck(),
                rules.deck(),
                |it| lang.deck_option(it),
                |it| EDIT(HouseEdit::Deck(it))
            ),
            choice(
                lang.ties(),
                rules.ties(),
                |it| lang.ties_option(it),
                |it| EDIT(HouseEdit::Ties(it))
            ),
        ),
        el!(
            "div.checks",
            checkbox(lang.swap_rule(), rules.has_swap(), |it| EDIT(HouseEdit::Swap(it))),
            checkbox(lang.triple_rule(), rules.has_valid_triple(), |it| EDIT(
                HouseEdit::ValidTriple(it)
            )),
        ),
        el!("h2.minor", lang.special_hands()),
        el!(
            "ul.specials",
            each(HandType::SPECIAL.iter().rev().map(|&it| special(it, world, lang)))
        ),
        el!(
            "div.fields.long",
            has(HandType::FiveSmall).then(five_small),
            has(HandType::Pair).then(pair_order)
        ),
        el!("h2.minor", lang.multipliers()),
        el!("div.fields.short", each(ordinary)),
    )
}

fn special(special: HandType, world: &World, lang: Lang) -> El {
    let (rules, name) = (&world.settings.house_rules, lang.hand_type(special));
    let place = rules.specials().iter().position(|&it| it == special);
    let settings = |place: usize| -> Node {
        let option = |to: usize| (lang.place(to + 1), EDIT(HouseEdit::Rank(special, to)));
        nodes![
            select(lang.rank_of(&name), (0..rules.specials().len()).map(option).collect(), place),
            multiplier(lang.multiplier_of(&name), special, rules),
        ]
    };
    let note = match place.is_some() && !world.guide.can_come(special) {
        true => el!("small.warning", lang.never_comes()).test_id("never-comes"),
        false => el!("small", lang.special_in_brief(special)).attr("aria-hidden", true),
    };
    let label = el!("span", name.clone(), note);
    el!(
        "li",
        checkbox(label, place.is_some(), move |is_on| EDIT(HouseEdit::Special(special, is_on))),
        place.map(settings)
    )
}

fn multiplier(label: String, hand_type: HandType, rules: &HouseRules) -> El {
    let current = rules.multiplier(hand_type);
    let points =
        (0..=u8::MAX).filter(|&it| it <= MOST_LISTED_MULTIPLIER || it == 100 || it == current);
    let options =
        points.clone().map(|it| (format!("×{it}"), EDIT(HouseEdit::Multiplier(hand_type, it))));
    select(label, options.collect(), points.filter(|&it| it < current).count())
}
