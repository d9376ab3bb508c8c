//! One SVG chart for every figure: marks on two axes, readable by pointer or keys, and savable.

mod axis;
mod drawing;
mod export;
mod figure;
mod picture;
mod plot;
mod save_menu;

pub use axis::Axis;
pub use export::{SaveChart, SavePicture, wrapped};
pub use figure::{ChartFigure, Readout};
pub use picture::{ChartPicture, PaperChart};
pub use plot::{Chart, Mark, Plot, Point, Series, Source};
pub use save_menu::{SaveMenu, ShownCharts, use_saving};
