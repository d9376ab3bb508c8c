//! The editor for house rules.

use niu24::link::Choice;
use niu24::model::niu::HouseEdit;
use niu24::model::{Action, App, Fold};
use niu24::niu::{Category, Preset, Rules};

use crate::ui::components::{button, checkbox, choice, folded, select, toggle};
use crate::ui::element::{El, each};
use crate::ui::text::Lang;

const EDIT: fn(HouseEdit) -> Action = Action::EditHouseRules;

pub fn rules_editor(app: &App, lang: Lang) -> El {
    let rules = &app.world.settings.house_rules;
    let preset = Preset::all().find(|preset| preset.rules() == *rules);
    let name =
        preset.map_or_else(|| lang.custom_rules(rules.deck().size()), |preset| lang.preset(preset));
    let offer = || {
        let keep = el!("button.quiet", lang.keep_rules()).on_press(EDIT(HouseEdit::Keep));
        let go_back =
            el!("button.quiet", lang.use_own_rules()).on_press(EDIT(HouseEdit::UseRemembered));
        el!("div.buttons.quiet-row", el!("p.muted", lang.not_own_rules()), keep, go_back)
            .test_id("linked-rules")
    };
    el!(
        "div.settings",
        folded(Fold::Rules, lang.house_rules(), name, &|| editor(rules, lang).into(), app),
        (!app.world.has_own_house_rules()).then(offer),
    )
}

fn editor(rules: &Rules, lang: Lang) -> El {
    let preset = |preset: Preset| {
        toggle(lang.preset(preset), preset.rules() == *rules, EDIT(HouseEdit::Preset(preset)))
    };
    let five_small = || {
        choice(
            lang.five_small(),
            rules.five_small(),
            |it| lang.five_small_option(it),
            |it| EDIT(HouseEdit::FiveSmall(it)),
        )
    };
    let unused = Category::SPECIAL.iter().rev().filter(|it| !rules.specials().contains(it));
    el!(
        "div.rules-editor",
        el!("div.buttons", each(Preset::all().map(preset))).role("group").label(lang.start_from()),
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
            rules.specials().contains(&Category::FiveSmall).then(five_small),
        ),
        el!("h3", lang.special_hands()),
        el!(
            "ul.specials",
            each(rules.specials().iter().chain(unused).map(|&it| special(it, rules, lang)))
        ),
        el!("h3", lang.multipliers()),
        el!("div.fields.short", each(rules.ranking().map(|it| multiplier(it, rules, lang)))),
    )
    .test_id("rules-editor")
}

fn special(category: Category, rules: &Rules, lang: Lang) -> El {
    let (name, order) = (lang.category(category), rules.specials());
    let place = order.iter().position(|&it| it == category);
    let movers = place.map(|place| {
        nodes![
            button("↑".into(), EDIT(HouseEdit::RankHigher(category)))
                .label(lang.move_up(&name))
                .enabled_if(place > 0),
            button("↓".into(), EDIT(HouseEdit::RankLower(category)))
                .label(lang.move_down(&name))
                .enabled_if(place + 1 < order.len()),
        ]
    });
    el!(
        "li",
        checkbox(name, place.is_some(), move |is_on| EDIT(HouseEdit::Special(category, is_on))),
        movers
    )
    .key(category.name().into())
}

fn multiplier(category: Category, rules: &Rules, lang: Lang) -> El {
    let current = rules.multiplier(category);
    let points = (0..=u8::MAX).filter(|&it| it <= 10 || it == 20 || it == current);
    let options =
        points.clone().map(|it| (format!("×{it}"), EDIT(HouseEdit::Multiplier(category, it))));
    select(lang.category(category), options.collect(), points.filter(|&it| it < current).count())
        .key(category.name().into())
}
