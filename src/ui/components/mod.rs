//! Pieces that several pages share. Those without state are plain functions.

mod card;
mod cards_input;
mod controls;
mod expression;
mod figure;
mod job_status;
mod notices;
mod paging;
mod picker;
mod settings;

pub use card::{card, card_chips, card_row, held_row, value_card, with_free_suits};
pub use cards_input::{CardsInput, ReadCards};
pub use controls::{TextField, button, checkbox, deal_button, folded, select, switch, toggle};
pub use expression::{expression, steps, value};
pub use figure::figure;
pub use job_status::JobStatus;
pub use notices::{Errors, error};
pub use paging::use_paging;
pub use picker::Picker;
pub use settings::{
    choice_setting, deal_panel, deal_settings, number_setting, puzzle_settings, switch_setting,
};
