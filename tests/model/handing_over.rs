//! A book that goes to another phone, as a link or as a file.

use niu24::book::BookEdit;
use niu24::niu::Variant;
use niu24::screens::score::{Action, Remark, Score, Way};
use niu24::store::{Handover, Unusable};

use crate::browser::Tab;
use crate::dice::Dice;
use crate::family::{book, book_id, edit, own_rules, play, start, totals, visit_with};

fn link_of(tab: &Tab) -> String {
    format!("#/niu/score?copy={}", Handover::code_of(book(tab)).expect("a short book"))
}

fn book_count(tab: &Tab) -> usize {
    tab.beside("#/niu/score").world().shelf.entries().len()
}

#[test]
fn a_handed_over_book_equals_its_original() {
    let (mut links, mut rounds_with_cards) = (0, 0);
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let mut giver = start("standard", "a 小明 =1");
        edit(&mut giver, BookEdit::Name("除夕 \"&#".into()));
        giver.act(Action::Way(Way::Dealing));
        giver.act(Action::NextRound);
        (0..9).for_each(|_| giver.act(Action::Proceed));
        giver.act(Action::Way(Way::Names));
        for _ in 0..seed * 20 {
            let action = dice.score_action(&giver.app);
            if !matches!(action, Action::NewBook | Action::DeleteBook(_)) {
                giver.act(action);
            }
        }
        giver.act(Action::SaveFile);
        let mut taker = Tab::visit("#/niu/score");
        taker.act(Action::OpenFile(Some(giver.saved_files.last().unwrap().as_str().into())));
        assert_eq!(book(&taker.beside("#/niu/score")), book(&giver));
        rounds_with_cards += book(&giver).rounds.iter().filter(|it| it.has_cards()).count();

        if Handover::code_of(book(&giver)).is_some() {
            let mut taker = Tab::visit(&link_of(&giver));
            taker.act(Action::TakeOffer(true));
            assert_eq!(book(&taker.beside("#/niu/score")), book(&giver));
            links += 1;
        }
    }
    assert!(links > 20 && rounds_with_cards > 20, "{links} {rounds_with_cards}");
}

#[test]
fn a_link_stores_nothing_until_it_is_taken_and_then_replaces_no_book() {
    let mut tab = start("gnau", "a b");
    play(&mut tab, "niu1 none");
    let (early, original) = (link_of(&tab), book_id(&tab));
    play(&mut tab, "niu2 none");
    tab.follow(&early);
    tab.reload();
    tab.finish_work();
    assert_eq!(book_count(&tab), 1);
    tab.act(Action::TakeOffer(true));
    assert_eq!((totals(&tab), book_count(&tab)), (vec![1, -1], 2));
    tab.follow(&early);
    tab.act(Action::TakeOffer(true));
    tab.act(Action::OpenBook(original));
    assert_eq!((totals(&tab), book_count(&tab)), (vec![2, -2], 2));

    let mut other = visit_with(Variant::Forty, &early);
    other.act(Action::TakeOffer(true));
    assert_eq!(own_rules(&other).chosen, Some(Variant::Forty.rules()));
}

#[test]
fn a_link_that_is_cut_short_or_changed_gives_no_other_book() {
    let mut tab = start("standard", "a b");
    play(&mut tab, "niu1 none");
    let code = Handover::code_of(book(&tab)).unwrap();
    for place in 0..code.len() {
        assert_eq!(Handover::read_code(&code[..place]), Err(Unusable::Damaged));
        let changed = format!("{}A{}", &code[..place], &code[place + 1..]);
        assert!(Handover::read_code(&changed).into_iter().all(|it| it == *book(&tab)));
    }
}

#[test]
fn a_file_that_was_saved_again_opens_and_a_bad_one_changes_nothing() {
    let mut giver = start("standard", "a b");
    play(&mut giver, "niu1 none");
    let text = Handover::text_of(book(&giver));
    let mut tab = start("forty", "c d");
    for (bad, why) in [
        (text[..text.len() / 2].into(), Unusable::Damaged),
        (text.replace(r#""player":1"#, r#""player":7"#), Unusable::Damaged),
        (text.replace(r#""version":2"#, r#""version":3"#), Unusable::Newer),
        ("round,player".into(), Unusable::Damaged),
    ] {
        tab.act(Action::OpenFile(Some(bad.into())));
        assert_eq!(tab.screen::<Score>().remark, Some(Remark::BadFile(why)));
    }
    assert_eq!(book_count(&tab), 1);
    tab.act(Action::OpenFile(Some(format!("{text}\r\n").into())));
    assert_eq!(book(&tab), book(&giver));
}

#[test]
fn a_book_that_is_taken_just_before_a_reload_keeps_its_rounds() {
    let mut giver = start("standard", "a b");
    play(&mut giver, "niu1 none");
    let mut taker = Tab::visit(&link_of(&giver));
    taker.act_at_once(Action::TakeOffer(true));
    taker.reload();
    taker.finish_work();
    assert_eq!(book(&taker), book(&giver));
}
