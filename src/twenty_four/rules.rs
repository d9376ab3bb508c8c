use serde::{Deserialize, Serialize};

use super::op::Ops;
use super::{Hand, Op, PuzzleError, Solver, Value};
use crate::cards::{Suit, TypedCard};

/// What J, Q and K count for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Faces {
    /// They count 11, 12 and 13.
    #[default]
    Rank,
    /// Each counts 10.
    Ten,
    /// Each counts 1.
    One,
}

impl Faces {
    /// Returns what the card with this number counts for.
    pub fn value(self, number: u16) -> u16 {
        match (self, number) {
            (Self::Ten, 11..=13) => 10,
            (Self::One, 11..=13) => 1,
            _ => number,
        }
    }
}

/// Which cards are negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Signs {
    /// None is.
    #[default]
    None,
    /// Hearts and diamonds are.
    Red,
}

/// What a number of cards is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// One hand is solved or played.
    Solving,
    /// Hands are dealt and judged one by one.
    Simulating,
    /// The exact odds are counted.
    Counting,
    /// Every hand gets a level.
    Grading,
}

/// Which results a step may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Steps {
    /// A step may also give a fraction or a negative number.
    #[default]
    Any,
    /// Every step, the last included, gives a whole number, zero or more. Where cards can be
    /// negative, so can a step.
    Whole,
}

impl Steps {
    /// Says whether a step may give this.
    pub fn allows(self, result: Value) -> bool {
        self == Self::Any || (result.is_integer() && *result.numer() >= 0)
    }
}

/// The rules of a puzzle. The default is the classic game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Rules {
    target: i32,
    faces: Faces,
    steps: Steps,
    pub(super) ops: Ops,
    any_cards: bool,
    signs: Signs,
}

#[derive(Deserialize)]
#[serde(rename = "Rules")]
struct Unchecked {
    target: i32,
    faces: Faces,
    steps: Steps,
    ops: Ops,
    any_cards: bool,
    #[serde(default)]
    signs: Signs,
}

impl TryFrom<Unchecked> for Rules {
    type Error = PuzzleError;

    fn try_from(
        Unchecked { target, faces, steps, ops, any_cards, signs }: Unchecked,
    ) -> Result<Self, Self::Error> {
        Self { target, faces, steps, ops, any_cards, signs }.with_target(target)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            target: 24,
            faces: Faces::Rank,
            steps: Steps::Any,
            ops: Ops::default(),
            any_cards: false,
            signs: Signs::None,
        }
    }
}

impl Rules {
    /// The largest target, positive or negative.
    pub const MAX_TARGET: i32 = 999_999;

    /// Returns the same rules with another target, which is at most [`Self::MAX_TARGET`] from zero.
    pub fn with_target(self, target: i32) -> Result<Self, PuzzleError> {
        if (-Self::MAX_TARGET..=Self::MAX_TARGET).contains(&target) {
            Ok(Self { target, ..self })
        } else {
            Err(PuzzleError::Target(target))
        }
    }

    /// Returns the same rules with other values for J, Q and K.
    #[must_use]
    pub fn with_faces(self, faces: Faces) -> Self {
        Self { faces, ..self }
    }

    /// Returns the same rules with other steps.
    #[must_use]
    pub fn with_steps(self, steps: Steps) -> Self {
        Self { steps, ..self }
    }

    /// Allows only these operators.
    ///
    /// # Errors
    ///
    /// If there are none.
    pub fn with_ops(self, ops: &[Op]) -> Result<Self, PuzzleError> {
        Ok(Self { ops: Ops::new(ops).ok_or(PuzzleError::NoOperator)?, ..self })
    }

    /// Lets a solution use any one or more of the cards, each at most once.
    #[must_use]
    pub fn with_any_cards(self, any_cards: bool) -> Self {
        Self { any_cards, ..self }
    }

    /// Returns the same rules with other cards negative.
    #[must_use]
    pub fn with_signs(self, signs: Signs) -> Self {
        Self { signs, ..self }
    }

    /// Returns the same rules with powers, roots and factorials too.
    #[must_use]
    pub fn with_extra_ops(self) -> Self {
        self.with_ops(&[&self.ops()[..], &Op::EXTRA].concat()).unwrap_or(self)
    }

    /// Says whether it allows any of [`Op::EXTRA`].
    pub fn has_extra_ops(self) -> bool {
        self.ops.has_extra()
    }

    /// Says whether red cards are negative.
    pub fn is_signed(self) -> bool {
        self.signs == Signs::Red
    }

    /// Returns what a card counts for. One without a suit is black.
    pub fn value_of(self, card: TypedCard) -> i16 {
        let size = self.faces.value(card.number()).cast_signed();
        if self.is_signed() && card.suit().is_some_and(Suit::is_red) { -size } else { size }
    }

    /// Says whether a step may give this.
    pub fn allows_step(self, result: Value) -> bool {
        self.steps.allows(result) || (self.is_signed() && result.is_integer())
    }

    /// Returns the most cards that these rules take for something.
    pub fn most_cards(self, limit: Limit) -> usize {
        match (limit, self.has_extra_ops(), self.is_signed()) {
            (Limit::Solving | Limit::Simulating, true, _) => 5,
            (Limit::Counting | Limit::Grading, true, _) | (Limit::Grading, _, true) => 4,
            (Limit::Simulating | Limit::Counting, _, true) => 6,
            (Limit::Grading, ..) => Solver::MAX_EXPRESSIONS_SIZE,
            _ => Hand::MAX_SIZE,
        }
    }

    /// Fails for more cards than [`Self::most_cards`].
    pub fn check_size(self, cards: usize, limit: Limit) -> Result<(), PuzzleError> {
        let most = self.most_cards(limit);
        if cards > most { Err(PuzzleError::TooManyCards { most, cards }) } else { Ok(()) }
    }

    /// Fails for a hand with too many cards, or with a negative one that the rules do not have.
    pub fn check_hand(self, hand: &Hand) -> Result<(), PuzzleError> {
        match *hand.values() {
            [lowest @ ..0, ..] if !self.is_signed() => Err(PuzzleError::NegativeCard(lowest)),
            _ => self.check_size(hand.size(), Limit::Solving),
        }
    }

    /// Says whether a list of all hands has each one's numbers of solutions and expressions.
    pub fn counts_every_hand(self) -> bool {
        !self.has_extra_ops() && !self.is_signed()
    }

    /// Returns the operators that are allowed, in the order of [`Op::ALL`] and [`Op::EXTRA`].
    pub fn ops(self) -> Vec<Op> {
        self.ops.into()
    }

    /// Says whether a solution may leave cards out.
    pub fn uses_any_cards(self) -> bool {
        self.any_cards
    }

    /// Says whether every card must be used, none is negative, and the operators are the usual.
    pub(crate) fn has_classic_moves(self) -> bool {
        self.ops == Ops::default() && !self.any_cards && !self.is_signed()
    }

    /// Returns the number to make.
    pub fn target(self) -> i32 {
        self.target
    }

    /// Returns what J, Q and K count.
    pub fn faces(self) -> Faces {
        self.faces
    }

    /// Returns which cards are negative.
    pub fn signs(self) -> Signs {
        self.signs
    }

    /// Returns what a step may give.
    pub fn steps(self) -> Steps {
        self.steps
    }
}
