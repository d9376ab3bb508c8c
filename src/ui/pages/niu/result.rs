//! A full hand: its name, why, and where it stands.

use niu24::cards::Chance;
use niu24::format::{decimal, one_in, percent, ratio};
use niu24::model::niu::HandScreen;
use niu24::model::simulation::Endings;
use niu24::model::{App, Fold};
use niu24::niu::{Category, HeadToHead, Table};

use super::hand::give_suit;
use super::known_cards::ask_suit;
use crate::ui::components::{job_status, on_unfold};
use crate::ui::element::{El, each};
use crate::ui::text::Lang;

pub fn hand_result(table: &Table, screen: &HandScreen, app: &App, lang: Lang) -> Option<El> {
    let (rules, verdict, duels) = (table.rules(), table.verdict(0)?, screen.duels(&app.world));
    let (category, may_be_flush) = (verdict.category(), table.may_be_flush(0));
    let name = el!(
        "div.verdict",
        el!(
            "h2",
            lang.category(category),
            el!("span.badge", format!("×{}", rules.multiplier(category)))
        ),
        el!("p", lang.explanation(&verdict, rules)),
        may_be_flush.then(|| el!("p", el!("b", lang.unless_flush()))),
    );
    let suits = || {
        let details = el!(
            "details.inline",
            el!("summary", lang.suits_sway_share()),
            ask_suit(None, table, 0, &give_suit, lang)
        );
        on_unfold(details, Fold::Suits, app)
    };
    Some(el!(
        "div.panel.result",
        name.role("status").test_id("niu-result").attr("data-category", category.name()),
        el!(
            "p",
            standing(screen.endings(), category, lang),
            duels.report.and_then(|it| it.first()).map(|it| beats(it, lang))
        ),
        job_status(duels.state, lang.counting(), lang),
        (table.suits_sway_duels() && !may_be_flush).then(suits),
        el!("h3", lang.ranking()),
        ranking(screen.endings(), category, lang),
    ))
}

fn standing(odds: &Endings, ours: Category, lang: Lang) -> Option<String> {
    let place = odds.iter().position(|&(category, _)| category == ours)?;
    let share = percent(odds[place].1, 2);
    let how_often =
        one_in(odds[place].1).map_or(share.clone(), |it| format!("{share} ({})", lang.one_in(it)));
    Some(lang.standing(place + 1, odds.len(), how_often))
}

fn beats(duel: &HeadToHead, lang: Lang) -> El {
    let draws = (duel.draw.count() > 0).then(|| lang.draws_share(percent(duel.draw, 2)));
    el!("span", lang.beats_share(percent(duel.win, 2), ratio(duel.win)), draws)
        .test_id("beats")
        .attr("data-win", duel.win)
}

fn ranking(odds: &Endings, ours: Category, lang: Lang) -> El {
    let commonest = odds.iter().map(|(_, chance)| chance.to_f64()).fold(0.0, f64::max);
    let line = |&(category, chance): &(Category, Chance)| {
        let bar = el!("rect")
            .attr("height", "100%")
            .attr("rx", 2)
            .attr("width", decimal(100.0 * chance.to_f64() / commonest, 1) + "%");
        el!(
            "li",
            el!("span", lang.category(category)),
            el!("svg", bar).attr("aria-hidden", true),
            el!("span", percent(chance, 2))
        )
        .attr_if("aria-current", (category == ours).then_some(true))
    };
    el!("ol.ranking", each(odds.iter().map(line)))
}
