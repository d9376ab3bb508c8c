//! The frame around every page: title, tabs, language and updates.

use gloo_events::EventListener;
use niu24::link::{Link, Named, Page};
use yew::prelude::*;

use super::browser::{document, focus, window};
use super::components::{Errors, button};
use super::navigation::{Navigator, use_address};
use super::pages;
use super::preferences::Preferences;
use super::text::Lang;

const TWENTY_FOUR_TABS: &[Page] = &[Page::Solve, Page::Play, Page::Odds, Page::Hands];
const NIU_TABS: &[Page] = &[Page::NiuHand, Page::NiuOdds, Page::NiuTable];

#[component]
pub fn App() -> Html {
    let navigator = use_address();
    let preferred = use_state(preferred_lang);
    let mut reader = navigator.link.reader();
    let lang = reader.choice("lang").unwrap_or(*preferred);
    let errors: Vec<_> = navigator.error.iter().cloned().chain(reader.errors()).collect();
    let page = navigator.link.page();

    use_effect_with((page, lang), |&(page, lang)| {
        document().set_title(&format!("{} · Niu24", lang.page_title(page)));
        let _ = document().document_element().map(|root| root.set_attribute("lang", lang.tag()));
    });
    let main = use_node_ref();
    let skip = {
        let main = main.clone();
        Callback::from(move |()| focus(&main))
    };
    let switch_lang = {
        let navigator = navigator.clone();
        Callback::from(move |()| {
            let other = lang.other();
            Preferences::update(|it| it.lang = other.name().into());
            preferred.set(other);
            navigator.amend(navigator.link.clone().with("lang", other.name()));
        })
    };

    html! {
        <ContextProvider<Navigator> context={navigator.clone()}>
        <ContextProvider<Lang> context={lang}>
            <header class="top">
                { button("skip", lang.skip_to_content(), skip) }
                <div class="top-row">
                    <span class="brand">{ "Niu24" }</span>
                    { games(&navigator.link, lang) }
                    <button class="lang" lang={lang.other().tag()} onclick={switch_lang.reform(drop)}>
                        { lang.other().own_name() }
                    </button>
                </div>
                { tabs(&navigator.link, lang) }
            </header>
            <main ref={main} tabindex="-1">
                <h1 class="unseen">{ lang.page_title(page) }</h1>
                <UpdateOffer {lang} />
                <Errors link={errors} />
                { pages::view(page) }
            </main>
        </ContextProvider<Lang>>
        </ContextProvider<Navigator>>
    }
}

fn preferred_lang() -> Lang {
    let of_browser = || Lang::named(window().navigator().language()?.get(..2)?);
    Lang::named(&Preferences::load().lang).or_else(of_browser).unwrap_or(Lang::En)
}

fn games(link: &Link, lang: Lang) -> Html {
    let in_niu = NIU_TABS.contains(&link.page());
    html! {
        <nav class="games" aria-label={lang.games()}>
            { anchor(link, Page::Solve, lang.game_24(), (!in_niu).then_some("true")) }
            { anchor(link, Page::NiuHand, lang.game_niu(), in_niu.then_some("true")) }
        </nav>
    }
}

fn tabs(link: &Link, lang: Lang) -> Html {
    let current = if link.page() == Page::Worksheet { Page::Play } else { link.page() };
    let tabs = if NIU_TABS.contains(&current) { NIU_TABS } else { TWENTY_FOUR_TABS };
    let tab =
        |&page: &Page| anchor(link, page, lang.tab(page), (page == current).then_some("page"));
    html! { <nav class="tabs" aria-label={lang.pages()}>{ for tabs.iter().map(tab) }</nav> }
}

fn anchor(from: &Link, page: Page, label: String, current: Option<&'static str>) -> Html {
    let link = if page == from.page() { from.clone() } else { pages::link_to(from, page) };
    html! { <a href={link.to_string()} aria-current={current}>{ label }</a> }
}

#[derive(PartialEq, Properties)]
struct UpdateOfferProps {
    lang: Lang,
}

/// The other half of `watchForUpdates` in `web/boot.js`.
#[component]
fn UpdateOffer(&UpdateOfferProps { lang }: &UpdateOfferProps) -> Html {
    let is_ready = use_state(|| false);
    let setter = is_ready.setter();
    use_memo((), |()| EventListener::new(&window(), "niu24-update", move |_| setter.set(true)));
    let reload = Callback::from(|()| {
        let _ = Event::new("niu24-reload").and_then(|event| window().dispatch_event(&event));
    });
    html! {
        if *is_ready {
            <div class="notice" role="status" data-testid="update">
                <p>{ lang.update_ready() }</p>
                { button("", lang.reload(), reload) }
            </div>
        }
    }
}
