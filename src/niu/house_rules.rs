use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::strength::Strength;
use super::{HandType, PayTable, Variant};
use crate::cards::TypedCard;

/// The cards in play, apart from any jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deck {
    /// The deck has no J, Q or K.
    Forty,
    /// The deck has every rank.
    FiftyTwo,
}

impl Deck {
    /// Returns how many ranks it has: 10 or 13.
    pub fn ranks(self) -> u8 {
        if self == Self::Forty { 10 } else { 13 }
    }

    /// Returns how many cards it has: 40 or 52.
    pub fn size(self) -> usize {
        4 * usize::from(self.ranks())
    }
}

/// What counts as five small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FiveSmall {
    /// Each card is below 5, and the sum is at most 10.
    #[default]
    BelowFive,
    /// Each card is below 5, and the sum is below 10.
    Strict,
    /// Each card is at most 5, and the sum is at most 10.
    UpToFive,
    /// The sum is at most 10.
    SumOnly,
}

/// How two hands of the same category are settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ties {
    /// The rank of the set decides if there is one, else the highest card and then its suit.
    #[default]
    HighestCard,
    /// The banker wins.
    Banker,
    /// Nobody wins.
    Draw,
}

/// Whether the two jokers are added to the deck, and what they count.
///
/// A joker has no rank or suit. It is part of no pair, set or other special hand, and never
/// settles a tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[serde(rename_all = "kebab-case")]
pub enum Jokers {
    /// They are left out.
    #[default]
    None,
    /// Two are in the deck, and each counts 10.
    Ten,
    /// Two are in the deck, and each counts whatever from 1 to 10 gives the best hand.
    Wild,
}

/// How one [`HandType::Pair`] ranks against another, before the rule for [`Ties`] applies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[serde(rename_all = "kebab-case")]
pub enum PairOrder {
    /// One pair is as good as another.
    #[default]
    Equal,
    /// Pairs rise from twos to kings, and then aces.
    AcesHigh,
    /// Pairs rise from aces to kings.
    AcesLow,
}

/// A table's house rules. Start from a [`Variant`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    deck: Deck,
    jokers: Jokers,
    swaps_three_and_six: bool,
    triple_is_valid: bool,
    #[serde(default)]
    row_is_valid: bool,
    #[serde(deserialize_with = "checked_specials")]
    specials: Vec<HandType>,
    five_small: FiveSmall,
    pair_order: PairOrder,
    ties: Ties,
    multipliers: Multipliers,
}

/// The points for winning with each type of hand, by its [`HandType::index`].
///
/// They are stored by the name of the hand. A hand that is not named gets its usual points, so
/// stored rules outlive the next new type of hand.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Multipliers([u8; HandType::COUNT]);

impl Default for Multipliers {
    fn default() -> Self {
        Self(std::array::from_fn(|index| PayTable::Usual.multiplier(HandType::ALL[index])))
    }
}

impl Serialize for Multipliers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(HandType::ALL.iter().zip(self.0))
    }
}

impl<'de> Deserialize<'de> for Multipliers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut multipliers = Self::default();
        for (hand_type, points) in FxHashMap::<HandType, u8>::deserialize(deserializer)? {
            multipliers.0[hand_type.index()] = points;
        }
        Ok(multipliers)
    }
}

/// Leaves out ordinary hands and repeats.
fn only_specials(types: &[HandType]) -> Vec<HandType> {
    let mut specials = Vec::new();
    for hand_type in types {
        if hand_type.is_special() && !specials.contains(hand_type) {
            specials.push(*hand_type);
        }
    }
    specials
}

fn checked_specials<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<HandType>, D::Error> {
    let specials = Vec::deserialize(deserializer)?;
    if only_specials(&specials) != specials {
        return Err(serde::de::Error::custom("specials are special hands, none twice"));
    }
    Ok(specials)
}

impl Default for HouseRules {
    fn default() -> Self {
        Variant::default().rules()
    }
}

impl HouseRules {
    /// Returns the rules with 52 cards and no special hands.
    pub(super) fn plain() -> Self {
        Self {
            deck: Deck::FiftyTwo,
            jokers: Jokers::default(),
            swaps_three_and_six: false,
            triple_is_valid: false,
            row_is_valid: false,
            specials: Vec::new(),
            five_small: FiveSmall::default(),
            pair_order: PairOrder::default(),
            ties: Ties::default(),
            multipliers: Multipliers::default(),
        }
    }

    /// Returns the same rules with another deck.
    #[must_use]
    pub fn with_deck(self, deck: Deck) -> Self {
        Self { deck, ..self }
    }

    /// Returns the same rules with or without jokers.
    #[must_use]
    pub fn with_jokers(self, jokers: Jokers) -> Self {
        Self { jokers, ..self }
    }

