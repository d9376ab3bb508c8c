//! Settling a table: each seat's points or odds, the order of the hands, and the suits to ask for.
//!
//! Seats count from 0, which is the banker's. `duels` holds the players' odds against the banker,
//! as far as they are counted.

use crate::cards::{Suit, TypedCard};
use crate::niu::{Duel, HeadToHead, Table};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Player(Duel),
    /// The banker's points from all players together.
    Banker(i32),
    /// The banker's odds are against the first player, and the expected points against all.
    Open {
        odds: HeadToHead,
        expected_points: Option<f64>,
    },
    DependsOnSuits,
    Counting,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SuitQuestion {
    MayBeFlush,
    SettlesTie,
    SwaysOdds,
}

/// Withheld where a suit that was not given would settle it outright.
pub(super) fn odds(table: &Table, seat: usize, duels: &[HeadToHead]) -> Option<HeadToHead> {
    let player = seat.max(1);
    let odds = duels.get(player - 1).copied().filter(|_| !table.suits_decide(player, 0))?;
    Some(if seat == 0 { odds.reversed() } else { odds })
}

pub fn standing(table: &Table, seat: usize, duels: &[HeadToHead]) -> Standing {
    let players = || 1..table.seat_count();
    let settled = match seat {
        0 => players()
            .map(|it| Some(-table.duel(it)?.points))
            .sum::<Option<i32>>()
            .map(Standing::Banker),
        _ => table.duel(seat).map(Standing::Player),
    };
    let expected_points = match seat {
        0 => players().map(|it| Some(-odds(table, it, duels)?.expected_points())).sum(),
        _ => odds(table, seat, duels).map(HeadToHead::expected_points),
    };
    let unknown = if table.suits_decide(seat.max(1), 0) {
        Standing::DependsOnSuits
    } else {
        Standing::Counting
    };
    settled
        .or(odds(table, seat, duels).map(|odds| Standing::Open { odds, expected_points }))
        .unwrap_or(unknown)
}

/// The seats from best to worst, those that share a place together. `None` until all cards are known.
pub fn order(table: &Table) -> Option<Vec<Vec<usize>>> {
    let seats = || 0..table.seat_count();
    let places: Vec<_> = seats().map(|seat| table.place(seat)).collect::<Option<_>>()?;
    let in_place = |place: usize| seats().filter(|&seat| places[seat] == place).collect::<Vec<_>>();
    Some((1..=places.len()).map(in_place).filter(|group| !group.is_empty()).collect())
}

/// Why a seat's missing suits matter, if they do.
pub fn suit_question(table: &Table, seat: usize) -> Option<SuitQuestion> {
    let mut others = (0..table.seat_count()).filter(|&other| other != seat);
    let sways_odds =
        if table.seat_count() == 1 { table.suits_sway_endings() } else { table.suits_sway_duels() };
    if table.may_be_flush(seat) {
        Some(SuitQuestion::MayBeFlush)
    } else if others.any(|other| table.suits_decide(seat, other) && !table.may_be_flush(other)) {
        Some(SuitQuestion::SettlesTie)
    } else {
        (table.place(seat).is_none() && sways_odds).then_some(SuitQuestion::SwaysOdds)
    }
}

/// The place of the card to ask about, and that card in each suit with whether it is still free.
/// It is the highest without a suit, as that one often settles the matter.
pub fn suit_to_ask(table: &Table, seat: usize) -> Option<(usize, [(TypedCard, bool); 4])> {
    let open = table.seat(seat).iter().enumerate().filter(|(_, held)| held.suit_assumed);
    let (place, held) = open.max_by_key(|(_, held)| held.card.rank())?;
    let option = |suit: Suit| {
        let card = TypedCard::from(held.card).with_suit(Some(suit));
        let mut all = (0..table.seat_count()).flat_map(|seat| table.seat(seat));
        (card, all.all(|it| it.suit_assumed || Some(it.card) != card.card()))
    };
    Some((place, Suit::ALL.map(option)))
}
