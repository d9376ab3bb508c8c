//! One hand's cards, however they come: dealt, typed, linked or picked on the keypad.

use super::World;
use crate::cards::{ReadError, Suit, TypedCard, split_target};
use crate::link::{Number, Reading};

/// More than any possible hand takes, and little enough that ten seats fit in a link.
const MOST_LINK_BYTES: usize = 56;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// Opens or closes the keypad.
    Toggle,
    Card(TypedCard),
    RemoveLast,
    Clear,
}

/// Why a text gives no cards.
#[derive(Clone, Debug)]
pub enum Unread {
    Text(ReadError),
    /// Far more than any hand has.
    TooMany(usize),
}

#[derive(Clone, Default)]
pub struct CardEntry {
    cards: Vec<TypedCard>,
    /// Text that could not be read. It takes the place of the cards, so no old verdict lingers.
    refused: Option<(String, Unread)>,
    pub shows_keypad: bool,
    /// Whether the keypad made the last change.
    pub(super) is_picking: bool,
}

/// Refused text, cut short, and without the semicolons that part the seats in a link.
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

    pub fn error(&self) -> Option<&Unread> {
        self.refused.as_ref().map(|(_, error)| error)
    }

    pub(super) fn set(&mut self, cards: Vec<TypedCard>) {
        (self.cards, self.refused, self.is_picking) = (cards, None, false);
    }

    /// Gives the target that a 24 hand names, as in `2 3 6 9 = 36`. Other cards can name none.
    pub(super) fn read(&mut self, text: &str, reading: Reading) -> Option<i32> {
        let (cards, stated) = split_target(text);
        let target = stated.filter(|it| {
            matches!(reading, Reading::Numbers(_)) && Number::Target.range().contains(it)
        });
        let read = match reading.read(text) {
            Ok(_) if stated != target => {
                Err(Unread::Text(ReadError::UnknownToken(text[cards.len()..].into())))
            }
            Ok(cards) if reading.write(&cards).len() > MOST_LINK_BYTES => {
                Err(Unread::TooMany(cards.len()))
            }
            read => read.map_err(Unread::Text),
        };
        self.set(read.clone().unwrap_or_default());
        self.refused = read.err().map(|error| (fit_for_a_link(text), error));
        target.filter(|_| self.refused.is_none()).map(|target| target as i32)
    }

    /// To the first card that is like this one.
    pub(super) fn give_suit(&mut self, like: TypedCard, suit: Option<Suit>) {
        self.cards
            .iter_mut()
            .filter(|card| **card == like)
            .take(1)
            .for_each(|card| *card = card.with_suit(suit));
    }

    /// As a field shows them.
    pub(super) fn text(&self) -> String {
        match &self.refused {
            Some((text, _)) => text.clone(),
            None => self.cards.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
        }
    }

    /// As [`Self::text`], without letters. One alone keeps them, as `11` could be two cards.
    pub(super) fn numbers(&self) -> String {
        let numbers: Vec<_> = self.cards.iter().map(|card| card.number().to_string()).collect();
        if numbers.len() > 1 { numbers.join(" ") } else { self.text() }
    }

    /// As a link holds them. What is refused here is refused there too.
    pub(super) fn param(&self, reading: Reading) -> String {
        self.refused.as_ref().map_or_else(|| reading.write(&self.cards), |(text, _)| text.clone())
    }

    /// A hand of `whole` cards makes way for a new one.
    pub(super) fn press(&mut self, key: Key, whole: usize, world: &mut World) {
        let (cards, starts_over) = match key {
            Key::Toggle => {
                return (self.shows_keypad, self.is_picking) = (!self.shows_keypad, false);
            }
            Key::Card(card) if self.cards.len() >= whole => (Some(vec![card]), true),
            Key::Card(card) => (Some([self.cards(), &[card]].concat()), false),
            Key::RemoveLast => (self.cards.split_last().map(|(_, rest)| rest.to_vec()), false),
            Key::Clear => (Some(Vec::new()), true),
        };
        let Some(cards) = cards else { return };
        // Back undoes a picked hand, and not each tap of it.
        if starts_over || !self.is_picking {
            world.mark_history_entry();
        }
        self.set(cards);
        self.is_picking = true;
    }
}
