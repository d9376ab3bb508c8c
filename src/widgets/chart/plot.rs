//! What a chart shows, apart from how it is laid out.

use super::Axis;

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

impl Plot {
    /// Leaves out the legend, the labels, the title and half the ticks, for a very small picture.
    pub fn leave_bare(&mut self) {
        self.x.title.clear();
        for axis in [&mut self.x, &mut self.y] {
            axis.ticks = axis.ticks.iter().step_by(2).cloned().collect();
        }
        self.series.retain(|it| !matches!(it.mark, Mark::Label(..) | Mark::LabelBelow(..)));
        self.series.iter_mut().for_each(|it| it.legend = None);
    }
}

/// What a chart was made from, which its saved file must say for itself.
#[derive(Clone, Default)]
pub struct Source {
    pub words: String,
    /// This tells its file from those of other runs and rules.
    pub file_name: String,
}

pub struct Chart {
    /// This names the chart in the page and in saved files.
    pub name: &'static str,
    pub title: String,
    /// What the chart shows, in words.
    pub summary: String,
    pub source: Source,
    pub plot: Plot,
    /// The points that a reader can step through, from left to right.
    pub stops: Vec<Point>,
    /// Puts the values at one of the stops into words.
    pub describe: Box<dyn Fn(usize) -> String>,
}
