//! The page: `shell` runs the model in the browser, and the rest draws it.
//!
//! Imports point down this list: `shell`, `frame`, `pages`, `simulation`, `chart`, `components`,
//! and then `element`, `text` and `browser`. Views are plain functions of the model.

#[macro_use]
mod element;

mod browser;
mod chart;
mod components;
mod frame;
mod pages;
mod shell;
mod simulation;
mod text;

pub fn start() {
    if let Some(root) = browser::document().get_element_by_id("app") {
        root.set_text_content(None);
        yew::Renderer::<shell::Shell>::with_root(root).render();
    }
}
