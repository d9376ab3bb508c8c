//! One SVG chart for every figure: marks on two axes, readable by pointer or keys, and savable.

mod axis;
mod drawing;
mod export;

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

pub struct Chart<'a> {
    pub name: ChartName,
    pub title: String,
    /// What the chart shows, in words.
    pub summary: String,
    pub plot: Plot,
    /// The points that a reader can step through, from left to right.
    pub stops: Vec<Point>,
    /// Puts the values at one of the stops into words.
    pub describe: &'a dyn Fn(usize) -> String,
}

pub fn svg_of(chart: ChartName) -> Option<Element> {
    find(&format!("[data-testid={}]", chart.id()))
}

impl Chart<'_> {
    pub fn view(self, app: &App, lang: Lang) -> El {
        let Self { name, title, summary, plot, stops, describe } = self;
        let charts = &app.world.charts;
        let frame =
            Frame::new(charts.placement(name).map_or(0, |it| it.width).max(NARROWEST), &plot);
        let stop = charts.cursor(name).filter(|&stop| stop < stops.len());
        let point_at = || point_at(name, stops.iter().map(|&(x, _)| frame.x(x)).collect());
        let svg = el!("svg", frame.draw(stop.map(|stop| stops[stop])))
            .test_id(name.id())
            .attr("width", frame.width)
            .attr("height", frame.height)
            .role("img")
            .label(title.clone())
            .attr("tabindex", 0)
            .on(ListenerKind::onpointerdown, point_at())
            .on(ListenerKind::onpointermove, point_at())
            .on(ListenerKind::onkeydown, step_through(name, stop, stops.len().saturating_sub(1)));

        let save = |label: &str, format: export::Format| {
            let title = title.clone();
            el!("button.quiet", label).on_press_do(move || {
                drop(svg_of(name).map(|svg| export::save(&svg, &title, name.id(), format)))
            })
        };
        let saving = el!("div", save("SVG", export::Format::Svg), save("PNG", export::Format::Png));
        let readout = match stop {
            Some(stop) => el!("p.readout", el!("b", describe(stop))),
            None => el!("p.readout", (!stops.is_empty()).then(|| lang.chart_help())),
        };
        // The last stop of a running simulation keeps changing, and would be read out without end.
        let is_settled = stop.is_some_and(|stop| stop + 1 < stops.len());
        el!(
            "figure.chart",
            el!(
                "div.chart-head",
                el!("h3", title.as_str()),
                saving.role("group").label(lang.save_chart(&title))
            ),
            svg,
            readout.attr("aria-live", if is_settled { "polite" } else { "off" }),
            el!("figcaption", summary),
        )
    }
}

/// `places` are those of the stops, in pixels from the chart's left edge.
fn point_at(name: ChartName, places: Vec<f64>) -> impl Fn(&web_sys::Event) -> Option<Event> {
    move |event| {
        let x = f64::from(event.dyn_ref::<MouseEvent>()?.client_x())
            - svg_of(name)?.get_bounding_client_rect().left();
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
