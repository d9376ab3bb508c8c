//! Saves a chart as a file that says what it shows, on a light ground, without the page's styles.

use std::rc::Rc;

use gloo_events::EventListener;
use niu24::model::ChartName;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, XmlSerializer,
};

use super::drawing::{Frame, text, text_width};
use super::{Plot, Source};
use crate::ui::browser::{create, document, save_text, save_url, window};
use crate::ui::element::{Node, each};

const COPIED_STYLES: &str = "fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray \
    stroke-linejoin stroke-linecap paint-order font-family font-size font-weight";
const PNG_SCALE: u32 = 3;
/// The same on any screen.
const WIDTH: i32 = 720;
const MARGIN: i32 = 16;
const LINE_HEIGHT: i32 = 18;

#[derive(Clone, Copy)]
pub enum Format {
    Svg,
    Png,
}

pub struct Sheet {
    pub name: ChartName,
    pub title: String,
    pub summary: String,
    pub source: Source,
    pub plot: Rc<Plot>,
}

impl Sheet {
    pub fn save(&self, format: Format) -> Result<(), JsValue> {
        let (svg, file_name) = (
            standalone(self.draw())?,
            format!("niu24-{}-{}", self.name.id(), self.source.file_name),
        );
        match format {
            Format::Svg => save_text(&(file_name + ".svg"), "image/svg+xml", &svg),
            Format::Png => {
                let image = create::<HtmlImageElement>("img")?;
                image
                    .set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(&svg)));
                let loaded = image.clone();
                EventListener::once(&image, "load", move |_| {
                    drop(save_png(&loaded, &(file_name + ".png")))
                })
                .forget();
                Ok(())
            }
        }
    }

    fn draw(&self) -> Node {
        let frame = Frame::new(WIDTH - 2 * MARGIN, None, &self.plot);
        let lines = [wrapped(&self.source.words), wrapped(&self.summary)].concat();
        let row = |line: usize| MARGIN + LINE_HEIGHT * (line as i32 + 1);
        let line = |place: usize, class, words: &str| {
            text((MARGIN.into(), row(place).into()), "start", class, words)
        };
        let top = row(lines.len()) + MARGIN;
        let height = top + frame.height + MARGIN;
        el!(
            "svg",
            el!("title", self.title.as_str()),
            el!("rect.backdrop").attr("width", WIDTH).attr("height", height),
            line(0, "heading", &self.title),
            each(lines.iter().zip(1..).map(|(words, place)| line(place, "tick", words))),
            el!("g", frame.draw(None)).attr("transform", format!("translate({MARGIN} {top})")),
        )
        .attr("viewBox", format!("0 0 {WIDTH} {height}"))
        .attr("width", WIDTH)
        .attr("height", height)
        .into()
    }
}

/// Breaks after a space, or after any character of Chinese.
fn wrapped(words: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split_inclusive(|c: char| c == ' ' || c >= '\u{2E80}') {
        match lines
            .last_mut()
            .filter(|line| text_width(line) + text_width(word) < (WIDTH - 2 * MARGIN).into())
        {
            Some(line) => *line += word,
            None => lines.push(word.into()),
        }
    }
    lines
}

/// Stands it in the page for a moment, to write each element's style into its attributes.
fn standalone(picture: Node) -> Result<String, JsValue> {
    let holder: Element = create("div")?;
    holder.set_class_name("chart light");
    picture.append_to(&holder)?;
    document().body().ok_or(JsValue::NULL)?.append_child(&holder)?;
    let parts = holder.query_selector_all("svg *")?;
    for part in
        (0..parts.length()).filter_map(|at| parts.get(at)).map(JsCast::unchecked_into::<Element>)
    {
        let Some(style) = window().get_computed_style(&part)? else { continue };
        for property in COPIED_STYLES.split_whitespace() {
            part.set_attribute(property, &style.get_property_value(property)?)?;
        }
    }
    holder.remove();
    XmlSerializer::new()?.serialize_to_string(&holder.first_child().ok_or(JsValue::NULL)?)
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
