//! Several people who play 24 on one device.

use niu24::game::Move;
use niu24::link::{Day, Link, NamedGame, RoundPlan, paths};
use niu24::screens::progress::{self, Advice, Progress};
use niu24::screens::rounds::{self, Rounds};
use niu24::screens::worksheet::{self, Worksheet};
use niu24::settings::RulesAction;
use niu24::store::{PlayerId, Players, Record, Restored, Storage, Trouble};
use niu24::world::{Event, PlayerEvent};

use crate::backup::{back_up, restore};
use crate::browser::Tab;

fn add(tab: &mut Tab, name: &str) {
    tab.after_a_while(Event::Player(PlayerEvent::Add(name.into())));
}

fn id(tab: &Tab, name: &str) -> PlayerId {
    tab.world().records.players.called(name).expect("a player of that name").id
}

fn turn_to(tab: &mut Tab, name: &str) {
    tab.after_a_while(Event::Player(PlayerEvent::Choose(id(tab, name))));
}

/// Gives the best streak, the mistakes, and the hands of all weeks.
fn record_of(tab: &Tab, name: &str) -> (u32, usize, u32) {
    let later = tab.beside("#/settings");
    let own = later.world().records.everyone()[&id(&later, name)].clone();
    (
        own.scores.current.best_streak,
        own.mistakes.0.len(),
        own.weeks.0.iter().map(|it| it.hands).sum(),
    )
}

/// Mia won a hand before she had a name. Tom has skipped two of another game.
fn family() -> Tab {
    let mut tab = Tab::visit("#/24/play");
    tab.win();
    add(&mut tab, "Mia");
    add(&mut tab, "Tom");
    turn_to(&mut tab, "Tom");
    tab.choose_game(NamedGame::FirstSums);
    tab.deal();
    tab.deal();
    tab
}

#[test]
fn the_first_name_takes_todays_records_and_the_next_begins_afresh() {
    let mut tab = family();
    assert_eq!([record_of(&tab, "Mia"), record_of(&tab, "Tom")], [(1, 0, 1), (0, 2, 2)]);
    turn_to(&mut tab, "Mia");
    assert_eq!((tab.game().rules().target(), tab.scores().streak), (24, 1));
    turn_to(&mut tab, "Tom");
    assert_eq!(tab.beside("#/24/play").game().rules().target(), 10);
}

#[test]
fn each_tab_keeps_its_player_also_through_a_reload() {
    let mut toms = family();
    let mut mias = toms.beside("#/24/play");
    turn_to(&mut mias, "Mia");
    toms.send(Event::RecordsChanged);
    toms.reload();
    toms.finish_work();
    toms.win();
    assert_eq!([record_of(&toms, "Mia"), record_of(&toms, "Tom")], [(1, 0, 1), (1, 2, 3)]);
}

#[test]
fn a_half_played_round_stays_with_its_player() {
    let mut tab = family();
    tab.follow("#/24/round?count=3&seed=7&start=1");
    tab.finish_work();
    tab.win();
    turn_to(&mut tab, "Mia");
    tab.reload();
    assert!(tab.screen::<Rounds>().round().is_none() && tab.world().records.rounds.kept.is_empty());
    turn_to(&mut tab, "Tom");
    assert!(tab.world().records.rounds.unfinished(tab.world().today()).is_some());
}

#[test]
fn a_second_person_plays_a_challenge_on_the_senders_device() {
    let mut tab = family();
    tab.follow("#/24/round?count=1&seed=7&start=1");
    tab.finish_work();
    let puzzle = tab.game().puzzle.clone();
    tab.win();
    tab.deal();
    let own = tab.screen::<Rounds>().round().unwrap();
    let (link, score) = (own.plan.link(), own.score());
    tab.follow(&link.with_rival(Some(score)).to_string());
    assert_eq!(tab.screen::<Rounds>().round().unwrap().rival, None);
    turn_to(&mut tab, "Mia");
    tab.act(rounds::Action::Start);
    assert_eq!((&tab.game().puzzle, tab.game().is_over()), (&puzzle, false));
    assert_eq!(tab.screen::<Rounds>().round().unwrap().rival, Some(score));
}

#[test]
fn a_rival_cannot_have_more_than_the_round_gives() {
    let tab = Tab::visit("#/24/round?seed=1&rival=99,1000");
    assert_eq!(
        (tab.screen::<Rounds>().round().unwrap().rival, tab.world().link_errors.len()),
        (None, 1)
    );
}

