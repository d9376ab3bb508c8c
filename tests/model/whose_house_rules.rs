//! House rules have one owner: the person, a link's screen, or a book.

use niu24::link::{Lang, paths};
use niu24::niu::{Deck, HandType, HouseRules, Jokers, Ties, Variant};
use niu24::parts::card_entry::Key;
use niu24::parts::known_hand::HandAction;
use niu24::parts::simulation::RunAction;
use niu24::screens::find_niu::FindNiu;
use niu24::screens::niu_hand::{self, NiuHand};
use niu24::screens::niu_odds::{self, NiuOdds};
use niu24::screens::score::{self, Remark, Score};
use niu24::screens::table::{self, Table};
use niu24::settings::HouseEdit::{self, Multiplier};
use niu24::settings::RulesAction::{Choose, Edit, Keep, Remove, Rename, Restore, UseOwn};
use niu24::world::Event;

use crate::browser::Tab;
use crate::family::{
    book, change_hand_rules as change, join, own_rules, play, start, tap_hand, tap_table,
    visit_with,
};

fn on_hand(tab: &Tab) -> HouseRules {
    tab.screen::<NiuHand>().hand.rules.get()
}

fn is_own(tab: &Tab) -> bool {
    tab.screen::<NiuHand>().hand.rules.is_own(tab.world())
}

fn chosen(tab: &Tab) -> HouseRules {
    own_rules(tab).chosen.expect("rules of one's own")
}

fn sets(tab: &Tab) -> Vec<(String, HouseRules)> {
    own_rules(tab).sets.into_iter().map(|set| (set.name, set.rules)).collect()
}

fn paying(variant: Variant, points: u8) -> HouseRules {
    variant.rules().with_multiplier(HandType::Niu10, points)
}

/// Shows Hand, Table and Score in turn, and gives the rules of each.
fn on_other_screens(tab: &mut Tab) -> [HouseRules; 3] {
    for path in [paths::NIU_HAND, paths::TABLE, paths::SCORE] {
        tab.show(path);
    }
    [on_hand(tab), tab.screen::<Table>().rules.get(), tab.screen::<Score>().first_rules.get()]
}

#[test]
fn a_links_rules_are_remembered_only_when_the_person_keeps_them() {
    let mut tab = visit_with(Variant::Forty, "#/niu");
    change(&mut tab, Choose(Variant::Standard.rules()));
    tab.travel(-1);
    tab.follow("#/niu?rules=plain");
    assert_eq!((chosen(&tab), is_own(&tab)), (Variant::Standard.rules(), false));
    change(&mut tab, Keep);
    assert_eq!((chosen(&tab), is_own(&tab)), (Variant::Plain.rules(), true));
    tab.follow("#/niu?rules=forty");
    change(&mut tab, UseOwn);
    assert_eq!(tab.param("rules").unwrap(), "plain");
}

#[test]
fn changing_a_links_rules_stores_nothing() {
    for (variant, action) in [
        ("gnau", Edit(HouseEdit::Jokers(Jokers::Wild))),
        ("forty", Edit(HouseEdit::Deck(Deck::FiftyTwo))),
        ("gnau", Choose(Variant::Plain.rules())),
    ] {
        let mut tab = visit_with(Variant::Cantonese, &format!("#/niu?rules={variant}"));
        let stored = own_rules(&tab);
        let linked = on_hand(&tab);
        change(&mut tab, action);
        assert_ne!(on_hand(&tab), linked);
        assert_eq!(own_rules(&tab), stored);
    }
}

#[test]
fn an_edit_beside_a_link_or_another_tab_does_not_wipe_ones_own_rules() {
    for hash in ["#/niu?rules=plain", "#/niu"] {
        let mut tab = visit_with(Variant::Forty, "#/niu");
        let mut other = tab.beside(hash);
        change(&mut tab, Edit(Multiplier(HandType::Niu10, 4)));
        change(&mut other, Edit(HouseEdit::Ties(Ties::Draw)));
        assert_eq!(chosen(&tab), paying(Variant::Forty, 4), "{hash}");
        assert_eq!((on_hand(&other).ties(), is_own(&other)), (Ties::Draw, false));
    }
}

