//! A round that the app deals: each looks at their cards and may bid, and the hands are turned over.
//! Seats count through the round's plays.

use serde::{Deserialize, Serialize};

use super::{Remark, Score, Way};
use crate::book::{Book, BookEdit, Round};
use crate::cards::TypedCard;
use crate::niu::{HAND_SIZE, HandType, JudgedHand};
use crate::parts::bank_advice::{Advice, BankOdds};
use crate::parts::niu_cards::shuffled_deck;
use crate::store::BookId;
use crate::world::{Spot, World};

/// Players bid on so many cards, and then get the last.
const CARDS_BEFORE_BIDS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    /// The phone is on its way to this seat.
    Passing(usize),
    Looking(usize),
    /// Only the computer players have yet to bid.
    Bidding,
    /// So many hands have been turned over.
    Turning(usize),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Dealt {
    book: BookId,
    /// The book had so many rounds when this was dealt.
    place: usize,
    /// This player had been handed the bank when this was dealt.
    #[serde(default)]
    chosen_banker: Option<usize>,
    /// The banker stakes this if they are outbid.
    bankers_stake: u8,
    /// This has only the cards that have been turned over.
    pub round: Round,
    hands: Vec<[TypedCard; HAND_SIZE]>,
    /// People sit at these seats, and computer players at the others.
    people: Vec<usize>,
    /// With bidding, each seat has its bid here once it is made.
    pub bids: Option<Vec<Option<u8>>>,
    pub stage: Stage,
    /// A learner gave this name to the hand that was last turned over.
    pub call: Option<HandType>,
}

impl Dealt {
    pub const MOST_BID: u8 = 3;

    /// The result is `None` unless two or more are playing, and the deck has five cards for each.
    fn new(id: BookId, book: &Book, world: &mut World) -> Option<Self> {
        let round = book.open_round();
        let seats = round.plays.len();
        let deck = shuffled_deck(&round.rules, world);
        let is_person = |&seat: &usize| !book.players[round.plays[seat].player].is_computer;
        let other = round.plays.iter().find(|play| play.player != round.banker)?.player;
        let mut dealt = Self {
            book: id,
            place: book.rounds.len(),
            chosen_banker: book.chosen_banker,
            bankers_stake: book.next_round(other).play(round.banker)?.stake,
            hands: deck.as_chunks().0.get(..seats)?.into(),
            people: (0..seats).filter(is_person).collect(),
            bids: (book.has_stakes && round.has_banker()).then(|| vec![None; seats]),
            stage: Stage::Bidding,
            call: None,
            round,
        };
        dealt.pass_on(0);
        Some(dealt)
    }

    /// A latecomer waits for the next round, and so does not disturb this one.
    fn still_suits(&self, book: &Book) -> bool {
        let playing = book.playing();
        self.round.rules == book.rules
            && self.round.settlement == book.settlement
            && self.chosen_banker == book.chosen_banker
            && self.round.plays.iter().all(|play| playing.contains(&play.player))
    }

    /// One person alone has nobody to hide their cards from.
    fn pass_on(&mut self, from: usize) {
        self.stage = match (self.people.iter().find(|&&seat| seat >= from), &self.bids) {
            (Some(&seat), _) if self.people.len() > 1 => Stage::Passing(seat),
            (Some(&seat), Some(_)) => Stage::Looking(seat),
            (None, Some(_)) => Stage::Bidding,
            (_, None) => Stage::Turning(0),
        };
    }

    /// Gives the cards that a seat's player has been given so far.
    pub fn held(&self, seat: usize) -> &[TypedCard] {
        let is_bidding = self.bids.is_some() && !matches!(self.stage, Stage::Turning(_));
        let count = if is_bidding { CARDS_BEFORE_BIDS } else { HAND_SIZE };
        self.hands.get(seat).map_or(&[], |hand| &hand[..count])
    }

    pub fn only_person(&self) -> Option<usize> {
        if let [seat] = self.people[..] { Some(seat) } else { None }
    }

    /// Gives the seat that is turned over at this turn. The banker's is the last.
    pub fn seat_at(&self, turn: usize) -> Option<usize> {
        let Round { plays, banker, .. } = &self.round;
        let mut seats: Vec<_> = (0..plays.len()).collect();
        seats.sort_by_key(|&seat| self.round.has_banker() && plays[seat].player == *banker);
        seats.get(turn).copied()
    }

    pub fn next_to_turn(&self) -> Option<usize> {
        if let Stage::Turning(turned) = self.stage { self.seat_at(turned) } else { None }
    }

    pub fn last_turned(&self) -> Option<(usize, JudgedHand)> {
        let Stage::Turning(turned) = self.stage else { return None };
        let seat = self.seat_at(turned.checked_sub(1)?)?;
        Some((seat, JudgedHand::new(*self.hands.get(seat)?, &self.round.rules)))
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Turning(self.round.plays.len())
    }

    pub(super) fn bid(&mut self, bid: u8) {
        if let (Stage::Looking(seat), Some(bids)) = (self.stage, &mut self.bids)
            && let Some(own) = bids.get_mut(seat)
        {
            *own = Some(bid.min(Self::MOST_BID));
            self.pass_on(seat + 1);
        }
    }

