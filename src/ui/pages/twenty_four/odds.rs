//! `#/24/odds`: how often a deal is solvable, counted and simulated.

use niu24::format::{grouped, number, percent};
use niu24::model::App;
use niu24::model::twenty_four::OddsScreen;
use niu24::twenty_four::{Odds, Undecided};

use super::odds_charts::{by_size, by_target};
use crate::ui::components::*;
use crate::ui::element::El;
use crate::ui::simulation::simulation_panel;
use crate::ui::text::Lang;

pub fn view(app: &App, lang: Lang) -> El {
    let work = OddsScreen::odds(&app.world);
    el!(
        "div.stack",
        headline(work.report, app, lang),
        job_status(work.state, lang.counting(), lang),
        deal_panel(app, lang),
        simulation_panel(&app.screens.odds.simulation, app, lang),
        work.report.is_some_and(Result::is_ok).then(|| el!(
            "div.more-charts",
            by_size(app, lang),
            by_target(app, lang)
        )),
    )
}

fn headline(report: Option<&Result<Odds, Undecided>>, app: &App, lang: Lang) -> El {
    let (world, odds) = (&app.world, report.and_then(|report| report.ok()));
    let (deal, other_way) = (world.settings.deal, OddsScreen::other_way(world));
    let other_odds = OddsScreen::other_odds(world).report.and_then(|report| report.ok());
    let figures = el!(
        "div.figures",
        figure(lang.decks_option(deal.decks), odds.map(|odds| odds.deals)),
        other_way
            .checked()
            .ok()
            .map(|it| figure(lang.decks_option(it.decks()), other_odds.map(|odds| odds.deals))),
    );
    let some_hands = odds.map(|odds| odds.hands).filter(|it| (1..it.total()).contains(&it.count()));
    el!(
        "div.felt.headline",
        el!("h2", lang.odds_question(deal.size, number(world.settings.rules().target()))),
        figures.role("status"),
        some_hands.map(|it| el!(
            "p",
            lang.why_not_hands(grouped(it.count()), grouped(it.total()), percent(it, 2))
        )),
        report.is_some_and(Result::is_err).then(|| el!("p", lang.odds_undecided())),
    )
}