#[test]
fn a_link_without_a_variant_is_laid_over_the_chosen_set_once() {
    let mut tab = visit_with(Variant::Gnau, "#/niu?jokers=wild");
    let linked = Variant::Gnau.rules().with_jokers(Jokers::Wild);
    assert_eq!((on_hand(&tab), chosen(&tab)), (linked.clone(), Variant::Gnau.rules()));
    change(&mut tab.beside("#/niu"), Choose(Variant::Plain.rules()));
    tab.reload();
    assert_eq!(on_hand(&tab), linked);
}

#[test]
fn changing_a_second_variant_keeps_the_first_set() {
    let mut tab = visit_with(Variant::Standard, "#/niu");
    change(&mut tab, Edit(Multiplier(HandType::Niu10, 12)));
    change(&mut tab, Choose(Variant::Gnau.rules()));
    change(&mut tab, Edit(Multiplier(HandType::Niu10, 13)));
    let both = [paying(Variant::Standard, 12), paying(Variant::Gnau, 13)];
    assert_eq!(sets(&tab), both.clone().map(|rules| (String::new(), rules)));
    change(&mut tab.beside("#/niu"), Choose(both[0].clone()));
    assert_eq!(on_hand(&tab.beside("#/niu")), both[0]);
}

#[test]
fn a_set_that_was_changed_twice_is_offered_as_it_last_was() {
    let mut tab = visit_with(Variant::Standard, "#/niu");
    change(&mut tab, Edit(Multiplier(HandType::Niu10, 11)));
    change(&mut tab, Edit(Multiplier(HandType::Niu10, 12)));
    tab.follow("#/niu?rules=gnau");
    let [(_, offered)] = sets(&tab).try_into().unwrap();
    change(&mut tab, Choose(offered));
    assert_eq!([on_hand(&tab), chosen(&tab)], [12, 12].map(|it| paying(Variant::Standard, it)));
    assert!(is_own(&tab));
}

#[test]
fn a_named_set_is_updated_only_by_giving_its_name_again_and_can_be_brought_back() {
    let mut tab = visit_with(Variant::Standard, "#/niu");
    change(&mut tab, Edit(Multiplier(HandType::Niu10, 11)));
    change(&mut tab, Rename(paying(Variant::Standard, 11), " 奶奶家 ".into()));
    change(&mut tab, Edit(Multiplier(HandType::Niu10, 12)));
    let rules = paying(Variant::Standard, 12);
    assert_eq!(
        sets(&tab),
        [("奶奶家".into(), paying(Variant::Standard, 11)), (String::new(), rules.clone())]
    );
    change(&mut tab, Rename(rules.clone(), "奶奶家".into()));
    assert_eq!(own_rules(&tab).removed[0].rules, paying(Variant::Standard, 11));
    let named = [("奶奶家".to_owned(), rules.clone())];
    change(&mut tab, Remove(rules.clone()));
    assert_eq!(sets(&tab), named, "the chosen set stays");

    change(&mut tab, Choose(Variant::Gnau.rules()));
    change(&mut tab, Remove(rules));
    assert_eq!(sets(&tab), []);
    tab.reload();
    change(&mut tab, Restore);
    assert_eq!((sets(&tab), chosen(&tab)), (named.into(), Variant::Gnau.rules()));
}

#[test]
fn an_edit_that_leads_back_to_a_variant_drops_only_a_nameless_set() {
    for (name, sets_left) in [("", 0), ("Ours", 1)] {
        let mut tab = visit_with(Variant::Standard, "#/niu");
        change(&mut tab, Edit(HouseEdit::Jokers(Jokers::Wild)));
        let edited = on_hand(&tab);
        change(&mut tab, Rename(edited, name.into()));
        change(&mut tab, Edit(HouseEdit::Jokers(Jokers::None)));
        assert_eq!((chosen(&tab), sets(&tab).len()), (Variant::Standard.rules(), sets_left));
    }
}

fn are_asking_for_deck(tab: &mut Tab) -> [bool; 3] {
    on_other_screens(tab);
    [
        tab.screen::<NiuHand>().asks_for_deck(),
        tab.screen::<Table>().asks_for_deck(),
        tab.screen::<Score>().asks_for_deck(tab.world()),
    ]
}

