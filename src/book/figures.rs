//! What a book's rounds add up to: totals, and each player's luck.

use std::rc::Rc;

use super::{Book, Round};
use crate::cards::Chance;
use crate::niu::{HandType, HouseRules, Seating};
use crate::simulation::Z_95;

/// With fewer hands than this, the normal approximation would call luck unusual.
const FEWEST_TO_JUDGE: usize = 15;

/// Every player's total before the first round, and after each.
#[derive(PartialEq)]
pub struct Ledger(pub Vec<Vec<i64>>);

impl Ledger {
    pub fn of(book: &Book) -> Self {
        let mut totals = vec![vec![0; book.players.len()]];
        for round in book.rounds.iter() {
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

/// The exact chance of no niu under each of some rules.
pub struct NoNiuOdds(Vec<(Rc<HouseRules>, Chance)>);

impl NoNiuOdds {
    pub fn under(rule_sets: &[Rc<HouseRules>]) -> Self {
        let count = |rules: &Rc<HouseRules>| {
            let endings = Seating::new((**rules).clone(), &[Vec::new()]).ok()?.count_endings(0);
            Some((rules.clone(), endings.last()?.1))
        };
        Self(rule_sets.iter().filter_map(count).collect())
    }

    /// Gives the luck of each player of the book.
    pub fn luck(&self, book: &Book) -> Vec<Luck> {
        let mut luck = vec![Luck::default(); book.players.len()];
        for round in book.rounds.iter() {
            let odds = self.0.iter().find(|(rules, _)| *rules == round.rules);
            let chance = odds.map_or(0.0, |(_, chance)| chance.to_f64());
            for play in &round.plays {
                let it = &mut luck[play.player];
                it.hands += 1;
                it.no_niu += usize::from(play.hand == Some(HandType::None));
                it.expected += chance;
                it.variance += chance * (1.0 - chance);
            }
        }
        luck
    }
}

/// Gives the different rules that some rounds were played under.
pub fn rule_sets(rounds: &[Round]) -> Vec<Rc<HouseRules>> {
    let mut sets = Vec::new();
    for round in rounds {
        if !sets.contains(&round.rules) {
            sets.push(round.rules.clone());
        }
    }
    sets
}
