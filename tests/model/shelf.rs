//! Score books are never lost: not by a tap, a second tab, a failed write or a damaged text.

use std::rc::Rc;

use niu24::book::{Book, BookEdit, PlacedRound, Player};
use niu24::niu::HandType;
use niu24::screens::score::{Action, Remark, Score};
use niu24::store::{BookId, ChangeKind, Shelf, Table, Transaction, Unusable};
use niu24::world::{Event, Moment, Notice};

use crate::browser::Tab;
use crate::family::{book, book_id, edit, join, play, start, totals};

const DAY_MS: f64 = 86_400_000.0;

fn is_in_bin(tab: &Tab, id: BookId) -> Option<bool> {
    let entry = tab.world().shelf.entries().into_iter().find(|entry| entry.id == id)?;
    Some(entry.deleted_at.is_some())
}

/// Gives a copy of the open book, filled up with its first round.
fn filled_up(tab: &Tab) -> Book {
    let rounds = vec![book(tab).rounds[0].clone(); Book::MOST_ROUNDS];
    Book { rounds: Rc::new(rounds), ..book(tab).clone() }
}

/// Puts a book on the device, as another tab would.
fn add_book(tab: &Tab, id: BookId, book: Book) {
    let mut shelf = Shelf::new(id.0, None, Vec::new());
    shelf.change(id, ChangeKind::Add { book: Box::new(book), number: None });
    tab.profile.database.run(shelf.next_transaction(0).unwrap()).unwrap();
}

#[test]
fn deleted_books_wait_in_the_bin_through_a_reload() {
    let mut tab = start("standard", "a b");
    play(&mut tab, "niu10 none");
    let first = book_id(&tab);
    tab.act(Action::NewBook);
    play(&mut tab, "none niu7");
    let second = book_id(&tab);
    tab.act(Action::DeleteBook(first));
    tab.act(Action::DeleteBook(second));
    tab.reload();
    tab.finish_work();
    assert!(tab.world().shelf.book().is_none());

    tab.act(Action::RestoreBook(first));
    assert_eq!(totals(&tab), [3, -3]);
    tab.act(Action::RestoreBook(second));
    assert_eq!(book_id(&tab), second, "a book that is brought back is opened");
    assert_eq!(totals(&tab.beside("#/niu/score?book=2")), [-2, 2]);
}

#[test]
fn the_bin_keeps_a_book_for_thirty_days() {
    let mut tab = start("standard", "a b");
    let id = book_id(&tab);
    tab.act(Action::DeleteBook(id));
    tab.now += (Transaction::DAYS_IN_BIN - 1) as f64 * DAY_MS;
    assert_eq!(is_in_bin(&tab.beside("#/niu/score"), id), Some(true));
    tab.now += 2.0 * DAY_MS;
    assert_eq!(is_in_bin(&tab.beside("#/niu/score"), id), None);
    assert!(tab.profile.database.texts.borrow().is_empty());
}

#[test]
fn two_tabs_write_one_book_even_if_neither_hears_of_the_other() {
    let mut tab = start("standard", "a b");
    let mut other = tab.beside("#/niu/score");
    play(&mut tab, "niu10 none");
    play(&mut other, "none niu7");
    play(&mut tab, "niu1 none");
    assert_eq!(totals(&tab.beside("#/niu/score")), [2, -2]);
}

#[test]
fn two_rounds_that_are_recorded_in_the_same_instant_are_both_kept() {
    let mut tab = start("standard", "a b");
    play(&mut tab, "niu10");
    let mut other = tab.beside("#/niu/score");
    tab.send(Event::Act(Rc::new(Action::Hand(HandType::None))));
    other.send(Event::Act(Rc::new(Action::Hand(HandType::Niu1))));
    tab.finish_work();
    other.finish_work();
    assert_eq!(totals(&tab.beside("#/niu/score")), [6, -6]);
}

