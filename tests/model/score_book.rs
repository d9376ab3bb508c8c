//! An evening with the score book.

use std::rc::Rc;

use niu24::book::{BookEdit, NameProblem, NoNiuOdds, Presence, Settlement, Succession, rule_sets};
use niu24::link::Lang;
use niu24::niu::{HandType, Variant};
use niu24::screens::score::{Action, PLAYERS_PANEL, Remark, Score};
use niu24::settings::RulesAction;
use niu24::world::{Draft, Event, PageEvent};

use crate::browser::Tab;
use crate::family::{asked, book, edit, play, start, totals};

#[test]
fn the_three_ways_to_settle() {
    for (settlement, expected) in [
        (Settlement::Banker, [1, -2, 3, -2]),
        (Settlement::EveryPair, [1, -4, 9, -6]),
        (Settlement::BestTakesAll, [-3, -3, 9, -3]),
    ] {
        let mut tab = start("standard", "a b c d");
        edit(&mut tab, BookEdit::Settlement(settlement));
        play(&mut tab, "niu9 niu5 niu10 none");
        assert_eq!(totals(&tab), expected);
    }
}

#[test]
fn stakes_and_bids_multiply_and_are_not_mistaken_for_each_other() {
    let mut tab = start("standard", "a b c");
    edit(&mut tab, BookEdit::HasStakes(true));
    edit(&mut tab, BookEdit::Succession(Succession::Rotates));
    for (player, stake) in [(0, 4), (1, 5), (2, 99)] {
        tab.act(Action::Stake(player, stake));
    }
    play(&mut tab, "niu9 niu5 niu10");
    assert_eq!(totals(&tab), [2 * 5 * 4 - 3 * 99 * 4, -2 * 5 * 4, 3 * 99 * 4]);
    let next = book(&tab).open_round();
    assert_eq!(next.plays.iter().map(|it| it.stake).collect::<Vec<_>>(), [1, 1, 99]);
}

#[test]
fn a_tie_is_asked_about_only_where_it_matters() {
    let question = |rules: &str, change: BookEdit, hands: &str| {
        let mut tab = start(rules, "a b c d");
        edit(&mut tab, change);
        play(&mut tab, hands);
        assert_eq!(book(&tab).rounds.len(), usize::from(asked(&tab).is_none()));
        asked(&tab)
    };
    let [banker, pairs, best] =
        [Settlement::Banker, Settlement::EveryPair, Settlement::BestTakesAll]
            .map(BookEdit::Settlement);
    assert_eq!(question("standard", banker.clone(), "niu1 none none niu10"), None);
    assert_eq!(question("standard", banker.clone(), "none niu1 none niu10"), Some(vec![0, 2]));
    assert_eq!(question("standard&points=none:0", banker.clone(), "none niu1 none niu10"), None);
    assert_eq!(question("standard&ties=banker", banker.clone(), "none niu1 none niu10"), None);
    assert_eq!(question("standard", pairs, "niu1 none none none"), Some(vec![1, 2, 3]));
    assert_eq!(question("standard", best.clone(), "niu1 none none none"), None);
    assert_eq!(question("standard", best, "niu1 none none niu1"), Some(vec![0, 3]));
    assert_eq!(
        question("standard", BookEdit::Succession(Succession::NiuTen), "none niu10 niu10 niu1"),
        Some(vec![1, 2])
    );
    assert_eq!(question("gnau", banker.clone(), "pair niu3 niu3 pair"), Some(vec![0, 3]));
    assert_eq!(question("cantonese", banker, "pair niu3 niu3 pair"), None);
}

#[test]
fn the_bank_moves_as_chosen_and_passes_over_those_who_sit_out() {
    let mut tab = start("standard", "a b c d");
    edit(&mut tab, BookEdit::Succession(Succession::Rotates));
    play(&mut tab, "niu1 niu2 niu3 niu4");
    edit(&mut tab, BookEdit::Presence(1, Presence::SittingOut));
    assert_eq!(book(&tab).banker(), 2);
    play(&mut tab, "niu1 niu2 niu3");
    play(&mut tab, "niu1 niu2 niu3");
    assert_eq!(book(&tab).banker(), 0);
    edit(&mut tab, BookEdit::Undo(2));
    assert_eq!(book(&tab).banker(), 3);
    edit(&mut tab, BookEdit::Succession(Succession::NiuTen));
    play(&mut tab, "niu1 niu9 niu3");
    assert_eq!(book(&tab).banker(), 3);
    play(&mut tab, "niu10 four-kind niu3");
    assert_eq!(book(&tab).banker(), 2);
}

