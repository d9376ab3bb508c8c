//! Saves a chart as a file that says what it shows, on a light ground, without the page's styles.

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, XmlSerializer,
};
use yew::prelude::*;

use super::Chart;
use super::drawing::{Frame, text, text_width};
use crate::browser::{create, save_text, save_url, window};
use crate::widgets::{Button, use_lang};
use crate::world::Snapshot;

const COPIED_STYLES: &str = "fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray \
    stroke-linejoin stroke-linecap paint-order font-family font-size font-weight";
const PNG_SCALE: u32 = 3;
/// The same on any screen.
const WIDTH: i32 = 720;
const MARGIN: i32 = 16;
const LINE_HEIGHT: i32 = 18;

#[derive(PartialEq, Properties)]
pub struct SaveChartProps {
    pub chart: Snapshot<Chart>,
}

#[component]
pub fn SaveChart(SaveChartProps { chart }: &SaveChartProps) -> Html {
    let lang = use_lang();
    let file_name = AttrValue::from(format!("niu24-{}-{}", chart.name, chart.source.file_name));
    let draw = Callback::from({
        let chart = chart.clone();
        move |()| captioned(&chart)
    });
    html! {
        <div class="saved-chart" role="group" aria-label={lang.save_chart(&chart.title)}>
            <p>{&chart.title}</p>
            <SavePicture words={lang.as_picture()} file_name={&file_name} draw={&draw} />
            <SavePicture words="SVG" is_svg=true {file_name} {draw} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SavePictureProps {
    pub words: AttrValue,
    /// This is without its ending.
    pub file_name: AttrValue,
    /// This gives an `<svg>` with a width and a height.
    pub draw: Callback<(), Html>,
    #[prop_or_default]
    pub is_svg: bool,
}

/// The picture to save stands in the page, unseen, just long enough for its styles to be read.
#[component]
pub fn SavePicture(props: &SavePictureProps) -> Html {
    let is_wanted = use_state(|| false);
    let holder = use_node_ref();
    use_effect_with(*is_wanted, {
        let (is_wanted, holder) = (is_wanted.clone(), holder.clone());
        let (file_name, is_svg) = (props.file_name.to_string(), props.is_svg);
        move |_| {
            if let Some(holder) = holder.cast::<Element>() {
                let _ = standalone(&holder).and_then(|svg| save(&svg, is_svg, file_name));
                is_wanted.set(false);
            }
        }
    });
    let setter = is_wanted.setter();
    html! {
        <>
            <Button class={classes!(props.is_svg.then_some("quiet"))} on_press={move |()| setter.set(true)}>{&props.words}</Button>
            if *is_wanted {
                <div ref={holder} class="chart light unseen">{props.draw.emit(())}</div>
            }
        </>
    }
}

fn save(svg: &str, is_svg: bool, file_name: String) -> Result<(), JsValue> {
    if is_svg {
        return save_text(&(file_name + ".svg"), "image/svg+xml", svg);
    }
    let image = create::<HtmlImageElement>("img")?;
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg)));
    let loaded = image.clone();
    EventListener::once(&image, "load", move |_| drop(save_png(&loaded, &(file_name + ".png"))))
        .forget();
    Ok(())
}

fn captioned(chart: &Chart) -> Html {
    let frame = Frame::new(WIDTH - 2 * MARGIN, None, &chart.plot);
    let lines = chart
        .source
        .words
        .lines()
        .chain(chart.summary.lines())
        .flat_map(|line| wrapped(line, (WIDTH - 2 * MARGIN).into()))
        .collect::<Vec<_>>();
    let row = |line: usize| MARGIN + LINE_HEIGHT * (line as i32 + 1);
    let line = |place: usize, class, words: &str| {
        text((MARGIN.into(), row(place).into()), "start", class, words)
    };
    let top = row(lines.len()) + MARGIN;
    let height = top + frame.height + MARGIN;
    html! {
        <svg viewBox={format!("0 0 {WIDTH} {height}")} width={WIDTH.to_string()} height={height.to_string()}>
            <title>{&chart.title}</title>
            <rect class="backdrop" width={WIDTH.to_string()} height={height.to_string()} />
            {line(0, "heading", &chart.title)}
            for (words, place) in lines.iter().zip(1..) {
                {line(place, "tick", words)}
            }
            <g transform={format!("translate({MARGIN} {top})")}>{frame.draw(None)}</g>
        </svg>
    }
}

/// Breaks after a space, or after any character of Chinese.
pub fn wrapped(words: &str, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split_inclusive(|c: char| c == ' ' || c >= '\u{2E80}') {
        match lines.last_mut().filter(|line| text_width(line) + text_width(word) < width) {
            Some(line) => *line += word,
            None => lines.push(word.into()),
        }
    }
    lines
}

/// Writes each element's style into its attributes, and gives the picture as text.
fn standalone(holder: &Element) -> Result<String, JsValue> {
    let parts = holder.query_selector_all("svg *")?;
    for part in
        (0..parts.length()).filter_map(|at| parts.get(at)).map(JsCast::unchecked_into::<Element>)
    {
        let Some(style) = window().get_computed_style(&part)? else { continue };
        for property in COPIED_STYLES.split_whitespace() {
            part.set_attribute(property, &style.get_property_value(property)?)?;
        }
    }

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
