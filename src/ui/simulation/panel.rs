use niu24::model::simulation::{Driver, Phase, Row, RunAction, Section, Simulation};
use niu24::model::{Action, App};
use niu24::simulation::Sampler;

use super::{charts, controls, many_runs, outcomes};
use crate::ui::components::{button, error, notice};
use crate::ui::element::{El, each};
use crate::ui::text::Lang;

/// A simulation that has something to deal, with all that its parts are drawn from.
#[derive(Clone, Copy)]
pub struct Panel<'a> {
    pub app: &'a App,
    pub lang: Lang,
    pub simulation: &'a Simulation,
    pub driver: &'a Driver,
    /// The charted row, and the table that it is in.
    pub row: &'a Row,
    pub section: &'a Section,
    /// How many decimals of a percentage a run of this length can say something about.
    pub decimals: usize,
}

pub fn simulation_panel(simulation: &Simulation, app: &App, lang: Lang) -> Option<El> {
    let (study, driver, (section, row)) =
        (simulation.study()?, simulation.driver()?, simulation.charted()?);
    let digits = driver.run.expected_trials().max(1).ilog10() as usize;
    let decimals = digits.div_ceil(2).saturating_sub(1).max(2);
    let panel = Panel { app, lang, simulation, driver, row, section, decimals };

    let retry = || button(lang.try_again(), Action::Run(RunAction::Start));
    let stage = el!(
        "div.panel",
        el!("h2", lang.simulation()),
        simulation
            .other_sampler()
            .map(|it| notice(lang.other_sampler(it, Sampler::VERSION)).test_id("other-sampler")),
        driver.has_failed.then(|| error(lang.simulation_failed(), Some(retry()))),
        controls::buttons(panel),
        controls::progress(panel),
        charts::convergence(panel),
    );
    let tables = each(study.sections.iter().map(|section| outcomes::table(section, panel)));
    let more = row.exact.filter(|_| driver.trials() > 0).map(|exact| {
        el!(
            "div.more-charts",
            charts::error(exact, panel),
            charts::bars(panel),
            many_runs::view(exact, panel)
        )
    });
    let state = match driver.phase {
        Phase::Idle => "idle",
        Phase::Running => "running",
        Phase::Paused => "paused",
        Phase::Done => "done",
    };
    let run = el!(
        "div.run",
        el!("div.stack", stage, controls::settings(panel)),
        el!("div.panel.outcomes", tables, outcomes::footer(panel))
    );
    let whole = el!("section.simulation", run, more)
        .label(lang.simulation())
        .test_id("simulation")
        .attr("data-state", state)
        .attr("data-trials", driver.trials())
        .attr("data-elapsed-ms", driver.elapsed_ms(app.world.now).ceil() as u64);
    Some(whole)
}