#[test]
fn a_past_round_keeps_its_rules_also_through_a_correction() {
    let mut tab = start("standard", "a b");
    play(&mut tab, "niu10 none");
    tab.act(Action::Rules(RulesAction::Choose(Variant::Cantonese.rules())));
    play(&mut tab, "niu10 none niu1");
    assert_eq!(totals(&tab), [3 + 4, -7]);
    tab.act(Action::Correct(0));
    tab.act(Action::Select(1));
    play(&mut tab, "five-face");
    tab.reload();
    tab.finish_work();
    assert_eq!(totals(&tab), [7, -7]);
    tab.act(Action::Save);
    assert_eq!(totals(&tab), [-5 + 4, 1]);
    // The round that was half entered goes on.
    play(&mut tab, "none");
    assert_eq!(totals(&tab), [0, 0]);
    edit(&mut tab, BookEdit::Undo(0));
    tab.reload();
    tab.finish_work();
    edit(&mut tab, BookEdit::Redo);
    assert_eq!(
        (totals(&tab), book(&tab).rounds[0].plays[1].hand),
        (vec![0, 0], Some(HandType::FiveFace))
    );
}

#[test]
fn a_name_that_will_not_do_stays_in_its_field() {
    let mut tab = start("standard", "a b c d e f g h i");
    let long = "牛".repeat(41);
    for (name, problem) in [
        (&*long, Some(NameProblem::TooLong(41))),
        (" a ", Some(NameProblem::Taken)),
        (&long[3..], None),
        ("k", Some(NameProblem::TooMany(10))),
    ] {
        tab.act(Action::AddPlayer(name.into()));
        assert_eq!(tab.screen::<Score>().name_problem, problem);
        assert_eq!(tab.screen::<Score>().new_name, if problem.is_some() { name } else { "" });
    }
    edit(&mut tab, BookEdit::Presence(0, Presence::Left));
    tab.act(Action::AddPlayer("a".into()));
    edit(&mut tab, BookEdit::Rename(1, "c".into()));
    let book = book(&tab);
    assert_eq!((book.players.len(), book.playing().len(), &*book.players[1].name), (10, 10, "b"));
}

#[test]
fn a_name_that_is_typed_and_deleted_does_not_bring_the_players_back_over_the_book() {
    let mut tab = Tab::visit("#/niu/score?rules=standard");
    for name in ["a", "b"] {
        tab.act(Action::AddPlayer(name.into()));
    }
    tab.act(Action::TypeName("c".into()));
    tab.act(Action::TypeName(String::new()));
    assert_eq!(tab.world().page.panel(), Some(PLAYERS_PANEL));
    tab.act(Action::ShowPlayers(false));
    tab.reload();
    tab.finish_work();
    assert_eq!((tab.world().page.panel(), book(&tab).players.len()), (None, 2));
}

#[test]
fn a_half_typed_name_outlasts_a_reload() {
    let mut tab = start("standard", "a b");
    let draft = Draft { text: "Marg".into(), refused_over: None, fold: None };
    tab.send(Event::Page(PageEvent::Draft("name".into(), Some(draft.clone()))));
    tab.reload();
    tab.finish_work();
    assert_eq!(tab.world().page.drafts.get("name"), Some(&draft));
}

#[test]
fn undone_rounds_come_back_in_order_also_after_a_reload() {
    let mut tab = start("standard", "a b");
    play(&mut tab, "niu10 none none niu7");
    let rounds = Rc::clone(&book(&tab).rounds);
    edit(&mut tab, BookEdit::Undo(1));
    edit(&mut tab, BookEdit::Undo(0));
    assert_eq!(totals(&tab), [0, 0]);
    tab.reload();
    tab.finish_work();
    edit(&mut tab, BookEdit::Redo);
    assert_eq!(totals(&tab), [3, -3]);
    edit(&mut tab, BookEdit::Redo);
    assert_eq!((&book(&tab).rounds, book(&tab).last_undone()), (&rounds, None));
}

