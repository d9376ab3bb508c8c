//! The stage: the question, the two figures, the chart and Start, all in view together.

use niu24::cards::Chance;
use niu24::format::{grouped, one_in, percent, ratio, share};
use niu24::model::simulation::{Phase, RunAction, Topic};
use niu24::model::{JobState, Status};

use super::commentary;
use super::convergence::names;
use super::panel::{Panel, RUN};
use crate::ui::components::{button, select};
use crate::ui::element::{El, Node};

/// A longer fraction would not fit under its figure. The table has them all.
const LARGEST_TOTAL_SHOWN: u128 = 9_999_999;

pub fn view(
    picture: Node,
    reading: Option<El>,
    counting: Option<JobState>,
    panel: Panel<'_>,
) -> El {
    let Panel { study, driver, row, decimals, lang, .. } = panel;
    let question = el!(
        "div.question",
        el!("h2", lang.question(&study.subject, row.topic)),
        el!("p", lang.subject(&study.subject))
    );
    // Only a run at rest is announced, so that a screen reader is not flooded.
    let at_rest =
        driver.run.tally().estimate(&row.outcomes).filter(|_| driver.phase != Phase::Running);
    let announcement = at_rest.map(|it| {
        lang.estimate_after(&lang.topic(row.topic), grouped(it.trials), share(it.share, decimals))
    });
    el!(
        "div.felt.stage",
        question,
        choices(panel),
        figures(counting, panel),
        picture,
        el!("div.commentary", commentary::view(reading, panel)),
        buttons(panel),
        el!("p.unseen", announcement).role("status"),
    )
}

fn choices(panel: Panel<'_>) -> El {
    let Panel { simulation, study, driver, row, lang, .. } = panel;
    let topics: Vec<_> = study.rows().iter().map(|(_, row)| row.topic).collect();
    let options = topics.iter().map(|&topic| (lang.topic(topic), RUN(RunAction::Chart(topic))));
    let chosen = topics.iter().position(|&topic| topic == row.topic).unwrap_or(0);
    let is_hidden = simulation.lesson.hides_exact;
    let hide = button(
        if is_hidden { lang.reveal() } else { lang.guess_first() },
        RUN(RunAction::HideExact(!is_hidden)),
    );
    let hide = hide.class_if("primary", is_hidden && driver.phase == Phase::Done);
    el!(
        "div.buttons.choices",
        select(lang.outcome(), options.collect(), chosen),
        panel.is_for_lessons().then_some(hide)
    )
}

fn figure(label: String, value: String, note: String) -> El {
    let is_long = value.len() > 7;
    el!("p", el!("span", label), el!("strong", value).class_if("long", is_long), el!("span", note))
}

/// In a comparison, the pinned run's two values stand under the current one's.
fn figures(counting: Option<JobState>, panel: Panel<'_>) -> El {
    let Panel { simulation, driver, row, decimals, lang, .. } = panel;
    let (trials, hits) = (driver.trials(), driver.run.tally().hits(&row.outcomes));
    let estimate = if trials == 0 {
        "—".into()
    } else {
        percent(Chance::new(hits.into(), trials.into()), decimals)
    };
    let (exact, exact_note) = match row.exact {
        Some(exact) => {
            let fraction = (exact.total() <= LARGEST_TOTAL_SHOWN).then(|| ratio(exact));
            (
                percent(exact, decimals),
                one_in(exact).map(|it| lang.one_in(it)).or(fraction).unwrap_or_default(),
            )
        }
        None if simulation.lesson.hides_exact => ("?".into(), lang.hidden()),
        None if matches!(row.topic, Topic::Best(_)) => ("—".into(), lang.simulated_only()),
        None => match counting.map(|job| job.status) {
            Some(Status::Working(done)) => {
                let done = done.map(|it| share(it.into(), 0));
                ("…".into(), done.map_or(lang.counting(), |it| lang.counted_share(it)))
            }
            Some(Status::Stopped | Status::Failed) => ("—".into(), lang.not_counted()),
            _ => ("…".into(), String::new()),
        },
    };
    let count =
        if trials == 0 { String::new() } else { lang.hits_of(grouped(hits), grouped(trials)) };
    let pinned = simulation.comparison().map(|pinned| {
        let estimate = pinned.estimates.last().map_or("…".into(), |it| share(it.share, decimals));
        let exact = pinned.exact.map_or("?".into(), |it| percent(it, decimals));
        el!("p.pinned", el!("span", lang.pinned_figures(names(&pinned, panel).1, estimate, exact)))
    });
    el!(
        "div.pair",
        figure(lang.estimate(), estimate, count).test_id("estimate"),
        figure(lang.exact(), exact, exact_note).class_if("exact", true).test_id("exact"),
        pinned,
    )
}

/// What the first button does. At the end it does nothing, so a late press of Pause loses no run.
pub fn main_action(Panel { app, driver, lang, .. }: Panel<'_>) -> (String, RunAction) {
    match driver.phase {
        Phase::Idle => (lang.start(), RunAction::Start),
        Phase::Running => (lang.pause(), RunAction::Pause),
        Phase::Paused if driver.stalled_ms(app.world.now).is_some() => {
            (lang.stop(), RunAction::Pause)
        }
        Phase::Paused => (lang.resume(), RunAction::Start),
        Phase::Done => (lang.finished(), RunAction::Pause),
    }
}

fn buttons(panel: Panel<'_>) -> El {
    let Panel { simulation, driver, lang, .. } = panel;
    let ((label, action), is_done) = (main_action(panel), driver.phase == Phase::Done);
    let again = button(lang.again(), RUN(RunAction::TryAgain))
        .class_if("primary", is_done && !simulation.lesson.hides_exact);
    el!(
        "div.buttons.run-buttons",
        button(label, RUN(action))
            .class_if("primary", !is_done)
            .enabled_if(!is_done)
            .test_id("start"),
        button(lang.deal_count(1), RUN(RunAction::Step(1)))
            .enabled_if(matches!(driver.phase, Phase::Idle | Phase::Paused)),
        (!driver.has_failed).then_some(again.enabled_if(driver.phase != Phase::Idle)),
    )
}
