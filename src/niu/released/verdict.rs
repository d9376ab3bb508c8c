use super::{Category, Rules};
use crate::cards::{Card, TypedCard};
use crate::niu::{Duel, HAND_SIZE, JudgedHand};

/// A judged hand, laid out the way it is shown at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    hand: JudgedHand,
    cards: [Card; HAND_SIZE],
}

/// For a card that was a [`Card`] on its way in.
pub(super) fn as_card(typed: TypedCard) -> Card {
    typed.card().expect("a rank with a suit")
}

impl Verdict {
    /// The best that the cards make.
    pub fn category(&self) -> Category {
        Category::of(self.hand.hand_type())
    }

    /// The cards that make the hand: the multiple of ten, the set, or all five. None for no niu.
    pub fn front(&self) -> &[Card] {
        &self.cards[..self.hand.front().len()]
    }

    /// The other cards. Those of a niu give its number.
    pub fn back(&self) -> &[Card] {
        &self.cards[self.hand.front().len()..]
    }

    /// The card that settles a tie: the best of the set, or else of the hand.
    pub fn deciding_card(&self) -> Card {
        as_card(self.hand.deciding_card())
    }
}

/// Judges five cards. The order they are given in makes no difference.
///
/// It takes on trust that they are different and in the deck.
/// [`Seating::new`](crate::niu::Seating::new) checks that.
pub fn judge(cards: [Card; HAND_SIZE], rules: &Rules) -> Verdict {
    let hand = JudgedHand::new(cards.map(TypedCard::from), &rules.house);
    Verdict { hand, cards: hand.cards().map(as_card) }
}

/// Settles a player's hand against the banker's.
pub fn duel(player: &Verdict, banker: &Verdict, rules: &Rules) -> Duel {
    Duel::new(&player.hand, &banker.hand, &rules.house)
}
