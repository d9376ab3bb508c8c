mod endings;
mod hand;
mod house_rules;
mod known_cards;
mod odds;
mod result;
mod rules_editor;
mod seat;
mod table;

pub use hand::HandPage;
pub use odds::OddsPage;
pub use table::TablePage;
