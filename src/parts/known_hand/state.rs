use serde::{Deserialize, Serialize};

use crate::cards::{Chance, Suit, TypedCard};
use crate::link::{CARDS, Reader, Reading};
use crate::niu::{HAND_SIZE, HandType, HouseRules, Seating, TableError};
use crate::parts::card_entry::{CardEntry, Key};
use crate::parts::niu_cards::{is_left, shuffled_deck};
use crate::settings::{InForce, RulesAction};
use crate::world::World;

/// Many tables show so many cards before the rest.
pub const CARDS_SHOWN_EARLY: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum HandAction {
    Rules(RulesAction<HouseRules>),
    /// Deals so many cards.
    Deal(usize),
    Type(String),
    Key(Key),
    /// Brings back the hand that was just cleared.
    Undo,
    /// Offers the suits for this card, or no longer.
    AskSuit(TypedCard),
    Suit(TypedCard, Option<Suit>),
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct KnownHand {
    pub rules: InForce<HouseRules>,
    pub entry: CardEntry,
    /// The app last dealt this hand.
    dealt: Vec<TypedCard>,
    /// The person last cleared this hand, or tapped over it.
    cleared: Vec<TypedCard>,
    tapped: Option<TypedCard>,
    /// This is `None` if the cards cannot even be read.
    #[serde(skip)]
    table: Option<Result<Seating, TableError>>,
    #[serde(skip)]
    endings: Vec<(HandType, Chance)>,
    /// This card's suit would settle the hand's name.
    #[serde(skip)]
    suit_to_ask: Option<TypedCard>,
}

impl KnownHand {
    pub fn table(&self) -> Option<&Seating> {
        self.table.as_ref()?.as_ref().ok()
    }

    pub fn problem(&self) -> Option<TableError> {
        self.table.as_ref()?.as_ref().err().copied()
    }

    pub fn endings(&self) -> &[(HandType, Chance)] {
        &self.endings
    }

    /// Gives the card whose suits are on offer.
    pub fn asked_card(&self) -> Option<TypedCard> {
        self.tapped.filter(|card| self.entry.cards().contains(card)).or(self.suit_to_ask)
    }

    /// A hand that was tapped in is not replaced by one tap too many.
    pub fn is_full(&self) -> bool {
        self.entry.is_picking() && self.entry.cards().len() >= HAND_SIZE
    }

    pub fn can_undo(&self) -> bool {
        self.entry.cards().len() < 2 && !self.cleared.is_empty()
    }

    pub fn can_pick(&self, card: TypedCard) -> bool {
        let cards = self.entry.cards();
        let kept = if cards.len() < HAND_SIZE { cards } else { &[] };
        !self.is_full() && is_left(card, kept, &self.rules.get())
    }

    pub fn read(&mut self, reader: &mut Reader<'_>, world: &World) {
        self.rules.read(reader, world);
        self.entry.read(reader.link().get(CARDS).unwrap_or_default(), Reading::Playing);
        self.dealt.clear();
        self.tapped = None;
    }

    pub fn act(&mut self, action: HandAction, world: &mut World) {
        let tapped = self.tapped.take();
        match action {
            HandAction::Rules(action) => return self.rules.act(action, world),
            HandAction::Key(key) => return self.press(key, world),
            HandAction::AskSuit(card) => {
                self.tapped = (tapped != Some(card) && !card.is_joker()).then_some(card);
                return;
            }
            HandAction::Undo if !self.can_undo() => return,
            HandAction::Undo => self.entry.set(std::mem::take(&mut self.cleared)),
            HandAction::Deal(count) => self.deal(count, world),
            HandAction::Type(text) => _ = self.entry.type_in(&text, Reading::Playing),
            HandAction::Suit(card, suit) => {
                self.entry.give_suit(card, suit);
                world.drop_double_tap();
            }
        }
        world.mark_history_entry();
    }

    fn press(&mut self, key: Key, world: &mut World) {
        let cards = self.entry.cards();
        let is_persons = !cards.is_empty() && cards != self.dealt;
        match key {
            Key::Card(card) if !self.can_pick(card) => return,
            Key::Card(card) => {
                self.cleared =
                    if is_persons && cards.len() >= HAND_SIZE { cards.into() } else { Vec::new() };
                self.rules.make_room_for(card);
            }
            Key::Clear if is_persons => self.cleared = cards.into(),
            Key::Clear | Key::Toggle | Key::FlipSign | Key::RemoveLast => {}
        }
        let last = self.entry.cards().last().copied();
        self.entry.press(key, HAND_SIZE, world);
        if let (Key::RemoveLast, Some(removed)) = (key, last) {
            self.rules.take_back(removed, self.entry.cards());
        }
    }

    pub fn deal(&mut self, count: usize, world: &mut World) {
        self.dealt = shuffled_deck(&self.rules.get(), world);
        self.dealt.truncate(count);
        self.entry.set(self.dealt.clone());
    }

    pub fn catch_up(&mut self, world: &mut World) {
        let rules = self.rules.get();
        // Cards that were dealt from another deck are nobody's, and need no message.
        if self.entry.cards() == self.dealt
            && self.dealt.iter().any(|it| !rules.cards().contains(it))
        {
            self.deal(self.dealt.len(), world);
        }
        let table =
            self.entry.error().is_none().then(|| Seating::new(rules, &[self.entry.cards().into()]));
        if table != self.table {
            self.table = table;
            self.endings = self.table().map(|table| table.count_endings(0)).unwrap_or_default();
            let complete = self.table().filter(|table| table.is_complete());
            let asked =
                complete.and_then(|table| table.suit_to_ask(&[0], &|it| it.hand_types(0).len()));
            self.suit_to_ask = asked.map(|(_, card)| card);
        }
    }
}
