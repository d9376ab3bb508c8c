//! Lays a plot out and turns it into SVG.

use std::fmt::Write;

use yew::prelude::*;

use super::{Axis, Mark, Plot, Point, Series};

const LINE_HEIGHT: f64 = 18.0;

/// A plot at a given width in pixels.
pub struct Frame<'a> {
    plot: &'a Plot,
    pub width: i32,
    pub height: i32,
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
    slants_ticks: bool,
    legend: Vec<(Point, &'a Series, &'a str)>,
}

/// Near enough for layout, without measuring anything.
pub fn text_width(text: &str) -> f64 {
    text.chars()
        .map(|c| {
            if c == '%' || c >= '\u{2E80}' {
                12.0
            } else if c.is_ascii_digit() {
                7.7
            } else {
                6.7
            }
        })
        .sum()
}

fn widest_tick(axis: &Axis) -> f64 {
    axis.ticks.iter().map(|(_, label)| text_width(label)).fold(0.0, f64::max)
}

/// Tenths of a pixel are as fine as a screen can show.
fn px(value: f64) -> String {
    format!("{value:.1}")
}

impl<'a> Frame<'a> {
    /// Without a `height`, it takes one that suits its width.
    pub fn new(width: i32, height: Option<i32>, plot: &'a Plot) -> Self {
        let mut left = widest_tick(&plot.y).max(28.0) + 8.0;
        let right = f64::from(width) - 14.0;
        let slants_ticks = plot.x.names_categories
            && widest_tick(&plot.x) * plot.x.ticks.len() as f64 > right - left;
        // A slanted name reaches out to the left of its place.
        let slot = (right - left) / plot.x.ticks.len().max(1) as f64;
        let reach = |(place, (_, name)): (usize, &(f64, String))| {
            text_width(name) * 0.66 + 8.0 - slot * (place as f64 + 0.5)
        };
        if slants_ticks {
            left = plot.x.ticks.iter().enumerate().map(reach).fold(left, f64::max);
        }

        let mut legend = Vec::new();
        let (mut x, mut y) = (4.0, 16.0);
        for (series, text) in plot.series.iter().filter_map(|it| Some((it, it.legend.as_deref()?)))
        {
            if x > 4.0 && x + 22.0 + text_width(text) > right {
                (x, y) = (4.0, y + LINE_HEIGHT);
            }
            legend.push(((x, y), series, text));
            x += 32.0 + text_width(text);
        }
        let top = if legend.is_empty() { 12.0 } else { y + 10.0 };
        let ticks = if slants_ticks { widest_tick(&plot.x) * 0.8 + 16.0 } else { 20.0 };
        let below = ticks + if plot.x.title.is_empty() { 0.0 } else { 16.0 };
        let bottom = height.map_or(top + (f64::from(width) * 0.42).clamp(180.0, 300.0), |height| {
            (f64::from(height) - below).max(top + 40.0)
        });
        let height = (bottom + below) as i32;
        Self { plot, width, height, left, right, top, bottom, slants_ticks, legend }
    }

    pub fn x(&self, value: f64) -> f64 {
        self.left + self.plot.x.position(value) * (self.right - self.left)
    }

    /// Gives how far up the plot a row of pixels is: 0 at its bottom and 1 at its top.
    pub fn height_of(&self, row: f64) -> f64 {
        (self.bottom - row) / (self.bottom - self.top)
    }

    pub fn view_box(&self) -> String {
        format!("0 0 {} {}", self.width, self.height)
    }

    /// Far-off values are brought nearer, but stay out of sight.
    fn y(&self, value: f64) -> f64 {
        self.bottom - self.plot.y.position(value).clamp(-20.0, 20.0) * (self.bottom - self.top)
    }

    pub fn draw(&self, cursor: Option<Point>) -> Html {
        // A dot on the first or the last trial reaches a little past the plot.
        let [x, y, width, height] =
            [self.left - 5.0, self.top, self.right - self.left + 10.0, self.bottom - self.top]
                .map(px);
        let window = format!("{x} {y} {width} {height}");
        let labels = self.plot.series.iter().filter_map(|series| match &series.mark {
            Mark::Label(at, label) => Some(self.label(*at, -8.0, label, series.class)),
            Mark::LabelBelow(at, label) => Some(self.label(*at, 17.0, label, series.class)),
            Mark::Lines(_) | Mark::Band(_) | Mark::Bars { .. } | Mark::Rule(_) | Mark::Dots(_) => {
                None
            }
        });
        let outlines = self
            .plot
            .series
            .iter()
            .filter(|it| !matches!(it.mark, Mark::Label(..) | Mark::LabelBelow(..)));
        html! {
            <>
                {self.axes()}
                <svg {x} {y} {width} {height} viewBox={window}>
                    for series in outlines {
                        <path class={series.class} d={self.outline(&series.mark)} />
                    }
                    if let Some(at) = cursor {
                        {self.cursor(at)}
                    }
                </svg>
                {labels.collect::<Html>()}
                for &(at, series, name) in &self.legend {
                    {legend_entry(at, series, name)}
                }
            </>
        }
    }

