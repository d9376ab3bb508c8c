//! What a book's rounds add up to: totals, each player's luck, and a table for a spreadsheet.

use std::rc::Rc;

use super::{Book, Round};
use crate::cards::{Chance, is_minus, to_half_width};
use crate::link::{Choice, Link};
use crate::niu::{HandType, HouseRules, Seating};
use crate::simulation::Z_95;

/// With fewer hands than this, the normal approximation would call luck unusual.
const FEWEST_TO_JUDGE: usize = 15;

/// Every player's total before the first round, and after each.
pub struct Ledger(pub Vec<Vec<i64>>);

impl Ledger {
    pub fn of(book: &Book) -> Self {
        let mut totals = vec![vec![0; book.players.len()]];
        for round in &book.rounds {
            let mut next = totals[totals.len() - 1].clone();
            round
                .plays
                .iter()
                .zip(round.points())
                .for_each(|(play, points)| next[play.player] += points);
            totals.push(next);
        }
        Self(totals)
    }

    pub fn total(&self, player: usize) -> i64 {
        self.0[self.0.len() - 1][player]
    }

    pub fn gain(&self, round: usize, player: usize) -> i64 {
        self.0[round + 1][player] - self.0[round][player]
    }
}

/// One player's no-niu hands, beside what the rules of their rounds lead one to expect.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Luck {
    pub hands: usize,
    pub no_niu: usize,
    pub expected: f64,
    variance: f64,
}

impl Luck {
    /// Whether luck alone puts fewer than one player in twenty this far out.
    pub fn is_unusual(self) -> bool {
        self.hands >= FEWEST_TO_JUDGE
            && (self.no_niu as f64 - self.expected).abs() - 0.5 > Z_95 * self.variance.sqrt()
    }
}

/// The exact chance of no niu under each of the rules met so far.
#[derive(Default)]
pub(super) struct NoNiuOdds(Vec<(Rc<HouseRules>, Chance)>);

impl NoNiuOdds {
    pub fn catch_up(&mut self, book: &Book) {
        for rules in book.rule_sets() {
            if self.of(rules).is_none() {
                let endings = Seating::new((**rules).clone(), &[Vec::new()])
                    .map(|table| table.count_endings(0));
                self.0.extend(
                    endings.iter().flatten().last().map(|&(_, chance)| (rules.clone(), chance)),
                );
            }
        }
    }

    fn of(&self, rules: &HouseRules) -> Option<Chance> {
        self.0.iter().find(|(known, _)| **known == *rules).map(|&(_, chance)| chance)
    }

    /// For each player of the book.
    pub fn luck(&self, book: &Book) -> Vec<Luck> {
        let mut luck = vec![Luck::default(); book.players.len()];
        for round in &book.rounds {
            let p = self.of(&round.rules).map_or(0.0, Chance::to_f64);
            for play in &round.plays {
                let it = &mut luck[play.player];
                (it.hands, it.no_niu) =
                    (it.hands + 1, it.no_niu + usize::from(play.hand == Some(HandType::None)));
                (it.expected, it.variance) = (it.expected + p, it.variance + p * (1.0 - p));
            }
        }
        luck
    }
}

/// A spreadsheet takes `=1+1` for a formula and `3-4` for a date. After an apostrophe, it does not.
fn text_cell(text: &str) -> String {
    let is_marked = |c: char| {
        is_minus(c) || (to_half_width(c).is_ascii() && !to_half_width(c).is_ascii_alphabetic())
    };
    let is_truth = ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    let guard = if text.starts_with(is_marked) || is_truth { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

impl Book {
    pub(super) const CSV_HEADER: &str =
        "round,player,name,hand,multiplier,is_banker,stake,points,total,settlement,rules";

    pub(super) fn csv_rows(&self) -> Vec<String> {
        let (ledger, sets) = (Ledger::of(self), self.rule_sets());
        let links: Vec<_> = sets
            .iter()
            .map(|rules| text_cell(&Link::default().with_house_rules(rules).query()))
            .collect();
        let mut rows = Vec::new();
        for (place, round @ Round { rules, settlement, banker, plays, .. }) in
            self.rounds.iter().enumerate()
        {
            let link = &links[sets.iter().position(|&it| it == rules).unwrap_or(0)];
            for play in plays {
                let (player, hand) = (play.player, play.hand.unwrap_or(HandType::None));
                rows.push(format!(
                    "{},{},{},{},{},{},{},{},{},{},{link}",
                    place + 1,
                    player + 1,
                    text_cell(&self.players[player].name),
                    hand.name(),
                    rules.multiplier(hand),
                    round.has_banker() && player == *banker,
                    play.stake,
                    ledger.gain(place, player),
                    ledger.0[place + 1][player],
                    settlement.name(),
                ));
            }
        }
        rows
    }
}
