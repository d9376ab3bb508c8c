//! What was stored as version 1 opens whole, wherever its migration is cut short.

use niu24::book::{Book, BookEdit, Presence, Settlement, Succession, Tiebreak};
use niu24::link::{Day, Lang, Length, NamedGame, Pile, Practice, RoundScore, paths};
use niu24::niu::{HandType, Ties, Variant};
use niu24::screens::rounds::Rounds;
use niu24::screens::solve::Solve;
use niu24::screens::{play, score, table};
use niu24::store::{
    Paces, PuzzleKind, Record, Storage, Trouble, Unusable, encode, set_aside_texts,
};
use niu24::twenty_four::{Faces, Hand, Level, Op, Pattern, Rules, Steps};
use niu24::world::{Event, Notice};

use crate::browser::{Profile, Tab};
use crate::family::{book, edit, join, own_rules, play, totals};

const BOOK: &str = include_str!("../fixtures/book-1.json");
const BOOK_TOTALS: [i64; 4] = [-13, 14, -1, 0];
const FIXTURES: [(&str, &str); 9] = [
    ("niu24.book.3", BOOK),
    ("niu24.shelf", r#"{"version":1,"open":2}"#),
    ("niu24.mistakes", include_str!("../fixtures/mistakes-1.json")),
    ("niu24.paces", include_str!("../fixtures/paces-1.json")),
    ("niu24.played", include_str!("../fixtures/played-1.json")),
    ("niu24.practice", include_str!("../fixtures/practice-1.json")),
    ("niu24.preferences", include_str!("../fixtures/preferences-1.json")),
    ("niu24.rounds", include_str!("../fixtures/rounds-1.json")),
    ("niu24.scores", include_str!("../fixtures/scores-1.json")),
];

fn profile_with(texts: &[(&str, &str)]) -> Profile {
    let profile = Profile::default();
    texts.iter().for_each(|(key, text)| _ = profile.storage.set(key, text));
    profile
}

fn open(profile: &Profile, hash: &str) -> Tab {
    let mut tab = Tab::open(profile, hash, 1);
    tab.finish_work();
    tab
}

/// Gives a tab that comes after the migration, and so has only the new records to go by.
fn migrated(texts: &[(&str, &str)], hash: &str) -> Tab {
    let first = open(&profile_with(texts), "#/niu/score");
    for (key, _) in texts {
        assert_eq!(first.profile.storage.get(key), None, "{key} is still there");
    }
    assert_eq!(first.app.notice(), None);
    first.beside(hash)
}

/// Gives all that the device keeps, as the next visit finds it.
fn everything(tab: &Tab) -> String {
    let later = tab.beside("#/niu/score");
    let records = &later.world().records;
    let rules =
        (&records.house_rules.chosen, &records.house_rules.sets, records.puzzle_rules.chosen);
    let scores = (&*records.scores, &*records.rounds, &*records.mistakes, &*records.paces);
    let books = later.world().shelf.entries().len();
    let preferences = (records.preferences.lang, records.preferences.hides_timer);
    encode(&(preferences, rules, scores, &*records.played, books, book(&later), totals(&later)))
}

fn unusual_rules() -> Rules {
    Rules::default().with_target(36).unwrap().with_faces(Faces::Ten).with_steps(Steps::Whole)
}

fn usual_kind() -> PuzzleKind {
    PuzzleKind::of(Practice::default(), 4)
}

#[test]
fn a_book_opens_with_its_players_stakes_and_ties() {
    let tab = migrated(&FIXTURES, "#/niu/score");
    assert_eq!((totals(&tab), tab.param("book").unwrap()), (BOOK_TOTALS.into(), "3".into()));
    let book = book(&tab);
    let players: Vec<_> = book.players.iter().map(|it| (&*it.name, it.presence)).collect();
    assert_eq!(
        players,
        [
            ("奶奶", Presence::Playing),
            ("", Presence::Playing),
            ("Tom", Presence::Left),
            ("Mei", Presence::SittingOut)
        ]
    );
    assert_eq!(book.started, 29_970_000 * 60_000);
    assert_eq!((book.succession, book.has_stakes), (Succession::Rotates, true));
    let [first, second] = &book.rounds[..] else { panic!("{:?}", book.rounds) };
    assert_eq!(first.plays.iter().map(|it| it.stake).collect::<Vec<_>>(), [2, 5, 1]);
    assert_eq!(first.tiebreaks, [Tiebreak::Beats { winner: 1, loser: 0 }]);
    assert_eq!(second.tiebreaks, [Tiebreak::Equal(0, 2)]);
    assert_eq!(
        (second.settlement, second.plays[0].hand),
        (Settlement::EveryPair, Some(HandType::Pair))
    );
    assert_eq!(
        [&*first.rules, &*second.rules],
        [&Variant::Standard.rules(), &Variant::Gnau.rules()]
    );
}

#[test]
fn a_half_entered_round_goes_on_under_its_own_rules() {
    let mut tab = migrated(&FIXTURES, "#/niu/score");
    assert_eq!(book(&tab).open_round().plays[0].hand, Some(HandType::Niu10));
    play(&mut tab, "none");
    let later = tab.beside("#/niu/score");
    let Book { rounds, unreadable, .. } = book(&later);
    assert_eq!((rounds.len(), &*rounds[2].rules), (3, &Variant::Gnau.rules()));
    assert_eq!(unreadable, &["7 banker 0 x"]);
}

#[test]
fn a_correction_and_an_undone_round_can_still_be_finished() {
    let text = r##"{"version":1,"players":"playing,playing","rules":"#/niu/score?rules=standard",
        "rounds":"0 banker 0 0:10,1:0\n","correction":"0 0 banker 0 0:7,1:0","removed":"1 0 banker 0 0:0,1:1"}"##;
    let mut tab = migrated(&[("niu24.book.1", text)], "#/niu/score");
    assert_eq!(totals(&tab), [3, -3]);
    tab.act(score::Action::Save);
    assert_eq!(totals(&tab), [2, -2]);
    edit(&mut tab, BookEdit::Redo);
    assert_eq!(totals(&tab), [1, -1]);
}

