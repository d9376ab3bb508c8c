//! The top of every Dou Niu felt: which rules are in force, one tap from changing them.

use niu24::model::niu::HouseEdit;
use niu24::model::{Action, App, Fold, World};
use niu24::niu::Deck;

use super::how_to_play::how_to_play;
use super::rules_editor::rules_editor;
use crate::ui::components::{button, opener};
use crate::ui::element::{El, Node};
use crate::ui::text::Lang;

/// `beside` is the screen's own control. The editor and the guide open right below.
pub fn rules_bar(beside: El, app: &App, lang: Lang) -> Node {
    let world = &app.world;
    let rules = &world.settings.house_rules;
    let note =
        if world.has_grown_deck { lang.deck_has_grown() } else { lang.rules_in_brief(rules) };
    let name = el!(
        "button.rules",
        el!("b", lang.rules_name(world.variant(), rules)),
        el!("small", note).role("status")
    )
    .class_if("changed", world.has_grown_deck);
    nodes![
        el!("div.buttons.bar", opener(name, Fold::Rules, app).test_id("rules"), beside),
        world.is_open(Fold::Rules).then(|| drawer(
            Fold::Rules,
            rules_editor(app, lang),
            lang.done(),
            app
        )),
        world.is_open(Fold::HowToPlay).then(|| drawer(
            Fold::HowToPlay,
            how_to_play(world, lang),
            lang.close(),
            app
        )),
    ]
}

pub fn how_to_play_button(app: &App, lang: Lang) -> El {
    opener(el!("button", lang.how_to_play_niu()), Fold::HowToPlay, app)
}

fn drawer(fold: Fold, content: El, close: String, app: &App) -> El {
    el!("div.drawer", content, opener(el!("button", close), fold, app))
}

/// Says that a link's rules are in force, if they are not the person's own.
pub fn linked_rules(app: &App, lang: Lang) -> Option<El> {
    let choice = |label, edit| el!("button.quiet", label).on_press(Action::EditHouseRules(edit));
    (!app.world.has_own_house_rules()).then(|| {
        el!(
            "div.buttons.quiet-row",
            el!("p.muted", lang.not_own_rules()),
            choice(lang.keep_rules(), HouseEdit::Keep),
            choice(lang.use_own_rules(), HouseEdit::UseRemembered)
        )
        .test_id("linked-rules")
    })
}

/// For someone with an ordinary deck, on a screen that has no key for a king.
pub fn larger_deck_offer(world: &World, lang: Lang) -> Option<El> {
    let switch =
        || button(lang.we_have_faces(), Action::EditHouseRules(HouseEdit::Deck(Deck::FiftyTwo)));
    (world.settings.house_rules.deck() == Deck::Forty).then(switch)
}
