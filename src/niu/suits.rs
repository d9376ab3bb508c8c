//! Suits that the user did not give: choosing free ones, and noticing when the choice matters.

use super::judge::categorise;
use super::{HAND_SIZE, Held, Reason, Table, TableError, Ties, duel};
use crate::cards::counting::sort_few;
use crate::cards::{Card, Suit, TypedCard};

/// Gives each card without a suit a free one, steering clear of a flush.
pub(super) fn assign(seats: &[Vec<TypedCard>]) -> Result<Vec<Vec<Held>>, TableError> {
    let given: Vec<Card> = seats.iter().flatten().filter_map(|typed| typed.card()).collect();
    let mut taken = given.clone();
    let mut assign_seat = |cards: &Vec<TypedCard>| {
        let mut seat: Vec<Held> = Vec::new();
        for typed in cards {
            if let Some(card) = typed.card() {
                seat.push(Held { card, suit_assumed: false });
                continue;
            }
            let in_seat = |suit: Suit| {
                cards.iter().filter(|it| it.suit() == Some(suit)).count()
                    + seat.iter().filter(|it| it.suit_assumed && it.card.suit() == suit).count()
            };
            let free = free_cards(typed.number() as u8, &taken).rev();
            let card = free.min_by_key(|card| in_seat(card.suit()));
            let card = card.ok_or(TableError::FiveOfARank(*typed))?;
            taken.push(card);
            seat.push(Held { card, suit_assumed: free_cards(card.rank(), &given).count() > 1 });
        }
        Ok(seat)
    };
    seats.iter().map(&mut assign_seat).collect()
}

fn free_cards(rank: u8, taken: &[Card]) -> impl DoubleEndedIterator<Item = Card> {
    let cards = Suit::ALL.into_iter().filter_map(move |suit| Card::new(rank, suit));
    cards.filter(|card| !taken.contains(card))
}

impl Table {
    /// The cards that a held card could really be.
    fn possibilities(&self, held: Held) -> Vec<Card> {
        if !held.suit_assumed {
            return vec![held.card];
        }
        let given: Vec<_> = self.held().filter(|it| !it.suit_assumed).map(|it| it.card).collect();
        free_cards(held.card.rank(), &given).collect()
    }

    /// Whether a full hand would be another category if its missing suits made it a flush.
    pub fn may_be_flush(&self, seat: usize) -> bool {
        let cards = self.seat(seat);
        let Ok(mut ranks) =
            <[Card; HAND_SIZE]>::try_from(self.cards(seat)).map(|it| it.map(Card::rank))
        else {
            return false;
        };
        sort_few(&mut ranks);
        let could_be =
            |held: Held, suit| self.possibilities(held).iter().any(|it| it.suit() == suit);
        cards.iter().any(|held| held.suit_assumed)
            && ranks.windows(2).all(|pair| pair[0] != pair[1])
            && Suit::ALL.iter().any(|&suit| cards.iter().all(|&held| could_be(held, suit)))
            && categorise(ranks, true, &self.rules) != categorise(ranks, false, &self.rules)
    }

    /// Whether suits that were not given could change the result between two full hands.
    pub fn suits_decide(&self, first: usize, second: usize) -> bool {
        let (Some(a), Some(b)) = (self.verdict(first), self.verdict(second)) else { return false };
        if self.may_be_flush(first) || self.may_be_flush(second) {
            return true;
        }
        if duel(&a, &b, &self.rules).reason != Reason::Suit {
            return false;
        }
        // A hand can win unless the other is sure to hold something above its best possibility.
        let top_cards = |seat: usize| {
            self.seat(seat).iter().filter(|held| held.card.rank() == a.deciding_card().rank())
        };
        let can_win = |seat: usize, other: usize| {
            let best = top_cards(seat).flat_map(|&held| self.possibilities(held)).max();
            top_cards(other).all(|&held| {
                let below = self.possibilities(held).iter().filter(|&&it| Some(it) < best).count();
                let assumed = top_cards(other).filter(|it| it.suit_assumed).count();
                below >= if held.suit_assumed { assumed } else { 1 }
            })
        };
        can_win(first, second) && can_win(second, first)
    }

    /// Whether the odds of how hands end may depend on suits that were not given.
    pub fn suits_sway_endings(&self) -> bool {
        self.rules.has_flushes() && self.held().any(|held| held.suit_assumed)
    }

    /// Whether the odds of who wins may depend on suits that were not given.
    pub fn suits_sway_duels(&self) -> bool {
        (self.rules.has_flushes() || self.rules.ties() == Ties::HighestCard)
            && self.held().any(|held| held.suit_assumed)
    }
}
