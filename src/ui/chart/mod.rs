//! One SVG chart for every figure: marks on two axes, readable by pointer or keys, and savable.

mod axis;
mod drawing;
mod export;

use std::rc::Rc;

pub use axis::Axis;
use drawing::Frame;
pub use drawing::{Mark, Plot, Point, Series};
use niu24::model::{App, ChartName, Event};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent};
use yew::virtual_dom::ListenerKind;

use super::browser::find;
use super::element::El;
use super::text::Lang;

/// Until the chart has been measured.
const NARROWEST: i32 = 200;
const PAPER: (i32, i32) = (690, 270);

pub struct Chart<'a> {
    pub name: ChartName,
    pub title: String,
    /// What the chart shows, in words.
    pub summary: String,
    pub source: Source,
    pub plot: Plot,
    /// The points that a reader can step through, from left to right.
    pub stops: Vec<Point>,
    /// Puts the values at one of the stops into words.
    pub describe: &'a dyn Fn(usize) -> String,
}

/// What a chart was made from, which its saved file must say for itself.
#[derive(Clone)]
pub struct Source {
    pub words: String,
    /// Tells its file from those of other runs and rules.
    pub file_name: String,
}

/// For a view that lays a chart out in its own way.
pub struct ChartParts {
    pub picture: El,
    pub save_buttons: El,
    /// The values at the stop that is pointed at.
    pub reading: Option<El>,
    /// The top and the bottom of the plot, as shares of the picture's height.
    pub rows: (f64, f64),
    pub plot: Rc<Plot>,
}

/// In the shape that fits a sheet of paper, whatever shape the screen has.
pub fn for_paper(plot: &Plot) -> El {
    let frame = Frame::new(PAPER.0, Some(PAPER.1), plot);
    el!(
        "div.chart.print-only",
        el!("svg", frame.draw(None)).attr("viewBox", format!("0 0 {} {}", PAPER.0, PAPER.1))
    )
}

/// The element that a chart is measured by.
pub fn holder_of(chart: ChartName) -> Option<Element> {
    find(&format!("[data-chart={}]", chart.id()))
}

impl Chart<'_> {
    pub fn view(self, app: &App, lang: Lang) -> El {
        let (title, summary, has_stops) =
            (self.title.clone(), self.summary.clone(), !self.stops.is_empty());
        let ChartParts { picture, save_buttons, reading, .. } = self.parts(false, app, lang);
        let readout = reading.unwrap_or(el!("p.readout", has_stops.then(|| lang.chart_help())));
        el!(
            "figure.figure",
            el!("div.chart-head", el!("h3", title), save_buttons),
            el!("p", summary),
            picture,
            readout
        )
    }

    /// With `fills_holder`, the style sheet decides how tall it is.
    pub fn parts(self, fills_holder: bool, app: &App, lang: Lang) -> ChartParts {
        let Self { name, title, summary, source, plot, stops, describe } = self;
        let (charts, plot) = (&app.world.charts, Rc::new(plot));
        let placement = charts.placement(name);
        let height = placement.filter(|_| fills_holder).map(|it| it.height);
        let frame = Frame::new(placement.map_or(0, |it| it.width).max(NARROWEST), height, &plot);
        let stop = charts.cursor(name).filter(|&stop| stop < stops.len());
        let point_at = || {
            point_at(
                name,
                stops.iter().map(|&(x, _)| frame.x(x) / f64::from(frame.width)).collect(),
            )
        };
        let svg = el!("svg", frame.draw(stop.map(|stop| stops[stop])))
            .test_id(name.id())
            .attr("viewBox", format!("0 0 {} {}", frame.width, frame.height))
            .role("img")
            .label(title.clone())
            .attr("tabindex", 0)
            .on(ListenerKind::onpointerdown, point_at())
            .on(ListenerKind::onpointermove, point_at())
            .on(ListenerKind::onmouseleave, move |_| Some(Event::Point(name, None)))
            .on(ListenerKind::onkeydown, step_through(name, stop, stops.len().saturating_sub(1)));

        let sheet = Rc::new(export::Sheet {
            name,
            title: title.clone(),
            summary,
            source,
            plot: plot.clone(),
        });
        let save = |label: &str, format: export::Format| {
            let sheet = sheet.clone();
            el!("button.quiet", label).on_press_do(move || drop(sheet.save(format)))
        };
        let save_buttons =
            el!("div", save("SVG", export::Format::Svg), save("PNG", export::Format::Png));
        // The last stop of a running simulation keeps changing, and would be read out without end.
        let reading = |stop: usize| {
            el!("p.readout", el!("b", describe(stop)))
                .attr("aria-live", if stop + 1 < stops.len() { "polite" } else { "off" })
        };
        let (top, bottom) = frame.rows();
        ChartParts {
            picture: el!("div.chart", svg).attr("data-chart", name.id()),
            save_buttons: save_buttons.role("group").label(lang.save_chart(&title)),
            reading: stop.map(reading),
            rows: (top / f64::from(frame.height), bottom / f64::from(frame.height)),
            plot: plot.clone(),
        }
    }
}

/// Where in a chart's picture a pointer is, as shares of its width and its height.
pub fn place_in(chart: ChartName, event: &web_sys::Event) -> Option<Point> {
    let (pointer, picture) =
        (event.dyn_ref::<MouseEvent>()?, holder_of(chart)?.get_bounding_client_rect());
    Some((
        (f64::from(pointer.client_x()) - picture.left()) / picture.width(),
        (f64::from(pointer.client_y()) - picture.top()) / picture.height(),
    ))
}

/// `places` are those of the stops, as shares of the chart's width.
fn point_at(name: ChartName, places: Vec<f64>) -> impl Fn(&web_sys::Event) -> Option<Event> {
    move |event| {
        let (x, _) = place_in(name, event)?;
        let distance = |stop: &usize| (places[*stop] - x).abs();
        Some(Event::Point(
            name,
            (0..places.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))),
        ))
    }
}

fn step_through(
    name: ChartName,
    stop: Option<usize>,
    last: usize,
) -> impl Fn(&web_sys::Event) -> Option<Event> {
    move |event| {
        let next = match event.dyn_ref::<KeyboardEvent>()?.key().as_str() {
            "ArrowLeft" => Some(stop.map_or(last, |stop| stop.saturating_sub(1))),
            "ArrowRight" => Some(stop.map_or(0, |stop| last.min(stop + 1))),
            "Home" => Some(0),
            "End" => Some(last),
            "Escape" => None,
            _ => return None,
        };
        event.prevent_default();
        Some(Event::Point(name, next))
    }
}
