//! Saves a chart as a file that looks the same without the page's style sheet.

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, XmlSerializer,
};

use crate::ui::browser::{create, document, save_text, save_url, window};

const COPIED_STYLES: &str = "fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray \
    stroke-linejoin paint-order font-family font-size font-weight";
const PNG_SCALE: u32 = 3;

#[derive(Clone, Copy)]
pub enum Format {
    Svg,
    Png,
}

pub fn save(chart: &Element, title: &str, name: &str, format: Format) -> Result<(), JsValue> {
    let svg = standalone(chart, title)?;
    match format {
        Format::Svg => save_text(&format!("niu24-{name}.svg"), "image/svg+xml", &svg),
        Format::Png => {
            let (image, file_name) =
                (create::<HtmlImageElement>("img")?, format!("niu24-{name}.png"));
            image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(&svg)));
            let loaded = image.clone();
            EventListener::once(&image, "load", move |_| drop(save_png(&loaded, &file_name)))
                .forget();
            Ok(())
        }
    }
}

fn standalone(chart: &Element, title: &str) -> Result<String, JsValue> {
    let copy: Element = chart.clone_node_with_deep(true)?.unchecked_into();
    let (shown, copied) = (chart.query_selector_all("*")?, copy.query_selector_all("*")?);
    for (shown, copied) in (0..shown.length()).filter_map(|at| shown.get(at).zip(copied.get(at))) {
        let Some(style) = window().get_computed_style(shown.unchecked_ref())? else { continue };
        for property in COPIED_STYLES.split_whitespace() {
            copied
                .unchecked_ref::<Element>()
                .set_attribute(property, &style.get_property_value(property)?)?;
        }
    }
    let caption = document().create_element_ns(chart.namespace_uri().as_deref(), "title")?;
    caption.set_text_content(Some(title));
    copy.prepend_with_node_1(&caption)?;
    XmlSerializer::new()?.serialize_to_string(&copy)
}

fn save_png(image: &HtmlImageElement, file_name: &str) -> Result<(), JsValue> {
    let canvas: HtmlCanvasElement = create("canvas")?;
    canvas.set_width(image.width() * PNG_SCALE);
    canvas.set_height(image.height() * PNG_SCALE);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    pen.scale(PNG_SCALE.into(), PNG_SCALE.into())?;
    pen.draw_image_with_html_image_element(image, 0.0, 0.0)?;
    save_url(file_name, &canvas.to_data_url()?)
}
