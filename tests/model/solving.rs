//! Solve and Every hand: picking, typing, links, and what is remembered.

use niu24::cards::TypedCard;
use niu24::link::{Language, LinkError, Number, Page};
use niu24::model::twenty_four::{HandsAction, SolveAction};
use niu24::model::{Action, Event, Field, Fold, Key, List, PracticeEdit, Spot};
use niu24::twenty_four::{Faces, Level};

use crate::browser::Tab;

const TARGET: Field = Field::Number(Number::Target);

fn pick(tab: &mut Tab, ranks: &[u16]) {
    ranks.iter().for_each(|&rank| {
        tab.act(Action::Solve(SolveAction::Key(Key::Card(TypedCard::new(rank, None).unwrap()))))
    });
}

fn has_verdict(tab: &Tab) -> bool {
    tab.app.screens.solve.answer(&tab.app.world).report.is_some()
}

#[test]
fn a_hand_is_picked_as_one_step_and_judged_when_it_is_whole() {
    let mut tab = Tab::visit("");
    let dealt = tab.address().to_owned();
    pick(&mut tab, &[13]);
    tab.reload();
    pick(&mut tab, &[12, 2]);
    assert!(!has_verdict(&tab));
    pick(&mut tab, &[2]);
    assert_eq!((tab.app.text(Field::Cards), has_verdict(&tab)), ("K Q 2 2".into(), true));
    pick(&mut tab, &[5]);
    assert_eq!(tab.app.text(Field::Cards), "5");
    tab.travel(-2);
    assert_eq!(tab.address(), dealt);
}

#[test]
fn only_its_setting_changes_how_many_cards_are_dealt() {
    let mut tab = Tab::visit("");
    pick(&mut tab, &[4, 6]);
    tab.act(Action::Solve(SolveAction::Key(Key::Toggle)));
    assert!(has_verdict(&tab));
    tab.act(Action::Solve(SolveAction::Deal));
    assert_eq!(tab.app.screens.solve.entry.cards().len(), 4);
    tab.act(Action::Solve(SolveAction::Size(5)));
    tab.enter(Field::Cards, "4 6");
    tab.act(Action::Solve(SolveAction::Deal));
    assert_eq!(tab.app.screens.solve.entry.cards().len(), 5);
}

#[test]
fn a_link_deals_as_many_cards_as_it_has() {
    let mut tab = Tab::visit("#/24?cards=1,2,3,4,5");
    tab.act(Action::Solve(SolveAction::Deal));
    assert_eq!(tab.app.screens.solve.entry.cards().len(), 5);
}

#[test]
fn a_larger_hand_is_corrected_on_the_keypad() {
    let mut tab = Tab::visit("");
    tab.enter(Field::Cards, "1 2 3 4 5");
    tab.act(Action::Solve(SolveAction::Key(Key::RemoveLast)));
    tab.reload();
    pick(&mut tab, &[6]);
    assert_eq!(tab.app.text(Field::Cards), "A 2 3 4 6");
    pick(&mut tab, &[3, 3, 8, 8]);
    assert_eq!((tab.app.text(Field::Cards), has_verdict(&tab)), ("3 3 8 8".into(), true));
}

#[test]
fn refused_cards_leave_no_verdict_and_back_brings_the_old_hand() {
    let mut tab = Tab::visit("#/24?cards=3,3,8,8");
    tab.enter(Field::Cards, "3 3 x 8");
    assert_eq!((has_verdict(&tab), tab.app.text(Field::Cards)), (false, "3 3 x 8".into()));
    tab.travel(-1);
    assert_eq!(tab.app.text(Field::Cards), "3 3 8 8");
}

#[test]
fn a_target_typed_after_the_cards_is_heeded() {
    let mut tab = Tab::visit("");
    tab.enter(Field::Cards, "2 3 6 9 = 36");
    assert_eq!(tab.address(), "#/24?cards=2,3,6,9&target=36");
    tab.enter(TARGET, "24");
    assert_eq!(tab.app.text(Field::Cards), "2 3 6 9");
    tab.enter(Field::Cards, "2 3 6 9 = 1000000");
    assert!(tab.app.screens.solve.entry.error().is_some());
}

