//! What is done to the page once it is drawn: naming, scrolling and measuring it.

use niu24::link::Page;
use niu24::model::{ChartName, Placement, Spot};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::ui::browser::{document, find, window};
use crate::ui::chart::holder_of;
use crate::ui::components::list_id;
use crate::ui::text::Lang;

/// Of the text in a chart, in its own units.
const CHART_FONT_SIZE: f64 = 12.0;

pub fn name_document(page: Page, lang: Lang) {
    let title = format!("{} · Niu24", lang.page_title(page));
    if document().title() != title {
        document().set_title(&title);
        let _ = document().document_element().map(|root| root.set_attribute("lang", lang.tag()));
    }
}

pub fn scroll_to(spot: Spot) {
    match spot {
        Spot::Top => window().scroll_to_with_x_and_y(0.0, 0.0),
        Spot::Problem => reveal_problem(),
        Spot::Refusal => {
            let _ =
                find("[aria-invalid]").map(|field| field.unchecked_into::<HtmlElement>().focus());
            reveal_problem();
        }
        Spot::Stage => reveal(".stage"),
        Spot::Game => {
            let focus = find(".game .next").or_else(|| find(".game"));
            let _ = focus.map(|it| it.unchecked_into::<HtmlElement>().focus());
            reveal(".game");
        }
        Spot::Seat => drop(reveal_seat()),
        Spot::Obstacle => {
            drop(find(".obstacle").inspect(|it| it.scroll_into_view_with_bool(false)))
        }
        Spot::List(list) => {
            let list = document().get_element_by_id(list_id(list));
            list.filter(|it| it.get_bounding_client_rect().top() < 0.0)
                .inspect(Element::scroll_into_view);
        }
    }
}

/// A message that appears below the field in use may be below the edge of the view as well.
fn reveal_problem() {
    let id = document().active_element().and_then(|field| field.get_attribute("aria-describedby"));
    let Some(message) = id.and_then(|id| document().get_element_by_id(&id)) else { return };
    if message.get_bounding_client_rect().bottom() > view_height() {
        message.scroll_into_view_with_bool(false);
    }
}

/// Scrolls no further than it takes, and not at all if the element is in view.
fn reveal(selector: &str) {
    let Some(area) = find(selector).map(|it| it.get_bounding_client_rect()) else { return };
    let distance = (area.bottom() - view_height()).max(0.0).min(area.top());
    window().scroll_by_with_x_and_y(0.0, distance);
}

/// A long list of seats scrolls under the dock, which stays at the foot of the view.
fn reveal_seat() -> Option<()> {
    let [seat, dock] =
        [".row[aria-pressed=true]", ".dock"].map(|it| Some(find(it)?.get_bounding_client_rect()));
    let (seat, dock) = (seat?, dock?);
    window().scroll_by_with_x_and_y(0.0, (seat.bottom() - dock.top()).max(0.0).min(seat.top()));
    Some(())
}

fn view_height() -> f64 {
    document().document_element().map_or(0, |root| root.client_height()).into()
}

/// Sizes are in a chart's own units, which grow with the text around it.
pub fn chart_placements() -> Vec<Placement> {
    let placement = |chart: ChartName| {
        let holder = holder_of(chart)?;
        let font_size =
            window().get_computed_style(&holder).ok()??.get_property_value("font-size").ok()?;
        let (area, zoom) =
            (holder.get_bounding_client_rect(), js_sys::parse_float(&font_size) / CHART_FONT_SIZE);
        Some(Placement {
            chart,
            width: (area.width() / zoom) as i32,
            height: (area.height() / zoom) as i32,
            is_in_view: area.bottom() > 0.0 && area.top() < view_height(),
        })
    };
    ChartName::ALL.into_iter().filter_map(placement).collect()
}

/// Where there is no full screen, as on an iPhone, the view still fills the window.
pub fn set_full_screen(is_on: bool) {
    if is_on == document().fullscreen_element().is_none() && document().fullscreen_enabled() {
        match document().document_element().filter(|_| is_on) {
            Some(root) => drop(root.request_fullscreen()),
            None => document().exit_fullscreen(),
        }
    }
}
