//! How a partly known hand may end.

use niu24::cards::{Card, Chance, TypedCard};
use niu24::jobs::Subject;
use niu24::niu::{Category, Table};
use yew::prelude::*;

use crate::ui::components::{card_chips, figure};
use crate::ui::format::grouped;
use crate::ui::simulation::{Row, Section, SimulationPanel};
use crate::ui::text::Lang;

type Odds = [(Category, Chance)];

fn together(odds: &Odds, is_member: impl Fn(Category) -> bool) -> Chance {
    let count =
        odds.iter().filter(|(category, _)| is_member(*category)).map(|(_, chance)| chance.count());
    Chance::new(count.sum(), odds[0].1.total())
}

/// The headline odds and, with one card to come, which cards give what.
pub fn last_cards(table: &Table, odds: &Odds, lang: Lang) -> Html {
    let line = |(category, cards): (Category, Vec<Card>)| {
        let cards: Vec<_> = cards.into_iter().rev().map(TypedCard::from).collect();
        html! {
            <div data-testid="last-cards" data-category={category.name()}>
                <dt>{ lang.category(category) }<small>{ lang.card_count(cards.len()) }</small></dt>
                <dd>{ card_chips(&cards, lang) }</dd>
            </div>
        }
    };
    let by_last_card = table.last_cards(0);
    html! {
        <div class="panel result">
            <div role="status">
                <h2>{ lang.endings_title(table.seat(0).len(), grouped(odds[0].1.total())) }</h2>
                <div class="figures">
                    { figure(lang.niu_or_better(), Some(together(odds, |it| it != Category::None))) }
                    { figure(lang.niu_ten_or_better(), Some(together(odds, |it| it == Category::Niu10 || it.is_special()))) }
                </div>
            </div>
            if !by_last_card.is_empty() {
                <h3>{ lang.last_card() }</h3>
                <dl class="last-cards">{ for by_last_card.into_iter().map(line) }</dl>
            }
        </div>
    }
}

/// Every category and the usual groups, exact and simulated.
pub fn endings(table: &Table, odds: &Odds, lang: Lang) -> Html {
    let row = |key: &str, label: String, members: &[Category]| Row {
        key: key.into(),
        label,
        outcomes: members.iter().map(|category| category.index()).collect(),
        exact: Some(together(odds, |category| members.contains(&category))),
    };
    let single = |category: Category| row(category.name(), lang.category(category), &[category]);
    let mut groups: Vec<_> =
        table.rules().specials().iter().map(|&special| single(special)).collect();
    groups.extend([
        single(Category::Niu10),
        row("niu8-9", lang.niu_eight_or_nine(), &Category::ORDINARY[8..=9]),
        row("niu1-7", lang.niu_one_to_seven(), &Category::ORDINARY[1..=7]),
        single(Category::None),
    ]);
    let singles = table.rules().ranking().map(single).collect();
    let sections = vec![
        Section {
            title: lang.every_category(),
            rows: singles,
            is_partition: true,
            tagged_rows: odds.len(),
        },
        Section { title: lang.usual_groups(), rows: groups, is_partition: true, tagged_rows: 0 },
    ];
    // Niu ten is what players hope for, but a chart of something certain or impossible shows nothing.
    let is_open = |(_, chance): &&(Category, Chance)| (1..chance.total()).contains(&chance.count());
    let featured = odds
        .iter()
        .filter(is_open)
        .max_by_key(|(it, chance)| (*it == Category::Niu10, chance.count()));
    let featured = featured.map_or(Category::Niu10, |&(category, _)| category).name();
    html! { <SimulationPanel subject={Subject::Category(table.clone())} {sections} {featured} /> }
}