#[test]
fn every_number_of_a_hand_keeps_its_meaning() {
    let names = "none niu1 niu2 niu3 niu4 niu5 niu6 niu7 niu8 niu9 niu10 straight three-kind flush \
        full-house four-face five-face four-kind five-small straight-flush pair tonku all-small all-big";
    let rounds: String = (0..24).map(|number| format!(r"0 banker 0 0:{number},1:0\n")).collect();
    let text = format!(
        r##"{{"version":1,"players":"playing,playing","rules":"#/niu/score","rounds":"{rounds}"}}"##
    );
    let tab = migrated(&[("niu24.book.1", &text)], "#/niu/score");
    let read: Vec<_> =
        book(&tab).rounds.iter().map(|it| it.plays[0].hand.unwrap().name()).collect();
    assert_eq!(read.join(" "), names);
}

#[test]
fn the_book_that_was_open_is_open_and_a_deleted_one_stays_away() {
    let deleted = r#"{"version":1,"players":"","rounds":""}"#;
    let shelf = r#"{"version":1,"open":1}"#;
    let texts = [
        ("niu24.book.1", deleted),
        ("niu24.book.2", BOOK),
        ("niu24.book.3", BOOK),
        ("niu24.shelf", shelf),
    ];
    let tab = migrated(&texts, "#/niu/score");
    assert_eq!((tab.param("book").unwrap(), tab.world().shelf.entries().len()), ("2".into(), 2));
}

#[test]
fn preferences_and_rules_are_the_persons_own() {
    let tab = migrated(&FIXTURES, "#/niu");
    let records = &tab.world().records;
    assert_eq!((tab.app.lang(), records.preferences.hides_timer), (Lang::Zh, true));
    let rules =
        Variant::Standard.rules().with_ties(Ties::Banker).with_multiplier(HandType::Niu10, 4);
    assert_eq!(records.house_rules.chosen, Some(rules));
    let it = records.puzzle_rules.chosen.unwrap();
    assert_eq!(
        (it.rules, it.deal.size, it.deal.ranks, it.level, it.with_unsolvable),
        (unusual_rules(), 3, 10, Some(Level::Hard), true)
    );
}

#[test]
fn a_mix_of_rules_that_was_left_for_others_becomes_a_set() {
    let text = r##"{"version":1,"house_rules":"#/niu?rules=gnau","own_mix":"#/niu?rules=plain&ties=draw"}"##;
    let own = own_rules(&migrated(&[("niu24.preferences", text)], "#/niu"));
    assert_eq!(own.chosen, Some(Variant::Gnau.rules()));
    assert_eq!(own.sets[0].rules, Variant::Plain.rules().with_ties(Ties::Draw));
}

