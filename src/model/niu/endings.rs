//! How a partly known hand may end, as rows for the simulation.

use crate::cards::Chance;
use crate::jobs::Subject;
use crate::model::simulation::{Heading, Row, Section, Study, Topic};
use crate::niu::{Category, Table};

/// The chance of each category in play, highest first.
pub type Endings = [(Category, Chance)];

/// The chance of ending in any of some categories.
pub fn together(endings: &Endings, is_member: impl Fn(Category) -> bool) -> Chance {
    let members = endings.iter().filter(|(category, _)| is_member(*category));
    Chance::new(
        members.map(|(_, chance)| chance.count()).sum(),
        endings.first().map_or(1, |(_, it)| it.total()),
    )
}

pub(super) fn study(table: &Table, endings: &Endings) -> Study {
    let row = |topic: Topic, members: &[Category]| Row {
        topic,
        outcomes: members.iter().map(|category| category.index()).collect(),
        exact: Some(together(endings, |category| members.contains(&category))),
    };
    let single = |category: Category| row(Topic::Category(category), &[category]);
    let mut groups: Vec<_> = table.rules().specials().iter().copied().map(single).collect();
    groups.extend([
        single(Category::Niu10),
        row(Topic::NiuEightOrNine, &Category::ORDINARY[8..=9]),
        row(Topic::NiuOneToSeven, &Category::ORDINARY[1..=7]),
        single(Category::None),
    ]);
    // Niu ten is what players hope for, but a chart of something certain or impossible shows nothing.
    let open = endings.iter().filter(|(_, chance)| (1..chance.total()).contains(&chance.count()));
    let featured = open.max_by_key(|(it, chance)| (*it == Category::Niu10, chance.count()));
    Study {
        subject: Subject::Category(table.clone()),
        sections: vec![
            Section {
                heading: Heading::EveryCategory,
                rows: table.rules().ranking().map(single).collect(),
            },
            Section { heading: Heading::UsualGroups, rows: groups },
        ],
        featured: Topic::Category(featured.map_or(Category::Niu10, |&(category, _)| category)),
    }
}
