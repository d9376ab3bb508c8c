//! One SVG chart for every figure: marks on two axes, readable by pointer or keys, and savable.

mod axis;
mod drawing;
mod export;

use std::rc::Rc;

pub use axis::Axis;
use drawing::Frame;
pub use drawing::{Mark, Plot, Point, Series};
use gloo_events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use super::browser::window;
use super::components::button;
use super::text::use_lang;

#[derive(PartialEq, Properties)]
pub struct ChartProps {
    pub title: String,
    /// What the chart shows, in words.
    pub summary: String,
    pub plot: Rc<Plot>,
    /// The points that a reader can step through, from left to right.
    pub stops: Vec<Point>,
    /// Puts the values at one of the stops into words.
    pub describe: Callback<usize, String>,
    /// Names the saved files, and the chart in tests.
    pub name: &'static str,
}

#[component]
pub fn Chart(props: &ChartProps) -> Html {
    let lang = use_lang();
    let (holder, svg) = (use_node_ref(), use_node_ref());
    let frame = Frame::new(use_width(holder.clone()), &props.plot);
    let cursor = use_state_eq(|| None::<usize>);
    let stop = cursor.filter(|&stop| stop < props.stops.len());

    let point_at = {
        let (cursor, svg) = (cursor.setter(), svg.clone());
        let places: Vec<f64> = props.stops.iter().map(|&(x, _)| frame.x(x)).collect();
        Callback::from(move |event: PointerEvent| {
            let left =
                svg.cast::<Element>().map_or(0.0, |svg| svg.get_bounding_client_rect().left());
            let distance =
                |stop: &usize| (places[*stop] + left - f64::from(event.client_x())).abs();
            cursor.set((0..places.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))));
        })
    };
    let onkeydown = {
        let (cursor, last) = (cursor.setter(), props.stops.len().saturating_sub(1));
        Callback::from(move |event: KeyboardEvent| {
            cursor.set(match event.key().as_str() {
                "ArrowLeft" => Some(stop.map_or(last, |stop| stop.saturating_sub(1))),
                "ArrowRight" => Some(stop.map_or(0, |stop| last.min(stop + 1))),
                "Home" => Some(0),
                "End" => Some(last),
                "Escape" => None,
                _ => return,
            });
            event.prevent_default();
        })
    };
    let save = |format: export::Format| {
        let (svg, name, title) = (svg.clone(), props.name, props.title.clone());
        Callback::from(move |()| {
            drop(svg.cast().map(|svg| export::save(&svg, &title, name, format)))
        })
    };
    // The last stop of a running simulation keeps changing, and would be read out without end.
    let is_settled = stop.is_some_and(|stop| stop + 1 < props.stops.len());
    html! {
        <figure class="chart" ref={holder}>
            <div class="chart-head">
                <h3>{ &props.title }</h3>
                <div role="group" aria-label={lang.save_chart(&props.title)}>
                    { button("quiet", "SVG".into(), save(export::Format::Svg)) }
                    { button("quiet", "PNG".into(), save(export::Format::Png)) }
                </div>
            </div>
            <svg
                ref={&svg}
                data-testid={props.name}
                width={frame.width.to_string()}
                height={frame.height.to_string()}
                role="img"
                aria-label={props.title.clone()}
                tabindex="0"
                onpointerdown={&point_at}
                onpointermove={point_at}
                {onkeydown}
            >
                { frame.draw(stop.map(|stop| props.stops[stop])) }
            </svg>
            <p class="readout" aria-live={if is_settled { "polite" } else { "off" }}>
                if let Some(stop) = stop {
                    <b>{ props.describe.emit(stop) }</b>
                } else if !props.stops.is_empty() {
                    { lang.chart_help() }
                }
            </p>
            <figcaption>{ &props.summary }</figcaption>
        </figure>
    }
}

/// Charts are drawn at their real size, so that their text is as legible on a phone.
#[hook]
fn use_width(node: NodeRef) -> i32 {
    let width = use_state_eq(|| 300);
    let setter = width.setter();
    use_effect_with(node, move |node| {
        let node = node.clone();
        let measure = move || {
            drop(node.cast::<Element>().inspect(|it| setter.set(it.client_width().max(200))))
        };
        measure();
        let listener = EventListener::new(&window(), "resize", move |_| measure());
        move || drop(listener)
    });
    *width
}
