//! One hand's cards, however they come: dealt, typed, linked or picked on the keypad.

use serde::{Deserialize, Serialize};

use crate::cards::{ReadError, Suit, TypedCard, split_target};
use crate::link::{Number, Reading, Unread};
use crate::world::World;

/// This is more than any possible hand takes, and little enough that ten seats fit in a link.
const MOST_LINK_BYTES: usize = 56;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// Opens or closes the keypad.
    Toggle,
    Card(TypedCard),
    /// Turns the last card red, or black again.
    FlipSign,
    RemoveLast,
    Clear,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Origin {
    /// The cards were dealt or linked.
    #[default]
    Given,
    Keypad,
    /// The field goes on showing the text as it was typed.
    Typed(String),
    /// Text that could not be read takes the place of the cards, so no old verdict lingers.
    Refused(String, Reading),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CardEntry {
    cards: Vec<TypedCard>,
    origin: Origin,
    pub shows_keypad: bool,
}

/// Gives the cards, and the target that a 24 hand may name, as in `2 3 6 9 = 36`.
fn parse(text: &str, reading: Reading) -> Result<(Vec<TypedCard>, Option<i32>), Unread> {
    let cards = reading.read(text).map_err(Unread::Text)?;
    let (before_target, target) = split_target(text);
    let is_target = |it: i128| {
        matches!(reading, Reading::Numbers(_) | Reading::Signed(_))
            && Number::Target.range().contains(&it)
    };
    if !target.is_none_or(is_target) {
        return Err(Unread::Text(ReadError::UnknownToken(text[before_target.len()..].into())));
    }
    if reading.write(&cards).len() > MOST_LINK_BYTES {
        return Err(Unread::TooMany(cards.len()));
    }
    Ok((cards, target.map(|it| it as i32)))
}

/// Cuts refused text short, and takes out the semicolons that part the seats in a link.
fn fit_for_a_link(text: &str) -> String {
    let mut text = text.replace(';', " ");
    if text.len() > MOST_LINK_BYTES {
        while text.len() + '…'.len_utf8() > MOST_LINK_BYTES {
            text.pop();
        }
        text.push('…');
    }
    text
}

impl CardEntry {
    pub fn cards(&self) -> &[TypedCard] {
        &self.cards
    }

    pub fn error(&self) -> Option<Unread> {
        if let Origin::Refused(text, reading) = &self.origin {
            parse(text, *reading).err()
        } else {
            None
        }
    }

    /// Says whether the keypad made the last change.
    pub fn is_picking(&self) -> bool {
        self.origin == Origin::Keypad
    }

    pub fn was_typed(&self) -> bool {
        matches!(self.origin, Origin::Typed(_))
    }

    pub fn go_on_picking(&mut self) {
        if self.error().is_none() {
            self.origin = Origin::Keypad;
            self.shows_keypad = true;
        }
    }

    pub fn set(&mut self, cards: Vec<TypedCard>) {
        self.cards = cards;
        self.origin = Origin::Given;
    }

    /// Reads a link's cards, and gives the target that they name.
    pub fn read(&mut self, text: &str, reading: Reading) -> Option<i32> {
        let parsed = parse(text, reading);
        self.origin =
            if parsed.is_ok() { Origin::Given } else { Origin::Refused(text.into(), reading) };
        let (cards, target) = parsed.unwrap_or_default();
        self.cards = cards;
        target
    }

    /// Reads typed cards, and gives the target that they name. The target leaves the text, since it
    /// may change while the cards stay.
    pub fn type_in(&mut self, text: &str, reading: Reading) -> Option<i32> {
        let target = self.read(text, reading);
        if self.origin == Origin::Given {
            let cards = if target.is_some() { split_target(text).0.trim_end() } else { text };
            self.origin = Origin::Typed(cards.into());
        }
        target
    }

    /// Gives a suit to the first card that is like this one.
    pub fn give_suit(&mut self, like: TypedCard, suit: Option<Suit>) {
        if let Some(card) = self.cards.iter_mut().find(|card| **card == like) {
            *card = card.with_suit(suit);
            if self.was_typed() {
                self.origin = Origin::Given;
            }
        }
    }

    /// Gives what a field shows.
    pub fn text(&self) -> String {
        self.written(ToString::to_string)
    }

    /// Gives the text without letters. One card alone keeps its letter, as `11` could be two cards.
    pub fn numbers(&self) -> String {
        if self.cards.len() > 1 {
            self.written(|card| card.number().to_string())
        } else {
            self.text()
        }
    }

    /// Gives the text with a minus for each red card.
    pub fn signed(&self) -> String {
        self.written(|card| match card.suit().is_some_and(Suit::is_red) {
            true => format!("-{}", card.label()),
            false => card.label(),
        })
    }

    /// Other rules may read a minus where these did not, or the other way round.
    pub fn read_anew(&mut self, reading: Reading) {
        match self.origin.clone() {
            Origin::Refused(text, _) => _ = self.type_in(&text, reading),
            Origin::Typed(_) => self.origin = Origin::Given,
            Origin::Given | Origin::Keypad => {}
        }
    }

    fn written(&self, write: fn(&TypedCard) -> String) -> String {
        match &self.origin {
            Origin::Typed(text) | Origin::Refused(text, _) => text.clone(),
            Origin::Given | Origin::Keypad => {
                self.cards.iter().map(write).collect::<Vec<_>>().join(" ")
            }
        }
    }

    /// Gives what a link holds. What is refused here is refused there too.
    pub fn param(&self, reading: Reading) -> String {
        if let Origin::Refused(text, _) = &self.origin {
            fit_for_a_link(text)
        } else {
            reading.write(&self.cards)
        }
    }

    /// A hand of `whole` cards makes way for a new one.
    pub fn press(&mut self, key: Key, whole: usize, world: &mut World) {
        let starts_over =
            key == Key::Clear || (matches!(key, Key::Card(_)) && self.cards.len() >= whole);
        if starts_over {
            self.cards.clear();
        }
        match key {
            Key::Toggle => {
                self.shows_keypad = !self.shows_keypad;
                if self.is_picking() {
                    self.origin = Origin::Given;
                }
                return;
            }
            Key::RemoveLast | Key::FlipSign if self.cards.is_empty() => return,
            Key::FlipSign => self.cards.last_mut().into_iter().for_each(|card| {
                let is_red = card.suit().is_some_and(Suit::is_red);
                *card = card.with_suit((!is_red).then_some(Suit::Hearts));
            }),
            Key::RemoveLast => _ = self.cards.pop(),
            Key::Card(card) => self.cards.push(card),
            Key::Clear => {}
        }
        // Back undoes a picked hand, and not each tap of it.
        if starts_over || !self.is_picking() {
            world.mark_history_entry();
        }
        self.origin = Origin::Keypad;
    }
}