    /// A computer player goes by the exact advice for its own cards. They are counted one by one.
    fn let_computers_bid(&mut self, world: &mut World) {
        for seat in (0..self.hands.len()).filter(|seat| !self.people.contains(seat)) {
            let (cards, opponents) = (self.held(seat).to_vec(), self.hands.len() - 1);
            let Some(bid @ None) = self.bids.as_mut().and_then(|bids| bids.get_mut(seat)) else {
                continue;
            };
            BankOdds::jobs(&cards, &self.round.rules).into_iter().for_each(|job| world.want(job));
            let Some(odds) = BankOdds::of(&cards, &self.round.rules, opponents, world) else {
                return;
            };
            *bid = Some(match odds.advice() {
                Advice::Take if odds.as_banker.total_points > 0 => Self::MOST_BID,
                Advice::Take => 1,
                Advice::Pass | Advice::Even => 0,
            });
        }
    }

    /// The highest bid takes the bank. Of equal ones, it is the first from the banker whose turn it was.
    fn end_bidding(&mut self) {
        let bids = self.bids.iter().flatten().copied().collect::<Option<Vec<u8>>>();
        let (Some(bids), Stage::Bidding) = (bids, self.stage) else { return };
        let round = &mut self.round;
        let due = round.plays.iter().position(|play| play.player == round.banker).unwrap_or(0);
        let seats = round.plays.iter().zip(bids).enumerate();
        let best = seats.min_by_key(|&(seat, (_, bid))| (u8::MAX - bid, seat < due, seat));
        if let Some((player, bid)) = best.map(|(_, (play, bid))| (play.player, bid)) {
            round.give_bank(player, bid, self.bankers_stake);
        }
        self.stage = Stage::Turning(0);
    }
}

impl Score {
    /// Says whether the next hand waits for its player to name it.
    pub fn awaits_call(&self) -> bool {
        let is_persons =
            |it: &Dealt| it.next_to_turn().is_some_and(|seat| it.people.contains(&seat));
        self.finds_own_niu && self.dealt.as_ref().is_some_and(is_persons)
    }

    pub(super) fn next_round(&mut self, world: &mut World) {
        self.shows_last_cards = false;
        let Some((id, book)) = world.shelf.open_id().zip(world.shelf.book().cloned()) else {
            return;
        };
        if self.way(&book) == Way::Dealing
            && !book.is_full()
            && self.dealt.as_ref().is_none_or(Dealt::is_over)
        {
            self.dealt = Dealt::new(id, &book, world);
            world.scroll_to(Spot::Top);
        }
    }

    pub(super) fn proceed(&mut self, world: &mut World) {
        let awaits_call = self.awaits_call();
        let Some(dealt) = &mut self.dealt else { return };
        match dealt.stage {
            Stage::Passing(seat) => dealt.stage = Stage::Looking(seat),
            Stage::Looking(seat) if dealt.bids.is_none() => dealt.pass_on(seat + 1),
            Stage::Turning(_) if !awaits_call => self.turn_over(None, world),
            Stage::Looking(_) | Stage::Bidding | Stage::Turning(_) => {}
        }
        world.drop_double_tap();
    }

    /// The last hand puts the round in the book.
    pub(super) fn turn_over(&mut self, call: Option<HandType>, world: &mut World) {
        let is_due = call.is_some() == self.awaits_call();
        let Some(dealt) = self.dealt.as_mut().filter(|_| is_due) else { return };
        let (Stage::Turning(turned), Some(seat)) = (dealt.stage, dealt.next_to_turn()) else {
            return;
        };
        let cards = dealt.held(seat).to_vec();
        dealt.round.set_cards(dealt.round.plays[seat].player, &cards);
        (dealt.stage, dealt.call) = (Stage::Turning(turned + 1), call);
        if dealt.is_over() {
            world.shelf.edit(BookEdit::Record(dealt.round.clone()));
        }
    }

    /// A dealt round waits while another way or a correction is in view, and any taps are then theirs.
    pub(super) fn is_dealing(&self, world: &World) -> bool {
        world.shelf.book().is_some_and(|book| self.way(book) == Way::Dealing)
    }

    /// A dealt round belongs to its book, and makes way for any round that is recorded or undone.
    pub(super) fn keep_dealing(&mut self, world: &mut World) {
        let is_at_home = |dealt: &Dealt| {
            let book = world.shelf.book().filter(|_| world.shelf.open_id() == Some(dealt.book));
            book.is_some_and(|it| {
                it.rounds.len() == dealt.place + usize::from(dealt.is_over())
                    && dealt.round.fits(it.players.len())
            })
        };
        if !self.dealt.as_ref().is_some_and(is_at_home) {
            self.dealt = None;
        }
        if let Some(book) = world.shelf.book()
            && self.dealt.take_if(|dealt| !dealt.is_over() && !dealt.still_suits(book)).is_some()
        {
            self.remark = Some(Remark::DealTakenBack);
        }
        if let Some(dealt) = &mut self.dealt {
            dealt.let_computers_bid(world);
            dealt.end_bidding();
        }
    }
}
