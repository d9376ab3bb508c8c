//! The lessons, step by step.

use niu24::link::{Guess, Lang, paths};
use niu24::parts::simulation::RunAction;
use niu24::screens::lessons::{Action, LESSONS, Lessons, Phase, Place, Words};

use crate::browser::Tab;
use crate::dice::Dice;
use crate::simulation::{driver, simulation};

fn phase(tab: &Tab) -> Phase {
    tab.screen::<Lessons>().phase()
}

fn script(lesson: usize) -> Vec<Words> {
    let tab = Tab::visit(&format!("#/lessons?lesson={lesson}"));
    (LESSONS[lesson - 1].script)(tab.world(), Lang::En).unwrap()
}

#[test]
fn every_step_has_its_figures_and_its_right_choice() {
    let expected: [&[(&str, &str)]; 5] = [
        &[
            ("24 times as often", "comes 24 times"),
            ("6", "has 6 orders"),
            (
                "",
                "28,561 equally likely orders, and 22,615 of them make 24. That is 79.2%, not 74.8%",
            ),
            ("It rises", "80.5%: 217,817 of 270,725"),
        ],
        &[
            ("120", "divide by 120. All 658,008"),
            ("360", "other 36. Multiply the choices, and you get 360"),
            ("70 times as often", "is 630. That makes 25,200"),
            ("About 3", "196,608, which is 29.9%"),
            ("Exactly 658,008", "add up to 658,008"),
        ],
        &[
            ("", "29.9%"),
            ("Get closer", "29.9%"),
            ("10 points", "9.0 percentage"),
            ("It narrows", "2.8"),
        ],
        &[
            ("100 times", "9.0"),
            ("About 5", "About 95 of 100"),
            ("About 60", "average, 58"),
            ("700,000", "700,000"),
        ],
        &[("", "2.7%"), ("1 in 20", "4.4%"), ("", "29.9%"), ("Just as likely", "6.45%")],
    ];
    for (lesson, expected) in (1..).zip(expected) {
        let (script, steps) = (script(lesson), LESSONS[lesson - 1].steps);
        assert_eq!([script.len(), steps.len()], [expected.len() + 2; 2]);
        let guessed = steps.iter().zip(&script).filter(|(step, _)| step.picture.takes_guess());
        assert!(
            guessed
                .clone()
                .all(|(step, it)| step.picture.takes_percentage() == it.choices.is_none())
        );
        for (Words { choices, answer, .. }, (right, figures)) in
            guessed.map(|it| it.1).zip(expected)
        {
            assert_eq!(choices.as_ref().map_or("", |it| &it.names[it.right]), *right);
            assert!(answer.contains(figures), "{answer}");
        }
    }
}

#[test]
fn one_key_goes_through_every_lesson_and_no_answer_shows_before_its_guess() {
    let mut tab = Tab::visit("#/lessons?lesson=1");
    tab.act(Action::Run(RunAction::Present(true)));
    for (lesson, step) in (1..)
        .zip(&LESSONS)
        .flat_map(|(it, lesson)| (1..=lesson.steps.len()).map(move |step| (it, step)))
    {
        assert_eq!(tab.address(), format!("#/lessons?lesson={lesson}&step={step}&present=1"));
        if !LESSONS[lesson - 1].steps[step - 1].picture.takes_guess() {
            tab.act(Action::Forward);
            continue;
        }
        assert_eq!((phase(&tab), driver(&tab).trials()), (Phase::Guessing, 0));
        let exact = |tab: &Tab| simulation(tab).charted().unwrap().1.exact;
        let has_run = LESSONS[lesson - 1].steps[step - 1].picture.trials().is_some();
        assert!(!has_run || exact(&tab).is_none());
        tab.act(Action::Forward);
        if has_run {
            assert_eq!((phase(&tab), exact(&tab)), (Phase::Dealing, None));
            tab.act(Action::Forward);
        }
        assert_eq!(phase(&tab), Phase::Answered);
        if let Some(exact) = exact(&tab).filter(|_| has_run) {
            let row = simulation(&tab).charted().unwrap().1;
            let estimate = driver(&tab).run.tally().estimate(&row.outcomes).unwrap();
            assert!(estimate.errors_from(exact.to_f64()).unwrap().abs() < 4.0, "{lesson}.{step}");
        }
        tab.act(Action::Forward);
    }
    assert_eq!((tab.address(), simulation(&tab).classroom.is_presenting), ("#/lessons", false));
}

