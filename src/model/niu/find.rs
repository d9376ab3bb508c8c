//! `#/niu/practice`: five cards, of which the person picks three and names the hand.

use super::shuffled_deck;
use crate::cards::TypedCard;
use crate::link::{CALL, CARDS, Link, PICKED, RIGHT, Reader, Reading, WRONG, is_whole_hand};
use crate::model::World;
use crate::model::screen::Screen;
use crate::niu::{HAND_SIZE, HandType, HouseRules, JudgedHand};

const MOST_COUNTED: usize = 999_999;

#[derive(Clone, Copy, Debug)]
pub enum FindAction {
    Deal,
    /// Picks the card at this place, or puts it back.
    Tap(usize),
    Call(HandType),
}

/// What became of a call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    /// Laid out as the person had it.
    Right(JudgedHand),
    /// The picked cards are no valid three.
    NoThree,
    /// The three are the best there are, but make another hand than was called.
    Misnamed(JudgedHand),
    /// The three are valid and make this, but the cards can do better.
    NotTheBest(JudgedHand),
    /// No niu or a special hand was called, and the cards are something else.
    OtherHand,
}

#[derive(Default)]
pub struct FindScreen {
    cards: Option<[TypedCard; HAND_SIZE]>,
    pub picked: [bool; HAND_SIZE],
    call: Option<HandType>,
    /// A niu was called with fewer than three cards picked.
    pub lacks_three: bool,
    pub right: usize,
    pub wrong: usize,
    /// Those that the cards were dealt and judged under.
    rules: HouseRules,
}

impl FindScreen {
    pub fn cards(&self) -> Option<[TypedCard; HAND_SIZE]> {
        self.cards
    }

    pub fn call(&self) -> Option<HandType> {
        self.call
    }

    pub fn picked_cards(&self) -> Vec<TypedCard> {
        self.cards.into_iter().flatten().zip(self.picked).filter(|it| it.1).map(|it| it.0).collect()
    }

    /// With the best that the cards make. `None` before the call.
    pub fn finding(&self) -> Option<(Finding, JudgedHand)> {
        let (cards, call) = self.cards.zip(self.call)?;
        let best = JudgedHand::new(cards, &self.rules);
        let finding = match JudgedHand::with_three(cards, self.picked, &self.rules) {
            _ if !call.needs_split() && call == best.hand_type() => Finding::Right(best),
            _ if !call.needs_split() => Finding::OtherHand,
            None => Finding::NoThree,
            Some(theirs) if !theirs.is_as_good_as(&best, &self.rules) => {
                Finding::NotTheBest(theirs)
            }
            Some(theirs) if theirs.hand_type() == call => Finding::Right(theirs),
            Some(theirs) => Finding::Misnamed(theirs),
        };
        Some((finding, best))
    }

    pub(in crate::model) fn act(&mut self, action: FindAction, world: &mut World) {
        let has_three = self.picked_cards().len() == 3;
        self.lacks_three = false;
        match action {
            FindAction::Deal => {
                self.deal(world);
                world.mark_history_entry();
            }
            FindAction::Tap(_) | FindAction::Call(_) if self.call.is_some() => {}
            FindAction::Tap(place) => {
                self.picked.get_mut(place).into_iter().for_each(|it| *it = !*it && !has_three)
            }
            FindAction::Call(call) if call.needs_split() && !has_three => self.lacks_three = true,
            FindAction::Call(call) => {
                self.call = self.rules.ranking().find(|&it| it == call);
                if let Some((finding, _)) = self.finding() {
                    let count = if matches!(finding, Finding::Right(_)) {
                        &mut self.right
                    } else {
                        &mut self.wrong
                    };
                    *count = MOST_COUNTED.min(*count + 1);
                }
            }
        }
    }

    fn deal(&mut self, world: &mut World) {
        self.cards = shuffled_deck(world).first_chunk().copied();
        (self.picked, self.call) = Default::default();
    }
}

impl Screen for FindScreen {
    fn read(&mut self, reader: &mut Reader<'_>, world: &mut World) {
        world.read_house_rules(reader);
        self.rules = world.settings.house_rules.clone();
        self.cards = reader.whole_hand(&self.rules);
        let picked = reader.small_numbers(PICKED, 1);
        self.picked = std::array::from_fn(|place| picked.get(place) == Some(&1));
        self.call = reader.call(&self.rules);
        [self.right, self.wrong] = [RIGHT, WRONG]
            .map(|name| reader.integer(name, 0..=MOST_COUNTED as i128).unwrap_or(0) as usize);
    }

    fn write(&self, link: Link, world: &World) -> Link {
        let rules = &world.settings.house_rules;
        let link = link
            .with_house_rules(rules)
            .with_count(RIGHT, self.right, 0)
            .with_count(WRONG, self.wrong, 0);
        match self.cards.filter(|&cards| *rules == self.rules || self.outlives_rules(cards, rules))
        {
            Some(cards) => link
                .with(CARDS, Reading::Playing.write(&cards))
                .with_small_numbers(PICKED, self.picked.map(usize::from).into())
                .with_some(CALL, self.call.map(HandType::name)),
            None => link,
        }
    }

    fn catch_up(&mut self, world: &mut World) {
        let rules = world.settings.house_rules.clone();
        if self.cards.is_none_or(|cards| rules != self.rules && !self.outlives_rules(cards, &rules))
        {
            self.deal(world);
        }
        self.rules = rules;
    }
}

impl FindScreen {
    /// Whether the hand can stay under other rules: a call was judged by the old ones.
    fn outlives_rules(&self, cards: [TypedCard; HAND_SIZE], rules: &HouseRules) -> bool {
        self.call.is_none() && is_whole_hand(cards, rules)
    }
}
