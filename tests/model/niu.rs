//! Dou Niu: house rules, and a table's seats and points.

use niu24::link::Page;
use niu24::model::niu::{
    HouseEdit, Standing, SuitQuestion, TableAction, order, standing, suit_question,
};
use niu24::model::{Action, Field, Key};
use niu24::niu::{Category, Preset, Ties};

use crate::browser::Tab;

#[test]
fn a_links_rules_are_remembered_only_when_the_person_keeps_them() {
    let remembered = |tab: &Tab| tab.beside("#/niu").param("rules").unwrap();
    let mut tab = Tab::visit("#/niu");
    tab.act(Action::EditHouseRules(HouseEdit::Preset(Preset::Standard)));
    tab.travel(-1);
    tab.follow("#/niu?rules=plain");
    assert_eq!((remembered(&tab), tab.app.world.has_own_house_rules()), ("standard".into(), false));
    tab.act(Action::EditHouseRules(HouseEdit::Keep));
    assert_eq!((remembered(&tab), tab.app.world.has_own_house_rules()), ("plain".into(), true));
    tab.follow("#/niu?rules=forty");
    tab.act(Action::EditHouseRules(HouseEdit::UseRemembered));
    assert_eq!(tab.param("rules").unwrap(), "plain");
}

#[test]
fn an_edit_beside_a_link_or_another_tab_does_not_wipe_ones_own_rules() {
    let mut tab = Tab::visit("#/niu");
    let mut other = tab.beside("#/niu?rules=plain");
    tab.act(Action::EditHouseRules(HouseEdit::Multiplier(Category::Niu10, 4)));
    other.act(Action::EditHouseRules(HouseEdit::Ties(Ties::Draw)));
    let own = Preset::Forty.rules().with_multiplier(Category::Niu10, 4).with_ties(Ties::Draw);
    assert_eq!(tab.beside("#/niu").app.world.settings.house_rules, own);
}

#[test]
fn refused_cards_leave_no_hand() {
    let mut tab = Tab::visit("#/niu");
    for text in ["2 3 x", "2 3 5 9 10 = 29"] {
        tab.enter(Field::Cards, text);
        assert!(tab.app.screens.niu_hand.table().is_none(), "{text}");
    }
}

#[test]
fn fewer_seats_and_then_more_bring_the_hands_back() {
    let mut tab = Tab::visit("#/niu/table");
    tab.act(Action::Table(TableAction::Seats(5)));
    tab.act(Action::Table(TableAction::Deal));
    let five = tab.address().to_owned();
    tab.act(Action::Table(TableAction::Seats(3)));
    tab.enter(Field::Seat(0), "");
    tab.travel(-1);
    tab.show(Page::NiuHand);
    tab.reload();
    tab.show(Page::NiuTable);
    tab.act(Action::Table(TableAction::Seats(5)));
    assert_eq!(tab.address(), five);
}

#[test]
fn typed_seats_are_applied_by_done_or_by_moving_on() {
    let mut tab = Tab::visit("#/niu/table?rules=standard&seats=;;");
    for (seat, text) in ["K Q", "J 10", "9 9"].into_iter().enumerate() {
        tab.type_in(Field::Seat(seat), text);
    }
    tab.act(Action::Table(TableAction::Key(2, Key::Toggle)));
    assert_eq!(tab.param("seats").unwrap(), "K,Q;J,10;9,9");
    assert!(!tab.app.screens.table.seats()[2].shows_keypad);
}

#[test]
fn a_clash_is_said_at_the_seat_that_was_typed_in() {
    let mut tab = Tab::visit("#/niu/table?rules=standard&seats=;KS;");
    for seat in [0, 2] {
        tab.enter(Field::Seat(seat), "ks");
        assert_eq!(tab.app.screens.table.seat_of_problem(), Some(seat));
        tab.enter(Field::Seat(seat), "");
    }
}

#[test]
fn the_banker_settles_with_each_player() {
    // Niu nine, niu five, niu ten and no niu.
    let tab =
        Tab::visit("#/niu/table?rules=plain&seats=K,Q,J,4,5;K,Q,J,2,3;10,10,10,4,6;A,A,2,2,9");
    let table = tab.app.screens.table.table().unwrap();
    let points = [0, 1, 2, 3].map(|seat| match standing(table, seat, &[]) {
        Standing::Player(duel) => duel.points,
        Standing::Banker(points) => points,
        other => panic!("{other:?}"),
    });
    assert_eq!(
        (points, order(table).unwrap()),
        ([1, -2, 3, -2], vec![vec![2], vec![0], vec![1], vec![3]])
    );
}

#[test]
fn a_tie_that_suits_settle_waits_for_them() {
    let mut tab = Tab::visit("#/niu/table?rules=standard&seats=KH,QD,JD,3D,5D;K,Q,J,2,6");
    let table = tab.app.screens.table.table().unwrap();
    assert_eq!(
        (standing(table, 1, &[]), suit_question(table, 1)),
        (Standing::DependsOnSuits, Some(SuitQuestion::SettlesTie))
    );
    tab.act(Action::EditHouseRules(HouseEdit::Ties(Ties::Banker)));
    assert_eq!(standing(tab.app.screens.table.table().unwrap(), 0, &[]), Standing::Banker(2));
}
