//! Places, tabs, and what each screen hands on.

use niu24::link::{LinkError, paths};
use niu24::screen::Place;
use niu24::screens::every_hand::{Action, EveryHand};
use niu24::screens::worksheet::Worksheet;

use crate::browser::Tab;

#[test]
fn no_place_has_more_than_three_tabs_and_each_screen_is_in_its_tabs_place() {
    let tab = Tab::visit("");
    let routes: Vec<_> = tab.app.routes().collect();
    for place in Place::ALL {
        let tabs = routes.iter().filter(|it| it.place == Some(place) && it.tab == it.path);
        assert!((1..=3).contains(&tabs.count()), "{place:?}");
    }
    for route in &routes {
        assert!(routes.iter().any(|it| it.path == route.tab && it.place == route.place));
    }
}

#[test]
fn a_tab_returns_to_the_screen_left_under_it_and_from_there_to_its_own() {
    let mut tab = Tab::visit("#/24/mistakes");
    assert_eq!(tab.app.path_for_tab(paths::PLAY), paths::PLAY);
    tab.show(paths::NIU_HAND);
    tab.reload();
    assert_eq!(tab.app.path_for_tab(paths::PLAY), "24/mistakes");
    tab.show(paths::PLAY);
    tab.show(paths::NIU_HAND);
    assert_eq!(tab.app.path_for_tab(paths::PLAY), paths::PLAY);
}

#[test]
fn what_is_on_this_device_alone_is_not_offered_for_sharing() {
    for hash in ["#/niu/score", "#/24/mistakes", "#/24/round?mistakes=1"] {
        assert_eq!(Tab::visit(hash).app.link_to_share(), None, "{hash}");
    }
    let shared = Tab::visit("#/24/round?count=3&seed=7&paused=1").app.link_to_share().unwrap();
    assert_eq!((shared.get("seed"), shared.get("paused")), (Some("7"), None));
}

#[test]
fn every_link_with_a_seed_names_the_version_that_deals_it() {
    for (hash, version) in [
        ("#/24/worksheet", "dealer"),
        ("#/24/round?count=3", "dealer"),
        ("#/24/odds", "sampler"),
        ("#/niu/odds", "sampler"),
    ] {
        let shared = Tab::visit(hash).app.link_to_share().unwrap();
        assert!(shared.get("seed").is_some() && shared.get(version).is_some(), "{shared}");
    }
}

#[test]
fn only_another_dealers_seed_is_remarked_on() {
    let open = |more: &str| {
        let tab = Tab::visit(&format!("#/24/worksheet?seed=5{more}"));
        (tab.screen::<Worksheet>().puzzles().seed, tab.world().link_errors.clone())
    };
    assert_eq!([open(""), open("&dealer=1")], [(5, vec![]), (5, vec![])]);
    assert_eq!(open("&dealer=2"), (5, vec![LinkError::OtherDealer]));
}

#[test]
fn a_lone_number_in_the_filter_is_one_card_if_the_deal_has_it() {
    for (hash, typed, expected) in [
        ("#/24/hands?ranks=20&n=2", "15", vec![15]),
        ("#/24/hands?ranks=20&n=2", "１２ ", vec![12]),
        ("#/24/hands?n=2", "38", vec![3, 8]),
    ] {
        let mut tab = Tab::visit(hash);
        tab.act(Action::Has(typed.into()));
        for tab in [&tab, &Tab::visit(tab.address())] {
            let cards = tab.screen::<EveryHand>().has.cards().iter().map(|card| card.number());
            assert_eq!(cards.collect::<Vec<_>>(), expected, "{typed}");
        }
    }
}

#[test]
fn a_shared_worksheet_has_the_same_puzzles_and_no_answers() {
    let teacher = Tab::visit("#/24/worksheet");
    let pupil = Tab::visit(&teacher.app.link_to_share().unwrap().to_string());
    let [theirs, ours] = [&teacher, &pupil].map(|tab| tab.screen::<Worksheet>());
    assert_eq!(theirs.puzzles().seed, ours.puzzles().seed);
    assert_eq!((theirs.hides_answers, ours.hides_answers), (false, true));
}
