mod game;
pub mod hands;
pub mod odds;
mod odds_charts;
pub mod play;
mod solutions;
pub mod solve;
pub mod worksheet;