#[test]
fn streaks_and_best_times_stand() {
    let tab = migrated(&FIXTURES, "#/niu");
    let scores = tab.scores();
    assert_eq!((scores.streak, scores.best_streak), (4, 9));
    let unusual =
        PuzzleKind { rules: unusual_rules(), size: 5, level: Some(Level::Expert), ..usual_kind() };
    assert_eq!(
        [scores.best_time(usual_kind()), scores.best_time(unusual)],
        [Some(100), Some(48_250)]
    );
}

#[test]
fn best_times_stand_under_other_operators_patterns_and_piles() {
    let sums = Rules::default().with_ops(&[Op::Add, Op::Sub]).unwrap();
    let tiles = NamedGame::SixTiles.practice();
    let fixed_target = PuzzleKind {
        rules: tiles.rules.with_target(952).unwrap(),
        draws_target: false,
        ..PuzzleKind::of(tiles, 6)
    };
    for (name, kind) in [
        ("24 rank any 4 any +− all", PuzzleKind { rules: sums, ..usual_kind() }),
        (
            "24 rank any 4 any +−×÷ any",
            PuzzleKind { rules: Rules::default().with_any_cards(true), ..usual_kind() },
        ),
        (
            "24 rank any 4 any 3x8",
            PuzzleKind { pattern: Some(Pattern::Product(3, 8)), ..usual_kind() },
        ),
        (
            "24 rank any 4 any +− all digits",
            PuzzleKind { rules: sums, pile: Pile::Digits, ..usual_kind() },
        ),
        ("24 rank whole 6 any +−×÷ any drawn", PuzzleKind::of(tiles, 6)),
        ("952 rank whole 6 any +−×÷ any tiles", fixed_target),
    ] {
        let text = format!(r#"{{"version":1,"tile_points":17,"best_ms {name}":5000}}"#);
        let tab = migrated(&[("niu24.scores", &text)], "#/niu");
        assert_eq!(
            (&tab.scores().best_times[..], tab.scores().tile_points),
            (&[(kind, 5000)][..], 17),
            "{name}"
        );
    }
}

#[test]
fn played_hands_keep_their_order_and_their_rules() {
    let recency = |tab: &Tab, rules, values: &[i16]| {
        tab.world().records.played.recency(rules, Hand::new(values).unwrap())
    };
    let tab = migrated(&FIXTURES, "#/niu");
    assert_eq!(recency(&tab, Rules::default(), &[1, 2, 3, 4]), Some(0));
    assert_eq!(recency(&tab, Rules::default(), &[3, 3, 8, 8]), Some(1));

    let tab =
        migrated(&[("niu24.played", r#"{"version":1,"hands":"10 any 2 3 5 +− all*;"}"#)], "#/niu");
    let sums = Rules::default().with_target(10).unwrap().with_ops(&[Op::Add, Op::Sub]).unwrap();
    assert_eq!(recency(&tab, sums, &[2, 3, 5]), Some(0));
}

#[test]
fn a_round_goes_on_where_it_was_left_beside_its_bests_and_days() {
    let tab = migrated(&FIXTURES, "#/24/round?target=24&count=10&seed=7");
    let rounds = &tab.world().records.rounds;
    assert_eq!(
        rounds.best(Practice::default(), Length::TEN_HANDS),
        Some(RoundScore { points: 9, ms: 83_400 })
    );
    assert_eq!(rounds.day_streak(tab.world().today()), 4);
    let round = tab.screen::<Rounds>().round().unwrap();
    assert_eq!(round.score(), RoundScore { points: 1, ms: 5000 });
    assert_eq!(round.rival, Some(RoundScore { points: 10, ms: 90_000 }));
    assert_eq!((tab.game().board().piles().count(), &*tab.game().typed), (3, "8/(3-"));
}

#[test]
fn mistakes_and_paces_stand() {
    let tab = migrated(&FIXTURES, "#/24/mistakes");
    let records = &tab.world().records;
    let [miss] = &records.mistakes.0[..] else { panic!("{:?}", *records.mistakes) };
    assert_eq!((miss.puzzle.hand().to_string(), miss.trouble), ("3 3 8 8".into(), Trouble::Helped));
    assert!(records.mistakes.is_due(&miss.puzzle, Day::read("2001-09-09").unwrap()));
    let paces = records.paces.under(Practice::default());
    assert_eq!(
        paces.iter().map(|it| (it.hands, it.median_ms)).collect::<Vec<_>>(),
        [(5, 9000), (5, 4000)]
    );
}

/// Reloads a tab of the old release, which holds this session, into the new one.
fn reloaded_old_tab(session: &str, hash: &str) -> Tab {
    let mut tab = Tab::visit("#/24/mistakes");
    tab.session.items.replace([("niu24.session".into(), session.into())].into());
    tab.history[0] = hash.into();
    // A page of the old release leaves no new session behind.
    tab.app = Tab::visit("#/24/mistakes").app;
    tab.reload();
    tab.finish_work();
    tab
}

#[test]
fn a_tab_that_is_reloaded_into_this_release_keeps_every_screen() {
    let session = include_str!("../fixtures/session-1.json");
    let mut tab = reloaded_old_tab(session, "#/24/play?cards=8,3,3,8&target=24");
    for _ in 0..2 {
        assert_eq!((tab.game().board().piles().count(), &*tab.game().typed), (3, "8/(3-"));
        assert_eq!(tab.screen::<Solve>().cards_to_pick(), 2);
        assert_eq!(tab.world().page.drafts["target"].text, "24");
        tab.reload();
    }
    tab.act(play::Action::RestoreScores);
    assert_eq!((tab.scores().streak, tab.scores().best_streak), (2, 5));
    tab.show(paths::TABLE);
    tab.act(table::Action::Seats(3));
    assert_eq!((tab.param("seats").unwrap(), tab.app.lang()), ("KS,QH;2S;9S,9H".into(), Lang::Zh));
}

#[test]
fn fields_that_make_no_sense_count_as_empty() {
    let odd_session = r##"{"version":1,"links":"#/x\n#/24/odds?n=99","games":"#/24/play?cards=1,2&merges=999/-*&started=1&hints=0","typed 24 seat99":"x"}"##;
    for text in [r#"{"version":1,"streak":"x","hands":7,"settings":true}"#, odd_session] {
        let mut tab = reloaded_old_tab(text, "#/24/play");
        FIXTURES.iter().for_each(|(key, _)| _ = tab.profile.storage.set(key, text));
        tab.reload();
        tab.finish_work();
        tab.win();
        assert_eq!((tab.scores().streak, tab.app.notice()), (1, None), "{text}");
    }
}

#[test]
fn a_migration_that_is_cut_short_loses_nothing_and_doubles_nothing() {
    let whole = everything(&migrated(&FIXTURES, "#/niu/score"));
    for cut in ["database broken", "storage full", "closed at once", "closed before the reply"] {
        let profile = profile_with(&FIXTURES);
        profile.database.is_broken.set(cut == "database broken");
        profile.storage.is_full.set(cut == "storage full");
        let mut tab = Tab::open(&profile, "#/niu/score", 1);
        match cut {
            "closed at once" => {}
            "closed before the reply" => _ = profile.database.run(tab.transaction.take().unwrap()),
            _ => {
                tab.finish_work();
                assert_eq!((totals(&tab), tab.scores().streak), (BOOK_TOTALS.into(), 4), "{cut}");
                assert_eq!(tab.app.notice(), Some(Notice::NotSaved), "{cut}");
            }
        }
        profile.database.is_broken.set(false);
        profile.storage.is_full.set(false);
        assert_eq!(everything(&tab), whole, "{cut}");
        assert!(FIXTURES.iter().all(|(key, _)| profile.storage.get(key).is_none()), "{cut}");
    }
}

#[test]
fn texts_that_are_still_there_after_their_migration_are_not_counted_again() {
    let tab = migrated(&FIXTURES, "#/niu/score");
    let whole = everything(&tab);
    FIXTURES.iter().for_each(|(key, text)| _ = tab.profile.storage.set(key, text));
    assert_eq!(everything(&tab), whole);
}

#[test]
fn a_round_in_a_book_that_could_not_be_moved_yet_outlasts_a_reload() {
    let profile = profile_with(&FIXTURES);
    profile.database.is_broken.set(true);
    let mut tab = open(&profile, "#/niu/score");
    play(&mut tab, "none");
    for is_broken in [true, false] {
        profile.database.is_broken.set(is_broken);
        tab.reload();
        tab.finish_work();
        assert_eq!(book(&tab).rounds.len(), 3);
    }
    assert_eq!(book(&tab.beside("#/niu/score")).rounds.len(), 3);
}

#[test]
fn a_record_that_cannot_be_written_holds_up_no_other() {
    let scores = r#"{"version":1,"streak":4,"tile_points":17}"#;
    let paces = include_str!("../fixtures/paces-1.json");
    let newer = r#"{"version":3}"#;
    let profile =
        profile_with(&[("niu24.scores", scores), ("niu24.paces", paces), (Paces::KEY, newer)]);
    let mut tab = open(&profile, "#/24/play");
    tab.deal();
    assert_eq!(tab.beside("#/niu").scores().streak, 0, "the streak that a skip ended stays ended");
    assert_eq!(profile.storage.get("niu24.paces").unwrap(), paces);
}

#[test]
fn what_an_old_tab_earns_afterwards_is_merged() {
    let scores = r#"{"version":1,"streak":4,"best_streak":9,"tile_points":7,"best_ms 24 rank any 4 any":100}"#;
    let tab = migrated(&[("niu24.scores", scores), ("niu24.preferences", FIXTURES[6].1)], "#/niu");
    // The old tab finds its records gone, and so begins again from the defaults.
    let scores = r#"{"version":1,"streak":1,"best_streak":1,"tile_points":10,"best_ms 24 rank any 4 any":90}"#;
    let preferences = r##"{"version":1,"lang":"en","house_rules":"#/niu?rules=forty"}"##;
    tab.profile.storage.set("niu24.scores", scores);
    tab.profile.storage.set("niu24.preferences", preferences);

    let later = tab.beside("#/niu");
    let scores = later.scores();
    assert_eq!(
        (scores.best_streak, scores.tile_points, scores.best_time(usual_kind())),
        (9, 17, Some(90))
    );
    assert_eq!(later.app.lang(), Lang::En);
    assert_eq!(later.world().records.house_rules.chosen, tab.world().records.house_rules.chosen);
}

#[test]
fn a_book_that_an_old_tab_writes_again_becomes_a_copy() {
    let mut tab = migrated(&FIXTURES, "#/niu/score");
    play(&mut tab, "none");
    tab.profile.storage.set("niu24.book.3", &BOOK.replace("Mei", "May"));
    let kept = tab.beside("#/niu/score?book=3");
    assert_eq!((book(&kept).rounds.len(), kept.world().shelf.entries().len()), (3, 2));
    let copy = tab.beside("#/niu/score?book=1");
    assert_eq!((totals(&copy), &*book(&copy).players[3].name), (BOOK_TOTALS.into(), "May"));
}

#[test]
fn a_damaged_text_is_set_aside_and_the_person_is_told() {
    for (key, text) in FIXTURES {
        let damaged = text.trim_end().trim_end_matches('}');
        let mut tab = open(&profile_with(&[(key, damaged)]), "#/niu/score?rules=standard");
        join(&mut tab, "a");
        tab.reload();
        assert_eq!(tab.app.notice(), Some(Notice::SetAside), "{key}");
        tab.send(Event::SaveUnreadable);
        assert!(tab.saved_files[0].contains(damaged), "{key}");
    }
}

#[test]
fn a_damaged_text_is_told_of_even_if_there_is_no_room_to_set_it_aside() {
    let profile = profile_with(&[("niu24.book.1", "{damaged")]);
    profile.storage.is_full.set(true);
    let mut tab = open(&profile, "#/niu/score");
    assert_eq!(tab.world().shelf.unread()[0].why, Unusable::Damaged);
    tab.send(Event::SaveUnreadable);
    assert!(tab.saved_files[0].contains("{damaged"));
    assert_eq!(profile.storage.get("niu24.book.1").unwrap(), "{damaged");
}

#[test]
fn a_newer_text_under_an_old_key_is_left_alone() {
    let newer = r#"{"version":2}"#;
    let profile = profile_with(&[("niu24.book.1", newer), ("niu24.scores", newer)]);
    let mut tab = open(&profile, "#/niu/score?rules=standard&book=1");
    assert_eq!(tab.world().shelf.unread()[0].why, Unusable::Newer);
    join(&mut tab, "a");
    assert_eq!(book(&tab).players.len(), 1);
    for key in ["niu24.book.1", "niu24.scores"] {
        assert_eq!(profile.storage.get(key).unwrap(), newer);
    }
    assert_eq!(set_aside_texts(&*profile.storage), "");
}
