//! Changes to the house rules. A link puts its rules in force, but only an edit makes them one's own.

use crate::cards::TypedCard;
use crate::link::{Choice, Reader};
use crate::model::records::Preferences;
use crate::model::{Fold, World};
use crate::niu::{Deck, FiveSmall, HandType, HouseRules, Jokers, PairOrder, Ties, Variant};

#[derive(Clone, Copy, Debug)]
pub enum HouseEdit {
    /// Leaves the jokers as they are: they go with any variant.
    Variant(Variant),
    Deck(Deck),
    Jokers(Jokers),
    Swap(bool),
    ValidTriple(bool),
    Ties(Ties),
    FiveSmall(FiveSmall),
    PairOrder(PairOrder),
    Special(HandType, bool),
    /// Moves a special hand to this place, counted from the highest.
    Rank(HandType, usize),
    Multiplier(HandType, u8),
    /// Makes a link's rules the remembered ones.
    Keep,
    UseRemembered,
    /// The rules that the person had put together before they chose others.
    OwnMix,
}

/// The variant that these rules are, with or without jokers.
pub fn variant_of(rules: &HouseRules) -> Option<Variant> {
    Variant::all().find(|variant| variant.rules().with_jokers(rules.jokers()) == *rules)
}

impl HouseEdit {
    fn applied(self, rules: HouseRules, remembered: &Preferences) -> HouseRules {
        match self {
            Self::Variant(variant) => variant.rules().with_jokers(rules.jokers()),
            // Each deck has its usual special hands, which follow it unless the person chose others.
            Self::Deck(deck) => match (variant_of(&rules), deck) {
                (Some(Variant::Forty), Deck::FiftyTwo) => {
                    Self::Variant(Variant::Standard).applied(rules, remembered)
                }
                (Some(Variant::Standard), Deck::Forty) => {
                    Self::Variant(Variant::Forty).applied(rules, remembered)
                }
                _ => rules.with_deck(deck),
            },
            Self::Jokers(jokers) => rules.with_jokers(jokers),
            Self::Swap(is_on) => rules.with_swap(is_on),
            Self::ValidTriple(is_on) => rules.with_valid_triple(is_on),
            Self::Ties(ties) => rules.with_ties(ties),
            Self::FiveSmall(definition) => rules.with_five_small(definition),
            Self::PairOrder(order) => rules.with_pair_order(order),
            Self::Special(special, false) => placed(rules, special, None),
            Self::Special(special, true) => {
                let usual = |it: &HandType| HandType::SPECIAL.iter().position(|known| known == it);
                let above =
                    rules.specials().iter().take_while(|it| usual(it) > usual(&special)).count();
                placed(rules, special, Some(above))
            }
            Self::Rank(special, place) => {
                let place = rules.specials().contains(&special).then_some(place);
                placed(rules, special, place)
            }
            Self::Multiplier(hand_type, points) => rules.with_multiplier(hand_type, points),
            Self::Keep => rules,
            Self::UseRemembered => remembered.house_rules.clone(),
            Self::OwnMix => remembered.own_mix.clone().unwrap_or(rules),
        }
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

impl World {
    pub fn has_own_house_rules(&self) -> bool {
        self.settings.house_rules == self.records.preferences.house_rules
    }

    pub fn variant(&self) -> Option<Variant> {
        variant_of(&self.settings.house_rules)
    }

    /// The rules in force may be a link's. They replace saved rules that are only a variant, but
    /// rules that the person has put together take the edit alone.
    pub(in crate::model) fn edit_house_rules(&mut self, edit: HouseEdit) {
        self.records.preferences.refresh();
        let rules = edit.applied(self.settings.house_rules.clone(), &self.records.preferences);
        self.settings.house_rules = rules.clone();
        self.records.preferences.change(move |saved| {
            let (before, is_mix) =
                (saved.house_rules.clone(), variant_of(&saved.house_rules).is_none());
            let is_replaced = matches!(edit, HouseEdit::Keep) || !is_mix;
            saved.house_rules =
                if is_replaced { rules.clone() } else { edit.applied(before.clone(), saved) };
            if is_mix && matches!(edit, HouseEdit::Variant(_) | HouseEdit::Keep) {
                saved.own_mix = Some(before);
            }
        });
        // Someone who only wants a named game is done.
        if matches!(edit, HouseEdit::Variant(_) | HouseEdit::OwnMix)
            && !self.is_open(Fold::MoreRules)
        {
            self.unfold(Fold::Rules, false);
            self.drop_double_tap();
        }
        self.has_grown_deck = false;
        self.mark_history_entry();
    }

    /// Someone who taps J, Q or K is playing with 52 cards. A link's rules stay a link's.
    pub(super) fn make_room_for(&mut self, card: TypedCard) {
        if !card.is_joker() && card.number() > self.settings.house_rules.deck().ranks().into() {
            let (edit, rules) =
                (HouseEdit::Deck(Deck::FiftyTwo), self.settings.house_rules.clone());
            if self.has_own_house_rules() {
                self.edit_house_rules(edit);
            } else {
                self.settings.house_rules = edit.applied(rules, &self.records.preferences);
            }
            self.has_grown_deck = true;
        }
    }

    pub(super) fn read_house_rules(&mut self, reader: &mut Reader<'_>) {
        self.settings.house_rules =
            reader.house_rules(self.records.preferences.house_rules.clone());
        self.has_grown_deck = false;
    }
}
