//! Pieces that several pages share.

mod card;
mod controls;
mod expression;
mod fields;
mod keypad;
mod named_games;
mod notices;
mod paging;
mod settings;

pub use card::{Look, card, card_chips, card_places, card_row, faces, merged_card, number_chips};
pub use controls::{
    anchor, button, checkbox, choice, deal_button, folded, link, on_unfold, opener, select, toggle,
};
pub use expression::{expression, figure, operation, pattern_badge, steps, value};
pub use fields::{cards_field, number_field, text_field, typed_cards_field};
pub use keypad::{back_key, keypad, keypad_switch, rank_keys};
pub use named_games::named_games;
pub use notices::{error, job_status, notice};
pub use paging::{list_id, pager};
pub use settings::{
    deal_panel, level_setting, pattern_setting, practice_panel, rule_fields, tile_fields,
};
