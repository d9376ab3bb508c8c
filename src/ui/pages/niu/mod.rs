mod endings;
pub mod hand;
mod known_cards;
mod result;
mod rules_editor;
mod seat;
pub mod table;
