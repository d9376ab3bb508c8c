//! The order of a simulation's parts on the page.

use yew::prelude::*;

use super::charts::{BarsChart, ErrorChart};
use super::convergence::convergence;
use super::many_runs::ManyRunsChart;
use super::outcomes::Outcomes;
use super::presenting::PresentingKeys;
use super::scene::{Scene, SceneProps};
use super::stage::Stage;
use super::tools::{RunSettings, Tools};
use crate::browser::address_of;
use crate::link::Number;
use crate::parts::simulation::{RunAction, Simulation};
use crate::widgets::{Fold, use_lang, use_page};
use crate::world::{JobState, Snapshot, World};

#[derive(PartialEq, Properties)]
pub struct SimulationPanelProps {
    pub simulation: Snapshot<Simulation>,
    pub world: Snapshot<World>,
    pub act: Callback<RunAction>,
    /// With this, it offers guessing, pinning, presenting and printing.
    #[prop_or_default]
    pub has_classroom: bool,
    /// The exact value waits for this count.
    #[prop_or_default]
    pub counting: Option<JobState>,
    /// This stands on the stage, under the question.
    #[prop_or_default]
    pub note: Html,
    /// This leads to the same page for the other game.
    #[prop_or_default]
    pub other_game: Html,
    /// This draws what stands in place of the table of outcomes and the further charts.
    #[prop_or_default]
    pub details: Option<Callback<Snapshot<Scene>, Html>>,
    /// These decide the deal. They keep their place, and the focus, if the deal becomes impossible.
    #[prop_or_default]
    pub settings: Html,
    /// These charts come before the many runs.
    #[prop_or_default]
    pub first_charts: Html,
    #[prop_or_default]
    pub later_charts: Html,
}

#[component]
pub fn SimulationPanel(props: &SimulationPanelProps) -> Html {
    let lang = use_lang();
    let scene = Scene::of(&props.simulation, &props.world, props.act.clone(), lang).map(|scene| {
        Snapshot::new(Scene {
            counting: props.counting,
            has_classroom: props.has_classroom,
            ..scene
        })
    });
    let staged = scene.as_ref().and_then(|scene| Some((scene, Snapshot::new(convergence(scene)?))));
    let driver = props.simulation.driver();
    let is_presenting = props.simulation.is_presenting();
    html! {
        <section
            class={classes!((!is_presenting).then_some("simulation"))}
            aria-label={lang.simulation()}
            data-testid={driver.map(|_| "simulation")}
            data-state={driver.map(|it| it.phase.name())}
            data-trials={driver.map(|it| it.trials().to_string())}
            data-elapsed-ms={driver.map(|it| it.elapsed_ms(props.world.now()).ceil().to_string())}
        >
            if let Some((scene, chart)) = &staged {
                <Stage scene={*scene} {chart} other_game={if is_presenting { Html::default() } else { props.other_game.clone() }}>
                    if !is_presenting {
                        {props.note.clone()}
                    }
                </Stage>
            }
            if let (Some(scene), true) = (&scene, is_presenting) {
                <PresentingKeys {scene} />
                <div class="print-only"><Outcomes {scene} /><Colophon {scene} /></div>
            } else {
                <div class="run">
                    <div class="stack screen-only">
                        if let Some(scene) = &scene {
                            <Tools {scene} />
                        } else {
                            {props.note.clone()}
                            {props.other_game.clone()}
                        }
                        {props.settings.clone()}
                        if let Some(scene) = &scene {
                            <RunSettings {scene} />
                        }
                    </div>
                    if let Some((scene, details)) = scene.clone().zip(props.details.as_ref()) {
                        {details.emit(scene)}
                    } else if let Some(scene) = &scene {
                        <Outcomes {scene} />
                    }
                </div>
                if let Some(scene) = &scene {
                    if !props.simulation.classroom.hides_exact && props.details.is_none() {
                        <Fold name="more-charts" class="screen-only" title={lang.more_charts()} summary="">
                            <div class="more-charts">
                                {props.first_charts.clone()}
                                <ManyRunsChart {scene} />
                                {props.later_charts.clone()}
                                <ErrorChart {scene} />
                                <BarsChart {scene} />
                            </div>
                        </Fold>
                    }
                    <Colophon {scene} />
                }
            }
        </section>
    }
}

/// What it takes to get a printed run again, as far as it had come.
#[component]
fn Colophon(SceneProps { scene }: &SceneProps) -> Html {
    let page = use_page();
    let dealt = Some(scene.driver.trials()).filter(|&trials| trials > 0);
    html! {
        <p class="print-only source">
            {format!("{} {}", scene.lang.seed(), scene.driver.plan.seed)}
            <br />
            {address_of(&page.address.clone().with_some(Number::Trials.param(), dealt))}
        </p>
    }
}
