//! The simulation's driver and pool: the same tallies, however the run is treated.

use std::rc::Rc;

use niu24::jobs::MOST_SEARCHING_WORKERS;
use niu24::link::{Number, Pace, paths};
use niu24::niu::HandType;
use niu24::parts::known_hand::HandAction;
use niu24::parts::simulation::{Driver, Phase, RunAction, Simulation, Topic};
use niu24::screens::niu_odds;
use niu24::screens::odds::{self, Odds};
use niu24::settings::{HouseEdit, RulesAction};
use niu24::twenty_four::{self, Deal, Decks, Rules, SolvableExperiment};
use niu24::world::{Draft, Event, PageEvent, Spot, Status};

use crate::browser::{Profile, Tab};

const REPLAY: &str = "#/24/odds?seed=7&trials=300000";
/// From `tests/fixtures/replay.tsv`.
const REPLAY_HITS: u64 = 237_856;

pub fn simulation(tab: &Tab) -> &Simulation {
    tab.app.shown_screen().simulation().unwrap()
}

pub fn driver(tab: &Tab) -> &Driver {
    simulation(tab).driver().unwrap()
}

fn event(tab: &Tab, action: RunAction) -> Event {
    if niu24::link::paths::is_niu(tab.app.route().path) {
        Event::Act(Rc::new(niu_odds::Action::Run(action)))
    } else {
        Event::Act(Rc::new(odds::Action::Run(action)))
    }
}

/// Acts on the odds page of either game, and waits for the work that follows.
pub fn act(tab: &mut Tab, action: RunAction) {
    tab.after_a_while(event(tab, action));
}

/// Leaves the work that follows undone.
pub fn run(tab: &mut Tab, action: RunAction) {
    tab.send(event(tab, action));
}

pub fn run_out(tab: &mut Tab) -> u64 {
    run(tab, RunAction::Start);
    while driver(tab).phase != Phase::Done {
        tab.after_a_while(Event::Tick);
    }
    driver(tab).run.tally().hits(&[SolvableExperiment::SOLVABLE])
}

#[test]
fn watching_leaves_time_to_read_the_first_hands() {
    let mut tab = Tab::visit(REPLAY);
    act(&mut tab, RunAction::Start);
    let mut each_second = || {
        tab.after_a_while(Event::Tick);
        driver(&tab).trials()
    };
    assert_eq!([(); 11].map(|()| each_second()), [1, 2, 3, 3, 4, 5, 7, 10, 26, 68, 215]);
    assert_eq!(run_out(&mut tab), REPLAY_HITS);
}

#[test]
fn the_trials_of_a_worker_that_ends_silently_go_to_another() {
    let mut tab = Tab::visit(REPLAY);
    run(&mut tab, RunAction::Step(1));
    tab.workers.last_mut().unwrap().jobs.clear();
    tab.after_a_while(Event::Tick);
    assert_eq!(
        (driver(&tab).stalled_ms(tab.now), tab.app.wait_ms().is_some()),
        (Some(1000.0), true)
    );
    (0..5).for_each(|_| tab.after_a_while(Event::Tick));
    assert_eq!((driver(&tab).trials(), driver(&tab).stalled_ms(tab.now)), (1, None));
    assert_eq!(run_out(&mut tab), REPLAY_HITS);
}

#[test]
fn a_run_that_is_lengthened_is_the_longer_run() {
    let mut tab = Tab::visit("#/24/odds?seed=7&trials=30000");
    run_out(&mut tab);
    run(&mut tab, RunAction::Lengthen);
    assert_eq!((driver(&tab).trials(), run_out(&mut tab)), (30_000, REPLAY_HITS));
}

#[test]
fn another_row_or_multiplier_keeps_a_finished_run_and_its_link_replays_it() {
    let mut tab = Tab::visit("#/niu/odds?seed=1&precision=0.001&pace=max&run=1");
    let finished = driver(&tab).run.tally().clone();
    act(&mut tab, RunAction::Chart(Topic::Category(HandType::None)));
    let edit = RulesAction::Edit(HouseEdit::Multiplier(HandType::Niu10, 9));
    tab.act(niu_odds::Action::Hand(HandAction::Rules(edit)));
    assert_eq!((driver(&tab).phase, driver(&tab).run.tally()), (Phase::Done, &finished));
    assert_eq!(driver(&tab.beside(&format!("{}&run=1", tab.address()))).run.tally(), &finished);
}

