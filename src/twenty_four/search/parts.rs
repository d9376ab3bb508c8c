//! The sub-hands that a search meets, each stored once however many hands contain it.

use std::rc::Rc;

use arrayvec::ArrayVec;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::twenty_four::Hand;

pub type Cards = ArrayVec<u16, { Hand::MAX_SIZE }>;
pub type PartId = usize;
/// Two parts that together are a third, the one with fewer cards first.
pub type Split = (PartId, PartId);

/// Ascending cards, ten bits each, stored one higher so that a zero card is not "no card".
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Packed(u128);

impl Packed {
    fn with(self, card: u16) -> Self {
        Self(self.0 << 10 | u128::from(card + 1))
    }
}

struct Part {
    cards: Cards,
    splits: Option<Rc<[Split]>>,
}

#[derive(Default)]
pub struct Parts {
    ids: IndexSet<Packed, FxBuildHasher>,
    parts: Vec<Part>,
    splits_stored: usize,
}

impl Parts {
    /// `cards` are ascending.
    pub fn id(&mut self, cards: &[u16]) -> PartId {
        let packed = cards.iter().fold(Packed::default(), |packed, &card| packed.with(card));
        let (id, is_new) = self.ids.insert_full(packed);
        if is_new {
            self.parts.push(Part { cards: cards.iter().copied().collect(), splits: None });
        }
        id
    }

    pub fn count(&self) -> usize {
        self.parts.len()
    }

    pub fn cards(&self, part: PartId) -> &[u16] {
        &self.parts[part].cards
    }

    pub fn bytes(&self) -> usize {
        self.parts.capacity() * (size_of::<Part>() + 48) + self.splits_stored * size_of::<Split>()
    }

    /// Every way to cut the part in two, the most lopsided first.
    pub fn splits(&mut self, part: PartId) -> Rc<[Split]> {
        if let Some(splits) = &self.parts[part].splits {
            return splits.clone();
        }
        let cards = self.parts[part].cards.clone();
        let mut splits = Vec::new();
        for size in 1..=cards.len() / 2 {
            for (small, large) in selections(&cards, size) {
                if small.len() < large.len() || small <= large {
                    splits.push((self.id(&small), self.id(&large)));
                }
            }
        }
        self.splits_stored += splits.len();
        self.parts[part].splits.insert(splits.into()).clone()
    }
}

/// Every different choice of `size` of the ascending `cards`, with the cards it leaves.
pub fn selections(cards: &[u16], size: usize) -> impl Iterator<Item = (Cards, Cards)> {
    let repeats: u32 = (1..cards.len()).map(|i| u32::from(cards[i] == cards[i - 1]) << i).sum();
    // Of equal cards the earlier ones are taken first, so no choice comes twice.
    let is_first_of_its_kind = move |mask: u32| mask & repeats & !(mask << 1) == 0;
    (0..1u32 << cards.len())
        .filter(move |&mask| mask.count_ones() as usize == size && is_first_of_its_kind(mask))
        .map(|mask| {
            let (mut taken, mut left) = (Cards::new(), Cards::new());
            for (place, &card) in cards.iter().enumerate() {
                if mask >> place & 1 == 1 { taken.push(card) } else { left.push(card) }
            }
            (taken, left)
        })
}
