//! Playing 24: dealing, and scores that are neither lost nor false.

use niu24::link::{Number, Page};
use niu24::model::twenty_four::{Judgement, Move, PlayAction, SolveAction};
use niu24::model::{Action, Event, Field, PracticeEdit};
use niu24::twenty_four::{Level, Op, judge_answer};

use crate::browser::Tab;

/// With a streak of one, and the next hand on the table.
fn on_a_streak() -> Tab {
    let mut tab = Tab::visit("#/24/play");
    tab.win();
    tab.deal();
    assert_eq!(tab.scores().streak, 1);
    tab
}

fn best_time(tab: &Tab) -> Option<u32> {
    tab.app.screens.play.best_time(&tab.app.world)
}

#[test]
fn ten_wins_in_a_row_are_ten_different_hands() {
    let mut tab = Tab::visit("#/24/play");
    let mut hands = std::collections::HashSet::new();
    for _ in 0..10 {
        hands.insert(tab.game().hand);
        tab.win();
        tab.deal();
        assert_eq!(tab.app.text(Field::Answer), "");
    }
    assert_eq!((hands.len(), tab.scores().streak, best_time(&tab)), (10, 10, Some(1000)));
}

#[test]
fn a_result_may_be_tapped_or_not_before_the_next_operator() {
    for taps_result in [false, true] {
        let mut tab = Tab::visit("#/24/play?cards=2,3,4");
        let result = taps_result.then_some(Move::Tap(1));
        let moves = [Move::Tap(0), Move::Choose(Op::Mul), Move::Tap(1)].into_iter().chain(result);
        moves.chain([Move::Choose(Op::Mul), Move::Tap(2)]).for_each(|next| tab.play(next));
        assert_eq!(tab.scores().streak, 1);
    }
}

#[test]
fn the_only_hand_that_fits_is_dealt_as_a_new_game() {
    let mut tab = Tab::visit("#/24/play?n=2&target=169");
    tab.win();
    tab.deal();
    assert_eq!((tab.game().judgement(), tab.app.screens.play.all_were_played), (None, true));
    tab.now += 10.0;
    tab.send(Event::Enter(Field::Answer, "13*13".into()));
    assert_eq!((tab.scores().streak, best_time(&tab)), (2, None));
}

#[test]
fn a_won_hand_stays_won_through_a_reload() {
    let mut tab = Tab::visit("#/24/play");
    tab.win();
    tab.reload();
    assert!(matches!(tab.game().judgement(), Some(Judgement::Solved(_))));
    tab.win();
    tab.deal();
    assert_eq!(tab.scores().streak, 1);
}

#[test]
fn a_double_tap_on_deal_is_no_skip_but_a_later_press_is() {
    let mut tab = on_a_streak();
    let cards = tab.game().cards.clone();
    tab.now += 200.0;
    tab.send(Event::Act(Action::Play(PlayAction::Deal)));
    assert_eq!((tab.scores().streak, &tab.game().cards), (1, &cards));
    tab.deal();
    assert_eq!((tab.scores().streak, tab.scores().best_streak), (0, 1));
}

#[test]
fn a_hinted_hand_scores_nowhere() {
    let mut tab = Tab::visit("#/24/play");
    (0..4).for_each(|_| tab.play(Move::Hint));
    let mut other = tab.beside(tab.address());
    assert!(other.app.screens.play.is_for_fun(&other.app.world));
    other.win();
    tab.reload();
    tab.win();
    assert_eq!(
        (tab.scores().best_streak, other.scores().best_streak, best_time(&tab)),
        (0, 0, None)
    );
}

#[test]
fn a_hand_scores_only_if_solve_has_not_shown_its_answer() {
    for (link, streak) in [
        ("#/24?cards=3,3,8,8", 0),
        ("#/24?cards=3,3,8,8&hide=1", 1),
        ("#/24?cards=1,1,1,1&hide=1", 0),
    ] {
        let mut tab = Tab::visit(link);
        tab.act(Action::Solve(SolveAction::HideAnswers(true)));
        tab.act(Action::Follow(tab.app.screens.solve.practice_link(&tab.app.world)));
        tab.win();
        assert_eq!((tab.scores().streak, best_time(&tab)), (streak, None), "{link}");
        assert_eq!(tab.app.screens.play.is_for_fun(&tab.app.world), streak == 0);
    }
}

#[test]
fn the_clock_cannot_be_set_back() {
    let mut tab = on_a_streak();
    tab.now += 60_000.0;
    tab.reload();
    tab.win();
    assert_eq!(best_time(&tab), Some(61_000));
    tab.deal();
    let mut other = tab.beside(tab.address());
    other.win();
    assert_eq!((other.scores().streak, best_time(&other)), (3, Some(61_000)));
}

