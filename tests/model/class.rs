//! Hands for a class, and the sets of a worksheet.

use niu24::game::{Judgement, Puzzle};
use niu24::link::{Choice, Link, NamedGame, paths};
use niu24::screens::class::{Action, Class};
use niu24::screens::rounds;
use niu24::screens::worksheet::Worksheet;

use crate::browser::Tab;

fn class(tab: &Tab) -> &Class {
    tab.screen()
}

fn hand(tab: &Tab) -> Puzzle {
    class(tab).game(tab.world()).unwrap().puzzle
}

#[test]
fn a_clicker_goes_through_the_hands_that_the_worksheet_and_the_homework_have() {
    for game in NamedGame::all() {
        let link =
            Link::to(paths::CLASS).with_practice(game.practice()).with("count", 3).with("seed", 7);
        let mut tab = Tab::visit(&link.to_string());
        tab.act(Action::Start);
        let mut hands = Vec::new();
        while !class(&tab).is_over() {
            hands.push(hand(&tab));
            let reveals = class(&tab).reveals(tab.world()).unwrap();
            assert!(!reveals.ways.is_empty());
            (0..=reveals.count(0)).for_each(|_| tab.act(Action::Forward));
            assert_eq!(class(&tab).place, hands.len());
        }
        let sheet = Tab::visit(&class(&tab).worksheet_link().to_string());
        let sets = sheet.screen::<Worksheet>().sets(sheet.world()).unwrap();
        assert_eq!(sets[0].iter().map(|it| it.puzzle.clone()).collect::<Vec<_>>(), hands);
        let mut pupil = Tab::visit(&class(&tab).homework_link().to_string());
        pupil.act(rounds::Action::Start);
        assert_eq!(pupil.game().puzzle, hands[0]);
    }
}

#[test]
fn the_countdown_stands_at_a_hint_and_the_points_outlast_a_reload_and_back() {
    let mut tab = Tab::visit("#/24/class?seed=1&seconds=30&teams=2");
    tab.act(Action::Start);
    for (team, change) in [(0, 1), (0, 1), (1, -1), (2, 1)] {
        tab.act(Action::Points(team, change));
    }
    tab.act(Action::Forward);
    tab.act(Action::Judge("1+1".into()));
    let judged = class(&tab).judged(tab.world()).unwrap().judgement();
    assert!(matches!(judged, Some(Judgement::Wrong(_))));
    tab.reload();
    tab.travel(-1);
    tab.act(Action::Present(true));
    let class = class(&tab);
    assert_eq!(
        (class.ms_left(), class.turn.shown, &class.points[..3]),
        (25_000, 1, &[2, -1, 0][..])
    );
}

#[test]
fn sets_share_no_hand_and_are_matched_puzzle_by_puzzle() {
    for query in ["seed=1", "seed=2&ranks=10&steps=whole", "seed=3&level=hard"] {
        let sets = |count| {
            let tab = Tab::visit(&format!("#/24/worksheet?{query}&sets={count}"));
            tab.screen::<Worksheet>().sets(tab.world()).unwrap()
        };
        let (alone, three) = (sets(1), sets(3));
        let mut hands: Vec<_> = three.iter().flatten().map(|it| it.puzzle.hand()).collect();
        assert!(alone[0].iter().map(|it| it.puzzle.hand()).eq(hands[..20].iter().copied()));
        hands.sort_by_key(|it| it.values().to_vec());
        hands.dedup();
        assert_eq!(hands.len(), 60);
        for set in &three[1..] {
            let ratios =
                set.iter().zip(&three[0]).map(|(a, b)| a.seconds.unwrap() / b.seconds.unwrap());
            let mean_gap = ratios.map(|it| it.ln().abs()).sum::<f64>() / 20.0;
            assert!(mean_gap < 0.05, "{query} {mean_gap}");
        }
    }
}

#[test]
fn with_few_hands_all_sets_are_shorter() {
    let tab = Tab::visit("#/24/worksheet?ranks=4&seed=1&sets=3");
    let sizes: Vec<_> =
        tab.screen::<Worksheet>().sets(tab.world()).unwrap().iter().map(Vec::len).collect();
    assert!(sizes == [sizes[0]; 3] && (1..20).contains(&sizes[0]), "{sizes:?}");
}

#[test]
fn another_class_has_its_own_points_and_back_brings_ours() {
    let mut tab = Tab::visit("#/24/class?seed=1&teams=2");
    tab.act(Action::Start);
    tab.act(Action::Points(0, 2));
    tab.follow("#/24/class?seed=7&teams=2");
    assert!(!class(&tab).has_begun());
    tab.act(Action::Start);
    tab.act(Action::Points(1, 1));
    tab.travel(-1);
    tab.travel(-1);
    assert_eq!((class(&tab).puzzles().seed, &class(&tab).points[..2]), (1, &[2, 0][..]));
}

#[test]
fn after_a_right_answer_the_clicker_brings_the_next_hand() {
    let mut tab = Tab::visit("#/24/class?seed=1&hand=1");
    let answer = class(&tab).game(tab.world()).unwrap().answer().unwrap();
    tab.act(Action::Judge(answer.to_string()));
    tab.act(Action::Forward);
    assert_eq!(class(&tab).place, 1);
}
