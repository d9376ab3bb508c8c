//! A keypad with the name of each hand in play.

use niu24::model::Action;
use niu24::niu::{HandType, HouseRules};

use crate::ui::components::button;
use crate::ui::element::{Node, each};
use crate::ui::text::Lang;

pub fn hand_keys(
    rules: &HouseRules,
    is_enabled: bool,
    call: &dyn Fn(HandType) -> Action,
    lang: Lang,
) -> Node {
    let key = |&hand: &HandType| {
        button(lang.short_hand_type(hand), call(hand))
            .class_if("special", hand.is_special())
            .enabled_if(is_enabled)
            .test_id("hand-key")
            .attr("data-category", hand.name())
    };
    each(HandType::ORDINARY.iter().chain(rules.specials().iter().rev()).map(key))
}
