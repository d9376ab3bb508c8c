mod game;
mod game_view;
mod hands;
mod hands_table;
mod odds;
mod odds_charts;
mod play;
mod puzzles;
mod solutions;
mod solve;
mod worksheet;

pub use hands::HandsPage;
pub use odds::OddsPage;
pub use play::PlayPage;
pub use solve::SolvePage;
pub use worksheet::WorksheetPage;
