//! The rules of 24 have one owner: the person, a link or a round. Sets are never merged.

use niu24::link::{DealSettings, Large, Length, NamedGame, Practice, paths};
use niu24::parts::simulation::RunAction;
use niu24::screens::every_hand::EveryHand;
use niu24::screens::mistakes::{Mistakes, play_link};
use niu24::screens::solve::{self, Solve};
use niu24::screens::{odds, rounds, worksheet};
use niu24::settings::{PracticeEdit, RuleSet, RulesAction};
use niu24::store::{OwnRules, Record, Storage};
use niu24::twenty_four::{Faces, Hand, Level, Rules};
use niu24::world::Event;

use crate::browser::Tab;
use crate::player::EVERY_HAND;
use crate::rounds::round;

const SCREENS: [&str; 6] =
    [paths::SOLVE, paths::PLAY, paths::WORKSHEET, paths::ROUNDS, paths::ODDS, EVERY_HAND];

fn stored(tab: &Tab) -> Option<String> {
    tab.profile.storage.get(OwnRules::<Practice>::KEY)
}

fn in_force(tab: &Tab) -> Practice {
    tab.puzzle_rules().get()
}

fn is_own(tab: &Tab) -> bool {
    tab.puzzle_rules().is_own(tab.world())
}

fn on_the_next_visit(tab: &Tab) -> Practice {
    in_force(&tab.beside("#/24/play"))
}

fn with_target(game: NamedGame, target: i32) -> Practice {
    Practice { rules: game.rules().with_target(target).unwrap(), ..game.practice() }
}

/// Gives the name and the target of each set in the person's list.
fn sets(tab: &Tab) -> Vec<(&str, i32)> {
    let sets = &tab.world().records.puzzle_rules.sets;
    sets.iter().map(|set| (set.name.as_str(), set.rules.rules.target())).collect()
}

fn name_the_set(tab: &mut Tab, name: &str) {
    tab.change_puzzle_rules(RulesAction::Rename(in_force(tab), name.into()));
}

#[test]
fn an_edited_game_is_the_same_whole_set_on_every_screen_and_in_a_new_tab() {
    let expected = with_target(NamedGame::FirstSums, 20);
    for edited_on in SCREENS {
        let mut tab = Tab::visit(&format!("#/{edited_on}"));
        tab.choose_game(NamedGame::FirstSums);
        tab.edit_practice(PracticeEdit::Target(Some(20)));
        for path in SCREENS {
            tab.show(path);
            assert_eq!(in_force(&tab), expected, "from {edited_on} to {path}");
            assert_eq!(in_force(&tab.beside(&format!("#/{path}"))), expected, "{path}");
        }
        let other = tab.beside("#/24");
        let cards = other.screen::<Solve>().entry.cards();
        assert!(cards.len() == 3 && cards.iter().all(|card| card.number() <= 10), "{cards:?}");
    }
}

#[test]
fn a_target_typed_with_the_cards_stays_on_solve() {
    let mut tab = Tab::visit("#/24");
    tab.act(solve::Action::Type("25 50 75 100 3 6 =952".into()));
    assert_eq!(tab.screen::<Solve>().hand_rules().target(), 952);
    tab.reload();
    tab.show(paths::PLAY);
    assert_eq!((tab.game().puzzle.practice(), stored(&tab)), (Practice::default(), None));
}

#[test]
fn targets_typed_for_six_tiles_keep_the_game_and_are_not_stored() {
    let mut tab = Tab::visit("#/24");
    tab.choose_game(NamedGame::SixTiles);
    let before = stored(&tab);
    for target in [95, 952] {
        tab.act(solve::Action::Target(Some(target)));
        for tab in [&tab, &tab.beside(tab.address())] {
            assert_eq!(tab.screen::<Solve>().hand_rules().target(), target);
            assert_eq!(in_force(tab), NamedGame::SixTiles.practice());
        }
    }
    assert_eq!(stored(&tab), before);
}

