mod game;
pub mod hands;
pub mod odds;
mod odds_charts;
pub mod play;
mod solutions;
pub mod solve;
mod tile_charts;
pub mod worksheet;
