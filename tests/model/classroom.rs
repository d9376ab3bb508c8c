//! A class at the odds pages: the chart's window, guessing, comparing, and many runs.

use niu24::link::{Choice, Confidence, Guess, SampleSize};
use niu24::niu::HandType;
use niu24::parts::simulation::{Phase, RunAction, Simulation, Topic, Trial};
use niu24::screens::odds::{self, Odds};
use niu24::settings::{PracticeEdit, RulesAction};
use niu24::twenty_four::{Hand, Rules, judge_answer};
use niu24::world::{Event, JobState, PageEvent, Spot, Status};

use crate::browser::Tab;
use crate::simulation::{act, driver, run, run_out, simulation};

fn look_at(tab: &mut Tab, chart: &'static str, is_in_view: bool) {
    tab.send(Event::Page(PageEvent::InView(chart, is_in_view)));
}

fn count_by_size(tab: &Tab) -> Option<JobState> {
    tab.world().work(tab.screen::<Odds>().by_size_job()).state
}

#[test]
fn each_slow_hand_comes_with_its_verdict() {
    let mut tab = Tab::visit("#/24/odds?seed=3");
    let mut solved = 0;
    for _ in 0..30 {
        act(&mut tab, RunAction::Step(1));
        let Some(Trial::Numbers(cards, 24, Some(Ok(found)))) =
            simulation(&tab).last_trial(tab.world())
        else {
            panic!()
        };
        let hand = Hand::from_cards(cards, Default::default()).unwrap();
        solved += u64::from(
            found.is_some_and(|it| judge_answer(&it.to_string(), &hand, Rules::default()).is_ok()),
        );
        assert_eq!(driver(&tab).run.tally().counts[0], solved);
    }
    let mut tab = Tab::visit("#/niu/odds?rules=standard&cards=K,5");
    act(&mut tab, RunAction::Step(1));
    let Some(Trial::Niu(verdict)) = simulation(&tab).last_trial(tab.world()) else { panic!() };
    assert_eq!(driver(&tab).run.tally().counts[verdict.hand_type().index()], 1);
}

#[test]
fn a_rare_outcome_fills_the_chart() {
    for trials in [10_000, 1_000_000] {
        let tab = Tab::visit(&format!(
            "#/niu/odds?seed=1&outcome=four-kind&trials={trials}&pace=max&run=1"
        ));
        let window = simulation(&tab).picture().unwrap().window;
        assert!((360.0 / 658_008.0..0.004).contains(&window.high), "{window:?}");
    }
}

#[test]
fn a_hand_that_is_known_charts_what_it_is() {
    let tab = Tab::visit("#/niu/odds?cards=A,A,4,4,6");
    assert_eq!(simulation(&tab).charted().unwrap().1.topic, Topic::Category(HandType::None));
}

#[test]
fn a_hidden_value_is_nowhere_until_it_is_revealed() {
    let mut tab = Tab::visit("#/24/odds?hide=1&trials=1000");
    let window = simulation(&tab).picture().unwrap().window;
    assert!(window.low < 0.0 && window.high > 1.0);
    act(&mut tab, RunAction::Guess(Guess::read("６０％")));
    run_out(&mut tab);
    assert!(simulation(&tab).study().unwrap().rows().iter().all(|(_, row)| row.exact.is_none()));
    assert!(simulation(&tab).intervals(tab.world()).is_none());
    act(&mut tab, RunAction::HideExact(false));
    assert_eq!(simulation(&tab).charted().unwrap().1.exact.unwrap().to_string(), "22615/28561");
    assert_eq!((tab.param("guess"), driver(&tab).trials()), (Some("60".into()), 1000));
}

#[test]
fn guessing_again_begins_with_an_empty_chart() {
    let mut tab = Tab::visit("#/24/odds?guess=60&seed=7&trials=1000&pace=max&run=1");
    for begin in [RunAction::TryAgain, RunAction::Step(1), RunAction::Start] {
        act(&mut tab, begin);
        assert!(driver(&tab).trials() > 0);
        act(&mut tab, RunAction::HideExact(true));
        assert_eq!((driver(&tab).phase, driver(&tab).trials()), (Phase::Idle, 0));
        assert!(!simulation(&tab).has_earlier_runs());
        assert_eq!((tab.param("guess"), tab.param("run")), (None, None));
        act(&mut tab, RunAction::Guess(Guess::read("50")));
        act(&mut tab, RunAction::HideExact(false));
    }
}