#[test]
fn a_step_keeps_its_guess_and_its_cards_through_a_reload_and_back() {
    let mut tab = Tab::visit("#/lessons?lesson=3&step=2");
    tab.act(Action::Run(RunAction::Guess(Guess::read("50"))));
    tab.act(Action::Forward);
    tab.act(Action::Run(RunAction::Guess(Guess::read("30"))));
    tab.act(Action::Forward);
    let seen =
        |tab: &Tab| (phase(tab), tab.param("guess").unwrap(), driver(tab).run.tally().clone());
    let before = seen(&tab);
    assert_eq!((before.0, &*before.1), (Phase::Answered, "50"));
    tab.reload();
    tab.finish_work();
    assert_eq!(seen(&tab), before);
    tab.act(Action::Forward);
    tab.act(Action::Choose(1));
    assert_eq!(tab.address(), "#/lessons?lesson=3&step=3&choice=2");
    tab.travel(-1);
    tab.finish_work();
    assert_eq!(seen(&tab), before);
    assert_eq!(tab.app.link_to_share().unwrap().to_string(), "#/lessons?lesson=3&step=2");

    tab.act(Action::Forward);
    tab.act(Action::Back);
    assert_eq!((phase(&tab), driver(&tab).run.tally()), (Phase::Answered, &before.2));
    assert_eq!(tab.param("guess").as_deref(), Some("50"));
    tab.act(Action::DealAgain);
    tab.act(Action::Forward);
    assert!(phase(&tab) == Phase::Answered && *driver(&tab).run.tally() != before.2);
}

#[test]
fn a_link_to_a_step_that_is_not_there_says_so() {
    for (query, address) in
        [("lesson=6", "#/lessons"), ("lesson=1&step=7", "#/lessons?lesson=1&step=1")]
    {
        let tab = Tab::visit(&format!("#/lessons?{query}"));
        assert_eq!((tab.world().link_errors.len(), tab.address()), (1, address));
    }
}

#[test]
fn going_back_to_the_list_ends_the_presentation() {
    let mut tab = Tab::visit("#/lessons");
    tab.act(Action::Open(Some(Place { lesson: 1, step: 0 })));
    tab.act(Action::Run(RunAction::Present(true)));
    tab.travel(-1);
    tab.act(Action::Open(Some(Place { lesson: 1, step: 0 })));
    assert_eq!(tab.address(), "#/lessons?lesson=2&step=1");
}

#[test]
fn any_taps_leave_a_link_that_reads_back_with_one_kind_of_guess() {
    let mut dice = Dice::new(5);
    let mut tab = Tab::visit("#/lessons?lesson=3");
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..80 {
        let place = Place { lesson: 1 + dice.below(5), step: dice.below(6) };
        let guess = Action::Run(RunAction::Guess(Guess::read("40")));
        let others =
            [Action::Open(Some(place)), Action::Back, Action::Choose(dice.below(4)), guess];
        tab.act(if dice.flag() { Action::Forward } else { dice.pick(&others) });
        if dice.below(6) == 0 {
            tab.travel(-1);
        }
        let friend = Tab::visit(tab.address());
        assert_eq!((friend.address(), &friend.world().link_errors[..]), (tab.address(), &[][..]));
        let unwanted = if tab.screen::<Lessons>().takes_percentage() { "choice" } else { "guess" };
        assert_eq!(tab.param(unwanted), None);
        seen.insert((tab.param("lesson"), tab.param("step")));
    }
    assert!(seen.len() > 8, "{seen:?}");
}

#[test]
fn the_browsers_back_keeps_the_next_steps_answer() {
    let mut tab = Tab::visit("#/lessons?lesson=5");
    while phase(&tab) != Phase::Guessing || tab.param("step").unwrap() == "1" {
        tab.act(Action::Forward);
    }
    tab.act(Action::Forward);
    let answered = tab.address().to_owned();
    tab.travel(-1);
    tab.act(Action::Forward);
    assert_eq!((tab.address(), phase(&tab)), (&*answered, Phase::Answered));
}

#[test]
fn a_finished_lesson_makes_way_for_the_list() {
    for (step, is_left) in [(2, false), (LESSONS[0].steps.len(), true)] {
        let mut tab = Tab::visit(&format!("#/lessons?lesson=1&step={step}"));
        tab.show(paths::HOME);
        tab.show(paths::LESSONS);
        assert_eq!(tab.screen::<Lessons>().current().is_none(), is_left);
    }
}
