//! The table of estimates beside exact values.

use niu24::cards::Chance;
use niu24::format::{grouped, one_in, percent, ratio, share, signed};
use niu24::model::Action;
use niu24::model::simulation::{Heading, Row, RunAction, Section, Topic};

use super::panel::Panel;
use crate::ui::components::{button, notice};
use crate::ui::element::{El, Node, each};

pub fn table(section: &Section, panel: Panel<'_>) -> El {
    let lang = panel.lang;
    let column = |content: Node| el!("th", content).attr("scope", "col");
    let head = el!(
        "tr",
        column(lang.outcome().into()),
        column(lang.exact().into()),
        column(nodes![lang.estimate(), el!("small", lang.interval())]),
        column(lang.distance().into()),
    );
    let lines = section.rows.iter().map(|row| {
        let is_tagged = section.heading == Heading::EveryCategory || row.topic == Topic::Solvable;
        line(row, panel).attr_if("data-testid", is_tagged.then_some("outcome"))
    });
    el!(
        "table.odds",
        el!("caption", lang.heading(section.heading)),
        el!("thead", head),
        el!("tbody", each(lines))
    )
}

fn line(row: &Row, Panel { driver, row: charted, decimals, lang, .. }: Panel<'_>) -> El {
    let (tally, is_charted) = (driver.run.tally(), row.topic == charted.topic);
    let (hits, estimate) = (tally.hits(&row.outcomes), tally.estimate(&row.outcomes));
    let distance = estimate.zip(row.exact).and_then(|(it, exact)| it.errors_from(exact.to_f64()));
    let exact = row.exact.map(|exact| {
        nodes![
            percent(exact, decimals),
            el!("small", ratio(exact)),
            one_in(exact).map(|it| el!("small", lang.one_in(it)))
        ]
    });
    let observed = estimate.map(|it| {
        let interval = format!(
            "{}–\u{200B}{}",
            share(it.low, decimals).trim_end_matches('%'),
            share(it.high, decimals)
        );
        nodes![
            percent(Chance::new(hits.into(), tally.trials.into()), decimals),
            el!("small", interval),
            el!("small", lang.hits(hits))
        ]
    });
    let cell = |content: Option<Node>| el!("td", content.unwrap_or("—".into()));
    let name = el!("button", lang.topic(row.topic)).attr("aria-pressed", is_charted);
    el!(
        "tr",
        el!("th", name).attr("scope", "row"),
        cell(exact),
        cell(observed),
        cell(distance.map(|it| signed(it, 1).into()))
    )
    .class_if("charted", is_charted)
    .attr("data-outcome", row.topic.key())
    .attr_if("data-exact", row.exact)
    .attr("data-hits", hits)
    .on_press(Action::Run(RunAction::Chart(row.topic)))
}

pub fn footer(Panel { driver, section, lang, .. }: Panel<'_>) -> Node {
    let tally = driver.run.tally();
    let unjudged = section.unjudged(tally);
    nodes![
        el!("p.muted", lang.table_help()),
        (unjudged > 0)
            .then(|| notice(lang.undecided_trials(grouped(unjudged))).test_id("undecided")),
        section
            .chi_square(tally)
            .map(|test| el!("p", lang.chi_square_result(&test)).test_id("chi-square")),
        button(lang.save_run(), Action::Run(RunAction::Export))
            .test_id("export")
            .attr_if("disabled", (tally.trials == 0).then_some("")),
    ]
}
