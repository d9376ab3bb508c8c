//! What comes into the mistake book, and what leaves it.

use niu24::link::Page;
use niu24::model::Action;
use niu24::model::records::Trouble;
use niu24::model::twenty_four::{MistakesAction, Move, RoundAction};

use crate::browser::Tab;
use crate::rounds::{DAY, act, finish, round};

fn troubles(tab: &Tab) -> Vec<Trouble> {
    tab.app.world.records.mistakes.0.iter().map(|miss| miss.trouble).collect()
}

/// With a skipped, a hinted and a slow hand in the book.
fn after_a_bad_day(link: &str) -> Tab {
    let mut tab = Tab::visit(link);
    if tab.app.page == Page::Round {
        act(&mut tab, RoundAction::Start);
    }
    tab.deal();
    tab.play(Move::Hint);
    tab.win();
    for thinking in [89_000.0, 89_001.0] {
        tab.deal();
        tab.now += thinking;
        tab.win();
    }
    assert_eq!(troubles(&tab), [Trouble::Skipped, Trouble::Helped, Trouble::Slow]);
    tab
}

#[test]
fn a_hand_leaves_once_solved_unaided_on_a_later_day() {
    for link in ["#/24/play", "#/24/round?seed=1"] {
        let mut tab = after_a_bad_day(link);
        act(&mut tab, RoundAction::ReplayMistakes);
        finish(&mut tab);
        assert_eq!((round(&tab).score().points, troubles(&tab).len()), (3, 3));

        tab.now += DAY;
        act(&mut tab, RoundAction::ReplayMistakes);
        tab.play(Move::Hint);
        finish(&mut tab);
        assert_eq!(troubles(&tab), [Trouble::Helped]);
        act(&mut tab, RoundAction::ReplayMistakes);
        finish(&mut tab);
        assert_eq!(troubles(&tab).len(), 1);

        tab.now += DAY;
        tab.follow(&tab.app.world.records.mistakes.0[0].link.clone());
        tab.finish_work();
        tab.win();
        assert_eq!((troubles(&tab), tab.game().is_mastered), (vec![], true));
    }
}

#[test]
fn a_hand_that_was_looked_up_today_stays() {
    let mut tab = after_a_bad_day("#/24/play");
    tab.now += DAY;
    tab.follow(&tab.app.world.records.mistakes.0[0].link.replace("/play", ""));
    tab.finish_work();
    act(&mut tab, RoundAction::ReplayMistakes);
    finish(&mut tab);
    assert_eq!(troubles(&tab), [Trouble::Skipped]);
}

#[test]
fn each_hand_is_replayed_under_its_own_rules() {
    let mut tab = Tab::visit("");
    let mut puzzles = Vec::new();
    for query in [
        "cards=K,Q,4&faces=ten",
        "cards=1,1,1,1",
        "cards=7,4,1&target=10&ops=add,sub",
        "cards=100,6,3,3,2,1&pile=tiles&use=any&target=106&draw=1",
    ] {
        tab.follow(&format!("#/24/play?{query}"));
        tab.finish_work();
        puzzles.extend(
            (!tab.game().is_unsolvable).then(|| (tab.game().cards.clone(), tab.game().rules())),
        );
        tab.deal();
    }
    act(&mut tab, RoundAction::ReplayMistakes);
    finish(&mut tab);
    assert_eq!(
        round(&tab).games.iter().map(|it| (it.cards.clone(), it.rules())).collect::<Vec<_>>(),
        puzzles
    );
    assert_eq!(round(&tab).score().points, 3);
}

#[test]
fn the_oldest_of_five_hundred_leaves_first() {
    let mut tab = Tab::visit("#/24/play");
    let skip = |_| {
        let puzzle = tab.game().puzzle();
        tab.deal();
        puzzle
    };
    let skipped: Vec<_> = (0..502).map(skip).collect();
    assert!(tab.app.world.records.mistakes.0.iter().map(|miss| &miss.puzzle).eq(&skipped[2..]));
}

#[test]
fn a_removal_can_be_undone_and_erases_nothing_of_another_tab() {
    let mut tab = after_a_bad_day("#/24/play");
    tab.show(Page::Mistakes);
    tab.beside("#/24/play").deal();
    tab.act(Action::Mistakes(MistakesAction::Remove(
        tab.app.world.records.mistakes.0[1].puzzle.clone(),
    )));
    assert_eq!(troubles(&tab), [Trouble::Skipped, Trouble::Slow, Trouble::Skipped]);
    tab.act(Action::Mistakes(MistakesAction::Restore));
    assert_eq!(troubles(&tab).len(), 4);
}

#[test]
fn the_hand_after_a_replayed_one_is_of_the_same_game() {
    for (link, size) in [("#/24/play?n=3&target=10&ops=add,sub&ranks=10", 3), ("#/24/play", 4)] {
        let mut tab = Tab::visit(link);
        let practice = tab.app.world.settings.practice;
        tab.deal();
        let missed = tab.app.screens.mistakes.hands(&tab.app.world).remove(0).link;
        tab.act(Action::Follow(missed));
        tab.win();
        tab.deal();
        assert_eq!(tab.app.world.settings.practice, practice);
        assert_eq!(tab.app.screens.play.game().unwrap().hand.size(), size);
    }
}
