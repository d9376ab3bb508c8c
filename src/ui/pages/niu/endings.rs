//! How a partly known hand may end.

use niu24::cards::TypedCard;
use niu24::format::grouped;
use niu24::model::simulation::{Endings, together};
use niu24::niu::{HandType, Seating};

use crate::ui::components::{card_chips, figure};
use crate::ui::element::{El, each};
use crate::ui::text::Lang;

/// The headline odds and, with one card to come, which cards give what. `first` goes above them.
pub fn last_cards(first: Option<El>, table: &Seating, endings: &Endings, lang: Lang) -> El {
    let line = |(hand_type, mut cards): (HandType, Vec<TypedCard>)| {
        cards.reverse();
        let name = el!("dt", lang.hand_type(hand_type), el!("small", lang.card_count(cards.len())));
        el!("div", name, el!("dd", card_chips(&cards, lang)))
            .test_id("last-cards")
            .attr("data-category", hand_type.name())
    };
    let any_niu = together(endings, |it| it != HandType::None);
    let niu_ten = together(endings, |it| it == HandType::Niu10 || it.is_special());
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
    el!("div.panel.result", first, headline, by_last_card)
}