    /// Lets any 3 or 6 count as either, in the three and in the two.
    #[must_use]
    pub fn with_swap(self, swaps_three_and_six: bool) -> Self {
        Self { swaps_three_and_six, ..self }
    }

    /// Makes three of a printed rank a valid three, whatever they add up to.
    #[must_use]
    pub fn with_valid_triple(self, triple_is_valid: bool) -> Self {
        Self { triple_is_valid, ..self }
    }

    /// Makes three ranks in a row a valid three (顺斗), from A 2 3 up to Q K A.
    #[must_use]
    pub fn with_valid_row(self, row_is_valid: bool) -> Self {
        Self { row_is_valid, ..self }
    }

    /// Sets the special hands, highest first. Ordinary hands and repeats are passed over.
    #[must_use]
    pub fn with_specials(self, specials: &[HandType]) -> Self {
        Self { specials: only_specials(specials), ..self }
    }

    /// Returns the same rules with another definition of five small.
    #[must_use]
    pub fn with_five_small(self, five_small: FiveSmall) -> Self {
        Self { five_small, ..self }
    }

    /// Returns the same rules with another ranking of pairs.
    #[must_use]
    pub fn with_pair_order(self, pair_order: PairOrder) -> Self {
        Self { pair_order, ..self }
    }

    /// Returns the same rules with another way to settle ties.
    #[must_use]
    pub fn with_ties(self, ties: Ties) -> Self {
        Self { ties, ..self }
    }

    /// Sets the points for winning with a type of hand.
    #[must_use]
    pub fn with_multiplier(mut self, hand_type: HandType, multiplier: u8) -> Self {
        self.multipliers.0[hand_type.index()] = multiplier;
        self
    }

    /// Returns the deck, apart from any jokers.
    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// Says whether there are jokers, and what they count.
    pub fn jokers(&self) -> Jokers {
        self.jokers
    }

    /// Says whether a 3 may count as 6, and a 6 as 3.
    pub fn has_swap(&self) -> bool {
        self.swaps_three_and_six
    }

    /// Says whether three of a rank are a valid three, whatever their sum.
    pub fn has_valid_triple(&self) -> bool {
        self.triple_is_valid
    }

    /// Says whether three ranks in a row are a valid three, whatever their sum.
    pub fn has_valid_row(&self) -> bool {
        self.row_is_valid
    }

    /// Returns the special hands in play, highest first.
    pub fn specials(&self) -> &[HandType] {
        &self.specials
    }

    /// Returns what five small means, if it is in force.
    pub fn five_small(&self) -> FiveSmall {
        self.five_small
    }

    /// Says how pairs rank, if they are in force.
    pub fn pair_order(&self) -> PairOrder {
        self.pair_order
    }

    /// Says how equal hands are settled.
    pub fn ties(&self) -> Ties {
        self.ties
    }

    /// Returns the points that a win with this type of hand brings.
    pub fn multiplier(&self, hand_type: HandType) -> u8 {
        self.multipliers.0[hand_type.index()]
    }

    /// Returns the types of hand in play, highest first.
    pub fn ranking(&self) -> impl Iterator<Item = HandType> {
        self.specials.iter().chain(HandType::ORDINARY.iter().rev()).copied()
    }

    /// Returns the whole deck, lowest first, with any jokers last.
    pub fn cards(&self) -> Vec<TypedCard> {
        (0..self.card_count() as u16).map(|place| self.card_at(place)).collect()
    }

    /// Counts the deck's cards and the jokers together.
    pub fn card_count(&self) -> usize {
        self.deck.size() + self.joker_count()
    }

    pub(crate) fn joker_count(&self) -> usize {
        if self.jokers == Jokers::None { 0 } else { 2 }
    }

    pub(super) fn card_at(&self, place: u16) -> TypedCard {
        if usize::from(place) < self.deck.size() {
            TypedCard::at(place, 13)
        } else {
            TypedCard::JOKER
        }
    }

    /// Returns a type's place in the ranking, from 0 for no niu. Higher is better.
    pub(crate) fn level(&self, hand_type: HandType) -> usize {
        let place = self.specials.iter().rev().position(|&special| special == hand_type);
        place.map_or(hand_type.index(), |place| HandType::ORDINARY.len() + place)
    }

    /// Says whether one hand of this type can beat another by its cards.
    pub(crate) fn cards_tell_apart(&self, hand_type: HandType) -> bool {
        Strength::new(hand_type, 2, 2, self) != Strength::new(hand_type, 3, 3, self)
    }

    pub(super) fn has_flushes(&self) -> bool {
        self.specials.iter().any(|it| matches!(it, HandType::Flush | HandType::StraightFlush))
    }

    pub(super) fn has_tonku(&self) -> bool {
        self.specials.contains(&HandType::Tonku)
    }

    /// Says whether suits can change what a hand is called.
    pub(crate) fn suits_name_hands(&self) -> bool {
        self.has_flushes() || self.has_tonku()
    }
}
