use serde::{Deserialize, Serialize};

/// A puzzle or a deal outside the engine's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// There are too few cards or too many.
    #[error("a hand has 2 to 10 cards, not {0}")]
    HandSize(usize),
    /// This card's number is too far from zero.
    #[error("a card has a number from -999 to 999, not {0}")]
    Number(i16),
    /// This target is too far from zero.
    #[error("the target is from -999999 to 999999, not {0}")]
    Target(i32),
    /// There are too few ranks or too many.
    #[error("a deck has 1 to 20 ranks, not {0}")]
    Ranks(u8),
    /// There are too few decks or too many.
    #[error("a deal uses 1 to 8 decks, not {0}")]
    Decks(u8),
    /// The decks cannot fill a hand.
    #[error("cannot deal {wanted} cards from {available}")]
    DeckTooSmall {
        /// The size of the hand.
        wanted: usize,
        /// The cards in the decks.
        available: usize,
    },
    /// A card is negative, and the rules have no such cards.
    #[error("{0} is a card only where red is negative")]
    NegativeCard(i16),
    /// These rules have a lower limit than the classic game.
    #[error("these rules take up to {most} cards for this, not {cards}")]
    TooManyCards {
        /// This is their limit.
        most: usize,
        /// The hand has so many.
        cards: usize,
    },
    /// The list of operators is empty.
    #[error("a puzzle needs at least one operator")]
    NoOperator,
    /// There are not so many large tiles.
    #[error("six tiles have 0 to 4 large ones, not {0}")]
    LargeTiles(u8),
}

/// The search reached a limit. The hand may or may not be solvable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("the search reached its limit before it had an answer")]
pub struct Undecided;
