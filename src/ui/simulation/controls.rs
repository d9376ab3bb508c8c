//! The buttons, the progress line and the settings of a run.

use niu24::link::{HalfWidth, Named, Pace};
use niu24::simulation::Sampler;
use yew::prelude::*;

use super::Row;
use super::driver::{Command, Driver, Phase, Plan};
use crate::ui::browser::random_seed;
use crate::ui::components::{button, card_chips, checkbox, choice_setting, folded, number_setting};
use crate::ui::format::{self, grouped};
use crate::ui::navigation::Navigator;
use crate::ui::text::Lang;

pub fn buttons(
    navigator: &Navigator,
    phase: Phase,
    pace: Pace,
    send: &Callback<Command>,
    reset: Callback<()>,
    lang: Lang,
) -> Html {
    let command = |command: Command| send.reform(move |()| command);
    let new_seed = navigator
        .edit(|link, ()| link.with("seed", random_seed()).with("sampler", Sampler::VERSION));
    let (label, action) = match phase {
        Phase::Idle => (lang.start(), command(Command::Start)),
        Phase::Running => (lang.pause(), command(Command::Pause)),
        Phase::Paused => (lang.resume(), command(Command::Start)),
        Phase::Done => (lang.new_run(), new_seed),
    };
    let step = |count: u64| {
        let is_off = matches!(phase, Phase::Running | Phase::Done);
        let onclick = command(Command::Step(count)).reform(drop);
        html! { <button aria-disabled={is_off.to_string()} {onclick}>{ lang.deal_count(count) }</button> }
    };
    let navigator = navigator.clone();
    let set_pace = Callback::from(move |is_full| {
        let pace = if is_full { Pace::Max } else { Pace::Watch };
        navigator.amend(navigator.link.clone().with("pace", pace.name()));
    });
    html! {
        <div class="buttons">
            { button("primary", label, action) }
            { step(1) }
            { step(100) }
            { button("", lang.reset(), reset) }
            { checkbox(lang.full_speed(), pace == Pace::Max, set_pace) }
        </div>
    }
}

pub fn progress(driver: &Driver, row: &Row, decimals: usize, lang: Lang) -> Html {
    let (done, all) = (driver.trials(), driver.run.expected_trials());
    let speed = driver.speed().map(|speed| lang.speed(speed));
    let left = driver.remaining_ms().map(|ms| lang.time_left(format::clock(ms + 999.0)));
    let facts: Vec<_> = [speed, left].into_iter().flatten().collect();
    // Only a run at rest is announced, so that a screen reader is not flooded.
    let estimate =
        driver.run.tally().estimate(&row.outcomes).filter(|_| driver.phase != Phase::Running);
    let announcement = estimate.map(|it| {
        lang.estimate_after(&row.label, grouped(done), format::share(it.share, decimals))
    });
    html! {
        <div class="run-progress">
            <progress aria-label={lang.trials()} value={done.to_string()} max={all.to_string()} />
            <p><b>{ lang.trials_of(grouped(done), grouped(all)) }</b><span class="muted">{ facts.join(" · ") }</span></p>
            <p class="last-hand">
                <span class="muted">{ lang.last_deal() }</span>
                { for driver.run.last_cards().chunks(5).map(|hand| card_chips(hand, lang)) }
            </p>
            <p class="unseen" role="status">{ announcement }</p>
        </div>
    }
}

pub fn settings(navigator: &Navigator, plan: &Plan, lang: Lang) -> Html {
    let precision = |width: Option<HalfWidth>| {
        width.map_or(lang.no_precision(), |it| {
            format!(
                "±{}%",
                format::decimal(it.0 * 100.0, 3).trim_end_matches('0').trim_end_matches('.')
            )
        })
    };
    let fields = html! {
        <>
            <div class="fields">
                { number_setting(navigator, "trials", lang.trials(), plan.trials) }
                { choice_setting(navigator, "precision", lang.stop_at_precision(), precision) }
                { number_setting(navigator, "seed", lang.seed(), plan.seed) }
                { number_setting(navigator, "workers", lang.workers(), plan.workers) }
            </div>
            <p class="muted">{ lang.seed_help() }</p>
        </>
    };
    folded(lang.run_settings(), format!("{} {}", lang.seed(), plan.seed), fields)
}