#[test]
fn a_player_who_was_removed_comes_back_whole() {
    let mut tab = family();
    tab.after_a_while(Event::Player(PlayerEvent::Remove(id(&tab, "Tom"))));
    tab.after_a_while(Event::Player(PlayerEvent::Remove(id(&tab, "Mia"))));
    assert_eq!((tab.world().records.player(), tab.game().rules().target()), (PlayerId::FIRST, 24));
    tab.reload();
    add(&mut tab, " tom");
    turn_to(&mut tab, "Tom");
    assert_eq!(
        (tab.world().records.mistakes.0.len(), tab.world().records.players.list.len()),
        (2, 2)
    );
}

#[test]
fn a_device_keeps_forty_players_with_different_names() {
    let mut tab = Tab::visit("#/24/progress");
    for name in (0..50).map(|it| it.to_string()).chain(["".into(), "０".into()]) {
        add(&mut tab, &name);
    }
    assert_eq!(tab.world().records.players.list.len(), Players::MOST);
}

#[test]
fn a_backup_brings_each_player_to_their_own_name() {
    let text = back_up(&mut family());
    let mut empty = Tab::visit("#/settings");
    let mut toms = Tab::visit("#/24/play");
    add(&mut toms, "Tom");
    for tab in [&mut empty, &mut toms] {
        assert!(restore(tab, &text).unwrap().has_added());
        assert_eq!([record_of(tab, "Mia"), record_of(tab, "Tom")], [(1, 0, 1), (0, 2, 2)]);
        assert_eq!(restore(tab, &text), Ok(Restored::default()));
    }
}

#[test]
fn someone_without_a_name_is_not_taken_for_one_of_a_backups_players() {
    let mut tab = Tab::visit("#/24/play");
    tab.deal();
    restore(&mut tab, &back_up(&mut family())).unwrap();
    assert_eq!([record_of(&tab, "#1"), record_of(&tab, "Mia")], [(0, 1, 1), (1, 0, 1)]);
}

#[test]
fn players_outlast_the_loss_of_their_names() {
    let tab = family();
    tab.profile.storage.set(Players::KEY, "{");
    assert_eq!([record_of(&tab, "#1"), record_of(&tab, "#2")], [(1, 0, 1), (0, 2, 2)]);
}

#[test]
fn the_advice_is_a_round_and_the_day_after_a_mistake_that_mistake() {
    let mut tab = Tab::visit("#/24/play?cards=3,3,8,8");
    tab.play(Move::ClaimImpossible);
    tab.win();
    assert_eq!(tab.world().records.mistakes.0[0].trouble, Trouble::WrongClaim);
    assert_eq!(Progress::advice(tab.world()), Advice::Round);
    tab.now += 86_400_000.0;
    tab.show(paths::PROGRESS);
    assert_eq!(Progress::advice(tab.world()), Advice::Mistakes(1));
    tab.act(progress::Action::Practise(Advice::Mistakes(1)));
    tab.win();
    // The two days were a Sunday and a Monday.
    let weeks = tab.world().records.weeks.0.iter().map(|it| (it.monday.to_string(), it.solved));
    assert_eq!(weeks.collect::<Vec<_>>(), [("2001-09-03".into(), 0), ("2001-09-10".into(), 1)]);
}

#[test]
fn each_named_game_has_three_daily_hands_of_its_own_which_count_for_the_day() {
    for game in NamedGame::ALL {
        let mut tab = Tab::visit(&Link::todays_puzzle(game).with("start", 1).to_string());
        for _ in 0..3 {
            assert_eq!(NamedGame::nearest(tab.game().puzzle.practice()), game);
            tab.win();
            tab.deal();
        }
        let today: Day = tab.world().today();
        let rounds = &tab.world().records.rounds;
        assert!(rounds.find(RoundPlan::daily(today, game)).unwrap().is_over());
        assert_eq!(rounds.day_streak(today), 1);
    }
}

#[test]
fn a_sheet_for_another_game_leaves_a_childs_own_alone() {
    let mut tab = Tab::visit("#/24/worksheet");
    add(&mut tab, "Mia");
    add(&mut tab, "Leo");
    let own = tab.world().records.puzzle_rules.chosen;
    let first_sums = NamedGame::FirstSums.practice();
    tab.act(worksheet::Action::Rules(RulesAction::Choose(first_sums)));
    assert_eq!(tab.screen::<Worksheet>().rules.get(), first_sums);
    assert_eq!(tab.world().records.puzzle_rules.chosen, own);
}
