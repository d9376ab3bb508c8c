//! Dou Niu: one hand, and the bank.

use niu24::niu::{Deck, HandType, Jokers, Ties, Variant};
use niu24::parts::bank_advice::Advice;
use niu24::parts::card_entry::Key;
use niu24::parts::known_hand::{HandAction, KnownHand};
use niu24::screens::niu_hand::{Action, NiuHand};
use niu24::screens::niu_odds::NiuOdds;
use niu24::settings::{HouseEdit, RulesAction};

use crate::browser::Tab;
use crate::family::{change_hand_rules, own_rules, tap_hand as tap, visit_with};

fn hand(tab: &Tab) -> &KnownHand {
    &tab.screen::<NiuHand>().hand
}

fn name(tab: &Tab) -> HandType {
    tab.screen::<NiuHand>().complete().unwrap().hand(0).unwrap().hand_type()
}

#[test]
fn refused_cards_leave_no_hand() {
    let mut tab = visit_with(Variant::Forty, "#/niu");
    for text in ["2 3 x", "2 3 5 9 10 = 29"] {
        tab.act(Action::Hand(HandAction::Type(text.into())));
        assert!(hand(&tab).table().is_none(), "{text}");
    }
}

#[test]
fn five_taps_name_a_hand_and_a_sixth_does_not_lose_it() {
    let mut tab = visit_with(Variant::Forty, "#/niu");
    tap(&mut tab, "K 4 6 9 9 2");
    assert_eq!((name(&tab), tab.param("cards").unwrap()), (HandType::Niu8, "K,4,6,9,9".into()));
    assert_eq!(
        (tab.param("rules").unwrap(), hand(&tab).rules.has_grown_deck()),
        ("standard".into(), true)
    );
    for action in [HandAction::Key(Key::Clear), HandAction::Key(Key::Clear), HandAction::Undo] {
        tab.act(Action::Hand(action));
    }
    assert_eq!(name(&tab), HandType::Niu8);
}

#[test]
fn every_way_to_52_cards_gives_the_same_rules() {
    let mut tab = Tab::visit("#/niu?rules=forty&jokers=ten");
    change_hand_rules(&mut tab, RulesAction::Edit(HouseEdit::Deck(Deck::FiftyTwo)));
    assert_eq!(hand(&tab).rules.get(), Variant::Standard.rules().with_jokers(Jokers::Ten));
    tab.follow("#/niu?rules=forty&ties=draw");
    tap(&mut tab, "Q");
    assert_eq!(
        hand(&tab).rules.get(),
        Variant::Forty.rules().with_ties(Ties::Draw).with_deck(Deck::FiftyTwo)
    );
}

#[test]
fn an_ace_is_asked_about_only_where_it_could_be_tonku() {
    let mut tab = Tab::visit("#/niu?rules=gnau&cards=K,Q,10,J,A");
    let ace = hand(&tab).asked_card().unwrap();
    tab.act(Action::Hand(HandAction::Suit(ace, Some(niu24::cards::Suit::Spades))));
    assert_eq!((name(&tab), hand(&tab).asked_card()), (HandType::Tonku, None));
    tab.act(Action::Hand(HandAction::Type("K Q 10 2 A".into())));
    assert_eq!(hand(&tab).asked_card(), None);
}

#[test]
fn the_bank_is_worth_taking_with_a_hand_that_gains_on_average() {
    let advice = |query: &str| {
        let tab = Tab::visit(&format!("#/niu?rules=standard&{query}"));
        tab.screen::<NiuHand>()
            .bank_odds(tab.world())
            .map(|it| (it.advice(), it.as_player.total_points))
    };
    assert_eq!(advice("cards=KS,4H,6D,9C"), Some((Advice::Take, 61_490_050)));
    assert_eq!(advice("cards=2S,4H,7D,KC"), Some((Advice::Pass, -23_111_041)));
    assert_eq!(advice("cards=KS,4H,6D,9C&opponents=1").unwrap().0, Advice::Even);
    assert_eq!(advice("cards=2S,4H,7D,KC&opponents=1&ties=banker").unwrap().0, Advice::Take);
    assert_eq!([advice("cards=2,4"), advice("cards=2,4,6,8,10")], [None, None]);
}

#[test]
fn a_special_hand_cannot_come_without_its_cards_or_below_one_that_takes_them_all() {
    let all: Vec<_> = HandType::SPECIAL.iter().rev().map(|it| it.name()).collect();
    for (query, impossible) in [
        (format!("rules=gnau&jokers=wild&specials={}", all.join(",")), vec![]),
        (
            "rules=forty&specials=three-kind,full-house,five-face".into(),
            vec![HandType::FullHouse, HandType::FiveFace],
        ),
    ] {
        let tab = Tab::visit(&format!("#/niu/odds?{query}"));
        let hand = &tab.screen::<NiuOdds>().hand;
        let rules = hand.rules.get();
        let endings = hand.endings();
        for special in rules.specials() {
            let has_chance = endings.iter().any(|(it, chance)| it == special && chance.count() > 0);
            assert_eq!(has_chance, !impossible.contains(special), "{special:?}");
        }
    }
}

#[test]
fn a_king_under_a_links_rules_leaves_the_saved_ones() {
    let mut tab = visit_with(Variant::Gnau, "#/niu");
    tab.follow("#/niu?rules=forty&cards=2,3,5,9,10");
    tap(&mut tab, "K");
    assert_eq!(hand(&tab).rules.get(), Variant::Standard.rules());
    assert_eq!(own_rules(&tab).chosen, Some(Variant::Gnau.rules()));
    tab.act(Action::Hand(HandAction::Undo));
    assert_eq!(name(&tab), HandType::Niu9);
}

#[test]
fn a_dealt_hand_follows_the_deck() {
    let mut tab = visit_with(Variant::Forty, "#/niu");
    for variant in [Variant::Standard, Variant::Forty].repeat(5) {
        change_hand_rules(&mut tab, RulesAction::Choose(variant.rules()));
        assert!(tab.screen::<NiuHand>().complete().is_some());
        tab.act(Action::Hand(HandAction::Deal(5)));
    }
}

#[test]
fn a_link_that_starts_a_run_does_so_after_a_reload_but_not_after_back() {
    let trials = |tab: &Tab| tab.screen::<NiuOdds>().simulation.driver().unwrap().trials();
    let mut tab = Tab::visit("#/niu/odds?rules=forty&trials=1000&pace=max&run=1");
    tab.reload();
    tab.finish_work();
    assert_eq!(trials(&tab), 1000);
    tab.follow("#/niu/odds?rules=gnau");
    tab.travel(-1);
    tab.finish_work();
    assert_eq!((tab.param("rules").unwrap(), trials(&tab)), ("forty".into(), 0));
}
