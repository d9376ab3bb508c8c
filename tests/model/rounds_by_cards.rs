//! Rounds that go into the book by their cards.

use niu24::book::{BookEdit, Settlement, Succession};
use niu24::niu::{HandType, Variant};
use niu24::screens::score::{Action, Score, Way};
use niu24::settings::RulesAction;

use crate::browser::Tab;
use crate::family::{asked, book, edit, play, start, totals};

const NINE: &str = "A 9 10 4 5";
const FIVE: &str = "A 2 7 3 2";
const THREE: &str = "A 9 10 6 7";

fn by_cards(rules: &str, names: &str) -> Tab {
    let mut tab = start(rules, names);
    tab.act(Action::Way(Way::Cards));
    tab
}

fn tap(tab: &mut Tab, cards: &str) {
    cards.split(' ').for_each(|card| tab.act(Action::Card(card.parse().unwrap())));
}

fn cards_of(tab: &Tab, place: usize, player: usize) -> String {
    let cards = book(tab).rounds[place].cards_of(player);
    cards.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_last_card_books_the_round_once_and_it_keeps_its_cards() {
    let mut tab = by_cards("standard", "a b c");
    tap(&mut tab, "Q 10 J 3 5 K Q J 2 6 A A 2 2");
    tab.reload();
    tab.finish_work();
    tap(&mut tab, "9 9");
    assert_eq!((totals(&tab), book(&tab).draft.is_none()), (vec![0, 2, -2], true));
    assert_eq!(cards_of(&tab.beside("#/niu/score"), 0, 1), "K Q J 2 6");
}

#[test]
fn each_round_takes_the_books_banker_stakes_and_way_to_settle() {
    let mut tab = by_cards("forty", "a b c");
    edit(&mut tab, BookEdit::Succession(Succession::Rotates));
    tap(&mut tab, &[NINE, FIVE, THREE].join(" "));
    tab.act(Action::NextRound);
    tap(&mut tab, &[FIVE, THREE].join(" "));
    edit(&mut tab, BookEdit::HasStakes(true));
    tab.act(Action::Stake(1, 3));
    tap(&mut tab, NINE);
    tab.act(Action::NextRound);
    edit(&mut tab, BookEdit::Settlement(Settlement::BestTakesAll));
    tap(&mut tab, &[NINE, FIVE, THREE].join(" "));
    let points: Vec<_> = book(&tab).rounds.iter().map(|it| it.points()).collect();
    assert_eq!(points, [[4, -2, -2], [3, -9, 6], [4, -2, -2]]);
}

#[test]
fn a_tie_that_only_suits_can_settle_is_asked_about() {
    let mut tab = by_cards("standard", "a b");
    tap(&mut tab, "K Q J 3 5 K Q J 2 6");
    assert_eq!(asked(&tab), Some(vec![0, 1]));
    tab.act(Action::Highest(Some(1)));
    assert_eq!(totals(&tab), [-2, 2]);
}

#[test]
fn a_hand_that_suits_would_name_is_not_guessed() {
    let mut tab = by_cards("gnau", "a b");
    tap(&mut tab, "K Q 10 J A");
    assert!(tab.screen::<Score>().needs_name(&book(&tab).open_round()));
    play(&mut tab, "tonku");
    tap(&mut tab, "K Q J 2 7");
    assert_eq!(book(&tab).rounds[0].plays[0].hand, Some(HandType::Tonku));
    assert_eq!(cards_of(&tab, 0, 0), "K Q 10 J A");
}

#[test]
fn names_and_cards_may_be_mixed_and_no_card_is_taken_too_often() {
    let mut tab = by_cards("standard", "a b c");
    tap(&mut tab, "9 9 9 9 9 2 9");
    tab.act(Action::Way(Way::Names));
    play(&mut tab, "niu1 none");
    assert_eq!((cards_of(&tab, 0, 0), cards_of(&tab, 0, 1)), ("9 9 9 9 2".into(), String::new()));
    assert_eq!(totals(&tab), [10, -5, -5]);
}

#[test]
fn cards_go_to_the_chosen_player_while_another_hand_is_unfinished() {
    let mut tab = by_cards("standard", "a b");
    tap(&mut tab, "K Q J");
    tab.act(Action::Select(1));
    tap(&mut tab, "2 3 4");
    tab.act(Action::Back);
    tap(&mut tab, "5 A 6 4 5");
    assert_eq!([0, 1].map(|player| cards_of(&tab, 0, player)), ["K Q J 4 5", "2 3 5 A 6"]);
}

#[test]
fn a_changed_card_corrects_its_round() {
    let mut tab = by_cards("forty", "a b");
    tap(&mut tab, &[NINE, FIVE].join(" "));
    assert_eq!(totals(&tab), [2, -2]);
    tab.act(Action::Correct(0));
    tab.act(Action::Back);
    tap(&mut tab, "7");
    tab.act(Action::Save);
    assert_eq!((book(&tab).rounds.len(), totals(&tab)), (1, vec![-3, 3]));
}

#[test]
fn cards_that_are_in_are_judged_anew_under_other_rules() {
    let mut tab = by_cards("plain", "a b");
    tap(&mut tab, "7 7 7 2 5");
    tab.act(Action::Rules(RulesAction::Choose(Variant::Cantonese.rules())));
    assert_eq!(book(&tab).open_round().plays[0].hand, Some(HandType::Niu7));
}

#[test]
fn a_link_with_seats_is_outside_the_book_and_stores_nothing() {
    let mut tab = by_cards("standard", "a b");
    tap(&mut tab, "K Q");
    let before = book(&tab).clone();
    tab.follow("#/niu/table?rules=gnau&seats=1,9,10,4,5;1,2");
    assert!(tab.world().page.is_unfolded("table-odds"));
    crate::family::tap_table(&mut tab, "7 3 2");
    assert_eq!(*book(&tab.beside("#/niu/score")), before);
}
