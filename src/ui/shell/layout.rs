//! What is done to the page once it is drawn: naming, scrolling and measuring it.

use niu24::link::Page;
use niu24::model::{ChartName, Placement, Spot};
use web_sys::Element;

use crate::ui::browser::{document, window};
use crate::ui::chart::svg_of;
use crate::ui::components::list_id;
use crate::ui::text::Lang;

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
    let height = document().document_element().map_or(0, |root| root.client_height());
    if message.get_bounding_client_rect().bottom() > height.into() {
        message.scroll_into_view_with_bool(false);
    }
}

pub fn chart_placements() -> Vec<Placement> {
    let placement = |chart: ChartName| {
        let figure = svg_of(chart)?.parent_element()?;
        Some(Placement { chart, width: figure.client_width() })
    };
    ChartName::ALL.into_iter().filter_map(placement).collect()
}
