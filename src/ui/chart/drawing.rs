//! Lays a plot out and turns it into SVG.

use std::fmt::Write;

use super::Axis;
use crate::ui::element::{El, Node, each};

pub type Point = (f64, f64);

pub enum Mark {
    Lines(Vec<Vec<Point>>),
    /// The area between a low and a high value at each x.
    Band(Vec<(f64, f64, f64)>),
    /// Bars up from zero, which reach from `x + from` to `x + to`.
    Bars {
        tops: Vec<Point>,
        from: f64,
        to: f64,
    },
    /// A level line across the chart.
    Rule(f64),
    /// Text above a point.
    Label(Point, String),
    LabelBelow(Point, String),
    Dots(Vec<Point>),
}

/// A mark, with the class that styles it and what the legend calls it, if anything.
pub struct Series {
    pub mark: Mark,
    pub class: &'static str,
    pub legend: Option<String>,
}

impl Mark {
    pub fn styled(self, class: &'static str) -> Series {
        Series { mark: self, class, legend: None }
    }

    pub fn named(self, class: &'static str, legend: String) -> Series {
        Series { mark: self, class, legend: Some(legend) }
    }
}

pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    /// From back to front.
    pub series: Vec<Series>,
}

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
    let tenths = (value * 10.0).round() as i32;
    format!("{}{}.{}", if tenths < 0 { "-" } else { "" }, tenths.abs() / 10, tenths.abs() % 10)
}

impl<'a> Frame<'a> {
    /// Without a `height`, it takes one that suits its width.
    pub fn new(width: i32, height: Option<i32>, plot: &'a Plot) -> Self {
        let (left, right) = (widest_tick(&plot.y).max(28.0) + 8.0, f64::from(width) - 14.0);
        let slants_ticks = plot.x.names_categories
            && widest_tick(&plot.x) * plot.x.ticks.len() as f64 > right - left;
        // A slanted name reaches out to the left of its place.
        let slot = (right - left) / plot.x.ticks.len().max(1) as f64;
        let reach = |(place, (_, name)): (usize, &(f64, String))| {
            text_width(name) * 0.66 + 8.0 - slot * (place as f64 + 0.5)
        };
        let left = plot
            .x
            .ticks
            .iter()
            .enumerate()
            .filter(|_| slants_ticks)
            .map(reach)
            .fold(left, f64::max);
        let (mut legend, mut x, mut y) = (Vec::new(), 4.0, 16.0);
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

    /// The rows of pixels at the top and the bottom of the plot.
    pub fn rows(&self) -> (f64, f64) {
        (self.top, self.bottom)
    }

    /// Far-off values are brought nearer, but stay out of sight.
    fn y(&self, value: f64) -> f64 {
        self.bottom - self.plot.y.position(value).clamp(-20.0, 20.0) * (self.bottom - self.top)
    }

    pub fn draw(&self, cursor: Option<Point>) -> Node {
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
        let marks = each(outlines.map(|it| path(it.class, self.outline(&it.mark))));
        let clipped = el!("svg", marks, cursor.map(|at| self.cursor(at)));
        nodes![
            self.axes(),
            clipped
                .attr("x", x)
                .attr("y", y)
                .attr("width", width)
                .attr("height", height)
                .attr("viewBox", window),
            each(labels),
            each(self.legend.iter().map(|&(at, series, text)| legend_entry(at, series, text))),
        ]
    }

    fn axes(&self) -> Node {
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
                text((0.0, 0.0), "end", "tick", label).attr("transform", transform)
            } else {
                let overhangs = at.0 + text_width(label) / 2.0 > f64::from(self.width);
                let (x, anchor) =
                    if overhangs { (self.width.into(), "end") } else { (at.0, "middle") };
                text((x, at.1), anchor, "tick", label)
            });
        }
        let title_at = ((self.left + self.right) / 2.0, f64::from(self.height) - 5.0);
        nodes![path("grid", grid), each(labels), text(title_at, "middle", "tick", &across.title)]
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

    fn label(&self, (x, y): Point, shift: f64, label: &str, class: &'static str) -> El {
        let half = text_width(label) * 0.55 + 2.0;
        let x = self.x(x).min(self.right - half).max(self.left + half);
        // Where there is no room on its own side, it goes to the other.
        let has_room = (self.top + 4.0..self.bottom).contains(&(self.y(y) + shift));
        text((x, self.y(y) + if has_room { shift } else { 9.0 - shift }), "middle", class, label)
    }

    fn cursor(&self, (x, y): Point) -> El {
        let (x, y) = (px(self.x(x)), px(self.y(y)));
        let line = path("", format!("M{x} {}V{}", px(self.top), px(self.bottom)));
        el!("g.cursor", line, el!("circle").attr("cx", x).attr("cy", y).attr("r", 4))
    }
}

fn path(class: &'static str, d: String) -> El {
    el!("path").attr("class", class).attr("d", d)
}

pub fn text((x, y): Point, anchor: &'static str, class: &'static str, content: &str) -> El {
    el!("text", content)
        .attr("class", class)
        .attr("x", px(x))
        .attr("y", px(y))
        .attr("text-anchor", anchor)
}

fn legend_entry((x, y): Point, series: &Series, name: &str) -> El {
    let is_line = matches!(series.mark, Mark::Lines(_) | Mark::Rule(_));
    let swatch = format!(
        "M{} {}{}",
        px(x + 1.0),
        px(y - 4.0),
        if is_line { "h16" } else { "m0-5h16v10h-16z" }
    );
    el!("g", path(series.class, swatch), text((x + 22.0, y), "start", "tick", name))
}
