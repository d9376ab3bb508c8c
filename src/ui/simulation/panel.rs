use niu24::jobs::Subject;
use niu24::link::{HalfWidth, RunSettings};
use niu24::simulation::{Precision, Sampler};
use yew::prelude::*;

use super::driver::{Command, Driver, Phase, Plan};
use super::many_runs::ManyRunsChart;
use super::rows::decimals_for;
use super::{Section, charts, controls, outcomes};
use crate::ui::browser::window;
use crate::ui::components::{Errors, button, error};
use crate::ui::navigation::{use_navigator, use_seed};
use crate::ui::text::use_lang;

#[derive(PartialEq, Properties)]
pub struct SimulationPanelProps {
    pub subject: Subject,
    pub sections: Vec<Section>,
    /// The key of the row to chart unless the link names another.
    pub featured: String,
}

/// Leaves a core for the page, if there are enough to spare one.
fn usual_workers() -> usize {
    let cores = window().navigator().hardware_concurrency() as usize;
    if cores <= 2 { cores.max(1) } else { (cores - 1).min(16) }
}

#[component]
pub fn SimulationPanel(
    SimulationPanelProps { subject, sections, featured }: &SimulationPanelProps,
) -> Html {
    let (navigator, lang) = (use_navigator(), use_lang());
    let mut reader = navigator.link.reader();
    let settings: RunSettings = reader.run();
    let link = navigator.link.clone().with_default("sampler", Sampler::VERSION);
    let seed = use_seed(settings.seed, link);

    let rows =
        || sections.iter().flat_map(|section| section.rows.iter().map(move |row| (section, row)));
    let find = |key: &str| rows().find(|(_, row)| row.key == key);
    let charted = navigator.link.get("outcome").and_then(find).or(find(featured)).or(rows().next());
    let outcomes = charted.map(|(_, row)| row.outcomes.clone()).unwrap_or_default();
    let plan = Plan {
        subject: subject.clone(),
        seed,
        trials: settings.trials,
        precision: settings
            .precision
            .map(|HalfWidth(half_width)| Precision { outcomes, half_width }),
        workers: settings.workers.unwrap_or_else(usual_workers),
    };

    let (resets, redraw) = (use_state(|| 0), use_force_update());
    let redraw = Callback::from(move |()| redraw.force_update());
    let driver = use_memo((plan.clone(), *resets), |(plan, _)| Driver::new(plan.clone(), redraw));
    let driver = driver.borrow();
    let handle = driver.handle();
    use_effect_with((plan.clone(), *resets, settings.pace), {
        let handle = handle.clone();
        move |&(_, _, pace)| handle.send(Command::SetPace(pace))
    });
    use_effect_with((plan.clone(), settings.starts_itself), {
        let handle = handle.clone();
        move |&(_, starts_itself)| {
            if starts_itself {
                handle.send(Command::Start);
            }
        }
    });
    let send = Callback::from(move |command| handle.send(command));
    let reset = Callback::from(move |()| resets.set(*resets + 1));

    let Some((section, row)) = charted else { return Html::default() };
    let (run, decimals) = (&driver.run, decimals_for(driver.run.expected_trials()));
    let state = match driver.phase {
        Phase::Idle => "idle",
        Phase::Running => "running",
        Phase::Paused => "paused",
        Phase::Done => "done",
    };
    let choose = {
        let navigator = navigator.clone();
        Callback::from(move |key: String| {
            navigator.amend(navigator.link.clone().with("outcome", key))
        })
    };
    html! {
        <section
            class="simulation"
            aria-label={lang.simulation()}
            data-testid="simulation"
            data-state={state}
            data-trials={driver.trials().to_string()}
            data-elapsed-ms={(driver.elapsed_ms().ceil() as u64).to_string()}
        >
            <div class="run">
                <div class="stack">
                    <div class="panel">
                        <h2>{ lang.simulation() }</h2>
                        <Errors link={reader.errors()} />
                        if let Some(other) = settings.sampler.filter(|&version| version != Sampler::VERSION) {
                            <p class="notice" data-testid="other-sampler">{ lang.other_sampler(other, Sampler::VERSION) }</p>
                        }
                        if driver.has_failed {
                            { error(lang.simulation_failed(), button("", lang.try_again(), send.reform(|()| Command::Start))) }
                        }
                        { controls::buttons(&navigator, driver.phase, settings.pace, &send, reset, lang) }
                        { controls::progress(&driver, row, decimals, lang) }
                        { charts::convergence(run, row, decimals, lang) }
                    </div>
                    { controls::settings(&navigator, &plan, lang) }
                </div>
                <div class="panel outcomes">
                    { for sections.iter().map(|it| outcomes::table(it, run.tally(), &row.key, decimals, &choose, lang)) }
                    { outcomes::footer(sections, section, run, lang) }
                </div>
            </div>
            <div class="more-charts">
                if let Some(exact) = row.exact.filter(|_| driver.trials() > 0) {
                    { charts::error(run, row, exact, lang) }
                    { charts::bars(section, run.tally(), decimals, lang) }
                    <ManyRunsChart {plan} row={row.clone()} {exact} />
                }
            </div>
        </section>
    }
}
