//! How a partly known hand may end.

use niu24::cards::{Card, TypedCard};
use niu24::format::grouped;
use niu24::model::simulation::{Endings, together};
use niu24::niu::{Category, Table};

use crate::ui::components::{card_chips, figure};
use crate::ui::element::{El, each};
use crate::ui::text::Lang;

/// The headline odds and, with one card to come, which cards give what.
pub fn last_cards(table: &Table, endings: &Endings, lang: Lang) -> El {
    let line = |(category, cards): (Category, Vec<Card>)| {
        let cards: Vec<_> = cards.into_iter().rev().map(TypedCard::from).collect();
        let name = el!("dt", lang.category(category), el!("small", lang.card_count(cards.len())));
        el!("div", name, el!("dd", card_chips(&cards, lang)))
            .test_id("last-cards")
            .attr("data-category", category.name())
    };
    let any_niu = together(endings, |it| it != Category::None);
    let niu_ten = together(endings, |it| it == Category::Niu10 || it.is_special());
    let headline = el!(
        "div",
        el!("h2", lang.endings_title(table.seat(0).len(), grouped(any_niu.total()))),
        el!(
            "div.figures",
            figure(lang.niu_or_better(), Some(any_niu)),
            figure(lang.niu_ten_or_better(), Some(niu_ten))
        ),
    );
    let by_last_card = Some(table.last_cards(0)).filter(|lines| !lines.is_empty());
    let by_last_card = by_last_card.map(|lines| {
        nodes![el!("h3", lang.last_card()), el!("dl.last-cards", each(lines.into_iter().map(line)))]
    });
    el!("div.panel.result", headline.role("status"), by_last_card)
}
