//! One row for a seat or a player, as the table and the score book both have it.

use niu24::format::whole_signed;
use niu24::model::Action;

use crate::ui::element::El;
use crate::ui::text::Lang;

/// Shows who has the bank, and gives it to `name`.
pub fn bank_button(name: &str, is_banker: bool, action: Action, lang: Lang) -> El {
    el!("button.bank", el!("span", lang.bank_mark()))
        .label(lang.make_banker(name))
        .attr("aria-pressed", is_banker)
        .on_press(action)
}

pub fn points(points: i64) -> El {
    el!("strong", whole_signed(points)).class_if("won", points > 0).class_if("lost", points < 0)
}
