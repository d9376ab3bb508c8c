//! A score book of version 1. Each round is one line:
//!
//! ```text
//! 0 banker 2 0:7,1:0:5,2:7 2>0
//! │ │      │ │             └ tiebreaks: player 2's hand is higher than player 0's
//! │ │      │ └ player, the hand's place in HANDS (empty until entered), and the stake unless it is 1
//! │ │      └ the banker
//! │ └ the settlement
//! └ which of the book's rules
//! ```

use std::cmp::Ordering;
use std::rc::Rc;

use super::fields::{Fields, house_rules};
use crate::book::{Book, PlacedRound, Play, Player, Presence, Round, Settlement, Tiebreak};
use crate::link::Choice;
use crate::niu::{HandType, HouseRules};

const MINUTE_MS: u64 = 60_000;

/// Version 1 numbered the hands in this order, whatever the engine's order becomes.
#[rustfmt::skip]
const HANDS: [HandType; 24] = {
    use HandType::*;
    [
        None, Niu1, Niu2, Niu3, Niu4, Niu5, Niu6, Niu7, Niu8, Niu9, Niu10, Straight, ThreeKind,
        Flush, FullHouse, FourFace, FiveFace, FourKind, FiveSmall, StraightFlush, Pair, Tonku,
        AllSmall, AllBig,
    ]
};

/// Deleting a book left an empty one in its place.
pub fn is_deleted(fields: &Fields) -> bool {
    fields.text("players").is_empty() && fields.text("rounds").is_empty()
}

/// A book had no rules of its own. It gets those of its latest round, or else `own_rules`.
pub fn read(fields: &Fields, own_rules: HouseRules) -> Book {
    let player = |(place, presence): (usize, &str)| Player {
        name: fields.text(&format!("name {place}")).into(),
        presence: Presence::named(presence).unwrap_or_default(),
        is_computer: false,
    };
    let players: Vec<_> =
        fields.text("players").split_terminator(',').enumerate().map(player).collect();
    let rule_sets: Vec<_> =
        fields.text("rules").lines().map(|it| Rc::new(house_rules(it))).collect();
    let round = |line: &str| read_round(line, &rule_sets).filter(|round| round.fits(players.len()));

    let mut rounds = Vec::new();
    let mut unreadable: Vec<_> = fields.text("unreadable").lines().map(String::from).collect();
    for line in fields.text("rounds").lines() {
        match round(line).filter(Round::has_all_hands) {
            Some(round) => rounds.push(round),
            None => unreadable.push(line.into()),
        }
    }
    let placed = |name: &str, places: usize| {
        let (place, line) = fields.text(name).split_once(' ')?;
        Some(PlacedRound {
            place: place.parse().ok().filter(|&it| it < places)?,
            round: round(line)?,
        })
    };
    let draft = round(fields.text("draft"));
    let latest = draft.as_ref().filter(|draft| draft.has_begun()).or(rounds.last());
    Book {
        started: u64::from(fields.number("started").unwrap_or(0)) * MINUTE_MS,
        name: String::new(),
        seating: Vec::new(),
        rules: latest.map_or(Rc::new(own_rules), |round| round.rules.clone()),
        settlement: fields.choice("settlement").unwrap_or_default(),
        succession: fields.choice("succession").unwrap_or_default(),
        has_stakes: fields.flag("stakes"),
        chosen_banker: fields.number("banker").map(|it| it as usize),
        correction: placed("correction", rounds.len()),
        undone: placed("removed", rounds.len() + 1).into_iter().collect(),
        rounds: Rc::new(rounds),
        players,
        draft,
        unreadable,
    }
}

fn read_round(line: &str, rule_sets: &[Rc<HouseRules>]) -> Option<Round> {
    let mut parts = line.split(' ');
    Some(Round {
        rules: rule_sets.get(parts.next()?.parse::<usize>().ok()?)?.clone(),
        settlement: Settlement::named(parts.next()?)?,
        banker: parts.next()?.parse().ok()?,
        plays: parts.next()?.split_terminator(',').map(read_play).collect::<Option<_>>()?,
        tiebreaks: parts.map(read_tiebreak).collect::<Option<_>>()?,
        cards: Vec::new(),
    })
}

fn read_play(text: &str) -> Option<Play> {
    let mut parts = text.split(':');
    Some(Play {
        player: parts.next()?.parse().ok()?,
        hand: match parts.next()? {
            "" => None,
            index => Some(*HANDS.get(index.parse::<usize>().ok()?)?),
        },
        stake: parts.next().unwrap_or("1").parse().ok()?,
    })
}

fn read_tiebreak(text: &str) -> Option<Tiebreak> {
    let signs = [('<', Ordering::Less), ('=', Ordering::Equal), ('>', Ordering::Greater)];
    let ((first, second), order) =
        signs.into_iter().find_map(|(sign, order)| Some((text.split_once(sign)?, order)))?;
    Some(Tiebreak::new(first.parse().ok()?, order, second.parse().ok()?))
}
