//! A book as a stored record. A round is one line of it:
//!
//! ```text
//! 0 banker 2 0:7,1:0:5,2:7 2>0
//! │ │      │ │             └ answers: player 2's hand is higher than player 0's
//! │ │      │ └ player, HandType::index (empty until entered), and the stake unless it is 1
//! │ │      └ the banker
//! │ └ the settlement
//! └ which of the book's rules
//! ```

use std::cmp::Ordering;
use std::fmt::Write;
use std::rc::Rc;

use super::{Book, Play, Player, Presence, Round, Settlement, Succession};
use crate::link::{Choice, Link, Page};
use crate::model::records::{Fields, Record, Value};
use crate::niu::{HandType, HouseRules};

const SIGNS: [(char, Ordering); 3] =
    [('<', Ordering::Less), ('=', Ordering::Equal), ('>', Ordering::Greater)];

fn name_field(player: usize) -> String {
    format!("name {player}")
}

fn read_round(line: &str, rule_sets: &[Rc<HouseRules>], players: usize) -> Option<Round> {
    let player = |text: &str| text.parse().ok().filter(|&it: &usize| it < players);
    let play = |text: &str| {
        let mut parts = text.split(':');
        let (player, hand) = (player(parts.next()?)?, parts.next()?);
        let hand = if hand.is_empty() {
            None
        } else {
            Some(*HandType::ALL.get(hand.parse::<usize>().ok()?)?)
        };
        let stake = parts.next().map_or(Some(1), |it| {
            it.parse().ok().filter(|it| (1..=Round::MOST_STAKE).contains(it))
        })?;
        Some(Play { player, hand, stake })
    };
    let answer = |text: &str| {
        let ((a, b), order) =
            SIGNS.iter().find_map(|&(sign, order)| Some((text.split_once(sign)?, order)))?;
        Some((player(a)?, order, player(b)?))
    };
    let mut parts = line.split(' ');
    Some(Round {
        rules: rule_sets.get(parts.next()?.parse::<usize>().ok()?)?.clone(),
        settlement: Settlement::named(parts.next()?)?,
        banker: player(parts.next()?)?,
        plays: parts.next()?.split_terminator(',').map(play).collect::<Option<_>>()?,
        answers: parts.map(answer).collect::<Option<_>>()?,
    })
}

fn write_round(round: &Round, rule_sets: &[&Rc<HouseRules>], text: &mut String) {
    let rules = rule_sets.iter().position(|&it| *it == round.rules).unwrap_or(0);
    let _ = write!(text, "{rules} {} {} ", round.settlement.name(), round.banker);
    for (place, Play { player, hand, stake }) in round.plays.iter().enumerate() {
        let _ = write!(text, "{}{player}:", if place > 0 { "," } else { "" });
        let _ = hand.map(|hand| write!(text, "{}", hand.index()));
        let _ = (*stake != 1).then(|| write!(text, ":{stake}"));
    }
    for &(a, order, b) in &round.answers {
        let _ = write!(text, " {a}{}{b}", SIGNS[(order as isize + 1) as usize].0);
    }
}

impl Book {
    /// Without its rounds, which take nearly all the time.
    pub(super) fn read_cover(fields: &Fields) -> Self {
        let player = |(place, presence): (usize, &str)| Player {
            name: fields.text(&name_field(place)).into(),
            presence: Presence::named(presence).unwrap_or_default(),
        };
        Self {
            started: fields.number("started").unwrap_or(0),
            players: fields.text("players").split_terminator(',').enumerate().map(player).collect(),
            settlement: Settlement::named(fields.text(Settlement::PARAM)).unwrap_or_default(),
            succession: Succession::named(fields.text(Succession::PARAM)).unwrap_or_default(),
            has_stakes: fields.flag("stakes"),
            chosen_banker: fields.number("banker").map(|it| it as usize),
            ..Self::default()
        }
    }

    pub(super) fn stored_rounds(fields: &Fields) -> impl Iterator<Item = &str> {
        fields.text("rounds").lines()
    }
}

impl Record for Book {
    /// Each book has a key of its own: this, a dot and its number.
    const KEY: &str = "niu24.book";
    const VERSION: u32 = 1;

    fn read(fields: &Fields) -> Self {
        let mut book = Self::read_cover(fields);
        let rules = |link| Rc::new(Link::parse(link).0.reader().house_rules(HouseRules::default()));
        let (rule_sets, players): (Vec<_>, _) =
            (fields.text("rules").lines().map(rules).collect(), book.players.len());
        let round = |line: &str| read_round(line, &rule_sets, players);
        book.unreadable = fields.text("unreadable").lines().map(str::to_owned).collect();
        for line in Self::stored_rounds(fields) {
            match round(line).filter(Round::has_all_hands) {
                Some(round) => book.rounds.push(round),
                None => book.unreadable.push(line.into()),
            }
        }
        let placed = |name: &str, places: usize| {
            let (place, line) = fields.text(name).split_once(' ')?;
            place.parse().ok().filter(|&it| it < places).zip(round(line))
        };
        book.draft = round(fields.text("draft"));
        book.correction = placed("correction", book.rounds.len());
        book.removed = placed("removed", book.rounds.len() + 1);
        book
    }

    fn write(&self, fields: &mut Fields) {
        fields.put("started", Value::Number(self.started));
        fields.put_text(
            "players",
            &self.players.iter().map(|it| it.presence.name()).collect::<Vec<_>>().join(","),
        );
        self.players
            .iter()
            .enumerate()
            .for_each(|(place, it)| fields.put_text(&name_field(place), &it.name));
        fields.put_text(Settlement::PARAM, self.settlement.name());
        fields.put_text(Succession::PARAM, self.succession.name());
        fields.put("stakes", Value::Flag(self.has_stakes));
        self.chosen_banker
            .into_iter()
            .for_each(|it| fields.put("banker", Value::Number(it as u32)));

        let sets = self.rule_sets();
        let links: Vec<_> = sets
            .iter()
            .map(|it| Link::new(Page::NiuScore).with_house_rules(it).to_string())
            .collect();
        fields.put_text("rules", &links.join("\n"));
        let mut rounds = String::new();
        for round in &self.rounds {
            write_round(round, &sets, &mut rounds);
            rounds.push('\n');
        }
        fields.put_text("rounds", &rounds);
        let mut put_one = |name: &str, mut text: String, round: &Round| {
            write_round(round, &sets, &mut text);
            fields.put_text(name, &text);
        };
        self.draft.iter().for_each(|round| put_one("draft", String::new(), round));
        self.correction
            .iter()
            .for_each(|(place, round)| put_one("correction", format!("{place} "), round));
        self.removed
            .iter()
            .for_each(|(place, round)| put_one("removed", format!("{place} "), round));
        fields.put_text("unreadable", &self.unreadable.join("\n"));
    }
}
