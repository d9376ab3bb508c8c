//! Dou Niu (斗牛): five cards, three of which should add up to a multiple of ten.
//!
//! ```
//! use niu24::cards::read_playing_cards;
//! use niu24::niu::{Category, Preset, Table};
//!
//! let hand = read_playing_cards("KS QH 10D 4C 3S")?;
//! let table = Table::new(Preset::Standard.rules(), &[Vec::new(), hand])?;
//! assert_eq!(table.verdict(1).unwrap().category(), Category::Niu7);
//!
//! let odds = table.against_banker(1, &mut |_| {}).unwrap();
//! assert_eq!(odds.win.to_string(), "1223956/1533939");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod category;
mod duel;
mod endings;
mod experiment;
mod head_to_head;
mod judge;
mod lookup;
mod rules;
mod suits;
mod table;

pub use category::Category;
pub use duel::{Duel, Reason, duel};
pub use experiment::{CategoryExperiment, TableExperiment};
pub use head_to_head::HeadToHead;
pub use judge::{Verdict, judge, points};
pub use rules::{Deck, FiveSmall, Preset, Rules, Ties};
pub use table::{Held, Table, TableError};

/// The cards in a hand.
pub const HAND_SIZE: usize = 5;