#[test]
fn back_neither_undoes_a_choice_nor_mixes_it_with_the_earlier_game() {
    let mut tab = Tab::visit("#/24");
    tab.choose_game(NamedGame::School);
    let before = stored(&tab);
    tab.travel(-1);
    assert_eq!((in_force(&tab), is_own(&tab)), (NamedGame::Classic.practice(), false));
    tab.show(paths::PLAY);
    assert_eq!(tab.game().puzzle.practice(), NamedGame::School.practice());
    assert_eq!(stored(&tab), before);
}

#[test]
fn a_links_rules_stay_on_its_screen() {
    let mut tab = Tab::visit("#/24/play");
    tab.choose_game(NamedGame::FirstSums);
    let mut other = tab.beside("#/24?cards=3,3,8,8");
    assert_eq!((in_force(&other), is_own(&other)), (NamedGame::Classic.practice(), false));
    other.show(paths::PLAY);
    assert_eq!(other.game().puzzle.practice(), NamedGame::FirstSums.practice());
    other.show(paths::SOLVE);
    assert_eq!(in_force(&other), NamedGame::Classic.practice());
}

#[test]
fn a_links_rules_are_stored_only_by_keep() {
    for path in SCREENS {
        let mut tab = Tab::visit(&format!("#/{path}?faces=ten&target=30"));
        tab.edit_practice(PracticeEdit::Target(Some(36)));
        tab.choose_game(NamedGame::School);
        tab.travel(-1);
        tab.reload();
        let rules = Rules::default().with_faces(Faces::Ten).with_target(36).unwrap();
        assert_eq!((in_force(&tab).rules, stored(&tab)), (rules, None), "{path}");
        tab.change_puzzle_rules(RulesAction::Keep);
        assert_eq!((is_own(&tab), on_the_next_visit(&tab).rules), (true, rules), "{path}");
    }
}

#[test]
fn a_links_rules_can_be_swapped_for_ones_own() {
    for path in SCREENS {
        let mut tab = Tab::visit("#/24/play");
        tab.choose_game(NamedGame::School);
        tab.follow(&format!("#/{path}?target=36"));
        assert!(!is_own(&tab), "{path}");
        tab.change_puzzle_rules(RulesAction::UseOwn);
        assert_eq!(in_force(&tab), NamedGame::School.practice(), "{path}");
    }
}

#[test]
fn a_link_that_says_what_the_person_chose_is_their_own() {
    for path in SCREENS {
        let mut tab = Tab::visit("#/24/play");
        tab.choose_game(NamedGame::FirstSums);
        tab.edit_practice(PracticeEdit::Level(Some(Level::Easy)));
        tab.show(path);
        let mut other = tab.beside(tab.address());
        assert!(is_own(&other), "{path}");
        other.edit_practice(PracticeEdit::Target(Some(12)));
        let expected =
            Practice { level: Some(Level::Easy), ..with_target(NamedGame::FirstSums, 12) };
        assert_eq!(on_the_next_visit(&other), expected, "{path}");
    }
}

#[test]
fn a_comparison_stays_on_odds() {
    let mut tab = Tab::visit("#/24/odds");
    tab.act(odds::Action::Run(RunAction::Step(1)));
    tab.act(odds::Action::Run(RunAction::Compare));
    assert_ne!(in_force(&tab).deal, DealSettings::default());
    tab.show(EVERY_HAND);
    assert_eq!((in_force(&tab), stored(&tab)), (Practice::default(), None));
}

#[test]
fn a_round_keeps_the_rules_that_it_began_with() {
    let mut tab = Tab::visit("#/24/round");
    tab.choose_game(NamedGame::School);
    tab.act(rounds::Action::New(Length::TEN_HANDS));
    tab.act(rounds::Action::Start);
    tab.show(paths::PLAY);
    tab.choose_game(NamedGame::MakeTen);
    tab.show(paths::ROUNDS);
    tab.deal();
    assert_eq!(round(&tab).games.len(), 2);
    assert_eq!(tab.game().puzzle.practice(), NamedGame::School.practice());
}

