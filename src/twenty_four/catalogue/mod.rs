//! Lists every hand of a deal, with what is known about it.

mod grading;

use serde::{Deserialize, Serialize};

use super::{
    Census, Deal, Expr, Hand, Limit, Partial, Pattern, Portion, Rules, TileOdds, Undecided,
};

/// Where a hand's difficulty stands among the solvable hands of its deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// The easiest 30% of hands are easy.
    Easy,
    /// The next 35% are medium.
    Medium,
    /// The next 25% are hard.
    Hard,
    /// The last 10% are for experts.
    Expert,
}

/// What is known about one hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// The hand that the entry is about.
    pub hand: Hand,
    /// How many of the equally likely deals give this hand.
    pub weight: u128,
    /// How many distinct solutions it has. This and the next are 0 for all hands, unless
    /// [`Rules::counts_every_hand`].
    pub distinct: usize,
    /// How many expressions make the target.
    pub expressions: u64,
    /// The hand is solvable, but not without a fraction on the way.
    pub needs_fractions: bool,
    /// Higher is harder. For the classic game, roughly the seconds a practised player takes. It is
    /// `None` also where one card is the target by itself.
    pub difficulty: Option<f64>,
    /// A hand has a level if it has a difficulty.
    pub level: Option<Level>,
    /// The simplest solution.
    pub example: Option<Expr>,
    /// This is the pattern of the example.
    pub pattern: Option<Pattern>,
}

impl Entry {
    fn unsolvable(hand: Hand, weight: u128) -> Self {
        Self {
            hand,
            weight,
            distinct: 0,
            expressions: 0,
            needs_fractions: false,
            difficulty: None,
            level: None,
            example: None,
            pattern: None,
        }
    }

    /// Says whether it has any solution.
    pub fn is_solvable(&self) -> bool {
        self.example.is_some()
    }
}

/// Up to the [`Limit::Grading`], a catalogue lists every hand that can be dealt; above that, the
/// unsolvable ones. Where the target is drawn, those are the hands that make none of the targets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Catalogue {
    /// The entries are in dictionary order.
    pub entries: Vec<Entry>,
    /// The different hands that can be dealt, listed or not.
    pub hands: u128,
    /// How many of those have no solution.
    pub unsolvable: u128,
}

impl Catalogue {
    /// A list of unsolvable hands ends here.
    pub const MAX_ENTRIES: usize = 100_000;

    /// `progress` is told the share of hands done.
    pub fn new(rules: Rules, deal: Deal, progress: &mut dyn FnMut(f32)) -> Result<Self, Undecided> {
        Self::of_portion(Portion::WHOLE, rules, deal, progress)
    }

    /// Only a list of unsolvable hands comes in portions: levels compare each hand with all others.
    pub(crate) fn of_portion(
        portion: Portion,
        rules: Rules,
        deal: Deal,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Self, Undecided> {
        if deal.size() > rules.most_cards(Limit::Grading) {
            return Self::of_unsolvable(portion, rules, deal, progress);
        }
        let entries = grading::graded(rules, deal, progress)?;
        let unsolvable = entries.iter().filter(|entry| !entry.is_solvable()).count() as u128;
        Ok(Self { hands: entries.len() as u128, unsolvable, entries })
    }

    fn of_unsolvable(
        portion: Portion,
        rules: Rules,
        deal: Deal,
        progress: &mut dyn FnMut(f32),
    ) -> Result<Self, Undecided> {
        if deal.draws_target() {
            let table = TileOdds::count(rules, progress)?;
            let all: Vec<_> = deal.hands(rules).collect();
            let hopeless =
                all.iter().filter(|(hand, _)| table.hopeless().binary_search(hand).is_ok());
            let entries: Vec<_> =
                hopeless.map(|&(hand, weight)| Entry::unsolvable(hand, weight)).collect();
            return Ok(Self {
                hands: all.len() as u128,
                unsolvable: entries.len() as u128,
                entries,
            });
        }
        let mut entries = Vec::new();
        let odds =
            Census::new(rules, deal, portion).odds(deal, progress, &mut |hand, weight| {
                if entries.len() < Self::MAX_ENTRIES {
                    entries.push(Entry::unsolvable(hand, weight));
                }
            })?;
        let hands = odds.hands.total();
        Ok(Self { entries, hands, unsolvable: hands - odds.hands.count() })
    }
}

impl Partial for Catalogue {
    fn and(mut self, other: Self) -> Self {
        self.entries.extend(other.entries);
        self.entries.sort_by_key(|entry| entry.hand);
        self.entries.truncate(Self::MAX_ENTRIES);
        self.unsolvable += other.unsolvable;
        self
    }
}