#[test]
fn a_number_is_applied_once_by_enter_by_leaving_or_by_a_press() {
    let (enter, leave) = (Event::Enter(TARGET, "36".into()), Event::Leave(TARGET));
    for events in
        [vec![enter, leave.clone()], vec![leave], vec![Event::Act(Action::SwitchLanguage)]]
    {
        let mut tab = Tab::visit("");
        tab.type_in(TARGET, "3");
        tab.after_a_while(Event::Tick);
        tab.type_in(TARGET, "36");
        events.into_iter().for_each(|event| tab.send(event));
        assert_eq!((tab.param("target"), tab.history.len()), (Some("36".into()), 2));
    }
}

#[test]
fn a_refused_number_stays_in_its_field_and_in_view() {
    let mut tab = Tab::visit("#/24?target=36");
    tab.enter(TARGET, "2.5");
    tab.reload();
    assert!(tab.app.is_refused(TARGET) && tab.app.world.is_open(Fold::Rules));
    assert_eq!((tab.app.text(TARGET), tab.param("target")), ("2.5".into(), Some("36".into())));
    tab.enter(TARGET, " ");
    assert_eq!((tab.app.text(TARGET), tab.app.is_refused(TARGET)), ("24".into(), false));
}

#[test]
fn only_ones_own_edits_are_remembered_and_only_for_a_bare_link() {
    let mut tab = Tab::visit("#/24/play?faces=ten&target=30");
    tab.enter(TARGET, "36");
    tab.act(Action::EditPractice(PracticeEdit::Level(Some(Level::Hard))));
    tab.travel(-2);
    let practice = tab.beside("#/24/play").app.world.settings.practice;
    assert_eq!(
        (practice.rules.target(), practice.rules.faces(), practice.level),
        (36, Faces::Rank, Some(Level::Hard))
    );
    assert_eq!(tab.beside("").param("target").unwrap(), "36");
    assert_eq!(
        tab.beside("#/24/worksheet?seed=1").address(),
        "#/24/worksheet?target=24&seed=1&lang=en"
    );
}

#[test]
fn every_screen_is_as_it_was_left() {
    let mut tab = Tab::visit("");
    let visit_all = |tab: &mut Tab| {
        Page::ALL.map(|page| {
            tab.show(page);
            tab.address().to_owned()
        })
    };
    let first = visit_all(&mut tab);
    assert_eq!(visit_all(&mut tab), first);
    tab.reload();
    assert_eq!(visit_all(&mut tab), first);
}

#[test]
fn back_returns_to_the_same_rows() {
    let mut tab = Tab::visit("#/24/hands");
    tab.act(Action::Hands(HandsAction::Turn(3)));
    assert_eq!(tab.scrolled_to, Some(Spot::List(List::Hands)));
    let entry = tab.app.screens.hands.rows(&tab.app.world).nth(150).unwrap();
    tab.act(Action::Follow(tab.app.screens.solve.link_with(entry.hand, &tab.app.world)));
    assert_eq!((tab.app.page, tab.scrolled_to), (Page::Solve, Some(Spot::Top)));
    tab.travel(-1);
    assert_eq!(tab.app.screens.hands.paging().shown(), 150..200);
    assert_eq!(tab.beside(tab.address()).app.screens.hands.paging().shown(), 150..200);
    tab.enter(Field::Cards, "8");
    assert_eq!(tab.app.screens.hands.paging().page, 0);
}

#[test]
fn back_does_not_undo_a_change_of_language_but_a_link_can() {
    let mut tab = Tab::visit("#/24?lang=en");
    tab.show(Page::Play);
    tab.act(Action::SwitchLanguage);
    tab.travel(-1);
    tab.reload();
    assert_eq!((tab.app.language(), tab.param("lang")), (Language::Chinese, Some("zh".into())));
    tab.follow("#/niu?lang=en");
    assert_eq!(
        (tab.app.language(), tab.beside("").app.language()),
        (Language::English, Language::Chinese)
    );
}

#[test]
fn no_part_of_a_link_is_ignored_without_a_word() {
    let tab = Tab::visit("#/24/odds?outcome=zzz");
    assert!(matches!(&tab.app.world.link_errors[..], [LinkError::Param { name: "outcome", .. }]));
    let tab = Tab::visit("#/24/hands?has=1,2,3,4,5");
    assert!(tab.app.screens.hands.has_too_many(&tab.app.world));
    let tab = Tab::visit("#/24/hands?n=6&show=fractions");
    assert!(tab.app.screens.hands.ignores_filter(&tab.app.world));
}