#[test]
fn a_guess_is_a_percentage() {
    for (text, written) in [
        ("0", "0"),
        ("100", "100"),
        (" 0.055 %", "0.055"),
        (".5", "0.5"),
        ("7,25", "7.25"),
        ("99.9999", "99.9999"),
    ] {
        assert_eq!(Guess::read(text).unwrap().to_string(), written);
    }
    for text in ["", ".", "%", "100.1", "-1", "+5", "1e1", "0.00001", "1/6", "99999999999"] {
        assert_eq!(Guess::read(text), None, "{text}");
    }
}

#[test]
fn trying_again_leaves_the_earlier_path_behind_and_a_replay_does_not() {
    let mut tab = Tab::visit("#/24/odds?seed=7&trials=1000&pace=max&run=1");
    let first = simulation(&tab).picture().unwrap().curve;
    act(&mut tab, RunAction::Replay);
    assert_eq!(
        (simulation(&tab).picture().unwrap().curve, simulation(&tab).has_earlier_runs()),
        (first.clone(), false)
    );
    act(&mut tab, RunAction::TryAgain);
    let picture = simulation(&tab).picture().unwrap();
    assert_ne!(picture.curve, first);
    assert_eq!((picture.earlier, tab.scrolled_to), (vec![first], Some(Spot::Element(".stage"))));
    act(&mut tab, RunAction::Compare);
    assert!(!simulation(&tab).has_earlier_runs());
}

#[test]
fn a_pinned_run_is_told_apart_in_time_and_comes_with_the_link() {
    for (page, pinned, other) in
        [("24", "22615/28561", "217817/270725"), ("niu", "42432/658008", "188800/2598960")]
    {
        let mut tab = Tab::visit(&format!("#/{page}/odds?seed=7&trials=100000"));
        run_out(&mut tab);
        act(&mut tab, RunAction::Pin);
        assert!(simulation(&tab).is_pinned_itself());
        act(&mut tab, RunAction::Compare);
        assert_ne!(driver(&tab).plan.seed, 7);
        let comparison = simulation(&tab).comparison().unwrap();
        assert_eq!((comparison.estimates.len(), comparison.gap.unwrap().is_clear), (1, false));
        assert_eq!(comparison.exact.unwrap().to_string(), pinned);
        assert_eq!(simulation(&tab).charted().unwrap().1.exact.unwrap().to_string(), other);
        run_out(&mut tab);
        assert!(simulation(&tab).comparison().unwrap().gap.unwrap().is_clear);

        let mut friend = tab.beside(tab.address());
        run_out(&mut friend);
        assert_eq!(
            simulation(&friend).picture().unwrap().pinned,
            simulation(&tab).picture().unwrap().pinned
        );
        assert!(tab.profile.storage.items.borrow().keys().all(|key| !key.contains("rules")));
    }
}

#[test]
fn intervals_cover_at_their_stated_rate_at_each_confidence() {
    const HUNDREDS: u32 = 40;
    for page in ["24", "niu"] {
        let mut tab = Tab::visit(&format!("#/{page}/odds?seed=1"));
        look_at(&mut tab, Simulation::MANY_RUNS_CHART, true);
        act(&mut tab, RunAction::SampleSize(SampleSize(10_000)));
        for confidence in Confidence::all() {
            act(&mut tab, RunAction::Confidence(confidence));
            let mut misses = 0;
            for _ in 0..HUNDREDS {
                act(&mut tab, RunAction::AnotherHundred);
                let intervals = simulation(&tab).intervals(tab.world()).unwrap();
                assert_eq!(
                    (intervals.estimates.len(), intervals.expected_misses),
                    (100, 100 - u64::from(confidence.0))
                );
                misses += intervals.misses;
            }
            let (runs, rate) = (f64::from(100 * HUNDREDS), f64::from(100 - confidence.0) / 100.0);
            let errors = (misses as f64 - runs * rate) / (runs * rate * (1.0 - rate)).sqrt();
            assert!(errors.abs() < 3.3, "{misses} misses in {runs} at {confidence:?}");
        }
    }
}

