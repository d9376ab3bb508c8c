//! `#/24/odds`: how often a deal is solvable, counted and simulated.

use niu24::link::Pile;
use niu24::model::App;
use niu24::model::twenty_four::OddsScreen;

use super::odds_charts::{by_decks, by_size, by_target};
use super::tile_charts;
use crate::ui::components::{deal_panel, notice};
use crate::ui::element::El;
use crate::ui::simulation::{Surroundings, simulation_panel};
use crate::ui::text::Lang;

pub fn view(app: &App, lang: Lang) -> El {
    let (count, pile) = (OddsScreen::count(&app.world), app.world.settings.counted_deal.pile);
    let (report, counting) = count.as_ref().map_or((None, None), |count| count.odds(&app.world));
    // Each of these charts would give a hidden answer away.
    let odds =
        report.and_then(Result::ok).filter(|_| !app.screens.odds.simulation.lesson.hides_exact);
    let more_charts = odds.map(|odds| match pile {
        Pile::Tiles => count
            .and_then(|count| count.table(&app.world))
            .map(|table| tile_charts::view(table, app, lang))
            .into(),
        Pile::Cards | Pile::Digits => {
            nodes![
                (pile == Pile::Cards).then(|| by_decks(odds, app, lang)),
                by_size(app, lang),
                by_target(odds.deals, app, lang)
            ]
        }
    });
    let undecided = report.is_some_and(|it| it.is_err()).then(|| notice(lang.odds_undecided()));
    let page = Surroundings {
        counting,
        settings: Some(nodes![undecided, deal_panel(app, lang)]),
        more_charts,
        leads_with_charts: pile == Pile::Tiles,
    };
    simulation_panel(page, app, lang)
}
