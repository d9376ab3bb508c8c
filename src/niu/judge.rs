//! The one place that says what a hand is.

use super::{Category, FiveSmall, HAND_SIZE, Rules};
use crate::cards::Card;
use crate::cards::counting::{sort_few, sort_few_by};

/// Ascending ranks, from 1.
pub(super) type Ranks = [u8; HAND_SIZE];

/// What a card of this rank adds to a sum.
pub fn points(rank: u8) -> u8 {
    rank.min(10)
}

/// A judged hand, laid out the way it is shown at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    category: Category,
    cards: [Card; HAND_SIZE],
    front_size: usize,
}

impl Verdict {
    pub fn category(&self) -> Category {
        self.category
    }

    /// The cards that make the hand: the multiple of ten, the set, or all five. None for no niu.
    pub fn front(&self) -> &[Card] {
        &self.cards[..self.front_size]
    }

    /// The other cards. Those of a niu give its number.
    pub fn back(&self) -> &[Card] {
        &self.cards[self.front_size..]
    }

    /// The card that settles a tie: the best of the set, or else of the hand.
    pub fn deciding_card(&self) -> Card {
        let cards = if self.category.is_set() { self.front() } else { &self.cards };
        cards.iter().copied().fold(cards[0], Card::max)
    }
}

/// Judges five different cards. The order they are given in makes no difference.
pub fn judge(mut cards: [Card; HAND_SIZE], rules: &Rules) -> Verdict {
    sort_few(&mut cards);
    let ranks = cards.map(Card::rank);
    let category =
        categorise(ranks, cards.iter().all(|card| card.suit() == cards[0].suit()), rules);
    let pair = spare_pair(ranks);
    let in_front = |place: usize| match pair {
        _ if category.is_set() => ranks[place] == ranks[2],
        _ if category.is_special() => true,
        Some(pair) => !pair.contains(&place),
        None => false,
    };
    let mut places = [4, 3, 2, 1, 0];
    sort_few_by(&mut places, |&a, &b| in_front(a) && !in_front(b));
    let front_size = (0..HAND_SIZE).filter(|&place| in_front(place)).count();
    Verdict { category, cards: places.map(|place| cards[place]), front_size }
}

pub(super) fn categorise(ranks: Ranks, one_suit: bool, rules: &Rules) -> Category {
    let special = rules.specials().iter().find(|&&it| is_special(it, ranks, one_suit, rules));
    special.copied().unwrap_or_else(|| match spare_pair(ranks) {
        Some(_) => Category::ORDINARY[usize::from((total(ranks) + 9) % 10 + 1)],
        None => Category::None,
    })
}

fn total(ranks: Ranks) -> u8 {
    ranks.map(points).iter().sum()
}

/// The places of two cards that leave a multiple of ten.
fn spare_pair(ranks: Ranks) -> Option<[usize; 2]> {
    let total = total(ranks);
    let mut pairs = (1..HAND_SIZE).flat_map(|second| (0..second).map(move |first| [first, second]));
    pairs.find(|&[a, b]| (total - points(ranks[a]) - points(ranks[b])).is_multiple_of(10))
}

fn is_special(special: Category, ranks: Ranks, one_suit: bool, rules: &Rules) -> bool {
    let [lowest, second, middle, fourth, highest] = ranks;
    let set_size = ranks.iter().filter(|&&rank| rank == middle).count();
    let is_straight = ranks.windows(2).all(|it| it[0] + 1 == it[1]) || ranks == [1, 10, 11, 12, 13];
    match special {
        Category::Straight => is_straight,
        Category::Flush => one_suit,
        Category::StraightFlush => is_straight && one_suit,
        Category::ThreeKind => set_size == 3,
        Category::FullHouse => set_size == 3 && lowest == second && fourth == highest,
        Category::FourKind => set_size == 4,
        Category::FourFace => lowest == 10 && second > 10,
        Category::FiveFace => lowest > 10,
        Category::FiveSmall => match rules.five_small() {
            FiveSmall::BelowFive => highest < 5 && total(ranks) <= 10,
            FiveSmall::Strict => highest < 5 && total(ranks) < 10,
            FiveSmall::UpToFive => highest <= 5 && total(ranks) <= 10,
            FiveSmall::SumOnly => total(ranks) <= 10,
        },
        _ => false,
    }
}