#[test]
fn a_chart_counts_only_in_view_after_the_run_and_for_long_only_if_asked() {
    let status = |tab: &Tab| count_by_size(tab).map(|it| it.status);
    let mut tab = Tab::visit("#/24/odds");
    assert_eq!((status(&tab), tab.busy_workers()), (None, 0));
    look_at(&mut tab, Odds::BY_SIZE, true);
    assert_eq!(status(&tab), Some(Status::Working(None)));
    run(&mut tab, RunAction::Start);
    assert_eq!((status(&tab), driver(&tab).phase), (None, Phase::Running));
    run(&mut tab, RunAction::Pause);
    (0..3).for_each(|_| tab.after_a_while(Event::Tick));
    assert_eq!(status(&tab), Some(Status::Postponed));
    tab.after_a_while(Event::RetryJob(count_by_size(&tab).unwrap().worker));
    (0..3).for_each(|_| tab.after_a_while(Event::Tick));
    assert_eq!(status(&tab), Some(Status::Working(None)));
    look_at(&mut tab, Odds::BY_SIZE, false);
    assert_eq!(status(&tab), None);
}

#[test]
fn two_runs_of_the_same_rules_are_never_said_to_differ() {
    let pin = "target%3D24%26seed%3D3766566215%26trials%3D100000";
    let mut tab = Tab::visit(&format!("#/24/odds?seed=3523909585&trials=100000&pin={pin}"));
    act(&mut tab, RunAction::Start);
    while driver(&tab).phase != Phase::Done {
        tab.after_a_while(Event::Tick);
        let comparison = simulation(&tab).comparison().unwrap();
        assert!(comparison.gap.is_some() && !comparison.differs());
    }
    assert_eq!(driver(&tab).trials(), 100_000);
}

fn guess(tab: &Tab) -> Option<String> {
    tab.param("guess")
}

#[test]
fn a_guess_goes_with_its_question_and_stays_through_a_reload() {
    let mut tab = Tab::visit("#/24/odds?hide=1&guess=60");
    tab.reload();
    tab.finish_work();
    assert_eq!(guess(&tab).as_deref(), Some("60"));
    tab.act(odds::Action::Rules(RulesAction::TryOut(PracticeEdit::Size(3))));
    assert_eq!(guess(&tab), None);
    tab.travel(-1);
    assert_eq!(guess(&tab).as_deref(), Some("60"));
}

#[test]
fn a_pinned_run_gives_no_hidden_answer_away() {
    let mut tab = Tab::visit("#/24/odds?trials=1000");
    run_out(&mut tab);
    act(&mut tab, RunAction::Pin);
    act(&mut tab, RunAction::HideExact(true));
    let pinned = simulation(&tab).comparison().unwrap();
    assert!(pinned.estimates.is_empty() && pinned.exact.is_none());
    assert!(simulation(&tab).picture().unwrap().pinned.is_empty());
}

#[test]
fn a_pin_is_compared_after_a_reload_and_follows_its_run() {
    let pinned_trials = |tab: &Tab| simulation(tab).classroom.pin.as_ref().unwrap().trials;
    let mut tab = Tab::visit("#/24/odds?trials=1000");
    act(&mut tab, RunAction::Step(1));
    act(&mut tab, RunAction::Pin);
    run_out(&mut tab);
    assert_eq!(pinned_trials(&tab), 1000);
    tab.reload();
    tab.finish_work();
    act(&mut tab, RunAction::Compare);
    assert_eq!((tab.param("decks").as_deref(), pinned_trials(&tab)), (Some("1"), 1000));
}

#[test]
fn any_niu_can_be_charted() {
    let tab = Tab::visit("#/niu/odds?rules=forty&outcome=any-niu&trials=1000&pace=max&run=1");
    let row = simulation(&tab).charted().unwrap().1;
    assert_eq!(row.exact.unwrap().to_string(), "461400/658008");
    let tally = driver(&tab).run.tally();
    assert_eq!(tally.hits(&row.outcomes), 1000 - tally.counts[HandType::None.index()]);
}

#[test]
fn different_questions_save_under_different_names() {
    let hashes = [
        "#/niu/odds?rules=forty&outcome=none",
        "#/niu/odds?rules=forty&deck=52&outcome=none",
        "#/niu/odds?rules=forty&cards=5&outcome=none",
        "#/niu/ask?outcome=none&given=repeat",
        "#/niu/ask?outcome=none&streak=2",
        "#/24/odds",
        "#/24/odds?target=36",
    ];
    let name = |hash| {
        let tab = Tab::visit(hash);
        simulation(&tab).study().unwrap().file_name(simulation(&tab).charted().unwrap().1.topic)
    };
    assert_eq!(std::collections::BTreeSet::from(hashes.map(name)).len(), hashes.len());
}
