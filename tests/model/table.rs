//! The Dou Niu table: entering cards, the banker, and what is sure.

use niu24::cards::Suit;
use niu24::link::paths;
use niu24::niu::{Deck, Ties, Variant};
use niu24::screens::table::{Action, Table};
use niu24::settings::{HouseEdit, RulesAction};

use crate::browser::Tab;
use crate::family::{tap_table as tap, visit_with};

fn points(tab: &Tab) -> Vec<Option<i32>> {
    tab.screen::<Table>().showdown().seats.iter().map(|seat| seat.points).collect()
}

fn question(tab: &Tab) -> Option<String> {
    tab.screen::<Table>().showdown().question.map(|(seat, card)| format!("{seat} {card}"))
}

#[test]
fn the_keypad_goes_from_seat_to_seat_and_real_cards_replace_dealt_ones() {
    let mut tab = visit_with(Variant::Forty, "#/niu/table");
    tab.reload();
    tab.finish_work();
    tap(&mut tab, "K K K K 5 K 5 5");
    assert_eq!((tab.param("seats").unwrap(), tab.param("dealt")), ("K,K,K,K,5;5,5;;".into(), None));
    (0..3).for_each(|_| tab.act(Action::RemoveLast));
    assert_eq!(tab.param("seats").unwrap(), "K,K,K,K;;;");
    tab.act(Action::Deal);
    assert!(tab.screen::<Table>().showdown().seats.iter().all(|seat| seat.hand.is_some()));
    tap(&mut tab, "2 3");
    assert_eq!(tab.param("seats").unwrap(), "K,K,K,K,2;3;;");
}

#[test]
fn a_tap_too_many_changes_nothing_and_clearing_can_be_undone() {
    let mut tab = Tab::visit("#/niu/table?rules=plain&seats=;");
    tap(&mut tab, "K Q J 4 5 K Q J 2 3 7");
    let full = tab.address().to_owned();
    assert_eq!(tab.param("seats").unwrap(), "K,Q,J,4,5;K,Q,J,2,3");
    for action in [Action::Clear, Action::Clear, Action::Deal, Action::Undo] {
        tab.act(action);
    }
    assert_eq!(tab.address(), full);
    tab.act(Action::Select(0));
    tap(&mut tab, "9");
    assert_eq!(tab.param("seats").unwrap(), "9;K,Q,J,2,3");
}

#[test]
fn fewer_seats_and_then_more_bring_the_hands_back() {
    for start in ["#/niu/table", "#/niu/table?seats=2;3;4;5;6"] {
        let mut tab = visit_with(Variant::Forty, start);
        tab.act(Action::Seats(5));
        let five = tab.address().to_owned();
        tab.act(Action::Seats(3));
        tab.show(paths::NIU_HAND);
        tab.reload();
        tab.show(paths::TABLE);
        tab.act(Action::Seats(5));
        assert_eq!(tab.address(), five);
    }
}

#[test]
fn dealt_cards_follow_the_deck_and_too_many_seats_are_said() {
    let mut tab = Tab::visit("#/niu/table?rules=standard");
    tab.act(Action::Seats(8));
    tab.act(Action::Rules(RulesAction::Choose(Variant::Forty.rules())));
    assert!(tab.screen::<Table>().showdown().is_settled());
    tab.act(Action::Seats(10));
    tab.act(Action::Deal);
    assert_eq!(
        (tab.screen::<Table>().seats().len(), tab.screen::<Table>().problem().is_some()),
        (10, true)
    );
}

#[test]
fn typing_moves_on_unless_the_cards_clash() {
    let mut tab = Tab::visit("#/niu/table?rules=standard&seats=;;");
    tab.act(Action::Type(0, "ks Q J 3 5".into()));
    tab.act(Action::Type(1, "ks 2 3 4 5".into()));
    assert_eq!(
        (tab.screen::<Table>().active(), tab.screen::<Table>().problem().is_some()),
        (1, true)
    );
    tab.act(Action::Type(1, "kh 2 3 4 5".into()));
    tab.act(Action::Banker(2));
    assert_eq!(
        (tab.param("seats").unwrap(), tab.screen::<Table>().active()),
        ("KS,Q,J,3,5;KH,2,3,4,5;".into(), 2)
    );
}

#[test]
fn any_seat_can_be_the_banker() {
    // Niu nine, niu five, niu ten and no niu.
    let mut tab =
        Tab::visit("#/niu/table?rules=plain&seats=K,Q,J,4,5;K,Q,J,2,3;10,10,10,4,6;A,A,2,2,9");
    assert_eq!(
        (points(&tab), tab.screen::<Table>().showdown().best),
        ([1, -2, 3, -2].map(Some).into(), Some(2))
    );
    tab.act(Action::Banker(1));
    assert_eq!(points(&tab), [2, -4, 3, -1].map(Some));
}

