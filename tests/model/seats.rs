//! People who come, move and go during an evening.

use niu24::book::{BookEdit, NameProblem, Presence, Succession};
use niu24::screens::score::Action;
use niu24::world::{Draft, Event, PageEvent};

use crate::family::{book, edit, play, start, totals};

#[test]
fn a_latecomer_takes_hands_and_the_bank_in_the_seat_that_they_are_given() {
    let mut tab = start("standard", "a b c");
    edit(&mut tab, BookEdit::Succession(Succession::Rotates));
    play(&mut tab, "niu1 niu2 niu3");
    tab.act(Action::AddPlayer("late".into()));
    edit(&mut tab, BookEdit::Seat(3, 2));
    play(&mut tab, "niu1 niu2 niu10 none");
    assert_eq!((totals(&tab), book(&tab).banker()), (vec![-3, 0, 0, 3], 3));
    tab.act(Action::NewBook);
    let names: Vec<_> = book(&tab).players.iter().map(|it| &*it.name).collect();
    assert_eq!(names, ["a", "b", "late", "c"]);
}

#[test]
fn a_change_of_seats_leaves_each_half_entered_hand_with_its_player() {
    let mut tab = start("standard", "a b c");
    play(&mut tab, "niu9 niu10");
    edit(&mut tab, BookEdit::Seat(2, 0));
    play(&mut tab, "none");
    assert_eq!((book(&tab).rounds[0].banker, totals(&tab)), (0, vec![-1, 3, -2]));
}

#[test]
fn a_fixed_banker_gets_the_bank_back_after_sitting_out() {
    let mut tab = start("standard", "a b c");
    play(&mut tab, "niu1 niu2 niu3");
    edit(&mut tab, BookEdit::Presence(0, Presence::SittingOut));
    play(&mut tab, "niu1 niu2 niu1 niu2");
    edit(&mut tab, BookEdit::Presence(0, Presence::Playing));
    assert_eq!((book(&tab).rounds[2].banker, book(&tab).banker()), (1, 0));
}

#[test]
fn the_bank_may_pass_when_the_banker_has_no_niu() {
    let mut tab = start("standard", "a b c");
    edit(&mut tab, BookEdit::Succession(Succession::NoNiu));
    let bankers = ["niu1 none niu10", "none niu1 niu10", "niu2 none niu1"].map(|hands| {
        play(&mut tab, hands);
        book(&tab).banker()
    });
    assert_eq!(bankers, [0, 1, 2]);
}

#[test]
fn names_that_would_be_read_as_one_are_refused_and_long_ones_are_told_apart() {
    let mut tab = start("standard", "Ann Bo");
    for name in ["Auntie Margaret Tan", "Auntie Margaret Lim"] {
        tab.act(Action::AddPlayer(name.into()));
    }
    for twin in ["ann", "Ａnn", "A nn", "Ann\u{200b}"] {
        assert_eq!(book(&tab).name_problem(twin, Some(1)), Some(NameProblem::Taken), "{twin}");
    }
    assert_eq!(book(&tab).name_problem("ANN", Some(0)), None);
    assert_eq!([0, 2, 3].map(|it| book(&tab).telling_name(it)), ["Ann", "…Tan", "…Lim"]);
}

#[test]
fn a_new_book_can_take_back_those_who_left_and_has_none_of_the_old_ones_refused_names() {
    let mut tab = start("standard", "a b c");
    play(&mut tab, "niu1 niu2 niu3");
    edit(&mut tab, BookEdit::Presence(1, Presence::Left));
    let draft = Draft { text: "c".into(), refused_over: Some("a".into()), fold: None };
    tab.send(Event::Page(PageEvent::Draft("name1".into(), Some(draft))));
    tab.act(Action::NewBook);
    assert_eq!((book(&tab).playing(), tab.world().page.drafts.len()), (vec![0, 2], 0));
    assert_eq!(book(&tab).named("b"), Some(1));
}
