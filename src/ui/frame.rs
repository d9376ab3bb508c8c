//! The frame around every page: title, tabs, language, and notices about the app itself.

use niu24::link::{Link, Page};
use niu24::model::twenty_four::RoundAction;
use niu24::model::{Action, App};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::browser::{find, window};
use super::components::{anchor, button, error};
use super::element::{El, Node, each};
use super::pages;
use super::simulation::presentation;
use super::text::Lang;

const TWENTY_FOUR_TABS: &[Page] = &[Page::Solve, Page::Play, Page::Round, Page::Odds, Page::Hands];
const NIU_TABS: &[Page] =
    &[Page::NiuHand, Page::NiuTable, Page::NiuScore, Page::NiuPractice, Page::NiuOdds];

pub fn view(app: &App, has_update: bool) -> Node {
    let lang = Lang::from(app.language());
    if let Some(stage) = presentation(app, lang) {
        return el!("main.presenting", el!("h1.unseen", lang.page_title(app.page)), stage)
            .key("presenting".into())
            .into();
    }
    let skip = el!("button.skip", lang.skip_to_content()).on_press_do(|| {
        let _ = find("main").map(|main| main.unchecked_into::<HtmlElement>().focus());
    });
    let other_language = el!("button.lang", lang.other().own_name())
        .attr("lang", lang.other().tag())
        .on_press(Action::SwitchLanguage);
    let top_row = el!("div.top-row", el!("span.brand", "Niu24"), games(app, lang), other_language);
    let link_errors: Vec<_> = app.world.link_errors.iter().map(|it| lang.link_error(it)).collect();
    let main = el!(
        "main",
        el!("h1.unseen", lang.page_title(app.page)),
        has_update.then(|| update_offer(lang)),
        (!link_errors.is_empty()).then(|| error(link_errors.join("\n"), None)),
        pages::view(app, lang).key(app.page.path().into()),
        app.shows_storage_notice().then(|| floating(
            lang.not_saved(),
            Action::CloseStorageNotice,
            lang
        )),
        app.shows_web_view_notice.then(|| floating(
            lang.in_web_view(),
            Action::CloseWebViewNotice,
            lang
        )),
    );
    nodes![el!("header.top", skip, top_row, tabs(app, lang)), main.attr("tabindex", -1)]
}

fn tab(app: &App, page: Page, label: String, current: Option<&str>) -> El {
    anchor(&app.link(page), Action::Show(page), label.into()).attr_if("aria-current", current)
}

fn games(app: &App, lang: Lang) -> El {
    let game = |page: Page, label| {
        tab(app, page, label, (page.is_niu() == app.page.is_niu()).then_some("true"))
    };
    el!("nav.games", game(Page::Solve, lang.game_24()), game(Page::NiuHand, lang.game_niu()))
        .label(lang.games())
}

fn tabs(app: &App, lang: Lang) -> El {
    let current = match app.page {
        Page::Worksheet => Page::Play,
        Page::Mistakes => Page::Round,
        page => page,
    };
    let pages = if current.is_niu() { NIU_TABS } else { TWENTY_FOUR_TABS };
    let tabs = pages.iter().map(|&page| {
        // From a round or the mistake book, its own tab leads back to the choice of rounds.
        let link = if page == Page::Round && current == page {
            anchor(&Link::new(page), Action::Round(RoundAction::Leave), lang.tab(page).into())
        } else {
            tab(app, page, lang.tab(page), None)
        };
        link.attr_if("aria-current", (page == current).then_some("page"))
    });
    el!("nav.tabs", each(tabs)).label(lang.pages())
}

/// The other half of `watchForUpdates` in `web/boot.js`.
fn update_offer(lang: Lang) -> El {
    let reload = el!("button", lang.reload()).on_press_do(|| {
        let _ =
            web_sys::Event::new("niu24-reload").and_then(|event| window().dispatch_event(&event));
    });
    el!("div.notice", el!("p", lang.update_ready()), reload).role("status").test_id("update")
}

/// It floats, so that it is seen wherever the page is scrolled to, and moves nothing.
fn floating(message: String, close: Action, lang: Lang) -> El {
    error(message, Some(button(lang.close(), close))).class_if("floating", true)
}
