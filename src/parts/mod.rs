//! What several screens share. A part has state or components or both, and knows no screen.

pub mod backup_offer;
pub mod bank_advice;
pub mod card_entry;
pub mod daily;
pub mod game;
pub mod house_rules;
pub mod known_hand;
pub mod niu_cards;
pub mod players;
pub mod puzzle_list;
pub mod puzzle_settings;
pub mod rule_sets;
pub mod simulation;
pub mod solutions;
pub mod verdict;