#[test]
fn a_suit_is_asked_for_only_where_it_changes_points() {
    let asked = |query: &str| question(&Tab::visit(&format!("#/niu/table?{query}")));
    assert_eq!(asked("rules=standard&seats=KH,QD,JD,3D,5D;K,Q,J,2,6").as_deref(), Some("1 K"));
    assert_eq!(asked("rules=gnau&seats=K,Q,J,2,7;K,Q,10,J,A").as_deref(), Some("1 A"));
    assert_eq!(
        asked("rules=plain&specials=flush&seats=10S,QH,J,4,5;2S,4S,6,8,K").as_deref(),
        Some("1 K")
    );
    for query in [
        "rules=standard&seats=10,10,10,4,6;K,Q,J,3,5;K,Q,J,2,6",
        "rules=standard&points=niu8:0&seats=K,Q,J,3,5;K,Q,J,2,6",
        "rules=plain&specials=four-kind,flush&seats=9S,9H,9D,9C,AS;2,4,6,8,K",
        "rules=gnau&seats=K,Q,J,K,Q;K,Q,10,J,A",
    ] {
        let tab = Tab::visit(&format!("#/niu/table?{query}"));
        assert_eq!(
            (question(&tab), tab.screen::<Table>().showdown().is_settled()),
            (None, true),
            "{query}"
        );
    }
}

#[test]
fn a_missing_suit_is_neither_guessed_nor_waited_for_in_the_odds() {
    let mut tab = Tab::visit(
        "#/niu/table?rules=standard&seats=K,Q,10,4,3;K,J,10,5,2;9,9&seed=1&trials=10000&pace=max&run=1",
    );
    let odds = tab.screen::<Table>().odds(tab.world());
    assert_eq!((odds[1].unwrap().win.to_string(), points(&tab)[1]), ("1/2".into(), None));
    let simulation = &tab.screen::<Table>().simulation;
    let run = simulation.driver().unwrap();
    let (_, row) = simulation.charted().unwrap();
    assert!((4800..5200).contains(&run.run.tally().hits(&row.outcomes)));
    tab.act(Action::Suit(1, "K".parse().unwrap(), Suit::Spades));
    assert_eq!(points(&tab)[1], Some(2));
    tab.act(Action::Rules(RulesAction::Edit(HouseEdit::Ties(Ties::Banker))));
    assert_eq!(points(&tab)[1], Some(-2));
}

#[test]
fn dealt_cards_never_come_back_as_real_ones() {
    let mut tab = visit_with(Variant::Forty, "#/niu/table");
    tab.act(Action::Seats(2));
    tap(&mut tab, "5");
    tab.reload();
    tab.act(Action::Seats(4));
    assert_eq!(tab.param("seats").unwrap(), "5;;;");
}

#[test]
fn nobody_is_asked_the_suit_of_a_dealt_card() {
    let mut tab = Tab::visit("#/niu/table?rules=standard&seats=K,Q,J,3,5;;;;;;;;;");
    for _ in 0..50 {
        tab.act(Action::Deal);
        assert!(question(&tab).is_none_or(|it| it == "0 K"));
    }
}

#[test]
fn a_tap_that_lands_after_the_table_is_left_changes_nothing() {
    for action in [Action::Seats(3), Action::Banker(4)] {
        let mut tab = Tab::visit("#/niu/table?seats=K;Q;J;&banker=4");
        tab.show(paths::NIU_HAND);
        tab.act(action);
        let table = tab.screen::<Table>();
        assert_eq!((table.seats().len(), table.banker()), (4, 3));
    }
}

#[test]
fn the_bank_stays_at_a_seat() {
    for action in [Action::Seats(3), Action::Banker(4)] {
        let mut tab = Tab::visit("#/niu/table?seats=K;Q;J;&banker=4");
        tab.act(action);
        assert_eq!(tab.screen::<Table>().banker(), 0);
    }
}

#[test]
fn entry_moves_on_once_another_deck_has_made_a_typed_hand_good() {
    let mut tab = Tab::visit("#/niu/table?rules=forty&seats=;;");
    tab.act(Action::Type(0, "K Q J 5 5".into()));
    assert_eq!(tab.screen::<Table>().active(), 0);
    tab.act(Action::Rules(RulesAction::Edit(HouseEdit::Deck(Deck::FiftyTwo))));
    assert_eq!(tab.screen::<Table>().active(), 1);
}

#[test]
fn a_suit_that_was_given_can_be_changed() {
    let mut tab = Tab::visit("#/niu/table?rules=standard&seats=KH,QD,JD,3D,5D;K,Q,J,2,6");
    for way_back in [Action::ChangeSuit, Action::Select(1)] {
        tab.act(Action::Suit(1, "K".parse().unwrap(), Suit::Spades));
        tab.act(way_back);
        assert_eq!(question(&tab).as_deref(), Some("1 K"));
    }
    tab.act(Action::Suit(1, "K".parse().unwrap(), Suit::Clubs));
    assert_eq!(points(&tab), [Some(2), Some(-2)]);
}

#[test]
fn a_hand_typed_over_another_can_be_undone() {
    let mut tab = Tab::visit("#/niu/table?rules=plain&seats=K,Q,J,4,5;K,Q,J,2,3");
    let full = tab.address().to_owned();
    tab.act(Action::Type(1, "A 2 3 4 5".into()));
    assert_ne!(tab.address(), full);
    tab.act(Action::Undo);
    assert_eq!(tab.address(), full);
}