#[test]
fn a_round_counts_once_wherever_a_reload_cuts_in() {
    for reload in [Tab::reload, Tab::reload_before_the_reply] {
        let mut tab = start("standard", "a b");
        play(&mut tab, "niu10");
        tab.send(Event::Act(Rc::new(Action::Hand(HandType::None))));
        reload(&mut tab);
        tab.finish_work();
        assert_eq!(totals(&tab.beside("#/niu/score")), [3, -3]);
    }
}

#[test]
fn rounds_that_cannot_be_saved_are_said_and_are_saved_later() {
    let mut tab = start("standard", "a b");
    let first = book_id(&tab);
    tab.profile.database.is_broken.set(true);
    play(&mut tab, "niu10 none");
    tab.act(Action::NewBook);
    tab.act(Action::OpenBook(first));
    assert_eq!((tab.app.notice(), totals(&tab)), (Some(Notice::NotSaved), vec![3, -3]));
    tab.profile.database.is_broken.set(false);
    play(&mut tab, "niu1 none");
    assert_eq!(tab.app.notice(), None);
    assert_eq!(totals(&tab.beside("#/niu/score?book=1")), [4, -4]);
}

#[test]
fn an_unsaved_round_warns_of_leaving_and_outlasts_a_reload() {
    let mut tab = start("standard", "a b");
    tab.profile.database.is_broken.set(true);
    play(&mut tab, "niu10 none");
    assert!(tab.app.has_unsaved_work());
    tab.profile.database.is_broken.set(false);
    tab.reload();
    tab.finish_work();
    assert!(!tab.app.has_unsaved_work());
    assert_eq!(totals(&tab.beside("#/niu/score")), [3, -3]);
}

#[test]
fn an_unsaved_round_is_tried_again_without_a_tap() {
    let mut tab = start("standard", "a b");
    tab.profile.database.is_broken.set(true);
    play(&mut tab, "niu10 none");
    tab.profile.database.is_broken.set(false);
    tab.now += tab.app.wait_ms().expect("a tick to try again at");
    tab.after_a_while(Event::Tick);
    assert_eq!(totals(&tab.beside("#/niu/score")), [3, -3]);
}

#[test]
fn deleting_another_book_also_saves_what_was_waiting() {
    let mut tab = start("standard", "a b");
    let first = book_id(&tab);
    tab.act(Action::NewBook);
    tab.profile.database.is_broken.set(true);
    play(&mut tab, "niu10 none");
    tab.profile.database.is_broken.set(false);
    tab.act(Action::DeleteBook(first));
    assert_eq!(totals(&tab.beside("#/niu/score")), [3, -3]);
}

#[test]
fn a_book_stops_at_its_last_round() {
    let mut tab = start("standard", "a b");
    play(&mut tab, "niu10 none");
    add_book(&tab, BookId(7), filled_up(&tab));
    tab.act(Action::OpenBook(BookId(7)));
    play(&mut tab, "niu10 none");
    assert_eq!((totals(&tab), book(&tab).open_round().has_all_hands()), (vec![6000, -6000], true));
}

#[test]
fn a_shelf_of_full_books_takes_no_local_storage_and_stops_at_its_last_book() {
    let mut tab = start("standard", "a b");
    play(&mut tab, "niu10 none");
    let full = filled_up(&tab);
    (2..=Shelf::MOST_BOOKS).for_each(|id| add_book(&tab, BookId(id as u64), full.clone()));
    let mut tab = tab.beside("#/niu/score?book=50");
    assert_eq!(totals(&tab), [6000, -6000]);
    for storage in [&tab.profile.storage, &tab.session] {
        assert!(storage.items.borrow().values().map(String::len).sum::<usize>() < 10_000);
    }

    let is_refused = |tab: &Tab| tab.screen::<Score>().remark == Some(Remark::ShelfFull);
    tab.act(Action::NewBook);
    assert!(is_refused(&tab) && tab.param("book").unwrap() == "50");
    tab.act(Action::DeleteBook(BookId(2)));
    tab.act(Action::NewBook);
    assert_eq!(tab.param("book").unwrap(), "51");
    tab.act(Action::RestoreBook(BookId(2)));
    assert!(is_refused(&tab) && is_in_bin(&tab, BookId(2)) == Some(true));
}

