//! The tables of estimates beside exact values: plain at first, with the statistics on request.

use niu24::cards::Chance;
use niu24::format::{grouped, one_in, percent, ratio, share, signed};
use niu24::model::Fold;
use niu24::model::simulation::{Heading, Row, RunAction, Section, Topic};

use super::panel::{Panel, RUN};
use crate::ui::components::{button, notice, on_unfold};
use crate::ui::element::{El, each};

/// A fit this bad comes once in a hundred runs.
const UNUSUAL: f64 = 0.01;

pub fn view(panel: Panel<'_>) -> El {
    let Panel { app, study, driver, section, lang, .. } = panel;
    let tally = driver.run.tally();
    let (test, unjudged) = (section.chi_square(tally), section.unjudged(tally));
    let fit = test
        .filter(|_| !panel.simulation.is_running() && panel.simulation.lesson.pin.is_none())
        .map(|it| if it.p_value < UNUSUAL { lang.strays_from_exact() } else { lang.fits_exact() });
    let statistics = el!(
        "details.inline",
        el!("summary", lang.statistics()),
        el!("p.muted", lang.table_help()),
        test.map(|test| el!("p.muted", lang.chi_square_result(&test)).test_id("chi-square")),
    );
    el!(
        "div.panel.outcomes",
        each(study.sections.iter().map(|section| table(section, panel))),
        fit.map(|words| el!("p", words).test_id("fit")),
        (unjudged > 0)
            .then(|| notice(lang.undecided_trials(grouped(unjudged))).test_id("undecided")),
        on_unfold(statistics, Fold::Statistics, app).class_if("screen-only", true),
        button(lang.save_run(), RUN(RunAction::Export))
            .test_id("export")
            .attr_if("disabled", (tally.trials == 0).then_some("")),
    )
}

fn table(section: &Section, panel: Panel<'_>) -> El {
    let lang = panel.lang;
    let column = |name: String| el!("th", name).attr("scope", "col");
    let head = el!(
        "thead",
        el!("tr", column(lang.outcome()), column(lang.estimate()), column(lang.exact()))
    );
    let lines = section.rows.iter().map(|row| {
        let is_tagged = section.heading == Heading::EveryCategory || row.topic == Topic::Solvable;
        line(row, panel).attr_if("data-testid", is_tagged.then_some("outcome"))
    });
    let caption = el!(
        "caption",
        lang.heading(section.heading),
        el!("small.screen-only", lang.choose_a_row())
    );
    el!("table.odds", caption, head, each(lines))
        .class_if("screen-only", section.heading != panel.section.heading)
}

fn line(row: &Row, panel: Panel<'_>) -> El {
    let Panel { app, simulation, driver, row: charted, decimals, lang, .. } = panel;
    let (tally, is_charted) = (driver.run.tally(), row.topic == charted.topic);
    let hits = tally.hits(&row.outcomes);
    let observed = (tally.trials > 0).then(|| Chance::new(hits.into(), tally.trials.into()));
    let cell = |chance: Option<Chance>, otherwise: &str| {
        el!("td", chance.map_or(otherwise.into(), |it| percent(it, decimals)))
    };
    let name = el!("th", el!("button", lang.topic(row.topic)).attr("aria-pressed", is_charted))
        .attr("scope", "row");
    el!(
        "tbody",
        el!(
            "tr",
            name,
            cell(observed, "—"),
            cell(row.exact, if simulation.lesson.hides_exact { "?" } else { "—" })
        ),
        app.world
            .is_open(Fold::Statistics)
            .then(|| el!("tr.details.screen-only", details(row, panel).attr("colspan", 3))),
    )
    .class_if("charted", is_charted)
    .attr("data-outcome", row.topic.key())
    .attr_if("data-exact", row.exact)
    .attr("data-hits", hits)
    .on_press(RUN(RunAction::Chart(row.topic)))
}

fn details(row: &Row, Panel { driver, decimals, lang, .. }: Panel<'_>) -> El {
    let (tally, exact) = (driver.run.tally(), row.exact);
    let estimate = tally.estimate(&row.outcomes);
    let facts = [
        exact.map(|it| lang.labelled(&lang.exact(), &ratio(it))),
        exact.and_then(one_in).map(|it| lang.one_in(it)),
        estimate.map(|_| lang.hits(tally.hits(&row.outcomes))),
        estimate.map(|it| {
            lang.labelled(
                &lang.interval(),
                &format!("{}–{}", share(it.low, decimals), share(it.high, decimals)),
            )
        }),
        estimate
            .zip(exact)
            .and_then(|(it, exact)| it.errors_from(exact.to_f64()))
            .map(|it| lang.off_by(signed(it, 1))),
    ];
    el!("td", facts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}
