//! The simulation's driver and pool: the same tallies, however the run is treated.

use niu24::link::{Pace, Page};
use niu24::model::simulation::{Driver, Phase, RunAction};
use niu24::model::{Action, Event};
use niu24::twenty_four::SolvableExperiment;

use crate::browser::Tab;

const REPLAY: &str = "#/24/odds?seed=7&trials=300000";
/// From `tests/fixtures/replay.tsv`.
const REPLAY_HITS: u64 = 237_856;

fn driver(tab: &Tab) -> &Driver {
    crate::screen::simulation(&tab.app).unwrap().driver().unwrap()
}

fn run(tab: &mut Tab, action: RunAction) {
    tab.send(Event::Act(Action::Run(action)));
}

fn run_out(tab: &mut Tab) -> u64 {
    run(tab, RunAction::Start);
    while driver(tab).phase != Phase::Done {
        tab.after_a_while(Event::Tick);
    }
    driver(tab).run.tally().hits(&[SolvableExperiment::SOLVABLE])
}

#[test]
fn watching_takes_a_second_for_each_power_of_ten() {
    let mut tab = Tab::visit(REPLAY);
    run(&mut tab, RunAction::Start);
    for trials in [10, 100, 1000] {
        tab.after_a_while(Event::Tick);
        assert_eq!(driver(&tab).trials(), trials);
    }
    assert_eq!(run_out(&mut tab), REPLAY_HITS);
}

#[test]
fn a_worker_never_has_more_than_two_batches_waiting() {
    let mut tab = Tab::visit(&format!("{REPLAY}&pace=max&workers=3"));
    let before = tab.busy_workers();
    run(&mut tab, RunAction::Start);
    (0..20).for_each(|_| tab.send(Event::Tick));
    assert_eq!(tab.busy_workers(), before + 3);
    assert_eq!(tab.workers.iter().map(|worker| worker.jobs.len()).max(), Some(2));
}

#[test]
fn a_pause_holds_against_late_batches_and_the_run_ends_the_same() {
    let mut tab = Tab::visit(REPLAY);
    tab.act(Action::Run(RunAction::Step(100)));
    run(&mut tab, RunAction::Pace(Pace::Max));
    run(&mut tab, RunAction::Start);
    run(&mut tab, RunAction::Pause);
    tab.finish_work();
    assert_eq!(driver(&tab).trials(), 100);
    assert_eq!(run_out(&mut tab), REPLAY_HITS);
}

#[test]
fn a_failed_worker_pauses_the_run_with_its_tallies() {
    let mut tab = Tab::visit(REPLAY);
    tab.act(Action::Run(RunAction::Step(100)));
    run(&mut tab, RunAction::Start);
    tab.send(Event::Worker(tab.workers.last().unwrap().id, None));
    assert_eq!(
        (driver(&tab).phase, driver(&tab).has_failed, driver(&tab).trials()),
        (Phase::Paused, true, 100)
    );
    assert_eq!(run_out(&mut tab), REPLAY_HITS);
}

#[test]
fn a_run_rests_while_another_screen_is_shown() {
    let mut tab = Tab::visit(&format!("{REPLAY}&run=1"));
    tab.after_a_while(Event::Tick);
    tab.show(Page::Solve);
    assert_eq!((tab.busy_workers(), tab.app.wait_ms()), (0, None));
    tab.travel(-1);
    assert_eq!((driver(&tab).phase, driver(&tab).trials()), (Phase::Paused, 10));
    assert_eq!(run_out(&mut tab), REPLAY_HITS);
}

#[test]
fn the_csv_has_each_outcome_once_at_each_checkpoint() {
    let mut tab = Tab::visit("#/niu/odds?rules=forty&seed=1");
    tab.act(Action::Run(RunAction::Step(1)));
    tab.act(Action::Run(RunAction::Export));
    let outcomes: Vec<_> =
        tab.saved_files[0].lines().skip(1).map(|row| row.split(',').nth(1).unwrap()).collect();
    assert_eq!(
        outcomes.join(" "),
        "four-kind three-kind niu10 niu9 niu8 niu7 niu6 niu5 niu4 niu3 niu2 niu1 none niu8-9 niu1-7"
    );
}