#[test]
fn no_solution_adds_to_the_streak_and_sets_no_time() {
    let mut tab = Tab::visit("#/24/play?cards=1,1,1,1");
    tab.play(Move::ClaimImpossible);
    assert_eq!((tab.scores().streak, tab.scores().best_times.len()), (1, 0));
}

#[test]
fn a_claim_made_before_the_solver_answers_is_judged_when_it_does() {
    let mut tab = Tab::open(&Default::default(), "#/24/play?cards=3,3,8,8", 1);
    tab.send(Event::Act(Action::Play(PlayAction::Move(Move::Answer("无解".into())))));
    assert_eq!(tab.game().judgement(), Some(Judgement::Pending));
    tab.finish_work();
    assert_eq!(tab.game().judgement(), Some(Judgement::WronglyImpossible));
}

#[test]
fn a_quarter_of_the_hands_are_unsolvable_at_every_level() {
    for level in ["any", "easy", "expert"] {
        let mut tab = Tab::visit(&format!("#/24/play?unsolvable=1&level={level}"));
        let mut is_unsolvable = || {
            tab.deal();
            tab.right_answer() == "无解"
        };
        let unsolvable = (0..400).filter(|_| is_unsolvable()).count();
        // Three standard errors are 26.
        assert!((74..=126).contains(&unsolvable), "{unsolvable} of 400 at {level}");
    }
}

#[test]
fn nothing_on_the_screen_tells_whether_a_hand_is_solvable() {
    let mut tab = Tab::visit("#/24/play?level=easy");
    tab.win();
    tab.deal();
    tab.win();
    for cards in ["1,1,1,1", "3,3,8,8", "1,2,3,4"] {
        tab.follow(&format!("#/24/play?level=easy&cards={cards}"));
        tab.finish_work();
        assert_eq!((best_time(&tab), tab.game().may_be_unsolvable()), (Some(1000), true));
    }
}

#[test]
fn a_hand_in_a_link_sets_no_time() {
    let mut tab = Tab::visit("#/24/play?level=expert&cards=1,2,3,4");
    tab.win();
    assert_eq!((tab.scores().streak, tab.scores().best_times.len()), (1, 0));
}

#[test]
fn during_a_streak_new_settings_wait_for_the_next_hand() {
    let mut tab = on_a_streak();
    let cards = tab.game().cards.clone();
    tab.act(Action::EditPractice(PracticeEdit::Level(Some(Level::Expert))));
    tab.enter(Field::Number(Number::Target), "36");
    tab.reload();
    assert!(tab.app.screens.play.holds_hand(&tab.app.world));
    tab.win();
    assert_eq!(
        (&tab.game().cards, tab.game().rules().target(), tab.scores().streak),
        (&cards, 24, 2)
    );
    tab.deal();
    assert_eq!((tab.game().rules().target(), tab.param("level")), (36, Some("expert".into())));
}

#[test]
fn with_no_streak_new_settings_deal_at_once() {
    let mut tab = Tab::visit("#/24/play");
    tab.enter(Field::Number(Number::PracticeSize), "3");
    assert_eq!(tab.game().cards.len(), 3);
}

#[test]
fn back_is_no_way_to_skip_a_hand() {
    let mut tab = on_a_streak();
    let cards = tab.game().cards.clone();
    tab.type_in(Field::Answer, "9-3=6,");
    tab.travel(-1);
    assert!(tab.game().is_won());
    tab.deal();
    tab.send(Event::Act(Action::Play(PlayAction::Deal)));
    assert_eq!(
        (&tab.game().cards, tab.scores().streak, tab.app.text(Field::Answer)),
        (&cards, 1, "9-3=6,".into())
    );
}

#[test]
fn a_game_under_way_outlasts_other_screens_and_a_reload() {
    let mut tab = Tab::visit("#/24/play?unsolvable=1");
    [Move::Tap(0), Move::Choose(Op::Add), Move::Tap(1)].into_iter().for_each(|next| tab.play(next));
    tab.type_in(Field::Answer, "(1+");
    let (board, address) = (tab.game().board.clone(), tab.address().to_owned());
    tab.show(Page::Worksheet);
    tab.show(Page::NiuTable);
    tab.reload();
    tab.show(Page::Play);
    assert_eq!(
        (&tab.game().board, tab.address(), tab.app.text(Field::Answer)),
        (&board, &*address, "(1+".into())
    );
    tab.play(Move::Undo);
    assert_eq!(tab.game().board.piles().count(), 4);
}