#[test]
fn a_newcomer_is_asked_about_the_deck_once_and_judged_by_the_answer() {
    let mut tab = Tab::visit("#/niu");
    assert_eq!(are_asking_for_deck(&mut tab), [true; 3]);
    tab.reload();
    assert_eq!(are_asking_for_deck(&mut tab), [true; 3]);
    tab.act(score::Action::Rules(Choose(Variant::Standard.rules())));
    assert_eq!(are_asking_for_deck(&mut tab), [false; 3]);
    assert_eq!(are_asking_for_deck(&mut tab.beside("#/niu")), [false; 3]);

    tab.show(paths::NIU_HAND);
    tap_hand(&mut tab, "7 7 7 2 5");
    let hand = tab.screen::<NiuHand>().complete().unwrap().hand(0).unwrap();
    assert_eq!(hand.hand_type(), HandType::None);
    tab.act(niu_hand::Action::Hand(HandAction::Key(Key::Clear)));
    tap_hand(&mut tab, "9 9 9");
    let endings = tab.screen::<NiuHand>().hand.endings();
    let (_, no_niu) = endings.iter().find(|(it, _)| *it == HandType::None).unwrap();
    assert!(no_niu.to_f64() > 0.5, "with 40 cards, three nines would be sure to win");
}

#[test]
fn a_link_with_cards_or_rules_never_asks_for_the_deck() {
    for query in ["cards=7,7,7,2,5", "rules=forty", "deck=40"] {
        let tab = Tab::visit(&format!("#/niu?{query}"));
        assert!(!tab.screen::<NiuHand>().asks_for_deck(), "{query}");
        assert_eq!((on_hand(&tab), own_rules(&tab).chosen), (Variant::Forty.rules(), None));
    }
}

#[test]
fn a_king_that_is_tapped_by_mistake_leaves_the_deck_as_it_was() {
    let forty = Variant::Forty.rules();
    let mut tab = visit_with(Variant::Forty, "#/niu");
    tap_hand(&mut tab, "K");
    assert_eq!((on_hand(&tab).deck(), chosen(&tab)), (Deck::FiftyTwo, forty.clone()));
    tab.act(niu_hand::Action::Hand(HandAction::Key(Key::RemoveLast)));
    assert_eq!((on_hand(&tab), is_own(&tab)), (forty.clone(), true));

    tab.show(paths::TABLE);
    tap_table(&mut tab, "K");
    assert_eq!(tab.screen::<Table>().rules.get().deck(), Deck::FiftyTwo);
    tab.act(table::Action::RemoveLast);
    assert_eq!([tab.screen::<Table>().rules.get(), chosen(&tab)], [forty.clone(), forty]);
}

#[test]
fn back_closes_the_panel_of_rules_and_keeps_what_was_set_there() {
    let mut tab = visit_with(Variant::Standard, "#/niu");
    tab.open_panel(Some("rules"));
    change(&mut tab, Edit(HouseEdit::Jokers(Jokers::Wild)));
    tab.travel(-1);
    let with_jokers = Variant::Standard.rules().with_jokers(Jokers::Wild);
    assert_eq!((tab.world().page.panel(), tab.param("jokers")), (None, Some("wild".into())));
    assert_eq!([on_hand(&tab), chosen(&tab)], [with_jokers.clone(), with_jokers]);
}

#[test]
fn a_links_rules_hold_on_its_own_screen_alone() {
    let mut tab = visit_with(Variant::Cantonese, "#/niu?rules=gnau");
    assert!(!is_own(&tab));
    let expected = [Variant::Gnau, Variant::Cantonese, Variant::Cantonese];
    assert_eq!(on_other_screens(&mut tab), expected.map(Variant::rules));
    tab.show("niu/practice");
    assert_eq!(tab.screen::<FindNiu>().rules.get(), Variant::Cantonese.rules());
}

#[test]
fn a_book_goes_on_under_the_rules_that_it_began_with() {
    let mut tab = visit_with(Variant::Forty, "#/niu/score?rules=gnau");
    join(&mut tab, "a b");
    for hash in ["#/niu/score", "#/niu/score?rules=plain"] {
        let mut later = tab.beside(hash);
        play(&mut later, "niu10 none");
        assert_eq!(*book(&later).rounds.last().unwrap().rules, Variant::Gnau.rules(), "{hash}");
    }
    tab.follow("#/niu/score?rules=plain");
    assert_eq!(tab.screen::<Score>().remark, Some(Remark::OtherRules(Variant::Plain.rules())));
    assert_eq!(chosen(&tab), Variant::Forty.rules());
}

