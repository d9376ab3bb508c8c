//! Dou Niu the slow and obvious way, card by card, sharing no code with the engine.

use std::cmp::Ordering;

use niu24::cards::{Suit, TypedCard};
use niu24::niu::{FiveSmall, HandType, HouseRules, Jokers, PairOrder, Ties};

fn values(card: TypedCard, rules: &HouseRules) -> Vec<u16> {
    match card.number() {
        _ if card.is_joker() && rules.jokers() == Jokers::Wild => (1..=10).collect(),
        3 | 6 if rules.has_swap() => vec![3, 6],
        number => vec![number.min(10)],
    }
}

fn sums(cards: &[TypedCard], rules: &HouseRules) -> Vec<u16> {
    cards.iter().fold(vec![0], |sums, &card| {
        values(card, rules)
            .iter()
            .flat_map(|value| sums.iter().map(move |sum| sum + value))
            .collect()
    })
}

pub fn is_row(three: &[TypedCard]) -> bool {
    let has = |rank: u16| three.iter().any(|it| !it.is_joker() && it.number() == rank);
    (1..=12).any(|low| has(low) && has(low + 1) && has((low + 1) % 13 + 1))
}

/// Every type that the cards can be called, with the rank of the pair if it is one.
fn claims(cards: &[TypedCard], rules: &HouseRules) -> Vec<(HandType, u16)> {
    let mut claims = vec![(HandType::None, 0)];
    for (a, b) in (0..5).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let three: Vec<_> = (0..5).filter(|&it| it != a && it != b).map(|it| cards[it]).collect();
        let is_triple = three.iter().all(|it| it.number() == three[0].number());
        if !(sums(&three, rules).iter().any(|sum| sum % 10 == 0)
            || is_row(&three) && rules.has_valid_row()
            || is_triple && rules.has_valid_triple())
        {
            continue;
        }
        let two = [cards[a], cards[b]];
        for sum in sums(&two, rules) {
            claims.push((
                HandType::ORDINARY[if sum % 10 == 0 { 10 } else { usize::from(sum % 10) }],
                0,
            ));
        }
        if two[0].number() == two[1].number() && !two[0].is_joker() {
            claims.push((HandType::Pair, two[0].number()));
        }
        if two.iter().any(|it| it.to_string() == "A♠")
            && two.iter().any(|it| (11..=13).contains(&it.number()))
        {
            claims.push((HandType::Tonku, 0));
        }
    }
    let mut ranks: Vec<_> =
        cards.iter().filter(|it| !it.is_joker()).map(|it| it.number()).collect();
    ranks.sort_unstable();
    let has =
        |copies| ranks.iter().any(|rank| ranks.iter().filter(|&it| it == rank).count() == copies);
    let all = |low, high| ranks.len() == 5 && ranks.iter().all(|it| (low..=high).contains(it));
    let total: u16 = ranks.iter().map(|&it| it.min(10)).sum();
    let is_straight =
        ranks == [1, 10, 11, 12, 13] || ranks.iter().copied().eq(ranks[0]..ranks[0] + 5);
    let is_flush = all(1, 13) && cards.iter().all(|it| it.suit() == cards[0].suit());
    let is_five_small = match rules.five_small() {
        FiveSmall::BelowFive => all(1, 4) && total <= 10,
        FiveSmall::Strict => all(1, 4) && total < 10,
        FiveSmall::UpToFive => all(1, 5) && total <= 10,
        FiveSmall::SumOnly => all(1, 13) && total <= 10,
    };
    let whole = [
        (HandType::Straight, is_straight),
        (HandType::Flush, is_flush),
        (HandType::StraightFlush, is_straight && is_flush),
        (HandType::ThreeKind, has(3)),
        (HandType::FullHouse, has(3) && has(2)),
        (HandType::FourKind, has(4)),
        (HandType::FourFace, all(10, 13) && ranks[0] == 10 && ranks[1] > 10),
        (HandType::FiveFace, all(11, 13)),
        (HandType::FiveSmall, is_five_small),
        (HandType::AllSmall, all(1, 4)),
        (HandType::AllBig, all(10, 13)),
    ];
    claims.extend(whole.iter().filter(|it| it.1).map(|it| (it.0, 0)));
    claims
}

#[derive(Clone, Copy)]
pub struct Judged {
    pub hand_type: HandType,
    /// The level, the pair's place, and the card that settles a tie.
    order: (usize, u16, Option<(u16, Option<Suit>)>),
}

pub fn judge(cards: &[TypedCard], rules: &HouseRules) -> Judged {
    let mut ranking: Vec<_> = rules.ranking().collect();
    ranking.reverse();
    let judged = |(hand_type, pair): (HandType, u16)| {
        let pair = match rules.pair_order() {
            PairOrder::AcesHigh if pair == 1 => 14,
            PairOrder::AcesHigh | PairOrder::AcesLow => pair,
            _ => 0,
        };
        let is_set =
            [HandType::ThreeKind, HandType::FullHouse, HandType::FourKind].contains(&hand_type);
        let copies =
            |card: &TypedCard| cards.iter().filter(|it| it.number() == card.number()).count();
        let deciding = cards.iter().filter(|it| !it.is_joker() && (!is_set || copies(it) >= 3));
        let highest = deciding.map(|it| (it.number(), it.suit())).max();
        let top = if rules.ties() == Ties::HighestCard { highest } else { None };
        Some(Judged {
            hand_type,
            order: (ranking.iter().position(|&it| it == hand_type)?, pair, top),
        })
    };
    claims(cards, rules).into_iter().filter_map(judged).max_by_key(|it| it.order).unwrap()
}

/// The player's outcome and points.
pub fn duel(player: Judged, banker: Judged, rules: &HouseRules) -> (Ordering, i32) {
    let on_tie = if rules.ties() == Ties::Banker { Ordering::Less } else { Ordering::Equal };
    let outcome = player.order.cmp(&banker.order).then(on_tie);
    let winner = if outcome.is_gt() { player } else { banker };
    (outcome, outcome as i32 * i32::from(rules.multiplier(winner.hand_type)))
}

/// Each way to give suits to the cards that have none.
pub fn with_every_suit(seats: &[Vec<TypedCard>]) -> Vec<Vec<Vec<TypedCard>>> {
    let places =
        (0..seats.len()).flat_map(|seat| (0..seats[seat].len()).map(move |place| (seat, place)));
    let Some((seat, place)) = places.into_iter().find(|&(seat, place)| {
        seats[seat][place].suit().is_none() && !seats[seat][place].is_joker()
    }) else {
        return vec![seats.to_vec()];
    };
    let options = Suit::ALL.map(|suit| seats[seat][place].with_suit(Some(suit)));
    let told = |card| {
        let mut seats = seats.to_vec();
        seats[seat][place] = card;
        with_every_suit(&seats)
    };
    options.into_iter().filter(|it| !seats.concat().contains(it)).flat_map(told).collect()
}

pub fn without(deck: &[TypedCard], taken: &[TypedCard]) -> Vec<TypedCard> {
    let mut left = deck.to_vec();
    for card in taken {
        left.remove(left.iter().position(|it| it == card).unwrap());
    }
    left
}

pub fn each_hand(known: &[TypedCard], left: &[TypedCard], visit: &mut dyn FnMut(&[TypedCard])) {
    if known.len() == 5 {
        return visit(known);
    }
    for (place, &card) in left.iter().enumerate() {
        each_hand(&[known, &[card]].concat(), &left[place + 1..], visit);
    }
}
