//! The controls for Dou Niu's house rules, and the guide to playing by them.

mod bar;
mod deck_question;
mod editor;
mod how_to_play;
mod switches;

pub use bar::{HowToPlayButton, RulesBar};
pub use deck_question::DeckQuestion;
pub use editor::{RulesEditor, RulesFold};
pub use how_to_play::HowToPlay;