#[test]
fn a_row_of_six_tiles_opens_under_the_target_of_its_list() {
    for typed in [None, Some(952)] {
        let mut tab = Tab::visit(&format!("#/{EVERY_HAND}"));
        tab.choose_game(NamedGame::SixTiles);
        tab.change_puzzle_rules(RulesAction::TryOut(PracticeEdit::Large(Large(Some(4)))));
        tab.change_puzzle_rules(RulesAction::TryOut(PracticeEdit::Target(typed)));
        // A list for drawn targets has the hands that make none, not even the lowest.
        let listed_for = in_force(&tab).rules.with_target(typed.unwrap_or(100)).unwrap();
        let hand = Hand::new(&[25, 50, 75, 100, 1, 1]).unwrap();
        tab.go_to(tab.screen::<EveryHand>().solve_link(hand));
        let solve = tab.screen::<Solve>();
        assert_eq!((solve.hand(), solve.hand_rules()), (Some(Ok(hand)), listed_for));
        assert_eq!(on_the_next_visit(&tab), NamedGame::SixTiles.practice());
    }
}

#[test]
fn a_hand_from_the_mistake_book_leaves_the_game_and_the_level_as_they_were() {
    for game in NamedGame::ALL {
        let mut tab = Tab::visit("#/24/play");
        tab.deal();
        tab.choose_game(game);
        tab.edit_practice(PracticeEdit::Level(Some(Level::Easy)));
        let chosen = in_force(&tab);
        let before = stored(&tab);
        let link = play_link(tab.screen::<Mistakes>().hands(tab.world())[0]);
        // Play has yet to be shown in the second tab.
        let other = tab.beside("#/24/mistakes");
        for mut tab in [tab, other] {
            tab.go_to(link.clone());
            tab.reload();
            assert_eq!(tab.game().rules(), Rules::default());
            tab.win();
            tab.deal();
            assert_eq!(tab.game().puzzle.practice().without_drawn_target(), chosen, "{game:?}");
            assert_eq!(stored(&tab), before);
        }
    }
}

#[test]
fn a_person_keeps_several_named_sets_and_an_edit_changes_none_of_them() {
    let mut tab = Tab::visit("#/24/play");
    tab.edit_practice(PracticeEdit::Target(Some(36)));
    name_the_set(&mut tab, " Grandpa ");
    tab.choose_game(NamedGame::FirstSums);
    tab.edit_practice(PracticeEdit::Target(Some(20)));
    name_the_set(&mut tab, "小明");
    tab.edit_practice(PracticeEdit::Target(Some(15)));
    assert_eq!(sets(&tab), [("Grandpa", 36), ("小明", 20), ("", 15)]);

    let mut later = tab.beside("#/24/play");
    assert_eq!(in_force(&later), with_target(NamedGame::FirstSums, 15));
    later.change_puzzle_rules(RulesAction::Choose(with_target(NamedGame::Classic, 36)));
    assert_eq!(later.game().puzzle.practice(), with_target(NamedGame::Classic, 36));
    assert_eq!(sets(&later), [("Grandpa", 36), ("小明", 20), ("", 15)]);
}

#[test]
fn a_preset_or_a_level_makes_no_set() {
    let mut tab = Tab::visit("#/24/play");
    tab.choose_game(NamedGame::School);
    tab.edit_practice(PracticeEdit::Level(Some(Level::Hard)));
    tab.edit_practice(PracticeEdit::Target(Some(36)));
    assert_eq!(sets(&tab), [("", 36)]);
    tab.edit_practice(PracticeEdit::Target(None));
    assert_eq!(sets(&tab), []);
    let chosen = on_the_next_visit(&tab);
    assert_eq!((chosen.game(), chosen.level), (NamedGame::School.practice(), Some(Level::Hard)));
}

