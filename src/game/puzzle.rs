use serde::{Deserialize, Serialize};

use crate::cards::TypedCard;
use crate::link::{CARDS, DealSettings, Link, Practice, Reading};
use crate::twenty_four::{Board, Faces, Hand, PuzzleError, Rules};

/// Cards that make a hand, with the settings that they came under.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked", into = "Unchecked")]
pub struct Puzzle {
    cards: Vec<TypedCard>,
    practice: Practice,
    hand: Hand,
    board: Board,
}

#[derive(Serialize, Deserialize)]
struct Unchecked {
    cards: Vec<TypedCard>,
    practice: Practice,
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = PuzzleError;

    fn try_from(stored: Unchecked) -> Result<Self, PuzzleError> {
        Self::new(stored.cards, stored.practice)
    }
}

impl From<Puzzle> for Unchecked {
    fn from(puzzle: Puzzle) -> Self {
        Self { cards: puzzle.cards, practice: puzzle.practice }
    }
}

impl Puzzle {
    pub fn new(cards: Vec<TypedCard>, practice: Practice) -> Result<Self, PuzzleError> {
        let values: Vec<_> = cards.iter().map(|&card| practice.rules.value_of(card)).collect();
        let hand = Hand::new(&values)?;
        Ok(Self { board: Board::new(&values, practice.rules)?, hand, cards, practice })
    }

    pub fn cards(&self) -> &[TypedCard] {
        &self.cards
    }

    pub fn practice(&self) -> Practice {
        self.practice
    }

    pub fn rules(&self) -> Rules {
        self.practice.rules
    }

    pub fn hand(&self) -> Hand {
        self.hand
    }

    pub(super) fn first_board(&self) -> Board {
        self.board.clone()
    }

    /// Says whether both have the same answers. What J, Q and K count is in the hand already.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let moves = |it: &Self| it.rules().with_faces(Faces::default());
        self.hand == other.hand && moves(self) == moves(other)
    }

    /// Gives a link to these cards under all their settings.
    pub fn link(&self, path: &str) -> Link {
        self.link_under(self.practice, path)
    }

    /// Gives a link to these cards under their rules, with no level or pattern.
    pub fn link_alone(&self, path: &str) -> Link {
        // A hand from a link may be of another size than the deal, which then says nothing of it.
        let is_from_deal = self.practice.deal.size == self.hand.size();
        let size = if is_from_deal { self.hand.size() } else { DealSettings::default().size };
        let deal = DealSettings { size, ..self.practice.deal }.tidied();
        self.link_under(Practice { rules: self.rules(), deal, ..Practice::default() }, path)
    }

    fn link_under(&self, practice: Practice, path: &str) -> Link {
        Link::to(path)
            .with(CARDS, Reading::of_hand(practice.rules, self.cards.len()).write(&self.cards))
            .with_practice(practice)
            .with_drawn_target(self.rules().target())
    }
}
