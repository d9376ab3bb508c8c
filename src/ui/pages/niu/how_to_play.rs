//! The game in pictures, by the rules in force. The judge reads every example.

use niu24::model::World;
use niu24::niu::{HandType, Jokers, JudgedHand};

use super::known_cards::laid_out;
use super::rules_bar::larger_deck_offer;
use crate::ui::element::{El, each};
use crate::ui::text::Lang;

pub fn how_to_play(world: &World, lang: Lang) -> El {
    let (rules, guide) = (&world.settings.house_rules, &world.guide);
    let picture = |hand: JudgedHand| {
        let name = el!(
            "b",
            lang.hand_type(hand.hand_type()),
            format!(" ×{} ", rules.multiplier(hand.hand_type()))
        );
        el!(
            "figure.example",
            laid_out(&hand, None, lang),
            el!("figcaption", name, lang.explanation(&hand, rules))
        )
        .attr("data-category", hand.hand_type().name())
    };
    let step =
        |words: String, cards: &str| el!("li", el!("p", words), guide.judge(cards).map(picture));
    let special = |special: &HandType| guide.example(*special).copied().map(picture);
    let steps = el!(
        "ol.how",
        el!("li", el!("p", lang.how_cards_count(rules)), larger_deck_offer(world, lang)),
        step(lang.how_niu_is_made(), "AH 9S 10D 8C 7H"),
        step(lang.how_niu_ten_is_made(), "5S 7H 8D 9C AD"),
        step(lang.how_no_niu(), "AH 2S 4D 9C 2H"),
        rules.has_swap().then(|| step(lang.how_swap(), "6S 2H 5D 10C 8H")),
        rules.has_valid_triple().then(|| step(lang.how_triple(), "7S 7H 7D 2C 5H")),
        (rules.jokers() != Jokers::None)
            .then(|| step(lang.how_jokers(rules.jokers()), "joker 2S 8H 7D AC")),
        (!rules.specials().is_empty()).then(|| el!(
            "li",
            el!("p", lang.how_specials()),
            each(rules.specials().iter().filter_map(special))
        )),
        step(lang.how_to_compare(rules), ""),
        step(lang.how_to_score(rules), ""),
    );
    el!("section.stack", el!("h2", lang.how_to_play_niu()), steps).test_id("how-to-play")
}