#[test]
fn the_csv_keeps_names_as_text_and_says_what_the_screen_does() {
    let mut tab = start("standard", "=1+1 a,\"b\" 007 ＠x 小明 3姨 ");
    edit(&mut tab, BookEdit::Name("-New Year".into()));
    play(&mut tab, "niu10 none niu1 niu2 niu3 niu4 niu5");
    tab.act(Action::Export(Lang::En));
    let lines: Vec<_> = tab.saved_files[0].lines().collect();
    assert_eq!(
        lines[1],
        "1,1,'=1+1,niu10,3,true,1,18,18,banker,rules=standard,2001-09-09,Niu ten,,'-New Year"
    );
    let names = [r#""a,""b""""#, "'007", "'＠x", "小明", "3姨", "Player 7"];
    assert_eq!(lines[2..].len(), names.len());
    for (line, name) in lines[2..].iter().zip(names) {
        assert!(line.contains(&format!(",{name},")), "{line}");
    }
}

#[test]
fn luck_is_measured_against_the_rules_of_each_round() {
    let mut tab = start("forty", "a b");
    play(&mut tab, "none niu1");
    tab.act(Action::Rules(RulesAction::Choose(Variant::Gnau.rules())));
    play(&mut tab, "niu2 niu1");
    let luck = NoNiuOdds::under(&rule_sets(&book(&tab).rounds)).luck(book(&tab))[0];
    assert_eq!(
        (luck.hands, luck.no_niu, luck.expected),
        (2, 1, 196_608.0 / 658_008.0 + 594_120.0 / 2_598_960.0)
    );
}

#[test]
fn a_round_that_was_undone_by_mistake_can_be_brought_back_after_the_next() {
    let mut tab = start("standard", "a b");
    play(&mut tab, "niu10 none niu1 none");
    edit(&mut tab, BookEdit::Undo(0));
    play(&mut tab, "niu7 none");
    assert_eq!(totals(&tab), [3, -3]);
    edit(&mut tab, BookEdit::Redo);
    assert_eq!(
        (totals(&tab), book(&tab).rounds[0].plays[0].hand),
        (vec![6, -6], Some(HandType::Niu10))
    );
}

#[test]
fn a_round_that_comes_back_has_the_next_ones_banker_asked_about() {
    let mut tab = start("standard", "a b c");
    edit(&mut tab, BookEdit::Succession(Succession::Rotates));
    play(&mut tab, "niu1 niu2 niu3");
    edit(&mut tab, BookEdit::Undo(0));
    play(&mut tab, "niu1 niu8 niu3");
    edit(&mut tab, BookEdit::Redo);
    assert_eq!(tab.screen::<Score>().remark, Some(Remark::FollowsRestored(1)));
    assert_eq!(book(&tab).passed_over(1), Some(1));
    tab.act(Action::CorrectBanker(1));
    tab.act(Action::Save);
    assert_eq!((totals(&tab), book(&tab).banker()), (vec![-2 - 2, 1 + 4, 1 - 2], 2));
}

#[test]
fn a_correction_can_change_who_played_and_who_won_a_tie() {
    let mut tab = start("standard", "a b c");
    play(&mut tab, "niu7 niu7 none");
    tab.act(Action::Highest(Some(0)));
    tab.act(Action::AddPlayer("d".into()));
    assert_eq!(totals(&tab), [4, -2, -2, 0]);
    tab.act(Action::Correct(0));
    tab.act(Action::AskTiesAgain);
    tab.act(Action::Highest(Some(1)));
    tab.act(Action::TakesPart(2, false));
    tab.act(Action::TakesPart(3, true));
    play(&mut tab, "niu10");
    tab.act(Action::Stake(3, 2));
    tab.act(Action::Save);
    assert_eq!(totals(&tab), [-8, 2, 0, 6]);

    tab.act(Action::Correct(0));
    tab.act(Action::TakesPart(0, false));
    tab.act(Action::Save);
    assert_eq!((totals(&tab), book(&tab).rounds[0].banker), (vec![0, -6, 0, 6], 1));
}

#[test]
fn the_bid_goes_with_the_bank_in_a_correction() {
    let mut tab = start("standard", "a b c");
    edit(&mut tab, BookEdit::HasStakes(true));
    tab.act(Action::Stake(0, 3));
    play(&mut tab, "niu1 niu2 niu3");
    for action in [Action::Correct(0), Action::Banker(1), Action::Save] {
        tab.act(action);
    }
    assert_eq!(totals(&tab), [-3, 0, 3]);
}

#[test]
fn a_late_tap_does_not_move_a_correction_to_another_round() {
    let mut tab = start("standard", "a b");
    play(&mut tab, "niu1 none niu7 none niu10 none");
    tab.act(Action::Correct(1));
    edit(&mut tab.beside("#/niu/score"), BookEdit::Undo(0));
    for action in [Action::Stake(1, 2), Action::Save] {
        tab.act(action);
    }
    assert_eq!(totals(&tab), [5, -5]);
}