#[test]
fn one_tab_does_not_erase_anothers_scores() {
    let mut tab = Tab::visit("#/24/play");
    let mut other = tab.beside("#/24/play");
    for _ in 0..3 {
        tab.win();
        tab.deal();
    }
    other.play(Move::Hint);
    other.deal();
    tab.send(Event::StorageChanged);
    assert_eq!(
        (tab.scores().streak, tab.scores().best_streak, best_time(&tab)),
        (0, 3, Some(1000))
    );
}

#[test]
fn cleared_scores_can_be_restored_with_what_was_earned_since() {
    let mut tab = on_a_streak();
    let before = tab.scores().clone();
    tab.act(Action::Play(PlayAction::ClearScores));
    assert_eq!(tab.scores().best_streak, 0);
    tab.reload();
    tab.act(Action::Play(PlayAction::RestoreScores));
    assert_eq!(*tab.scores(), before);
    tab.act(Action::Play(PlayAction::ClearScores));
    tab.follow("#/24/play?cards=4,6");
    tab.win();
    tab.act(Action::Play(PlayAction::RestoreScores));
    assert_eq!((tab.scores().streak, tab.scores().best_streak), (2, 2));
}

#[test]
fn looking_up_the_hand_in_play_is_help() {
    for page in [Page::Solve, Page::Hands] {
        let mut tab = on_a_streak();
        let cards = tab.param("cards").unwrap();
        tab.show(page);
        tab.enter(Field::Cards, &cards);
        tab.show(Page::Play);
        tab.win();
        assert_eq!((tab.scores().streak, tab.scores().best_streak), (0, 1));
    }
}

#[test]
fn a_press_of_deal_that_applies_a_setting_skips_nothing() {
    let mut tab = Tab::visit("#/24/play");
    tab.win();
    tab.type_in(Field::Number(Number::PracticeSize), "3");
    tab.after_a_while(Event::Leave(Field::Number(Number::PracticeSize)));
    tab.send(Event::Act(Action::Play(PlayAction::Deal)));
    assert_eq!((tab.game().cards.len(), tab.scores().streak), (3, 1));
}

#[test]
fn clearing_the_scores_is_no_way_to_skip_a_hand() {
    let mut tab = on_a_streak();
    let cards = tab.game().cards.clone();
    tab.act(Action::Play(PlayAction::ClearScores));
    tab.act(Action::EditPractice(PracticeEdit::Level(Some(Level::Easy))));
    assert_eq!(tab.game().cards, cards);
    tab.deal();
    tab.act(Action::Play(PlayAction::RestoreScores));
    assert_eq!((tab.scores().streak, tab.scores().best_streak), (0, 1));
}

#[test]
fn the_clock_waits_for_the_first_move_and_stops_out_of_view() {
    let mut tab = Tab::visit("#/24/play");
    tab.now += 60_000.0;
    tab.play(Move::Tap(0));
    assert_eq!(tab.game().elapsed_ms, 0.0);
    tab.now += 2000.0;
    tab.set_visible(false);
    assert_eq!(tab.app.wait_ms(), None);
    tab.now += 60_000.0;
    tab.set_visible(true);
    tab.show(Page::NiuHand);
    tab.now += 60_000.0;
    tab.show(Page::Play);
    tab.win();
    // The player had a minute that the clock did not see.
    assert_eq!((tab.game().elapsed_ms, best_time(&tab)), (4000.0, None));
}

#[test]
fn a_skip_brings_the_next_hand_and_shows_the_answer() {
    let mut tab = on_a_streak();
    let hand = tab.game().hand;
    tab.deal();
    let skipped = tab.app.screens.play.skipped().unwrap();
    assert!(judge_answer(&skipped.answer.unwrap().to_string(), &hand, skipped.rules()).is_ok());
    assert!(tab.game().hand != hand && !tab.game().is_running());
}

#[test]
fn keys_do_what_taps_do() {
    for (cards, keys) in [
        ("1,2,3,4", "1*2*3*4"),
        ("1,12,1,2", "1*1*12*2"),
        ("12,1,1,11", "q+1=+11*a"),
        ("1,13,10", "13+1+10"),
        ("1,12,1,13", "k-a+12/1"),
        ("4,4,7,7", "4/74-r*7"),
        ("3,3,8,8", "8/33-r8/r"),
        ("4,6,2,2", "4+6\u{8}4x6+2-2"),
    ] {
        let mut tab = Tab::visit(&format!("#/24/play?cards={cards}"));
        keys.chars().for_each(|key| tab.play(Move::Key(key)));
        assert!(tab.game().is_won(), "{keys}");
    }
}
