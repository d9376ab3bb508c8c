//! A full hand: its name, and where it stands.

use niu24::cards::Chance;
use niu24::format::{decimal, one_in, percent, ratio};
use niu24::model::App;
use niu24::model::niu::HandScreen;
use niu24::model::simulation::Endings;
use niu24::niu::{HandType, HeadToHead, JudgedHand, Seating};

use crate::ui::components::job_status;
use crate::ui::element::{El, each};
use crate::ui::text::Lang;

/// Where a missing suit could make it something else, it says so instead of a multiplier.
pub fn name(table: &Seating, hand: &JudgedHand, lang: Lang) -> El {
    let hand_type = hand.hand_type();
    let others: Vec<_> = table
        .hand_types(0)
        .into_iter()
        .filter(|&it| it != hand_type)
        .map(|it| lang.hand_type(it))
        .collect();
    let badge = if others.is_empty() {
        format!("×{}", table.rules().multiplier(hand_type))
    } else {
        lang.or_else(others.join(" / "))
    };
    el!(
        "div",
        el!("h2", lang.hand_type(hand_type), el!("span.badge", badge))
            .class_if("unsure", !others.is_empty())
    )
    .role("status")
    .test_id("niu-result")
    .attr("data-category", hand_type.name())
}

pub fn standing(table: &Seating, screen: &HandScreen, app: &App, lang: Lang) -> Option<El> {
    let (ours, all, [duels, _]) =
        (table.hand(0)?.hand_type(), app.world.guide.endings(), screen.duels(&app.world));
    let lacks_suits = table.seat(0).iter().any(|it| it.suit().is_none() && !it.is_joker());
    Some(el!(
        "div.panel.result",
        el!(
            "p",
            place_in(all, ours, lang).filter(|_| table.hand_types(0).len() == 1),
            duels.report.and_then(|it| it.first()).map(|it| beats(it, lang))
        ),
        job_status(duels.state, lang.counting(), lang),
        lacks_suits.then(|| el!("p.muted", lang.counts_every_suit())),
        el!("h3", lang.ranking()),
        ranking(all, ours, lang),
    ))
}

fn place_in(odds: &Endings, ours: HandType, lang: Lang) -> Option<String> {
    let place = odds.iter().position(|&(hand_type, _)| hand_type == ours)?;
    let share = percent(odds[place].1, 2);
    let how_often =
        one_in(odds[place].1).map_or(share.clone(), |it| format!("{share} ({})", lang.one_in(it)));
    Some(lang.standing(lang.hand_type(ours), place + 1, odds.len(), how_often))
}

fn beats(duel: &HeadToHead, lang: Lang) -> El {
    let draws = (duel.draw.count() > 0).then(|| lang.draws_share(percent(duel.draw, 2)));
    el!("span", lang.beats_share(percent(duel.win, 2), ratio(duel.win)), draws)
        .test_id("beats")
        .attr("data-win", duel.win)
}

fn ranking(odds: &Endings, ours: HandType, lang: Lang) -> El {
    let commonest = odds.iter().map(|(_, chance)| chance.to_f64()).fold(0.0, f64::max);
    let line = |&(hand_type, chance): &(HandType, Chance)| {
        let bar = el!("rect")
            .attr("height", "100%")
            .attr("rx", 2)
            .attr("width", decimal(100.0 * chance.to_f64() / commonest, 1) + "%");
        el!(
            "li",
            el!("span", lang.hand_type(hand_type)),
            el!("svg", bar).attr("aria-hidden", true),
            el!("span", percent(chance, 2))
        )
        .attr_if("aria-current", (hand_type == ours).then_some(true))
    };
    el!("ol.ranking", each(odds.iter().map(line)))
}