#[test]
fn nothing_that_is_done_on_hand_reaches_a_book() {
    let mut tab = visit_with(Variant::Forty, "#/niu/score");
    join(&mut tab, "a b");
    play(&mut tab, "three-kind");
    tab.show(paths::NIU_HAND);
    tap_hand(&mut tab, "K");
    change(&mut tab, Keep);
    tab.show(paths::SCORE);
    let round = book(&tab).open_round();
    assert_eq!(*round.rules, Variant::Forty.rules());
    assert_eq!(round.plays[0].hand, Some(HandType::ThreeKind));
}

#[test]
fn editing_a_books_rules_changes_that_book_alone() {
    let mut tab = start("standard", "a b");
    tab.act(score::Action::Rules(Edit(Multiplier(HandType::Niu10, 11))));
    tab.follow("#/niu/table?rules=standard&seats=1;2");
    tab.act(table::Action::Rules(Edit(Multiplier(HandType::Niu10, 12))));
    assert_eq!(*book(&tab).rules, paying(Variant::Standard, 11));
    assert_eq!(own_rules(&tab).chosen, None);
}

#[test]
fn a_comparison_keeps_its_deck_to_itself() {
    let mut tab = visit_with(Variant::Forty, "#/niu/odds?trials=1000&pace=max");
    let stored = own_rules(&tab);
    tab.act(niu_odds::Action::Run(RunAction::Start));
    tab.act(niu_odds::Action::Run(RunAction::Compare));
    assert_eq!(tab.screen::<NiuOdds>().hand.rules.get().deck(), Deck::FiftyTwo);
    assert_eq!(on_other_screens(&mut tab), [Variant::Forty; 3].map(Variant::rules));
    assert_eq!(own_rules(&tab), stored);
}

#[test]
fn back_passes_over_a_closed_panel_also_in_another_language() {
    let mut tab = visit_with(Variant::Standard, "#/niu/odds");
    tab.show(paths::NIU_HAND);
    tab.open_panel(Some("rules"));
    tab.open_panel(None);
    tab.send(Event::ChooseLanguage(Lang::Zh));
    tab.travel(-1);
    assert_eq!(tab.app.route().path, "niu/odds");
    assert_eq!(tab.address(), tab.app.address().to_string());
}

#[test]
fn edits_that_pass_through_a_named_set_leave_it_as_it_is() {
    let mut tab = visit_with(Variant::Gnau, "#/niu");
    let with_jokers = Variant::Gnau.rules().with_jokers(Jokers::Wild);
    change(&mut tab, Edit(HouseEdit::Jokers(Jokers::Wild)));
    change(&mut tab, Rename(with_jokers.clone(), "奶奶家".into()));
    change(&mut tab, Choose(Variant::Gnau.rules()));
    change(&mut tab, Edit(HouseEdit::Jokers(Jokers::Wild)));
    change(&mut tab, Edit(Multiplier(HandType::Niu10, 9)));
    let other = with_jokers.clone().with_multiplier(HandType::Niu10, 9);
    assert_eq!(sets(&tab), [("奶奶家".into(), with_jokers), (String::new(), other)]);
}

#[test]
fn a_new_book_goes_on_under_the_rules_of_the_last_and_offers_ones_own() {
    let mut tab = Tab::visit("#/niu/score?rules=gnau");
    join(&mut tab, "Mei Tom");
    tab.show(paths::NIU_HAND);
    change(&mut tab, Choose(Variant::Standard.rules()));
    tab.show(paths::SCORE);
    tab.act(score::Action::NewBook);
    assert_eq!(tab.world().shelf.entries().len(), 2);
    assert_eq!(*book(&tab).rules, Variant::Gnau.rules());
    assert_eq!(
        tab.screen::<Score>().remark,
        Some(Remark::OwnRulesDiffer(Variant::Standard.rules()))
    );
}
