//! The buttons, the progress line and the settings of a run.

use niu24::format::{clock, decimal, grouped, share};
use niu24::link::{HalfWidth, Number, Pace};
use niu24::model::simulation::{Phase, RunAction};
use niu24::model::{Action, Fold};

use super::panel::Panel;
use crate::ui::components::{button, card_chips, checkbox, choice, folded, number_field};
use crate::ui::element::{El, each};

pub fn buttons(Panel { simulation, driver, lang, .. }: Panel<'_>) -> El {
    let (label, action) = match driver.phase {
        Phase::Idle => (lang.start(), RunAction::Start),
        Phase::Running => (lang.pause(), RunAction::Pause),
        Phase::Paused => (lang.resume(), RunAction::Start),
        Phase::Done => (lang.new_run(), RunAction::NewSeed),
    };
    let can_step = matches!(driver.phase, Phase::Idle | Phase::Paused);
    let step = |count| {
        button(lang.deal_count(count), Action::Run(RunAction::Step(count))).enabled_if(can_step)
    };
    let set_pace =
        |is_full| Action::Run(RunAction::Pace(if is_full { Pace::Max } else { Pace::Watch }));
    el!(
        "div.buttons",
        el!("button.primary", label).test_id("start").on_press(Action::Run(action)),
        step(1),
        step(100),
        button(lang.reset(), Action::Run(RunAction::Reset)),
        checkbox(lang.full_speed(), simulation.settings.pace == Pace::Max, set_pace),
    )
}

pub fn progress(Panel { app, driver, row, decimals, lang, .. }: Panel<'_>) -> El {
    let (done, all, now) = (driver.trials(), driver.run.expected_trials(), app.world.now);
    let speed = driver.speed(now).map(|speed| lang.speed(speed));
    let left = driver.remaining_ms(now).map(|ms| lang.time_left(clock(ms + 999.0)));
    let facts: Vec<_> = [speed, left].into_iter().flatten().collect();
    // Only a run at rest is announced, so that a screen reader is not flooded.
    let estimate =
        driver.run.tally().estimate(&row.outcomes).filter(|_| driver.phase != Phase::Running);
    let announcement = estimate.map(|it| {
        lang.estimate_after(&lang.topic(row.topic), grouped(done), share(it.share, decimals))
    });
    let hands = driver.run.last_cards().chunks(5).map(|hand| card_chips(hand, lang));
    el!(
        "div.run-progress",
        el!("progress").label(lang.trials()).attr("max", all).attr("value", done),
        el!(
            "p",
            el!("b", lang.trials_of(grouped(done), grouped(all))),
            el!("span.muted", facts.join(" · "))
        ),
        el!("p.last-hand", el!("span.muted", lang.last_deal()), each(hands)),
        el!("p.unseen", announcement).role("status"),
    )
}

pub fn settings(Panel { app, simulation, driver, lang, .. }: Panel<'_>) -> El {
    let precision = |width: Option<HalfWidth>| match width {
        Some(HalfWidth(width)) => {
            format!("±{}%", decimal(width * 100.0, 3).trim_end_matches('0').trim_end_matches('.'))
        }
        None => lang.no_precision(),
    };
    let content = || {
        let fields = el!(
            "div.fields",
            number_field(Number::Trials, app, lang),
            choice(lang.stop_at_precision(), simulation.settings.precision, precision, |it| {
                Action::Run(RunAction::Precision(it))
            }),
            number_field(Number::Seed, app, lang),
            number_field(Number::Workers, app, lang),
        );
        nodes![fields, el!("p.muted", lang.seed_help())]
    };
    folded(
        Fold::RunSettings,
        lang.run_settings(),
        format!("{} {}", lang.seed(), driver.plan.seed),
        &content,
        app,
    )
}
