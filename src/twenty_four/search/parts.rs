//! Stores each sub-hand that a search meets once, however many hands contain it.

use std::rc::Rc;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::FIRST_STAND_IN;
use crate::cards::counting::distinct_masks;
use crate::twenty_four::Hand;

type Cards = ArrayVec<i16, { Hand::MAX_SIZE }>;
pub type PartId = usize;
/// Two parts that together are a third, the one with fewer cards first.
pub type Split = (PartId, PartId);

/// Ascending cards, eleven bits each, stored 1,000 higher so that none is zero, which is "no card".
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Hash)]
struct Packed(u128);

impl Packed {
    fn with(self, card: i16) -> Self {
        Self(self.0 << 11 | u128::from((card + 1000).cast_unsigned()))
    }

    fn unpack(self) -> Cards {
        let fields = (0..Hand::MAX_SIZE).rev().map(|place| (self.0 >> (11 * place)) as i16 & 2047);
        fields.filter(|&field| field > 0).map(|field| field - 1000).collect()
    }
}

struct Part {
    cards: Cards,
    weight: u64,
    splits: Option<Rc<[Split]>>,
}

/// A stand-in may have any weight.
fn weight_of_card(card: i16) -> u64 {
    if card < FIRST_STAND_IN { u64::from(card.unsigned_abs()) + 1 } else { u64::MAX }
}

#[derive(Default)]
pub struct Parts {
    ids: FxHashMap<Packed, PartId>,
    parts: Vec<Part>,
    splits_stored: usize,
    /// These two are scratch space, kept to save allocating it for each hand.
    by_mask: Vec<Packed>,
    splits_by_size: [Vec<Split>; Hand::MAX_SIZE / 2],
}

impl Parts {
    /// `cards` are ascending.
    pub fn id(&mut self, cards: &[i16]) -> PartId {
        self.id_of(cards.iter().fold(Packed::default(), |packed, &card| packed.with(card)))
    }

    #[inline]
    fn id_of(&mut self, packed: Packed) -> PartId {
        *self.ids.entry(packed).or_insert_with(|| {
            let cards = packed.unpack();
            let weight = cards.iter().copied().map(weight_of_card).fold(1, u64::saturating_mul);
            self.parts.push(Part { cards, weight, splits: None });
            self.parts.len() - 1
        })
    }

    pub fn count(&self) -> usize {
        self.parts.len()
    }

    pub fn cards(&self, part: PartId) -> &[i16] {
        &self.parts[part].cards
    }

    /// Returns the product of its cards' weights.
    pub fn weight(&self, part: PartId) -> u64 {
        self.parts[part].weight
    }

    pub fn bytes(&self) -> usize {
        self.parts.capacity() * (size_of::<Part>() + 96) + self.splits_stored * size_of::<Split>()
    }

    #[inline]
    pub fn known_splits(&self, part: PartId) -> Option<Rc<[Split]>> {
        self.parts[part].splits.clone()
    }

    pub fn find_splits(&mut self, part: PartId) -> Rc<[Split]> {
        let cards = self.parts[part].cards.clone();
        self.by_mask.clear();
        self.by_mask.push(Packed::default());
        for (place, &card) in cards.iter().enumerate() {
            for mask in 0..1 << place {
                self.by_mask.push(self.by_mask[mask].with(card));
            }
        }
        let all = self.by_mask.len() - 1;
        for mask in distinct_masks(&cards).filter(|&mask| mask != all) {
            // A packed part with fewer cards is the smaller number.
            let small = self.by_mask[mask];
            let large = self.by_mask[all ^ mask];
            if small <= large {
                let split = (self.id_of(small), self.id_of(large));
                self.splits_by_size[mask.count_ones() as usize - 1].push(split);
            }
        }
        let [splits, more @ ..] = &mut self.splits_by_size;
        more.iter_mut().for_each(|more| splits.append(more));
        self.splits_stored += splits.len();
        self.parts[part].splits.insert(splits.drain(..).collect()).clone()
    }
}
