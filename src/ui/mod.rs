//! The page. Imports point down this list: `app`, `pages`, `simulation`, `chart`, `components`,
//! and then the services beneath them.

mod app;
mod browser;
mod chart;
mod components;
mod format;
mod navigation;
mod pages;
mod preferences;
mod scores;
mod simulation;
mod storage;
mod text;
mod workers;

pub fn start() {
    if let Some(root) = browser::document().get_element_by_id("app") {
        root.set_text_content(None);
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
