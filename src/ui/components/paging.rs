use niu24::format::count;
use niu24::model::{Action, List, Paging};

use super::button;
use crate::ui::element::El;
use crate::ui::text::Lang;

/// The `id` of the element that a list begins with.
pub fn list_id(list: List) -> &'static str {
    match list {
        List::Hands => "hands",
        List::Solutions => "solutions",
        List::SameIdea => "same-idea",
        List::Expressions => "expressions",
        List::Mistakes => "mistakes",
        List::Rounds => "rounds",
    }
}

/// Buttons to turn a list's pages, if it has several.
pub fn pager(paging: Paging, turn: &dyn Fn(usize) -> Action, lang: Lang) -> Option<El> {
    let (Paging { page, last_page, length, .. }, shown) = (paging, paging.shown());
    let key = |symbol: &str, label: String, to: usize| {
        button(symbol.into(), turn(to)).label(label).enabled_if(to != page)
    };
    (last_page > 0).then(|| {
        el!(
            "div.pager",
            key("«", lang.first_page(), 0),
            key("‹", lang.previous_page(), page.saturating_sub(1)),
            el!("span", lang.showing(count(shown.start + 1), count(shown.end), count(length)))
                .role("status"),
            key("›", lang.next_page(), last_page.min(page + 1)),
            key("»", lang.last_page(), last_page),
        )
    })
}