#[test]
fn a_precision_is_met_only_on_enough_hits_and_running_out_is_not_meeting_it() {
    let rare = "#/niu/odds?seed=1&outcome=four-kind&precision=0.001&pace=max";
    // Twenty hits at 360 in 658,008.
    assert_eq!(simulation(&Tab::visit(rare)).expected_trials(), 36_556);
    let tab = Tab::visit(&format!("{rare}&run=1"));
    assert!(
        driver(&tab).is_precise()
            && driver(&tab).run.tally().hits(&[HandType::FourKind.index()]) >= 20
    );
    let tab = Tab::visit(&format!("{rare}&run=1&trials=5000"));
    assert_eq!((driver(&tab).phase, driver(&tab).is_precise()), (Phase::Done, false));
    let certain = Tab::visit("#/niu/odds?cards=2,3,5,9,10&precision=0.01&pace=max&run=1");
    assert_eq!((driver(&certain).trials(), driver(&certain).is_precise()), (1_000_000, true));
}

#[test]
fn start_leads_to_a_refused_number_and_does_not_run_with_the_old_one() {
    let mut tab = Tab::visit(REPLAY);
    let refused = Draft { text: "0".into(), refused_over: Some("300000".into()), fold: None };
    tab.send(Event::Page(PageEvent::Draft(Number::Trials.param().into(), Some(refused))));
    run(&mut tab, RunAction::Start);
    assert_eq!((driver(&tab).phase, tab.scrolled_to), (Phase::Idle, Some(Spot::Refusal)));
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
    act(&mut tab, RunAction::Step(100));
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
    act(&mut tab, RunAction::Step(100));
    run(&mut tab, RunAction::Start);
    let dealing = tab.workers.iter().find(|it| !it.is_dismissed && !it.jobs.is_empty()).unwrap();
    tab.send(Event::Worker(dealing.id, None));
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
    tab.show(paths::SOLVE);
    assert_eq!((tab.busy_workers(), tab.app.wait_ms()), (0, None));
    tab.travel(-1);
    assert_eq!((driver(&tab).phase, driver(&tab).trials()), (Phase::Paused, 1));
    assert_eq!(run_out(&mut tab), REPLAY_HITS);
}

#[test]
fn the_csv_has_each_outcome_once_at_each_checkpoint() {
    let mut tab = Tab::visit("#/niu/odds?rules=forty&seed=1");
    act(&mut tab, RunAction::Step(1));
    act(&mut tab, RunAction::Export);
    let outcomes: Vec<_> =
        tab.saved_files[0].lines().skip(1).map(|row| row.split(',').nth(1).unwrap()).collect();
    assert_eq!(
        outcomes.join(" "),
        "four-kind three-kind niu10 niu9 niu8 niu7 niu6 niu5 niu4 niu3 niu2 niu1 none niu8-9 niu1-7 any-niu"
    );
}

#[test]
fn a_large_count_takes_every_core_and_stops_and_fails_as_one() {
    let mut tab = Tab::open(&Profile::default(), "#/24/odds?n=8&ranks=5", 1);
    let count = |tab: &Tab| tab.screen::<Odds>().count().unwrap().odds(tab.world());
    assert_eq!(tab.busy_workers(), 2);
    while let Some(reply) = tab.workers[0].next_reply() {
        tab.send(Event::Worker(tab.workers[0].id, Some(reply)));
    }
    assert_eq!(count(&tab).0, None);
    tab.send(Event::Worker(tab.workers[1].id, None));
    assert_eq!((count(&tab).1.unwrap().status, tab.busy_workers()), (Status::Failed, 0));
    tab.after_a_while(Event::RetryJob(count(&tab).1.unwrap().worker));
    let whole =
        twenty_four::odds(Rules::default(), Deal::new(8, 5, Decks::Endless).unwrap(), &mut |_| {});
    assert_eq!(count(&tab).0, Some(whole));
}

#[test]
fn only_a_few_workers_search_large_hands() {
    for (size, expected) in [(4, 16), (10, MOST_SEARCHING_WORKERS)] {
        let tab = Tab::visit(&format!("#/24/odds?n={size}&ranks=3&workers=16&seed=1"));
        assert_eq!(driver(&tab).plan.workers, expected);
    }
}
