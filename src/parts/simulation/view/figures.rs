//! The estimate and the exact value, side by side.

use yew::prelude::*;

use super::scene::{Scene, SceneProps};
use crate::cards::Chance;
use crate::format::{grouped, one_in, percent, ratio, share};
use crate::parts::simulation::Topic;
use crate::questions::Question;
use crate::widgets::JobStatus;
use crate::world::{JobState, Status};

/// A longer fraction would not fit under its figure. The table has them all.
const LARGEST_TOTAL_SHOWN: u128 = 9_999_999;

/// The chart would jump if a count that is over by then took a line from it.
const SHORT_COUNT_MS: f64 = 1500.0;

fn is_worth_a_line(count: &JobState) -> bool {
    !matches!(count.status, Status::Working(_)) || count.elapsed_ms > SHORT_COUNT_MS
}

/// Gives the exact value and the note under it.
fn exact_figure(scene: &Scene) -> (String, String) {
    let lang = scene.lang;
    if let Some(extreme) = scene.study.extreme {
        return lang.extreme(extreme);
    }
    match (scene.row.exact, scene.counting.map(|job| job.status)) {
        (Some(exact), _) => {
            let fraction = (exact.total() <= LARGEST_TOTAL_SHOWN).then(|| ratio(exact));
            (
                percent(exact, scene.decimals),
                one_in(exact).map(|it| lang.one_in(it)).or(fraction).unwrap_or_default(),
            )
        }
        _ if scene.simulation.classroom.hides_exact => ("?".into(), lang.hidden()),
        _ if matches!(scene.row.topic, Topic::Best(_)) => ("—".into(), lang.simulated_only()),
        (_, Some(Status::Working(None))) => ("…".into(), lang.counting()),
        (_, Some(Status::Working(Some(done)))) => {
            ("…".into(), lang.counted_share(share(done.into(), 0)))
        }
        (_, Some(Status::Stopped | Status::Failed)) => ("—".into(), lang.not_counted()),
        _ => ("…".into(), String::new()),
    }
}

/// In a comparison, the pinned run's two values stand under the current one's.
#[component]
pub fn Figures(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { simulation, study, driver, row, decimals, lang, .. } = &**scene;
    let trials = driver.trials();
    let hits = driver.run.tally().hits(&row.outcomes);
    let estimate = match trials {
        0 => ("—".into(), String::new()),
        _ => (
            percent(Chance::new(hits.into(), trials.into()), *decimals),
            lang.hits_of(grouped(hits), grouped(trials)),
        ),
    };
    let figure = |id: &'static str, label: String, (value, note): (String, String)| {
        html! {
            <p class={id} data-testid={id}>
                <span>{label}</span>
                <strong class={classes!((value.len() > 7).then_some("long"))}>{&value}</strong>
                <span>{note}</span>
            </p>
        }
    };
    let pinned = simulation.comparison().zip(scene.run_names()).map(|(pinned, (_, name))| {
        let estimate = pinned.estimates.last().map_or("?".into(), |it| share(it.share, *decimals));
        match pinned.exact {
            Some(exact) => lang.pinned_figures(name, estimate, percent(exact, *decimals)),
            None => lang.labelled(name, estimate),
        }
    });
    let unconditional = study.subject.question().and_then(Question::condition).map(|_| {
        let chance = study.reference.map_or("?".into(), |(_, chance)| percent(chance, *decimals));
        lang.without_condition(chance, driver.run.tally().hits(&[Question::THROWN_AWAY]))
    });
    html! {
        <div class="pair">
            {figure("estimate", lang.estimate(), estimate)}
            {figure("exact", lang.exact(), exact_figure(scene))}
            if let Some(words) = pinned.or(unconditional) {
                <p class="pinned"><span>{words}</span></p>
            }
            <JobStatus job={scene.counting.filter(is_worth_a_line)} label={lang.counting()} />
        </div>
    }
}
