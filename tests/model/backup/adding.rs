//! Restoring adds to what is there, and replaces no newer work.

use std::rc::Rc;

use niu24::book::BookEdit;
use niu24::game::Puzzle;
use niu24::link::{Day, Lang, Length, Practice, RoundScore, paths};
use niu24::niu::Variant;
use niu24::screens::settings::{Action, Source};
use niu24::screens::{rounds, score};
use niu24::store::{
    Merge, Miss, Mistakes, Paces, Played, Restored, RoundBest, Rounds, Scores, Shelf, Tally,
    TimedHand,
};
use niu24::twenty_four::{Hand, Rules};
use niu24::world::Event;

use super::{
    NOW, SCORE, back_up, books, device_with_a_round, empty_device, full_device, open, restore,
    round_counts, stored,
};
use crate::browser::{Profile, Tab};
use crate::family::{book, book_id, edit, join, own_rules, play, totals, visit_with};
use crate::screen::linked;

#[test]
fn a_full_profile_gives_the_same_screens_in_an_empty_browser() {
    let mut old = full_device();
    let mut new = open(&Profile::default(), "#/settings", 2);
    let restored = restore(&mut new, &back_up(&mut old)).unwrap();
    assert_eq!(restored, Restored { has_new_records: true, new_books: 4, ..Restored::default() });
    assert_eq!((new.app.lang(), totals(&new)), (Lang::Zh, vec![-18, 12, 6]));
    assert_eq!(books(&new), books(&old));

    let records = |tab: &Tab| {
        let mut texts = stored(tab).0;
        texts.remove("niu24.v2.moved");
        // The stored rules are from before some of their fields, so only their meaning is the same.
        texts.remove("niu24.v2.house-rules");
        texts.values_mut().for_each(|text| *text = text.replace(r#","signs":"none""#, ""));
        (texts, own_rules(tab))
    };
    assert_eq!(records(&new), records(&old));
    for route in old.app.routes() {
        let shown = |tab: &Tab| linked(&open(&tab.profile, &format!("#/{}", route.path), 3));
        assert_eq!(shown(&new), shown(&old));
    }
}

#[test]
fn rules_that_were_chosen_here_hold_until_the_backups_are_asked_for() {
    let text = back_up(&mut visit_with(Variant::Gnau, "#/settings"));
    let mut tab = visit_with(Variant::Forty, SCORE);
    join(&mut tab, "a b");
    play(&mut tab, "niu7 none");
    restore(&mut tab, &text).unwrap();
    assert_eq!(own_rules(&tab).chosen, Some(Variant::Forty.rules()));
    tab.show(paths::SETTINGS);
    tab.act(Action::UseItsRules);
    assert_eq!(own_rules(&tab).chosen, Some(Variant::Gnau.rules()));
}

#[test]
fn restoring_again_changes_nothing_and_nor_does_a_devices_own_backup() {
    let mut old = full_device();
    let text = back_up(&mut old);
    let mut new = device_with_a_round();
    new.act(score::Action::NewBook);
    assert!(restore(&mut new, &text).unwrap().has_added());
    for tab in [&mut old, &mut new] {
        let before = stored(tab);
        assert_eq!(restore(tab, &text), Ok(Restored::default()));
        assert_eq!(stored(tab), before);
    }
}

#[test]
fn a_backup_has_changes_that_could_not_be_stored() {
    let mut old = device_with_a_round();
    old.profile.database.is_broken.set(true);
    old.profile.storage.is_full.set(true);
    play(&mut old, "niu10 none");
    old.app.world.records.scores.change(|it| it.current.add_tile_points(7));

    let mut new = empty_device(2);
    restore(&mut new, &back_up(&mut old)).unwrap();
    assert_eq!((totals(&new), new.scores().tile_points), (vec![6, -6], 7));
}

#[test]
fn a_tap_before_the_books_are_read_still_saves_them_all() {
    let mut tab = Tab::open_at(&full_device().profile, "#/settings", 2, NOW);
    tab.act(Action::Save);
    assert_eq!(restore(&mut empty_device(3), &tab.saved_files[0]).unwrap().new_books, 4);
}

#[test]
fn an_older_copy_adds_nothing_even_if_its_rounds_were_since_undone_or_corrected() {
    let mut tab = device_with_a_round();
    play(&mut tab, "niu7 none");
    let text = back_up(&mut tab);
    edit(&mut tab, BookEdit::Undo(1));
    assert_eq!(restore(&mut tab, &text), Ok(Restored::default()));
    play(&mut tab, "none niu10");
    assert_eq!(restore(&mut tab, &text), Ok(Restored::default()));
    assert_eq!((totals(&tab), round_counts(&tab)), (vec![0, 0], vec![2]));
}

#[test]
fn a_book_that_has_gone_further_is_brought_up_to_date_after_any_number_of_visits() {
    for visits in [1, 30] {
        let mut here = device_with_a_round();
        let early = back_up(&mut here);
        let mut away = empty_device(2);
        restore(&mut away, &early).unwrap();
        for _ in 0..visits {
            away = away.beside(SCORE);
            play(&mut away, "niu10 none");
        }
        assert_eq!(restore(&mut away, &early), Ok(Restored::default()));
        assert_eq!(restore(&mut here, &back_up(&mut away)).unwrap().updated_books, 1);
        assert_eq!(round_counts(&here), [visits + 1]);
    }
}

#[test]
fn a_book_that_went_two_ways_becomes_one_copy_which_later_backups_update() {
    let mut here = device_with_a_round();
    let mut away = empty_device(2);
    restore(&mut away, &back_up(&mut here)).unwrap();
    play(&mut here, "niu7");
    play(&mut away, "none niu10");
    let own = book(&here).clone();

    assert_eq!(restore(&mut here, &back_up(&mut away)).unwrap().copied_books, 1);
    play(&mut away, "none niu10");
    assert_eq!(restore(&mut here, &back_up(&mut away)).unwrap().updated_books, 1);
    assert_eq!((book(&here), round_counts(&here)), (&own, vec![3, 1]));
    restore(&mut away, &back_up(&mut here)).unwrap();
    assert_eq!(round_counts(&away), [1, 3]);
}

#[test]
fn a_round_that_another_tab_records_meanwhile_is_not_overwritten() {
    let mut here = device_with_a_round();
    let mut away = empty_device(2);
    restore(&mut away, &back_up(&mut here)).unwrap();
    play(&mut away, "none niu10");
    let mut other_tab = here.beside(SCORE);

    here.show(paths::SETTINGS);
    here.send(Event::Act(Rc::new(Action::Restore(Source::File, Ok(back_up(&mut away).into())))));
    let reading = here.transaction.take().unwrap();
    here.send(Event::Books(here.profile.database.run(reading)));
    play(&mut other_tab, "niu10 none");
    here.finish_work();
    assert_eq!(totals(&here.beside(SCORE)), [6, -6]);
}

#[test]
fn a_book_that_was_deleted_since_stays_in_the_bin_and_that_is_told() {
    let mut tab = device_with_a_round();
    let text = back_up(&mut tab);
    tab.act(score::Action::DeleteBook(book_id(&tab)));
    assert_eq!(restore(&mut tab, &text), Ok(Restored { books_in_bin: 1, ..Restored::default() }));
    assert!(books(&tab)[0].1.is_some());
}

#[test]
fn books_that_do_not_fit_are_told_and_come_once_there_is_room() {
    let text = back_up(&mut full_device());
    let mut tab = device_with_a_round();
    (2..Shelf::MOST_BOOKS).for_each(|_| tab.act(score::Action::NewBook));
    let before = books(&tab);
    let restored = restore(&mut tab, &text).unwrap();
    assert_eq!((restored.new_books, restored.books_without_room), (2, 2));
    let after = books(&tab);
    assert!(before.iter().all(|book| after.contains(book)));

    tab.act(score::Action::DeleteBook(book_id(&tab)));
    let restored = restore(&mut tab, &text).unwrap();
    assert_eq!((restored.new_books, restored.books_without_room), (1, 1));
}

#[test]
fn later_choices_and_a_later_streak_stand() {
    let mut tab = full_device();
    let text = back_up(&mut tab);
    let records = &mut tab.app.world.records;
    records.preferences.change(|it| (it.lang, it.hides_timer) = (Some(Lang::En), false));
    records.puzzle_rules.change(|it| it.choose(&Practice::default()));
    records.scores.change(Scores::end_streak);
    let before = stored(&tab);
    restore(&mut tab, &text).unwrap();
    assert_eq!(stored(&tab), before);
}

#[test]
fn points_that_were_cleared_are_not_counted_twice() {
    let with_points = |tile_points| Tally { tile_points, ..Tally::default() };
    let mut scores = Scores { current: with_points(2), cleared: Some(with_points(10)) };
    scores.merge(&Scores { current: with_points(15), cleared: None });
    scores.restore();
    assert_eq!(scores.current.tile_points, 15);
}

#[test]
fn an_unfinished_round_of_24_goes_on_from_where_the_backup_has_it() {
    const ROUND: &str = "#/24/round?target=24&count=3&seed=8";
    let win_a_hand = |tab: &mut Tab| {
        tab.follow(ROUND);
        tab.act(rounds::Action::Start);
        tab.win();
        tab.deal();
    };
    let mut here = empty_device(1);
    win_a_hand(&mut here);
    let early = back_up(&mut here);
    let mut away = empty_device(2);
    restore(&mut away, &early).unwrap();
    win_a_hand(&mut away);
    restore(&mut here, &back_up(&mut away)).unwrap();
    restore(&mut here, &early).unwrap();
    assert_eq!(here.world().records.rounds.kept[0].score().points, 2);
}

/// Fills a record with 3,000 items, and merges one that holds five others into it.
fn check_full_list<R: Merge + std::fmt::Debug>(add: impl Fn(&mut R, u16)) {
    let (mut full, mut other) = (R::default(), R::default());
    (0..3000).for_each(|item| add(&mut full, item));
    (3000..3005).for_each(|item| add(&mut other, item));
    let mut merged = full.clone();
    assert_eq!(merged.merge(&other), 5);
    assert_eq!(merged, full);
}

#[test]
fn a_full_list_drops_nothing_and_counts_what_is_left_out() {
    let tab = full_device();
    let records = &tab.world().records;
    let rules = |item: u16| Rules::default().with_target(item.into()).unwrap();
    let practice = |item| Practice { rules: rules(item), ..Practice::default() };
    check_full_list(|it: &mut Paces, ms| it.add(TimedHand { ms: ms.into(), ..records.paces.0[0] }));
    check_full_list(|it: &mut Played, item| it.meet(rules(item), Hand::new(&[1, 2]).unwrap()));
    check_full_list(|it: &mut Rounds, item| it.add_days(Day(2 * item), Day(2 * item)));
    check_full_list(|it: &mut Rounds, item| {
        it.add_score(RoundBest::new(practice(item), Length::TEN_HANDS, RoundScore::default()))
    });
    check_full_list(|it: &mut Rounds, item| {
        let mut round = records.rounds.kept[0].clone();
        round.plan.length.hands = item.into();
        it.keep(&round, Day(0));
    });
    check_full_list(|it: &mut Mistakes, item| {
        let miss = records.mistakes.0[0].clone();
        let puzzle = Puzzle::new(miss.puzzle.cards().into(), practice(item)).unwrap();
        it.add(&Miss { puzzle, ..miss });
    });
}

#[test]
fn the_familys_rules_are_in_force_on_a_new_phone_that_has_only_named_its_deck() {
    let mut old = full_device();
    let mut new = empty_device(2);
    new.app.world.records.house_rules.change(|it| it.choose(&Variant::Plain.rules()));
    restore(&mut new, &back_up(&mut old)).unwrap();
    let chosen = |tab: &Tab| tab.world().records.house_rules.chosen.clone().unwrap();
    assert!(chosen(&new) == chosen(&old) && chosen(&new) != Variant::Plain.rules());
}
