//! The two studies of the odds pages: whether a deal is solvable, and how a niu hand ends.

use super::{ExactCount, Heading, Row, Section, Study, Topic};
use crate::cards::Chance;
use crate::jobs::Subject;

use crate::niu::{HandType, HouseRules, Seating, Ties};
use crate::twenty_four::{Deal, Rules};
use crate::world::{Need, World};

/// The chance of each category in play, highest first.
pub type Endings = [(HandType, Chance)];

/// The chance of ending in any of some categories.
pub fn together(endings: &Endings, is_member: impl Fn(HandType) -> bool) -> Chance {
    let members = endings.iter().filter(|(category, _)| is_member(*category));
    Chance::new(
        members.map(|(_, chance)| chance.count()).sum(),
        endings.first().map_or(1, |(_, it)| it.total()),
    )
}

/// The table with the usual multipliers. They change no trial, so changing one starts no new run.
pub fn without_points(table: &Seating, ties: Ties) -> Seating {
    let (rules, usual) = (table.rules().clone().with_ties(ties), HouseRules::default());
    let rules = HandType::ALL
        .iter()
        .fold(rules, |rules, &it| rules.with_multiplier(it, usual.multiplier(it)));
    Seating::new(rules, table.seats())
        .and_then(|it| it.with_banker(table.banker()))
        .unwrap_or_else(|_| table.clone())
}

impl Study {
    /// Asks for the exact count, and has it once it is done.
    pub fn of_solvable(rules: Rules, deal: Deal, world: &mut World) -> Self {
        let count = ExactCount::of(rules, deal);
        count.need(Need::Now, world);
        let solvable = count.odds(world).0.and_then(|odds| Some(odds.ok()?.deals));
        let unsolvable = solvable.map(|it| Chance::new(it.total() - it.count(), it.total()));
        let row = |topic: Topic, exact| Row { topic, outcomes: topic.outcomes(), exact };
        let rows = vec![row(Topic::Solvable, solvable), row(Topic::Unsolvable, unsolvable)];
        let sections = vec![Section { heading: Heading::Results, rows }];
        Self::new(Subject::Solvable(rules, deal), sections, Topic::Solvable)
    }

    pub fn of_endings(table: &Seating, endings: &Endings) -> Self {
        let row = |topic: Topic| {
            let outcomes = topic.outcomes();
            let exact = Some(together(endings, |category| outcomes.contains(&category.index())));
            Row { topic, outcomes, exact }
        };
        let single = |category: HandType| row(Topic::Category(category));
        let mut groups: Vec<_> = table.rules().specials().iter().copied().map(single).collect();
        groups.extend([
            single(HandType::Niu10),
            row(Topic::NiuEightOrNine),
            row(Topic::NiuOneToSeven),
            single(HandType::None),
        ]);
        // Niu ten is what players hope for. Where it cannot come, the likeliest ending stands in.
        let possible = endings.iter().filter(|(_, chance)| chance.count() > 0);
        let featured = possible.max_by_key(|(it, chance)| (*it == HandType::Niu10, chance.count()));
        let every_category = table.rules().ranking().map(single).collect();
        let any_niu = vec![row(Topic::AnyNiu), single(HandType::None)];
        Self::new(
            Subject::Category(without_points(table, Ties::default())),
            vec![
                Section { heading: Heading::EveryCategory, rows: every_category },
                Section { heading: Heading::UsualGroups, rows: groups },
                Section { heading: Heading::AnyNiu, rows: any_niu },
            ],
            Topic::Category(featured.map_or(HandType::Niu10, |&(category, _)| category)),
        )
    }
}
