//! The tables of estimates beside exact values: plain at first, with the statistics on request.

use yew::prelude::*;

use super::scene::{Scene, SceneProps};
use crate::cards::Chance;
use crate::format::{grouped, one_in, percent, ratio, share, signed};
use crate::parts::simulation::{Heading, Row, RunAction, Section, Topic};
use crate::widgets::{Fold, Sends};

/// A fit this bad comes once in a hundred runs.
const UNUSUAL: f64 = 0.01;
const STATISTICS: &str = "statistics";

#[component]
pub fn Outcomes(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { simulation, study, driver, section, lang, .. } = &**scene;
    let tally = driver.run.tally();
    let test = section.chi_square(tally);
    let unjudged = section.unjudged(tally);
    // The groups repeat the first table, so they show only while one of them is charted.
    let is_shown = |it: &&Section| {
        !matches!(it.heading, Heading::UsualGroups | Heading::AnyNiu) || *it == section
    };
    let tells_fit = !simulation.is_running() && simulation.classroom.pin.is_none();
    html! {
        <div class="panel outcomes">
            for section in study.sections.iter().filter(is_shown) {
                {table(section, scene)}
            }
            if let (Some(test), true) = (&test, tells_fit) {
                <p data-testid="fit">{if test.p_value < UNUSUAL { lang.strays_from_exact() } else { lang.fits_exact() }}</p>
            }
            if unjudged > 0 {
                <p class="notice" data-testid="undecided">{lang.undecided_trials(grouped(unjudged))}</p>
            }
            <Fold name={STATISTICS} class="screen-only" title={lang.statistics()}>
                <p class="muted">{lang.table_help()}</p>
                if let (Some(test), 3..) = (&test, section.rows.len()) {
                    <p class="muted" data-testid="chi-square">{lang.chi_square_result(test)}</p>
                }
            </Fold>
        </div>
    }
}

fn table(section: &Section, scene: &Scene) -> Html {
    let lang = scene.lang;
    html! {
        <table class={classes!("odds", (section.heading != scene.section.heading).then_some("screen-only"))}>
            <caption>{lang.heading(section.heading)}<small class="screen-only">{lang.choose_a_row()}</small></caption>
            <thead>
                <tr>
                    for name in [lang.outcome(), lang.estimate(), lang.exact()] {
                        <th scope="col">{name}</th>
                    }
                </tr>
            </thead>
            for row in &section.rows {
                {line(row, section.heading == Heading::EveryCategory || row.topic == Topic::Solvable, scene)}
            }
        </table>
    }
}

fn line(row: &Row, is_tagged: bool, scene: &Scene) -> Html {
    let tally = scene.driver.run.tally();
    let is_charted = row.topic == scene.row.topic;
    let hits = tally.hits(&row.outcomes);
    let observed = (tally.trials > 0).then(|| Chance::new(hits.into(), tally.trials.into()));
    let cell = |chance: Option<Chance>, otherwise: &str| {
        chance.map_or(otherwise.into(), |it| percent(it, scene.decimals))
    };
    html! {
        <tbody
            class={classes!(is_charted.then_some("charted"))}
            data-testid={is_tagged.then_some("outcome")}
            data-outcome={row.topic.key()}
            data-exact={row.exact.map(|it| it.to_string())}
            data-hits={hits.to_string()}
            onclick={scene.act.sending(RunAction::Chart(row.topic))}
        >
            <tr>
                <th scope="row"><button aria-pressed={is_charted.to_string()}>{scene.lang.topic(row.topic)}</button></th>
                <td>{cell(observed, "—")}</td>
                <td>{cell(row.exact, if scene.simulation.classroom.hides_exact { "?" } else { "—" })}</td>
            </tr>
            if scene.world.page.is_unfolded(STATISTICS) {
                <tr class="details screen-only"><td colspan="3">{details(row, scene)}</td></tr>
            }
        </tbody>
    }
}

fn details(row: &Row, Scene { driver, decimals, lang, .. }: &Scene) -> String {
    let tally = driver.run.tally();
    let mut facts = Vec::new();
    if let Some(exact) = row.exact {
        facts.push(lang.labelled(lang.exact(), ratio(exact)));
        facts.extend(one_in(exact).map(|it| lang.one_in(it)));
    }
    if let Some(estimate) = tally.estimate(&row.outcomes) {
        let interval =
            format!("{}–{}", share(estimate.low, *decimals), share(estimate.high, *decimals));
        facts.push(lang.hits(tally.hits(&row.outcomes)));
        facts.push(lang.labelled(lang.interval(), &interval));
        let errors = row.exact.and_then(|exact| estimate.errors_from(exact.to_f64()));
        facts.extend(errors.map(|it| lang.off_by(signed(it, 1))));
    }
    facts.join(" · ")
}
