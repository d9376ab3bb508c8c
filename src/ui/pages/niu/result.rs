//! A full hand: its name, why, and where it stands.

use niu24::cards::{Chance, TypedCard};
use niu24::jobs::CountDuels;
use niu24::niu::{Category, Table};
use yew::prelude::*;

use super::known_cards::{cards_setter, suit_question};
use crate::ui::components::JobStatus;
use crate::ui::format::{decimal, one_in, percent, ratio};
use crate::ui::navigation::use_navigator;
use crate::ui::text::{Lang, use_lang};
use crate::ui::workers::use_job;

#[derive(PartialEq, Properties)]
pub struct HandResultProps {
    pub table: Table,
    pub cards: Vec<TypedCard>,
}

#[component]
pub fn HandResult(HandResultProps { table, cards }: &HandResultProps) -> Html {
    let (navigator, lang, rules) = (use_navigator(), use_lang(), table.rules());
    let against_anyone = Table::new(rules.clone(), &[Vec::new(), cards.clone()]).ok();
    let (duels, job) = use_job(against_anyone.map(CountDuels));
    let odds = use_memo(rules.clone(), |rules| {
        Table::new(rules.clone(), &[Vec::new()]).map(|table| table.endings(0)).unwrap_or_default()
    });
    let Some(verdict) = table.verdict(0) else { return Html::default() };
    let category = verdict.category();
    let standing =
        odds.iter().zip(1..).find(|((it, _), _)| *it == category).map(|(&(_, chance), place)| {
            let how_often = one_in(chance).map_or(percent(chance, 2), |it| {
                format!("{} ({})", percent(chance, 2), lang.one_in(it))
            });
            lang.standing(place, odds.len(), how_often)
        });
    let duel = duels.as_deref().and_then(|duels| duels.first());
    html! {
        <div class="panel result">
            <div class="verdict" role="status" data-testid="niu-result" data-category={category.name()}>
                <h2>{ lang.category(category) }<span class="badge">{ format!("×{}", rules.multiplier(category)) }</span></h2>
                <p>{ lang.explanation(&verdict, rules) }</p>
                if table.may_be_flush(0) { <p><b>{ lang.unless_flush() }</b></p> }
            </div>
            <p>
                { standing }
                if let Some(duel) = duel {
                    <span data-testid="beats" data-win={duel.win.to_string()}>
                        { lang.beats_share(percent(duel.win, 2), ratio(duel.win)) }
                        { (duel.draw.count() > 0).then(|| lang.draws_share(percent(duel.draw, 2))) }
                    </span>
                }
            </p>
            <JobStatus {job} label={lang.counting()} />
            if table.suits_sway_duels() && !table.may_be_flush(0) {
                <details class="inline">
                    <summary>{ lang.suits_sway_share() }</summary>
                    { suit_question(String::new(), table, 0, cards, &cards_setter(&navigator), lang) }
                </details>
            }
            { ranking(&odds, category, lang) }
        </div>
    }
}

fn ranking(odds: &[(Category, Chance)], ours: Category, lang: Lang) -> Html {
    let commonest = odds.iter().map(|(_, chance)| chance.to_f64()).fold(0.0, f64::max);
    let line = |&(category, chance): &(Category, Chance)| {
        html! {
            <li aria-current={(category == ours).then_some("true")}>
                <span>{ lang.category(category) }</span>
                <svg aria-hidden="true"><rect height="100%" rx="2" width={decimal(100.0 * chance.to_f64() / commonest, 1) + "%"} /></svg>
                <span>{ percent(chance, 2) }</span>
            </li>
        }
    };
    html! { <><h3>{ lang.ranking() }</h3><ol class="ranking">{ for odds.iter().map(line) }</ol></> }
}
