//! Asking a question of one's own.

use std::rc::Rc;

use niu24::link::{Guess, Lang, LinkError, Number, paths};
use niu24::niu::{HandType, Variant};
use niu24::parts::simulation::{Phase, RunAction, Topic};
use niu24::questions::Question;
use niu24::screens::ask::{Action, Ask, Form, Given, Standing};
use niu24::settings::RulesAction;
use niu24::world::Event;

use crate::browser::Tab;
use crate::dice::Dice;
use crate::family::{own_rules, visit_with};
use crate::simulation::{driver, simulation};

fn ask(tab: &Tab) -> &Ask {
    tab.app.shown_screen().state().downcast_ref().unwrap()
}

fn answer(tab: &Tab) -> Option<String> {
    Some(ask(tab).question()?.answer(tab.world()).probability?.written())
}

fn in_words(tab: &Tab) -> String {
    let study = simulation(tab).study().unwrap();
    Lang::En.question(&study.subject, study.featured)
}

#[test]
fn each_link_asks_its_question() {
    for (hash, start_of_answer, words) in [
        (
            "niu/ask?outcome=none&given=repeat",
            "147456/399960",
            "“No niu” if the hand has a repeated rank?",
        ),
        ("niu/ask?outcome=none&given=ten-card", "80384/281016", "has a 10, J, Q or K?"),
        ("niu/ask?outcome=none", "196608/658008", "How likely is “No niu”?"),
        ("niu/ask?outcome=none&streak=5&deals=30", "0.04352300", "5 times in a row, in 30 deals?"),
        (
            "24/ask?outcome=unsolvable&streak=3&deals=20",
            "0.125018699",
            "an unsolvable hand at least 3",
        ),
        ("24/ask?cards=3,3,8,8", "6/6", "has 3, 3, 8 and 8?"),
        ("24/ask?times=2&deals=2", "511438225/815730721", "2 times in all"),
        ("niu/ask?total=level&deals=30", "0.03343313", "to be level after 30 rounds"),
        ("niu/ask?total=down&by=20&deals=30", "0.05092934", "down by 20 points or more"),
    ] {
        let tab = Tab::visit(&format!("#/{hash}"));
        assert_eq!(tab.world().link_errors, [], "{hash}");
        let (found, said) = (answer(&tab).unwrap(), in_words(&tab));
        assert!(
            found.starts_with(start_of_answer) && said.contains(words),
            "{hash}: {found} {said}"
        );
    }
}

#[test]
fn a_link_with_something_wrong_says_what() {
    for (query, wrong) in [
        ("streak=5&deals=1001", "deals"),
        ("given=repeat&streak=5", "streak"),
        ("outcome=solvable&given=repeat", "outcome"),
        ("streak=5&cards=K", "cards"),
        ("given=repeat&cards=5", "cards"),
        ("total=sideways", "total"),
    ] {
        let tab = Tab::visit(&format!("#/niu/ask?{query}"));
        let errors = &tab.world().link_errors;
        assert!(
            matches!(errors[..], [LinkError::Param { name, .. }] if name == wrong),
            "{errors:?}"
        );
        assert!(answer(&tab).is_some());
    }
}

#[test]
fn an_impossible_condition_has_no_run_until_the_rules_allow_it() {
    let mut tab = Tab::visit("#/niu/ask?rules=forty&outcome=none&cards=K&run=1");
    assert!(!ask(&tab).question().unwrap().is_possible() && simulation(&tab).driver().is_none());
    tab.act(Action::HouseRules(RulesAction::Choose(Variant::Standard.rules())));
    assert!(answer(&tab).is_some());
}

#[test]
fn a_suit_is_not_silently_dropped_in_24() {
    assert_eq!(ask(&Tab::visit("#/24/ask?decks=1&cards=8H")).question(), None);
}

#[test]
fn a_sample_can_be_guessed_first_and_is_shared_without_the_guess() {
    let mut tab = Tab::visit("#/niu/ask");
    tab.act(Action::GuessFirst(true));
    tab.act(Action::Sample(1));
    tab.act(Action::Run(RunAction::Guess(Guess::read("10"))));
    assert_eq!((driver(&tab).phase, tab.param("guess")), (Phase::Idle, Some("10".into())));
    let shared = tab.app.link_to_share().unwrap();
    assert_eq!((shared.get("hide"), shared.get("guess")), (Some("1"), None));
}

#[test]
fn an_answer_that_is_revealed_gives_away_neither_the_next_nor_itself_to_a_friend() {
    let mut tab = Tab::visit("#/niu/ask");
    tab.act(Action::GuessFirst(true));
    tab.act(Action::Sample(1));
    tab.act(Action::Run(RunAction::HideExact(false)));
    assert_eq!(tab.app.link_to_share().unwrap().get("hide"), Some("1"));
    tab.act(Action::Sample(2));
    assert_eq!(simulation(&tab).charted().unwrap().1.exact, None);
    tab.act(Action::GuessFirst(false));
    assert_eq!(tab.app.link_to_share().unwrap().get("hide"), None);
}

