//! The Dou Niu table: entering cards, the banker, and what is sure.

use niu24::cards::Suit;
use niu24::link::Page;
use niu24::model::niu::{HouseEdit, TableAction};
use niu24::model::{Action, Field};
use niu24::niu::{Ties, Variant};

use crate::browser::Tab;

fn act(tab: &mut Tab, action: TableAction) {
    tab.act(Action::Table(action));
}

pub fn tap(tab: &mut Tab, cards: &str) {
    cards.split(' ').for_each(|card| act(tab, TableAction::Card(card.parse().unwrap())));
}

fn points(tab: &Tab) -> Vec<Option<i32>> {
    tab.app.screens.table.showdown().seats.iter().map(|seat| seat.points).collect()
}

fn question(tab: &Tab) -> Option<String> {
    tab.app.screens.table.showdown().question.map(|(seat, card)| format!("{seat} {card}"))
}

#[test]
fn the_keypad_goes_from_seat_to_seat_and_real_cards_replace_dealt_ones() {
    let mut tab = Tab::visit("#/niu/table");
    tab.reload();
    tap(&mut tab, "K K K K 5 K 5 5");
    assert_eq!((tab.param("seats").unwrap(), tab.param("dealt")), ("K,K,K,K,5;5,5;;".into(), None));
    (0..3).for_each(|_| act(&mut tab, TableAction::RemoveLast));
    assert_eq!(tab.param("seats").unwrap(), "K,K,K,K;;;");
    act(&mut tab, TableAction::Deal);
    assert!(tab.app.screens.table.showdown().seats.iter().all(|seat| seat.hand.is_some()));
    tap(&mut tab, "2 3");
    assert_eq!(tab.param("seats").unwrap(), "K,K,K,K,2;3;;");
}

#[test]
fn a_tap_too_many_changes_nothing_and_clearing_can_be_undone() {
    let mut tab = Tab::visit("#/niu/table?rules=plain&seats=;");
    tap(&mut tab, "K Q J 4 5 K Q J 2 3 7");
    let full = tab.address().to_owned();
    assert_eq!(tab.param("seats").unwrap(), "K,Q,J,4,5;K,Q,J,2,3");
    for action in [TableAction::Clear, TableAction::Clear, TableAction::Deal, TableAction::Undo] {
        act(&mut tab, action);
    }
    assert_eq!(tab.address(), full);
    act(&mut tab, TableAction::Select(0));
    tap(&mut tab, "9");
    assert_eq!(tab.param("seats").unwrap(), "9;K,Q,J,2,3");
}

#[test]
fn fewer_seats_and_then_more_bring_the_hands_back() {
    for start in ["#/niu/table", "#/niu/table?seats=2;3;4;5;6"] {
        let mut tab = Tab::visit(start);
        act(&mut tab, TableAction::Seats(5));
        let five = tab.address().to_owned();
        act(&mut tab, TableAction::Seats(3));
        tab.show(Page::NiuHand);
        tab.reload();
        tab.show(Page::NiuTable);
        act(&mut tab, TableAction::Seats(5));
        assert_eq!(tab.address(), five);
    }
}

#[test]
fn dealt_cards_follow_the_deck_and_too_many_seats_are_said() {
    let mut tab = Tab::visit("#/niu/table?rules=standard");
    act(&mut tab, TableAction::Seats(8));
    tab.act(Action::EditHouseRules(HouseEdit::Variant(Variant::Forty)));
    assert!(tab.app.screens.table.showdown().is_settled());
    act(&mut tab, TableAction::Seats(10));
    act(&mut tab, TableAction::Deal);
    assert_eq!(
        (tab.app.screens.table.seats().len(), tab.app.screens.table.problem().is_some()),
        (10, true)
    );
}

#[test]
fn typing_moves_on_unless_the_cards_clash() {
    let mut tab = Tab::visit("#/niu/table?rules=standard&seats=;;");
    tab.enter(Field::Seat(0), "ks Q J 3 5");
    tab.enter(Field::Seat(1), "ks 2 3 4 5");
    assert_eq!(
        (tab.app.screens.table.active(), tab.app.screens.table.problem().is_some()),
        (1, true)
    );
    tab.type_in(Field::Seat(1), "kh 2 3 4 5");
    act(&mut tab, TableAction::Banker(2));
    assert_eq!(
        (tab.param("seats").unwrap(), tab.app.screens.table.active()),
        ("KS,Q,J,3,5;KH,2,3,4,5;".into(), 2)
    );
}

#[test]
fn any_seat_can_be_the_banker() {
    // Niu nine, niu five, niu ten and no niu.
    let mut tab =
        Tab::visit("#/niu/table?rules=plain&seats=K,Q,J,4,5;K,Q,J,2,3;10,10,10,4,6;A,A,2,2,9");
    assert_eq!(
        (points(&tab), tab.app.screens.table.showdown().best),
        ([1, -2, 3, -2].map(Some).into(), Some(2))
    );
    act(&mut tab, TableAction::Banker(1));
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
            (question(&tab), tab.app.screens.table.showdown().is_settled()),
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
    let odds = tab.app.screens.table.odds(&tab.app.world);
    assert_eq!((odds[1].unwrap().win.to_string(), points(&tab)[1]), ("1/2".into(), None));
    let (run, (_, row)) = (
        tab.app.simulation().unwrap().driver().unwrap(),
        tab.app.simulation().unwrap().charted().unwrap(),
    );
    assert!((4800..5200).contains(&run.run.tally().hits(&row.outcomes)));
    act(&mut tab, TableAction::Suit(1, "K".parse().unwrap(), Suit::Spades));
    assert_eq!(points(&tab)[1], Some(2));
    tab.act(Action::EditHouseRules(HouseEdit::Ties(Ties::Banker)));
    assert_eq!(points(&tab)[1], Some(-2));
}

#[test]
fn dealt_cards_never_come_back_as_real_ones() {
    let mut tab = Tab::visit("#/niu/table");
    act(&mut tab, TableAction::Seats(2));
    tap(&mut tab, "5");
    tab.reload();
    act(&mut tab, TableAction::Seats(4));
    assert_eq!(tab.param("seats").unwrap(), "5;;;");
}

#[test]
fn nobody_is_asked_the_suit_of_a_dealt_card() {
    let mut tab = Tab::visit("#/niu/table?rules=standard&seats=K,Q,J,3,5;;;;;;;;;");
    for _ in 0..50 {
        act(&mut tab, TableAction::Deal);
        assert!(question(&tab).is_none_or(|it| it == "0 K"));
    }
}

#[test]
fn a_tap_that_lands_after_the_table_is_left_keeps_the_bank_at_a_seat() {
    for action in [TableAction::Seats(3), TableAction::Banker(4)] {
        let mut tab = Tab::visit("#/niu/table?seats=K;Q;J;&banker=4");
        tab.act(Action::Show(Page::NiuHand));
        act(&mut tab, action);
        assert_eq!(tab.app.screens.table.banker(), 0);
    }
}
