//! In Dou Niu (斗牛) a hand has five cards, three of which should add up to a multiple of ten.
//!
//! Choose [`HouseRules`], put what is known of the cards in a [`Seating`], and ask it.
//!
//! ```
//! use niu24::cards::read_cards_and_jokers;
//! use niu24::niu::{HandType, Jokers, Seating, Variant};
//!
//! // In Gnau a 3 may count as 6 and a 6 as 3, and a pair beside the three beats niu ten.
//! let gnau = Seating::new(Variant::Gnau.rules(), &[read_cards_and_jokers("3 6 8 4 8")?])?;
//! assert_eq!(gnau.hand(0).unwrap().hand_type(), HandType::Pair);
//!
//! // Four cards, one of them a wild joker, against a banker of whom nothing is known.
//! let rules = Variant::Standard.rules().with_jokers(Jokers::Wild);
//! let table = Seating::new(rules, &[Vec::new(), read_cards_and_jokers("joker 8H KD 5C")?])?;
//! let odds = table.against_banker(1, &mut |_| {}).unwrap();
//! assert_eq!(odds.win.to_string(), "84970141/95344200");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod dealer;
mod duel;
mod experiment;
mod hand_type;
mod house_rules;
mod judged_hand;
mod lookup;
mod pay_table;
mod reading;
mod seating;
mod shape;
mod split;
mod strength;
mod suits;
mod variant;

pub use count::HeadToHead;
pub use duel::{Duel, Reason};
pub use experiment::{CategoryExperiment, TableExperiment};
pub use hand_type::{HandType, UnknownName};
pub use house_rules::{Deck, FiveSmall, HouseRules, Jokers, PairOrder, Ties};
pub use judged_hand::JudgedHand;
pub use pay_table::PayTable;
pub use seating::{Seating, TableError};
pub use split::points;
pub use variant::Variant;

/// A hand has so many cards.
pub const HAND_SIZE: usize = 5;