#[test]
fn a_book_that_is_begun_after_the_device_has_slept_has_the_right_date() {
    let mut tab = Tab::visit("#/niu/score?rules=standard");
    let utc_ms = (tab.now + 3.0 * DAY_MS) as u64;
    let time = Moment { steady_ms: tab.now, utc_ms, zone_ms: 0.0 };
    tab.send_at(Event::Act(Rc::new(Action::AddPlayer("a".into()))), time);
    tab.finish_work();
    assert_eq!(book(&tab).started, utc_ms);
}

#[test]
fn a_book_that_cannot_be_read_is_reported_and_never_written_over() {
    let cut_short: fn(&mut String) = |text| _ = text.pop();
    let from_later: fn(&mut String) = |text| *text = r#"{"version":3}"#.into();
    for (table, spoil, why) in [
        (Table::Books, cut_short, Unusable::Damaged),
        (Table::Rounds, cut_short, Unusable::Damaged),
        (Table::Books, from_later, Unusable::Newer),
        (Table::Rounds, from_later, Unusable::Newer),
    ] {
        let mut tab = start("standard", "a b");
        play(&mut tab, "niu10 none");
        let database = tab.profile.database.clone();
        let id = book_id(&tab);
        let key = (table, id.0.to_string());
        spoil(database.texts.borrow_mut().get_mut(&key).unwrap());
        let spoilt = database.texts.borrow().clone();
        let unread =
            |tab: &Tab| tab.world().shelf.unread().iter().map(|it| it.why).collect::<Vec<_>>();

        tab.reload();
        tab.finish_work();
        assert_eq!(unread(&tab), [why], "{table:?}");
        join(&mut tab, "c");
        assert_eq!(book(&tab).players, [Player { name: "c".into(), ..Player::default() }]);
        assert!(spoilt.iter().all(|(key, text)| database.texts.borrow()[key] == *text));
        // A book's rounds are read only when it is opened.
        tab.act(Action::OpenBook(id));
        assert_eq!(unread(&tab), [why], "{table:?}, beside the new book");
        tab.send(Event::SaveUnreadable);
        assert!(tab.saved_files[0].contains(&spoilt[&key]));
    }
}

#[test]
fn a_book_that_is_spoilt_while_it_is_open_goes_on_whole_in_a_copy() {
    let mut tab = start("standard", "a b");
    play(&mut tab, "niu10 none niu7");
    let key = (Table::Books, book_id(&tab).0.to_string());
    tab.profile.database.texts.borrow_mut().get_mut(&key).unwrap().pop();
    play(&mut tab, "none niu1 none");
    assert_eq!(totals(&tab), [6, -6]);
    let later = tab.beside("#/niu/score");
    assert_eq!((totals(&later), later.world().shelf.unread().len()), (vec![6, -6], 1));
}

#[test]
fn a_round_waits_while_its_book_cannot_be_read() {
    let mut tab = start("standard", "a b");
    play(&mut tab, "niu10");
    tab.send(Event::Act(Rc::new(Action::Hand(HandType::None))));
    let database = tab.profile.database.clone();
    let whole = database.texts.borrow().clone();
    database.texts.borrow_mut().values_mut().for_each(|text| *text = r#"{"version":3}"#.into());
    tab.reload();
    tab.finish_work();
    database.texts.replace(whole);
    tab.reload();
    tab.finish_work();
    assert_eq!(totals(&tab.beside("#/niu/score")), [3, -3]);
}

#[test]
fn a_correction_does_not_land_on_a_round_that_has_moved_into_its_place() {
    let mut tab = start("standard", "a b");
    play(&mut tab, "niu10 none none niu7");
    let first = PlacedRound { place: 0, round: book(&tab).rounds[0].clone() };
    edit(&mut tab, BookEdit::Correction(Some(first.clone())));
    edit(&mut tab.beside("#/niu/score"), BookEdit::Undo(0));
    edit(&mut tab, BookEdit::Replace(first));
    assert_eq!(totals(&tab), [-2, 2]);
}
