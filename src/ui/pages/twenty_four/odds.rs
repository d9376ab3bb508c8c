//! `#/24/odds`: how often a deal is solvable, counted and simulated.

use niu24::model::App;
use niu24::model::twenty_four::OddsScreen;

use super::odds_charts::{by_decks, by_size, by_target};
use crate::ui::components::{deal_panel, notice};
use crate::ui::element::El;
use crate::ui::simulation::{Surroundings, simulation_panel};
use crate::ui::text::Lang;

pub fn view(app: &App, lang: Lang) -> El {
    let work = OddsScreen::odds(&app.world);
    // Each of these charts would give a hidden answer away.
    let odds = work
        .report
        .and_then(|report| report.ok())
        .filter(|_| !app.screens.odds.simulation.lesson.hides_exact);
    let page = Surroundings {
        counting: work.state,
        settings: Some(nodes![
            work.report.is_some_and(Result::is_err).then(|| notice(lang.odds_undecided())),
            deal_panel(app, lang)
        ]),
        more_charts: odds.map(|odds| {
            nodes![by_decks(odds, app, lang), by_size(app, lang), by_target(odds.deals, app, lang)]
        }),
    };
    simulation_panel(page, app, lang)
}
