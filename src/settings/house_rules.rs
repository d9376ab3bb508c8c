//! The house rules of Dou Niu, as a set that can be edited and owned.

use super::{InForce, RuleSet};
use crate::cards::TypedCard;
use crate::link::{CARDS, Choice, Reader, SEATS};
use crate::niu::{
    Deck, FiveSmall, HandType, HouseRules, Jokers, PairOrder, PayTable, Ties, Variant,
};
use crate::store::{OwnRules, Records};
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HouseEdit {
    Deck(Deck),
    Jokers(Jokers),
    Swap(bool),
    ValidTriple(bool),
    ValidRow(bool),
    PayTable(PayTable),
    Ties(Ties),
    FiveSmall(FiveSmall),
    PairOrder(PairOrder),
    Special(HandType, bool),
    /// Moves a special hand to this place, counted from the highest.
    Rank(HandType, usize),
    Multiplier(HandType, u8),
}

pub fn variant_of(rules: &HouseRules) -> Option<Variant> {
    Variant::all().find(|variant| variant.rules() == *rules)
}

/// Each deck has its usual special hands, which follow it unless the person chose others.
fn with_deck(rules: HouseRules, deck: Deck) -> HouseRules {
    match (variant_of(&rules.clone().with_jokers(Jokers::None)), deck) {
        (Some(Variant::Forty), Deck::FiftyTwo) => {
            Variant::Standard.rules().with_jokers(rules.jokers())
        }
        (Some(Variant::Standard), Deck::Forty) => {
            Variant::Forty.rules().with_jokers(rules.jokers())
        }
        _ => rules.with_deck(deck),
    }
}

fn placed(rules: HouseRules, special: HandType, place: Option<usize>) -> HouseRules {
    let mut specials = rules.specials().to_vec();
    specials.retain(|&it| it != special);
    if let Some(place) = place {
        specials.insert(place.min(specials.len()), special);
    }
    rules.with_specials(&specials)
}

impl RuleSet for HouseRules {
    type Edit = HouseEdit;

    fn edited(&self, edit: HouseEdit) -> Self {
        let rules = self.clone();
        match edit {
            HouseEdit::Deck(deck) => with_deck(rules, deck),
            HouseEdit::Jokers(jokers) => rules.with_jokers(jokers),
            HouseEdit::Swap(is_on) => rules.with_swap(is_on),
            HouseEdit::ValidTriple(is_on) => rules.with_valid_triple(is_on),
            HouseEdit::ValidRow(is_on) => rules.with_valid_row(is_on),
            HouseEdit::PayTable(table) => rules.with_pay_table(table),
            HouseEdit::Ties(ties) => rules.with_ties(ties),
            HouseEdit::FiveSmall(definition) => rules.with_five_small(definition),
            HouseEdit::PairOrder(order) => rules.with_pair_order(order),
            HouseEdit::Special(special, false) => placed(rules, special, None),
            HouseEdit::Special(special, true) => {
                let usual = |it: &HandType| HandType::SPECIAL.iter().position(|known| known == it);
                let above = rules.specials().iter().take_while(|it| usual(it) > usual(&special));
                placed(self.clone(), special, Some(above.count()))
            }
            HouseEdit::Rank(special, place) => {
                placed(rules, special, self.specials().contains(&special).then_some(place))
            }
            HouseEdit::Multiplier(hand_type, points) => rules.with_multiplier(hand_type, points),
        }
    }

    fn is_preset(&self) -> bool {
        variant_of(self).is_some()
    }

    fn own_rules(records: &Records) -> &OwnRules<Self> {
        &records.house_rules
    }

    fn change_own_rules(records: &mut Records, change: impl Fn(&mut OwnRules<Self>) + 'static) {
        records.house_rules.change(change);
    }
}

fn is_face(card: TypedCard) -> bool {
    !card.is_joker() && card.number() > Deck::Forty.ranks().into()
}

impl InForce<HouseRules> {
    /// A link without `rules` is laid over the person's own set once, and then owns the result.
    /// One that gives cards always has rules, so that it never stops to ask for a deck.
    pub fn read(&mut self, reader: &mut Reader<'_>, world: &World) {
        let has_cards = [CARDS, SEATS].iter().any(|name| reader.link().get(name).is_some());
        let own = HouseRules::chosen(&world.records).unwrap_or_default();
        let linked = (has_cards || reader.names_house_rules()).then(|| reader.house_rules(own));
        self.open(linked, world);
    }

    /// Someone who taps J, Q or K seems to be playing with 52 cards. The tap may be a slip, so the
    /// larger deck is only tried out.
    pub fn make_room_for(&mut self, card: TypedCard) {
        if is_face(card) {
            self.try_out(with_deck(self.get(), Deck::FiftyTwo));
        }
    }

    pub fn has_grown_deck(&self) -> bool {
        self.before_trial()
            .is_some_and(|before| before.deck() == Deck::Forty && self.get().deck() != Deck::Forty)
    }

    /// Goes back to 40 cards if the one face card has been taken back.
    pub fn take_back(&mut self, removed: TypedCard, left: &[TypedCard]) {
        if self.has_grown_deck() && is_face(removed) && !left.iter().copied().any(is_face) {
            self.end_trial();
        }
    }
}