#[test]
fn a_removed_set_comes_back_after_a_reload_and_the_chosen_one_cannot_be_removed() {
    let mut tab = Tab::visit("#/24/play");
    tab.edit_practice(PracticeEdit::Target(Some(36)));
    name_the_set(&mut tab, "Grandpa");
    let remove = RulesAction::Remove(in_force(&tab));
    tab.change_puzzle_rules(remove.clone());
    assert_eq!(sets(&tab), [("Grandpa", 36)]);
    tab.choose_game(NamedGame::Classic);
    tab.change_puzzle_rules(remove);
    assert_eq!(sets(&tab), []);
    tab.reload();
    tab.change_puzzle_rules(RulesAction::Restore);
    assert_eq!(sets(&tab), [("Grandpa", 36)]);
}

#[test]
fn keeping_a_links_rules_adds_a_set_beside_the_others() {
    let mut tab = Tab::visit("#/24/play");
    tab.edit_practice(PracticeEdit::Target(Some(36)));
    name_the_set(&mut tab, "Grandpa");
    tab.follow("#/24/play?target=48");
    tab.change_puzzle_rules(RulesAction::Keep);
    assert_eq!(sets(&tab), [("Grandpa", 36), ("", 48)]);
}

#[test]
fn the_hand_after_one_with_a_typed_target_is_of_the_game_on_play() {
    let mut tab = Tab::visit("#/24");
    tab.act(solve::Action::Type("2 3 6 9 = 36".into()));
    tab.go_to(tab.screen::<Solve>().play_link(tab.world()).unwrap());
    assert_eq!(tab.game().rules().target(), 36);
    tab.win();
    tab.deal();
    assert_eq!(tab.game().puzzle.practice(), Practice::default());
}

#[test]
fn ones_own_rules_keep_a_links_cards_but_deal_their_own_number() {
    let mut tab = Tab::visit("#/24/play");
    tab.choose_game(NamedGame::FirstSums);
    tab.follow("#/24?cards=3,3,8,8");
    tab.change_puzzle_rules(RulesAction::UseOwn);
    assert_eq!(tab.param("cards").as_deref(), Some("3,3,8,8"));
    tab.act(solve::Action::Deal);
    assert_eq!(tab.screen::<Solve>().entry.cards().len(), 3);
}

#[test]
fn choosing_ones_own_game_in_place_of_a_links_brings_its_level_too() {
    for path in SCREENS {
        let mut tab = Tab::visit("#/24/play");
        tab.edit_practice(PracticeEdit::Level(Some(Level::Hard)));
        tab.follow(&format!("#/{path}?target=36"));
        tab.choose_game(NamedGame::Classic);
        assert_eq!((is_own(&tab), in_force(&tab).level), (true, Some(Level::Hard)), "{path}");
    }
}

#[test]
fn a_worksheet_is_made_under_the_rules_of_the_screen_that_asks_for_it() {
    let make_worksheet = |tab: &mut Tab| {
        tab.show(paths::PLAY);
        tab.after_a_while(Event::Go(tab.puzzle_rules().handoff_to(paths::WORKSHEET, tab.world())));
    };
    for earlier in ["target=36", "pattern=3x8"] {
        let mut tab = Tab::visit(&format!("#/24/worksheet?{earlier}"));
        make_worksheet(&mut tab);
        assert_eq!(in_force(&tab), Practice::default(), "{earlier}");

        // Under the same rules it is the same sheet.
        tab.act(worksheet::Action::Count(Some(6)));
        let sheet = tab.address().to_owned();
        make_worksheet(&mut tab);
        assert_eq!(tab.address(), sheet);
    }
}

#[test]
fn a_game_that_is_chosen_after_a_typed_target_is_the_persons_own() {
    for (hash, next_visit) in [("#/24", NamedGame::School), ("#/24?target=10", NamedGame::Classic)]
    {
        let mut tab = Tab::visit(hash);
        tab.act(solve::Action::Type("2 3 6 9 = 36".into()));
        tab.act(solve::Action::Type("2 3 6 9 = 48".into()));
        tab.act(solve::Action::Rules(RulesAction::Choose(NamedGame::School.practice())));
        assert_eq!(on_the_next_visit(&tab), next_visit.practice(), "{hash}");
    }
}
