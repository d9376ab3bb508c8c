//! Dou Niu: house rules, one hand, and the bank.

use niu24::link::Page;
use niu24::model::niu::{Advice, HandAction, HouseEdit};
use niu24::model::{Action, Event, Field, Fold, Key};
use niu24::niu::{Deck, HandType, Jokers, Ties, Variant};

use crate::browser::Tab;

#[test]
fn a_links_rules_are_remembered_only_when_the_person_keeps_them() {
    let remembered = |tab: &Tab| tab.beside("#/niu").param("rules").unwrap();
    let mut tab = Tab::visit("#/niu");
    tab.act(Action::EditHouseRules(HouseEdit::Variant(Variant::Standard)));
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
    tab.act(Action::EditHouseRules(HouseEdit::Multiplier(HandType::Niu10, 4)));
    other.act(Action::EditHouseRules(HouseEdit::Ties(Ties::Draw)));
    let own = Variant::Forty.rules().with_multiplier(HandType::Niu10, 4).with_ties(Ties::Draw);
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

fn tap(tab: &mut Tab, cards: &str) {
    for card in cards.split(' ') {
        tab.act(Action::Hand(HandAction::Key(Key::Card(card.parse().unwrap()))));
    }
}

fn name(tab: &Tab) -> HandType {
    tab.app.screens.niu_hand.named().unwrap().hand(0).unwrap().hand_type()
}

#[test]
fn five_taps_name_a_hand_and_a_sixth_does_not_lose_it() {
    let mut tab = Tab::visit("#/niu");
    tap(&mut tab, "K 4 6 9 9 2");
    assert_eq!((name(&tab), tab.param("cards").unwrap()), (HandType::Niu8, "K,4,6,9,9".into()));
    assert_eq!(
        (tab.param("rules").unwrap(), tab.app.world.has_grown_deck),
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
    tab.act(Action::EditHouseRules(HouseEdit::Deck(Deck::FiftyTwo)));
    assert_eq!(
        tab.app.world.settings.house_rules,
        Variant::Standard.rules().with_jokers(Jokers::Ten)
    );
    tab.follow("#/niu?rules=forty&ties=draw");
    tap(&mut tab, "Q");
    assert_eq!(
        tab.app.world.settings.house_rules,
        Variant::Forty.rules().with_ties(Ties::Draw).with_deck(Deck::FiftyTwo)
    );
}

#[test]
fn an_ace_is_asked_about_only_where_it_could_be_tonku() {
    let mut tab = Tab::visit("#/niu?rules=gnau&cards=K,Q,10,J,A");
    let ace = tab.app.screens.niu_hand.asked_card().unwrap();
    tab.act(Action::Hand(HandAction::Suit(ace, Some(niu24::cards::Suit::Spades))));
    assert_eq!((name(&tab), tab.app.screens.niu_hand.asked_card()), (HandType::Tonku, None));
    tab.enter(Field::Cards, "K Q 10 2 A");
    assert_eq!(tab.app.screens.niu_hand.asked_card(), None);
}

#[test]
fn the_bank_is_worth_taking_with_a_hand_that_gains_on_average() {
    let advice = |query: &str| {
        let tab = Tab::visit(&format!("#/niu?rules=standard&{query}"));
        tab.app
            .screens
            .niu_hand
            .bank_odds(&tab.app.world)
            .map(|it| (it.advice(), it.as_player.total_points))
    };
    assert_eq!(advice("cards=KS,4H,6D,9C"), Some((Advice::Take, 61_490_050)));
    assert_eq!(advice("cards=2S,4H,7D,KC"), Some((Advice::Pass, -23_111_041)));
    assert_eq!(advice("cards=KS,4H,6D,9C&opponents=1").unwrap().0, Advice::Even);
    assert_eq!(advice("cards=2S,4H,7D,KC&opponents=1&ties=banker").unwrap().0, Advice::Take);
    assert_eq!([advice("cards=2,4"), advice("cards=2,4,6,8,10")], [None, None]);
}

#[test]
fn the_guide_has_an_example_of_each_special_hand_that_can_come() {
    let all: Vec<_> = HandType::SPECIAL.iter().rev().map(|it| it.name()).collect();
    for (rules, impossible) in [
        (format!("rules=gnau&jokers=wild&specials={}", all.join(",")), vec![]),
        (
            "rules=forty&specials=three-kind,full-house,five-face".into(),
            vec![HandType::FullHouse, HandType::FiveFace],
        ),
    ] {
        let mut tab = Tab::visit(&format!("#/niu?{rules}"));
        tab.show(Page::NiuPractice);
        tab.send(Event::Unfold(Fold::HowToPlay, true));
        let world = &tab.app.world;
        for &special in world.settings.house_rules.specials() {
            let can_come = !impossible.contains(&special);
            assert_eq!(
                (world.guide.can_come(special), world.guide.example(special).is_some()),
                (can_come, can_come),
                "{special:?}"
            );
        }
    }
}

#[test]
fn a_king_under_a_links_rules_leaves_the_saved_ones() {
    let mut tab = Tab::visit("#/niu");
    tab.act(Action::EditHouseRules(HouseEdit::Variant(Variant::Gnau)));
    tab.follow("#/niu?rules=forty&cards=2,3,5,9,10");
    tap(&mut tab, "K");
    assert_eq!(
        [tab.param("rules").unwrap(), tab.beside("#/niu").param("rules").unwrap()],
        ["standard", "gnau"]
    );
    tab.act(Action::Hand(HandAction::Undo));
    assert_eq!(name(&tab), HandType::Niu9);
}

#[test]
fn a_dealt_hand_follows_the_deck() {
    let mut tab = Tab::visit("#/niu");
    for variant in [Variant::Standard, Variant::Forty].repeat(5) {
        tab.act(Action::EditHouseRules(HouseEdit::Variant(variant)));
        assert!(tab.app.screens.niu_hand.named().is_some());
        tab.act(Action::Hand(HandAction::Deal));
    }
}

#[test]
fn a_house_mix_outlives_a_game_by_a_friends_rules() {
    let mut tab = Tab::visit("#/niu");
    for edit in [
        HouseEdit::Multiplier(HandType::Niu10, 12),
        HouseEdit::Variant(Variant::Cantonese),
        HouseEdit::Variant(Variant::Gnau),
    ] {
        tab.act(Action::EditHouseRules(edit));
    }
    let mut later = tab.beside("#/niu");
    later.act(Action::EditHouseRules(HouseEdit::OwnMix));
    assert_eq!(
        tab.beside("#/niu").app.world.settings.house_rules,
        Variant::Forty.rules().with_multiplier(HandType::Niu10, 12)
    );
}