#[test]
fn a_sample_runs_at_once_under_ones_own_rules_and_throws_deals_away() {
    let mut tab = visit_with(Variant::Gnau, "#/niu/ask");
    assert!(simulation(&tab).study().is_none());
    tab.act(Action::Sample(0));
    assert_eq!((tab.param("rules").unwrap(), driver(&tab).phase), ("gnau".into(), Phase::Running));
    tab.act(Action::Run(RunAction::Pause));
    tab.act(Action::Run(RunAction::Step(1000)));
    // About half of all hands from 52 cards have a repeated rank.
    assert!((900..1200).contains(&driver(&tab).run.tally().counts[Question::THROWN_AWAY]));
    tab.act(Action::Run(RunAction::Export));
    assert!(tab.saved_files[0].contains(&format!("\n{},none,", driver(&tab).trials())));
}

#[test]
fn a_new_question_waits_for_a_new_guess() {
    let mut tab = Tab::visit("#/niu/ask?outcome=none&streak=5&hide=1&guess=10");
    assert_eq!(tab.param("guess").as_deref(), Some("10"));
    tab.act(Action::Number(Number::Streak, Some(4)));
    assert_eq!((tab.param("guess"), driver(&tab).phase), (None, Phase::Idle));
    assert_eq!(simulation(&tab).charted().unwrap().1.exact, None);
}

#[test]
fn a_hidden_answer_is_not_given_away_by_the_chance_without_the_condition() {
    let mut tab = Tab::visit("#/24/ask?n=5&ranks=4&given=repeat&hide=1");
    assert_eq!(simulation(&tab).study().unwrap().reference, None);
    tab.act(Action::Run(RunAction::HideExact(false)));
    let (_, unconditional) = simulation(&tab).study().unwrap().reference.unwrap();
    assert_eq!(Some(unconditional.to_string()), answer(&tab));
}

#[test]
fn a_chance_too_small_to_chart_is_not_called_zero() {
    let tab = Tab::visit("#/niu/ask?outcome=four-kind&streak=100&deals=100");
    let extreme = simulation(&tab).study().unwrap().extreme.unwrap();
    assert_eq!(Lang::En.extreme(extreme), ("≈ 0%".into(), "under 1 in 10³²⁵".into()));
}

fn random_action(dice: &mut Dice) -> Action {
    let number = dice.pick(&[Number::Streak, Number::Times, Number::Deals, Number::Points]);
    let topics = [Topic::Unsolvable, Topic::AnyNiu, Topic::Category(HandType::FiveFace)];
    let actions = [
        Action::Sample(dice.below(5)),
        Action::Form(dice.pick(&[Form::Given, Form::InARow, Form::InAll, Form::Total])),
        Action::Outcome(dice.pick(&topics)),
        Action::Given(dice.pick(&[Given::Repeat, Given::NoRepeat, Given::TenCard, Given::Cards])),
        Action::Cards(dice.pick(&["", "K", "3 8", "5♠ 5", "1 2 3 4 5", "what"]).into()),
        Action::Standing(dice.pick(&[Standing::Level, Standing::Ahead, Standing::Down])),
        Action::Number(number, dice.pick(&[None, Some(0), Some(1), Some(7), Some(40)])),
        Action::HouseRules(RulesAction::Choose(
            dice.pick(&[Variant::Forty, Variant::Standard]).rules(),
        )),
        Action::Run(dice.pick(&[
            RunAction::Pin,
            RunAction::Compare,
            RunAction::Step(3),
            RunAction::HideExact(true),
        ])),
    ];
    dice.pick(&actions)
}

#[test]
fn whatever_is_asked_comes_back_by_its_link_and_after_a_reload() {
    for path in [paths::ASK_24, paths::ASK_NIU] {
        let mut dice = Dice::new(3);
        let mut tab = visit_with(Variant::Gnau, &format!("#/{path}?rules=plain"));
        let mut answers = std::collections::BTreeSet::new();
        for _ in 0..60 {
            tab.act(random_action(&mut dice));
            let asked = (ask(&tab).question(), answer(&tab));
            let friend = Tab::visit(tab.address());
            assert_eq!((ask(&friend).question(), answer(&friend)), asked, "{}", tab.address());
            assert_eq!(friend.world().link_errors, []);
            if dice.below(5) == 0 {
                tab.reload();
                tab.finish_work();
                assert_eq!((ask(&tab).question(), answer(&tab)), asked);
            }
            answers.insert(asked.1);
        }
        assert!(answers.len() > 8, "{answers:?}");
        assert_eq!(own_rules(&tab).chosen, Some(Variant::Gnau.rules()));
    }
}

#[test]
fn stop_does_not_hold_up_the_next_question_that_needs_the_same_count() {
    let mut tab = Tab::visit("#/niu/ask");
    tab.send(Event::Act(Rc::new(Action::Form(Form::Total))));
    let counting = tab.world().unfinished_job().expect("one round is being counted");
    tab.after_a_while(Event::StopJob(counting.worker));
    assert_eq!(answer(&tab), None);
    tab.act(Action::Number(Number::Deals, Some(3)));
    assert!(answer(&tab).is_some());
}
