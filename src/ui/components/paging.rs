use std::ops::Range;

use yew::prelude::*;

use crate::ui::format::count;
use crate::ui::text::use_lang;

/// The part of a list to show, and buttons to turn its pages. A change of `list` turns back to
/// the first.
#[hook]
pub fn use_paging(list: String, length: usize, page_size: usize) -> (Range<usize>, Html) {
    let lang = use_lang();
    let turned = use_state(|| (String::new(), 0));
    let last = length.saturating_sub(1) / page_size;
    let page = if turned.0 == list { turned.1.min(last) } else { 0 };
    let shown = page * page_size..length.min((page + 1) * page_size);
    // `aria-disabled` leaves the focus where it is when the end is reached.
    let turn = |symbol: &'static str, label: String, to: usize| {
        let (turned, list) = (turned.clone(), list.clone());
        let onclick = Callback::from(move |_| turned.set((list.clone(), to)));
        html! {
            <button aria-label={label} aria-disabled={(to == page).to_string()} {onclick}>{ symbol }</button>
        }
    };
    let buttons = html! {
        if last > 0 {
            <div class="pager">
                { turn("«", lang.first_page(), 0) }
                { turn("‹", lang.previous_page(), page.saturating_sub(1)) }
                <span role="status">{ lang.showing(count(shown.start + 1), count(shown.end), count(length)) }</span>
                { turn("›", lang.next_page(), last.min(page + 1)) }
                { turn("»", lang.last_page(), last) }
            </div>
        }
    };
    (shown, buttons)
}