    fn axes(&self) -> Html {
        let Plot { x: across, y: up, .. } = self.plot;
        let mut grid = String::new();
        let mut labels = Vec::new();
        for (value, label) in &up.ticks {
            let _ = write!(grid, "M{} {}H{}", px(self.left), px(self.y(*value)), px(self.right));
            labels.push(text((self.left - 7.0, self.y(*value) + 4.0), "end", "tick", label));
        }
        let crowding =
            (widest_tick(across) + 6.0) * across.ticks.len() as f64 / (self.right - self.left);
        let every = if across.names_categories { 1 } else { (crowding.ceil() as usize).max(1) };
        for (value, label) in across.ticks.iter().step_by(every) {
            let at = (self.x(*value), self.bottom + 15.0);
            let _ = write!(grid, "M{} {}v4", px(at.0), px(self.bottom));
            labels.push(if self.slants_ticks {
                let transform =
                    format!("translate({} {}) rotate(-50)", px(at.0 + 4.0), px(at.1 - 5.0));
                html! { <text class="tick" text-anchor="end" {transform}>{label}</text> }
            } else {
                let overhangs = at.0 + text_width(label) * 0.55 > f64::from(self.width);
                let (x, anchor) =
                    if overhangs { (self.width.into(), "end") } else { (at.0, "middle") };
                text((x, at.1), anchor, "tick", label)
            });
        }
        let title_at = ((self.left + self.right) / 2.0, f64::from(self.height) - 5.0);
        html! {
            <>
                <path class="grid" d={grid} />
                {labels.into_iter().collect::<Html>()}
                {text(title_at, "middle", "tick", &across.title)}
            </>
        }
    }

    fn trace(&self, points: &mut dyn Iterator<Item = Point>) -> String {
        let mut outline = String::new();
        for (x, y) in points {
            let command = if outline.is_empty() { 'M' } else { 'L' };
            let _ = write!(outline, "{command}{} {}", px(self.x(x)), px(self.y(y)));
        }
        outline
    }

    fn outline(&self, mark: &Mark) -> String {
        match mark {
            Mark::Lines(lines) => {
                lines.iter().map(|line| self.trace(&mut line.iter().copied())).collect()
            }
            Mark::Band(rows) => {
                let back = rows.iter().rev().map(|&(x, _, high)| (x, high));
                self.trace(&mut rows.iter().map(|&(x, low, _)| (x, low)).chain(back))
            }
            Mark::Bars { tops, from, to } => {
                let corners =
                    |&(x, y): &Point| [(x + from, 0.0), (x + from, y), (x + to, y), (x + to, 0.0)];
                tops.iter().map(|top| self.trace(&mut corners(top).into_iter())).collect()
            }
            Mark::Rule(y) => format!("M{} {}H{}", px(self.left), px(self.y(*y)), px(self.right)),
            Mark::Dots(dots) => {
                dots.iter().map(|&dot| self.trace(&mut [dot].into_iter()) + "h0").collect()
            }
            Mark::Label(..) | Mark::LabelBelow(..) => String::new(),
        }
    }

    fn label(&self, (x, y): Point, shift: f64, label: &str, class: &'static str) -> Html {
        let half = text_width(label) * 0.55 + 2.0;
        let x = self.x(x).min(self.right - half).max(self.left + half);
        // Where there is no room on its own side, it goes to the other.
        let has_room = (self.top + 4.0..self.bottom).contains(&(self.y(y) + shift));
        text((x, self.y(y) + if has_room { shift } else { 9.0 - shift }), "middle", class, label)
    }

    fn cursor(&self, (x, y): Point) -> Html {
        let (x, y) = (px(self.x(x)), px(self.y(y)));
        html! {
            <g class="cursor">
                <path d={format!("M{x} {}V{}", px(self.top), px(self.bottom))} />
                <circle cx={x.clone()} cy={y} r="4" />
            </g>
        }
    }
}

pub fn text((x, y): Point, anchor: &'static str, class: &'static str, content: &str) -> Html {
    html! { <text {class} x={px(x)} y={px(y)} text-anchor={anchor}>{content}</text> }
}

fn legend_entry((x, y): Point, series: &Series, name: &str) -> Html {
    let is_line = matches!(series.mark, Mark::Lines(_) | Mark::Rule(_));
    let swatch = format!(
        "M{} {}{}",
        px(x + 1.0),
        px(y - 4.0),
        if is_line { "h16" } else { "m0-5h16v10h-16z" }
    );
    html! { <g><path class={series.class} d={swatch} />{text((x + 22.0, y), "start", "tick", name)}</g> }
}
